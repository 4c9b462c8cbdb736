//! One tick of fighting: raiders walk, guardians strike, and the dead pay out.

use super::field::{CHARGE_TICK, MANA_POINT};
use super::road::{self, CELLS, Point};
use super::{Aim, Captain, Event, Hit, Raider, Stack, TICKS_PER_SECOND, View, percent_of};
use crate::rules::content::Id;
use crate::rules::content::siege::{Area, Boost, ECONOMY, Effect, Feat, GuardianDef, Price, Stat, Strike, Tally};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// The guardian or the captain that is striking.
#[derive(Clone, Copy)]
struct Striker {
    side: Seat,
    standing: Standing,
    /// For a captain, its style.
    guardian: Id<GuardianDef>,
    aim: Aim,
    at: Point,
    range: i32,
}

#[derive(Clone, Copy)]
enum Standing {
    Cell(usize),
    Post(usize),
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
                if raider.health == 0 {
                    self.fields[field].count(Tally::Kills);
                }
            }
        }
        let places = self.raiders.iter().map(Raider::position).collect();
        let mut melee = Melee { view: self, places, rng, events };
        for cell in 0..CELLS {
            Seat::BOTH.into_iter().for_each(|side| melee.act(side, cell));
        }
        (0..melee.view.field(Seat::Player).captains.len()).for_each(|post| melee.let_captain_act(post));
        let slain: Vec<Raider> = self.raiders.extract_if(.., |raider| raider.health == 0).collect();
        for raider in slain {
            let bounty =
                if raider.kind.is_quarry() { self.win_hunt(events) } else { self.pay_bounty(raider.kind.boss) };
            events.push(Event::Slain { kind: raider.kind, at: raider.position(), bounty });
        }
    }

    /// Both players are paid, whoever struck last. Returns the player's pay.
    fn pay_bounty(&mut self, boss: bool) -> Price {
        let swift = boss && 2 * self.wave_tick < self.boss_ticks();
        let [bounty, _] = self.fields.each_mut().map(|field| {
            let bounty = field.priced(Stat::Bounty, if boss { ECONOMY.boss } else { ECONOMY.kill });
            field.earn(bounty);
            if swift {
                field.count(Tally::SwiftBosses);
            }
            bounty
        });
        bounty
    }
}

