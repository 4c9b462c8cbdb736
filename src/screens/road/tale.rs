//! An event or a rest.

use super::RoadScreen;
use super::offers::Choice;
use crate::rules::content::tale::TaleId;
use crate::rules::run::{Command, Run};
use crate::text::describe::road;
use crate::text::{name, word};
use crate::ui::{Card, Ui};

impl RoadScreen {
    pub(super) fn tale(&mut self, ui: &mut Ui, run: &Run, tale: TaleId, commands: &mut Vec<Command>) {
        let choices = tale.def().choices.iter();
        let cards = choices.map(|choice| {
            Card::new(&choice.sprite, word("tale_choice", choice.id.as_str()), road::fates(run, &choice.fates))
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
        self.choose(ui, run, choice, commands, |_, _| {});
    }
}
