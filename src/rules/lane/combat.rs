//! One tick of fighting: raiders walk, guardians strike, and the dead pay out.

use super::field::{CHARGE_TICK, MANA_POINT};
use super::road::{self, CELLS, Point};
use super::{Event, Hit, Raider, Side, TICKS_PER_SECOND, View, percent_of};
use crate::rules::content::Id;
use crate::rules::content::lane::{Area, Boost, ECONOMY, Effect, GuardianDef, Price, Strike};
use crate::rules::random::Rng;

/// The guardian that is striking.
#[derive(Clone, Copy)]
struct Striker {
    side: Side,
    cell: usize,
    guardian: Id<GuardianDef>,
}

struct Melee<'a> {
    view: &'a mut View,
    /// Where each raider stands in this tick.
    places: Vec<Point>,
    rng: &'a mut Rng,
    events: &'a mut Vec<Event>,
}

impl View {
    pub(super) fn fight(&mut self, rng: &mut Rng, events: &mut Vec<Event>) {
        for raider in &mut self.raiders {
            if let (burnt @ 1.., Some((field, guardian))) = (raider.advance(self.tick), raider.burner) {
                self.fields[field].record(guardian, burnt);
            }
        }
        let places = self.raiders.iter().map(Raider::position).collect();
        let mut melee = Melee { view: self, places, rng, events };
        for cell in 0..CELLS {
            Side::BOTH.into_iter().for_each(|side| melee.act(side, cell));
        }
        for slain in self.raiders.extract_if(.., |raider| raider.health == 0) {
            let bounty = if slain.kind.boss { ECONOMY.boss } else { ECONOMY.kill };
            self.fields.iter_mut().for_each(|field| field.earn(bounty));
            events.push(Event::Slain { kind: slain.kind, at: slain.position(), bounty });
        }
    }
}

impl Melee<'_> {
    /// A guardian gains a point of mana each second and each attack.
    fn act(&mut self, side: Side, cell: usize) {
        let field = self.view.field(side);
        let Some(mut stack) = field.stack(cell) else { return };
        let striker = Striker { side, cell, guardian: stack.guardian };
        let (wind_up, cost) = (stack.guardian.period * CHARGE_TICK, stack.guardian.mana * MANA_POINT);
        let mana_point = MANA_POINT * (100 + field.boost(cell, Boost::Mana)) / 100;
        stack.charge += stack.count * CHARGE_TICK * (100 + field.boost(cell, Boost::Haste)) / 100;
        stack.mana += stack.count * mana_point / TICKS_PER_SECOND as i32;
        while stack.charge >= wind_up && self.strike(striker, false) {
            stack.charge -= wind_up;
            stack.mana += mana_point;
        }
        if stack.mana >= cost && self.strike(striker, true) {
            stack.mana -= cost;
        }
        (stack.charge, stack.mana) = (stack.charge.min(wind_up), stack.mana.min(cost));
        self.view.fields[side as usize].cells[cell] = Some(stack);
    }

    fn living_within(&self, distance: i32, center: Point) -> impl Iterator<Item = usize> {
        (0..self.places.len())
            .filter(move |&index| self.places[index].is_within(distance, center) && self.view.raiders[index].health > 0)
    }

    /// The target comes first: a boss if one is in range, or else the raider longest on the road.
    fn victims(&self, striker: Striker, area: Area) -> Option<Vec<usize>> {
        let (range, post) = (striker.guardian.range, road::cell_center(striker.side, striker.cell));
        let target = self.living_within(range, post).min_by_key(|&index| !self.view.raiders[index].kind.boss)?;
        let (reach, center, most) = match area {
            Area::Target => return Some(vec![target]),
            Area::Splash(radius) => (radius, self.places[target], usize::MAX),
            Area::Chain(links) => (range, post, links),
            Area::Around => (range, post, usize::MAX),
        };
        let mut victims: Vec<usize> = self.living_within(reach, center).collect();
        victims.sort_by_key(|&index| (index != target, self.places[index].distance_squared(self.places[target])));
        victims.truncate(most);
        Some(victims)
    }

    /// Returns whether anything was in range.
    fn strike(&mut self, striker: Striker, skill: bool) -> bool {
        let Striker { side, cell, guardian } = striker;
        let strike = if skill { &guardian.def().skill } else { &guardian.def().attack };
        let Some(victims) = self.victims(striker, strike.area) else { return false };
        let damage = self.view.field(side).damage(cell, &guardian, strike);
        let hits = victims.into_iter().map(|victim| self.hit(striker, strike, damage, victim)).collect();
        for effect in &strike.effects {
            if let Effect::Coins { amount } = *effect {
                self.view.fields[side as usize].earn(Price { coins: amount, stones: 0 });
            }
        }
        self.events.push(Event::Struck { side, cell, guardian, skill, hits });
        true
    }

    fn hit(&mut self, Striker { side, guardian, .. }: Striker, strike: &Strike, base: i64, victim: usize) -> Hit {
        let raider = &mut self.view.raiders[victim];
        let (boss, yielding) = (raider.kind.boss, 100 - raider.kind.resolve);
        let (mut damage, mut critical, mut fatal_below) = (raider.after_armour(base, guardian.kind), false, 0);
        for effect in &strike.effects {
            match *effect {
                Effect::Slow { percent, ticks } if yielding > 0 => {
                    raider.slow.inflict((percent * yielding / 100).into(), ticks);
                }
                Effect::Stun { chance, ticks } if self.rng.percent(chance) => {
                    raider.stun.inflict(0, ticks * yielding / 100);
                }
                Effect::Sunder { armour, ticks } => {
                    raider.sunder.inflict(armour.into(), ticks);
                }
                Effect::Burn { percent, ticks } if raider.burn.inflict(percent_of(base, percent), ticks) => {
                    raider.burner = Some((side as usize, guardian));
                }
                Effect::Critical { chance, power } if self.rng.percent(chance) => {
                    (damage, critical) = (percent_of(damage, power), true);
                }
                Effect::Slayer { power } if boss => damage = percent_of(damage, power),
                Effect::Execute { percent } if !boss => fatal_below = percent_of(raider.full_health, percent),
                _ => {}
            }
        }
        if raider.health - damage < fatal_below {
            damage = damage.max(raider.health);
        }
        self.view.fields[side as usize].record(guardian, raider.wound(damage));
        Hit { raider: raider.id, at: self.places[victim], damage, critical }
    }
}
