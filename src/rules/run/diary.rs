//! What the run remembers of its battles, to explain a loss and to tell its story at the end.

use super::keepsake::{Keepsake, MOST_KEEPSAKES};
use crate::rules::content::company::ClassId;
use crate::rules::content::run::BossId;
use crate::rules::terms::{Act, BattleKind, Outcome};
use crate::rules::{are_counts, require, skirmish};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diary {
    pub battles: Vec<Fought>,
    /// The most raiders alive in each wave of the last siege.
    pub crowds: Vec<u16>,
    pub best_strike: i32,
    /// The damage blocked in the present duel.
    pub blocked: i32,
    /// How the leader fell in the present skirmish, if it was to a weapon.
    pub downfall: Option<Downfall>,
    /// The best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keepsakes: Vec<Keepsake>,
}

/// A finished battle, and how the run stood after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    pub act: Act,
    pub kind: BattleKind,
    pub boss: bool,
    pub outcome: Outcome,
    pub hp: u16,
    /// The company's mean, with the fallen.
    pub level: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Downfall {
    pub class: ClassId,
    pub boss: Option<BossId>,
    /// Before the attack, or the enemy's phase, in which he fell.
    pub hp: i32,
    /// How many foes hit him in that time.
    pub foes: usize,
    /// Of the last hit.
    pub damage: i32,
    pub crit: bool,
    /// He began the fight himself.
    pub countered: bool,
}

impl Diary {
    pub(super) fn validate(&self) -> Result<(), String> {
        let fell =
            self.downfall.is_none_or(|fall| are_counts(&[fall.hp.into(), fall.damage.into()]) && fall.foes < 256);
        let are_counted = self.best_strike >= 0 && self.blocked >= 0;
        require(fell && are_counted && self.keepsakes.len() <= MOST_KEEPSAKES, "the run's log is impossible")
    }
}

impl Downfall {
    /// How the leader fell to a command's blows, if he did. `leader` is his id and HP before the command.
    pub fn of(
        (leader, hp): (skirmish::FighterId, i32),
        command: &skirmish::Command,
        events: &[skirmish::Event],
        after: &skirmish::Skirmish,
    ) -> Option<Downfall> {
        let mut foes = Vec::new();
        let mut last_blow = None;
        for event in events {
            if let skirmish::Event::Struck { by, at, strike, .. } = event
                && *at == leader
                && strike.hit
            {
                if !foes.contains(by) {
                    foes.push(*by);
                }
                last_blow = Some((*by, strike));
            }
        }
        let (by, strike) = last_blow.filter(|(_, strike)| strike.hp[1] == 0)?;
        let (class, boss) = after.identify(by)?;
        let countered = matches!(command, skirmish::Command::Attack(_));
        Some(Downfall { class, boss, hp, foes: foes.len(), damage: strike.damage, crit: strike.crit, countered })
    }
}
