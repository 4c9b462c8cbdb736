//! What the player is looking at: the tray's contents, and the dialog that is open.

use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::content::walker::Stance;
use crate::rules::siege::Stroke;
use crate::rules::terms::Seat;
use strum::{IntoStaticStr, VariantArray};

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
    Captain(usize),
    /// Coins, emotes and pointing.
    Friend,
    /// The next cell that is tapped is pointed at.
    Pointing,
    /// With one seat, the siege stands still while the pencil is in hand.
    Pencil(Draft),
}

/// A stroke in the making.
#[derive(Clone, Copy, PartialEq)]
pub struct Draft {
    pub stance: Stance,
    /// The model of a copy, or the cell that a purchase is for.
    pub cell: Option<usize>,
    /// It has been checked, and waits for a yes.
    pub stroke: Option<Stroke>,
}

impl Draft {
    pub fn new(stance: Stance) -> Draft {
        Draft { stance, cell: None, stroke: None }
    }
}

impl Tray {
    pub fn is_drawing(self) -> bool {
        matches!(self, Tray::Pencil(_))
    }
}

/// With one seat, the siege stands still while a dialog is open.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenDialog {
    Guardian(Seat, usize),
    Book(Chapter),
    /// With the chapter to go back to.
    Recipe(Id<GuardianDef>, Chapter),
    /// At this page.
    Missions(usize),
    Gear,
    Captains,
    Roadside,
    /// At this place among all that stand by the road.
    Fixture(usize),
    Powers,
    /// What the pencil can buy for this cell.
    Wares(usize),
    /// The kind that leads this wave.
    Wave(u32),
    Raider(u32),
}

/// Which recipes the book lists.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Chapter {
    All,
    /// Those with no talent.
    Might,
    Layout,
    Purse,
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
