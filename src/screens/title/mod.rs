//! The title: Play, and the three roads that can be walked alone.

mod new_run;
mod seeds;
mod slots;

pub use slots::walker_in_brief;

use super::{Action, common, home};
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::Saves;
use crate::text::{name, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Look, Rect, Style, Ui, theme};
use new_run::NewRun;

const ROADS: [Mode; 3] = [Mode::WarRoad, Mode::DiceRoad, Mode::LanternRoad];

#[derive(Default)]
pub struct TitleScreen {
    new_run: Option<NewRun>,
    slots: Option<slots::SlotPicker>,
    seeds: Option<seeds::SeedPicker>,
}

impl TitleScreen {
    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, today: u32, actions: &mut Vec<Action>) {
        ui.name_screen("title");
        let mut area = ui.viewport.rect;
        ui.backdrop("backdrop.title", area, 0.45);
        self.header(ui, Rect { h: theme::HEADER, ..area }, saves);
        home::door(ui, Rect::new(GAP, 4.0, 124.0, theme::MIN_CONTROL), saves.profile(), actions);
        let mut banner =
            area.cut_top((area.h * 0.3).max(if ui.viewport.portrait { 230.0 } else { 120.0 })).pad(56.0, 0.0);
        banner = banner.centered(banner.w, 110.0);
        ui.text(banner.cut_top(62.0).pad(-40.0, 0.0), &tr!("game"), Style::TITLE.size(48.0));
        ui.text(banner.pad(-44.0, 0.0), &tr!("title.tagline"), Style::BODY.bold().outlined().centered());

        area = area.inset(14.0).centered(420.0, area.h);
        for (rect, mode) in area.cut_bottom(theme::BUTTON_HEIGHT).columns(ROADS.len(), GAP).zip(ROADS) {
            ui.figure(common::mode_sprite(mode), rect.at(0.5, 0.12), 52.0, Look::PLAIN);
            let color = if saves.in_progress(mode).is_some() { theme::TEAL } else { theme::PAPER };
            if ui.button(rect, Button::new(format!("mode-{}", <&str>::from(mode)), word("mode", mode)).color(color)) {
                self.new_run = Some(NewRun::new(saves, mode));
            }
        }
        area.cut_bottom(54.0);
        self.journey_buttons(ui, area.cut_bottom(64.0), saves, actions);
        self.new_run.take_if(|new_run| new_run.draw(ui, saves, today, actions));
        self.slots.take_if(|slots| slots.draw(ui, saves, actions));
        self.seeds.take_if(|seeds| seeds.draw(ui, saves, actions));
    }

    fn header(&mut self, ui: &mut Ui, mut row: Rect, saves: &Saves) {
        common::menu_button(ui, row.cut_right(theme::HEADER));
        let mut next = || Rect::square(row.cut_right(theme::MIN_CONTROL + 4.0).center(), theme::MIN_CONTROL);
        if ui.button(
            next(),
            Button::icon("slots", &common::walker_sprite(&saves.profile().career.walker), tr!("slots.title"))
                .shortcut('W'),
        ) {
            self.slots = Some(slots::SlotPicker::new(saves));
        }
        if ui.button(next(), Button::icon("seeds", "icon.calendar", tr!("share.title")).shortcut('D')) {
            self.seeds = Some(seeds::SeedPicker::default());
        }
    }

    fn journey_buttons(&mut self, ui: &mut Ui, row: Rect, saves: &Saves, actions: &mut Vec<Action>) {
        let play = |caption| Button::new("play", caption).with_icon("icon.play").color(theme::RED).shortcut('P');
        let sets_up = match saves.in_progress(Mode::Journey).map(|game| game.view().run) {
            Some(run) => {
                let [resume, anew] = row.split([2.0, 1.0], GAP);
                let place = tr!("title.progress", act = word("act", run.route.act), region = name(run.route.region));
                actions.extend(
                    ui.button(resume, play(tr!("title.resume")).detail(place))
                        .then_some(Action::Show(Some(Mode::Journey))),
                );
                ui.button(anew, Button::new("mode-journey", tr!("title.new")).paper())
            }
            None => ui.button(row.centered(280.0, row.h), play(tr!("play"))),
        };
        // A first Journey goes straight into battle; its choices mean nothing yet.
        if sets_up && saves.game(Mode::Journey).is_none() {
            actions.push(Action::StartUnseeded(Setup::new(Mode::Journey, 0)));
        } else if sets_up {
            self.new_run = Some(NewRun::new(saves, Mode::Journey));
        }
    }
}
