//! What the player does before the strike.

use super::view::MOST_COUNTED;
use super::{Command, Die, Event, Line, Placement, Refusal, Source, Use, View, Ware};
use crate::rules::content::Id;
use crate::rules::content::duel::{Effect, ElementDef, Gain, Hand, Hex, Law, Scheme};
use crate::rules::random::Rng;

impl View {
    /// The view after a command. It cannot know a roll, a reveal or an undo, and leaves those unmade.
    pub fn after(mut self, command: &Command) -> Result<View, Refusal> {
        self.check(command)?;
        self.perform(command);
        Ok(self)
    }

    pub(super) fn perform(&mut self, command: &Command) -> Vec<Event> {
        match *command {
            Command::Hold(index) => {
                let die = &mut self.dice[index];
                die.placement = if die.placement == Placement::Free { Placement::Held } else { Placement::Free };
            }
            Command::Guard(index) => {
                let die = &mut self.dice[index];
                die.placement = if die.placement == Placement::Guard { Placement::Free } else { Placement::Guard };
            }
            Command::Target(index) => self.target = index,
            Command::Use(using) => return vec![self.consume(using)],
            Command::Cast(charm) => return self.cast(charm),
            Command::Strike => return self.strike(),
            Command::Roll | Command::Reveal | Command::Undo => {}
        }
        Vec::new()
    }

    /// `schemes` are those that the foes have just carried out.
    pub(super) fn begin_turn(&mut self, schemes: &[Scheme]) {
        self.turn = MOST_COUNTED.min(self.turn + 1);
        (self.rolled, self.rerolls_used) = (false, 0);
        self.rerolls = self.kit.archetype.rerolls + self.passive(Gain::Rerolls);
        for (die, make) in self.dice.iter_mut().zip(&self.kit.dice) {
            *die = Die { element: make.element, ..Die::plain(die.face) };
        }
        if let Some(Law::Mist(dice)) = self.law() {
            self.hex(Hex::Blind, dice);
        }
        for &scheme in schemes {
            match scheme {
                Scheme::Snare(rerolls) => self.rerolls -= rerolls,
                Scheme::Hex(hex, dice) => self.hex(hex, dice),
                _ => {}
            }
        }
        self.rerolls = self.rerolls.max(0);
    }

    pub(super) fn roll(&mut self, rng: &mut Rng) -> Vec<Event> {
        let hp = self.wound(self.roll_cost());
        let mut dice = self.throw(Die::would_roll, rng);
        self.spend_roll();
        if self.rolled {
            self.alert_the_wary();
        } else {
            self.imbue(rng);
            self.dice.iter_mut().for_each(|die| die.locked |= die.hex == Some(Hex::Lock));
        }
        self.rolled = true;
        if self.rerolls == 0 {
            dice.extend(self.turn_up(rng));
        }
        [Event::Rolled { dice }].into_iter().chain((hp > 0).then_some(Event::Burned { hp })).collect()
    }

    /// The turn's first roll is free.
    pub(super) fn spend_roll(&mut self) {
        if self.rolled {
            *(if self.rerolls > 0 { &mut self.rerolls } else { &mut self.spare_rerolls }) -= 1;
            self.rerolls_used += 1;
        }
    }

    pub(super) fn reveal(&mut self, rng: &mut Rng) -> Vec<Event> {
        self.rerolls = 0;
        vec![Event::Rolled { dice: self.turn_up(rng) }]
    }

    fn turn_up(&mut self, rng: &mut Rng) -> Vec<usize> {
        let dice = self.throw(Die::is_hidden, rng);
        dice.iter().for_each(|&index| self.dice[index].hex = None);
        dice
    }

