//! What the quirks of foes do.

use super::count::Seen;
use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::{Event, Line, Score, Source, Update, View, blow, gain, gold_in};
use crate::rules::content::duel::{Bend, Gain, Quirk};

impl View {
    /// The target, if it is one, or else the first that stands.
    pub(super) fn bodyguard(&self) -> Option<usize> {
        [self.target].into_iter().chain(0..self.foes.len()).find(|&foe| self.foes[foe].is_bodyguard())
    }

    pub fn can_target(&self, foe: usize) -> bool {
        self.foes[foe].is_bodyguard() || self.foes[foe].is_alive() && self.bodyguard().is_none()
    }

    pub(super) fn target_minds_the_hand(&self) -> bool {
        self.foes[self.target].quirks().any(|quirk| matches!(quirk, Quirk::Takes { when, .. } if when.minds_the_hand()))
    }

    pub(super) fn add_quirks(&self, seen: &Seen, lines: &mut Vec<Line>) {
        let source = Source::Foe(self.target);
        for quirk in self.foes[self.target].quirks() {
            if let Quirk::Takes { percent, ref when } = *quirk
                && self.holds(when, source, seen, lines)
                && (percent > 100 || !self.has_bend(Bend::QuirkProof))
            {
                lines.push(Line { source, gain: Gain::DamagePercent, amount: percent });
            }
        }
    }

    /// What is left of one hit on a foe. `is_status` for a hit that comes of a status.
    pub(super) fn softened(&self, foe: usize, mut amount: i32, is_status: bool) -> i32 {
        for quirk in self.foes[foe].quirks() {
            match *quirk {
                Quirk::Plated(percent) if !self.has_bend(Bend::QuirkProof) => {
                    amount = amount.min(self.foes[foe].share(percent) + 1);
                }
                Quirk::Festers(percent) if is_status => amount = amount.saturating_mul(percent) / 100,
                _ => {}
            }
        }
        amount
    }

    /// The place of the quirk that would raise a slain foe, and the HP that it would give.
    pub(super) fn revival(&self, foe: usize) -> Option<(usize, i32)> {
        let slain = &self.foes[foe];
        slain.quirks().enumerate().find_map(|(place, quirk)| match *quirk {
            Quirk::Revives(percent) if !slain.risen => Some((place, slain.share(percent))),
            _ => None,
        })
    }

    pub(super) fn rerolls_lost_to_quirks(&self) -> i32 {
        let quirks = self.foes.iter().filter(|foe| foe.is_alive()).flat_map(|foe| foe.quirks());
        quirks.map(|quirk| if let Quirk::Hampers(rerolls) = *quirk { rerolls } else { 0 }).sum()
    }
}

/// Every quirk of every foe, with the event that shows it acting.
fn all(view: &View) -> Vec<(usize, &'static Quirk, Event)> {
    let of = |foe: usize| {
        view.foes[foe]
            .quirks()
            .enumerate()
            .map(move |(place, quirk)| (foe, quirk, Event::Quirked { foe, quirk: place }))
    };
    (0..view.foes.len()).flat_map(of).collect()
}

fn has_died(duel: &Executor, foe: usize) -> bool {
    !duel.foes[foe].is_alive() && duel.events().contains(&Event::Slain { foe })
}

/// Those who mourn grow stronger for the next turn, so that no intent that was shown is changed.
pub(super) fn avenge(duel: &mut Executor) {
    let dead = (0..duel.foes.len()).filter(|&foe| has_died(duel, foe)).count() as i32;
    for (foe, quirk, shown) in all(duel) {
        if let Quirk::Avenges(might) = *quirk
            && dead > 0
            && duel.foes[foe].is_alive()
        {
            duel.emit(shown);
            blow::strengthen(duel, foe, dead * duel.foes[foe].scale.of_damage(might));
        }
    }
}

