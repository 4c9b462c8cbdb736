//! The state of a duel.

use super::foe::MOST_COUNTED;
use super::{Bearer, Die, Foe, Kit, Stroke};
use crate::rules::charm::{CharmId, Pouch};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, DUEL, FACES, Hand, RelicDef};
use crate::rules::content::run::{LieutenantId, PowerId};
use crate::rules::modifier::Modifier;
use crate::rules::pencil::Pencil;
use crate::rules::require;
use crate::rules::terms::{Mode, Outcome};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// All that the player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub outcome: Option<Outcome>,
    pub kit: Kit,
    #[serde(rename = "favours")]
    pub modifiers: Vec<Modifier>,
    pub pouch: Pouch,
    pub mode: Mode,
    pub foes: Vec<Foe>,
    pub target: usize,
    pub turn: i32,
    pub dice: Vec<Die>,
    /// The turn's first roll has been made.
    pub rolled: bool,
    pub rerolls: i32,
    pub spare_rerolls: i32,
    pub rerolls_used: i32,
    /// Block left over from the last turn.
    pub kept_block: i32,
    /// The hand of the last strike, and how many strikes in a row were of it.
    pub last_hand: Option<Hand>,
    pub streak: i32,
    /// The chance of an element on each die, each turn.
    pub element_percent: i32,
    /// Consumables that wait for the strike.
    pub readied: Vec<Id<ConsumableDef>>,
    /// Reusable consumables that have had their use in this duel.
    pub spent: Vec<Id<ConsumableDef>>,
    pub can_undo: bool,
    /// Earned in this duel.
    pub gold: i32,
    /// The growth or levels that each relic has gathered from this duel's strikes.
    #[serde(default)]
    pub gathered: BTreeMap<Id<RelicDef>, i32>,
    pub best_strike: i32,
    pub hp_lost: i32,
    /// One for each die, or none at all where there is no company. The fallen stay, with no HP.
    #[serde(default)]
    pub bearers: Vec<Option<Bearer>>,
    /// The dice whose bearers have a bond with the next die's.
    #[serde(default)]
    pub bonds: Vec<usize>,
    /// The guardians whom charms have brought, and who have not yet taken an attack.
    #[serde(default)]
    pub guardians: Vec<CharmId>,
    #[serde(default)]
    pub pencil: Pencil,
    /// The strokes that lie on the table.
    #[serde(default)]
    pub drawn: Vec<Stroke>,
    #[serde(default)]
    pub dodged: Dodged,
    /// What is left of the run's gold.
    #[serde(default)]
    pub purse: i32,
    #[serde(default)]
    pub gold_spent: i32,
    /// The mightiest foe, who wields the powers.
    #[serde(default)]
    pub chief: usize,
    /// Lends the chief its name and its face.
    #[serde(default)]
    pub lieutenant: Option<LieutenantId>,
    /// The chief is an elite or a boss, and aims to kill.
    #[serde(default)]
    pub deadly: bool,
    #[serde(default)]
    pub powers: Vec<Power>,
    /// In the prologue no bearer may be left to die.
    #[serde(default)]
    pub prologue: bool,
    /// How many of the company had died before this duel.
    #[serde(default)]
    pub fallen: i32,
}

/// The chips that a dodge adds, and to how many more hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dodged {
    pub chips: i32,
    pub hands: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub id: PowerId,
    /// How far a fire or a thicket has spread. It is 1 while a relic is seized, and once a wall is broken.
    pub count: i32,
}

impl View {
    pub fn rerolls_left(&self) -> i32 {
        self.rerolls + self.spare_rerolls
    }

    pub fn has_hidden_dice(&self) -> bool {
        self.dice.iter().any(|die| die.is_hidden())
    }

    pub(super) fn can_roll(&self) -> bool {
        !self.rolled || self.rerolls_left() > 0 || self.blood_price().is_some()
    }

    pub(super) fn hand_dice(&self) -> impl Iterator<Item = Die> {
        (0..self.dice.len()).filter(|&die| self.is_in_hand(die)).map(|die| self.dice[die])
    }

    /// The Walker has no HP left, or the company's leader has fallen.
    pub(super) fn is_lost(&self) -> bool {
        self.kit.hp == 0 || self.bearers.iter().flatten().any(|bearer| bearer.hp == 0 && bearer.is_leader())
    }

