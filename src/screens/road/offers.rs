//! Stops that offer a choice of one.

use super::RoadScreen;
use super::frame::{self, lasting_refusal};
use super::page::{self, Scene};
use crate::rules::content::run::{BlessingId, BossId, RegionId};
use crate::rules::run::{Command, Run};
use crate::screens::cards::{blessing_card, blessing_terms};
use crate::screens::common::Scenery;
use crate::text::describe::{join, road};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Color, Column, Dialog, Style, Ui, theme};

/// The side of the picture of what would be left behind.
const FORGONE: f32 = 76.0;
const LEAD: Style = Style::HAND.color(theme::BAD).centered();
/// The grounds of cards that are of no kind, in the order that they are dealt.
pub const SUITS: [Color; 4] = [theme::TEAL, theme::PURPLE, theme::ORANGE, theme::BLUE];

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
    /// Deals cards that say all that there is to say, after whatever `before` adds. The host tells the lead, unless
    /// the stop has a keeper with words of their own.
    pub(super) fn choose(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        choice: Choice,
        commands: &mut Vec<Command>,
        before: impl FnOnce(&mut Ui, &mut Column),
    ) {
        let buttons = self.buttons(run, &choice, choice.caption());
        let greeting = self.keeper.line(run);
        let line = greeting.clone().unwrap_or_else(|| choice.lead.clone());
        page::open(ui, run, (choice.scene(), Some(line)), buttons, None).fill(ui, run, |ui, column| {
            if greeting.is_some() {
                column.text(ui, &choice.lead, LEAD);
            }
            before(ui, column);
            self.chosen = Card::deal_in_full(ui, column, self.marked_cards(run, &choice)).or(self.chosen);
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
        let note_height = page::snug_note(ui, chosen).min(page::TALL_NOTE);
        let line = self.keeper.line(run);
        let hand = |ui: &mut Ui, column: &mut Column| {
            self.chosen = Card::deal(ui, column, self.marked_cards(run, choice)).or(chosen);
        };
        let room = if line.is_some() {
            let page = page::open(ui, run, (choice.scene(), line), buttons, Some(note_height));
            page.fill(ui, run, hand);
            page.note
        } else {
            page::stop_with_note(ui, run, choice.scene(), buttons, note_height, hand)
        };
        page::note(ui, room, chosen, |ui, column| {
            if chosen.is_none() {
                column.text(ui, &choice.lead, LEAD);
            }
            explain(ui, column, chosen);
        });
        self.answer(ui, run, choice, commands);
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
            let answer = Dialog::new("skip", tr!("road.skip")).ask(ui, buttons, |ui, column| {
                let row = column.take(FORGONE).centered(choice.cards.len() as f32 * (FORGONE + space::GAP), FORGONE);
                for (rect, card) in row.columns(choice.cards.len(), space::GAP).zip(&choice.cards) {
                    ui.well(rect);
                    card.draw_picture(ui, rect.inset(space::SNUG));
                }
                column.text(ui, &tr!("road.skip_question"), Style::BODY.centered());
            });
            if answer == Some(true) {
                commands.push(Command::Leave);
            }
            self.skipping = answer.is_none();
        }
    }

    pub(super) fn blessing(&mut self, ui: &mut Ui, run: &Run, offers: &[BlessingId], commands: &mut Vec<Command>) {
        let card = |(&blessing, color)| {
            let mut card = blessing_card(blessing).kind(String::new(), color);
            let [gifts, cost] = blessing_terms(blessing);
            card.detail = gifts;
            card.tag(cost).dear()
        };
        let cards = offers.iter().zip(SUITS.into_iter().cycle()).map(card).collect();
        let choice = Choice {
            key: "blessing",
            title: tr!("road.blessing.title"),
            host: &["folk.monk"],
            lead: tr!("road.blessing.lead"),
            cards,
            command: Command::Bless,
        };
        self.choose(ui, run, choice, commands, |_, _| {});
    }

    pub(super) fn crossroads(&mut self, ui: &mut Ui, run: &Run, regions: &[RegionId], commands: &mut Vec<Command>) {
        let act = run.route.next_act(run.setup).unwrap_or(run.route.act);
        let card = |&region: &RegionId| {
            let bosses: Vec<BossId> = BossId::all().filter(|boss| boss.rules(region, act)).collect();
            let ruler = tr!("road.crossroads.ruler", bosses = join(bosses.iter().map(|&boss| name(boss)), &tr!("or")));
            let sprite = bosses.first().map_or("node.event".to_owned(), |boss| boss.key());
            Card::new(sprite, name(region), join([word("region_help", region.as_str()), ruler], "\n"))
                .kind(String::new(), Scenery::of(region).foliage)
                .landscape(Scenery::of(region).backdrop)
        };
        let choice = Choice {
            key: "crossroads",
            title: tr!("road.crossroads.title"),
            host: &["folk.ranger"],
            lead: tr!("road.crossroads.lead", act = word("act", act)),
            cards: regions.iter().map(card).collect(),
            command: Command::EnterRegion,
        };
        self.choose(ui, run, choice, commands, |_, _| {});
    }
}