impl Melee<'_> {
    /// A guardian gains a point of mana each second and each attack.
    fn act(&mut self, side: Seat, cell: usize) {
        let field = self.view.field(side);
        let Some(Stack { guardian, count, aim, dazed, mut charge, mut mana, .. }) = field.stack(cell) else { return };
        let (wind_up, cost) = (guardian.period * CHARGE_TICK, guardian.mana * MANA_POINT);
        if dazed == 0 {
            let striker = Striker {
                side,
                standing: Standing::Cell(cell),
                guardian,
                aim,
                at: road::cell_center(side, cell),
                range: field.range(&guardian),
            };
            let mana_point =
                MANA_POINT * (100 + field.boost(cell, Boost::Mana) + field.perk_of(Stat::Mana, &guardian)) / 100;
            charge += count * CHARGE_TICK * field.haste(cell, &guardian) / 100;
            mana += count * mana_point / TICKS_PER_SECOND as i32;
            while charge >= wind_up && self.strike(striker, cell, false) {
                charge -= wind_up;
                mana += mana_point;
            }
            if mana >= cost && self.strike(striker, cell, true) {
                mana -= cost;
            }
        }
        if let Some(stack) = &mut self.view.fields[side as usize].cells[cell] {
            (stack.charge, stack.mana, stack.dazed) = (charge.min(wind_up), mana.min(cost), (dazed - 1).max(0));
        }
    }

    fn let_captain_act(&mut self, post: usize) {
        let (side, captain) = (Seat::Player, self.view.field(Seat::Player).captains[post]);
        let (guardian, strike) = (captain.style, &captain.style.def().attack);
        let striker = Striker {
            side,
            standing: Standing::Post(post),
            guardian,
            aim: Aim::Bosses,
            at: Captain::post(post),
            range: captain.range(),
        };
        let mut rested = (captain.rested + 1).min(captain.period);
        if rested == captain.period
            && let Some(victims) = self.victims(striker, strike.area)
        {
            let damage = self.view.captain_damage(&captain);
            let hits = victims.into_iter().map(|victim| self.hit(striker, strike, damage, victim)).collect();
            self.events.push(Event::CaptainStruck { post, hits });
            rested = 0;
        }
        self.view.fields[side as usize].captains[post].rested = rested;
    }

    fn living_within(&self, distance: i32, center: Point) -> impl Iterator<Item = usize> {
        (0..self.places.len())
            .filter(move |&index| self.places[index].is_within(distance, center) && self.view.raiders[index].health > 0)
    }

    /// The target comes first.
    fn victims(&self, striker: Striker, area: Area) -> Option<Vec<usize>> {
        let Striker { at: post, range, .. } = striker;
        let target = self.living_within(range, post).min_by_key(|&index| {
            let raider = &self.view.raiders[index];
            match striker.aim {
                // A deadline that loses the siege comes before one that loses a hunt.
                Aim::Bosses => -i64::from(raider.kind.boss) - i64::from(raider.kind.is_great()),
                Aim::Oldest => 0,
                Aim::Strongest => -raider.health,
                Aim::Weakest => raider.health,
                Aim::Nearest => self.places[index].distance_squared(post).into(),
            }
        })?;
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
    fn strike(&mut self, striker: Striker, cell: usize, skill: bool) -> bool {
        let Striker { side, guardian, .. } = striker;
        let strike = self.view.field(side).strike(guardian, skill);
        let Some(victims) = self.victims(striker, strike.area) else { return false };
        let damage = self.view.field(side).damage(cell, guardian, skill);
        let hits = victims.into_iter().map(|victim| self.hit(striker, strike, damage, victim)).collect();
        let field = &mut self.view.fields[side as usize];
        for effect in &strike.effects {
            if let Effect::Coins { amount } = *effect {
                field.earn(Price { coins: amount, stones: 0 });
            }
        }
        if skill {
            field.count(Tally::Casts);
            field.credit_feat(cell, Feat::Casts);
        }
        self.events.push(Event::Struck { side, cell, guardian, skill, hits });
        true
    }

    fn hit(
        &mut self,
        Striker { side, standing, guardian, .. }: Striker,
        strike: &Strike,
        base: i64,
        victim: usize,
    ) -> Hit {
        let (raider, field) = (&mut self.view.raiders[victim], &mut self.view.fields[side as usize]);
        let boss = raider.kind.is_great();
        let base =
            if boss { percent_of(base, (100 + field.perk_of(Stat::BossDamage, &guardian)).into()) } else { base };
        let (mut damage, mut critical, mut fatal_below) = (raider.after_armour(base, guardian.kind), false, 0);
        for effect in &strike.effects {
            match *effect {
                Effect::Slow { percent, ticks } => raider.slow_down(percent, field.control(&guardian, ticks)),
                Effect::Stun { chance, ticks } if self.rng.percent(chance) => {
                    let ticks = field.control(&guardian, ticks) * (100 - raider.kind.resolve) / 100;
                    if raider.stun.inflict(0, ticks) {
                        field.count(Tally::Stuns);
                    }
                }
                Effect::Sunder { armour, ticks } => {
                    raider.sunder.inflict(armour.into(), ticks);
                }
                Effect::Burn { percent, ticks } if raider.burn.inflict(percent_of(base, percent), ticks) => {
                    raider.burner = Some((side as usize, guardian));
                }
                Effect::Critical { chance, power } if self.rng.percent(chance) => {
                    (damage, critical) = (percent_of(damage, power), true);
                    field.count(Tally::Criticals);
                }
                Effect::Slayer { power } if boss => damage = percent_of(damage, power),
                Effect::Execute { percent } if !boss => fatal_below = percent_of(raider.full_health, percent),
                _ => {}
            }
        }
        if raider.health - damage < fatal_below {
            damage = damage.max(raider.health);
        }
        let (lost, slain) = (raider.wound(damage), raider.health == 0);
        match standing {
            Standing::Cell(cell) => {
                field.record(guardian, lost);
                if slain {
                    field.credit_feat(cell, Feat::Kills);
                }
            }
            Standing::Post(post) => field.captains[post].dealt = field.captains[post].dealt.saturating_add(lost),
        }
        if slain {
            field.count(Tally::Kills);
        }
        Hit { raider: raider.id, at: self.places[victim], damage, critical }
    }
}
