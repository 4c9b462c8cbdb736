//! The end of a run.

mod memorial;
mod news;

use crate::rules::company::Unit;
use crate::rules::run::{Run, Score};
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Outcome};
use crate::save::Profile;
use crate::screens::common::{fact, menu_button, share_run};
use crate::screens::{Action, Handover, home, picture, story};
use crate::text::describe::road::{self, gold};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Column, Dialog, Rect, Style, Ui, theme};

const MARGIN: f32 = 12.0;
/// The scene's share of the screen: of its height when upright, and of its width on its side.
const SCENE_SHARES: [f32; 2] = [0.36, 0.48];

fn cause(run: &Run, outcome: Outcome) -> &'static str {
    match outcome {
        _ if run.route.laps > 0 => "endless",
        Outcome::Won if run.setup.mode == Mode::LanternRoad => "held",
        Outcome::Won => "won",
        Outcome::Lost if run.roster.fallen.iter().any(Unit::is_leader) => "leader",
        Outcome::Lost if run.kit.hp == 0 => "walker",
        Outcome::Lost => "field",
    }
}

/// `is_framing` is whether the picture is open in its dialog.
pub fn draw(ui: &mut Ui, run: &Run, profile: &Profile, today: u32, is_framing: &mut bool, actions: &mut Vec<Action>) {
    let mut page = lay_out(ui, run);
    let buttons = vec![
        Button::new("to-title", tr!("menu.to_title")).paper(),
        Button::new("picture", tr!("picture.title")).color(theme::BLUE),
        Button::new("again", tr!("result.again")).color(theme::RED),
    ];
    ui.button_row(page.cut_bottom(theme::BUTTON_HEIGHT), buttons);
    page.cut_bottom(space::GAP);
    ui.scroll("result", page, |ui, column| {
        let cause = cause(run, run.outcome.unwrap_or(Outcome::Lost));
        column.text(
            ui,
            &tr!(format!("result.cause.{cause}"), boss = name(run.route.boss), n = run.route.laps),
            Style::QUOTE.size(18.0).centered(),
        );
        picture::draw_page(ui, column.take(picture::page_height(run)), run);
        news::standing(ui, column, run, profile, actions);
        news::show(ui, column, run, profile);
        tell_the_end(ui, column, run, profile, actions);
        if profile.career.past_run_of(run).is_some() {
            home::offer_next_goal(ui, column, &profile.career, today, actions);
        }
        show_figures(ui, column, run, profile);
        share_run(ui, column, run, actions);
    });
    actions.extend(ui.tapped("to-title").then_some(Action::Show(None)));
    actions.extend(ui.tapped("lobby").then_some(Action::OpenHome(home::Tab::Lobby)));
    actions.extend(ui.tapped("again").then_some(Action::StartUnseeded(Setup { endless: false, ..run.setup })));
    if *is_framing || ui.tapped("picture") {
        *is_framing = !offer_picture(ui, run, actions);
    }
}

/// Draws the scene and the paper, and returns the room on it.
fn lay_out(ui: &mut Ui, run: &Run) -> Rect {
    let mut page = ui.viewport.rect;
    let is_upright = ui.viewport.portrait;
    let mut scene =
        if is_upright { page.cut_top(page.h * SCENE_SHARES[0]) } else { page.cut_left(page.w * SCENE_SHARES[1]) };
    picture::draw_scene(ui, scene, run, theme::MIN_CONTROL);
    ui.paper_beside(page, scene);
    menu_button(ui, scene.cut_top(theme::HEADER).cut_right(theme::HEADER + space::HAIR));
    page.inset(MARGIN)
}

fn tell_the_end(ui: &mut Ui, column: &mut Column, run: &Run, profile: &Profile, actions: &mut Vec<Action>) {
    home::homecoming(ui, column, run, profile, actions);
    story::tell(ui, column, run);
    memorial::the_fallen(ui, column, run);
    memorial::the_living(ui, column, run);
}

fn show_figures(ui: &mut Ui, column: &mut Column, run: &Run, profile: &Profile) {
    let has_paid = !run.loadout.practice && profile.career.past_run_of(run).is_none_or(|past_run| !past_run.repeat);
    if has_paid && (run.progress.sparks > 0 || run.setup.mode == Mode::LanternRoad) {
        let card = Card::new("icon.spark_flame", tr!("lobby.earned", n = run.progress.sparks), tr!("lobby.spend"));
        card.accent(theme::GOLD).show(ui, column);
        ui.button(column.take(theme::MIN_CONTROL), home::lobby_button());
    }
    super::summary::draw(ui, column, run);
    if run.setup.mode != Mode::LanternRoad {
        let reached = road::progress(run.setup.mode, run.route.act, run.route.region);
        fact(ui, column, &tr!("result.reached"), &reached);
    }
    for (&kind, count) in &run.progress.victories {
        fact(ui, column, &word("result.victories", kind), &count.to_string());
    }
    if has_paid && run.gold_for_home() > 0 {
        fact(ui, column, &tr!("result.home_gold"), &gold(run.gold_for_home() as i32));
    }
    show_score(ui, column, &Score::of(run));
}

fn show_score(ui: &mut Ui, column: &mut Column, score: &Score) {
    column.heading(ui, &tr!("score.total", points = score.total()));
    for &(part, count) in &score.parts {
        let what = tr!(format!("score.part.{}", <&str>::from(part)), n = count);
        fact(ui, column, &what, &Score::points((part, count)).to_string());
    }
    if score.percent != 100 {
        fact(ui, column, &tr!("score.difficulty"), &format!("{}%", score.percent));
    }
}

/// Returns whether it was closed.
fn offer_picture(ui: &mut Ui, run: &Run, actions: &mut Vec<Action>) -> bool {
    let save = Button::new("save-picture", tr!("picture.save")).with_icon("icon.import").color(theme::BLUE);
    let mut dialog = Dialog::new("picture", tr!("picture.title")).button(save);
    if ui.can_share {
        dialog = dialog
            .button(Button::new("share-picture", tr!("picture.share")).with_icon("icon.export").color(theme::RED));
    }
    let is_closed = dialog.show(ui, |ui, column| {
        let place = if ui.viewport.portrait {
            column.take(picture::SIZE.y).centered(picture::SIZE.x, picture::SIZE.y)
        } else {
            column.take(picture::height_on_its_side(run))
        };
        picture::draw(ui, place, run);
    });
    actions.extend(ui.tapped("save-picture").then_some(Action::Picture(Handover::Save)));
    actions.extend(ui.tapped("share-picture").then_some(Action::Picture(Handover::Share)));
    is_closed
}
