//! Why a battle was lost, from its own facts, with one piece of advice that fits.

use crate::rules::content::run::RUN;
use crate::rules::content::siege::DamageKind;
use crate::rules::run::Downfall;
use crate::rules::siege::{self, Defeat};
use crate::rules::terms::{Outcome, Seat};
use crate::rules::{BattleView, View, duel, skirmish};
use crate::text::describe::{join, siege::amount};
use crate::text::{name, tr};
use crate::ui::{Card, Column, Ui, theme};

/// A duel of this many turns has dragged on.
const LONG_DUEL: i32 = 8;
/// Coins for this many summons are a hoard.
const HOARD: i64 = 4;
const HEAVY_ARMOUR_PERCENT: i64 = 20;

pub struct Verdict {
    /// Names the advice.
    pub cause: &'static str,
    pub facts: String,
}

impl Verdict {
    pub fn of(view: &View) -> Option<Verdict> {
        let (cause, facts) = match view.battle.as_ref().filter(|_| view.battle_outcome() == Some(Outcome::Lost))? {
            BattleView::Skirmish(battle) => skirmish(&battle.board, view.run.progress.diary.downfall),
            BattleView::Duel(battle) => duel(battle, view.run.progress.diary.blocked),
            BattleView::Siege(battle) => siege(battle, view.run.seat()),
        };
        let costs_hp = matches!(view.battle, Some(BattleView::Siege(_))) && view.run.has_duels();
        let price = costs_hp.then(|| tr!("loss.price", cost = RUN.lost_siege_hp, hp = view.run.kit.hp));
        Some(Verdict { cause, facts: join([facts].into_iter().chain(price), " ") })
    }

    pub fn advice(&self) -> String {
        tr!(format!("loss.advice.{}", self.cause))
    }

    pub fn show(&self, ui: &mut Ui, column: &mut Column) {
        Card::new("icon.skull", tr!("loss.title"), self.facts.clone()).accent(theme::BAD).show(ui, column);
        Card::new("icon.lantern", tr!("loss.next_time"), self.advice()).accent(theme::GOLD).show(ui, column);
    }
}

fn skirmish(board: &skirmish::Board, downfall: Option<Downfall>) -> (&'static str, String) {
    let fall = match downfall {
        _ if !board.has_lost_leader() => {
            return ("retreat", tr!("loss.retreat", turn = board.turn, n = board.team(skirmish::Team::Enemy).count()));
        }
        None => return ("hazard", tr!("loss.hazard")),
        Some(fall) => fall,
    };
    let cause = match fall {
        Downfall { countered: true, .. } => "counter",
        Downfall { foes: 2.., .. } => "swarmed",
        Downfall { crit: true, .. } => "crit",
        _ => "exposed",
    };
    let who = fall.boss.map_or_else(|| name(fall.class), name);
    (cause, tr!(format!("loss.{cause}"), who = who, hp = fall.hp, damage = fall.damage, n = fall.foes))
}

fn duel(view: &duel::View, blocked: i32) -> (&'static str, String) {
    let cause = match () {
        _ if view.hp_lost < view.kit.max_hp / 3 => "wounded",
        _ if blocked < view.hp_lost / 4 => "unguarded",
        _ if view.turn >= LONG_DUEL => "slow",
        _ => "outmatched",
    };
    let left: i32 = view.foes.iter().map(duel::Foe::hp_left).sum();
    (cause, tr!("loss.duel", lost = view.hp_lost, blocked = blocked, n = view.turn, left = left))
}

fn siege(view: &siege::View, seat: Seat) -> (&'static str, String) {
    let field = view.field(seat);
    let physical = field.dealt.iter().filter(|(guardian, _)| guardian.kind == DamageKind::Physical);
    let physical = physical.map(|(_, damage)| *damage as f32).sum::<f32>() / field.total_dealt().max(1) as f32;
    let boss = view.boss().filter(|_| view.defeat == Some(Defeat::Deadline));
    let mean_armour = view.raiders.iter().map(|raider| raider.armour).sum::<i32>() / view.raiders.len().max(1) as i32;
    let stopped = siege::armour_percent(boss.map_or(mean_armour, |boss| boss.armour));
    let unmerged = field.stacks().filter(|(_, stack)| stack.can_merge()).count();
    if field.purse.coins >= HOARD * field.summon_price().coins {
        ("hoarded", tr!("loss.hoarded", coins = amount(field.purse.coins), stones = amount(field.purse.stones)))
    } else if unmerged > 1 {
        ("unmerged", tr!("loss.unmerged", n = unmerged))
    } else if stopped >= HEAVY_ARMOUR_PERCENT && physical > 0.6 {
        ("armour", tr!("loss.armour", stopped = stopped, share = (physical * 100.0) as i32))
    } else if let Some(boss) = boss {
        ("deadline", tr!("loss.deadline", left = amount(boss.health), full = amount(boss.full_health)))
    } else {
        ("weak", tr!("loss.weak", n = view.raiders.len(), wave = view.wave))
    }
}
