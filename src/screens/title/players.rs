//! Who plays Lantern Road: one player, two at this device, or two by a link.

use crate::online::code;
use crate::rules::content::walker::Stance;
use crate::rules::setup::Setup;
use crate::screens::{Action, Invitation, RoomAction, common, pencil};
use crate::text::describe::siege;
use crate::text::{tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Column, Control, Style, Ui, Viewport, theme};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Choice {
    Alone,
    Here,
    Online,
}

pub struct Players {
    choice: Choice,
    /// The second player's.
    stance: Stance,
    typed: String,
    /// What was typed when Join last found no code in it.
    refused: Option<String>,
}

impl Players {
    pub fn new() -> Players {
        Players { choice: Choice::Alone, stance: Stance::Record, typed: String::new(), refused: None }
    }

    /// What Start says, and why it cannot be used.
    pub fn dress(&self, ui: &Ui, start: Button) -> Button {
        match self.choice {
            Choice::Alone => start,
            Choice::Here => {
                start.refused(Viewport::for_two(ui.window_size()).is_none().then(|| tr!("players.cramped")))
            }
            Choice::Online => Button::new("start", tr!("players.open")),
        }
    }

    pub fn start(&self, setup: Setup) -> Action {
        match self.choice {
            Choice::Alone => Action::StartUnseeded(Setup { seats: 1, ..setup }),
            Choice::Here => Action::StartShared(Setup { seats: 2, ..setup }, self.stance),
            Choice::Online => Action::Room(RoomAction::Open(Setup { seats: 2, ..setup })),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, column: &mut Column, actions: &mut Vec<Action>) {
        let offered = Choice::VARIANTS.iter().filter(|&&choice| choice != Choice::Online || ui.can_go_online);
        let option = |&choice| {
            (choice, Control::option(format!("players-{}", <&str>::from(choice)), word("players.choice", choice)))
        };
        let options = offered.map(option).collect();
        self.choice = ui.ringed(column.take(theme::MIN_CONTROL), self.choice, options).unwrap_or(self.choice);
        match self.choice {
            Choice::Alone => {}
            Choice::Here if Viewport::for_two(ui.window_size()).is_none() => {
                column.text(ui, &tr!("players.cramped"), Style::BODY);
            }
            Choice::Here => self.pick_stance(ui, column),
            Choice::Online => self.offer_to_join(ui, column, actions),
        }
    }

    fn pick_stance(&mut self, ui: &mut Ui, column: &mut Column) {
        column.text(ui, &tr!("players.here"), Style::SMALL);
        let button = |&stance: &Stance| {
            let id = format!("second-stance-{}", <&str>::from(stance));
            (stance, Button::icon(id, &pencil::sprite(stance), word("stance", stance)))
        };
        let buttons = Stance::VARIANTS.iter().map(button).collect();
        self.stance = common::choice(ui, column.take(theme::MIN_CONTROL), self.stance, buttons).unwrap_or(self.stance);
        let about = format!("{}: {}", word("stance", self.stance), siege::stroke_prompt(self.stance));
        column.text(ui, &about, Style::SMALL);
    }

    fn offer_to_join(&mut self, ui: &mut Ui, column: &mut Column, actions: &mut Vec<Action>) {
        column.text(ui, &tr!("players.online"), Style::SMALL);
        let mut row = column.take(theme::MIN_CONTROL);
        let join = ui.button(row.cut_right(88.0), Button::new("join", tr!("players.join")).color(theme::GREEN));
        row.cut_right(GAP);
        if ui.field(row, tr!("players.field"), &mut self.typed) || join {
            match code::read(&self.typed) {
                Some(code) => actions.push(visit(code)),
                None => {
                    ui.announce(tr!("room.bad_code"));
                    self.refused = Some(self.typed.clone());
                }
            }
        }
        if self.refused.as_ref() == Some(&self.typed) {
            column.text(ui, &tr!("room.bad_code"), Style::BODY.color(theme::BAD));
        }
    }
}

pub fn visit(code: String) -> Action {
    Action::Room(RoomAction::Visit(Invitation { code, offer: None, has_standard_loadout: false }))
}
