//! The dialogs about people and powers: a bearer's die, the question before a death, and what the chief wields.

use super::die::DieLook;
use crate::rules::content::duel::{FACES, Law};
use crate::rules::duel::{Command, Mark, View};
use crate::rules::terms::Outcome;
use crate::screens::common::fact;
use crate::text::{self, describe, tr};
use crate::ui::scale::space::TIGHT;
use crate::ui::{Button, Card, Column, Dialog, Rect, Style, Ui, theme};

const FACE_ROW: f32 = 56.0;

/// Returns whether it is done with.
pub fn bearer(ui: &mut Ui, view: &View, die: usize, commands: &mut Vec<Command>) -> bool {
    let Some(bearer) = view.bearers.get(die).copied().flatten() else { return true };
    let mut chosen = None;
    let closed = Dialog::new("duel-bearer", text::name(bearer.person)).show(ui, |ui, column| {
        for (place, tap) in view.taps(die).into_iter().enumerate() {
            if tap_card(view, die, &Command::Mark(tap)).offer(ui, column, format!("tap-{place}")) {
                chosen = Some(Command::Mark(tap));
            }
        }
        fact(ui, column, &text::name(bearer.class), &format!("♥ {} / {}", bearer.hp, bearer.max_hp));
        if let Some(foe) = view.attacker_of(die) {
            let key = if view.is_in_mortal_danger(die) { "duel.bearer.deadly" } else { "duel.bearer.aimed" };
            column.text(ui, &tr!(key, damage = foe.intent().damage), Style::BODY.color(theme::BAD));
        }
        if bearer.hp > 0 {
            marks(ui, column, view, die);
        }
        if let Some(legacy) = view.kit.dice[die].legacy {
            column.text(ui, &describe::duel::legacy(legacy), Style::QUOTE);
        }
    });
    let is_done = closed || chosen.is_some();
    commands.extend(chosen);
    is_done
}

fn tap_card(view: &View, die: usize, command: &Command) -> Card {
    let outcome = match view.clone().after(command) {
        Ok(after) if !command.is_random() => {
            let [now, then] = [view, &after].map(View::strike_damage);
            format!("{}: ⚔ {now} → {then}", describe::duel::hand_in(&after, after.score().hand))
        }
        _ => tr!("duel.no_undoing"),
    };
    let sprite = view.mark_on(die).map_or(String::new(), |mark| mark.id.key());
    Card::new(sprite, describe::duel::command(view, command), outcome).accent(theme::GOLD)
}

/// The six faces, and then what each mark does.
fn marks(ui: &mut Ui, column: &mut Column, view: &View, die: usize) {
    for (rect, face) in column.take(FACE_ROW).columns(FACES.count(), TIGHT).zip(FACES) {
        let is_showing = view.rolled && !view.dice[die].is_hidden() && view.dice[die].face == face;
        let side = rect.w.min(rect.h) * 0.62;
        DieLook { rim: is_showing.then_some(theme::GOLD), ..DieLook::plain(face) }.draw(ui, rect.at(0.5, 0.38), side);
        if let Some(mark) = view.mark_at(die, face) {
            ui.disc(rect.at(0.5, 0.8), side * 0.36, theme::PANEL);
            ui.sprite(&mark.id.key(), Rect::square(rect.at(0.5, 0.8), side * 0.64));
        }
    }
    let all: Vec<Mark> = FACES.filter_map(|face| view.mark_at(die, face)).collect();
    let is_alike = |one: &Mark, other: &Mark| (one.id, one.strength) == (other.id, other.strength);
    for (place, mark) in all.iter().enumerate() {
        if !all[..place].iter().any(|earlier| is_alike(earlier, mark)) {
            let faces = all.iter().filter(|other| is_alike(other, mark)).map(|other| other.face.to_string());
            let card = Card::new(mark.id.key(), text::name(mark.id), describe::duel::mark(mark));
            card.tag(format!("⚄ {}", describe::join(faces, ", "))).show(ui, column);
        }
    }
    for friend in view.neighbours(die).filter(|&other| view.are_bonded(die, other)) {
        column.text(ui, &tr!("duel.bearer.bond", who = describe::duel::owner(view, friend)), Style::SMALL);
    }
}

/// Asks before a strike that somebody would not live through.
pub fn sacrifice(ui: &mut Ui, view: &View, commands: &mut Vec<Command>) -> bool {
    let forecast = view.forecast();
    let Some((die, bearer)) = forecast.fallen.first().and_then(|&die| Some((die, view.bearer(die)?))) else {
        return true;
    };
    let who = text::name(bearer.person);
    let guard = Command::Guard(die);
    let buttons = [
        Button::new("spare", tr!("duel.sacrifice.no")).paper(),
        Button::new("sacrifice", tr!("duel.sacrifice.yes")).color(theme::RED),
    ];
    let answer = Dialog::new("duel-sacrifice", tr!("duel.forecast.falls", who = who)).ask(ui, buttons, |ui, column| {
        for (_, fallen) in view.living_bearers().filter(|(die, _)| forecast.fallen.contains(die)) {
            let after = match fallen.legacy() {
                _ if fallen.is_leader() => tr!("duel.sacrifice.leader"),
                Some(legacy) => tr!("duel.sacrifice.legacy", mark = text::name(legacy.mark.id)),
                None => String::new(),
            };
            let detail = describe::join([tr!("duel.sacrifice.stand"), after], " ");
            Card::new(format!("face.{}", fallen.person.as_str()), text::name(fallen.person), detail).show(ui, column);
        }
        if let Ok(guarded) = view.clone().after(&guard) {
            let forecast = guarded.forecast();
            let instead = match forecast.outcome {
                Some(Outcome::Lost) => tr!("duel.sacrifice.either", who = who),
                _ => tr!("duel.sacrifice.instead", who = who, hp = forecast.hp_loss),
            };
            column.text(ui, &instead, Style::BODY);
        }
    });
    if answer == Some(true) {
        commands.push(Command::Strike);
    }
    answer.is_some()
}

pub fn powers(ui: &mut Ui, column: &mut Column, view: &View) {
    if let Some(law) = view.law() {
        let more = if law == Law::Erasure { describe::duel::erasing() } else { String::new() };
        let detail = describe::join([describe::duel::law(law, view.mode), more], " ");
        Card::new("icon.crown", describe::duel::law_name(law), detail).accent(theme::BAD).show(ui, column);
    }
    for (power, _) in view.acting_powers() {
        let detail = describe::duel::power_in(power.id, view.mode);
        Card::new(power.id.key(), text::name(power.id), detail).accent(theme::BAD).show(ui, column);
    }
}
