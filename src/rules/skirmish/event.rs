//! What happens in a skirmish. A board changes in no other way.

use super::combat::Strike;
use super::{Arrival, Cast, Condition, ConditionKind, Fighter, FighterId, Moment, Overlay, Page, Place, Stroke, Tally};
use super::{Cargo, Fate, Team, Tile, TurnLeft};
use crate::rules::charm::Pouch;
use crate::rules::company::LevelUp;
use crate::rules::content::company::{ArtId, Exploit, ItemId, PersonId, Stats, Status};
use crate::rules::content::run::PowerId;
use crate::rules::content::skirmish::{BoonKind, TerrainId};
use crate::rules::terms::Outcome;
use serde::Serialize;

/// The player is told only of those that fog does not hide.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Phase {
        team: Team,
        turn: i32,
    },
    Moved {
        unit: FighterId,
        path: Vec<Tile>,
    },
    /// It came out of the fog, or onto the field.
    Appeared(Box<Fighter>),
    /// It went into the fog, or escaped.
    Vanished(FighterId),
    Ambushed(FighterId),
    Struck {
        by: FighterId,
        at: FighterId,
        weapon: ItemId,
        art: Option<ArtId>,
        strike: Strike,
    },
    Used {
        unit: FighterId,
        on: FighterId,
        item: ItemId,
    },
    Cast(Cast),
    /// Its HP changed outside a strike.
    HpChanged {
        unit: FighterId,
        by: i32,
    },
    Afflicted {
        unit: FighterId,
        status: Status,
        phases: u8,
    },
    Resisted(FighterId),
    Cured(FighterId),
    Refreshed(FighterId),
    Fell {
        unit: FighterId,
        gold: i32,
    },
    GainedXp {
        unit: FighterId,
        xp: i32,
    },
    Leveled {
        unit: FighterId,
        level_up: LevelUp,
    },
    /// A boss used the trick at this index of its list.
    Trick {
        unit: FighterId,
        trick: usize,
    },
    /// A charge of the pencil was spent, and `price` in gold. The events that follow are what the stroke does.
    Drew {
        stroke: Stroke,
        price: i32,
    },
    /// The pencil got a charge: from its own sharpener, or from elsewhere.
    Sharpened,
    Recharged,
    /// The Eraser rubbed out the strokes that cross these tiles.
    Erased(Vec<Tile>),
    /// It replaces any condition of the same kind.
    Affected {
        unit: FighterId,
        condition: Condition,
    },
    BoonActed {
        unit: FighterId,
        boon: BoonKind,
    },
    /// It strikes first, for the friend beside it.
    Backed {
        unit: FighterId,
        at: FighterId,
    },
    Talked {
        unit: FighterId,
        with: FighterId,
    },
    Visited(FighterId),
    /// The village that was at stake.
    Burnt,
    PowerActed(PowerId),
    PaidToll(FighterId),
    RocksFell(Vec<Tile>),
    PowersBroken,
    GoldFound(i32),
    /// The temptation is won or lost.
    Settled(Fate),
    /// The stranger changes sides.
    Joined(FighterId),
    /// The wagon rolls to this tile.
    CargoRolled(Tile),
    CargoStruck,
    /// The terrain on this tile does what it does.
    GroundActed(Tile),
    AffixActed(FighterId),
    /// An undo or a rewind begins. The events that follow put the board back.
    Restored,

    // The rest is bookkeeping. These concern a fighter.
    TurnLeftSet {
        unit: FighterId,
        left: TurnLeft,
    },
    Equipped {
        unit: FighterId,
        slot: usize,
    },
    ItemSpent {
        unit: FighterId,
        slot: usize,
    },
    Traded {
        unit: FighterId,
        to: FighterId,
        slot: usize,
    },
    ArtSpent {
        unit: FighterId,
        art: ArtId,
    },
    Boosted {
        unit: FighterId,
        stats: Stats,
    },
    Inspired {
        unit: FighterId,
        stats: Stats,
    },
    /// It lost DEF.
    Sundered {
        unit: FighterId,
        by: i32,
    },
    Shed {
        unit: FighterId,
        condition: ConditionKind,
    },
    SureStrikeSpent(FighterId),
    CheatedDeath(FighterId),
    Woke(FighterId),
    /// Each of its statuses has one phase less to last.
    StatusesWaned(FighterId),
    /// A guard leaves its post.
    Alerted(FighterId),
    /// It used a staff or danced.
    Supported(FighterId),
    /// It survived a fight that gave its foe XP.
    GaveXp(FighterId),
    /// It stands on the field like this, whether or not it was there before.
    Placed(Box<Fighter>),

    // These concern the whole board.
    /// Two of the company exchanged places, on the field or the bench.
    Swapped(FighterId, FighterId),
    /// The fighters are now listed in this order.
    Reordered(Vec<FighterId>),
    ArrivalAdded(Box<Arrival>),
    ArrivalRemoved(FighterId),
    /// A barrage is now aimed at these tiles and no others.
    Marked(Vec<Tile>),
    TerrainChanged {
        tile: Tile,
        terrain: TerrainId,
    },
    /// These overlays now lie on the ground, and no others.
    Overlaid(Vec<Overlay>),
    Noted(PersonId, Exploit),
    /// One fought with the other beside them.
    StoodTogether([PersonId; 2]),
    Ended(Outcome),
    /// The counts are as they were, and only the first `departed` of those who left are still gone.
    CountsRestored {
        turn: i32,
        gold: i32,
        next_id: u8,
        departed: usize,
        outcome: Option<Outcome>,
    },
    PouchRestored(Pouch),
    PageRestored(Box<Page>),
    PlaceRestored(Option<Place>),
    TallyRestored(Box<Tally>),
    PowersRestored,
    StakesRestored {
        fate: Option<Fate>,
        cargo: Option<Cargo>,
    },

    // These concern the timeline.
    MomentAdded(Moment),
    /// The last moment was a unit's move, and now includes what it did next.
    MomentAmended(Moment),
    MomentForgotten(usize),
    /// This moment and all later ones never happened.
    WentBack(usize),
    RewindSpent,
    /// Undo can no longer go back past this point.
    Sealed,
}

