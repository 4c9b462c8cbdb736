//! The duel's hands, prices and pacing.

use super::{Curve, FoeDef, Hand, Rarity, Rhythm, Scale};
use crate::rules::content::table::Id;
use crate::rules::terms::{Act, Mode};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandValue {
    pub chips: i32,
    pub mult: i32,
    pub chips_per_level: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub price: i32,
    pub weight: u32,
}

/// The blows that foes aim at bearers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AimedBlows {
    /// Of the attack that the blow takes the place of. A deadly one is never less than its victim's HP.
    pub percent: i32,
    /// For the first foe. Each later one aims a turn sooner.
    pub small: Rhythm,
    pub deadly: Rhythm,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PencilRules {
    pub seal_turns: i32,
    pub lasting_seal_turns: i32,
    /// For each turn that a die has been sealed.
    pub seal_mult: i32,
    /// Redrawn dice keep the best of this many falls.
    pub redraws: i32,
    pub face_price: i32,
    pub pip_price: i32,
    /// Of a dodged attack, as chips.
    pub dodge_percent: i32,
    /// What a cutting stroke deals to every foe, scaled as their HP is.
    pub cut: i32,
    /// Striking this or better sharpens the pencil.
    pub sharpening_hand: Hand,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EraserRules {
    /// Rubbed out each turn.
    pub faces: i32,
    pub most_of_a_die: u32,
    /// When it rubs out strokes, which gives a spent pencil a charge back.
    pub strokes: Rhythm,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrologueDuel {
    pub foe: Id<FoeDef>,
    pub scale: Scale,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelRules {
    pub hands: BTreeMap<Hand, HandValue>,
    pub top_level: i32,
    pub levels_per_mult: i32,
    /// The starting relic takes one.
    pub relic_slots: usize,
    pub consumable_slots: usize,
    pub rarities: BTreeMap<Rarity, Offer>,
    /// For each relic of a build that is owned, the build's others are offered this percentage more often.
    pub build_pull: u32,
    pub level_price: i32,
    pub carving_price: i32,
    pub element_price: i32,
    /// The HP that rerolling a burning die costs.
    pub burn_cost: i32,
    pub journey_gold: i32,
    pub element_percent: i32,
    pub elements_from: Act,
    /// After this turn and each later one, every foe gains `growth` damage.
    pub grow_from_turn: i32,
    pub growth: i32,
    /// The turns that foes put up with, and how many more for each of their phases. Then their growth doubles each turn.
    pub patience: [i32; 2],
    /// Scales every foe of a Journey, on top of `journey`.
    pub journey_foes: Scale,
    /// Takes its place on Short Road, where the Walker has had no time to gain HP.
    pub short_road_foes: Scale,
    pub aimed: AimedBlows,
    pub pencil: PencilRules,
    pub eraser: EraserRules,
    pub prologue: PrologueDuel,
    pub dice_road: Curve,
    /// A Journey has fewer duels to build a kit in, but its dice have marks.
    pub journey: Curve,
}

sheet!(DUEL: DuelRules = "duel/duel.json");

impl DuelRules {
    /// `progress` is through the act, in percent.
    pub fn scale(&self, mode: Mode, act: Act, hardship: i32, progress: i32) -> Scale {
        if mode.has_company() {
            let foes = if mode == Mode::ShortRoad { self.short_road_foes } else { self.journey_foes };
            self.journey.scale(act, hardship, progress).times(foes)
        } else {
            self.dice_road.scale(act, hardship, progress)
        }
    }
}
