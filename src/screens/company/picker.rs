//! People as a grid of figures to pick from.

use super::cards::die::{self, Die};
use super::cards::{portrait, unit_card};
use crate::rules::company::Unit;
use crate::rules::content::company::{ClassId, WeaponKind};
use crate::rules::run::Run;
use crate::text::describe::{company, join, people};
use crate::ui::scale::space;
use crate::ui::{Color, Column, Control, Look, Plate, Style, Ui, theme};

const LEAST_WIDTH: f32 = 98.0;
const PICTURE: f32 = 88.0;
const FACE: f32 = 52.0;
const DIMMED: Look = Look { grey: 0.8, ..Look::PLAIN };

/// Somebody who is offered as the control `id`, and who may be refused.
pub struct Candidate<'a, T> {
    pub key: T,
    pub id: String,
    pub unit: &'a Unit,
    pub refusal: Option<String>,
}

/// The ground that a class stands on, after its first weapon.
pub fn class_color(class: ClassId) -> Color {
    match class.proficiencies.keys().next() {
        Some(WeaponKind::Sword) => theme::BLUE,
        Some(WeaponKind::Lance) => theme::TEAL,
        Some(WeaponKind::Axe) => theme::RED,
        Some(WeaponKind::Bow) => theme::GREEN,
        Some(WeaponKind::Tome | WeaponKind::Light) => theme::PURPLE,
        _ => theme::ORANGE,
    }
}

/// A unit's figure, name and standing, with a bar for its HP if it is hurt.
pub fn unit_plate(id: String, unit: &Unit) -> Plate {
    named_plate(id, unit, [company::unit_name(unit), company::unit_name(unit)])
}

/// The same with the marks of its die, and the number of the die that it bears.
pub fn member_plate(id: String, run: &Run, unit: &Unit) -> Plate {
    let number = die::borne_by(run, unit).map(|die| format!("⚄{}", die + 1)).unwrap_or_default();
    let title = unit.person.map(|person| people::titled_name(run, person)).unwrap_or_default();
    let names = [company::unit_name(unit), title].map(|name| join([name, number.clone()], " "));
    named_plate(id, unit, names).marks(marks(run, unit))
}

fn named_plate(id: String, unit: &Unit, [written, spoken]: [String; 2]) -> Plate {
    let plate = Plate::new(id, written, people::figure_of(unit), class_color(unit.class))
        .tag(company::standing(unit), theme::MUTED)
        .labelled(join([spoken, unit_card(unit).detail.replace('\n', ". ")], ", "));
    if unit.hp < unit.max_hp() { plate.gauge(unit.hp as f32 / unit.max_hp() as f32) } else { plate }
}

pub fn marks(run: &Run, unit: &Unit) -> Vec<String> {
    Die::of(run, unit).iter().flat_map(Die::faces).filter_map(|face| face.mark).collect()
}

/// Returns the key of the plate that was just tapped.
pub fn grid<T: Copy>(ui: &mut Ui, column: &mut Column, plates: &[(T, Plate)]) -> Option<T> {
    let least = LEAST_WIDTH * ui.text_scale.sqrt();
    let across = (((column.width() + space::GAP) / (least + space::GAP)) as usize).max(1);
    let across = plates.len().div_ceil(plates.len().div_ceil(across).max(1)).max(across.min(2));
    plates.chunks(across).fold(None, |tapped, row| Plate::line(ui, column, row, across, PICTURE).or(tapped))
}

/// A grid of those who can be picked. The rest are dim faces under their reason, which is given once.
pub fn pick<T: Copy>(ui: &mut Ui, column: &mut Column, candidates: Vec<Candidate<T>>) -> Option<T> {
    let (able, mut refused): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|one| one.refusal.is_none());
    let plates: Vec<_> = able.into_iter().map(|one| (one.key, unit_plate(one.id, one.unit))).collect();
    let tapped = grid(ui, column, &plates);
    refused.sort_by(|one, other| one.refusal.cmp(&other.refusal));
    for alike in refused.chunk_by(|one, other| one.refusal == other.refusal) {
        column.text(ui, alike[0].refusal.as_deref().unwrap_or_default(), Style::QUOTE.color(theme::MUTED));
        for row in alike.chunks((column.width() / FACE) as usize) {
            let mut strip = column.take(FACE);
            for one in row {
                let rect = strip.cut_left(FACE);
                ui.medallion(rect.inset(space::HAIR), &portrait(one.unit), DIMMED, theme::WORN);
                ui.control(Control::new(&one.id, company::unit_name(one.unit), rect).refused(one.refusal.clone()));
            }
        }
    }
    tapped
}
