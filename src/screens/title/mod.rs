//! The title: Play, Short Road, and the three roads that can be walked alone.

#[cfg(test)]
mod cover;
mod ladder;
mod new_run;
mod players;
mod scene;
mod seeds;
mod slots;

pub use slots::walker_card;

use super::{Action, common, home, modes};
use crate::rules::daily::Period;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::Saves;
use crate::text::describe::road;
use crate::text::{tr, word};
use crate::ui::scale::space::{GAP, ROOMY, TIGHT};
use crate::ui::{Button, Look, Rect, Style, Ui, theme};
use new_run::NewRun;

const ROADS: [Mode; 4] = [Mode::ShortRoad, Mode::WarRoad, Mode::DiceRoad, Mode::LanternRoad];
const PLAY_WIDTH: f32 = 280.0;
const PLAY_HEIGHT: f32 = 60.0;
const WIDEST_BUTTONS: f32 = 420.0;
/// A wide screen that is lower than this has the modes beside Play, and not under it.
const STACKING_HEIGHT: f32 = 500.0;
const LEAST_ROAD_HEIGHT: f32 = 86.0;
const ROAD_CAPTION: f32 = 34.0;
/// The height of the logo's ink, as a share of its width.
const LOGO_HEIGHT: f32 = 0.58;
const TAGLINE_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub struct TitleScreen {
    new_run: Option<NewRun>,
    slots: Option<slots::SlotPicker>,
    seeds: Option<seeds::SeedPicker>,
}

/// `web/page/cover.js` lays the page's own title out in the same way.
struct Layout {
    masthead: Rect,
    play: Rect,
    roads: Rect,
    /// How low the company can stand and be clear of the buttons.
    floor: f32,
}

impl Layout {
    fn of(screen: Rect, portrait: bool) -> Layout {
        let mut area = screen.inset(ROOMY);
        let mut column = if portrait { area.centered(WIDEST_BUTTONS, area.h) } else { area.cut_left(screen.w * 0.4) };
        let road_height = (screen.h * if portrait { 0.125 } else { 0.18 }).max(LEAST_ROAD_HEIGHT).floor();
        if !portrait && screen.h < STACKING_HEIGHT {
            let roads = area.cut_bottom(road_height).centered(screen.w * 0.48, road_height);
            let play = column.cut_bottom(road_height).centered(column.w, PLAY_HEIGHT);
            return Layout { masthead: column, play, roads, floor: roads.y - TIGHT };
        }
        let roads = column.cut_bottom(road_height);
        column.cut_bottom(ROOMY);
        let play = column.cut_bottom(PLAY_HEIGHT);
        if portrait {
            Layout { masthead: area.cut_top(screen.h * 0.37), play, roads, floor: play.y - TIGHT }
        } else {
            Layout { masthead: column, play, roads, floor: area.bottom() }
        }
    }
}

/// The logo over the tagline, below the header.
fn logo(ui: &mut Ui, mut rect: Rect) {
    rect.cut_top(theme::HEADER - ROOMY);
    let width = rect.w.min((rect.h - TAGLINE_HEIGHT) / LOGO_HEIGHT);
    let mut rect = rect.centered(rect.w, width * LOGO_HEIGHT + TAGLINE_HEIGHT);
    tagline(ui, rect.cut_bottom(TAGLINE_HEIGHT));
    // The drawing is twice as wide as its box.
    let look = Look { angle: 0.008 * ui.sway(5.0, 0.0), ..Look::PLAIN };
    ui.sprite_with("title.logo", Rect::square(rect.center(), width / 2.0), look);
}

fn tagline(ui: &mut Ui, rect: Rect) {
    ui.text(rect, &tr!("title.tagline"), Style::QUOTE.size(17.0).outlined().centered());
}

fn play(caption: String) -> Button {
    Button::new("play", caption).with_icon("icon.play").color(theme::RED).shortcut('P')
}

impl TitleScreen {
    /// Opens the dialog from which this run is started.
    pub fn suggest(&mut self, setup: Setup) {
        match Period::of(setup.seed) {
            Some(_) => self.seeds = Some(seeds::SeedPicker::default()),
            None => self.new_run = Some(NewRun::of(setup)),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, today: u32, actions: &mut Vec<Action>) {
        ui.name_screen("title");
        let screen = ui.viewport.rect;
        let Layout { masthead, play, roads, floor } = Layout::of(screen, ui.viewport.portrait);
        scene::draw(ui, &saves.profile().career.walker, floor);
        logo(ui, masthead);
        self.header(ui, Rect { h: theme::HEADER, ..screen }, saves);
        home::door(ui, Rect::new(GAP, TIGHT, 124.0, theme::MIN_CONTROL), saves.profile(), actions);
        for (rect, mode) in roads.columns(ROADS.len(), GAP).zip(ROADS) {
            let plate = modes::plate(format!("mode-{}", <&str>::from(mode)), word("mode", mode), mode);
            if plate.badge(saves.in_progress(mode).map(|_| "icon.play")).draw(ui, rect, ROAD_CAPTION) {
                self.new_run = Some(NewRun::new(saves, mode));
            }
        }
        self.journey_buttons(ui, play, saves, actions);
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
        let sets_up = match saves.in_progress(Mode::Journey).map(|game| game.view().run) {
            Some(run) => {
                let [resume, anew] = row.split([2.0, 1.0], GAP);
                let place = road::progress(run.setup.mode, run.route.act, run.route.region);
                actions.extend(
                    ui.button(resume, play(tr!("title.resume")).detail(place))
                        .then_some(Action::Show(Some(Mode::Journey))),
                );
                ui.button(anew, Button::new("mode-journey", tr!("title.new")).paper())
            }
            None => ui.button(row.centered(PLAY_WIDTH, row.h), play(tr!("play"))),
        };
        // A first Journey goes straight into battle; its choices mean nothing yet.
        if sets_up && saves.game(Mode::Journey).is_none() {
            actions.push(Action::StartUnseeded(Setup::new(Mode::Journey, 0)));
        } else if sets_up {
            self.new_run = Some(NewRun::new(saves, Mode::Journey));
        }
    }
}
