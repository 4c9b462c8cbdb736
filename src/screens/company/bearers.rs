//! Who bears which die, and changing that.

use super::{members, picker};
use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::run::{Command, Run};
use crate::rules::terms::BattleKind;
use crate::screens::cards::die::{self, Die};
use crate::text::describe::{bearing, people};
use crate::text::{tr, word};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Column, Control, Dialog, Look, Rect, Style, Ui, theme};

const PLACE_HEIGHT: f32 = 116.0;
const DIE: f32 = 46.0;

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
        let plate = |(unit, person): (_, PersonId)| {
            let plate = picker::member_plate(format!("pick-{}", person.as_str()), run, unit);
            (Command::Bear(chosen, person), plate.selected(die::borne_by(run, unit) == Some(chosen)))
        };
        let plates: Vec<_> = members(run).map(plate).collect();
        commands.extend(picker::grid(ui, column, &plates).filter(|command| run.check(command).is_ok()));
        die::show_make(ui, column, run, chosen);
        column.text(ui, &tr!("map.party.duel_help"), Style::SMALL);
    })
}

/// A die with its bearer standing on it. Its pips are its number.
fn draw_place(ui: &mut Ui, rect: Rect, run: &Run, index: usize, is_chosen: bool) {
    let bearer = run.bearers()[index];
    if is_chosen {
        ui.fill(rect, radius::MEDIUM, theme::SLIP);
        ui.outline(rect, radius::MEDIUM, stroke::PLAIN, theme::RED);
    }
    let mut inside = rect.inset(space::TIGHT);
    let die = inside.cut_bottom(DIE.min(inside.w));
    Die::new(run, None, run.kit.dice[index]).face(index as u8 + 1).draw(ui, die.center(), die.h);
    let (figure, look) = match bearer {
        Some(unit) => (people::figure_of(unit), Look::PLAIN),
        None => ("icon.company".to_owned(), Look { grey: 1.0, ..Look::PLAIN }.faded(0.3).scaled(0.7)),
    };
    ui.figure(&figure, die.at(0.5, 0.06), inside.h.min(rect.w * 1.1), look);
    let label = format!("{}. {}", tr!("duel.die_number", number = index + 1), bearing::borne_by(bearer));
    ui.control(Control::new(format!("die-{index}"), label, rect).selected(is_chosen));
}
