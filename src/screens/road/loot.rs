//! The spoils of a battle, and the news of it.

use super::offers::Choice;
use super::{RoadScreen, place, ware_note};
use crate::rules::company::Unit;
use crate::rules::run::{Command, Report, Run, Ware};
use crate::screens::cards::{level_up_card, person, ware_card};
use crate::text::describe::{charm, join, road};
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Card, Column, Look, Rect, Style, Ui, theme};

const CHIP_WIDTH: f32 = 155.0;
const CHIP_FACE: f32 = 36.0;
const CHIP_TITLE: Style = Style::NAME.size(14.0);
const CHIP_GAINS: Style = Style::LABEL.size(theme::MIN_TEXT).color(theme::GOOD);

impl RoadScreen {
    pub(super) fn loot(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        (wares, picks, report): (&[Ware], u8, &Report),
        commands: &mut Vec<Command>,
    ) {
        let choice = Choice {
            key: "loot",
            title: tr!("road.loot.title"),
            host: &[place::CHEST],
            lead: tr!("road.loot.lead", n = picks),
            cards: wares.iter().map(|&ware| ware_card(run, ware)).collect(),
            command: Command::Take,
        };
        let ware = self.chosen.and_then(|index| wares.get(index));
        let carrier = ware.and_then(|&ware| ware_note::carrier(ui, run, ware));
        let caption = carrier.map_or_else(|| choice.caption(), |person| tr!("card.give", who = name(person)));
        self.deal(ui, run, (&choice, caption), commands, &|ui, column, chosen| match chosen {
            Some(index) => ware_note::explain(ui, column, run, wares[index]),
            None => show_report(ui, column, run, report),
        });
        if let [Command::Take(_)] = commands[..] {
            commands.extend(ware_note::hand_over(run, carrier));
        }
    }
}

fn show_report(ui: &mut Ui, column: &mut Column, run: &Run, report: &Report) {
    let mut paid = Vec::new();
    if report.gold > 0 {
        paid.push(format!("+{}", road::gold(report.gold)));
    }
    if report.xp > 0 {
        paid.push(tr!("road.loot.xp", xp = report.xp));
    }
    if !paid.is_empty() {
        column.text(ui, &join(paid, " · "), Style::NAME.size(16.0).centered());
    }
    if let Some(gift) = report.gift {
        column.remark(ui, &ware_card(run, gift).sprite, &tr!("road.loot.gift", what = road::ware(gift)), Style::SMALL);
    }
    if let Some(won) = report.charm {
        column.remark(ui, &won.key(), &charm::won(won), Style::SMALL);
    }
    show_news(ui, column, run, report);
}

/// The deaths, bonds, titles and levels that came of the battle.
pub fn show_news(ui: &mut Ui, column: &mut Column, run: &Run, report: &Report) {
    for card in person::news_cards(run) {
        column.remark(ui, &card.sprite, &join([card.title, card.detail], ". "), Style::SMALL.color(theme::CREAM));
    }
    let card = |unit: &Unit| {
        let own = report.level_ups.iter().filter(|(person, _)| unit.person == Some(*person));
        let level_ups: Vec<_> = own.map(|(_, level_up)| level_up).collect();
        (!level_ups.is_empty()).then(|| level_up_card(unit, &level_ups))
    };
    let cards: Vec<_> = run.roster.company.iter().filter_map(card).collect();
    show_chips(ui, column, &cards);
}

/// Small slips side by side, each with a face, a name and what was gained.
fn show_chips(ui: &mut Ui, column: &mut Column, cards: &[Card]) {
    let across = ((column.width() / (CHIP_WIDTH * ui.text_scale)) as usize).max(1);
    let width = (column.width() + space::TIGHT) / across as f32 - CHIP_FACE - 3.0 * space::TIGHT;
    for row in cards.chunks(across) {
        let heights = |ui: &Ui, card: &Card| {
            [(&card.title, CHIP_TITLE), (&card.detail, CHIP_GAINS)]
                .map(|(text, style)| ui.text_height(text, style, width))
        };
        let height = row.iter().map(|card| heights(ui, card).iter().sum()).fold(CHIP_FACE, f32::max);
        for (mut chip, card) in column.take(height + space::TIGHT).columns(across, space::TIGHT).zip(row) {
            ui.well(chip);
            ui.medallion(
                Rect::square(chip.cut_left(CHIP_FACE).center(), CHIP_FACE),
                &card.sprite,
                Look::PLAIN,
                theme::GOLD,
            );
            let [title, gains] = heights(ui, card);
            let mut words = chip.centered(width, title + gains);
            ui.text(words.cut_top(title), &card.title, CHIP_TITLE);
            ui.text(words, &card.detail, CHIP_GAINS);
        }
    }
}
