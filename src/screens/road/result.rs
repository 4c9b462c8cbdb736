//! The end of a run.

mod memorial;

use super::page::{self, Scene};
use crate::rules::company::Unit;
use crate::rules::run::Run;
use crate::rules::terms::{Mode, Outcome};
use crate::save::Profile;
use crate::screens::{
    Action,
    common::{fact, share_run},
    home,
};
use crate::text::describe::road::gold;
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Style, Ui, theme};

fn cause(run: &Run, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won if run.setup.mode == Mode::LanternRoad => "held",
        Outcome::Won => "won",
        Outcome::Lost if run.roster.fallen.iter().any(Unit::is_leader) => "leader",
        Outcome::Lost if run.kit.hp == 0 => "walker",
        Outcome::Lost => "field",
    }
}

pub fn draw(ui: &mut Ui, run: &Run, profile: &Profile, actions: &mut Vec<Action>) {
    let outcome = run.outcome.unwrap_or(Outcome::Lost);
    let has_paid = profile.career.past_run_of(run).is_none_or(|past_run| !past_run.repeat);
    let again = Button::new("again", tr!("result.again")).color(theme::AMBER);
    let scene = Scene { title: word("result", outcome), host: &[] };
    page::stop(ui, run, scene, vec![Button::new("to-title", tr!("menu.to_title")), again], |ui, column| {
        column.text(
            ui,
            &tr!(format!("result.cause.{}", cause(run, outcome)), boss = name(run.route.boss)),
            Style::LABEL.centered(),
        );
        memorial::the_fallen(ui, column, run);
        home::homecoming(ui, column, run, profile, actions);
        memorial::the_living(ui, column, run);
        super::summary::draw(ui, column, run);
        if has_paid && (run.progress.sparks > 0 || run.setup.mode == Mode::LanternRoad) {
            let card = Card::new("icon.spark_flame", tr!("lobby.earned", n = run.progress.sparks), tr!("lobby.spend"));
            card.accent(theme::GOLD).show(ui, column);
            ui.button(column.take(theme::MIN_CONTROL), home::lobby_button());
        }
        fact(
            ui,
            column,
            &tr!("result.mode"),
            &format!("{} · {}", word("mode", run.setup.mode), word("difficulty", run.setup.difficulty)),
        );
        if run.setup.mode != Mode::LanternRoad {
            fact(
                ui,
                column,
                &tr!("result.reached"),
                &tr!("title.progress", act = word("act", run.route.act), region = name(run.route.region)),
            );
        }
        for (&kind, count) in &run.progress.victories {
            fact(ui, column, &word("result.victories", kind), &count.to_string());
        }
        if has_paid && run.gold_for_home() > 0 {
            fact(ui, column, &tr!("result.home_gold"), &gold(run.gold_for_home() as i32));
        }
        share_run(ui, column, run, actions);
    });
    actions.extend(ui.tapped("to-title").then_some(Action::Show(None)));
    actions.extend(ui.tapped("lobby").then_some(Action::OpenHome(home::Tab::Lobby)));
    actions.extend(ui.tapped("again").then_some(Action::StartUnseeded(run.setup)));
}
