//! What the player may know of a skirmish.

use super::apply::apply;
use super::{Board, Event, Timeline};
use serde::Serialize;
use std::borrow::Cow;

#[derive(Debug, PartialEq, Serialize)]
pub struct View<'a> {
    /// The board without the enemies that fog hides.
    pub board: Cow<'a, Board>,
    pub timeline: Cow<'a, Timeline>,
}

impl View<'_> {
    /// A view that stays as it is while the battle goes on, until events are applied to it.
    pub fn copy(&self) -> View<'static> {
        View { board: Cow::Owned(Board::clone(&self.board)), timeline: Cow::Owned(Timeline::clone(&self.timeline)) }
    }

    /// The view before a command, with each of its events applied in turn, is the view after it.
    pub fn apply(&mut self, event: &Event) {
        apply(self.board.to_mut(), self.timeline.to_mut(), event);
    }
}
