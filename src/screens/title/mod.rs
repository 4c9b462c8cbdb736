use super::{Action, common};
use crate::rules::setup::{Mode, Setup};
use crate::save::Library;
use crate::text::tr;
use crate::ui::{Button, Style, Ui, theme};

#[derive(Default)]
pub struct TitleScreen;

impl TitleScreen {
    pub fn draw(&mut self, ui: &mut Ui, _library: &Library, actions: &mut Vec<Action>) {
        ui.name_screen("title");
        let mut area = ui.viewport.rect;
        ui.backdrop("backdrop.title", area, 0.5);
        common::menu_button(ui, area.cut_top(theme::HEADER).cut_right(theme::HEADER));
        ui.text(area.cut_top(80.0), &tr!("game"), Style::TITLE);
        if ui.button(area.centered(240.0, 60.0), Button::new("play", tr!("play")).color(theme::AMBER)) {
            actions.push(Action::StartUnseeded(Setup::new(Mode::Dice, 0)));
        }
    }
}
