//! Who of the company would fight at a node, and picking another.

use crate::rules::company::Unit;
use crate::rules::content::run::RunStat;
use crate::rules::run::{Command, Run};
use crate::rules::siege::Captain;
use crate::rules::skirmish::deploy_limit;
use crate::rules::terms::BattleKind;
use crate::screens::cards::unit_card;
use crate::text::describe::{company, join, road, siege};
use crate::text::{tr, word};
use crate::ui::scale::radius;
use crate::ui::{Card, Control, Dialog, Look, Rect, Style, Ui, theme};

const FIGURE: f32 = 40.0;
/// Past this width, figures stand closer together.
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
    let width = (party.len() as f32 * FIGURE).min(WIDEST);
    let rect = row.cut_right(width + 24.0);
    ui.fill(rect, radius::LARGE, theme::RAISED);
    let step = (width - FIGURE) / (party.len() as f32 - 1.0).max(1.0);
    for (index, unit) in party.iter().enumerate().rev() {
        let place = Rect::new(rect.x + 2.0 + step * index as f32, rect.y + 2.0, FIGURE, FIGURE);
        ui.sprite_with(&unit.class.key(), place, Look::PLAIN);
    }
    ui.sprite("icon.swap", Rect::new(rect.right() - 22.0, rect.center().y - 9.0, 18.0, 18.0));
    let names = join(party.into_iter().map(company::unit_name), ", ");
    ui.control(Control::new("party", format!("{}: {names}", word("map.party", kind)), rect))
}

/// What the unit would add to this kind of battle.
fn card(run: &Run, unit: &Unit, kind: BattleKind) -> Card {
    let in_role = match kind {
        BattleKind::Skirmish | BattleKind::Duel => None,
        BattleKind::Siege => Captain::of(unit, run.adjustment(RunStat::CaptainPercent))
            .map(|captain| Card::new(unit.class.key(), company::unit_name(unit), siege::captain(&captain, None))),
    };
    in_role.unwrap_or_else(|| unit_card(unit))
}

/// Returns whether it was closed.
pub fn dialog(ui: &mut Ui, run: &Run, kind: BattleKind, commands: &mut Vec<Command>) -> bool {
    let party = fighters(run, kind);
    Dialog::new("party", word("map.party", kind)).show(ui, |ui, column| {
        column.text(ui, &tr!(format!("map.party.{}_help", <&str>::from(kind))), Style::BODY);
        for (unit, person) in run.roster.company.iter().filter_map(|unit| Some((unit, unit.person?))) {
            let goes = party.iter().any(|member| member.person == unit.person);
            let command = match kind {
                BattleKind::Skirmish => Command::Prefer(person),
                BattleKind::Duel => Command::Bear(run.kit.dice.len() - 1, person),
                BattleKind::Siege => Command::Appoint(person),
            };
            let reason = run.check(&command).err().filter(|_| !goes).map(road::refusal);
            if card(run, unit, kind).selected(goes).refused(reason).offer(
                ui,
                column,
                format!("pick-{}", person.as_str()),
            ) && !goes
            {
                commands.push(command);
            }
        }
    })
}
