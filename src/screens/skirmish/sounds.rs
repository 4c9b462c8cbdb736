//! What each event of a skirmish sounds like.

use crate::rules::skirmish::{self, Team};
use crate::sound::{Cue, Effect};

/// With how long after the event's start it is heard: a banner at once, and a blow after its `windup`.
pub fn of(event: &skirmish::Event, windup: f32) -> Option<(Effect, f32)> {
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
        Drew { .. } => (Cue::Rewrite, 0.0),
        Sharpened | Recharged | Talked { .. } => (Cue::Gain, 0.0),
        Visited(_) | PowersBroken => (Cue::Upgrade, 0.0),
        Settled(skirmish::Fate::Won) => (Cue::Upgrade, 0.0),
        Settled(_) => (Cue::Threat, 0.0),
        CargoStruck | GroundActed(_) => (Cue::Hit, 0.0),
        CargoRolled(_) => (Cue::Step, 0.0),
        GoldFound(_) => (Cue::Coins, 0.0),
        PowerActed(_) | Burnt => (Cue::Threat, 0.0),
        Erased(_) => (Cue::Curse, 0.0),
        RocksFell(_) | Backed { .. } => (Cue::Hit, 0.0),
        Restored => (Cue::Undo, 0.0),
        _ => return None,
    };
    Some((cue.into(), delay))
}
