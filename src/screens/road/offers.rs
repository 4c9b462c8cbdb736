//! Stops that offer a choice of one.

use super::RoadScreen;
use super::frame::{self, lasting_refusal};
use super::page::{self, Scene};
use crate::rules::content::run::{BlessingId, BossId, RegionId};
use crate::rules::run::{Command, Run};
use crate::screens::cards::blessing_card;
use crate::screens::common::Scenery;
use crate::text::describe::{join, road};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Column, Dialog, Style, Ui, theme};

/// Its main button is named after its command, and says `road.KEY.pick`.
pub(super) struct Choice<'a> {
    pub key: &'a str,
    pub title: String,
    pub host: &'a [&'a str],
    pub lead: String,
    pub cards: Vec<Card>,
    pub command: fn(usize) -> Command,
}

impl Choice<'_> {
    fn button_id(&self) -> String {
        <&str>::from((self.command)(0)).replace('_', "-")
    }

    pub fn caption(&self) -> String {
        tr!(format!("road.{}.pick", self.key))
    }

    fn scene(&self) -> Scene<'_> {
        Scene { title: self.title.clone(), host: self.host }
    }
}

impl RoadScreen {
    /// Offers the choices as rows, for those that are mostly words.
    pub(super) fn choose(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        choice: Choice,
        commands: &mut Vec<Command>,
        more: impl FnOnce(&mut Ui, &mut Column),
    ) {
        let buttons = self.buttons(run, &choice, choice.caption());
        page::stop(ui, run, choice.scene(), buttons, |ui, column| {
            column.text(ui, &choice.lead, Style::QUOTE);
            for (index, card) in self.marked_cards(run, &choice).into_iter().enumerate() {
                if card.offer(ui, column, format!("offer-{index}")) {
                    self.chosen = Some(index);
                }
            }
            if let Some(card) = self.chosen.and_then(|index| choice.cards.get(index)) {
                card.offer_its_terms(ui, column);
            }
            more(ui, column);
        });
        self.answer(ui, run, &choice, commands);
    }

    /// Deals the choices as a hand of cards, over a note that `explain` fills for the chosen one, or for none.
    pub(super) fn deal(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        (choice, caption): (&Choice, String),
        commands: &mut Vec<Command>,
        explain: &dyn Fn(&mut Ui, &mut Column, Option<usize>),
    ) {
        let chosen = self.chosen.filter(|&index| index < choice.cards.len());
        let buttons = self.buttons(run, choice, caption);
        let room = page::stop_with_note(ui, run, choice.scene(), buttons, page::TALL_NOTE, |ui, column| {
            self.chosen = Card::deal(ui, column, self.marked_cards(run, choice)).or(chosen);
        });
        page::note(ui, room, chosen, |ui, column| {
            if chosen.is_none() {
                column.text(ui, &choice.lead, Style::HAND.color(theme::BAD).centered());
            }
            explain(ui, column, chosen);
        });
        self.answer(ui, run, choice, commands);
    }

    /// Deals cards whose own text says all that there is to say.
    fn deal_plainly(&mut self, ui: &mut Ui, run: &Run, choice: &Choice, commands: &mut Vec<Command>) {
        self.deal(ui, run, (choice, choice.caption()), commands, &|ui, column, chosen| match chosen {
            Some(index) => choice.cards[index].spell_out(ui, column),
            None => column.text(ui, &tr!("card.tap"), Style::SMALL.centered()),
        });
    }

    fn marked_cards(&self, run: &Run, choice: &Choice) -> Vec<Card> {
        let marked = |(index, card): (usize, &Card)| {
            let reason = lasting_refusal(run, (choice.command)(index)).map(road::refusal);
            card.clone().selected(self.chosen == Some(index)).refused(reason)
        };
        choice.cards.iter().enumerate().map(marked).collect()
    }

    fn buttons(&self, run: &Run, choice: &Choice, caption: String) -> Vec<Button> {
        let confirm = frame::confirm_button(run, &choice.button_id(), caption, self.chosen.map(choice.command));
        match run.check(&Command::Leave) {
            Ok(()) => vec![frame::leave_button(tr!("road.skip")), confirm],
            Err(_) => vec![confirm],
        }
    }

    fn answer(&mut self, ui: &mut Ui, run: &Run, choice: &Choice, commands: &mut Vec<Command>) {
        if let Some(index) = self.chosen
            && ui.tapped(&choice.button_id())
        {
            self.acquire(run, (choice.command)(index), commands);
        }
        self.skipping |= ui.tapped("leave");
        if self.skipping {
            let buttons = [Button::cancel(), Button::new("confirm", tr!("road.skip")).color(theme::RED)];
            let answer = Dialog::new("skip", tr!("road.skip"))
                .ask(ui, buttons, |ui, column| column.text(ui, &tr!("road.skip_question"), Style::BODY));
            if answer == Some(true) {
                commands.push(Command::Leave);
            }
            self.skipping = answer.is_none();
        }
    }

    pub(super) fn blessing(&mut self, ui: &mut Ui, run: &Run, offers: &[BlessingId], commands: &mut Vec<Command>) {
        let card = |(&blessing, color)| blessing_card(blessing).kind(String::new(), color);
        let cards =
            offers.iter().zip([theme::TEAL, theme::PURPLE, theme::ORANGE].into_iter().cycle()).map(card).collect();
        let choice = Choice {
            key: "blessing",
            title: tr!("road.blessing.title"),
            host: &["terrain.lamp", "folk.walker"],
            lead: tr!("road.blessing.lead"),
            cards,
            command: Command::Bless,
        };
        self.deal_plainly(ui, run, &choice, commands);
    }

    pub(super) fn crossroads(&mut self, ui: &mut Ui, run: &Run, regions: &[RegionId], commands: &mut Vec<Command>) {
        let act = run.route.next_act(run.setup).unwrap_or(run.route.act);
        let card = |&region: &RegionId| {
            let bosses: Vec<BossId> = BossId::all().filter(|boss| boss.rules(region, act)).collect();
            let ruler = tr!("road.crossroads.ruler", bosses = join(bosses.iter().map(|&boss| name(boss)), &tr!("or")));
            let sprite = bosses.first().map_or("node.event".to_owned(), |boss| boss.key());
            Card::new(sprite, name(region), join([word("region_help", region.as_str()), ruler], "\n"))
                .kind(String::new(), Scenery::of(region).foliage)
        };
        let choice = Choice {
            key: "crossroads",
            title: tr!("road.crossroads.title"),
            host: &["node.event"],
            lead: tr!("road.crossroads.lead", act = word("act", act)),
            cards: regions.iter().map(card).collect(),
            command: Command::EnterRegion,
        };
        self.deal_plainly(ui, run, &choice, commands);
    }
}
