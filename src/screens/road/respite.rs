//! The rest between two parts of the Final Boss.

use super::frame;
use super::keeper::Keeper;
use super::page::{self, Scene};
use crate::rules::content::run::BlessingId;
use crate::rules::run::{Command, Report, Run};
use crate::screens::cards::{blessing_card, charm_card};
use crate::text::describe::charm;
use crate::text::{name, tr};
use crate::ui::{Style, Ui, theme};

pub fn draw(ui: &mut Ui, run: &Run, (triumph, report): (Option<BlessingId>, &Report), commands: &mut Vec<Command>) {
    let scene = Scene { title: tr!("road.respite.title"), host: &["folk.walker"] };
    let buttons = vec![frame::leave_button(tr!("continue")).color(theme::GREEN)];
    page::open(ui, run, (scene, Keeper::default().line(run)), buttons, None).fill(ui, run, |ui, column| {
        let roads = run.route.map.last().map_or(0, Vec::len);
        column.text(ui, &tr!("road.respite.lead", name = name(run.route.boss), n = roads), Style::BODY.centered());
        column.text(
            ui,
            &tr!(if triumph.is_some() { "road.respite.clean" } else { "road.respite.unclean" }),
            Style::SMALL,
        );
        triumph.into_iter().for_each(|blessing| blessing_card(blessing).accent(theme::GOLD).show(ui, column));
        report.charm.into_iter().for_each(|won| charm_card(won, charm::uses(&run.pouch(), won)).show(ui, column));
        super::loot::show_news(ui, column, run, report);
    });
    commands.extend(ui.tapped("leave").then_some(Command::Leave));
}
