use super::common;
use crate::rules::dice::{Command, Event, View};
use crate::rules::run::Run;
use crate::ui::{Ui, theme};

pub struct DuelScreen;

impl DuelScreen {
    pub fn new(_view: &View) -> DuelScreen {
        DuelScreen
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, _ui: &mut Ui, _view: &View, _events: &[&Event]) {}

    pub fn draw(&mut self, ui: &mut Ui, _run: &Run, _view: &View, _commands: &mut Vec<Command>) {
        let mut area = ui.viewport.rect;
        common::menu_button(ui, area.cut_top(theme::HEADER).cut_right(theme::HEADER));
    }

    /// Adds how the battle went to the dialog that ends it.
    pub fn summary(_ui: &mut Ui, _column: &mut crate::ui::Column, _view: &View) {}
}

pub fn ware_card(_ware: crate::rules::dice::Ware, _mode: crate::rules::setup::Mode) -> crate::ui::Card {
    crate::ui::Card::new("icon.die", String::new(), String::new())
}

/// Lists what the Walker carries, for the map's dialog.
pub fn show_kit(
    _ui: &mut Ui,
    _column: &mut crate::ui::Column,
    _kit: &crate::rules::dice::Kit,
    _mode: crate::rules::setup::Mode,
) {
}
