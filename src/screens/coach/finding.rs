//! Looks for controls in the frame that the player sees.

use crate::ui::Frame;

/// The first of these that can be tapped.
pub fn first(frame: &Frame, ids: &[&str]) -> Option<String> {
    ids.iter().find(|id| frame.usable_controls().any(|control| control.id == **id)).map(|id| (*id).to_owned())
}

pub fn is_selected(frame: &Frame, id: &str) -> bool {
    frame.control(id).is_some_and(|control| control.selected == Some(true))
}
