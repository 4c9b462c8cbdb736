//! The one place where a siege's view changes.

mod cells;
mod road;

use crate::rules::content::Id;
use crate::rules::content::siege::{
    Feat, Gain, GuardianDef, PerkStat, PetTrick, Price, RaiderDef, StrikeEffect, Talent, Tally, WAVES,
};
use crate::rules::siege::numbers::{TICKS_PER_SECOND, percent_of};
use crate::rules::siege::raider::Affliction;
use crate::rules::siege::road::HOST;
use crate::rules::siege::stack::{CHARGE_TICK, MANA_POINT};
use crate::rules::siege::{Errand, Event, Field, Hit, Mark, Origin, Raider, View, layout};
use crate::rules::terms::{Outcome, Seat};

impl View {
    /// Makes an event happen. It must be the next one that the rules gave for this view.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Paid { seat, price } | Event::Robbed { seat, price } => self.field_mut(seat).pay(price),
            Event::Merged { seat, cell } => self.field_mut(seat).clear_for_merge(cell),
            Event::IngredientsUsed { seat, mythic } => self.field_mut(seat).use_up(mythic),
            Event::Arrived { seat, cell, guardian, origin } => arrive(self.field_mut(seat), cell, guardian, origin),
            Event::RollFailed { seat, .. } => {
                let field = self.field_mut(seat);
                field.count(Tally::LuckyMisses);
                field.recount(|talent| matches!(talent, Talent::Pity { .. }), |misses| misses + 1);
            }
            Event::Sold { seat, cell, guardian, price } => {
                let field = self.field_mut(seat);
                field.remove_one(guardian, Some(cell));
                field.earn(price);
                field.count(Tally::Sales);
                field.recount(|talent| matches!(talent, Talent::Haggles { .. }), |sales| sales + 1);
            }
            Event::Moved { seat, from, to } => layout::swap(&mut self.field_mut(seat).cells, from, to),
            Event::Upgraded { seat, upgrade } => {
                let field = self.field_mut(seat);
                field.grant(upgrade);
                field.count(Tally::Upgrades);
            }
            Event::Aimed { seat, cell, aim } => {
                if let Some(stack) = &mut self.field_mut(seat).cells[cell] {
                    stack.aim = aim;
                }
            }
            Event::Tracked { seat, guardian } => self.field_mut(seat).tracked = Some(guardian),
            Event::Entered { kind, health, entrance } => self.enter(kind, health, entrance, None),
            Event::Advanced => {
                self.advance_raiders();
                self.fields.iter_mut().for_each(get_ready);
            }
            Event::Struck { seat, cell, guardian, skill, ref hits } => self.strike(seat, cell, guardian, skill, hits),
            Event::CaptainStruck { post, ref hits } => self.captain_strike(post, hits),
            Event::Slain { raider, kind, .. } => {
                self.remove_slain(raider, kind);
                self.pay_both(event);
            }
            Event::Ticked => self.end_tick(),
            Event::MissionDone { seat, mission } => {
                let field = self.field_mut(seat);
                if let Some(met) = field.missions.iter_mut().find(|drawn| drawn.def == mission && !drawn.done) {
                    met.done = true;
                }
                field.earn(mission.reward);
            }
            Event::Trick { seat, pet } => self.play_trick(seat, pet.trick),
            Event::HuntCalled { seat } => self.guest_hunter = if seat == HOST { None } else { Some(seat) },
            Event::HuntBegan => self.hunt_turns_at = self.tick + WAVES.hunt.ticks,
            Event::HuntEnded { won } => self.end_hunt(won),
            Event::CellMarked { seat, cell, guardian } => self.marks.push(Mark { seat, cell, guardian }),
            Event::Marked => {}
            Event::Assaulted { seat, cell, victim } => self.suffer_assault(seat, cell, victim),
            Event::Drew { seat, stroke } => self.field_mut(seat).draw(stroke),
            Event::Unmade { seat, cell } => self.field_mut(seat).cells[cell] = None,
            Event::Recharged { seat } => self.field_mut(seat).pencil.recharge(),
            Event::Sharpened { seat } => self.field_mut(seat).pencil.sharpen(),
            Event::Erased { seat, cell, stroke } => self.erase(seat, cell, stroke),
            Event::Laid { patch } => self.patches.push(patch),
            Event::Slipped { raider, to, damage, boss_damage, .. } => self.slip(raider, to, damage, boss_damage),
            Event::Ordered { post } => self.field_mut(HOST).captains[post].orders_given += 1,
            Event::OrderRenewed { post } => self.field_mut(HOST).captains[post].encored = true,
            Event::Helped { .. } | Event::PowerActed { .. } | Event::Burst { .. } => {}
            Event::Wounded { post, ref hits, .. } => self.wound(post, hits),
            Event::Roused { seat, cell, ticks } => self.field_mut(seat).rouse(cell, ticks),
            Event::Kindled { seat } => self.field_mut(seat).kindle(),
            Event::Cleansed { seat } => self.field_mut(seat).cleanse(),
            Event::Earned { seat, price, .. } => self.field_mut(seat).earn(price),
            Event::Delayed { ticks } => self.respite += ticks,
            Event::Sent { kind, health, entrance, errand } => self.enter(kind, health, entrance, Some(errand)),
            Event::Troubled { seat, trouble } => self.field_mut(seat).troubles.push(trouble),
            Event::TroubleEnded { seat, trouble } => self.field_mut(seat).end_trouble(trouble),
            Event::Hexed { seat, cell } => self.field_mut(seat).hex(cell),
            Event::Unhexed { seat } => self.field_mut(seat).unhex(),
            Event::Dragged { raider, prey } => self.drag_away(raider, prey),
            Event::Drummed { percent } => self.grow_raiders(percent),
            Event::Rose { raider, health, .. } => self.raise(raider, health),
            Event::Grew { seat, cell, by } => self.field_mut(seat).grow(cell, by),
            Event::Devoured { seat, cell, guardian } | Event::Handed { seat, cell, guardian } => {
                self.field_mut(seat).remove_one(guardian, Some(cell));
            }
            Event::Gave { seat, coins } => {
                self.field_mut(seat).pay(Price { coins, stones: 0 });
                self.field_mut(seat.other()).earn(Price { coins, stones: 0 });
            }
            Event::Affixed { raider, affix } => self.raider_mut(raider).take_affix(affix),
            Event::Dazed { seat, cell, ticks } => self.field_mut(seat).daze(cell, ticks),
            Event::Fed { raider, health } => self.raider_mut(raider).heal(health),
            Event::Swelled { raider, percent } => self.swell(raider, percent),
            Event::WaveBegan { wave, .. } => {
                self.respite = 0;
                self.wave = wave;
                self.wave_tick = 0;
                self.pay_both(event);
            }
            Event::WentOn => {
                (self.endless, self.outcome) = (true, None);
                self.waves += WAVES.boss_every;
            }
            Event::Ended { defeat } => {
                self.outcome = Some(if defeat.is_some() { Outcome::Lost } else { Outcome::Won });
                self.defeat = defeat;
            }
        }
    }

    fn field_mut(&mut self, seat: Seat) -> &mut Field {
        &mut self.fields[seat as usize]
    }

    fn pay_both(&mut self, event: &Event) {
        for seat in Seat::BOTH {
            self.field_mut(seat).earn(event.pay_for(seat));
        }
    }

    fn enter(&mut self, kind: Id<RaiderDef>, health: i64, entrance: i32, errand: Option<Errand>) {
        let raider = Raider::new(self.spawned, kind, health, entrance);
        let (speed, armour) = (self.speed_of(kind), self.armour_of(kind));
        self.raiders.push(Raider { speed, armour, errand, entered: self.tick, ..raider });
        self.spawned += 1;
    }

    fn advance_raiders(&mut self) {
        let hazards = self.hazards();
        let usual_health = self.usual_health();
        for raider in &mut self.raiders {
            raider.walk(&hazards, usual_health);
            let burnt = raider.ail(self.tick);
            if burnt > 0
                && let Some((field, guardian)) = raider.burner
            {
                self.fields[field].record_damage(guardian, burnt);
                if raider.health == 0 {
                    self.fields[field].count(Tally::Kills);
                }
            }
        }
    }

    fn strike(&mut self, seat: Seat, cell: usize, guardian: Id<GuardianDef>, skill: bool, hits: &[Hit]) {
        for hit in hits {
            let (lost, slain) = self.land(hit, seat, guardian);
            let field = self.field_mut(seat);
            field.record_damage(guardian, lost);
            if slain {
                field.credit_feat(cell, Feat::Kills);
            }
        }
        let field = self.field_mut(seat);
        for effect in &field.strike(guardian, skill).effects {
            if let StrikeEffect::Coins { amount } = *effect {
                field.earn(Price { coins: amount, stones: 0 });
            }
        }
        let mana_gain = field.mana_gain(cell, &guardian);
        let stack = field.cells[cell].as_mut().expect("a stack has struck from this cell");
        if skill {
            stack.mana -= stack.skill_cost();
            field.count(Tally::Casts);
            field.credit_feat(cell, Feat::Casts);
        } else {
            stack.charge -= stack.attack_cost();
            stack.mana += mana_gain;
        }
    }

    fn captain_strike(&mut self, post: usize, hits: &[Hit]) {
        let style = self.host_field().captains[post].style;
        for hit in hits {
            let (lost, _) = self.land(hit, HOST, style);
            self.credit_captain(post, hit.raider, lost);
        }
        let captain = &mut self.field_mut(HOST).captains[post];
        captain.rested = 0;
        captain.attacks += 1;
    }

    /// Returns the health that the raider lost, and whether that slew it.
    fn land(&mut self, hit: &Hit, seat: Seat, guardian: Id<GuardianDef>) -> (i64, bool) {
        let index = self.raider_index(hit.raider).expect("a raider that is hit is on the road");
        let raider = &mut self.raiders[index];
        let field = &mut self.fields[seat as usize];
        for &affliction in &hit.afflictions {
            let took_hold = raider.afflict(affliction);
            match affliction {
                Affliction::Stun { .. } if took_hold => field.count(Tally::Stuns),
                Affliction::Burn { .. } if took_hold => raider.burner = Some((seat as usize, guardian)),
                _ => {}
            }
        }
        if hit.critical {
            field.count(Tally::Criticals);
        }
        raider.pull_yoke(seat);
        let lost = raider.take_hit(hit.damage);
        let slain = raider.health == 0;
        if slain {
            field.count(Tally::Kills);
        }
        (lost, slain)
    }

    fn remove_slain(&mut self, id: u32, kind: Id<RaiderDef>) {
        if let Some(index) = self.raider_index(id) {
            self.raiders.remove(index);
        }
        if kind.boss && 2 * self.wave_tick < self.boss_ticks() {
            self.fields.iter_mut().for_each(|field| field.count(Tally::SwiftBosses));
        }
    }

    fn end_tick(&mut self) {
        for field in &mut self.fields {
            for stack in field.cells.iter_mut().flatten() {
                stack.charge = stack.charge.min(stack.attack_cost());
                stack.mana = stack.mana.min(stack.skill_cost());
                stack.dazed = (stack.dazed - 1).max(0);
                stack.roused = (stack.roused - 1).max(0);
            }
        }
        // The marks die with the boss.
        if !self.marks.is_empty() && self.assault().is_none() {
            self.marks.clear();
        }
        self.tick += 1;
        self.wave_tick += 1;
        self.patches.retain(|patch| patch.until.is_none_or(|until| until > self.tick));

        let crowd = self.raiders.len() - usize::from(self.quarry_is_escaping());
        self.crowded |= 2 * crowd >= self.raider_limit();
        // The waves of an endless siege share the last place.
        let places = self.wave.min(self.listed_waves()) as usize;
        self.crowds.resize(places, 0);
        let most = &mut self.crowds[places - 1];
        *most = (crowd as u16).max(*most);
    }

    fn play_trick(&mut self, seat: Seat, trick: PetTrick) {
        let targets = self.trick_targets(trick);
        let mut to_each_target = |act: &dyn Fn(&mut Raider)| {
            targets.iter().for_each(|&index| act(&mut self.raiders[index]));
        };
        match trick {
            PetTrick::Fetch(price) => self.field_mut(seat).earn(price),
            // The guardian arrives by an event of its own.
            PetTrick::Summon => {}
            PetTrick::Mana(points) => {
                for stack in self.field_mut(seat).cells.iter_mut().flatten() {
                    stack.mana = (stack.mana + points * MANA_POINT).min(stack.skill_cost());
                }
            }
            PetTrick::Bite(percent) => to_each_target(&|raider| {
                raider.wound(percent_of(raider.full_health, percent));
            }),
            PetTrick::Scorch(percent) => to_each_target(&|raider| {
                raider.wound(percent_of(raider.health, percent));
            }),
            PetTrick::Slow { percent, ticks } => to_each_target(&|raider| {
                raider.afflict(Affliction::Slow { percent, ticks });
            }),
            PetTrick::Sunder { armour, ticks } => to_each_target(&|raider| {
                raider.afflict(Affliction::Sunder { armour, ticks });
            }),
        }
    }

    /// A quarry that has been beaten leaves the road, and pays, by its own `Slain`.
    fn end_hunt(&mut self, won: bool) {
        if won {
            self.field_mut(self.hunter()).count(Tally::Hunts);
        } else {
            self.raiders.retain(|raider| !raider.kind.is_quarry());
        }
        self.guest_hunter = None;
        self.hunt_turns_at = self.tick + self.scaled_on_road(PerkStat::HuntRest, WAVES.hunt.rest.into()) as u32;
    }

    fn suffer_assault(&mut self, seat: Seat, cell: usize, victim: Option<Id<GuardianDef>>) {
        let assault = self.assault().expect("a boss makes the assault");
        let index = self.marks.iter().position(|mark| (mark.seat, mark.cell) == (seat, cell));
        let mark = self.marks.remove(index.expect("the cell was marked"));
        let field = self.field_mut(seat);
        if victim != Some(mark.guardian) {
            field.count(Tally::Dodges);
        }
        field.suffer(cell, assault);
    }
}

