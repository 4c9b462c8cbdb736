//! Finds the control whose tap is the next step toward a command of a siege.

use super::finding::{first, is_selected};
use crate::rules::siege;
use crate::ui::Frame;

pub fn control(frame: &Frame, command: &siege::Command) -> Option<String> {
    use siege::Command::*;
    let in_tray_of = |cell: usize, ids: &[&str]| {
        let stack = format!("cell-{cell}");
        if is_selected(frame, &stack) { first(frame, ids) } else { first(frame, &[&stack]) }
    };
    match *command {
        LuckyRoll { tier } => first(frame, &[&format!("roll-{}", <&str>::from(tier)), "lucky"]),
        Upgrade { upgrade } => first(frame, &[&format!("buy-{}", <&str>::from(upgrade)), "upgrades"]),
        Merge { cell } => first(frame, &[&format!("merge-{cell}")]).or_else(|| in_tray_of(cell, &["merge"])),
        Sell { cell } => in_tray_of(cell, &["confirm-sale", "sell"]),
        Move { from, to } => in_tray_of(from, &["move", &format!("cell-{to}")]),
        Aim { cell, .. } | Evolve { cell } => in_tray_of(cell, &[command.into()]),
        Track { guardian } => first(frame, &["track", &format!("recipe-{}", guardian.as_str()), "book"]),
        Hunt => first(frame, &["begin-hunt", "hunt"]),
        Summon | Craft | Wait { .. } => first(frame, &[command.into()]),
    }
}