    /// How many strikes in a row have been of this hand.
    pub(super) fn streak_of(&self, hand: Option<Hand>) -> i32 {
        if hand == self.last_hand { self.streak } else { 0 }
    }

    /// The target if it lives, or else the next foe round that does. A bodyguard comes before any other.
    pub(super) fn next_target(&self) -> Option<usize> {
        let count = self.foes.len();
        if let Some(bodyguard) = self.bodyguard() {
            return Some(bodyguard);
        }
        (0..count).map(|ahead| (self.target + ahead) % count).find(|&index| self.foes[index].is_alive())
    }

    /// The places of the foes that still stand.
    pub(super) fn living(&self) -> Vec<usize> {
        (0..self.foes.len()).filter(|&index| self.foes[index].is_alive()).collect()
    }

    /// The last turn after which foes grow at their first pace. More foes, and more phases, are given longer.
    pub fn patience(&self) -> i32 {
        let [turns, per_phase] = DUEL.patience;
        turns + per_phase * self.foes.iter().map(|foe| foe.def.phases.len() as i32).sum::<i32>()
    }

    /// What every foe's hits gain after this turn. It comes to double each turn, which no guard or healing keeps up with.
    pub fn growth(&self) -> i32 {
        let doublings = (self.turn - self.patience()).clamp(0, 16);
        if self.turn >= DUEL.grow_from_turn { DUEL.growth.saturating_mul(1 << doublings) } else { 0 }
    }

    /// What readied consumables will cost after the strike.
    pub(super) fn hp_owed(&self) -> i32 {
        self.readied.iter().map(|item| item.hp_cost).sum()
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        self.kit.validate()?;
        self.pouch.validate()?;
        self.pencil.validate()?;
        let dice_fit = self.dice.len() == self.kit.dice.len();
        require(dice_fit && self.dice.iter().all(|die| FACES.contains(&die.face)), "the duel's dice are impossible")?;
        require(self.foes.len() <= 3 && self.foes.iter().all(Foe::is_sane), "the duel's foes are impossible")?;
        self.validate_bearers()?;
        self.validate_traces()?;
        let counters = [self.turn, self.rerolls, self.spare_rerolls, self.element_percent, self.gold, self.hp_lost];
        let mut counters = counters
            .iter()
            .chain([&self.rerolls_used, &self.kept_block, &self.streak, &self.fallen])
            .chain(self.gathered.values());
        let in_range = self.turn > 0 && counters.all(|count| (0..=MOST_COUNTED).contains(count));
        require(in_range, "a duel's counter is out of range")?;
        require(self.best_strike >= 0, "the best strike is negative")?;
        let target = self.foes.get(self.target).ok_or("the duel's target is no foe")?;
        let goes_on = target.is_alive() && self.kit.hp > self.hp_owed() && !self.is_lost();
        require(self.outcome.is_some() || goes_on, "the duel should have ended")?;
        require(self.rolled || self.dice.iter().any(|die| die.would_roll()), "the duel has no die to roll")
    }

    fn validate_bearers(&self) -> Result<(), String> {
        let dice = self.dice.len();
        let are_possible = [0, dice].contains(&self.bearers.len())
            && self.bearers.iter().flatten().all(Bearer::is_sane)
            && self.bonds.iter().all(|&die| die < dice - 1)
            && self.foes.iter().filter_map(|foe| foe.aim).all(|aim| aim.die < self.bearers.len());
        require(are_possible, "the duel's bearers are impossible")
    }

    /// What the pencil, marks and powers have left.
    fn validate_traces(&self) -> Result<(), String> {
        let is_possible = |die: &Die| {
            (0..=self.seal_turns()).contains(&die.traces.seal) && die.traces.tapped.is_none_or(|mark| mark.is_sane())
        };
        let counts =
            [self.dodged.chips, self.dodged.hands].into_iter().chain(self.powers.iter().map(|power| power.count));
        let are_possible = self.dice.iter().all(is_possible)
            && self.drawn.iter().all(|stroke| self.is_well_drawn(stroke))
            && counts.into_iter().all(|count| (0..=MOST_COUNTED).contains(&count))
            && self.purse.min(self.gold_spent) >= 0
            && self.purse.checked_add(self.gold_spent).is_some()
            && self.chief < self.foes.len()
            && self.guardians.len() <= self.pouch.cast.len();
        require(are_possible, "the duel's strokes or powers are impossible")
    }
}
