//! The pet's trick.

use super::field::MANA_POINT;
use super::{Event, Origin, Siege, View, percent_of};
use crate::rules::content::siege::Trick;
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

impl View {
    pub fn ticks_to_trick(&self) -> Option<u32> {
        self.pet.map(|pet| pet.period - self.tick % pet.period)
    }
}

impl Siege {
    pub(super) fn let_pet_act(&mut self, rng: &mut Rng, events: &mut Vec<Event>) {
        let Some(pet) = self.view.pet.filter(|_| self.view.ticks_to_trick() == Some(1)) else { return };
        let (field, raiders) = (&mut self.view.fields[Seat::Player as usize], &mut self.view.raiders);
        let mut lesser = raiders.iter_mut().filter(|raider| !raider.kind.is_great());
        events.push(Event::Trick { pet });
        match pet.trick {
            Trick::Fetch(price) => field.earn(price),
            Trick::Summon if field.cells.contains(&None) => {
                let guardian = field.roll_summon(rng);
                events.push(field.welcome(Seat::Player, guardian, Origin::Gift, None));
            }
            Trick::Summon => {}
            Trick::Mana(points) => {
                for stack in field.cells.iter_mut().flatten() {
                    stack.mana = (stack.mana + points * MANA_POINT).min(stack.guardian.mana * MANA_POINT);
                }
            }
            Trick::Bite(percent) => {
                if let Some(raider) = lesser.next() {
                    raider.wound(percent_of(raider.full_health, percent));
                }
            }
            Trick::Scorch(percent) => {
                for raider in lesser {
                    raider.wound(percent_of(raider.health, percent));
                }
            }
            Trick::Slow { percent, ticks } => raiders.iter_mut().for_each(|raider| raider.slow_down(percent, ticks)),
            Trick::Sunder { armour, ticks } => {
                for raider in raiders {
                    raider.sunder.inflict(armour.into(), ticks);
                }
            }
        }
    }
}
