//! Stops that offer a choice of one: blessings, regions, recruits and loot.

use super::RoadScreen;
use super::frame::{self, Scene, lasting_refusal};
use crate::rules::company::Unit;
use crate::rules::content::company::Stat;
use crate::rules::content::run::{BlessingId, BossId, RegionId};
use crate::rules::run::{Command, Report, Run, Ware};
use crate::screens::cards::{blessing_card, item_card, level_up_card, ware_card};
use crate::screens::company;
use crate::text::describe::{charm, company as words, join, road};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Column, Dialog, Look, Style, Ui, theme};

/// Its main button is named after its command, and says `road.KEY.pick`.
pub(super) struct Choice<'a> {
    pub key: &'a str,
    pub title: String,
    pub host: &'a [&'a str],
    pub lead: String,
    pub cards: Vec<Card>,
    pub command: fn(usize) -> Command,
}

impl RoadScreen {
    pub(super) fn choose(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        choice: Choice,
        commands: &mut Vec<Command>,
        more: impl FnOnce(&mut Ui, &mut Column),
    ) {
        let (caption, id) =
            (tr!(format!("road.{}.pick", choice.key)), <&str>::from((choice.command)(0)).replace('_', "-"));
        let command = self.chosen.map(choice.command);
        let skip = run.check(&Command::Leave).is_ok().then(|| frame::leave_button(tr!("road.skip")));
        let buttons = skip.into_iter().chain([frame::confirm_button(run, &id, caption, command)]).collect();
        frame::stop(ui, run, Scene { title: choice.title, host: choice.host }, buttons, |ui, column| {
            column.text(ui, &choice.lead, Style::BODY.centered());
            for (index, card) in choice.cards.into_iter().enumerate() {
                let reason = lasting_refusal(run, (choice.command)(index)).map(road::refusal);
                if card.selected(self.chosen == Some(index)).refused(reason).offer(ui, column, format!("offer-{index}"))
                {
                    self.chosen = Some(index);
                }
            }
            more(ui, column);
        });
        command.filter(|_| ui.tapped(&id)).into_iter().for_each(|command| self.acquire(run, command, commands));
        self.skipping |= ui.tapped("leave");
        if self.skipping {
            let buttons = [Button::cancel(), Button::new("confirm", tr!("road.skip")).color(theme::RED)];
            let answer = Dialog::new("skip", tr!("road.skip"))
                .ask(ui, buttons, |ui, column| column.text(ui, &tr!("road.skip_question"), Style::BODY));
            commands.extend((answer == Some(true)).then_some(Command::Leave));
            self.skipping = answer.is_none();
        }
    }

    pub(super) fn blessing(&mut self, ui: &mut Ui, run: &Run, offers: &[BlessingId], commands: &mut Vec<Command>) {
        let cards = offers.iter().copied().map(blessing_card).collect();
        let choice = Choice {
            key: "blessing",
            title: tr!("road.blessing.title"),
            host: &["terrain.lamp", "folk.walker"],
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
        };
        let (lead, cards) = (tr!("road.crossroads.lead", act = word("act", act)), regions.iter().map(card).collect());
        self.choose(
            ui,
            run,
            Choice {
                key: "crossroads",
                title: tr!("road.crossroads.title"),
                host: &["node.event"],
                lead,
                cards,
                command: Command::EnterRegion,
            },
            commands,
            |_, _| {},
        );
    }

    pub(super) fn recruit(&mut self, ui: &mut Ui, run: &Run, candidates: &[Unit], commands: &mut Vec<Command>) {
        let card = |unit: &Unit| {
            let attack = if unit.stats[Stat::Mag] > unit.stats[Stat::Str] { Stat::Mag } else { Stat::Str };
            let stats = [Stat::Hp, attack, Stat::Spd, Stat::Def, Stat::Mov]
                .map(|stat| format!("{}\u{a0}{}", word("stat", stat), unit.stats[stat]));
            let lines =
                [words::standing(unit), join(stats, " · "), join(unit.items.iter().map(words::item_name), ", ")];
            Card::new(unit.class.key(), words::unit_name(unit), join(lines, "\n"))
        };
        let cards = candidates.iter().map(card).collect();
        let choice = Choice {
            key: "recruit",
            title: tr!("road.recruit.title"),
            host: &["node.recruit"],
            lead: tr!("road.recruit.lead"),
            cards,
            command: Command::Recruit,
        };
        let chosen = self.chosen.and_then(|index| candidates.get(index));
        self.choose(ui, run, choice, commands, |ui, column| {
            if chosen.is_some() {
                ui.button(
                    column.take(theme::MIN_CONTROL),
                    Button::new("details", tr!("road.recruit.details")).with_icon("icon.info"),
                );
            }
        });
        self.second_page |= ui.tapped("details");
        if let Some(unit) = chosen.filter(|_| self.second_page) {
            self.second_page = !Dialog::new("candidate", words::unit_name(unit)).show(ui, |ui, column| {
                company::sheet_top(ui, column, unit, (&unit.class.key(), Look::PLAIN), unit.stats);
                unit.items.iter().for_each(|item| item_card(item, Some(unit)).show(ui, column));
                company::sheet_skills(ui, column, unit);
            });
        }
    }

    pub(super) fn loot(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        (wares, picks, report): (&[Ware], u8, &Report),
        commands: &mut Vec<Command>,
    ) {
        let paid = [
            (report.gold > 0).then(|| format!("+{}", road::gold(report.gold))),
            (report.xp > 0).then(|| tr!("road.loot.xp", xp = report.xp)),
        ];
        let gift = report.gift.map(|gift| tr!("road.loot.gift", what = road::ware(gift)));
        let gift = gift.into_iter().chain(report.charm.map(charm::won));
        let lead = join(
            [join(paid.into_iter().flatten(), " · "), join(gift.chain([tr!("road.loot.lead", n = picks)]), " ")],
            "\n",
        );
        let cards = wares.iter().map(|&ware| ware_card(run, ware)).collect();
        self.choose(
            ui,
            run,
            Choice { key: "loot", title: tr!("road.loot.title"), host: &[], lead, cards, command: Command::Take },
            commands,
            |ui, column| level_ups(ui, column, run, report),
        );
    }
}

pub fn level_ups(ui: &mut Ui, column: &mut Column, run: &Run, report: &Report) {
    for (unit, level_up) in
        report.level_ups.iter().filter_map(|(person, level_up)| Some((run.roster.unit(*person)?, level_up)))
    {
        level_up_card(unit, level_up).show(ui, column);
    }
}
