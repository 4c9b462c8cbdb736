//! The first siege: summon, merge, place, upgrade, track a recipe, mind the boss's deadline, draw, and give an order.

use super::{Cue, Idea, Lesson, siege_pointing};
use crate::bots::siege::{orders, strokes};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Upgrade};
use crate::rules::siege::FULL_STACK;
use crate::rules::siege::road::COLUMNS;
use crate::rules::siege::{Command, Stroke, View, placing};
use crate::rules::terms::{BattleKind, Seat};
use crate::save::Lessons;
use crate::text::describe::siege::{clock, prologue_step};
use crate::text::tr;
use crate::ui::Ui;
use strum::VariantArray;

pub const IDEAS: usize = 8;
/// The ideas after these may be long in coming, so the coach does not prod the player while it waits for them.
const BASICS: usize = 6;
/// Until the field has this many stacks, the coach speaks only of filling it.
const FIRST_STACKS: usize = 4;

/// The step that the prologue's siege is waiting for.
pub fn prologue(ui: &Ui, view: &View) -> Option<Cue> {
    let step = view.prologue_step()?;
    Some(pointing_cue(ui, prologue_step(view, &step), &step))
}

/// While a copy's model is to be tapped, the hand also shows the line that a finger could draw from it.
fn pointing_cue(ui: &Ui, words: String, command: &Command) -> Cue {
    let cue = Cue::new(words, siege_pointing::control(ui.frame(), command));
    match *command {
        Command::Pencil { stroke: Stroke::Copy { from, to } } if cue.target == Some(format!("cell-{from}")) => {
            Cue { drags: true, ..cue.about(format!("cell-{to}")) }
        }
        _ => cue,
    }
}

pub fn lesson(ui: &Ui, view: &View, seat: Seat, lessons: Lessons, gave: &dyn Fn(&str) -> bool) -> Lesson {
    let field = view.field(seat);
    let cue = |step: &str, command: Command| {
        let words = tr!(format!("lesson.siege.{step}"), n = FULL_STACK);
        view.check(seat, &command).ok()?;
        Some(Cue::new(words, siege_pointing::control(ui.frame(), &command)))
    };
    let merge = field.stacks().find_map(|(cell, _)| cue("merge", Command::Merge { cell }));

    // The best of those behind changes places with the least of those along the middle road.
    let behind = field.stacks().filter(|(cell, _)| *cell >= COLUMNS).max_by_key(|(_, it)| (it.guardian.tier, it.count));
    let ahead = field.stacks().filter(|(cell, _)| *cell < COLUMNS).min_by_key(|(_, it)| (it.guardian.tier, it.count));
    let place = behind.zip(ahead).and_then(|((from, _), (to, _))| {
        let cue = cue("move", Command::Move { from, to })?.about(format!("cell-{to}"));
        Some(Cue { drags: cue.target == Some(format!("cell-{from}")), ..cue })
    });

    let upgrade = cue("upgrade", Command::Upgrade { upgrade: Upgrade::VARIANTS[0] });
    let untracked = field.recipes.iter().filter(|&&mythic| field.tracked != Some(mythic));
    let nearest = untracked.rev().max_by_key(|&&mythic| field.readiness(mythic));
    let recipe = nearest.and_then(|&guardian| cue("recipe", Command::Track { guardian }));
    let deadline =
        Cue::new(tr!("lesson.siege.deadline", time = clock(view.boss_ticks())), Some("term-wave".to_owned()));

    // A stroke and an order are scarce, so each is taught at a moment when it would help.
    let worth = |guardian: Id<GuardianDef>, count: i32| placing::worth(&guardian) * i64::from(count);
    let stroke = match strokes::choose(view, seat, &worth) {
        Some(stroke @ Command::Pencil { .. }) => Some(pointing_cue(ui, tr!("siege.lesson.pencil"), &stroke)),
        _ => None,
    };
    let order = orders::choose(view, seat).map(|order| pointing_cue(ui, tr!("siege.lesson.order"), &order));

    let once_manned = |cue: Option<Cue>| cue.filter(|_| field.stacks().count() >= FIRST_STACKS);
    let ideas = vec![
        Idea { done: gave("summon"), cue: cue("summon", Command::Summon) },
        Idea { done: gave("merge"), cue: merge.or_else(|| cue("gather", Command::Summon)) },
        Idea { done: gave("move"), cue: place },
        Idea { done: gave("upgrade"), cue: once_manned(upgrade) },
        Idea { done: gave("track"), cue: once_manned(recipe) },
        Idea { done: ui.tapped("term-wave"), cue: once_manned(Some(deadline)) },
        Idea { done: gave("pencil"), cue: stroke },
        Idea { done: gave("order"), cue: order },
    ];
    let is_beginner = (0..BASICS).any(|idea| lessons.is_due(BattleKind::Siege, idea));
    Lesson { ideas, meanwhile: if is_beginner { cue("more", Command::Summon) } else { None } }
}