impl Event {
    /// Bookkeeping keeps the view true, but is nothing to watch or to hear.
    pub fn is_bookkeeping(&self) -> bool {
        use Event::*;
        !matches!(
            self,
            Phase { .. }
                | Moved { .. }
                | Appeared(_)
                | Vanished(_)
                | Ambushed(_)
                | Struck { .. }
                | Used { .. }
                | Cast(_)
                | HpChanged { .. }
                | Afflicted { .. }
                | Resisted(_)
                | Cured(_)
                | Refreshed(_)
                | Fell { .. }
                | GainedXp { .. }
                | Leveled { .. }
                | Trick { .. }
                | Drew { .. }
                | Sharpened
                | Recharged
                | Erased(_)
                | Affected { .. }
                | BoonActed { .. }
                | Backed { .. }
                | Talked { .. }
                | Visited(_)
                | Burnt
                | PowerActed(_)
                | PaidToll(_)
                | RocksFell(_)
                | PowersBroken
                | GoldFound(_)
                | Settled(_)
                | Joined(_)
                | CargoRolled(_)
                | CargoStruck
                | GroundActed(_)
                | AffixActed(_)
                | Restored
        )
    }

    /// The fighter who must be in sight for the player to learn of it. Without one, everybody learns of it.
    pub(super) fn subject(&self) -> Option<FighterId> {
        use Event::*;
        match *self {
            Appeared(ref fighter) | Placed(ref fighter) => Some(fighter.id),
            Struck { at: unit, .. } | Used { on: unit, .. } => Some(unit),
            Moved { unit, .. } | HpChanged { unit, .. } | Afflicted { unit, .. } | Trick { unit, .. } => Some(unit),
            GainedXp { unit, .. } | Leveled { unit, .. } | TurnLeftSet { unit, .. } => Some(unit),
            Equipped { unit, .. } | ItemSpent { unit, .. } | Traded { unit, .. } | ArtSpent { unit, .. } => Some(unit),
            Boosted { unit, .. } | Inspired { unit, .. } | Sundered { unit, .. } => Some(unit),
            Vanished(unit) | Ambushed(unit) | Resisted(unit) | Cured(unit) | Refreshed(unit) => Some(unit),
            CheatedDeath(unit) | Woke(unit) | StatusesWaned(unit) | Alerted(unit) => Some(unit),
            Supported(unit) | GaveXp(unit) | Joined(unit) | AffixActed(unit) => Some(unit),
            Affected { unit, .. } | Shed { unit, .. } | BoonActed { unit, .. } | Backed { unit, .. } => Some(unit),
            Talked { unit, .. } | Visited(unit) | PaidToll(unit) | SureStrikeSpent(unit) => Some(unit),
            // An enemy pays its gold wherever it falls.
            Fell { .. } => None,
            Phase { .. } | Cast(_) | Restored | Swapped(..) | Reordered(_) | Ended(_) => None,
            ArrivalAdded(_) | ArrivalRemoved(_) | Marked(_) | TerrainChanged { .. } => None,
            Drew { .. } | Sharpened | Recharged | Erased(_) | Burnt | GoldFound(_) => None,
            PowerActed(_) | RocksFell(_) | PowersBroken | Overlaid(_) | Noted(..) | StoodTogether(_) => None,
            CountsRestored { .. } | PouchRestored(_) | PageRestored(_) | PlaceRestored(_) => None,
            TallyRestored(_) | PowersRestored | StakesRestored { .. } => None,
            Settled(_) | CargoRolled(_) | CargoStruck | GroundActed(_) => None,
            MomentAdded(_) | MomentAmended(_) | MomentForgotten(_) | WentBack(_) | RewindSpent | Sealed => None,
        }
    }
}