/// The hits that a strike brings on itself. `block` is what is left of the turn's.
pub(super) fn hit_back(duel: &mut Executor, score: &Score, block: &mut i32) {
    for (foe, quirk, shown) in all(duel) {
        let stands = duel.foes[foe].is_alive();
        let is_hit = |event: &Event| matches!(event, Event::Hit { foe: hit, element: None, .. } if *hit == foe);
        let damage = match *quirk {
            Quirk::Bursts(damage) if has_died(duel, foe) => damage,
            Quirk::Thorns(damage) if stands && duel.events().iter().any(is_hit) => damage,
            Quirk::Spites { damage, ref per } if stands => {
                damage * duel.count(per, Source::Foe(foe), &Seen::of(duel.faces().scored_as(score.hand)), &score.lines)
            }
            _ => 0,
        };
        if damage > 0 && duel.kit.hp > 0 {
            duel.emit(shown);
            blow::hit_walker(duel, foe, duel.foes[foe].scale.of_damage(damage), block);
        }
    }
}

/// `attack` is the events of one foe's attack.
pub(super) fn after_attack(duel: &mut Executor, attacker: usize, attack: &[Event]) {
    let has_wounded =
        attack.iter().any(|event| matches!(event, Event::Attacked { damage: 1.., .. } | Event::Wounded { .. }));
    let was_blocked = !has_wounded && attack.iter().any(|event| matches!(event, Event::Attacked { .. }));
    for (foe, quirk, shown) in all(duel).into_iter().filter(|&(foe, ..)| foe == attacker) {
        match *quirk {
            Quirk::Drains(percent) if has_wounded => heal(duel, foe, percent, shown),
            Quirk::Overreaches(percent) if was_blocked => {
                // It is left standing, since the duel can end only by the Walker's own blow.
                let damage = duel.foes[foe].share(percent).min(duel.foes[foe].hp - 1);
                duel.emit(shown);
                duel.emit(Event::Hit { foe, damage, absorbed: 0, element: None });
            }
            _ => {}
        }
    }
}

pub(super) fn begin_turn(duel: &mut Executor) {
    for (foe, quirk, shown) in all(duel) {
        let others: Vec<usize> = duel.living().into_iter().filter(|&other| other != foe).collect();
        match *quirk {
            _ if !duel.foes[foe].is_alive() => {}
            Quirk::Shell(percent) => {
                let shield = MOST_COUNTED.min(duel.foes[foe].shield + duel.foes[foe].share(percent));
                duel.update(Update::Shield { foe, shield });
            }
            Quirk::Regenerates(percent) => heal(duel, foe, percent, shown),
            Quirk::Rages(might) if duel.foes[foe].hp * 2 < duel.foes[foe].max_hp() => {
                duel.emit(shown);
                blow::strengthen(duel, foe, duel.foes[foe].scale.of_damage(might));
            }
            Quirk::Banner(might) if duel.turn > 1 => {
                duel.emit(shown);
                // With nobody left to lead, it rouses itself.
                let led = if others.is_empty() { vec![foe] } else { others };
                led.into_iter().for_each(|other| blow::strengthen(duel, other, might));
            }
            _ => {}
        }
    }
}

pub(super) fn pay_bounties(duel: &mut Executor) {
    for (foe, quirk, _) in all(duel) {
        let struck_in = duel.turn - i32::from(duel.has_begun_a_turn());
        if let Quirk::Bounty { gold, turns } = *quirk
            && struck_in <= turns
            && has_died(duel, foe)
        {
            let line = Line { source: Source::Foe(foe), gain: Gain::Gold, amount: gold_in(duel.mode, gold) };
            gain::score(duel, &[line], None);
        }
    }
}

fn heal(duel: &mut Executor, foe: usize, percent: i32, shown: Event) {
    let hurt = &duel.foes[foe];
    let (phase, hp) = (hurt.phase, hurt.max_hp().min(hurt.hp + hurt.share(percent)));
    if hp > hurt.hp {
        duel.emit(shown);
        duel.update(Update::FoeHp { foe, phase, hp });
    }
}
