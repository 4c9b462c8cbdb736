//! Weighs what a fighter could do this turn. The enemy, the bots and the screen's proposals share it.

use super::combat::{ATTACKER, DEFENDER};
use super::{Attack, Board, Command, ConditionKind, Fighter, Parties, Tile};
use crate::rules::content::company::{Assist, ItemKind, Spell, Status, Whom};

/// A step to `from`, which may be where the fighter stands, and then an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub from: Tile,
    pub action: Command,
    /// About 100 for each share of a foe's full HP that it takes, and 1,000 more for a kill.
    pub worth: i32,
}

impl Plan {
    pub fn commands(self, fighter: &Fighter) -> Vec<Command> {
        let step = (self.from != fighter.at).then_some(Command::Move { unit: fighter.id, to: self.from });
        step.into_iter().chain([self.action]).collect()
    }
}

impl Board {
    /// Everything that `fighter` could do to `target` from any of `stops`, but for trading.
    pub fn plans(&self, fighter: &Fighter, stops: &[Tile], target: &Fighter) -> Vec<Plan> {
        let mut plans = Vec::new();
        for action in self.aimed_at(fighter, target) {
            let [nearest, furthest] = match action {
                Command::Trade { .. } => continue,
                Command::Attack(attack) => self.range(fighter, attack.slot, attack.art),
                Command::Staff { slot, .. } => self.range(fighter, slot, None),
                _ if target.id == fighter.id => [0, i32::MAX],
                _ => [1, 1],
            };
            for &from in stops.iter().filter(|from| (nearest..=furthest).contains(&from.distance(target.at))) {
                if self.check_from(fighter, from, &action).is_ok() {
                    let terrain = self.cover(fighter, from);
                    let cover = terrain.avoid / 2 + terrain.guard * 4 - self.harm(fighter, from) * 6
                        + self.appeal(fighter, from);
                    let marked = if self.marked.contains(&from) { 60 } else { 0 };
                    let worth = self.worth(fighter, from, action, target) + cover - marked - from.distance(fighter.at);
                    plans.push(Plan { from, action, worth });
                }
            }
        }
        plans
    }

    pub fn all_plans(&self, fighter: &Fighter, stops: &[Tile]) -> Vec<Plan> {
        self.fighters.iter().flat_map(|target| self.plans(fighter, stops, target)).collect()
    }

    fn worth(&self, fighter: &Fighter, from: Tile, action: Command, target: &Fighter) -> i32 {
        let share = |hp: i32| hp * 100 / target.unit.max_hp();
        // Healing matters more the nearer its patient is to death.
        let relief = |healed: i32| share(healed) * (100 - share(target.unit.hp)) / 12;
        let curing = 250 * target.statuses.len() as i32;
        let parties = Parties { own: fighter, from, target };
        match action {
            Command::Attack(attack) => self.attack_worth(fighter, from, attack, target),
            Command::Staff { slot, .. } => match fighter.unit.items[slot].def.staff().map(|staff| staff.spell) {
                Some(Spell::Heal(power) | Spell::HealAll(power)) => {
                    relief(self.healing(fighter, power, target)) - power
                }
                Some(Spell::Cure) => curing,
                Some(Spell::Help(touch) | Spell::Hinder(touch)) => self.touch_worth(parties, Whom::Target, touch),
                Some(Spell::Afflict(status, _, base)) => {
                    let casts =
                        target.unit.items.iter().any(|item| item.def.weapon_kind().is_some_and(|kind| kind.is_spell()));
                    let stops_it = target.statuses.is_empty() && (status != Status::Silence || casts);
                    if stops_it { self.staff_hit(fighter, base, target) * 5 } else { -100 }
                }
                Some(Spell::Rescue) | None => relief(10) - 200,
            },
            Command::UseItem { slot, .. } => match &fighter.unit.items[slot].def.kind {
                ItemKind::Remedy(remedy) => {
                    let missing = target.unit.max_hp() - target.unit.hp;
                    relief(remedy.heal.unwrap_or(missing).min(missing)) + if remedy.cure { curing } else { 0 } - 120
                }
                _ => 0,
            },
            Command::Assist { assist: Assist::Dance, .. } => 300 + target.unit.total_level(),
            Command::Assist { assist: assist @ (Assist::Poultice | Assist::Peal), .. } => {
                self.assist_worth(parties, assist)
            }
            Command::Talk { .. } if target.team != fighter.team => 1500,
            _ => -100,
        }
    }

    fn attack_worth(&self, fighter: &Fighter, from: Tile, attack: Attack, target: &Fighter) -> i32 {
        let Some(fight) = self.fight(attack, from) else { return 0 };
        let estimate = fight.estimate();
        let ((kill, dealt), (death, taken)) = (estimate[ATTACKER], estimate[DEFENDER]);
        // Damage counts by the share of what is left, which draws attackers onto the weak.
        let progress = dealt * 2 / target.unit.hp + dealt / target.unit.max_hp();
        let price = taken / fighter.unit.hp + attack.art.map_or(0, |art| art.hp_cost * 100 / fighter.unit.hp + 20);
        let decisive = if target.unit.is_leader() || target.boss.is_some() { 20 } else { 10 };
        let upshots = self.upshots_worth(Parties { own: fighter, from, target }, &fight, kill);
        let breakthrough = if target.is(ConditionKind::Barrier) { 60 } else { 0 };
        let price = price + target.prick(from, true) * 100 / fighter.unit.hp;
        100 + progress + upshots + breakthrough + kill * decisive - price - death * 6
    }
}
