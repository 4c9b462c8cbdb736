//! The one place where a duel's view changes, for the game and for the screen's copy alike.

use super::foe::MOST_COUNTED;
use super::{Event, Update, View, Ware};
use crate::rules::content::Id;
use crate::rules::content::duel::ConsumableDef;
use std::collections::BTreeMap;

impl View {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Rolled { ref dice, ref faces } => {
                for (&die, &face) in dice.iter().zip(faces) {
                    self.dice[die].face = face;
                }
                self.rolled = true;
            }
            Event::Burned { hp } | Event::Paid { hp } | Event::Attacked { damage: hp, .. } => self.wound(hp),
            Event::Used(using) => self.use_up(using.item),
            Event::Hit { foe, damage, absorbed, .. } => {
                self.foes[foe].shield -= absorbed;
                self.foes[foe].hp -= damage;
            }
            Event::PhaseBroken { foe } => {
                let foe = &mut self.foes[foe];
                foe.phase += 1;
                foe.hp = foe.max_hp();
                foe.step = 0;
                foe.stunned = false;
            }
            Event::Updated(ref update) => self.update(update),
            // These only tell. What comes of them is in the events around them.
            Event::Cast(_) | Event::Scored(_) | Event::Slain { .. } => {}
            Event::Schemed { .. } | Event::Grew | Event::Undone => {}
        }
    }

    fn wound(&mut self, hp: i32) {
        self.kit.hp -= hp;
        self.hp_lost = MOST_COUNTED.min(self.hp_lost + hp);
    }

    fn use_up(&mut self, item: Id<ConsumableDef>) {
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
    }

    fn update(&mut self, update: &Update) {
        match *update {
            Update::Placement { die, placement } => self.dice[die].placement = placement,
            Update::Face { die, face } => self.dice[die].face = face,
            Update::Element { die, element } => self.dice[die].element = element,
            Update::Hex { die, hex } => self.dice[die].hex = hex,
            Update::Locked { die, locked } => self.dice[die].locked = locked,

            Update::Target(foe) => self.target = foe,
            Update::FoeHp { foe, phase, hp } => {
                self.foes[foe].phase = phase;
                self.foes[foe].hp = hp;
            }
            Update::Step { foe, step } => self.foes[foe].step = step,
            Update::Stunned { foe, stunned } => self.foes[foe].stunned = stunned,
            Update::Might { foe, might } => self.foes[foe].might = might,
            Update::Shield { foe, shield } => self.foes[foe].shield = shield,
            Update::Status { foe, element, amount } => set_entry(&mut self.foes[foe].statuses, element, amount),

            Update::Hp { hp, max_hp } => {
                self.kit.hp = hp;
                self.kit.max_hp = max_hp;
            }
            Update::Level { hand, level } => set_entry(&mut self.kit.levels, hand, level),
            Update::Growth { relic, amount } => set_entry(&mut self.kit.growth, relic, amount),
            Update::Gathered { relic, amount } => set_entry(&mut self.gathered, relic, amount),
            Update::Consumables(ref items) => self.kit.consumables.clone_from(items),
            Update::Readied(ref items) => self.readied.clone_from(items),
            Update::Spent(ref items) => self.spent.clone_from(items),
            Update::Charms { ref carried, ref cast } => {
                self.pouch.charms.clone_from(carried);
                self.pouch.cast.clone_from(cast);
            }

            Update::Turn { turn, rolled } => {
                self.turn = turn;
                self.rolled = rolled;
            }
            Update::Rerolls { left, used, spare } => {
                self.rerolls = left;
                self.rerolls_used = used;
                self.spare_rerolls = spare;
            }
            Update::KeptBlock(block) => self.kept_block = block,
            Update::Streak { hand, streak } => {
                self.last_hand = hand;
                self.streak = streak;
            }
            Update::Gold(gold) => self.gold = gold,
            Update::BestStrike(damage) => self.best_strike = damage,
            Update::HpLost(hp) => self.hp_lost = hp,
            Update::Outcome(outcome) => self.outcome = outcome,
            Update::CanUndo(can_undo) => self.can_undo = can_undo,
        }
    }
}

fn set_entry<Key: Ord>(amounts: &mut BTreeMap<Key, i32>, key: Key, amount: Option<i32>) {
    match amount {
        Some(amount) => amounts.insert(key, amount),
        None => amounts.remove(&key),
    };
}
