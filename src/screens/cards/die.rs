//! A die as a row of its six faces, with the marks that its bearer puts on them.

use super::kit::kit_ware_card;
use crate::rules::company::Unit;
use crate::rules::content::duel::FACES;
use crate::rules::die::{Make, Mark};
use crate::rules::duel::{Ware, marks_on};
use crate::rules::run::Run;
use crate::text::describe::{bearing, duel, join, people};
use crate::text::{name, tr};
use crate::ui::{Color, Column, Control, DieFace, Rect, Style, Ui, theme};

const FACE: f32 = 38.0;
const WIDEST_ROW: f32 = 330.0;

#[derive(PartialEq)]
pub struct Die {
    make: Make,
    marks: Vec<Mark>,
}

/// Which of the archetype's dice a unit bears.
pub fn borne_by(run: &Run, unit: &Unit) -> Option<usize> {
    run.dice().iter().position(|die| die.bearer == unit.person)
}

impl Die {
    pub fn new(run: &Run, bearer: Option<&Unit>, make: Make) -> Die {
        let mut marks = bearer.map(|unit| marks_on(unit, make, &run.modifiers())).unwrap_or_default();
        // A face that is carved over never shows, and neither does its mark.
        marks.retain(|mark| make.face(mark.face) == mark.face);
        Die { make, marks }
    }

    /// The die that a unit bears, or a plain one with its marks. `None` on a road with no duels.
    pub fn of(run: &Run, unit: &Unit) -> Option<Die> {
        let make = borne_by(run, unit).map(|die| run.kit.dice[die]).unwrap_or_default();
        if run.has_duels() { Some(Die::new(run, Some(unit), make)) } else { None }
    }

    fn mark_on(&self, face: u8) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.face == face)
    }

    pub fn face(&self, pips: u8) -> DieFace {
        let color = self.make.element.map_or(theme::CREAM, |element| Color::opaque(element.color).lighter(0.45));
        DieFace { pips, color, mark: self.mark_on(pips).map(|mark| mark.id.key()) }
    }

    pub fn faces(&self) -> Vec<DieFace> {
        FACES.map(|side| self.face(self.make.face(side))).collect()
    }

    /// The six faces, each of which says what it does when tapped. Those that differ from `before` are ringed.
    pub fn show_faces(&self, ui: &mut Ui, column: &mut Column, before: Option<&Die>) {
        let row = column.take(theme::MIN_CONTROL).centered(WIDEST_ROW, theme::MIN_CONTROL);
        let old_faces = before.unwrap_or(self).faces();
        for (side, (rect, face)) in row.columns(FACES.len(), 0.0).zip(self.faces()).enumerate() {
            face.draw(ui, rect.center(), FACE);
            if (face.pips, &face.mark) != (old_faces[side].pips, &old_faces[side].mark) {
                ui.pencil_ring(Rect::square(rect.center(), FACE * 1.4));
            }
            let words = self.mark_on(face.pips).map_or_else(|| tr!("bearing.blank", face = face.pips), mark_line);
            if ui.control(Control::new(format!("face-{}", side + 1), words.clone(), rect)) {
                ui.toast(words);
            }
        }
    }

    pub fn show_marks(&self, ui: &mut Ui, column: &mut Column) {
        for mark in &self.marks {
            column.remark(ui, &mark.id.key(), &mark_line(mark), Style::SMALL.color(theme::CREAM));
        }
    }

    /// Only the names of the marks that come and go, since a tap on a face explains its mark.
    pub fn name_change(&self, ui: &mut Ui, column: &mut Column, before: &Die) {
        for (marks, sign, color) in
            [(self.marks_lacking_on(before), '+', theme::GOOD), (before.marks_lacking_on(self), '−', theme::BAD)]
        {
            if !marks.is_empty() {
                let names = marks.iter().map(|mark| format!("{sign}{}\u{a0}({})", name(mark.id), mark.face));
                column.text(ui, &join(names, ", "), Style::LABEL.size(14.0).centered().color(color));
            }
        }
    }

    pub fn tell_change(&self, ui: &mut Ui, column: &mut Column, before: &Die) {
        for mark in self.marks_lacking_on(before) {
            let text = tr!("bearing.new_mark", mark = mark_line(mark));
            column.remark(ui, &mark.id.key(), &text, Style::SMALL.color(theme::GOOD));
        }
        for mark in before.marks_lacking_on(self) {
            let text = tr!("bearing.lost_mark", mark = name(mark.id), face = mark.face);
            column.remark(ui, &mark.id.key(), &text, Style::SMALL.color(theme::BAD));
        }
    }

    /// A mark that only grows stronger is the same mark.
    pub fn marks_lacking_on(&self, other: &Die) -> Vec<&Mark> {
        self.marks.iter().filter(|mark| other.mark_on(mark.face).is_none_or(|same| same.id != mark.id)).collect()
    }
}

fn mark_line(mark: &Mark) -> String {
    tr!("bearing.mark", mark = name(mark.id), face = mark.face, does = duel::mark(mark))
}

/// What has been done to one of the run's dice, and who left a mark on it.
pub fn show_make(ui: &mut Ui, column: &mut Column, run: &Run, die: usize) {
    let make = run.kit.dice[die];
    if let Some(legacy) = make.legacy {
        column.remark(ui, &people::face(legacy.person), &duel::legacy(legacy), Style::QUOTE);
    }
    for change in make.changes() {
        let mut card = kit_ware_card(Ware::Die(die as u8, change), run.setup.mode);
        card.detail = bearing::worn(change, run.setup.mode);
        card.show(ui, column);
    }
}
