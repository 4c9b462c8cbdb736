//! The first siege: summon, merge, place, upgrade, track a recipe and mind the boss's deadline.

use super::{Cue, Idea, Lesson, siege_pointing};
use crate::rules::content::siege::Upgrade;
use crate::rules::siege::FULL_STACK;
use crate::rules::siege::road::COLUMNS;
use crate::rules::siege::{Command, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege::clock;
use crate::text::tr;
use crate::ui::Ui;
use strum::VariantArray;

pub const IDEAS: usize = 6;

pub fn lesson(ui: &Ui, view: &View, seat: Seat, gave: &dyn Fn(&str) -> bool) -> Lesson {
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

    let ideas = vec![
        Idea { done: gave("summon"), cue: cue("summon", Command::Summon) },
        Idea { done: gave("merge"), cue: merge.or_else(|| cue("gather", Command::Summon)) },
        Idea { done: gave("move"), cue: place },
        Idea { done: gave("upgrade"), cue: upgrade },
        Idea { done: gave("track"), cue: recipe },
        Idea { done: ui.tapped("term-wave"), cue: Some(deadline) },
    ];
    Lesson { ideas, meanwhile: cue("more", Command::Summon) }
}
