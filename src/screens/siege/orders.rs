//! The commands that the screen gathers for its seat.

use crate::online::Presence;
use crate::rules::siege::{Command, Field, Refusal, View};
use crate::rules::terms::Seat;
use crate::screens::RoomAction;
use crate::text::describe;
use crate::ui::{Button, Rect, Ui};

/// The view, and the commands asked of it in this pass.
pub struct Orders<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub commands: &'a mut Vec<Command>,
    /// In a room.
    pub presence: Option<&'a Presence>,
    pub asked: Vec<RoomAction>,
}

impl<'a> Orders<'a> {
    /// The seat's own.
    pub fn field(&self) -> &'a Field {
        self.view.field(self.seat)
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.view.check(self.seat, command)
    }

    /// A button that gives a command, or says why it cannot. Returns whether it just did.
    pub fn button(&mut self, ui: &mut Ui, rect: Rect, button: Button, command: Command) -> bool {
        let refusal = self.check(&command).err().map(describe::siege::refusal);
        let tapped = ui.button(rect, button.refused(refusal));
        if tapped {
            self.commands.push(command);
        }
        tapped
    }
}
