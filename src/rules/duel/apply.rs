//! The one place where a duel's view changes, for the game and for the screen's copy alike.

use super::foe::MOST_COUNTED;
use super::{Bearer, Event, Update, View, Ware};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, MarkEffect};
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
                foe.aim = None;
            }
            Event::Rose { foe, hp } => {
                let foe = &mut self.foes[foe];
                foe.hp = hp;
                foe.aim = None;
                foe.statuses.clear();
            }
            Event::Cast(charm) => self.guardians.push(charm),
            Event::Intercepted { .. } => {
                self.guardians.remove(0);
            }
            Event::Marked { die, mark } => self.change_bearer(die, &|bearer| {
                count(&mut bearer.exploits.marks);
                if matches!(mark.effect, MarkEffect::Mend | MarkEffect::Prayer) {
                    count(&mut bearer.exploits.mends);
                }
            }),
            Event::LastStand { die, face } => {
                self.dice[die].face = face;
                self.change_bearer(die, &|bearer| count(&mut bearer.exploits.last_stands));
            }
            Event::Guarded { by, .. } => self.change_bearer(by, &|bearer| count(&mut bearer.exploits.guards)),
            Event::Wounded { die, damage, .. } => self.change_bearer(die, &|bearer| bearer.hp -= damage),
            Event::Mended { die: Some(die), hp } => self.change_bearer(die, &|bearer| bearer.hp += hp),
            Event::Mended { die: None, hp } => self.kit.hp += hp,
            Event::Drew(ref stroke) => {
                self.pencil.spend();
                self.drawn.push(stroke.clone());
            }
            Event::Sharpened => self.pencil.sharpen(),
            Event::Spent { gold } => {
                self.purse -= gold;
                self.gold_spent += gold;
            }
            Event::Erased { die, face } => self.dice[die].traces.erased |= 1 << (face - 1),
            Event::StrokesErased => self.drawn.clear(),
            Event::Updated(ref update) => self.update(update),
            // These only tell. What comes of them is in the events around them.
            Event::Scored(_) | Event::Slain { .. } | Event::Fell { .. } | Event::Wielded(_) => {}
            Event::Schemed { .. } | Event::Broke(_) | Event::Quirked { .. } | Event::Grew | Event::Undone => {}
        }
    }

    fn change_bearer(&mut self, die: usize, change: &dyn Fn(&mut Bearer)) {
        if let Some(Some(bearer)) = self.bearers.get_mut(die) {
            change(bearer);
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
            Update::Traces { die, traces } => self.dice[die].traces = traces,
            Update::Bearer { die, bearer } => self.bearers[die] = Some(bearer),
            Update::Legacy { die, legacy } => self.kit.dice[die].legacy = legacy,

            Update::Target(foe) => self.target = foe,
            Update::FoeHp { foe, phase, hp } => {
                self.foes[foe].phase = phase;
                self.foes[foe].hp = hp;
            }
            Update::Step { foe, step } => self.foes[foe].step = step,
            Update::Stunned { foe, stunned } => self.foes[foe].stunned = stunned,
            Update::Aim { foe, aim } => self.foes[foe].aim = aim,
            Update::Risen { foe, risen } => self.foes[foe].risen = risen,
            Update::Power(power) => {
                self.powers.iter_mut().filter(|old| old.id == power.id).for_each(|old| *old = power)
            }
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
            Update::Relics(ref relics) => self.kit.relics.clone_from(relics),
            Update::Consumables(ref items) => self.kit.consumables.clone_from(items),
            Update::Readied(ref items) => self.readied.clone_from(items),
            Update::Spent(ref items) => self.spent.clone_from(items),
            Update::Charms { ref carried, ref cast } => {
                self.pouch.charms.clone_from(carried);
                self.pouch.cast.clone_from(cast);
            }
            Update::Guardians(ref guardians) => self.guardians.clone_from(guardians),
            Update::Pencil(ref pencil) => self.pencil.clone_from(pencil),
            Update::Drawn(ref strokes) => self.drawn.clone_from(strokes),
            Update::Dodged(dodged) => self.dodged = dodged,
            Update::Purse { purse, spent } => {
                self.purse = purse;
                self.gold_spent = spent;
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

fn count(times: &mut u8) {
    *times = times.saturating_add(1);
}

fn set_entry<Key: Ord>(amounts: &mut BTreeMap<Key, i32>, key: Key, amount: Option<i32>) {
    match amount {
        Some(amount) => amounts.insert(key, amount),
        None => amounts.remove(&key),
    };
}
