//! What flies and flashes over the figures: blows, missiles, the pencil, and a level gained.

use super::animation::{Animation, Step};
use super::field::Field;
use super::layer;
use super::motion::after_stop;
use crate::rules::company::LevelUp;
use crate::rules::content::company::{ItemId, WeaponKind};
use crate::rules::skirmish::{Event, FighterId, Stroke};
use crate::text::{name, signed, tr, word};
use crate::ui::scale::space::{GAP, TIGHT};
use crate::ui::{Color, Look, Rect, Style, Ui, Vec2, ease, theme, vec2};

/// How many fading copies follow a missile, and how far apart they are as a share of its flight.
const TRAIL: u8 = 4;
const TRAIL_LAG: f32 = 0.07;
const LEVEL: Style = Style::TITLE.size(24.0).outlined().color(theme::GOLD);
const GAIN: Style = Style::BADGE.size(16.0);
const GAIN_ROW: f32 = 19.0;
/// The share of a level's flourish between one gain and the next.
const GAIN_LAG: f32 = 0.06;

impl Animation {
    pub fn draw_flourish(&self, ui: &mut Ui, field: &Field) {
        let center = |id: FighterId| self.tile_of(id).map_or(field.window.center(), |tile| field.chest(tile));
        match self.current() {
            Some((&Step::Happen(Event::Struck { by, at, weapon, .. }), t)) => {
                draw_missile(ui, field.cell, [by, at].map(center), weapon, t * t)
            }
            Some((&Step::Happen(Event::Used { unit, on, item }), t)) => {
                draw_missile(ui, field.cell, [unit, on].map(center), item, t)
            }
            Some((&Step::Recoil { by, at, hit: true }, t)) => draw_impact(ui, field.cell, [by, at].map(center), t),
            Some((&Step::Happen(Event::Drew { stroke, .. }), t)) => self.draw_pencil(ui, field, stroke, t),
            Some((Step::Happen(Event::Leveled { unit, level_up }), t)) => {
                draw_level(ui, field, center(*unit), level_up, t)
            }
            _ => {}
        }
    }

    /// Behind the figures: the column of light in which one gains a level.
    pub fn draw_beam(&self, ui: &mut Ui, field: &Field) {
        if let Some((&Step::Happen(Event::Leveled { unit, .. }), t)) = self.current()
            && let Some(tile) = self.tile_of(unit)
        {
            let (chest, cell) = (field.chest(tile), field.cell);
            ui.glow(Rect::square(chest, 1.6 * cell), cell, cell * 0.4, theme::CREAM.alpha(0.7 * opening(t)));
            let light = Look { scale: vec2(2.0 * ui.progress(opening(t)), 4.0), ..Look::PLAIN }.faded(opening(t));
            ui.sprite_with("blow.beam", Rect::square(chest - vec2(0.0, cell), cell), light);
        }
    }

    /// The pencil runs along a stroke as it is made.
    fn draw_pencil(&self, ui: &mut Ui, field: &Field, stroke: Stroke, t: f32) {
        layer::draw_stroke(ui, field, self.board(), stroke, 1.0);
        let last = stroke.tiles.len() - 1;
        let along = ui.progress(t) * last as f32;
        let [from, to] = [along as usize, along as usize + 1].map(|index| field.center(stroke.tiles[index.min(last)]));
        let tip = from.lerp(to, along.fract());
        ui.sprite("pencil.plain", Rect::new(tip.x, tip.y - field.cell, field.cell, field.cell));
    }
}

fn draw_missile(ui: &mut Ui, cell: f32, [from, to]: [Vec2; 2], item: ItemId, t: f32) {
    let (t, heading) = (ui.progress(t), (to - from).to_angle());
    let (sprite, angle, glow) = match item.weapon_kind() {
        Some(WeaponKind::Bow) => ("icon.arrow".to_owned(), heading, theme::CREAM),
        Some(WeaponKind::Tome) => ("icon.fire".to_owned(), 0.0, theme::ORANGE),
        Some(WeaponKind::Light | WeaponKind::Staff) => ("icon.spark".to_owned(), t * 4.0, theme::GOLD),
        Some(_) if from.distance(to) < cell * 1.1 => {
            let look = Look { angle: heading + t - 1.0, ..Look::PLAIN }.scaled(1.4).faded(t * 3.0 - 1.5);
            return ui.sprite_with("blow.slash", Rect::square(from.lerp(to, 0.7), cell), look);
        }
        _ => (item.key(), t * 6.0, theme::CREAM),
    };
    let place = |t: f32| from.lerp(to, t.max(0.0)) - vec2(0.0, ease::arc(t) * cell * 0.4);
    for lag in (0..TRAIL).map(f32::from) {
        let radius = cell * 0.2 / (1.0 + lag * 0.5);
        ui.glow(Rect::square(place(t - lag * TRAIL_LAG), 2.0 * radius), radius, radius / 2.0, glow.alpha(0.7));
    }
    ui.sprite_with(&sprite, Rect::square(place(t), cell * 0.7), Look { angle, ..Look::PLAIN });
}

fn draw_impact(ui: &mut Ui, cell: f32, [from, to]: [Vec2; 2], t: f32) {
    let (spread, heading) = (ui.progress(ease::out(after_stop(t, true))), (to - from).to_angle());
    let look = Look { angle: heading, ..Look::PLAIN }.faded(1.0 - after_stop(t, true) * 1.5);
    ui.sprite_with("blow.burst", Rect::square(to, cell), look.scaled(1.2 + 0.7 * spread));
    if from.distance(to) < cell * 1.1 {
        ui.sprite_with("blow.slash", Rect::square(from.lerp(to, 0.7), cell), look.scaled(1.4));
    }
}

/// Rises quickly from 0 to 1, and falls again at the end.
fn opening(t: f32) -> f32 {
    ease::out(t * 6.0).min(ease::out((1.0 - t) * 6.0))
}

/// The new level goes under the figure, clear of the numbers that float over it, and the gains pop out beside it.
fn draw_level(ui: &mut Ui, field: &Field, chest: Vec2, level_up: &LevelUp, t: f32) {
    let (cell, window, open) = (field.cell, field.window.inset(TIGHT), opening(t));
    let gains =
        level_up.gains.nonzero().map(|(stat, by)| (format!("{} {}", signed(by), word("stat", stat)), theme::GOOD));
    let skills = level_up.learned.iter().map(|&skill| (name(skill), theme::SKY));
    let lines: Vec<(String, Color)> = gains.chain(skills).collect();
    let height = GAIN_ROW * (lines.len() + 2) as f32;
    let foot = (chest.y + cell).min(window.bottom() - GAIN_ROW).max(window.y + height);
    let title = tr!("skirmish.float.level", level = level_up.level);
    let half = ui.text_width(&title, LEVEL) / 2.0;
    let middle = vec2(chest.x.min(window.right() - half).max(window.x + half), foot);
    ui.text_at(middle, &title, LEVEL.color(theme::GOLD.alpha(open)), ui.progress(ease::pop(t * 6.0)));

    let side = if chest.x < window.center().x { 1.0 } else { -1.0 };
    for (row, (line, color)) in (1_u8..).map(f32::from).zip(&lines) {
        let pop = ui.progress(ease::pop((t - GAIN_LAG * row) * 8.0));
        let across = chest.x + side * (cell * 0.6 + GAP + ui.text_width(line, GAIN) / 2.0);
        if pop > 0.0 {
            ui.text_at(
                vec2(across, foot - height + GAP + GAIN_ROW * row),
                line,
                GAIN.color(color.lighter(0.4).alpha(open)),
                pop,
            );
        }
    }
}
