//! Who sits where in a siege for two. Each device has a run of its own, and both open the same siege.

use super::state::Run;
use super::{Streams, battle_setup, set_out};
use crate::rules::battle::BattleSetup;
use crate::rules::loadout::Loadout;
use crate::rules::random::Stream;
use crate::rules::terms::Seat;

impl Run {
    /// The seat whose run this is.
    pub fn seat(&self) -> Seat {
        self.loadout.friend.as_ref().map_or(Seat::Player, |friend| friend.seat.other())
    }

    pub fn is_online(&self) -> bool {
        self.loadout.friend.as_ref().is_some_and(|friend| friend.is_online)
    }

    /// Both seats are played on this device.
    pub fn is_shared(&self) -> bool {
        self.setup.seats == 2 && !self.is_online()
    }
}

/// The battle as the friend's own run hands it over.
pub fn friends_battle_setup(run: &Run, stream: Stream) -> Option<BattleSetup> {
    if run.setup.seats == 1 {
        return None;
    }
    let friend = run.loadout.friend.as_ref();
    let loadout = friend.map_or_else(|| Loadout::standard(run.setup), |friend| (*friend.loadout).clone());
    battle_setup(&set_out(run.setup, loadout, &mut Streams::new(run.setup.seed)), stream)
}
