//! What each event and command sounds like, and which tune goes with the run.

use super::Action;
use crate::rules::content::duel::{Gain, Hand};
use crate::rules::content::run::Site;
use crate::rules::content::siege::Tier;
use crate::rules::duel::{self, Line, Source};
use crate::rules::siege::{self, Origin, Side};
use crate::rules::skirmish::{self, Team};
use crate::rules::{BattleView, Command, View, lobby, run, walker};
use crate::sound::{Cue, Effect, Tune};
use crate::ui::Ui;

pub fn tune(view: &View) -> Tune {
    let here = view.run.path.iter().zip(&view.run.map).next_back().map(|(&column, row)| &row[column]);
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
        Joined(_) => Cue::Triumph,
        Left(_) => Cue::Travel,
        Used(..) => Cue::Heal,
        ChangedClass(_) | Became(_) => Cue::LevelUp,
        Forged(_) => Cue::Forge,
        Sold(..) | Unsealed(_) => Cue::Coins,
        Rewrote(_) => Cue::Rewrite,
        Accepted(_) => Cue::TreeNode,
    }
}

/// With how long after the event's start it is heard: a banner at once, and a blow after its `windup`.
pub fn skirmish(event: &skirmish::Event, windup: f32) -> Option<(Effect, f32)> {
    use skirmish::Event::*;
    let (cue, delay) = match event {
        Phase { team: Team::Player, .. } => (Cue::Phase, 0.0),
        Phase { .. } | Ambushed(_) => (Cue::Threat, 0.0),
        Struck { strike, .. } if !strike.hit => (Cue::Miss, windup),
        Struck { strike, .. } if strike.damage == 0 => (Cue::Block, windup),
        Struck { strike, .. } => (if strike.crit { Cue::Crit } else { Cue::Hit }, windup),
        HpChanged { by, .. } => (if *by > 0 { Cue::Heal } else { Cue::Hurt }, windup),
        Fell { .. } => (Cue::Death, 0.0),
        Leveled { .. } => (Cue::LevelUp, 0.0),
        Trick { .. } => (Cue::Boss, 0.0),
        Used { .. } | Cast(_) => (Cue::Magic, 0.0),
        Cured(_) | Refreshed(_) => (Cue::Heal, 0.0),
        Afflicted { .. } => (Cue::Curse, 0.0),
        Resisted(_) => (Cue::Block, 0.0),
        Appeared(_) => (Cue::Summon, 0.0),
        Restored => (Cue::Undo, 0.0),
        _ => return None,
    };
    Some((cue.into(), delay))
}

/// As for a skirmish. The score climbs a note with each `place` in the list of events.
pub fn duel(event: &duel::Event, place: usize, windup: f32) -> (Effect, f32) {
    use duel::Event::*;
    let effect = match event {
        Rolled { .. } => return (Cue::Roll.into(), 0.0),
        Scored(Line { source: Source::Hand(hand), .. }) if *hand >= Hand::FullHouse => Cue::BigHand.into(),
        Scored(Line { gain: Gain::Mult | Gain::DamagePercent, .. }) => Cue::Multiply.raised(place),
        Scored(_) => Cue::Score.raised(place),
        Hit { damage: 0, .. } | Attacked { damage: 0, .. } => Cue::Block.into(),
        Hit { .. } => Cue::Hit.into(),
        Attacked { .. } | Burned { .. } | Paid { .. } => Cue::Hurt.into(),
        Used(_) | Cast(_) => Cue::Magic.into(),
        PhaseBroken { .. } => Cue::Crit.into(),
        Slain { .. } => Cue::Death.into(),
        Schemed { .. } => Cue::Curse.into(),
        Grew => Cue::Threat.into(),
        Undone => Cue::Undo.into(),
    };
    (effect, windup)
}

/// The partner's dealings are silent, so that what is heard is the player's own.
pub fn siege(ui: &mut Ui, view: &siege::View, event: &siege::Event) {
    use siege::Event::*;
    let cue = match *event {
        Struck { side: Side::Player, cell, skill, .. } => {
            return ui.cue(if skill { Cue::Spell } else { Cue::Shot }.raised(cell % 4));
        }
        CaptainStruck { .. } => Cue::Shot,
        Slain { kind, .. } if kind.is_great() => Cue::Triumph,
        Slain { .. } => return ui.cue(Cue::Pop.raised(view.tick as usize % 3)),
        Arrived { side: Side::Player, guardian, origin, .. } => {
            if origin == Origin::Merge {
                ui.cue(Cue::Merge);
            }
            summon(guardian.tier)
        }
        WaveBegan { .. } if view.leader().boss => Cue::Boss,
        WaveBegan { .. } => Cue::Wave,
        Moved { side: Side::Player, .. } => Cue::Hold,
        RollFailed { side: Side::Player, .. } | HuntEnded { won: false } => Cue::Fail,
        Sold { side: Side::Player, .. } => Cue::Coins,
        Upgraded { side: Side::Player, .. } => Cue::Upgrade,
        MissionDone { side: Side::Player, .. } => Cue::TreeNode,
        Trick { .. } => Cue::Magic,
        HuntBegan | Marked => Cue::Threat,
        Assaulted { side: Side::Player, victim, .. } => victim.map_or(Cue::Miss, |_| Cue::Hurt),
        _ => return,
    };
    ui.cue(cue);
}

fn summon(tier: Tier) -> Cue {
    match tier {
        Tier::Common => Cue::Summon,
        Tier::Rare => Cue::SummonRare,
        Tier::Epic => Cue::SummonEpic,
        Tier::Legendary => Cue::SummonLegendary,
        Tier::Mythic | Tier::Immortal => Cue::Mythic,
    }
}
