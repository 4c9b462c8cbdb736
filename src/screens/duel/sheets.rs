//! The dialogs about a bearer: their die, and the question before their death.

use super::banner::Banner;
use super::die::{DieLook, FACE_DOWN, shown_face};
use super::gauge::Gauge;
use crate::rules::content::duel::FACES;
use crate::rules::duel::{Bearer, Command, Mark, Tap, View};
use crate::rules::terms::Outcome;
use crate::text::describe::people::{self, Mood};
use crate::text::{self, describe, tr};
use crate::ui::scale::space::{GAP, TIGHT};
use crate::ui::{Button, Card, Column, Dialog, Look, Rect, Style, Ui, theme};

/// The width of a die before and after a mark has turned it.
const CHANGE: f32 = 112.0;
const DIE: f32 = 36.0;
const FACE_ROW: f32 = 56.0;

/// Returns whether it is done with.
pub fn bearer(ui: &mut Ui, view: &View, die: usize, commands: &mut Vec<Command>) -> bool {
    let Some(bearer) = view.bearers.get(die).copied().flatten() else { return true };
    let mut chosen = None;
    let closed = Dialog::new("duel-bearer", text::name(bearer.person)).show(ui, |ui, column| {
        let attacker = view.attacker_of(die);
        let mood = if attacker.is_some() { Mood::Fierce } else { Mood::Glad };
        banner(&bearer, if bearer.hp > 0 { mood } else { Mood::Sad }, 0).show(ui, column);
        for (place, tap) in view.taps(die).into_iter().enumerate() {
            if offer_tap(ui, column, view, tap, format!("tap-{place}")) {
                chosen = Some(Command::Mark(tap));
            }
        }
        if let Some(foe) = attacker {
            let is_deadly = view.is_in_mortal_danger(die);
            let key = if is_deadly { "duel.bearer.deadly" } else { "duel.bearer.aimed" };
            column.text(ui, &tr!(key, damage = foe.intent().damage), Style::NAME.color(theme::BAD));
            column.remark(ui, "icon.shield", &tr!("duel.bearer.guard"), Style::BODY.size(14.0));
            if is_deadly {
                column.remark(ui, "icon.skull", &tr!("duel.bearer.stand"), Style::BODY.size(14.0));
            }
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

fn banner(bearer: &Bearer, mood: Mood, losing: i32) -> Banner {
    Banner {
        picture: (people::face_in(bearer.person, mood), Look::PLAIN),
        color: if losing > 0 { theme::RED.darker(0.25) } else { theme::BLUE },
        words: text::name(bearer.class),
        health: Gauge { hp: bearer.hp, most: bearer.max_hp, losing, color: theme::GREEN },
    }
}

/// A button that shows the die before and after, and what the strike would then be.
fn offer_tap(ui: &mut Ui, column: &mut Column, view: &View, tap: Tap, id: String) -> bool {
    let (command, turned) = (Command::Mark(tap), tap.onto.unwrap_or(tap.die));
    let (face, outcome) = match view.clone().after(&command) {
        Ok(after) if !command.is_random() => {
            let change = describe::duel::damage_change(view.strike_damage(), after.strike_damage());
            (
                shown_face(after.dice[turned]),
                format!("{}: {change}", describe::duel::hand_in(&after, after.score().hand)),
            )
        }
        _ => (FACE_DOWN, tr!("duel.no_undoing")),
    };
    let title = describe::duel::command(view, &command);
    let lines = [(&title, Style::NAME.outlined()), (&outcome, Style::LABEL.size(14.0).outlined())];
    let heights = lines.map(|(words, style)| ui.text_height(words, style, column.width() - CHANGE - 3.0 * GAP));
    let rect = column.take((heights[0] + heights[1]).max(theme::MIN_CONTROL) + 2.0 * GAP);
    let button = Button::new(id, String::new()).labelled(format!("{title}, {outcome}"));
    let is_tapped = ui.button(rect, button.color(theme::PURPLE));
    let mut inside = rect.inset(GAP);
    let [before, arrow, after] = inside.cut_left(CHANGE).split([2.0, 1.0, 2.0], 0.0);
    DieLook::plain(shown_face(view.dice[turned])).draw(ui, before.center(), DIE);
    ui.text_at(arrow.center(), "→", Style::BADGE.size(18.0), 1.0);
    DieLook { rim: Some(theme::GOLD), ..DieLook::plain(face) }.draw(ui, after.center(), DIE);
    inside.cut_left(GAP);
    for ((words, style), height) in lines.into_iter().zip(heights) {
        ui.text(inside.cut_top(height), words, style);
    }
    is_tapped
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
            Banner { words: text::name(fallen.person), ..banner(fallen, Mood::Sad, fallen.hp) }.show(ui, column);
            Card::new("icon.skull", tr!("duel.sacrifice.yes"), detail).accent(theme::BAD).show(ui, column);
        }
        if let Ok(guarded) = view.clone().after(&guard) {
            let forecast = guarded.forecast();
            let instead = match forecast.outcome {
                Some(Outcome::Lost) => tr!("duel.sacrifice.either", who = who),
                _ => tr!("duel.sacrifice.instead", who = who, hp = forecast.hp_loss),
            };
            Card::new("icon.shield", tr!("duel.sacrifice.guard"), instead).accent(theme::SKY).show(ui, column);
        }
    });
    if answer == Some(true) {
        commands.push(Command::Strike);
    }
    answer.is_some()
}
