//! The way back to an earlier view, as ordinary updates.

use super::executor::Executor;
use super::{Command, Event, Foe, Kit, Update, View};
use crate::rules::content::Id;
use crate::rules::content::duel::Hand;
use crate::rules::undo::Replay;
use strum::VariantArray;

impl Replay<Command> for View {
    fn replayed(self, command: &Command) -> Option<View> {
        self.after(command).ok()
    }
}

pub(super) fn go_back(view: &mut View, earlier: &View) -> Vec<Event> {
    let now = as_updates(view);
    let mut duel = Executor::on(view);
    duel.emit(Event::Undone);
    for (index, &die) in earlier.dice.iter().enumerate() {
        duel.update_die(index, die);
    }
    for update in as_updates(earlier) {
        if !now.contains(&update) {
            duel.update(update);
        }
    }
    duel.into_events()
}

/// All that a command can change beside the dice. Every field is named, so that a new one cannot be forgotten.
fn as_updates(view: &View) -> Vec<Update> {
    let View {
        outcome,
        ref kit,
        ref pouch,
        ref foes,
        target,
        turn,
        rolled,
        rerolls,
        spare_rerolls,
        rerolls_used,
        kept_block,
        last_hand,
        streak,
        ref readied,
        ref spent,
        gold,
        ref gathered,
        best_strike,
        hp_lost,
        ref bearers,
        ref guardians,
        ref pencil,
        ref drawn,
        dodged,
        purse,
        gold_spent,
        ref powers,
        bonds: _,
        fallen: _,
        chief: _,
        lieutenant: _,
        deadly: _,
        prologue: _,
        dice: _,
        can_undo: _,
        modifiers: _,
        mode: _,
        element_percent: _,
    } = *view;
    let Kit { hp, max_hp, ref relics, ref consumables, ref levels, ref growth, dice: ref makes, archetype: _ } = *kit;
    let mut updates = vec![
        Update::Outcome(outcome),
        Update::Target(target),
        Update::Turn { turn, rolled },
        Update::Rerolls { left: rerolls, used: rerolls_used, spare: spare_rerolls },
        Update::KeptBlock(kept_block),
        Update::Streak { hand: last_hand, streak },
        Update::Gold(gold),
        Update::BestStrike(best_strike),
        Update::HpLost(hp_lost),
        Update::Hp { hp, max_hp },
        Update::Relics(relics.clone()),
        Update::Consumables(consumables.clone()),
        Update::Readied(readied.clone()),
        Update::Spent(spent.clone()),
        Update::Charms { carried: pouch.charms.clone(), cast: pouch.cast.clone() },
        Update::Guardians(guardians.clone()),
        Update::Pencil(pencil.clone()),
        Update::Drawn(drawn.clone()),
        Update::Dodged(dodged),
        Update::Purse { purse, spent: gold_spent },
    ];
    updates.extend(powers.iter().copied().map(Update::Power));
    for (die, (bearer, make)) in bearers.iter().zip(makes).enumerate() {
        updates.extend(bearer.map(|bearer| Update::Bearer { die, bearer }));
        updates.push(Update::Legacy { die, legacy: make.legacy });
    }
    for &hand in Hand::VARIANTS {
        updates.push(Update::Level { hand, level: levels.get(&hand).copied() });
    }
    for &relic in relics {
        updates.push(Update::Growth { relic, amount: growth.get(&relic).copied() });
        updates.push(Update::Gathered { relic, amount: gathered.get(&relic).copied() });
    }
    for (foe, state) in foes.iter().enumerate() {
        let Foe { phase, hp, step, might, shield, stunned, ref statuses, aim, risen, def: _, scale: _, affix: _ } =
            *state;
        updates.push(Update::FoeHp { foe, phase, hp });
        updates.push(Update::Step { foe, step });
        updates.push(Update::Might { foe, might });
        updates.push(Update::Shield { foe, shield });
        updates.push(Update::Stunned { foe, stunned });
        updates.push(Update::Aim { foe, aim });
        updates.push(Update::Risen { foe, risen });
        for element in Id::all() {
            updates.push(Update::Status { foe, element, amount: statuses.get(&element).copied() });
        }
    }
    updates
}
