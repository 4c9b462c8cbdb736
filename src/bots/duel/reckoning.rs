//! What both duellists reckon the dice by, marks and all.

use crate::rules::content::duel::{Ailment, Bend, Gain, MarkEffect};
use crate::rules::duel::{Command, Hazard, Placement, Score, View};

/// In damage, as are the other worths.
const HP_WORTH: i32 = 18;
/// In HP.
const REROLL_WORTH: i32 = 1;

/// No foe has more HP than this, and the bots' sums of damage would overflow without it.
const MOST_DAMAGE: i32 = 1_000_000;

pub fn damage_of(score: &Score) -> i32 {
    score.tally().damage().min(MOST_DAMAGE)
}

/// A worth against foes of this duel's size.
pub fn scaled(view: &View, worth: i32) -> i32 {
    worth * view.foes[0].scale.hp / 100
}

pub fn hp_worth(view: &View) -> i32 {
    scaled(view, HP_WORTH) * 100 / view.foes[0].scale.damage
}

pub fn is_in(set: u32, die: usize) -> bool {
    set >> die & 1 == 1
}

/// A die that is not planned with: its bearer must guard, or it can do nothing else.
pub fn sits_out(view: &View, die: usize) -> bool {
    view.is_in_mortal_danger(die) || view.dice[die].traces.hazard == Some(Hazard::Silenced)
}

/// With every die free that does not sit out.
pub fn opened(view: &View) -> View {
    let mut open = view.clone();
    for (index, die) in open.dice.iter_mut().enumerate() {
        die.placement = if sits_out(view, index) { Placement::Guard } else { Placement::Free };
    }
    open
}

/// The taps that leave just these dice to roll. A die that the wind tosses rolls anyway.
pub fn holds_for(view: &View, rolling: u32) -> impl Iterator<Item = Command> {
    let is_misplaced =
        move |&die: &usize| !view.dice[die].is_tossed() && is_in(rolling, die) != view.dice[die].would_roll();
    (0..view.dice.len())
        .filter(is_misplaced)
        .map(|die| if sits_out(view, die) { Command::Guard(die) } else { Command::Hold(die) })
}

/// Roughly what a score's marks and relics do beside its tally.
#[derive(Default)]
pub struct Aid {
    pub damage: i32,
    pub block: i32,
    /// In HP.
    pub lasting: i32,
}

impl Aid {
    pub fn of(view: &View, score: &Score) -> Aid {
        let mut aid = Aid::default();
        let foes = || view.foes.iter().filter(|foe| foe.is_alive());
        let target = &view.foes[view.target];
        for mark in score.fired.iter().map(|fired| fired.mark) {
            match mark.id.effect {
                MarkEffect::Volley => aid.damage += mark.strength,
                MarkEffect::Cleave | MarkEffect::Riposte => aid.damage += mark.strength * foes().count() as i32,
                MarkEffect::Inflict(element) if element.ailment == Ailment::Weakens => aid.block += mark.strength,
                MarkEffect::Inflict(element) => aid.damage += mark.strength * (100 + element.lingers) / 100,
                MarkEffect::Crush => aid.damage += target.shield,
                MarkEffect::Execute => aid.damage += target.max_hp() / 200 * mark.strength.min(100),
                MarkEffect::Daze => aid.block += target.intent().damage * target.intent().hits,
                MarkEffect::Roar => aid.block += mark.strength * foes().count() as i32,
                MarkEffect::Mend | MarkEffect::Prayer => {
                    aid.lasting += mark.strength.min(view.kit.max_hp - view.kit.hp)
                }
                MarkEffect::Steal => aid.lasting += mark.strength * REROLL_WORTH,
                _ => {}
            }
        }
        for bend in view.bends() {
            match bend {
                Bend::Echo(percent) => aid.damage += damage_of(score) / 100 * percent,
                Bend::Splash(percent) => aid.damage += damage_of(score) / 100 * percent * (foes().count() as i32 - 1),
                _ => {}
            }
        }
        if score.total(Gain::Stun) > 0 {
            aid.block += target.intent().damage * target.intent().hits;
        }
        aid.lasting -= score.total(Gain::Bleed);
        aid
    }
}

/// The damage of the dice as they lie, with what their marks add priced in.
pub fn punch(view: &View) -> i32 {
    let score = view.score();
    let aid = Aid::of(view, &score);
    damage_of(&score) + aid.damage + (aid.block + aid.lasting) * hp_worth(view)
}

/// The tap mark that adds most. A free reroll goes to a die that is not part of the hand.
pub fn best_tap(view: &View) -> Option<Command> {
    let taps: Vec<_> = (0..view.dice.len()).flat_map(|die| view.taps(die)).collect();
    if taps.is_empty() {
        return None;
    }
    let open = opened(view);
    let (now, scoring) = (punch(&open), open.scoring_dice());
    let useful = taps.into_iter().filter(|tap| tap.face.is_some() || tap.onto.is_none_or(|die| !scoring[die]));
    let tried = useful.filter_map(|tap| Some((punch(&open.clone().after(&Command::Mark(tap)).ok()?), tap)));
    tried.filter(|&(then, _)| then > now).max_by_key(|&(then, _)| then).map(|(_, tap)| Command::Mark(tap))
}
