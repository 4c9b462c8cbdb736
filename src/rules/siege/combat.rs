//! One tick of fighting: raiders walk, and guardians and captains strike.

use super::executor::Executor;
use super::numbers::percent_of;
use super::quirks::{self, Blow};
use super::raider::Affliction;
use super::road::{self, CELLS, HOST, Point};
use super::{Aim, Captain, Event, Hit, Raider, Stack, View};
use crate::rules::content::Id;
use crate::rules::content::roadside::Wear;
use crate::rules::content::siege::{Area, Gain, GuardianDef, Hazard, PerkStat, Price, Quirk, Strike, StrikeEffect};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// The guardian or the captain that is striking.
#[derive(Clone, Copy)]
struct Striker {
    seat: Seat,
    /// For a captain, its style.
    guardian: Id<GuardianDef>,
    aim: Aim,
    at: Point,
    range: i32,
}

/// Who may strike a raider in this tick.
#[derive(Clone, Copy)]
struct Opening {
    /// From how far it can be aimed at.
    sight: i32,
    /// The range that it takes to hit it at all.
    least_range: i32,
    /// Whoever can aim at it must.
    draws_fire: bool,
}

struct Combat<'a, 'view> {
    siege: &'a mut Executor<'view>,
    /// Where each raider stands in this tick.
    positions: Vec<Point>,
    openings: Vec<Opening>,
    /// By seat and cell, the percent that talents add to range.
    range_gains: [[i32; CELLS]; 2],
    rng: &'a mut Rng,
}

pub(super) fn fight(siege: &mut Executor, rng: &mut Rng) {
    siege.emit(Event::Advanced);
    let positions = siege.view().raiders.iter().map(Raider::position).collect();
    let captains = siege.view().host_field().captains.len();
    let range_gains = Seat::BOTH.map(|seat| siege.view().field(seat).layout().gains(Gain::Range));
    let mut combat = Combat { openings: openings(siege.view()), range_gains, siege, positions, rng };
    for cell in 0..CELLS {
        for seat in Seat::BOTH {
            combat.let_stack_act(seat, cell);
        }
    }
    for post in 0..captains {
        combat.let_captain_act(post);
    }
}

fn openings(view: &View) -> Vec<Opening> {
    let hazards = view.hazards();
    let opening = |raider: &Raider| {
        let mut opening = Opening { sight: i32::MAX, least_range: 0, draws_fire: false };
        for patch in &hazards {
            if let Hazard::Mist(sight) = patch.hazard
                && patch.stretch.covers(raider.distance)
            {
                opening.sight = opening.sight.min(sight);
            }
        }
        for quirk in raider.quirks() {
            match quirk {
                Quirk::Lurks { sight } => opening.sight = opening.sight.min(sight),
                Quirk::Flies { range } => opening.least_range = range,
                Quirk::Guarding { .. } => opening.draws_fire = true,
                _ => {}
            }
        }
        opening
    };
    view.raiders.iter().map(opening).collect()
}

impl Combat<'_, '_> {
    /// It attacks as often as its charge allows, and then casts if it has the mana.
    fn let_stack_act(&mut self, seat: Seat, cell: usize) {
        while let Some(stack) = self.awake_stack(seat, cell)
            && stack.charge >= stack.attack_cost()
            && self.strike(seat, cell, stack, false)
        {}
        if let Some(stack) = self.awake_stack(seat, cell)
            && stack.mana >= stack.skill_cost()
        {
            self.strike(seat, cell, stack, true);
        }
    }

    fn awake_stack(&self, seat: Seat, cell: usize) -> Option<Stack> {
        match self.siege.view().field(seat).cells[cell] {
            Some(stack) if stack.is_awake() => Some(stack),
            _ => None,
        }
    }

    /// Returns whether anything was in range.
    fn strike(&mut self, seat: Seat, cell: usize, Stack { guardian, aim, .. }: Stack, skill: bool) -> bool {
        let field = self.siege.view().field(seat);
        let range = field.range_with(&guardian, self.range_gains[seat as usize][cell]);
        let striker = Striker { seat, guardian, aim, at: road::cell_center(seat, cell), range };
        let strike = field.strike(guardian, skill);
        let Some(victims) = self.victims(striker, strike.area) else { return false };
        let damage = field.damage(cell, guardian, skill);
        let hits = self.roll_hits(striker, strike, damage, &victims);
        self.siege.emit(Event::Struck { seat, cell, guardian, skill, hits });
        for quirk in self.siege.view().raiders[victims[0]].quirks() {
            if let Quirk::Thorny { daze, reach } = quirk
                && self.positions[victims[0]].is_within(reach, striker.at)
            {
                quirks::daze(self.siege, seat, cell, daze);
            }
        }
        true
    }

