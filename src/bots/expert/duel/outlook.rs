//! What the rest of a duel will cost. Every worth is in hundredths of the Walker's HP.

use crate::bots::duel::reckoning::Aid;
use crate::rules::content::duel::{Ailment, Gain};
use crate::rules::duel::{Bearer, Command, Foe, Score, View, gold_in};
use crate::rules::terms::Outcome;

const DEATH: i32 = 30_000;
const BEARERS_LIFE: i32 = 5_000;
/// Of one of a bearer's HP, which heal on the road.
const BEARERS_HP: i32 = 30;
/// Later blows can be guarded against, at a price.
const LATER_PERCENT: i32 = 85;
const GOLD_WORTH: i32 = 25;
const SIDE_WORTHS: [(Gain, i32); 4] = [(Gain::Growth, 70), (Gain::MaxHp, 120), (Gain::Level, 700), (Gain::Wither, -70)];

struct Menace {
    /// What its phase has left, with its shield.
    bar: i32,
    later_phases: i32,
    now: i32,
    each_turn: i32,
}

impl Menace {
    fn of(view: &View, foe: &Foe) -> Menace {
        let attack = foe.intent().damage * foe.intent().hits;
        let is_borne = foe.aimed_at().is_some_and(|die| !view.is_in_mortal_danger(die));
        let (total, moves) = foe.plan().fold((0, 0), |(total, moves), step| {
            (total + 100 * (step.damage * step.hits + 2 * i32::from(step.scheme.is_some())), moves + 1)
        });
        let festering: i32 =
            foe.statuses.iter().filter(|(element, _)| element.ailment == Ailment::Hurts).map(|(_, harm)| harm).sum();
        Menace {
            bar: (foe.hp - festering).max(1) + foe.shield,
            later_phases: foe.def.phases[foe.phase + 1..].iter().map(|phase| foe.scale.of_hp(phase.hp)).sum(),
            now: if is_borne { attack * BEARERS_HP / 100 } else { attack },
            each_turn: total / moves + 100,
        }
    }
}

pub struct Outlook {
    /// The Walker's mean damage in a turn.
    pace: i32,
    /// The target first, and then the most dangerous for its HP.
    menaces: Vec<Menace>,
    hp: i32,
}

impl Outlook {
    /// With the foe that is best killed first as its target.
    pub fn new(view: &View, pace: i32) -> Outlook {
        let mut menaces: Vec<Menace> =
            view.foes.iter().filter(|foe| foe.is_alive()).map(|foe| Menace::of(view, foe)).collect();
        menaces.sort_by_key(|menace| {
            i64::from(menace.bar + menace.later_phases + pace / 2) * 100 / i64::from(menace.each_turn)
        });
        Outlook { pace: pace.max(1), menaces, hp: view.kit.hp }
    }

    /// The HP that the foes strike for after a blow, and the worth of the turns after that.
    pub fn after_blow(&self, mut damage: i32, sweep: i32) -> (i32, i32) {
        let (mut incoming, mut later, mut to_deal) = (0, 0, 0i64);
        for menace in &self.menaces {
            let bar = (menace.bar - sweep).max(0);
            if damage < bar {
                incoming += menace.now;
            } else if menace.later_phases == 0 {
                damage -= bar;
                continue;
            }
            to_deal += i64::from((bar - damage).max(0) + menace.later_phases);
            damage = 0;
            // It strikes once less than the turns that it takes to kill, and a turn can fall short.
            let turns = (to_deal * 100 / i64::from(self.pace)).min(2000) as i32;
            later += menace.each_turn * ((turns - 45).max(0) + turns / 8) / 100;
        }
        (incoming, -later * LATER_PERCENT / 100)
    }

    pub fn wound(&self, hp: i32) -> i32 {
        if hp >= self.hp { -DEATH } else { -100 * hp.max(0) }
    }
}

/// The gains of a strike that outlast it.
pub fn side_gains(view: &View, score: &Score) -> i32 {
    SIDE_WORTHS.iter().map(|&(gain, worth)| score.total(gain) * worth).sum::<i32>()
        + score.total(Gain::Heal).min(view.kit.max_hp - view.kit.hp) * 100
        + Aid::of(view, score).lasting * 100
        + score.total(Gain::Gold) * GOLD_WORTH / gold_in(view.mode, 1)
}

/// The worth of striking now, by the rules themselves.
pub fn worth_of_striking(view: &View, pace: i32) -> i32 {
    let Ok(after) = view.clone().after(&Command::Strike) else { return -2 * DEATH };
    let (_, later) = Outlook::new(&after, pace).after_blow(0, 0);
    let death = if after.outcome == Some(Outcome::Lost) { DEATH } else { 0 };
    let suffered = |(die, bearer): (usize, &Bearer)| match after.bearer(die) {
        Some(left) => BEARERS_HP * (bearer.hp - left.hp),
        None => BEARERS_LIFE,
    };
    later - death - view.living_bearers().map(suffered).sum::<i32>() - 100 * (after.hp_lost - view.hp_lost)
        + side_gains(view, &view.score())
}