fn arrive(field: &mut Field, cell: usize, guardian: Id<GuardianDef>, origin: Origin) {
    match origin {
        Origin::Evolution => return field.evolve(cell),
        Origin::Summon => {
            field.summons += 1;
            field.count(Tally::Summons);
        }
        Origin::LuckyRoll => {
            field.count(Tally::LuckyWins);
            field.recount(|talent| matches!(talent, Talent::Pity { .. }), |_| 0);
        }
        Origin::Merge => field.count(Tally::Merges),
        Origin::Craft => field.count(Tally::Crafts),
        Origin::Gift | Origin::Pencil | Origin::Friend => {}
    }
    field.add_one(guardian, cell);
}

/// Each stack that is awake gains a tick's charge and mana, and each captain rests.
fn get_ready(field: &mut Field) {
    for (cell, gain) in field.layout().gains(Gain::Haste).into_iter().enumerate() {
        let Some(mut stack) = field.cells[cell] else { continue };
        if stack.is_awake() {
            stack.charge += stack.count * CHARGE_TICK * field.haste_with(cell, &stack.guardian, gain) / 100;
            stack.mana += stack.count * field.mana_gain(cell, &stack.guardian) / TICKS_PER_SECOND as i32;
            field.cells[cell] = Some(stack);
        }
    }
    for captain in &mut field.captains {
        captain.rested = (captain.rested + 1).min(captain.period);
    }
}
