//! Who and what has moved in: lords, pets, Mythics, the factions' banners and the cups of won roads.

use super::Homestead;
use crate::rules::career::Career;
use crate::rules::content::company::PersonId;
use crate::rules::content::walker::FactionId;
use crate::rules::lobby::Shelf;
use crate::rules::terms::Mode;
use crate::screens::{common, modes};
use crate::text::describe::people;
use crate::ui::{Color, Look, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

/// More Mythics than this would be too small to tell apart.
const MOST_MYTHICS: usize = 5;
/// Where they stand, across the picture, in the order that they come.
const BANNERS: [f32; 5] = [0.31, 0.69, 0.03, 0.96, 0.23];
const CUPS: [f32; 4] = [0.44, 0.56, 0.39, 0.61];

/// Who stands at the front.
#[derive(Clone, Copy, PartialEq)]
pub enum Hosts {
    Lords,
    Mythics,
}

fn owned(career: &Career, shelf: Shelf) -> Vec<String> {
    let bought = shelf.prizes().into_iter().filter(|&prize| prize.sparks() > 0 && career.lobby.owns(prize));
    bought.map(|prize| prize.key()).collect()
}

/// The grandest that have been unlocked.
fn mythics(career: &Career) -> Vec<String> {
    owned(career, Shelf::Recipes).into_iter().rev().take(MOST_MYTHICS).collect()
}

fn banners(ui: &mut Ui, home: Homestead, career: &Career) {
    let walker = &career.walker;
    let friends = FactionId::all().filter(|&faction| walker.tier(faction) > 0 || walker.allegiance() == Some(faction));
    let height = home.storey() * 0.5;
    for (faction, across) in friends.zip(BANNERS) {
        let feet = home.rect.at(across, if home.is_panorama() { 0.76 } else { 0.49 });
        ui.figure("home.banner", feet, height, Look::tinted(Color::opaque(faction.color)));
        ui.sprite(&faction.key(), Rect::square(feet + height * vec2(0.03, -0.54), height * 0.36));
    }
}

pub fn draw(ui: &mut Ui, home: Homestead, career: &Career, hosts: Hosts) {
    let (rect, storey, panorama) = (home.rect, home.storey(), home.is_panorama());
    banners(ui, home, career);
    let won = Mode::VARIANTS.iter().filter(|&&mode| career.record(mode).wins > 0);
    for (&mode, across) in won.zip(CUPS) {
        let feet = rect.at(across, if panorama { 0.82 } else { 0.51 });
        ui.figure("home.trophy", feet, storey * 0.28, Look::tinted(modes::color(mode)));
    }
    let lords = PersonId::all().filter(|&person| person.lord.is_some() && career.lord_lock(person).is_none());
    let mut household: Vec<String> = lords.map(|lord| people::figure(lord, lord.class)).collect();
    household.insert(household.len() / 2, common::walker_sprite(&career.walker));
    let (front, back) = match (hosts, mythics(career)) {
        (Hosts::Mythics, mythics) if !mythics.is_empty() => (mythics, household),
        (_, mythics) => (household, mythics),
    };
    if panorama {
        rank(ui, &front, rect.at(0.5, 0.95), rect.w * 0.42, storey * 0.56);
        let pets = owned(career, Shelf::Pets);
        let (left, right) = pets.split_at(pets.len() / 2);
        rank(ui, left, rect.at(0.22, 0.97), rect.w * 0.2, storey * 0.26);
        rank(ui, right, rect.at(0.78, 0.97), rect.w * 0.2, storey * 0.26);
    } else {
        rank(ui, &back, rect.at(0.5, 0.83), rect.w * 0.54, storey * 0.4);
        rank(ui, &front, rect.at(0.5, 0.935), rect.w * 0.5, storey * 0.48);
        rank(ui, &owned(career, Shelf::Pets), rect.at(0.5, 0.98), rect.w * 0.6, storey * 0.23);
    }
}

/// Figures side by side, who face the middle and close up to fit `width`.
fn rank(ui: &mut Ui, figures: &[String], middle: Vec2, width: f32, height: f32) {
    let count = figures.len() as f32;
    let step = (width / count).min(height * 0.9);
    for (index, figure) in figures.iter().enumerate() {
        let along = index as f32 - (count - 1.0) / 2.0;
        let breath = Look { scale: vec2(1.0, 1.0 + 0.025 * ui.sway(1.8, index as f32 * 0.37)), ..Look::PLAIN };
        let feet = middle + vec2(along * step, -height * 0.06 * (index % 2) as f32);
        ui.figure(figure, feet, height, breath.mirrored(along > 0.0));
    }
}
