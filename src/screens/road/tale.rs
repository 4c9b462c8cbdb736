//! An event or a rest.

use super::RoadScreen;
use super::offers::Choice;
use crate::rules::content::tale::TaleId;
use crate::rules::run::{Command, Run};
use crate::text::describe::tale::{need, promise};
use crate::text::{name, word};
use crate::ui::{Card, Ui, theme};

impl RoadScreen {
    pub(super) fn tale(&mut self, ui: &mut Ui, run: &Run, tale: TaleId, commands: &mut Vec<Command>) {
        let cards = tale.def().choices.iter().map(|choice| {
            Card::new(&choice.sprite, word("tale_choice", choice.id.as_str()), promise(run, choice))
                .tag(choice.needs.map(need).unwrap_or_default())
        });
        let (lead, host) = (word("tale_text", tale.as_str()), [tale.def().host.as_str()]);
        let choice = Choice {
            key: "tale",
            title: name(tale),
            host: &host,
            lead,
            cards: cards.collect(),
            command: Command::Choose,
        };
        self.choose(ui, run, choice, commands, |ui, column| {
            if let Some(faction) = tale.faction {
                let crest = Card::new(faction.as_str(), name(faction), word("creed", faction.as_str()));
                crest.accent(theme::GOLD).show(ui, column);
            }
        });
    }
}
