//! What each event of a siege sounds like.

use crate::rules::content::siege::Tier;
use crate::rules::siege::{self, Origin};
use crate::rules::terms::Seat;
use crate::sound::Cue;
use crate::ui::Ui;

/// The partner's dealings are silent, so that what is heard is the player's own.
pub fn play(ui: &mut Ui, view: &siege::View, event: &siege::Event) {
    use siege::Event::*;
    let cue = match *event {
        Struck { side: Seat::Player, cell, skill, .. } => {
            return ui.cue(if skill { Cue::Spell } else { Cue::Shot }.raised(cell % 4));
        }
        CaptainStruck { .. } => Cue::Shot,
        Slain { kind, .. } if kind.is_great() => Cue::Triumph,
        Slain { .. } => return ui.cue(Cue::Pop.raised(view.tick as usize % 3)),
        Arrived { side: Seat::Player, guardian, origin, .. } => {
            if origin == Origin::Merge {
                ui.cue(Cue::Merge);
            }
            summon(guardian.tier)
        }
        WaveBegan { .. } if view.leader().boss => Cue::Boss,
        WaveBegan { .. } => Cue::Wave,
        Moved { side: Seat::Player, .. } => Cue::Hold,
        RollFailed { side: Seat::Player, .. } | HuntEnded { won: false } => Cue::Fail,
        Sold { side: Seat::Player, .. } => Cue::Coins,
        Upgraded { side: Seat::Player, .. } => Cue::Upgrade,
        MissionDone { side: Seat::Player, .. } => Cue::TreeNode,
        Trick { .. } => Cue::Magic,
        HuntBegan | Marked => Cue::Threat,
        Assaulted { side: Seat::Player, victim, .. } => victim.map_or(Cue::Miss, |_| Cue::Hurt),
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
