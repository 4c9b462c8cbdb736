//! An event or a rest.

use super::RoadScreen;
use super::offers::{Choice, SUITS};
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::Site;
use crate::rules::run::{Command, Run, star_of};
use crate::text::describe::road_event::{need, opening, option, promise};
use crate::text::describe::{join, people};
use crate::text::{name, tr, word};
use crate::ui::{Card, Style, Ui};

impl RoadScreen {
    pub(super) fn road_event(&mut self, ui: &mut Ui, run: &Run, road_event: RoadEventId, commands: &mut Vec<Command>) {
        let cards = road_event.def().choices.iter().zip(SUITS.into_iter().cycle()).map(|(choice, color)| {
            Card::new(&choice.sprite, option(run, choice), promise(run, choice))
                .tag(choice.needs.map(need).unwrap_or_default())
                .kind(String::new(), color)
        });
        let lead = join([road_event.after.map(name).unwrap_or_default(), opening(run, road_event)], " ");
        let choice = Choice {
            key: "event",
            title: name(road_event),
            host: &[if road_event.rest { "folk.walker" } else { road_event.def().host.as_str() }],
            lead,
            cards: cards.collect(),
            command: Command::Choose,
        };
        let star = star_of(run, road_event).and_then(|star| run.roster.everyone().find(|it| it.person == Some(star)));
        self.choose(ui, run, choice, commands, |ui, column| {
            if let Some(unit) = star
                && let Some(person) = unit.person
            {
                let detail = tr!("consequence.star", class = name(unit.class), level = unit.total_level());
                column.remark(ui, &people::face(person), &format!("{}. {detail}", name(person)), Style::SMALL);
            }
            if let Some(faction) = road_event.faction {
                let creed = format!("{}. {}", name(faction), word("creed", faction.as_str()));
                column.remark(ui, faction.as_str(), &creed, Style::SMALL);
            }
            if run.route.here().is_some_and(|node| !matches!(node.site, Site::Event | Site::Rest)) {
                column.text(ui, &tr!("consequence.wayside"), Style::HAND.centered());
            }
        });
    }
}
