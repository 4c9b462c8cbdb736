//! The strike, and the foes' answer to it.

use super::executor::Executor;
use super::{Event, Score, Update, aiming, blow, drawing, gain, gold_in, marks, quirk, turn, wielding};
use crate::rules::content::duel::{Ailment, Bend, Gain, Hand, Law, MarkEffect, Move, Scheme};
use crate::rules::terms::Outcome;

/// What is left to settle once the foes have answered.
struct Answer {
    /// The foes that finished their moves, each with its scheme.
    moved: Vec<(usize, Option<Scheme>)>,
    unused_block: i32,
}

/// The books are settled after the last blow, so that the screen shows this turn's intents and dice until then.
pub(super) fn strike(duel: &mut Executor) {
    turn_the_dice(duel);
    let score = duel.score_as_shown();
    let tally = score.tally();
    gain::score(duel, &score.lines, score.hand);
    if let Some(hand) = score.hand {
        marks::before_the_blow(duel, &score.fired);
        let target = duel.target;
        land(duel, tally.damage());
        follow_through(duel, target, tally.damage());
        sweep(duel, score.total(Gain::Sweep));
        drawing::after_hand(duel, hand);
    }
    for &fired in &score.fired {
        marks::after_the_blow(duel, fired);
    }
    let owed = duel.hp_owed().min(duel.kit.hp);
    if owed > 0 {
        duel.emit(Event::Paid { hp: owed });
    }
    suffer_statuses(duel);
    let mut block = tally.block;
    quirk::hit_back(duel, &score, &mut block);
    if duel.next_target().is_none() && !duel.is_lost() {
        settle_strike(duel, score.hand, tally.damage());
        return;
    }
    pay_usury(duel);
    let answer = answer(duel, &score, block);
    settle_strike(duel, score.hand, tally.damage());
    settle_answer(duel, &answer);
}

fn turn_the_dice(duel: &mut Executor) {
    let faces: Vec<u8> = duel.as_struck().dice.iter().map(|die| die.face).collect();
    for (die, face) in faces.into_iter().enumerate() {
        if duel.makes_last_stand(die) {
            duel.emit(Event::LastStand { die, face });
        } else if face != duel.dice[die].face {
            duel.update(Update::Face { die, face });
        }
    }
}

/// What relics add to a blow. None of it takes a second phase.
fn follow_through(duel: &mut Executor, target: usize, damage: i32) {
    for bend in duel.bends().collect::<Vec<_>>() {
        let (percent, foes) = match bend {
            Bend::Echo(percent) => (percent, duel.next_target().into_iter().collect()),
            Bend::Splash(percent) => (percent, duel.living().into_iter().filter(|&foe| foe != target).collect()),
            _ => (0, Vec::new()),
        };
        for foe in foes {
            if !duel.broke_phase_of(foe) {
                blow::hit(duel, foe, (i64::from(damage) * i64::from(percent) / 100) as i32, None);
            }
        }
    }
}

fn pay_usury(duel: &mut Executor) {
    let Some(Law::Usury(price)) = duel.law() else { return };
    let gold = gold_in(duel.mode, price);
    if gold <= duel.purse {
        duel.emit(Event::Spent { gold });
    } else if duel.kit.hp > 1 {
        duel.emit(Event::Paid { hp: price.min(duel.kit.hp - 1) });
    }
}

/// Overkill carries on, and the elements stay with the foe that the blow stops at.
fn land(duel: &mut Executor, mut damage: i32) {
    let elements = duel.hand_elements();
    let percent = 100 + duel.passive(Gain::StatusPercent);
    blow::fade(duel, duel.target, Ailment::Exposes);
    while damage > 0
        && let Some(foe) = duel.next_target()
    {
        damage = blow::hit(duel, foe, damage, None);
    }
    let afflicted =
        if duel.has_bend(Bend::StatusesSpread) { duel.living() } else { duel.next_target().into_iter().collect() };
    for foe in afflicted {
        for &element in &elements {
            blow::inflict(duel, foe, element, element.amount * percent / 100);
        }
    }
}

/// Passes over a foe whose phase has just broken, since one blow takes one phase at most.
fn sweep(duel: &mut Executor, damage: i32) {
    if damage <= 0 {
        return;
    }
    for foe in duel.living() {
        if !duel.broke_phase_of(foe) {
            blow::hit(duel, foe, damage, None);
        }
    }
}

