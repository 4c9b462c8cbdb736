//! The ways in which a relic or a modifier can change a rule of the duel.

use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bend {
    // What the dice count as, once they strike.
    /// Every die of the first face turns to the second.
    Turns(u8, u8),
    /// The first die of this face turns to whichever face hits hardest.
    Wild(u8),
    /// The last die of the hand turns to the face of the first.
    Mimic,
    /// A straight may go round from 6 to 1.
    Wraps,
    /// One more die, which is not there, joins the largest group of two or more.
    GhostDie,
    /// The first die on guard stays in the hand.
    GuardStrikes,
    /// A die on guard blocks as if it showed this.
    GuardsAs(u8),

    // What is scored.
    /// These dice score once more: their pips, material and mark, and whatever is paid for each of them.
    Again(Dice),
    /// It does in a strike what another relic does, but gathers nothing.
    Copies(Neighbour),
    /// Every lesser hand in the dice adds its chips and mult.
    EveryHand,
    /// Every hand has the level of the highest.
    SharedLevels,
    /// Each elemental die makes a combo with every other.
    EveryCombo,
    /// A strike mark fires anywhere in the hand.
    LooseMarks,

    // Rolling.
    /// Unused rerolls become spare ones.
    BanksRerolls,
    /// With no reroll left, one costs this much HP.
    BloodRerolls(i32),
    /// A rerolled die never falls lower than it was.
    Climbs,
    /// A die on guard begins the next turn held, with the same face.
    KeepsGuards,

    // The blow.
    /// A second blow lands, for this percentage of the first.
    Echo(i32),
    /// Every foe but the target takes this percentage of the blow.
    Splash(i32),
    BreaksShields,
    /// No status fades, but one that weakens.
    StatusesLast,
    /// The dice leave their statuses on every foe.
    StatusesSpread,

    // What the foes cannot do.
    HexProof,
    /// No quirk lessens a strike.
    QuirkProof,
    /// No law holds but the Eraser's.
    Lawless,

    // The relic itself is at stake.
    /// It breaks in place of the Walker, who is left with this percentage of full HP.
    SavesWalker(i32),
    /// It breaks in place of a bearer, who is left with 1 HP.
    SavesBearer,
    /// After a won duel it destroys the next relic, and grows by this much.
    Devours(i32),
}

impl Bend {
    /// Only a relic has a place on the shelf, and can break.
    pub fn needs_a_relic(self) -> bool {
        matches!(self, Bend::Copies(_) | Bend::SavesWalker(_) | Bend::SavesBearer | Bend::Devours(_))
    }

    pub fn needs_a_company(self) -> bool {
        matches!(self, Bend::LooseMarks | Bend::SavesBearer | Bend::Again(Dice::Marked))
    }

    /// Whether it matters to it which die shows which face.
    pub fn minds_places(self) -> bool {
        matches!(self, Bend::Mimic | Bend::Again(Dice::First | Dice::Changed | Dice::Elemental))
    }
}

/// Some of the dice that strike.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Dice {
    First,
    /// Showing a face from the first to the second.
    Between(u8, u8),
    Matched,
    Unmatched,
    /// All of them, if they hold a straight.
    Straight,
    /// All of them, if none was rerolled.
    Fresh,
    Guarding,
    Elemental,
    Changed,
    Marked,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Neighbour {
    Next,
    First,
}
