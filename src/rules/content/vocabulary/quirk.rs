//! What sets one foe of a duel apart from another, beside its moves. Each quirk asks something of a build.

use super::duel::{Condition, Count};
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Quirk {
    /// A strike that is aimed at it deals this percentage.
    Takes { percent: i32, when: Condition },
    /// No one hit takes more than this percentage of its full HP.
    Plated(i32),
    /// It takes this percentage from statuses.
    Festers(i32),
    /// It takes no status.
    Warded,
    /// While it stands, no other foe can be the target.
    Bodyguard,
    /// After each strike that it lives through, it hits for this much for each thing counted.
    Spites { damage: i32, per: Count },
    /// It hits back for this much after each turn in which it is hurt and lives.
    Thorns(i32),
    /// It hits for this much as it dies.
    Bursts(i32),
    /// Block does not stop its attacks.
    Pierces,
    /// Each of its attacks has one more hit, of the same total and this percentage more.
    Swift(i32),
    /// Its hits grow by this much with each turn that it begins under half its HP.
    Rages(i32),
    /// After each turn, the other foes' hits grow by this much.
    Banner(i32),
    /// Its hits grow by this much whenever another foe dies.
    Avenges(i32),
    /// After each turn it heals this percentage of its full HP.
    Regenerates(i32),
    /// An attack that wounds heals it by this percentage of its full HP.
    Drains(i32),
    /// It rises once, with this percentage of its full HP.
    Revives(i32),
    /// It begins each turn with a shield of this percentage of its full HP.
    Shell(i32),
    /// An attack that is wholly blocked costs it this percentage of its full HP.
    Overreaches(i32),
    /// It takes this many rerolls from every turn.
    Hampers(i32),
    /// It pays this much gold if it dies in the first `turns` turns.
    Bounty { gold: i32, turns: i32 },
}
