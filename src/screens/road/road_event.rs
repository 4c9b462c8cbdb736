//! An event or a rest.

use super::RoadScreen;
use super::offers::Choice;
use crate::rules::content::road_event::RoadEventId;
use crate::rules::run::{Command, Run};
use crate::text::describe::road_event::{need, promise};
use crate::text::{name, word};
use crate::ui::{Card, Ui, theme};

impl RoadScreen {
    pub(super) fn road_event(&mut self, ui: &mut Ui, run: &Run, road_event: RoadEventId, commands: &mut Vec<Command>) {
        let cards = road_event.def().choices.iter().map(|choice| {
            Card::new(&choice.sprite, word("event_choice", choice.id.as_str()), promise(run, choice))
                .tag(choice.needs.map(need).unwrap_or_default())
        });
        let (lead, host) = (word("event_text", road_event.as_str()), [road_event.def().host.as_str()]);
        let choice = Choice {
            key: "event",
            title: name(road_event),
            host: &host,
            lead,
            cards: cards.collect(),
            command: Command::Choose,
        };
        self.choose(ui, run, choice, commands, |ui, column| {
            if let Some(faction) = road_event.faction {
                let crest = Card::new(faction.as_str(), name(faction), word("creed", faction.as_str()));
                crest.accent(theme::GOLD).show(ui, column);
            }
        });
    }
}
