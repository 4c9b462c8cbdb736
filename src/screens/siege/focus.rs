//! What the player is looking at: the tray's contents, and the dialog that is open.

use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::terms::Seat;

pub struct Focus {
    pub tray: Tray,
    pub dialog: Option<OpenDialog>,
}

/// What the tray above the main buttons holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Tray {
    Waves,
    Lucky,
    Upgrades,
    Hunt,
    Guardian(Seat, usize, Step),
    Raider(u32),
}

/// The siege stands still while a dialog is open.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenDialog {
    Guardian(Seat, usize),
    Book,
    Recipe(Id<GuardianDef>),
    /// At this page.
    Missions(usize),
    Gear,
    Captains,
    /// The kind that leads this wave.
    Wave(u32),
    Raider(u32),
}

/// What is being done with the chosen guardian.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Looking,
    Moving,
    Selling,
    /// A merge that would take from the tracked recipe waits for a yes.
    Merging,
}
