//! Which commands a duel accepts.

use super::{Command, Die, Foe, Placement, Refusal, Use, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, ConsumableEffect, FACES, Move};
use crate::rules::refuse_unless;

impl View {
    pub fn legal(&self) -> Vec<Command> {
        let dice = 0..self.dice.len();
        let mut commands = vec![Command::Roll, Command::Reveal, Command::Strike, Command::Undo];
        commands.extend(dice.clone().map(Command::Hold).chain(dice.map(Command::Guard)));
        commands.extend((0..self.foes.len()).map(Command::Target));
        commands.extend((1..self.kit.relics.len()).map(Command::MoveRelic));
        for item in Id::all().filter(|item| self.kit.consumables.contains(item)) {
            commands.extend(self.uses(item).into_iter().map(Command::Use));
        }
        commands.extend(Id::all().filter(|charm| self.pouch.charms.contains(charm)).map(Command::Cast));
        commands.extend((0..self.dice.len()).flat_map(|die| self.taps(die)).map(Command::Mark));
        commands.extend(self.strokes().into_iter().map(Command::Pencil));
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    /// Every way to aim a consumable.
    pub fn uses(&self, item: Id<ConsumableDef>) -> Vec<Use> {
        let dice = if item.effect.needs_die() { (0..self.dice.len()).map(Some).collect() } else { vec![None] };
        let faces = if item.effect.needs_face() { FACES.map(Some).collect() } else { vec![None] };
        dice.iter().flat_map(|&die| faces.iter().map(move |&face| Use { item, die, face })).collect()
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        refuse_unless(self.outcome.is_none(), Refusal::Over)?;
        match *command {
            Command::Roll => {
                refuse_unless(self.can_roll(), Refusal::NoRerolls)?;
                // Nothing can be freed or struck before the first roll, so that one may throw no die at all.
                refuse_unless(!self.rolled || self.dice.iter().any(|die| die.would_roll()), Refusal::AllHeld)?;
                refuse_unless(self.kit.hp > self.hp_owed() + self.roll_cost(), Refusal::WouldKill)
            }
            Command::Reveal => {
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                refuse_unless(self.has_hidden_dice(), Refusal::NothingHidden)
            }
            Command::Hold(index) => {
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                let die = self.die(index)?;
                refuse_unless(die.placement != Placement::Free || !die.locked, Refusal::Locked)?;
                refuse_unless(die.placement != Placement::Free || !die.is_tossed(), Refusal::Tossed)?;
                refuse_unless(die.placement != Placement::Free || self.can_roll(), Refusal::NoRerolls)
            }
            Command::Guard(index) => {
                // A bearer who is aimed at can guard even with a blind die, and can always stand down again.
                let is_excused = index < self.dice.len() && (self.attacker_of(index).is_some() || self.guards(index));
                if !is_excused {
                    self.die(index)?;
                }
                refuse_unless(self.rolled, Refusal::RollFirst)
            }
            Command::Mark(tap) => {
                self.die(tap.die)?;
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                refuse_unless(self.taps(tap.die).contains(&tap), Refusal::NoMark)
            }
            Command::Pencil(ref stroke) => self.check_stroke(stroke),
            Command::Target(index) => {
                refuse_unless(self.foes.get(index).is_some_and(Foe::is_alive), Refusal::NoSuchFoe)?;
                refuse_unless(self.can_target(index), Refusal::Shielded)?;
                refuse_unless(index != self.target, Refusal::AlreadyTarget)
            }
            Command::MoveRelic(slot) => {
                self.kit.check_move(slot)?;
                refuse_unless(self.erased().or(self.seized()).is_none(), Refusal::RelicTaken)
            }
            Command::Use(using) => self.check_use(using),
            Command::Cast(charm) => refuse_unless(self.pouch.charms.contains(&charm), Refusal::NotCarried),
            Command::Strike => {
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                refuse_unless(!self.has_hidden_dice(), Refusal::FaceDown)?;
                let costs_a_life = || self.has_last_stand() && !self.forecast().fallen.is_empty();
                refuse_unless(!(self.prologue && costs_a_life()), Refusal::MustGuard)
            }
            Command::Undo => refuse_unless(self.can_undo, Refusal::NothingToUndo),
        }
    }

    fn die(&self, index: usize) -> Result<Die, Refusal> {
        let die = *self.dice.get(index).ok_or(Refusal::NoSuchDie)?;
        refuse_unless(!die.is_hidden(), Refusal::FaceDown).and(Ok(die))
    }

    fn check_use(&self, using: Use) -> Result<(), Refusal> {
        let Use { item, die, face } = using;
        refuse_unless(self.kit.consumables.contains(&item), Refusal::NotCarried)?;
        refuse_unless(!self.spent.contains(&item), Refusal::Spent)?;
        refuse_unless(!self.readied.contains(&item), Refusal::AlreadyReady)?;
        refuse_unless(self.kit.hp > self.hp_owed() + item.hp_cost, Refusal::WouldKill)?;
        let aimed = die.is_some() == item.effect.needs_die() && face.is_some() == item.effect.needs_face();
        refuse_unless(aimed && face.is_none_or(|face| FACES.contains(&face)), Refusal::NoSuchDie)?;
        if let Some(index) = die {
            refuse_unless(!self.die(index)?.locked, Refusal::Locked)?;
        }
        match item.effect {
            ConsumableEffect::Flip | ConsumableEffect::Nudge(_) | ConsumableEffect::Paint => {
                refuse_unless(self.rolled, Refusal::RollFirst)
            }
            ConsumableEffect::Lock => refuse_unless(self.can_roll(), Refusal::NoRollLeft),
            ConsumableEffect::Heal(_) => refuse_unless(self.kit.hp < self.kit.max_hp, Refusal::Unhurt),
            ConsumableEffect::Stun => {
                refuse_unless(self.foes[self.target].intent() != Move::default(), Refusal::NoMove)
            }
            ConsumableEffect::Cleanse(_) => {
                refuse_unless(self.dice.iter().any(|die| die.hex.is_some()), Refusal::NoHex)
            }
            ConsumableEffect::Imbue(_)
            | ConsumableEffect::Inflict(..)
            | ConsumableEffect::Boost(_)
            | ConsumableEffect::CountTwice(_)
            | ConsumableEffect::Rerolls(_) => Ok(()),
        }
    }
}
