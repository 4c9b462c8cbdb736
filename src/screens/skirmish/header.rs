//! The header, over the region's sky: the goal and the turn, and the buttons that are seldom needed.

use super::SkirmishScreen;
use super::dialogs::OpenDialog;
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::skirmish::{Board, Lure, View};
use crate::rules::terms::Goal;
use crate::screens::{coach, common};
use crate::text::{describe, tr, word};
use crate::ui::scale::space::{HAIR, TIGHT};
use crate::ui::{Button, Control, Rect, Style, Ui, theme};

const TITLE: Style = Style::HEADING.outlined();
const TURN: Style = Style::LABEL.size(14.0).outlined();
const TURN_HEIGHT: f32 = 18.0;
/// A narrower title has no room for the seal.
const LEAST_SEALED_TITLE: f32 = 140.0;

impl SkirmishScreen {
    pub(super) fn header(&mut self, ui: &mut Ui, mut rect: Rect, view: &View) {
        common::menu_button(ui, rect.cut_right(theme::HEADER));
        // Nothing can go wrong in the prologue, and its coach says what to do.
        if !view.board.prologue {
            self.lesser_buttons(ui, &mut rect, view);
        }
        let [title, turn] = captions(self.animation.board());
        if ui.control(Control::new("goal", format!("{title}, {turn}"), rect.pad(TIGHT, HAIR))) {
            self.open_dialog = Some(OpenDialog::Goal);
        }
        if rect.w >= LEAST_SEALED_TITLE {
            ui.seal(rect.cut_left(theme::HEADER).inset(TIGHT), theme::RED, "icon.sword");
        } else {
            rect.cut_left(TIGHT);
        }
        let mut words = rect.pad(HAIR, TIGHT);
        ui.text(words.cut_bottom(TURN_HEIGHT), &turn, TURN);
        ui.text(words, &title, TITLE);
    }

    fn lesser_buttons(&mut self, ui: &mut Ui, rect: &mut Rect, view: &View) {
        let rewinds = view.timeline.rewinds;
        let rewind = Button::icon("rewind", "icon.rewind", tr!("skirmish.rewind.button", n = rewinds));
        let place = rect.cut_right(theme::MIN_CONTROL).centered(theme::MIN_CONTROL, theme::MIN_CONTROL);
        if ui.button(place, rewind.color(theme::PURPLE).shortcut('R')) {
            self.open_dialog = Some(OpenDialog::Rewind(None));
        }
        ui.text_at(place.at(0.8, 0.72), &rewinds.to_string(), Style::BADGE.size(14.0), 1.0);
        coach::hint_button(ui, rect.cut_right(theme::HEADER));
        if !view.board.pouch.charms.is_empty() {
            let place = rect.cut_right(theme::MIN_CONTROL).centered(theme::MIN_CONTROL, theme::MIN_CONTROL);
            let charms = Button::icon("charms", "icon.charm", tr!("charm.title")).color(theme::PURPLE).shortcut('C');
            if ui.button(place, charms) {
                self.open_dialog = Some(OpenDialog::Charms);
            }
        }
    }
}

fn captions(board: &Board) -> [String; 2] {
    let title = match board.place {
        Some(place) if board.prologue => tr!("skirmish.save", place = describe::place(place.holding.name)),
        _ => word("goal", board.goal),
    };
    let par = board.open_temptation().filter(|open| matches!(open.lure, Lure::Par { .. })).map(|par| par.last_turn);
    let key = match board.goal {
        _ if board.is_deploying() => "skirmish.deploy",
        Goal::Survive | Goal::Defend => "skirmish.turn_of",
        _ if par.is_some() => "skirmish.turn_par",
        _ => "skirmish.turn",
    };
    [title, tr!(key, turn = board.turn, last = par.unwrap_or(SKIRMISH.survive_turns))]
}
