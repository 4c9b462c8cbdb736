//! What a relic or a worn die brings onto the board of a skirmish.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A relic gives it to the whole company, and a die to its bearer. Boons of one kind add up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub kind: BoonKind,
    pub amount: i32,
}

/// Each comment says what the amount counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BoonKind {
    /// A foe that is hit burns for this many HP a turn.
    Ignite,
    /// A foe that is attacked and hit is rooted for this many turns.
    Chill,
    /// Lightning leaps from a foe that is hit to the nearest other, for this many HP.
    Arc,
    /// A foe that is hit loses this much attack for a while.
    Venom,
    /// Each hit heals the striker by this percentage of its damage.
    Leech,
    /// A foe that is hit loses this much DEF for the battle.
    Shatter,
    /// A foe that is attacked and hit drops this much gold, early in the battle.
    Plunder,
    /// A foe that is attacked and hit from beside it is driven back this many tiles.
    Knockback,
    /// An attack that hits takes this many HP from the other foes beside the attacker.
    Sweep,
    /// A foe that hits from the next tile loses this many HP.
    Thorns,
    /// The battle begins behind a shield that blocks this much, until a fight breaks it.
    Shield,
    /// Waiting raises such a shield for the turn.
    Brace,
    /// This many of a unit's first attacks cannot miss.
    SureStrikes,
    /// A kill heals this many HP.
    SecondWind,
    /// After a kill the attacker may move this many tiles.
    Dash,
    /// Whoever is attacked and left under half HP leaps this many tiles away.
    Bolt,
    /// The first fight that leaves a unit under half HP is followed by this much healing.
    FirstAid,
    /// This many patches of herbs grow on the field.
    Herbs,
    /// A wood springs up under the slayers of this many foes.
    Saplings,
    /// Everyone moves this much further in the first turn.
    Dawn,
    /// A talk gives the listener their turn back, and heals both by this many more HP.
    Heartening,
    /// A visit rallies the whole company for this many turns.
    Welcome,
    /// Any neighbour backs an attack up as a bonded one would, for this many HP.
    Kinship,
}
