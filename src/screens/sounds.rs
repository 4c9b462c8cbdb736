//! What the road's events and the player's actions sound like, and which tune goes with the run.

use super::Action;
use crate::rules::content::run::Site;
use crate::rules::{BattleView, Command, View, duel, lobby, run, walker};
use crate::sound::{Cue, Tune};

pub fn tune(view: &View) -> Tune {
    let here = view.run.route.path.iter().zip(&view.run.route.map).next_back().map(|(&column, row)| &row[column]);
    match &view.battle {
        None if view.run.outcome.is_some() => Tune::Home,
        None => Tune::Map,
        Some(BattleView::Siege(siege)) if siege.leader().boss => Tune::Boss,
        Some(BattleView::Siege(_)) => Tune::Siege,
        Some(_) if here.is_some_and(|node| matches!(node.site, Site::Boss(_))) => Tune::Boss,
        Some(BattleView::Skirmish(_)) => Tune::Skirmish,
        Some(BattleView::Duel(_)) => Tune::Duel,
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

pub fn road(event: &run::Event) -> Cue {
    use run::Event::*;
    match event {
        Gained(_) | Told(_) => Cue::Gain,
        Joined(_) | Broke(_) => Cue::Triumph,
        Left(_) | BridgeBurnt => Cue::Travel,
        Used(..) => Cue::Heal,
        ChangedClass(_) | Became(_) => Cue::LevelUp,
        Forged(_) => Cue::Forge,
        Sold(..) | Unsealed(_) => Cue::Coins,
        Rewrote(_) | BridgeMended => Cue::Rewrite,
        Accepted(_) => Cue::TreeNode,
    }
}
