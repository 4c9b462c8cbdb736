//! What each event of a siege sounds like.

use crate::rules::content::siege::Tier;
use crate::rules::siege::{self, Origin};
use crate::rules::terms::Seat;
use crate::sound::Cue;
use crate::ui::Ui;

/// The other seat's dealings are silent, so that what is heard is one's own.
pub fn play(ui: &mut Ui, view: &siege::View, mine: Seat, event: &siege::Event) {
    use siege::Event::*;
    let cue = match *event {
        Struck { seat, cell, skill, .. } if seat == mine => {
            return ui.cue(if skill { Cue::Spell } else { Cue::Shot }.raised(cell % 4));
        }
        CaptainStruck { .. } => Cue::Shot,
        Slain { kind, .. } if kind.is_great() => Cue::Triumph,
        Slain { .. } => return ui.cue(Cue::Pop.raised(view.tick as usize % 3)),
        Arrived { seat, guardian, origin, .. } if seat == mine => {
            if origin == Origin::Merge {
                ui.cue(Cue::Merge);
            }
            summon(guardian.tier)
        }
        WaveBegan { .. } if view.leader().boss => Cue::Boss,
        WaveBegan { .. } => Cue::Wave,
        Moved { seat, .. } if seat == mine => Cue::Hold,
        RollFailed { seat, .. } if seat == mine => Cue::Fail,
        HuntEnded { won: false } => Cue::Fail,
        Sold { seat, .. } if seat == mine => Cue::Coins,
        Upgraded { seat, .. } if seat == mine => Cue::Upgrade,
        MissionDone { seat, .. } if seat == mine => Cue::TreeNode,
        Trick { .. } => Cue::Magic,
        HuntBegan | Marked => Cue::Threat,
        Assaulted { seat, victim, .. } if seat == mine => victim.map_or(Cue::Miss, |_| Cue::Hurt),
        Drew { .. } => Cue::Rewrite,
        Recharged { seat } | Sharpened { seat } if seat == mine => Cue::Gain,
        Ordered { .. } => Cue::Crit,
        PowerActed { .. } => Cue::Threat,
        Erased { .. } | Hexed { .. } | Dragged { .. } => Cue::Curse,
        Drummed { .. } => Cue::Block,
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
