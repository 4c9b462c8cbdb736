//! What an attack will do, side by side.

use crate::rules::content::company::{PassiveEffect, Trigger};
use crate::rules::content::skirmish::{Boon, BoonKind};
use crate::rules::skirmish::Ability;
use crate::rules::skirmish::combat::{ATTACKER, DEFENDER, Fight, Forecast};
use crate::rules::skirmish::{Board, Command, ConditionKind, Fighter, Parties, Plan, Side};
use crate::text::describe::skirmish::{self, ability, fighter_name, name_of};
use crate::text::describe::{company::item_name, effect::percent, passive, sentences, skirmish_boon};
use crate::text::{name, tr, word};

/// A word or two for the card, and a sentence for its details.
#[derive(Clone)]
pub struct Extra {
    short: String,
    pub long: String,
}

/// One fighter's half of the forecast.
#[derive(Clone)]
pub struct FighterForecast {
    pub fighter: Fighter,
    /// The weapon, or the art.
    pub arms: String,
    pub forecast: Option<Forecast>,
    pub hp_after: i32,
    pub death: i32,
    pub skills: Vec<(Ability, i32)>,
    pub extras: Vec<Extra>,
}

/// Exact odds walk every branch of a fight, which is too much to do on every frame.
#[derive(Default)]
pub struct Cache(Vec<(Plan, [FighterForecast; 2])>);

impl Cache {
    /// `None` unless the plan is an attack.
    pub fn of(&mut self, board: &Board, plan: Plan) -> Option<[FighterForecast; 2]> {
        if let Some((_, known)) = self.0.iter().find(|(known, _)| *known == plan) {
            return Some(known.clone());
        }
        let Command::Attack(attack) = plan.action else { return None };
        let (fight, fighters) =
            (board.fight(attack, plan.from)?, [board.fighter(attack.unit)?, board.fighter(attack.target)?]);
        let (after, deaths) = (fight.plain_result(), fight.death_chances());
        let arms = [
            attack.art.map_or_else(|| item_name(&fighters[ATTACKER].unit.items[attack.slot]), name),
            fighters[DEFENDER].unit.weapon().map(item_name).unwrap_or_default(),
        ];
        // Boons act on the two as a fight of plain hits would leave them.
        let mut left = fighters.map(Fighter::clone);
        for (fighter, hp) in left.iter_mut().zip(after) {
            fighter.unit.hp = hp;
        }
        let standing = |side: usize| Side {
            fighter: &left[side],
            at: if side == ATTACKER { plan.from } else { left[side].at },
            attacks: side == ATTACKER,
            hits: fight.plain_hits()[side],
        };
        let outcome = board.plain_outcome(attack, plan.from)?;
        let sides = [ATTACKER, DEFENDER].map(|side| FighterForecast {
            extras: extras(board, &fight, [standing(side), standing(1 - side)], fight.forecast(side)),
            fighter: fighters[side].clone(),
            arms: arms[side].clone(),
            forecast: fight.forecast(side),
            hp_after: outcome[side],
            death: deaths[side],
            skills: fight.skill_chances(side),
        });
        self.0.push((plan, sides.clone()));
        Some(sides)
    }
}

impl FighterForecast {
    pub fn damage(&self) -> String {
        match self.forecast {
            Some(Forecast { damage, strikes: 1, .. }) => damage.to_string(),
            Some(Forecast { damage, strikes, .. }) => format!("{damage} ×{strikes}"),
            None => "–".to_owned(),
        }
    }

    /// Whole percents, which never round to 0 or 100 when the matter is open.
    pub fn death_chance(&self) -> String {
        match self.death {
            1..100 => "<1%".to_owned(),
            9901..10_000 => ">99%".to_owned(),
            chance => format!("{}%", (chance + 50) / 100),
        }
    }

    pub fn label(&self) -> String {
        let rate =
            |of: fn(Forecast) -> i32| self.forecast.map_or("–".to_owned(), |forecast| of(forecast).to_string());
        let (who, hp) = (fighter_name(&self.fighter), self.fighter.unit.hp);
        tr!(
            "skirmish.forecast.label",
            who = who,
            hp = hp,
            after = self.hp_after,
            damage = self.damage(),
            hit = rate(|forecast| forecast.hit),
            crit = rate(|forecast| forecast.crit),
            death = self.death_chance()
        )
    }

    /// A word or two for each thing that goes beyond the numbers.
    pub fn extras(&self) -> Vec<String> {
        let skills = self.skills.iter().map(|&(skill, chance)| format!("{} {}", ability(skill), percent(chance)));
        self.extras.iter().map(|extra| extra.short.clone()).chain(skills).collect()
    }
}

/// What happens on one side's behalf besides its strikes. `sides` has that side first.
fn extras(board: &Board, fight: &Fight, sides: [Side; 2], forecast: Option<Forecast>) -> Vec<Extra> {
    let [own, foe] = sides;
    let mut extras = Vec::new();
    let mut add = |short, long| extras.push(Extra { short, long });
    if own.attacks
        && let Some((friend, hp)) = fight.backing
    {
        let who = name_of(board, friend);
        add(tr!("skirmish.forecast.backed", who = who, n = hp), tr!("skirmish.forecast.backs", who = who, n = hp));
    }
    if own.attacks && fight.toll > 0 {
        add(tr!("skirmish.forecast.toll", n = fight.toll), tr!("skirmish.forecast.pays", n = fight.toll));
    }
    if let Some(Forecast { poison: hp @ 1.., .. }) = forecast {
        add(tr!("skirmish.forecast.poison", hp = hp), tr!("skirmish.forecast.poisons", hp = hp));
    }
    let parties = Parties { own: own.fighter, from: own.at, target: foe.fighter };
    for (source, trigger, upshot) in fight.upshots(if own.attacks { ATTACKER } else { DEFENDER }) {
        let is_expected = trigger != Trigger::Kill || foe.fighter.unit.hp == 0;
        if is_expected && board.would_act(parties, upshot) {
            let short = source.map_or_else(|| passive::upshot_name(upshot), ability);
            add(short, sentences([passive::effect(&PassiveEffect::Then(trigger, upshot))]));
        }
    }
    let mut boons: Vec<Boon> = board.sequels(own, foe).into_iter().map(|sequel| sequel.boon).collect();
    let is_felt = [
        (BoonKind::SureStrikes, own.attacks && board.is_sure_to_hit(own.fighter)),
        (BoonKind::FirstAid, own.fighter.is(ConditionKind::Bandaged) && own.fighter.is_under_half_hp()),
        (BoonKind::Leech, own.hits),
        (BoonKind::SecondWind, foe.fighter.unit.hp == 0),
    ];
    for (kind, _) in is_felt.into_iter().filter(|&(_, is_felt)| is_felt) {
        boons.push(Boon { kind, amount: board.boon(own.fighter, kind) });
    }
    for boon in boons.into_iter().filter(|boon| boon.amount > 0) {
        add(word("skirmish.boon_name", boon.kind), sentences([skirmish_boon::boon(boon)]));
    }
    if let Some(affix) = own.fighter.affix {
        add(name(affix), skirmish::affix(affix));
    }
    for &condition in &own.fighter.conditions {
        use ConditionKind::*;
        if matches!(
            condition.kind,
            Sealed | Exposed | Disarmed | Dazzled | Blooded | Poisoned | Tithed | Shielded | Rallied | Hunted | Bulwark
        ) {
            add(word("skirmish.condition", condition.kind), skirmish_boon::condition(condition));
        }
    }
    extras
}
