//! Who bears which die, and changing that.

use crate::rules::company::Unit;
use crate::rules::run::{Command, Run};
use crate::rules::terms::BattleKind;
use crate::screens::cards::die::{self, Die};
use crate::screens::cards::{portrait, unit_card};
use crate::text::describe::{bearing, people};
use crate::text::{tr, word};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Card, Column, Control, Dialog, Look, Rect, Style, Ui, theme};

const PLACE_HEIGHT: f32 = 84.0;
const DIE: f32 = 32.0;

/// A member of the company with their title, their marks, and the number of their die.
pub fn member_card(run: &Run, unit: &Unit) -> Card {
    let mut card = unit_card(unit).faces(Die::of(run, unit).map(|die| die.faces()).unwrap_or_default());
    if let Some(person) = unit.person {
        card.title = people::titled_name(run, person);
    }
    match die::borne_by(run, unit) {
        Some(die) => card.tag(format!("⚄{}", die + 1)),
        None => card,
    }
}

/// The part of a unit's page that is about its die.
pub fn show_die(ui: &mut Ui, column: &mut Column, run: &Run, unit: &Unit) {
    let Some(die) = Die::of(run, unit) else { return };
    let borne = die::borne_by(run, unit);
    column.heading(ui, &borne.map_or_else(|| tr!("bearing.no_die"), |die| tr!("bearing.bears", number = die + 1)));
    die.show_faces(ui, column, None);
    die.show_marks(ui, column);
    if let Some(borne) = borne {
        die::show_make(ui, column, run, borne);
    }
}

/// Returns whether it was closed.
pub fn bearers_dialog(ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) -> bool {
    let bearers = run.bearers();
    Dialog::new("bearers", word("map.party", BattleKind::Duel)).show(ui, |ui, column| {
        let chosen = ui.picked("die").filter(|&die| die < bearers.len()).unwrap_or(0);
        for (index, rect) in column.take(PLACE_HEIGHT).columns(bearers.len(), space::HAIR).enumerate() {
            draw_place(ui, rect, run, index, index == chosen);
        }
        let die = Die::new(run, bearers[chosen], run.kit.dice[chosen]);
        column.heading(ui, &bearing::borne_by(bearers[chosen]));
        die.show_faces(ui, column, None);
        die.show_marks(ui, column);
        column.heading(ui, &tr!("bearing.give", number = chosen + 1));
        for (unit, person) in run.roster.company.iter().filter_map(|unit| Some((unit, unit.person?))) {
            let command = Command::Bear(chosen, person);
            let card = member_card(run, unit).selected(die::borne_by(run, unit) == Some(chosen));
            if card.offer(ui, column, format!("pick-{}", person.as_str())) && run.check(&command).is_ok() {
                commands.push(command);
            }
        }
        die::show_make(ui, column, run, chosen);
        column.text(ui, &tr!("map.party.duel_help"), Style::SMALL);
    })
}

/// A die with its bearer over it. Its pips are its number.
fn draw_place(ui: &mut Ui, rect: Rect, run: &Run, index: usize, is_chosen: bool) {
    let bearer = run.bearers()[index];
    if is_chosen {
        ui.fill(rect, radius::MEDIUM, theme::SLIP);
        ui.outline(rect, radius::MEDIUM, stroke::PLAIN, theme::RED);
    }
    let mut inside = rect.inset(space::TIGHT);
    Die::new(run, None, run.kit.dice[index]).face(index as u8 + 1).draw(ui, inside.cut_bottom(DIE).center(), DIE - 2.0);
    match bearer {
        Some(unit) => ui.medallion(inside.inset(1.0), &portrait(unit), Look::PLAIN, theme::BRASS),
        None => ui.ring(inside.center(), inside.size().min_element() / 2.5, stroke::THIN, theme::FADED_INK),
    }
    let label = format!("{}. {}", tr!("duel.die_number", number = index + 1), bearing::borne_by(bearer));
    ui.control(Control::new(format!("die-{index}"), label, rect).selected(is_chosen));
}