    /// Returns the dice that fell.
    fn throw(&mut self, falls: fn(Die) -> bool, rng: &mut Rng) -> Vec<usize> {
        let mut fallen = Vec::new();
        for (index, (die, make)) in self.dice.iter_mut().zip(&self.kit.dice).enumerate() {
            // Drawn for every die, so that holding one never changes what another rolls.
            let face = make.face(rng.between(1, 6) as u8);
            if falls(*die) {
                die.face = face;
                fallen.push(index);
            }
        }
        fallen
    }

    /// Lets elements fall on the dice that have none of their own.
    pub fn imbue(&mut self, rng: &mut Rng) {
        let percent = self.element_percent + self.passive(Gain::ElementPercent);
        let plain: Vec<usize> = (0..self.dice.len()).filter(|&index| self.dice[index].element.is_none()).collect();
        let mut count = plain.iter().filter(|_| rng.percent(percent)).count();
        if self.kit.archetype.paired_elements {
            let own = self.dice.len() - plain.len();
            count = (own + count).next_multiple_of(2).min(self.dice.len() / 2 * 2).saturating_sub(own);
        }
        let elements: Vec<Id<ElementDef>> = Id::all().collect();
        for index in rng.sample(plain, count) {
            self.dice[index].element = rng.pick(&elements).copied();
        }
    }

    fn consume(&mut self, using: Use) -> Event {
        let item = using.item;
        if item.reusable {
            self.spent.push(item);
        } else {
            self.kit.discard(Ware::Consumable(item));
        }
        if item.effect.waits_for_strike() {
            self.readied.push(item);
        } else {
            self.wound(item.hp_cost);
        }
        match (&item.effect, using.die.map(|index| &mut self.dice[index]), using.face) {
            (Effect::Flip, Some(die), _) => die.face = 7 - die.face,
            (Effect::Lock, Some(die), Some(face)) => (die.face, die.locked) = (face, true),
            (Effect::Paint, Some(die), Some(face)) => die.face = face,
            (Effect::Nudge(step), Some(die), _) => die.face = (die.face + 5).wrapping_add_signed(*step) % 6 + 1,
            (Effect::Imbue(element), ..) => self.dice.iter_mut().for_each(|die| die.element = Some(*element)),
            (Effect::Inflict(element, amount), ..) => self.foes[self.target].suffer(*element, *amount),
            (Effect::Stun, ..) => self.foes[self.target].stunned = true,
            (Effect::Cleanse(rerolls), ..) => {
                self.dice
                    .iter_mut()
                    .filter(|die| die.hex.is_some())
                    .for_each(|die| (die.hex, die.locked) = (None, false));
                self.rerolls += rerolls;
            }
            (Effect::Rerolls(more), ..) => self.rerolls += more,
            (Effect::Heal(amount), ..) => self.kit.heal(*amount),
            _ => {}
        }
        Event::Used(using)
    }

    /// Returns the HP that was really lost.
    pub(super) fn wound(&mut self, amount: i32) -> i32 {
        let lost = amount.min(self.kit.hp);
        self.kit.hp -= lost;
        self.hp_lost = MOST_COUNTED.min(self.hp_lost + lost);
        lost
    }

    /// Takes the gains that outlast a strike of `hand`.
    pub fn collect(&mut self, lines: &[Line], hand: Option<Hand>) {
        for line in lines {
            if let (Gain::Growth | Gain::Level, Source::Relic(relic), Some(_)) = (line.gain, line.source, hand) {
                *self.gathered.entry(relic).or_default() += line.amount;
            }
            match (line.gain, line.source) {
                (Gain::Gold, _) => self.gold = MOST_COUNTED.min(self.gold + line.amount),
                (Gain::Heal, _) => self.kit.heal(line.amount),
                (Gain::MaxHp, _) => self.kit.toughen(line.amount),
                (Gain::SpareRerolls, _) => self.spare_rerolls += line.amount,
                (Gain::Growth, Source::Relic(relic)) => self.kit.grow(relic, line.amount),
                (Gain::Level, _) => hand.into_iter().for_each(|hand| self.kit.raise(hand, line.amount)),
                _ => {}
            }
        }
    }
}
