//! Who of the company would fight at a node, and picking another.

use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::RunStat;
use crate::rules::run::{Command, Run};
use crate::rules::siege::Captain;
use crate::rules::skirmish::deploy_limit;
use crate::rules::terms::BattleKind;
use crate::screens::cards::{die, portrait, unit_card};
use crate::screens::company::{bearers_dialog, members, picker};
use crate::text::describe::{company, join, people, road, siege};
use crate::text::{tr, word};
use crate::ui::scale::{icon, space};
use crate::ui::{Card, Control, Dialog, Look, Rect, Style, Ui, theme, vec2};

const FACE: f32 = 36.0;
/// Past this width, faces lie closer together.
const WIDEST: f32 = 120.0;

pub fn fighters(run: &Run, kind: BattleKind) -> Vec<&Unit> {
    let mut party = run.party(kind);
    if kind == BattleKind::Skirmish {
        party.truncate(deploy_limit(run.route.act, &run.modifiers()));
    }
    party
}

/// Takes the right end of `row`. Returns whether it was tapped.
pub fn strip(ui: &mut Ui, row: &mut Rect, run: &Run, kind: BattleKind) -> bool {
    let party = fighters(run, kind);
    let width = (party.len() as f32 * FACE).min(WIDEST).min(row.w - icon::SMALL - space::GAP);
    let rect = row.cut_right(width + icon::SMALL + space::GAP);
    ui.well(rect);
    let step = (width - FACE) / (party.len() as f32 - 1.0).max(1.0);
    for (index, unit) in party.iter().enumerate().rev() {
        let center = rect.at(0.0, 0.5) + vec2(space::HAIR + FACE / 2.0 + step * index as f32, 0.0);
        ui.medallion(Rect::square(center, FACE), &portrait(unit), Look::PLAIN, theme::SLIP);
    }
    ui.sprite("icon.swap", rect.pad(space::HAIR, 0.0).cut_right(icon::SMALL));
    let names = join(party.into_iter().map(company::unit_name), ", ");
    ui.control(Control::new("party", format!("{}: {names}", word("map.party", kind)), rect))
}

/// How the unit would fight on a post, what its die adds there, and the order that it would give.
fn captain_card(run: &Run, unit: &Unit) -> Card {
    let Some(captain) = Captain::of(unit, run.adjustment(RunStat::CaptainPercent)) else { return unit_card(unit) };
    let worn = die::borne_by(run, unit).into_iter().flat_map(|die| run.kit.dice[die].changes()).map(siege::worn);
    let lines = [siege::order(unit), siege::captain(&captain)].into_iter().chain(worn);
    Card::new(people::figure_of(unit), company::unit_name(unit), join(lines, "\n")).accent(theme::GOLD)
}

/// Returns whether it was closed.
pub fn dialog(ui: &mut Ui, run: &Run, kind: BattleKind, commands: &mut Vec<Command>) -> bool {
    if kind == BattleKind::Duel {
        return bearers_dialog(ui, run, commands);
    }
    let party = fighters(run, kind);
    Dialog::new("party", word("map.party", kind)).show(ui, |ui, column| {
        column.text(ui, &tr!(format!("map.party.{}_help", <&str>::from(kind))), Style::QUOTE);
        let plate = |(unit, person): (&Unit, PersonId)| {
            let goes = party.iter().any(|member| member.person == unit.person);
            let mut plate = picker::unit_plate(format!("pick-{}", person.as_str()), unit);
            let mut command = Command::Prefer(person);
            if kind == BattleKind::Siege {
                let card = captain_card(run, unit);
                let order = siege::order_name(unit.class);
                plate =
                    plate.tag(order, theme::GOLD).labelled(join([card.title, card.detail.replace('\n', " ")], ", "));
                command = Command::Appoint(person);
            }
            let reason = if goes { None } else { run.check(&command).err().map(road::refusal) };
            ((!goes).then_some(command), plate.selected(goes).badge(goes.then_some("icon.flag")).refused(reason))
        };
        let plates: Vec<_> = members(run).map(plate).collect();
        commands.extend(picker::grid(ui, column, &plates).flatten());
        if kind == BattleKind::Siege {
            party.iter().for_each(|unit| captain_card(run, unit).show(ui, column));
        }
    })
}
