//! Who of the company fights in a duel or a siege.

use super::{Refusal, Run};
use crate::rules::company::Unit;
use crate::rules::content::company::{PersonId, Stat};
use crate::rules::refuse_unless;
use crate::rules::terms::BattleKind;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const CAPTAINS: usize = 2;

/// The player's picks. Where there is none, the strongest goes.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picks {
    champion: Option<PersonId>,
    /// The last duel's champion.
    resting: Option<PersonId>,
    /// The newest pick first.
    captains: Vec<PersonId>,
}

fn prowess(unit: &Unit) -> i32 {
    let stats = unit.stats;
    let offence = stats[Stat::Str].max(stats[Stat::Mag]) * if unit.weapon_slot().is_some() { 3 } else { 1 };
    offence + stats[Stat::Def].max(stats[Stat::Res]) + stats[Stat::Spd]
}

impl Run {
    /// A champion sits out the next duel, if anyone else can fight.
    pub fn is_resting(&self, unit: &Unit) -> bool {
        self.company.len() > 1 && unit.person == self.picks.resting
    }

    /// The whole company for a skirmish, the champion for a duel, and the captains for a siege.
    pub fn party(&self, kind: BattleKind) -> Vec<&Unit> {
        let (picked, places) = match kind {
            BattleKind::Skirmish => return self.company.iter().collect(),
            BattleKind::Duel => (self.picks.champion.as_slice(), 1),
            BattleKind::Siege => (self.picks.captains.as_slice(), CAPTAINS),
        };
        let mut free: Vec<&Unit> =
            self.company.iter().filter(|unit| kind != BattleKind::Duel || !self.is_resting(unit)).collect();
        let rank = |unit: &Unit| picked.iter().position(|&person| unit.person == Some(person)).unwrap_or(usize::MAX);
        let mut party = Vec::new();
        while let Some(best) = (0..free.len()).min_by_key(|&index| (rank(free[index]), Reverse(prowess(free[index]))))
            && party.len() < places
        {
            party.push(free.remove(best));
        }
        party
    }

    pub(super) fn check_pick(&self, kind: BattleKind, person: PersonId) -> Result<(), Refusal> {
        let unit = self
            .unit(person)
            .filter(|_| self.has_duels() && kind != BattleKind::Skirmish)
            .ok_or(Refusal::NoSuchThing)?;
        refuse_unless(kind != BattleKind::Duel || !self.is_resting(unit), Refusal::Resting)?;
        refuse_unless(self.party(kind).iter().all(|member| member.person != Some(person)), Refusal::AlreadyThere)
    }

    /// A new captain takes the place of the one who was picked first.
    pub(super) fn pick(&mut self, kind: BattleKind, person: PersonId) {
        if kind == BattleKind::Duel {
            self.picks.champion = Some(person);
        } else {
            let staying = self.party(kind).into_iter().filter_map(|unit| unit.person);
            self.picks.captains = [person].into_iter().chain(staying).take(CAPTAINS).collect();
        }
    }

    pub(super) fn rest_champion(&mut self) {
        self.picks.resting = self.party(BattleKind::Duel).first().and_then(|unit| unit.person);
    }
}
