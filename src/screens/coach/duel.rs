//! The first duel's lesson, the prologue's, and why a hint is good.

use super::duel_pointing;
use super::finding::{first, is_selected};
use super::{Cue, Idea, Lesson};
use crate::rules::content::duel::Timing;
use crate::rules::duel::{Command, Figure, Placement, View};
use crate::rules::terms::{BattleKind, Outcome};
use crate::save::Lessons;
use crate::text::describe::{self, duel::owner};
use crate::text::{name, tr};
use crate::ui::Ui;

pub const IDEAS: usize = 7;
/// The one idea that the prologue leaves out. The coach does not prod the player for its sake.
const INTENT: usize = 3;

pub fn lesson(ui: &Ui, view: &View, lessons: Lessons, gave: &dyn Fn(&str) -> bool) -> Lesson {
    let foe = format!("foe-{}", view.target);
    let roll = Cue::at("lesson.duel.roll", "roll");
    let once_rolled = |cue: Cue| if view.rolled { Some(cue) } else { None };
    let ideas = vec![
        Idea { done: gave("roll"), cue: if view.rolled { None } else { Some(roll.clone()) } },
        Idea { done: gave("hold"), cue: hold(view, "lesson.duel.hold") },
        Idea { done: gave("roll") && view.rolled, cue: hold(view, "lesson.duel.hold_more").or_else(|| reroll(view)) },
        Idea { done: ui.tapped(&foe), cue: once_rolled(Cue::at("lesson.duel.intent", &foe)) },
        Idea { done: gave("guard"), cue: protect(view).or_else(|| guard(view)) },
        Idea { done: gave("strike"), cue: once_rolled(strike(ui, view)) },
        Idea { done: gave("pencil"), cue: pencil(ui, view) },
    ];
    let is_beginner = (0..IDEAS).any(|idea| idea != INTENT && lessons.is_due(BattleKind::Duel, idea));
    Lesson { ideas, meanwhile: is_beginner.then(|| if view.rolled { strike(ui, view) } else { roll }) }
}

/// The first turn is about the dice, and the second about the people on them and the pencil.
pub fn prologue(ui: &Ui, view: &View) -> Option<Cue> {
    if is_selected(ui.frame(), "pencil") {
        return pencil(ui, view);
    }
    if !view.rolled {
        let is_threatened = (0..view.dice.len()).any(|die| view.is_in_mortal_danger(die));
        let key = match view.turn {
            1 => "duel.coach.your_dice",
            _ if is_threatened => "duel.coach.threat",
            _ => "lesson.duel.roll",
        };
        return Some(Cue::at(key, "roll"));
    }
    if let Some(cue) = protect(view) {
        return Some(cue);
    }
    if view.turn > 1
        && let Some(cue) = pencil(ui, view)
    {
        return Some(cue);
    }
    let is_settled = view.turn == 2 || view.rerolls_used > 0 || view.forecast().outcome == Some(Outcome::Won);
    let improve = if is_settled { None } else { hold(view, "lesson.duel.hold").or_else(|| reroll(view)) };
    let cue = improve.unwrap_or_else(|| strike(ui, view));
    Some(if view.turn > 2 { Cue { words: tr!("duel.coach.finish"), ..cue } } else { cue })
}

fn can(view: &View, command: Command) -> bool {
    view.rolled && view.check(&command).is_ok()
}

/// A free die of the face that most dice show.
fn hold(view: &View, key: &str) -> Option<Cue> {
    let dice = || 0..view.dice.len();
    let alike = |face: u8| dice().filter(|&die| view.is_in_hand(die) && view.dice[die].face == face).count();
    let best_face = view.dice.iter().map(|die| die.face).max_by_key(|&face| (alike(face), face))?;
    let is_loose = |die: usize| view.dice[die].placement == Placement::Free && can(view, Command::Hold(die));
    let die = dice().find(|&die| view.dice[die].face == best_face && is_loose(die))?;
    can(view, Command::Roll).then(|| Cue::at(key, &format!("die-{die}")))
}

fn reroll(view: &View) -> Option<Cue> {
    can(view, Command::Roll)
        .then(|| Cue::new(tr!("lesson.duel.reroll", n = view.rerolls_left()), Some("roll".to_owned())))
}

