//! The stops at which a newcomer picks a class and an archetype.

use super::RoadScreen;
use super::offers::{Choice, SUITS};
use crate::rules::content::Id;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::walker::WalkerClassId;
use crate::rules::run::{Command, Run, kit_as};
use crate::screens::{cards, common};
use crate::text::{name, tr, word};
use crate::ui::{Card, Color, Style, Ui, theme};

const STANCE_COLORS: [Color; 5] = [theme::BLUE, theme::PURPLE, theme::GREEN, theme::ORANGE, theme::TEAL];

impl RoadScreen {
    pub(super) fn class(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let card = |class: WalkerClassId| {
            let verb = word("pencil.verb", class.stance());
            Card::new(class.key(), name(class), String::new()).kind(verb, STANCE_COLORS[class.stance() as usize])
        };
        let choice = Choice {
            key: "class",
            title: tr!("road.class.title"),
            host: &["folk.scribe"],
            lead: tr!("road.class.lead"),
            cards: WalkerClassId::all().map(card).collect(),
            command: Command::TakeClass,
        };
        self.deal(ui, run, (&choice, choice.caption()), commands, &|ui, column, chosen| match chosen
            .and_then(|index| WalkerClassId::all().nth(index))
        {
            Some(class) => column.text(ui, &common::class_card(class, Some(run)).detail, Style::BODY.size(13.0)),
            None => column.text(ui, &tr!("road.class.about"), Style::BODY.size(14.0).centered()),
        });
    }

    pub(super) fn archetype(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let card = |(archetype, color): (Id<ArchetypeDef>, Color)| {
            Card::new(archetype.key(), name(archetype), word("title.style", archetype.as_str()))
                .tag(format!("♥{}", kit_as(&run.kit, archetype).max_hp))
                .kind(String::new(), color)
        };
        let choice = Choice {
            key: "archetype",
            title: tr!("road.archetype.title"),
            host: &["folk.crone"],
            lead: tr!("road.archetype.lead"),
            cards: Id::all().zip(SUITS.into_iter().cycle()).map(card).collect(),
            command: Command::TakeArchetype,
        };
        self.deal(ui, run, (&choice, choice.caption()), commands, &|ui, column, chosen| {
            if let Some(archetype) = chosen.and_then(|index| Id::<ArchetypeDef>::all().nth(index)) {
                column.text(ui, &word("title.style", archetype.as_str()), Style::BODY.size(14.0));
                cards::show_kit(ui, column, &kit_as(&run.kit, archetype), &run.modifiers(), run.setup.mode);
            }
        });
    }
}
