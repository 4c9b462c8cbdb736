//! The strike, and the foes' answer to it. Nothing here is random, so a forecast is the strike itself.

use super::view::MOST_COUNTED;
use super::{Command, Event, Foe, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, DUEL, ElementDef, Gain, Hand, Move, Scheme, Trigger};
use crate::rules::terms::Outcome;

/// What striking or casting now would do.
pub struct Forecast {
    /// The HP that each foe would lose.
    pub foe_losses: Vec<i32>,
    pub hp_loss: i32,
    pub kills: usize,
    pub breaks_phase: bool,
    pub outcome: Option<Outcome>,
}

impl View {
    pub fn forecast(&self) -> Forecast {
        self.forecast_of(&Command::Strike)
    }

    pub fn forecast_of(&self, command: &Command) -> Forecast {
        let mut after = self.clone();
        let events = after.perform(command);
        let mut forecast = Forecast {
            foe_losses: vec![0; self.foes.len()],
            hp_loss: after.hp_lost - self.hp_lost,
            kills: 0,
            breaks_phase: false,
            outcome: after.outcome,
        };
        for event in events {
            match event {
                Event::Hit { foe, damage, .. } => forecast.foe_losses[foe] += damage,
                Event::Slain { .. } => forecast.kills += 1,
                Event::PhaseBroken { .. } => forecast.breaks_phase = true,
                _ => {}
            }
        }
        forecast
    }

    pub(super) fn strike(&mut self) -> Vec<Event> {
        let score = self.score();
        let tally = score.tally();
        let mut events: Vec<Event> = score.lines.iter().copied().map(Event::Scored).collect();
        self.collect(&score.lines, score.hand);
        self.best_strike = self.best_strike.max(tally.damage());
        if score.hand.is_some() {
            self.land(tally.damage(), &mut events);
            self.sweep(score.total(Gain::Sweep), &mut events);
        }
        (self.streak, self.last_hand) = (self.streak_of(score.hand) + 1, score.hand);
        let hp = self.wound(self.hp_owed());
        events.extend((hp > 0).then_some(Event::Paid { hp }));
        self.readied.clear();
        self.suffer_statuses(&mut events);
        match self.next_target() {
            Some(target) => {
                self.target = target;
                self.answer(tally.block, &mut events);
            }
            None => self.win(&mut events),
        }
        events
    }

    /// How many strikes in a row have been of this hand.
    pub(super) fn streak_of(&self, hand: Option<Hand>) -> i32 {
        if hand == self.last_hand { self.streak } else { 0 }
    }

    /// The target if it lives, or else the next foe round that does.
    pub(super) fn next_target(&self) -> Option<usize> {
        let count = self.foes.len();
        (0..count).map(|ahead| (self.target + ahead) % count).find(|&index| self.foes[index].is_alive())
    }

    /// Overkill carries on, and the elements stay with the foe that the blow stops at.
    fn land(&mut self, mut damage: i32, events: &mut Vec<Event>) {
        let (elements, percent) = (self.hand_elements(), 100 + self.passive(Gain::StatusPercent));
        self.foes[self.target].fade(Ailment::Exposes);
        while let Some(index) = self.next_target().filter(|_| damage > 0) {
            damage = self.hit(index, damage, None, events);
        }
        if let Some(index) = self.next_target() {
            for element in elements {
                self.foes[index].suffer(element, element.amount * percent / 100);
            }
        }
    }

    /// Passes over a foe whose phase has just broken, since one blow takes one phase at most.
    fn sweep(&mut self, damage: i32, events: &mut Vec<Event>) {
        for foe in (0..self.foes.len()).filter(|_| damage > 0) {
            if self.foes[foe].is_alive() && !events.contains(&Event::PhaseBroken { foe }) {
                self.hit(foe, damage, None, events);
            }
        }
    }

