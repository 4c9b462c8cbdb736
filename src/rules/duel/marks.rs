//! Which marks a strike fires, and what each of them does.

use super::executor::Executor;
use super::line::Fired;
use super::reading::{DiceSet, MOST_DICE};
use super::{Event, Line, Source, Update, View, blow, gain};
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, Bend, ElementDef, Gain, MarkEffect, Timing};

impl View {
    /// `named` are the dice that make up the hand. A die that scores again fires its mark again.
    pub(super) fn fired_marks(&self, named: DiceSet, repeats: &[i32; MOST_DICE]) -> Vec<Fired> {
        let mut fired = Vec::new();
        for (die, bearer) in self.living_bearers() {
            if self.makes_last_stand(die) {
                fired.extend(bearer.all_marks().map(|mark| Fired { die, mark }));
            } else if let Some(mark) = self.mark_on(die) {
                let fires = match mark.id.effect.timing() {
                    Timing::Strike => named.has(die) || self.is_in_hand(die) && self.has_bend(Bend::LooseMarks),
                    Timing::Guard => self.guards(die),
                    Timing::Tap => false,
                };
                if fires {
                    fired.extend((0..=repeats[die]).map(|_| Fired { die, mark }));
                }
            }
        }
        fired
    }

    /// What a mark adds to the score, if anything.
    pub(super) fn mark_line(&self, Fired { die, mark }: Fired, named: DiceSet) -> Option<Line> {
        use MarkEffect::*;
        let strength = mark.strength;
        let (gain, amount) = match mark.id.effect {
            Rally => (Gain::Chips, strength * self.living_bearers().filter(|&(die, _)| named.has(die)).count() as i32),
            Grit if self.bearer(die).is_some_and(|bearer| bearer.hp < bearer.max_hp) => (Gain::Chips, 2 * strength),
            Grit | Twice | Crush | Daze | Stride => (Gain::Chips, strength),
            Dance | Swoop | Tactic | Lead | Soar | Foresee => (Gain::Chips, strength),
            Radiance => (Gain::Mult, strength),
            Critical => (Gain::DamagePercent, 100 + strength),
            Shelter => (Gain::Block, strength + self.sheltered_pips(die)),
            Ward | Vanguard => (Gain::Block, strength),
            Evade => (Gain::Block, strength.min(self.heaviest_hit())),
            Volley | Mend | Steal | Cleave | Inflict(_) | Execute | Riposte | Prayer | Roar => return None,
        };
        Some(Line { source: Source::Mark { die, mark: mark.id }, gain, amount })
    }

    fn sheltered_pips(&self, die: usize) -> i32 {
        self.neighbours(die).filter(|&other| !self.guards(other)).map(|other| self.block_of(self.dice[other])).sum()
    }

    fn heaviest_hit(&self) -> i32 {
        self.foes.iter().filter(|foe| foe.is_alive()).map(|foe| foe.intent().damage).max().unwrap_or(0)
    }
}

pub(super) fn before_the_blow(duel: &mut Executor, fired: &[Fired]) {
    let foe = duel.target;
    let crushes = fired.iter().any(|fired| fired.mark.id.effect == MarkEffect::Crush);
    if duel.foes[foe].shield > 0 && (crushes || duel.has_bend(Bend::BreaksShields)) {
        duel.update(Update::Shield { foe, shield: 0 });
    }
}

pub(super) fn after_the_blow(duel: &mut Executor, Fired { die, mark }: Fired) {
    use MarkEffect::*;
    duel.emit(Event::Marked { die, mark: mark.id });
    let strength = mark.strength;
    // One strike takes one phase at most, marks and all.
    let mut foes = duel.living();
    foes.retain(|&foe| !duel.broke_phase_of(foe));
    let target = duel.next_target().filter(|foe| foes.contains(foe));
    match (mark.id.effect, target) {
        (Volley, _) => {
            if let Some(foe) = foes.iter().copied().find(|&foe| foe != duel.target).or(target) {
                blow::hit(duel, foe, strength, None);
            }
        }
        (Cleave, _) => hit_all(duel, &foes, strength),
        (Riposte, _) => {
            foes.retain(|&foe| duel.foes[foe].intent().damage > 0);
            hit_all(duel, &foes, strength);
        }
        (Inflict(element), Some(foe)) => blow::inflict(duel, foe, element, strength),
        (Execute, Some(foe)) => {
            let victim = &duel.foes[foe];
            if i64::from(victim.hp) * 100 < i64::from(victim.max_hp()) * i64::from(strength) {
                blow::hit(duel, foe, victim.hp + victim.shield, None);
            }
        }
        (Daze, Some(foe)) => duel.update(Update::Stunned { foe, stunned: true }),
        (Roar, _) => {
            if let Some(element) = Id::<ElementDef>::all().find(|element| element.ailment == Ailment::Weakens) {
                foes.iter().for_each(|&foe| blow::inflict(duel, foe, element, strength));
            }
        }
        (Steal, _) => {
            gain::give(duel, Line { source: Source::Die(die), gain: Gain::SpareRerolls, amount: strength }, None)
        }
        (Mend, _) => mend(duel, worst_wounded(duel), strength),
        (Prayer, _) => {
            mend(duel, None, strength);
            (0..duel.bearers.len()).for_each(|die| mend(duel, Some(die), strength));
        }
        (Inflict(_) | Execute | Daze, None) => {}
        // These have done their work in the score, or do it as the foes answer.
        (Rally | Twice | Crush | Radiance | Stride | Critical | Grit | Shelter | Ward | Vanguard | Evade, _) => {}
        (Dance | Swoop | Tactic | Lead | Soar | Foresee, _) => {}
    }
}

fn hit_all(duel: &mut Executor, foes: &[usize], damage: i32) {
    for &foe in foes {
        blow::hit(duel, foe, damage, None);
    }
}

/// The die whose bearer has the least of their HP left, or `None` if that is the Walker.
fn worst_wounded(view: &View) -> Option<usize> {
    let bearers = view.living_bearers().map(|(die, bearer)| (bearer.hp * 100 / bearer.max_hp, Some(die)));
    bearers.fold((view.kit.hp * 100 / view.kit.max_hp, None), Ord::min).1
}

fn mend(duel: &mut Executor, die: Option<usize>, most: i32) {
    let wounds = match die {
        Some(die) => duel.bearer(die).map_or(0, |bearer| bearer.max_hp - bearer.hp),
        None => duel.kit.max_hp - duel.kit.hp,
    };
    if wounds > 0 {
        duel.emit(Event::Mended { die, hp: wounds.min(most) });
    }
}
