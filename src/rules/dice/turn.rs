//! What the player does before the strike.

use super::{Command, Die, Event, Line, Refusal, Stance, Use, View};
use crate::rules::content::Id;
use crate::rules::content::dice::{Effect, ElementDef, Gain};
use crate::rules::random::Rng;

impl View {
    /// The view after a command. It cannot know a roll or an undo, and leaves those unmade.
    pub fn after(mut self, command: &Command) -> Result<View, Refusal> {
        self.check(command)?;
        self.perform(command);
        Ok(self)
    }

    pub(super) fn perform(&mut self, command: &Command) -> Vec<Event> {
        match *command {
            Command::Hold(index) => {
                let die = &mut self.dice[index];
                die.stance = if die.stance == Stance::Free { Stance::Held } else { Stance::Free };
            }
            Command::Guard(index) => {
                let die = &mut self.dice[index];
                die.stance = if die.stance == Stance::Guard { Stance::Free } else { Stance::Guard };
            }
            Command::Target(index) => self.target = index,
            Command::Use(using) => return vec![self.consume(using)],
            Command::Strike => return self.strike(),
            Command::Roll | Command::Undo => {}
        }
        Vec::new()
    }

    pub(super) fn begin_turn(&mut self, snared: i32) {
        self.turn += 1;
        self.rolled = false;
        self.rerolls = (self.kit.archetype.rerolls + self.passive(Gain::Rerolls) - snared).max(0);
        self.dice.iter_mut().for_each(|die| *die = Die::plain(die.face));
    }

    pub(super) fn roll(&mut self, rng: &mut Rng) -> Event {
        let mut dice = Vec::new();
        for (index, die) in self.dice.iter_mut().enumerate() {
            // Drawn for every die, so that holding one never changes what another rolls.
            let face = rng.between(1, 6) as u8;
            if die.would_roll() {
                die.face = face;
                dice.push(index);
            }
        }
        match (self.rolled, self.rerolls) {
            (false, _) => self.imbue(rng),
            (true, 0) => self.spare_rerolls -= 1,
            (true, _) => self.rerolls -= 1,
        }
        self.rolled = true;
        Event::Rolled { dice }
    }

    fn imbue(&mut self, rng: &mut Rng) {
        let (percent, dice) = (self.element_percent + self.passive(Gain::ElementPercent), self.dice.len());
        let mut count = (0..dice).filter(|_| rng.percent(percent)).count();
        if self.kit.archetype.paired_elements {
            count = count.next_multiple_of(2).min(dice / 2 * 2);
        }
        let elements: Vec<Id<ElementDef>> = Id::all().collect();
        for index in rng.sample(0..dice, count) {
            self.dice[index].element = rng.pick(&elements).copied();
        }
    }

    fn consume(&mut self, using: Use) -> Event {
        let item = using.item;
        if item.reusable {
            self.spent.push(item);
        } else if let Some(slot) = self.kit.consumables.iter().position(|&carried| carried == item) {
            self.kit.consumables.remove(slot);
        }
        if item.effect.waits_for_strike() {
            self.readied.push(item);
        } else {
            self.wound(item.hp_cost);
        }
        match (&item.effect, using.die.map(|index| &mut self.dice[index]), using.face) {
            (Effect::Flip, Some(die), _) => die.face = 7 - die.face,
            (Effect::Lock, Some(die), Some(face)) => (die.face, die.locked) = (face, true),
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
        self.hp_lost += lost;
        lost
    }

    /// Takes the gains that outlast a strike.
    pub fn collect(&mut self, lines: &[Line]) {
        for line in lines {
            match line.gain {
                Gain::Gold => self.gold += line.amount,
                Gain::Heal => self.kit.heal(line.amount),
                Gain::SpareRerolls => self.spare_rerolls += line.amount,
                _ => {}
            }
        }
    }
}
