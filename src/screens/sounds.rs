//! What the road's events and the player's actions sound like, and which tune goes with the run.

use super::Action;
use crate::rules::company::Unit;
use crate::rules::content::run::Site;
use crate::rules::run::Run;
use crate::rules::{BattleView, Command, View, duel, lobby, run, walker};
use crate::sound::{Arrangement, Cue, Danger, Tune};

/// The percents of HP, or of a siege's room for raiders, under which each level of danger begins.
const PRESSED: i64 = 60;
const DESPERATE: i64 = 35;

pub fn tune(view: &View) -> Tune {
    let route = &view.run.route;
    let arranged = |arrangement| Tune::new(arrangement, route.region.as_str(), danger(view));
    let is_at_boss = view.run.battlefield().is_some_and(|node| matches!(node.site, Site::Boss(_)));
    match &view.battle {
        None if view.run.outcome.is_some() => Tune::HOME,
        None => arranged(Arrangement::Road),
        Some(BattleView::Siege(siege)) => match siege.act_boss {
            _ if !siege.leader().boss => arranged(Arrangement::Siege),
            Some(boss) if siege.wave == siege.waves => arranged(Arrangement::Siege).against(boss.as_str()),
            _ => arranged(Arrangement::Siege).against(siege.leader().as_str()),
        },
        Some(_) if is_at_boss => arranged(Arrangement::Boss).against(route.boss.as_str()),
        Some(BattleView::Skirmish(_)) => arranged(Arrangement::Skirmish),
        Some(BattleView::Duel(_)) => arranged(Arrangement::Duel),
    }
}

fn danger(view: &View) -> Danger {
    let of_unit = |unit: &Unit| danger_at(unit.hp, unit.max_hp());
    match &view.battle {
        // An ally's wounds are a worry, but only the leader's can end the run.
        Some(BattleView::Skirmish(skirmish)) => {
            let worry = |unit: &Unit| if unit.is_leader() { of_unit(unit) } else { of_unit(unit).min(Danger::Pressed) };
            skirmish.board.people().map(|fighter| worry(&fighter.unit)).fold(Danger::Calm, Danger::max)
        }
        Some(BattleView::Duel(duel)) => {
            let living = duel.bearers.iter().flatten().filter(|bearer| bearer.hp > 0);
            living
                .map(|bearer| danger_at(bearer.hp, bearer.max_hp))
                .fold(danger_at(duel.kit.hp, duel.kit.max_hp), Danger::max)
        }
        // The wave's worst crowd only grows, so the music does not waver with each raider.
        Some(BattleView::Siege(siege)) => {
            let limit = siege.raider_limit() as i32;
            danger_at(limit - siege.crowds.last().copied().map_or(0, i32::from), limit)
        }
        None => on_the_road(view.run),
    }
}

fn on_the_road(run: &Run) -> Danger {
    let is_boss_next = run.route.path.len() + 1 == run.route.map.len();
    danger_at(run.kit.hp, run.kit.max_hp).max(if is_boss_next { Danger::Pressed } else { Danger::Calm })
}

fn danger_at(left: i32, full: i32) -> Danger {
    match 100 * i64::from(left) / i64::from(full.max(1)) {
        ..DESPERATE => Danger::Desperate,
        DESPERATE..PRESSED => Danger::Pressed,
        _ => Danger::Calm,
    }
}

/// For the actions that make no event.
pub fn action(action: &Action) -> Option<Cue> {
    Some(match action {
        Action::Command(Command::Duel(duel::Command::Hold(_))) => Cue::Hold,
        Action::Command(Command::Duel(duel::Command::Guard(_))) => Cue::Guard,
        Action::Command(Command::Road(run::Command::Travel(_))) => Cue::Travel,
        Action::Command(Command::Road(run::Command::Undo)) => Cue::Undo,
        Action::Walker(walker::Command::Buy(_)) => Cue::TreeNode,
        Action::Walker(walker::Command::Refund(_) | walker::Command::RefundAll) => Cue::Undo,
        Action::Walker(walker::Command::Become(_) | walker::Command::Ascend(_)) => Cue::LevelUp,
        Action::Walker(_) => Cue::Upgrade,
        Action::Lobby(lobby::Command::Unlock(_)) => Cue::SummonEpic,
        Action::Lobby(lobby::Command::Equip(_)) => Cue::Gain,
        _ => return None,
    })
}

/// `None` for what is staged with a sound of its own.
pub fn road(event: &run::Event) -> Option<Cue> {
    use run::Event::*;
    Some(match event {
        Gained(_) | Told(_) => Cue::Gain,
        Joined(_) | Broke(_) => return None,
        Left(_) | BridgeBurnt => Cue::Travel,
        Used(..) => Cue::Heal,
        ChangedClass(_) => Cue::Promotion,
        Became(_) => Cue::LevelUp,
        Forged(_) => Cue::Forge,
        Sold(..) | Unsealed(_) => Cue::Coins,
        Rewrote(_) | BridgeMended => Cue::Rewrite,
        Accepted(_) => Cue::TreeNode,
    })
}
