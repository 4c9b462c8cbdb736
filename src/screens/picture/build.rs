//! What the run fought with, as a row of small cards.

use crate::rules::run::Run;
use crate::rules::terms::Mode;
use crate::text::describe::siege::amount;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Rect, Style, Ui, theme};

const HEIGHT: f32 = 42.0;
const CARD: f32 = 36.0;
/// As many as the kit has room for relics.
const MOST_CARDS: usize = 7;
const STRIKE_WIDTH: f32 = 74.0;

pub fn height(run: &Run) -> f32 {
    if cards(run).is_empty() { 0.0 } else { HEIGHT }
}

/// Each with its ground, those that matter most first.
fn cards(run: &Run) -> Vec<(String, Color)> {
    let mut cards = Vec::new();
    if run.has_duels() {
        cards.extend(run.kit.relics.iter().map(|relic| (relic.key(), theme::GREEN)));
    }
    cards.extend(run.charms.iter().map(|charm| (charm.key(), theme::ORANGE)));
    cards.extend(run.blessings.iter().map(|blessing| (blessing.sprite.clone(), theme::PURPLE)));
    cards.extend(run.roster.everyone().filter_map(|unit| unit.weapon()).map(|weapon| (weapon.def.key(), theme::RED)));
    if run.setup.mode == Mode::LanternRoad {
        let gear = &run.loadout.gear;
        cards.extend(gear.pet.map(|pet| (pet.key(), theme::TEAL)));
        cards.extend(gear.treasures.iter().map(|treasure| (treasure.key(), theme::WOOD)));
        cards.extend(gear.artifacts.iter().map(|artifact| (artifact.key(), theme::BLUE)));
        cards.extend(gear.recipes.iter().map(|mythic| (mythic.key(), theme::PURPLE)));
    }
    cards
}

pub fn draw(ui: &mut Ui, mut rect: Rect, run: &Run) {
    let best_strike = run.progress.diary.best_strike;
    if best_strike > 0 {
        let figure = format!("⚔\u{a0}{}", amount(best_strike.into()));
        ui.text(rect.cut_right(STRIKE_WIDTH), &figure, Style::NAME.color(theme::BAD).right());
    }
    let mut cards = cards(run);
    cards.truncate(MOST_CARDS);
    let row = rect.centered((CARD + space::HAIR) * cards.len() as f32, rect.h);
    for (card, (sprite, color)) in row.columns(cards.len(), space::HAIR).zip(cards) {
        ui.fill(card, radius::SMALL, theme::SEPIA);
        ui.gradient(card.inset(stroke::THIN), radius::SMALL, color.lighter(0.25), color.darker(0.2));
        ui.sprite(&sprite, card.inset(stroke::THIN));
    }
}