fn guard(view: &View) -> Option<Cue> {
    let at_the_walker = view.foes.iter().filter(|foe| foe.is_alive() && foe.aimed_at().is_none());
    let incoming: i32 = at_the_walker.map(|foe| foe.intent().damage * foe.intent().hits).sum();
    if incoming == 0 {
        return None;
    }
    let scoring = view.scoring_dice();
    let spare = (0..view.dice.len()).filter(|&die| can(view, Command::Guard(die)));
    let die = spare.max_by_key(|&die| (!scoring[die], view.dice[die].face))?;
    let cue = Cue::new(tr!("lesson.duel.guard", damage = incoming), Some(format!("guard-{die}")));
    Some(cue.about(format!("foe-{}", view.target)))
}

/// A bearer who would otherwise die.
fn protect(view: &View) -> Option<Cue> {
    if !view.has_last_stand() || view.has_hidden_dice() {
        return None;
    }
    let &die = view.forecast().fallen.first()?;
    Some(Cue::new(tr!("duel.coach.protect", who = owner(view, die)), Some(format!("guard-{die}"))))
}

fn strike(ui: &Ui, view: &View) -> Cue {
    let target = first(ui.frame(), &["strike", "reveal"]);
    match view.score().fired.first() {
        Some(fired) => {
            let words = tr!("duel.coach.mark", who = owner(view, fired.die), mark = name(fired.mark.id));
            Cue::new(words, target).about(format!("die-{}", fired.die))
        }
        None => Cue::new(tr!("lesson.duel.strike"), target).about("term-score".to_owned()),
    }
}

/// The stroke that hits hardest, until the player has drawn one of their own.
fn pencil(ui: &Ui, view: &View) -> Option<Cue> {
    if let Some(draw) = first(ui.frame(), &["draw"]) {
        return Some(Cue::at("duel.coach.commit", &draw));
    }
    let damage = |command: &Command| view.clone().after(command).map_or(0, |after| after.score().tally().damage());
    let stroke = view.strokes().into_iter().max_by_key(|stroke| damage(&Command::Pencil(stroke.clone())))?;
    // A copy that gains nothing teaches nothing, so it waits for other dice.
    if stroke.figure == Figure::Copy && damage(&Command::Pencil(stroke.clone())) <= view.score().tally().damage() {
        return None;
    }
    let target = duel_pointing::control(ui.frame(), view, &Command::Pencil(stroke.clone()));
    let does = describe::pencil::stroke(stroke.figure.stance(), BattleKind::Duel);
    if !is_selected(ui.frame(), "pencil") {
        return Some(Cue::new(tr!("duel.coach.pencil", does = does), target));
    }
    if stroke.figure == Figure::Copy && target == Some(format!("die-{}", stroke.on[0])) {
        let cue = Cue::new(tr!("duel.coach.line"), target).about(format!("die-{}", stroke.on[1]));
        return Some(Cue { drags: true, ..cue });
    }
    Some(Cue::new(does, target))
}

/// Why a hinted command is good, where a mark, a bearer or the pencil is the reason.
pub fn reason(view: &View, command: &Command) -> Option<String> {
    let mark_of =
        |die: usize| view.mark_on(die).map(|mark| format!("{}. {}", name(mark.id), describe::duel::mark(&mark)));
    match *command {
        Command::Guard(die) if view.guards(die) => None,
        Command::Guard(die) if view.is_in_mortal_danger(die) => Some(tr!("duel.why.deadly")),
        Command::Guard(die) if view.attacker_of(die).is_some() => Some(tr!("duel.why.aimed")),
        Command::Guard(die) if view.mark_on(die)?.id.effect.timing() == Timing::Guard => mark_of(die),
        Command::Hold(die) if view.dice[die].placement == Placement::Free => mark_of(die),
        Command::Mark(tap) => view.mark_on(tap.die).map(|mark| describe::duel::mark(&mark)),
        Command::Pencil(ref stroke) if !command.is_random() && stroke.figure != Figure::Sell => {
            let [now, then] = [view, &view.clone().after(command).ok()?].map(View::strike_damage);
            Some(tr!("duel.why.stroke", now = now, then = then))
        }
        Command::Pencil(ref stroke) => Some(describe::pencil::stroke(stroke.figure.stance(), BattleKind::Duel)),
        Command::Strike if view.has_last_stand() => {
            Some(tr!(if view.forecast().fallen.is_empty() { "duel.why.stand" } else { "duel.why.sacrifice" }))
        }
        _ => None,
    }
}
