//! What the battle is about, and what a fighter carries: the cards of the goal's dialog and of a fighter's.

use super::looks::{condition_icon, place_sprite, worn_icon};
use super::{pictures, questions, stakes};
use crate::rules::content::run::{AffixId, PowerId};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::run::Run;
use crate::rules::skirmish::{Board, Command, Fighter, Team, Temptation, View, worn_boon};
use crate::rules::terms::BattleKind;
use crate::screens::pencil;
use crate::text::describe::{
    self, effect, join, people, sentences, skirmish, skirmish_boon, skirmish_ground, skirmish_stakes,
};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Column, Dialog, Style, Ui, theme};

/// Returns whether it was closed.
pub fn goal(ui: &mut Ui, run: &Run, view: &View) -> bool {
    let board = &*view.board;
    let mut dialog = Dialog::new("goal", word("goal", board.goal));
    if view.check(&Command::Retreat).is_ok() {
        dialog = dialog.button(Button::new("retreat", questions::retreat_caption(run)).color(theme::RED));
    }
    let back = Button::new("back-to-battle", tr!("skirmish.back_to_battle")).color(theme::BLUE);
    let closed = dialog.button(back).show(ui, |ui, column| {
        let sides = [Team::Player, Team::Enemy].map(|team| {
            let mut side: Vec<&Fighter> = board.team(team).collect();
            side.sort_by_key(|fighter| !fighter.is_commander());
            side
        });
        pictures::face_off(ui, column, sides);
        column.text(ui, &skirmish::goal_help(board.goal), Style::NAME.centered());
        if let Some(cargo) = board.cargo {
            let about = skirmish_stakes::cargo(board.goal, cargo);
            Card::new(stakes::cargo_sprite(board.goal), skirmish_stakes::cargo_name(board.goal), about)
                .show(ui, column);
        }
        if let Some(temptation) = board.temptation {
            temptation_card(board, temptation).show(ui, column);
        }
        if let Some(affix) = board.fighters.iter().find_map(|fighter| fighter.affix) {
            affix_card(affix).show(ui, column);
        }
        powers(ui, column, board);
        board.fighters.iter().for_each(|fighter| tricks(ui, column, fighter));
        if let Some(place) = board.place {
            let stake = join([skirmish_ground::stake(board, place), tr!("skirmish.place.later")], " ");
            Card::new(place_sprite(place), describe::holding(place.holding), stake).show(ui, column);
        }
        for &stance in &board.page.pencil.stances {
            let stroke = describe::pencil::stroke(stance, BattleKind::Skirmish);
            Card::new(pencil::sprite(stance), tr!("pencil.name"), stroke).show(ui, column);
        }
        for boon in board.company_boons() {
            let does = sentences([skirmish_boon::boon(boon)]);
            Card::new("icon.star", word("skirmish.boon_name", boon.kind), does).show(ui, column);
        }
        if ui.fold(column, &tr!("skirmish.how"), "skirmish") {
            rules_in_brief(ui, column);
        }
    });
    closed || ui.tapped("back-to-battle")
}

fn rules_in_brief(ui: &mut Ui, column: &mut Column) {
    pictures::triangle(ui, column);
    for (sprite, help) in [
        ("icon.skull", tr!("skirmish.intents")),
        ("icon.info", tr!("skirmish.controls")),
        ("icon.boot", tr!("skirmish.retreat_help", turn = SKIRMISH.retreat_turn)),
    ] {
        column.remark(ui, sprite, &help, Style::SMALL);
    }
}

pub fn temptation_card(board: &Board, temptation: Temptation) -> Card {
    let about = skirmish_stakes::temptation(board, temptation);
    Card::new(stakes::lure_sprite(temptation.lure), skirmish_stakes::title(temptation), about)
}

fn affix_card(affix: AffixId) -> Card {
    Card::new(affix.key(), name(affix), skirmish::affix(affix)).accent(theme::BAD)
}

pub fn power_card(power: PowerId) -> Card {
    Card::new(power.key(), name(power), skirmish::power(power)).accent(theme::BAD)
}

fn powers(ui: &mut Ui, column: &mut Column, board: &Board) {
    for (power, _) in board.acting_powers() {
        power_card(power).show(ui, column);
    }
    if board.acting_powers().next().is_some() {
        column.text(ui, &tr!("skirmish.powers_end"), Style::SMALL);
    }
}

fn tricks(ui: &mut Ui, column: &mut Column, fighter: &Fighter) {
    let Some(boss) = fighter.boss else { return };
    let erasing = if boss.last { tr!("skirmish.erasing") } else { String::new() };
    let all = join(boss.tricks.iter().map(effect::trick).chain([erasing]), "\n");
    Card::new(boss.key(), tr!("skirmish.trick"), all).accent(theme::BAD).show(ui, column);
}

/// All that acts on a fighter beyond its stats, skills and items.
pub fn fighter_cards(ui: &mut Ui, column: &mut Column, board: &Board, fighter: &Fighter) {
    if fighter.is_commander() {
        powers(ui, column, board);
    }
    tricks(ui, column, fighter);
    if let Some(affix) = fighter.affix {
        affix_card(affix).show(ui, column);
    }
    for &(status, phases) in &fighter.statuses {
        let card =
            Card::new(format!("icon.{}", <&str>::from(status)), word("status", status), word("status_help", status));
        card.tag(tr!("skirmish.turns_left", n = phases)).show(ui, column);
    }
    for &condition in &fighter.conditions {
        let title = word("skirmish.condition", condition.kind);
        let mut card = Card::new(condition_icon(condition.kind), title, skirmish_boon::condition(condition));
        if let Some(until) = condition.until {
            card = card.tag(tr!("skirmish.turns_left", n = until - board.turn.max(1)));
        }
        card.show(ui, column);
    }
    for change in fighter.worn.changes() {
        let title = tr!("skirmish.worn", boon = word("skirmish.boon_name", worn_boon(change).kind));
        Card::new(worn_icon(change), title, skirmish::worn(change)).show(ui, column);
    }
    for friend in board.allies_of(fighter).filter(|ally| board.are_bonded(fighter, ally)) {
        let title = tr!("skirmish.bonded", who = skirmish::fighter_name(friend));
        Card::new("icon.heart", title, skirmish::bond()).show(ui, column);
    }
    if let Some(person) = fighter.unit.person {
        Card::new("icon.star", people::trait_name(person), people::trait_rule(person)).show(ui, column);
    }
}
