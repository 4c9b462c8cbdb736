//! How the rung, the company, a challenge or an omen bend the road.

use super::Power;
use super::node::Spot;
use super::state::Run;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::{AffixId, Decree, LADDER, PowerId, Site};
use crate::rules::terms::{Act, Mode};

impl Run {
    pub fn is_under(&self, decree: &Decree) -> bool {
        self.setup.decrees().contains(&decree)
    }

    pub fn hardship(&self) -> i32 {
        LADDER.hardship(self.setup.mode, self.setup.rung, self.route.laps)
    }

    /// The broken powers that act against the company all the same.
    pub fn kept_powers(&self) -> Vec<PowerId> {
        let kept = self.setup.decrees().into_iter().filter(|&decree| *decree == Decree::KeptPower).count();
        self.route.powers.0.iter().filter(|power| power.broken).take(kept).map(|power| power.id).collect()
    }

    /// Whether the boss has lost it.
    pub fn is_undone(&self, power: Power) -> bool {
        power.broken && !self.kept_powers().contains(&power.id)
    }

    /// The powers that would act in the battle here.
    pub fn powers_at(&self, spot: Spot) -> Vec<PowerId> {
        match self.route.node(spot).site {
            Site::Boss(_) => [self.route.powers.unbroken(), self.kept_powers()].concat(),
            _ => self.route.powers.held_at(spot).map(|power| power.id).into_iter().collect(),
        }
    }

    pub(super) fn decreed_affix(&self) -> Option<AffixId> {
        self.setup
            .decrees()
            .into_iter()
            .find_map(|decree| if let Decree::Affix(affix) = decree { Some(*affix) } else { None })
    }

    /// Those who could still be recruited in this act.
    pub(super) fn strangers(&self) -> Vec<PersonId> {
        let act = self.route.act;
        let classes = self
            .setup
            .decrees()
            .into_iter()
            .find_map(|decree| if let Decree::Recruits(classes) = decree { Some(classes) } else { None });
        let is_met_by = |person: PersonId, last: Act| person.recruited_in.iter().any(|&met| met <= last);
        let is_near = |person: PersonId| match classes {
            // One act's pool holds too few of a kind, so they come from further off.
            Some(classes) => {
                let is_about = is_met_by(person, act.max(Act::Act2)) || !person.wanders_in.is_empty();
                is_about && classes.contains(&person.class.base_class())
            }
            None if self.setup.mode == Mode::ShortRoad => is_met_by(person, act),
            None => person.recruited_in.contains(&act),
        };
        PersonId::all().filter(|&person| is_near(person) && self.could_meet(person)).collect()
    }

    /// Whether somebody could turn up and join, by whatever way.
    pub(super) fn could_meet(&self, person: PersonId) -> bool {
        let is_barred = |decree: &&Decree| matches!(decree, Decree::Recruits(classes) if !classes.contains(&person.class.base_class()));
        !self.roster.knows(person)
            && !self.loadout.locked_people.contains(&person)
            && !self.setup.decrees().iter().any(is_barred)
    }
}
