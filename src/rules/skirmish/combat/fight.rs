//! Who strikes when in a fight, and what the forecast shows of it.

use super::combatant::{self, Combatant};
use crate::rules::content::company::{Chance, PassiveEffect, Trigger, Upshot};
use crate::rules::content::skirmish::{PowerEffect, SKIRMISH};
use crate::rules::skirmish::Ability;
use crate::rules::skirmish::{Attack, Board, Fighter, FighterId, Team, Tile, TurnLeft};
use serde::Serialize;

pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// A side's chance to strike.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    pub side: usize,
    pub follow_up: bool,
}

pub struct Fight {
    /// By side: the attacker, then the defender.
    pub(super) sides: [Combatant; 2],
    pub(super) order: Vec<Swing>,
    /// The HP that the attacker pays before the first strike.
    pub toll: i32,
    /// The attacker's friend who strikes before that, and the HP that this takes.
    pub backing: Option<(FighterId, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Forecast {
    /// Of one plain hit.
    pub damage: i32,
    pub hit: i32,
    pub crit: i32,
    pub strikes: i32,
    #[serde(skip)]
    pub effective: bool,
    /// The HP that a foe who is hit loses after the fight.
    #[serde(skip)]
    pub poison: i32,
    /// 1 with the weapon triangle's advantage, -1 against it.
    #[serde(skip)]
    pub triangle: i32,
}

impl Board {
    /// The fight that `attack` would start from `from`. `None` if either fighter is gone.
    pub fn fight(&self, attack: Attack, from: Tile) -> Option<Fight> {
        Some(Fight::new(self, attack, (self.fighter(attack.unit)?, from), self.fighter(attack.target)?))
    }

    /// What an attack from `from` costs one of the company who has moved to make it.
    fn toll(&self, attacker: &Fighter, from: Tile) -> i32 {
        let has_moved = from != attacker.at || attacker.turn_left != TurnLeft::Fresh;
        let tolls = self.acting_powers().map(|(_, effect)| if let PowerEffect::Toll(hp) = effect { hp } else { 0 });
        if attacker.team == Team::Player && has_moved { tolls.sum() } else { 0 }
    }
}

impl Fight {
    /// `defender` may stand where the board does not have it, to ask what would happen there.
    pub fn new(board: &Board, attack: Attack, attacker: (&Fighter, Tile), defender: &Fighter) -> Fight {
        let mut sides = combatant::pair(board, attack, attacker, defender);
        let toll = board.toll(attacker.0, attacker.1).min(sides[ATTACKER].hp - 1).max(0);
        let backing = board.backing(attacker.0, attacker.1, defender);
        sides[ATTACKER].hp -= toll;
        sides[DEFENDER].hp -= backing.map_or(0, |(_, hp)| hp);
        let follows_up = |index: usize| {
            let (own, foe) = (&sides[index], &sides[1 - index]);
            let margin = own.effects().fold(SKIRMISH.follow_up_margin, |margin, effect| match effect {
                PassiveEffect::FollowUpMargin(narrower) => margin.min(*narrower),
                _ => margin,
            });
            let riposte = index == DEFENDER && own.has(|effect| matches!(effect, PassiveEffect::Riposte));
            let always = own.has(|effect| matches!(effect, PassiveEffect::AlwaysFollowUp));
            let denied = own.uses_art && !always || foe.has(|effect| matches!(effect, PassiveEffect::DenyFollowUp));
            !denied && (always || riposte || own.speed - foe.speed >= margin)
        };
        let swing = |side, follow_up| Swing { side, follow_up };
        let mut turns =
            vec![swing(ATTACKER, false), swing(DEFENDER, false), swing(ATTACKER, true), swing(DEFENDER, true)];
        if sides[DEFENDER].has(|effect| matches!(effect, PassiveEffect::StrikeFirst))
            || sides[ATTACKER].has(|effect| matches!(effect, PassiveEffect::StrikeLast))
        {
            turns.swap(0, 1);
        }
        for side in [ATTACKER, DEFENDER] {
            if sides[side].has(|effect| matches!(effect, PassiveEffect::FollowUpFirst)) {
                turns.retain(|turn| turn.side != side || !turn.follow_up);
                let first = turns.iter().position(|turn| turn.side == side).unwrap_or(0);
                turns.insert(first + 1, swing(side, true));
            }
        }
        turns.retain(|turn| !turn.follow_up || follows_up(turn.side));
        let order = turns.into_iter().flat_map(|turn| std::iter::repeat_n(turn, sides[turn.side].volley)).collect();
        Fight { sides, order, toll, backing }
    }

    /// `None` if that side cannot strike.
    pub fn forecast(&self, side: usize) -> Option<Forecast> {
        let own = &self.sides[side];
        (own.volley > 0).then(|| Forecast {
            damage: own.blows.iter().map(|blow| own.damage(blow)).sum(),
            hit: own.hit,
            crit: own.crit,
            strikes: self.order.iter().filter(|swing| swing.side == side).count() as i32,
            effective: own.effective,
            poison: own.poison,
            triangle: own.triangle,
        })
    }

    /// In percent.
    pub fn hit_chance(&self, side: usize) -> i32 {
        self.sides[side].hit
    }

    /// What may follow from the fight on one side's behalf, each with the skill or trait that it comes from.
    pub fn upshots(&self, side: usize) -> impl Iterator<Item = (Option<Ability>, Trigger, Upshot)> {
        let (own, foe) = (&self.sides[side], &self.sides[1 - side]);
        own.passives.iter().filter_map(move |&(ability, effect)| {
            let &PassiveEffect::Then(trigger, upshot) = effect else { return None };
            let can_happen = match trigger {
                Trigger::Hit | Trigger::Kill => own.volley > 0 && own.hit > 0,
                Trigger::Dodge => foe.volley > 0 && foe.hit < 100,
                Trigger::Turn => false,
            };
            let is_its_turn = side == ATTACKER || !upshot.needs_own_turn();
            if can_happen && is_its_turn { Some((ability, trigger, upshot)) } else { None }
        })
    }

    /// The skills of a side that may fire in this fight, with their chances out of `Chance::CERTAIN`.
    pub fn skill_chances(&self, side: usize) -> Vec<(Ability, i32)> {
        let (own, foe) = (&self.sides[side], &self.sides[1 - side]);
        let chance = |effect: &PassiveEffect| -> Option<Chance> {
            match effect {
                PassiveEffect::OnHit(chance, _) | PassiveEffect::ExtraStrike(chance) | PassiveEffect::Rally(chance)
                    if own.volley > 0 =>
                {
                    Some(*chance)
                }
                PassiveEffect::WhenHit(chance, parry) if foe.volley > 0 && own.can_parry(*parry, foe) => Some(*chance),
                _ => None,
            }
        };
        own.passives
            .iter()
            .filter_map(|&(skill, effect)| Some((skill?, chance(effect)?.for_stats(&own.stats))))
            .collect()
    }
}
