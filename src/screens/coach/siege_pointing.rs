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
    // A guardian's panel hides the lesser buttons, and a tap on the guardian closes it.
    let among_tools = |ids: &[&str]| {
        let chosen = || (0..siege::road::CELLS).map(|cell| format!("cell-{cell}")).find(|id| is_selected(frame, id));
        first(frame, ids).or_else(|| chosen().filter(|_| frame.control("book").is_none()))
    };
    match *command {
        LuckyRoll { tier } => among_tools(&[&format!("roll-{}", <&str>::from(tier)), "lucky"]),
        Upgrade { upgrade } => among_tools(&[&format!("buy-{}", <&str>::from(upgrade)), "upgrades"]),
        Merge { cell } => first(frame, &[&format!("merge-{cell}")]).or_else(|| in_tray_of(cell, &["merge"])),
        Sell { cell } => in_tray_of(cell, &["confirm-sale", "sell"]),
        Move { from, to } => in_tray_of(from, &["move", &format!("cell-{to}")]),
        Aim { cell, .. } | Evolve { cell } | Send { cell } => in_tray_of(cell, &[command.into()]),
        Track { guardian } => among_tools(&["track", &format!("recipe-{}", guardian.as_str()), "book"]),
        Give { .. } => among_tools(&["give", "friend"]),
        Hunt => among_tools(&["begin-hunt", "hunt"]),
        Order { post } => first(frame, &[&format!("captain-{post}")]),
        Pencil { stroke } => stroke_control(frame, stroke),
        Craft => among_tools(&["craft"]),
        Summon | Wait { .. } => first(frame, &[command.into()]),
    }
}

/// The pencil, then its stance, then the places of the stroke, and last the button that draws it.
fn stroke_control(frame: &Frame, stroke: siege::Stroke) -> Option<String> {
    use siege::Stroke::*;
    if !is_selected(frame, "pencil") {
        return first(frame, &["pencil"]);
    }
    let stance = stroke.stance().map(|stance| format!("stance-{}", <&str>::from(stance))).unwrap_or_default();
    if frame.control(&stance).is_some() && !is_selected(frame, &stance) {
        return Some(stance);
    }
    let (ware, place) = match stroke {
        Copy { from, to } if is_selected(frame, &format!("cell-{from}")) => (None, format!("cell-{to}")),
        Restore { .. } => (None, "restore".to_owned()),
        Copy { from: cell, .. } | Redraw { cell } => (None, format!("cell-{cell}")),
        Buy { cell, guardian } => (Some(format!("ware-{}", guardian.as_str())), format!("cell-{cell}")),
        Gate { stretch } | Slip { stretch } => (None, format!("stretch-{}", stretch.0)),
    };
    first(frame, &[&ware.unwrap_or_default(), "draw", &place])
}