    fn let_captain_act(&mut self, post: usize) {
        let captain = self.siege.view().host_field().captains[post];
        if captain.rested < captain.period {
            return;
        }
        let guardian = captain.style;
        let striker =
            Striker { seat: HOST, guardian, aim: Aim::Bosses, at: Captain::post(post), range: captain.range() };
        let strike = &guardian.def().attack;
        let shatters = captain.wear().find_map(|wear| match wear {
            Wear::Shatters(radius) => Some(Area::Splash(radius)),
            _ => None,
        });
        let Some(victims) = self.victims(striker, shatters.unwrap_or(strike.area)) else { return };
        let blows = captain.next_blows();
        let damage = self.siege.view().captain_damage(&captain).saturating_mul(blows.into());
        let mut hits = self.roll_hits(striker, strike, damage, &victims);
        for (hit, &victim) in hits.iter_mut().zip(&victims) {
            hit.critical |= blows > 1;
            captain.wear().for_each(|wear| self.add_wear(hit, wear, damage));
            hit.damage = self.siege.view().raiders[victim].capped(hit.damage);
        }
        self.siege.emit(Event::CaptainStruck { post, hits });
        for wear in captain.wear() {
            if let Wear::Coins(coins) = wear {
                self.siege.emit(Event::Earned { seat: HOST, price: Price { coins, stones: 0 }, at: striker.at });
            }
        }
    }

    fn add_wear(&mut self, hit: &mut Hit, wear: Wear, blow: i64) {
        match wear {
            Wear::Bane(bane) => hit.afflictions.push(Affliction::of(bane, blow)),
            Wear::Critical { chance, power } if self.rng.percent(chance) => {
                hit.damage = percent_of(hit.damage, power);
                hit.critical = true;
            }
            Wear::Critical { .. } | Wear::Shatters(_) | Wear::Coins(_) => {}
        }
    }

    /// Those that this striker could hit.
    fn living_within(&self, distance: i32, center: Point, striker: Striker) -> impl Iterator<Item = usize> {
        let raiders = &self.siege.view().raiders;
        (0..raiders.len())
            .filter(move |&index| self.positions[index].is_within(distance, center) && raiders[index].health > 0)
            .filter(move |&index| self.openings[index].least_range <= striker.range)
            .filter(move |&index| raiders[index].sworn_to.is_none_or(|seat| seat == striker.seat))
    }

    /// The target comes first.
    fn victims(&self, striker: Striker, area: Area) -> Option<Vec<usize>> {
        let Striker { at, range, .. } = striker;
        let seen = self
            .living_within(range, at, striker)
            .filter(|&index| self.positions[index].is_within(self.openings[index].sight, at));
        let target = seen.min_by_key(|&index| {
            let raider = &self.siege.view().raiders[index];
            let rank = match striker.aim {
                Aim::Bosses => -raider.urgency(),
                Aim::Oldest => 0,
                Aim::Strongest => -raider.health,
                Aim::Weakest => raider.health,
                Aim::Nearest => self.positions[index].distance_squared(at).into(),
            };
            (!self.openings[index].draws_fire, rank)
        })?;
        let (reach, center, most) = match area {
            Area::Target => return Some(vec![target]),
            Area::Splash(radius) => (radius, self.positions[target], usize::MAX),
            Area::Chain(links) => (range, at, links),
            Area::Around => (range, at, usize::MAX),
        };
        let mut victims: Vec<usize> = self.living_within(reach, center, striker).collect();
        victims.sort_by_key(|&index| (index != target, self.positions[index].distance_squared(self.positions[target])));
        victims.truncate(most);
        Some(victims)
    }

    fn roll_hits(&mut self, striker: Striker, strike: &Strike, damage: i64, victims: &[usize]) -> Vec<Hit> {
        let (seat, kind) = (striker.seat, striker.guardian.kind);
        let blow = |victim| Blow { seat, kind, area: strike.area, is_target: victim == victims[0] };
        victims.iter().map(|&victim| self.roll_hit(striker, strike, damage, victim, blow(victim))).collect()
    }

    fn roll_hit(&mut self, striker: Striker, strike: &Strike, base: i64, victim: usize, blow: Blow) -> Hit {
        let Striker { seat, guardian, .. } = striker;
        let raider = &self.siege.view().raiders[victim];
        let field = self.siege.view().field(seat);
        let great = raider.kind.is_great();
        let base =
            if great { percent_of(base, (100 + field.perk_of(PerkStat::BossDamage, &guardian)).into()) } else { base };
        let felt = raider.after_quirks(raider.after_armour(base, guardian.kind), blow);
        let mut damage = self.siege.view().damage_taken(raider, felt);
        let mut critical = false;
        let mut fatal_below = 0;
        let mut afflictions = Vec::new();
        for effect in &strike.effects {
            match *effect {
                StrikeEffect::Slow { percent, ticks } => {
                    afflictions.push(Affliction::Slow { percent, ticks: field.control(&guardian, ticks) });
                }
                StrikeEffect::Stun { chance, ticks } if self.rng.percent(chance) => {
                    afflictions.push(Affliction::Stun { ticks: field.control(&guardian, ticks) });
                }
                StrikeEffect::Sunder { armour, ticks } => afflictions.push(Affliction::Sunder { armour, ticks }),
                StrikeEffect::Burn { percent, ticks } => {
                    afflictions.push(Affliction::Burn { damage: percent_of(base, percent), ticks });
                }
                StrikeEffect::Critical { chance, power } if self.rng.percent(chance) => {
                    damage = percent_of(damage, power);
                    critical = true;
                }
                StrikeEffect::Slayer { power } if great => damage = percent_of(damage, power),
                StrikeEffect::Execute { percent } if !great => fatal_below = percent_of(raider.full_health, percent),
                _ => {}
            }
        }
        if raider.health - damage < fatal_below {
            damage = damage.max(raider.health);
        }
        Hit { raider: raider.id, at: self.positions[victim], damage: raider.capped(damage), critical, afflictions }
    }
}
