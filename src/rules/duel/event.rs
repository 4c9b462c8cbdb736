//! What happens in a duel. A view and a command's events are enough to make the next view.

use super::view::{Dodged, Power};
use super::{Aim, Bearer, Line, Placement, Stroke, Traces, Use};
use crate::rules::charm::CharmId;
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, ElementDef, Hand, Hex, MarkId, RelicDef, Scheme};
use crate::rules::content::run::PowerId;
use crate::rules::die::Legacy;
use crate::rules::pencil::Pencil;
use crate::rules::terms::Outcome;
use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// `faces` has one for each of `dice`. A blind die is not among them until it is turned up.
    Rolled {
        dice: Vec<usize>,
        faces: Vec<u8>,
    },
    /// What a reroll cost.
    Burned {
        hp: i32,
    },
    Used(Use),
    /// The charm's guardian comes, and stays until it has taken an attack.
    Cast(CharmId),
    /// The first of the guardians takes this foe's attack, and leaves.
    Intercepted {
        foe: usize,
        guardian: CharmId,
    },
    Marked {
        die: usize,
        mark: MarkId,
    },
    LastStand {
        die: usize,
        face: u8,
    },
    /// The die `by` turns a blow away from the bearer of `die`, and onto the Walker.
    Guarded {
        die: usize,
        by: usize,
    },
    Wounded {
        foe: usize,
        die: usize,
        damage: i32,
    },
    Fell {
        foe: usize,
        die: usize,
    },
    /// The bearer of a die is healed, or with no die the Walker.
    Mended {
        die: Option<usize>,
        hp: i32,
    },
    Drew(Stroke),
    Sharpened,
    /// Of the run's purse.
    Spent {
        gold: i32,
    },
    Erased {
        die: usize,
        face: u8,
    },
    StrokesErased,
    /// A power acts. What it does is in the events that follow.
    Wielded(PowerId),
    /// A foe takes the field, with no statuses.
    Rose {
        foe: usize,
        hp: i32,
    },
    Scored(Line),
    /// `damage` is the HP that it lost, to the strike or to the status of `element`.
    Hit {
        foe: usize,
        damage: i32,
        absorbed: i32,
        element: Option<Id<ElementDef>>,
    },
    PhaseBroken {
        foe: usize,
    },
    Slain {
        foe: usize,
    },
    /// `damage` is the HP that the Walker lost.
    Attacked {
        foe: usize,
        damage: i32,
        blocked: i32,
    },
    Schemed {
        foe: usize,
        scheme: Scheme,
    },
    /// The cost of the consumables that the strike used.
    Paid {
        hp: i32,
    },
    /// A relic is destroyed.
    Broke(Id<RelicDef>),
    /// The quirk in this place of a foe's list acts. What it does is in the events that follow.
    Quirked {
        foe: usize,
        quirk: usize,
    },
    Grew,
    Undone,
    /// Bookkeeping, which is neither told nor heard and takes no time on screen.
    Updated(Update),
}

/// The new value of one small part of the view. An amount of `None` means that its entry is gone.
#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    Placement { die: usize, placement: Placement },
    Face { die: usize, face: u8 },
    Element { die: usize, element: Option<Id<ElementDef>> },
    Hex { die: usize, hex: Option<Hex> },
    Locked { die: usize, locked: bool },
    Traces { die: usize, traces: Traces },
    Bearer { die: usize, bearer: Bearer },
    Legacy { die: usize, legacy: Option<Legacy> },

    Target(usize),
    FoeHp { foe: usize, phase: usize, hp: i32 },
    Step { foe: usize, step: usize },
    Stunned { foe: usize, stunned: bool },
    Aim { foe: usize, aim: Option<Aim> },
    Risen { foe: usize, risen: bool },
    Power(Power),
    Might { foe: usize, might: i32 },
    Shield { foe: usize, shield: i32 },
    Status { foe: usize, element: Id<ElementDef>, amount: Option<i32> },

    Hp { hp: i32, max_hp: i32 },
    Level { hand: Hand, level: Option<i32> },
    Growth { relic: Id<RelicDef>, amount: Option<i32> },
    Gathered { relic: Id<RelicDef>, amount: Option<i32> },
    Relics(Vec<Id<RelicDef>>),
    Consumables(Vec<Id<ConsumableDef>>),
    Readied(Vec<Id<ConsumableDef>>),
    Spent(Vec<Id<ConsumableDef>>),
    Charms { carried: Vec<CharmId>, cast: Vec<CharmId> },
    Guardians(Vec<CharmId>),
    Pencil(Pencil),
    Drawn(Vec<Stroke>),
    Dodged(Dodged),
    Purse { purse: i32, spent: i32 },

    Turn { turn: i32, rolled: bool },
    Rerolls { left: i32, used: i32, spare: i32 },
    KeptBlock(i32),
    Streak { hand: Option<Hand>, streak: i32 },
    Gold(i32),
    BestStrike(i32),
    HpLost(i32),
    Outcome(Option<Outcome>),
    CanUndo(bool),
}