fn suffer_statuses(duel: &mut Executor) {
    for foe in 0..duel.foes.len() {
        let statuses: Vec<_> = duel.foes[foe].statuses_that(Ailment::Hurts).collect();
        for (element, amount) in statuses {
            if duel.foes[foe].is_alive() {
                blow::hit(duel, foe, amount, Some(element));
            }
        }
        blow::fade(duel, foe, Ailment::Hurts);
    }
}

/// No scheme takes hold until every foe has moved, so a rally cannot change an intent that was shown.
fn answer(duel: &mut Executor, score: &Score, block: i32) -> Answer {
    let mut answer = Answer { moved: Vec::new(), unused_block: block };
    if duel.is_lost() {
        return answer;
    }
    let is_warded = score.fired.iter().any(|fired| fired.mark.id.effect == MarkEffect::Ward);
    for foe in 0..duel.foes.len() {
        if !duel.foes[foe].is_alive() || duel.broke_phase_of(foe) {
            continue;
        }
        let intent = duel.foes[foe].intent();
        let before = duel.events().len();
        attack(duel, foe, intent, &mut answer.unused_block);
        if duel.is_lost() {
            return answer;
        }
        let attack = duel.events()[before..].to_vec();
        quirk::after_attack(duel, foe, &attack);
        let scheme = if is_warded { None } else { intent.scheme };
        if let Some(scheme) = scheme {
            duel.emit(Event::Schemed { foe, scheme });
        }
        answer.moved.push((foe, scheme));
    }
    wielding::end_turn(duel, score, &mut answer.unused_block);
    if duel.growth() > 0 {
        duel.emit(Event::Grew);
    }
    answer
}

fn attack(duel: &mut Executor, foe: usize, intent: Move, block: &mut i32) {
    if intent.damage == 0 {
        return;
    }
    if let Some(&guardian) = duel.guardians.first() {
        duel.emit(Event::Intercepted { foe, guardian });
    } else if !aiming::land_on_bearer(duel, foe, intent.damage) {
        let block = if duel.foes[foe].pierces() { &mut 0 } else { block };
        for _ in 0..intent.hits {
            blow::hit_walker(duel, foe, intent.damage, block);
        }
    }
}

fn settle_strike(duel: &mut Executor, hand: Option<Hand>, damage: i32) {
    if damage > duel.best_strike {
        duel.update(Update::BestStrike(damage));
    }
    duel.update(Update::Streak { hand, streak: duel.streak_of(hand) + 1 });
    if !duel.readied.is_empty() {
        duel.update(Update::Readied(Vec::new()));
    }
    for foe in 0..duel.foes.len() {
        if duel.foes[foe].shield > 0 {
            duel.update(Update::Shield { foe, shield: 0 });
        }
    }
    blow::aim_at_the_living(duel);
}

fn settle_answer(duel: &mut Executor, answer: &Answer) {
    let mut schemes = Vec::new();
    for &(foe, scheme) in &answer.moved {
        if let Some(scheme) = scheme {
            carry_out(duel, foe, scheme);
            schemes.push(scheme);
        }
        blow::fade(duel, foe, Ailment::Weakens);
        if duel.foes[foe].stunned {
            duel.update(Update::Stunned { foe, stunned: false });
        }
        duel.update(Update::Step { foe, step: duel.foes[foe].next_step() });
    }
    if duel.is_lost() {
        duel.update(Update::Outcome(Some(Outcome::Lost)));
        return;
    }
    quirk::avenge(duel);
    if duel.growth() > 0 {
        blow::embolden(duel, duel.growth());
    }
    let kept_block = answer.unused_block.min(duel.passive(Gain::KeptBlock));
    if kept_block != duel.kept_block {
        duel.update(Update::KeptBlock(kept_block));
    }
    turn::begin(duel, &schemes);
}

fn carry_out(duel: &mut Executor, foe: usize, scheme: Scheme) {
    match scheme {
        Scheme::Shield(shield) => duel.update(Update::Shield { foe, shield }),
        Scheme::Rally(amount) => blow::embolden(duel, amount),
        Scheme::Mend(amount) => mend_the_most_wounded(duel, amount),
        // These wait for the next turn to begin.
        Scheme::Snare(_) | Scheme::Hex(..) => {}
    }
}

fn mend_the_most_wounded(duel: &mut Executor, amount: i32) {
    let wounds = |&foe: &usize| duel.foes[foe].max_hp() - duel.foes[foe].hp;
    if let Some(foe) = duel.living().into_iter().max_by_key(wounds) {
        let mended = &duel.foes[foe];
        duel.update(Update::FoeHp { foe, phase: mended.phase, hp: (mended.hp + amount).min(mended.max_hp()) });
    }
}