    /// Returns the overkill. A phase that breaks leaves none.
    pub(super) fn hit(
        &mut self,
        index: usize,
        amount: i32,
        element: Option<Id<ElementDef>>,
        events: &mut Vec<Event>,
    ) -> i32 {
        let foe = &mut self.foes[index];
        let absorbed = if element.is_none() { amount.min(foe.shield) } else { 0 };
        let damage = (amount - absorbed).min(foe.hp);
        foe.shield -= absorbed;
        foe.hp -= damage;
        events.push(Event::Hit { foe: index, damage, absorbed, element });
        if foe.is_alive() {
            0
        } else if foe.rise() {
            events.push(Event::PhaseBroken { foe: index });
            0
        } else {
            events.push(Event::Slain { foe: index });
            amount - absorbed - damage
        }
    }

    fn suffer_statuses(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.foes.len() {
            for (element, amount) in self.foes[index].statuses_that(Ailment::Hurts).collect::<Vec<_>>() {
                if self.foes[index].is_alive() {
                    self.hit(index, amount, Some(element), events);
                }
            }
            self.foes[index].fade(Ailment::Hurts);
            self.foes[index].shield = 0;
        }
    }

    fn answer(&mut self, mut block: i32, events: &mut Vec<Event>) {
        // Fixed before any foe acts, so that a rally cannot change an intent that was shown.
        let intents: Vec<(usize, Move)> = (self.foes.iter().enumerate())
            .filter(|(index, foe)| foe.is_alive() && !events.contains(&Event::PhaseBroken { foe: *index }))
            .map(|(index, foe)| (index, foe.intent()))
            .collect();
        let mut schemes = Vec::new();
        for (foe, intent) in intents {
            for _ in (0..intent.hits).filter(|_| intent.damage > 0) {
                let blocked = intent.damage.min(block);
                block -= blocked;
                events.push(Event::Attacked { foe, damage: self.wound(intent.damage - blocked), blocked });
                if self.kit.hp == 0 {
                    self.outcome = Some(Outcome::Lost);
                    return;
                }
            }
            if let Some(scheme) = intent.scheme {
                self.carry_out(foe, scheme);
                schemes.push(scheme);
                events.push(Event::Schemed { foe, scheme });
            }
            self.foes[foe].fade(Ailment::Weakens);
            self.foes[foe].advance();
        }
        if self.growth() > 0 {
            self.embolden(self.growth());
            events.push(Event::Grew);
        }
        self.kept_block = block.min(self.passive(Gain::KeptBlock));
        self.begin_turn(&schemes);
    }

    /// The last turn after which foes grow at their first pace. More foes, and more phases, are given longer.
    pub fn patience(&self) -> i32 {
        let [turns, per_phase] = DUEL.patience;
        turns + per_phase * self.foes.iter().map(|foe| foe.def.phases.len() as i32).sum::<i32>()
    }

    /// What every foe's hits gain after this turn. It comes to double each turn, which no guard or healing keeps up with.
    pub fn growth(&self) -> i32 {
        let doublings = (self.turn - self.patience()).clamp(0, 16);
        if self.turn >= DUEL.grow_from_turn { DUEL.growth.saturating_mul(1 << doublings) } else { 0 }
    }

    fn embolden(&mut self, amount: i32) {
        self.living().for_each(|foe| foe.might = MOST_COUNTED.min(foe.might.saturating_add(amount)));
    }

    /// Snares and hexes wait for the next turn to begin.
    fn carry_out(&mut self, foe: usize, scheme: Scheme) {
        match scheme {
            Scheme::Shield(amount) => self.foes[foe].shield = amount,
            Scheme::Rally(amount) => self.embolden(amount),
            Scheme::Mend(amount) => {
                if let Some(foe) = self.living().max_by_key(|foe| foe.max_hp() - foe.hp) {
                    foe.hp = (foe.hp + amount).min(foe.max_hp());
                }
            }
            Scheme::Snare(_) | Scheme::Hex(..) => {}
        }
    }

    fn living(&mut self) -> impl Iterator<Item = &mut Foe> {
        self.foes.iter_mut().filter(|foe| foe.is_alive())
    }

    pub(super) fn win(&mut self, events: &mut Vec<Event>) {
        let mut lines = self.relic_lines(Trigger::Victory);
        lines.retain(|line| line.gain != Gain::Heal || self.kit.hp < self.kit.max_hp);
        self.collect(&lines, None);
        events.extend(lines.into_iter().map(Event::Scored));
        self.outcome = Some(Outcome::Won);
    }
}
