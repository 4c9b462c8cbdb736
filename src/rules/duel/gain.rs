//! What each kind of gain does.

use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::kit::MOST_GAINED;
use super::{Event, Line, Source, Update};
use crate::rules::content::duel::{Gain, Hand};

/// Gives each line's gain and calls it out. `hand` is the one that is being struck, if any.
pub(super) fn score(duel: &mut Executor, lines: &[Line], hand: Option<Hand>) {
    for &line in lines {
        give(duel, line, hand);
        duel.emit(Event::Scored(line));
    }
}

pub(super) fn give(duel: &mut Executor, line: Line, hand: Option<Hand>) {
    let amount = line.amount;
    match line.gain {
        Gain::Gold => duel.update(Update::Gold(MOST_COUNTED.min(duel.gold + amount))),
        Gain::Heal => heal(duel, amount),
        Gain::Bleed => {
            let hp = amount.min(duel.kit.hp - duel.hp_owed() - 1);
            if hp > 0 {
                duel.emit(Event::Paid { hp });
            }
        }
        Gain::Strokes => {
            let mut pencil = duel.pencil.clone();
            if pencil.is_in_hand() {
                (0..amount).for_each(|_| pencil.recharge());
                duel.update(Update::Pencil(pencil));
            }
            gather(duel, line);
        }
        Gain::Stun => {
            if let Some(foe) = duel.next_target() {
                duel.update(Update::Stunned { foe, stunned: true });
            }
            gather(duel, line);
        }
        Gain::MaxHp => {
            let max_hp = duel.kit.max_hp_changed(amount);
            duel.update(Update::Hp { hp: max_hp.min(duel.kit.hp + amount), max_hp });
        }
        Gain::SpareRerolls => {
            let spare = MOST_COUNTED.min(duel.spare_rerolls + amount);
            duel.update(Update::Rerolls { left: duel.rerolls, used: duel.rerolls_used, spare });
        }
        Gain::Growth => {
            if let Source::Relic(relic) = line.source {
                let growth = MOST_GAINED.min(duel.kit.growth_of(relic) + amount);
                duel.update(Update::Growth { relic, amount: Some(growth) });
            }
            gather(duel, line);
        }
        Gain::Wither => {
            if let Source::Relic(relic) = line.source {
                duel.update(Update::Growth { relic, amount: Some((duel.kit.growth_of(relic) - amount).max(0)) });
            }
        }
        Gain::Level => {
            if let Some(hand) = hand {
                duel.update(Update::Level { hand, level: Some(duel.kit.level_raised(hand, amount)) });
                gather(duel, line);
            }
        }
        // `Tally::with` adds these up into the strike's damage and block.
        Gain::Chips | Gain::Mult | Gain::Damage | Gain::DamagePercent | Gain::Block => {}
        Gain::ChipsPercent | Gain::MultPercent => {}
        // The strike deals this after its blow, by `Score::total`.
        Gain::Sweep => {}
        // These always hold, and the rule that each one bends reads it with `View::passive`.
        Gain::Rerolls | Gain::KeptBlock | Gain::ShortRuns | Gain::FaceElements => {}
        Gain::ElementPercent | Gain::ComboPercent | Gain::StatusPercent => {}
    }
}

pub(super) fn heal(duel: &mut Executor, amount: i32) {
    let max_hp = duel.kit.max_hp;
    duel.update(Update::Hp { hp: max_hp.min(duel.kit.hp + amount), max_hp });
}

/// Counts a line towards its relic's `most_a_duel`.
fn gather(duel: &mut Executor, line: Line) {
    if let Source::Relic(relic) = line.source
        && relic.rules.iter().any(|rule| rule.gathers() && rule.gain == line.gain)
    {
        let gathered = duel.gathered.get(&relic).unwrap_or(&0) + line.amount;
        duel.update(Update::Gathered { relic, amount: Some(gathered) });
    }
}
