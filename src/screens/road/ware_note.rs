//! What a ware on offer would change, and for whom.

use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{ItemId, ItemKind, PersonId};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::duel;
use crate::rules::run::{Command, Run, Ware};
use crate::rules::skirmish::{Board, Fighter, FighterId, Grid, Team, Tile};
use crate::screens::cards::die::Die;
use crate::screens::cards::{portrait, ware_card};
use crate::text::describe::company::unit_name;
use crate::text::describe::people;
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Column, Control, Look, Rect, Style, Ui, theme};

const RATINGS: [&str; 4] = ["attack", "hit", "crit", "speed"];
const RATING_HEIGHT: f32 = 19.0;
const FIGURE: f32 = 84.0;

/// Those who could use an item that is carried, and have room for it.
fn carriers(run: &Run, item: ItemId) -> Vec<&Unit> {
    let is_of_use = |unit: &Unit| match item.kind {
        ItemKind::Weapon(_) | ItemKind::Staff(_) => unit.can_wield(item),
        ItemKind::Accessory(_) => true,
        _ => false,
    };
    run.roster.company.iter().filter(|unit| is_of_use(unit) && unit.check_room(item).is_ok()).collect()
}

fn group(item: ItemId) -> String {
    format!("carrier-{}", item.as_str())
}

/// Who would be handed the ware: the one whose face was tapped, or else the first who could use it.
pub fn carrier(ui: &mut Ui, run: &Run, ware: Ware) -> Option<PersonId> {
    let Ware::Item(item) = ware else { return None };
    let carriers = carriers(run, item);
    let picked = ui.picked(&group(item)).and_then(|index| carriers.get(index));
    picked.or(carriers.first())?.person
}

/// The command that passes an item on, once it has been taken or bought.
pub fn hand_over(run: &Run, carrier: Option<PersonId>) -> Option<Command> {
    carrier.map(|person| Command::Give(run.roster.next_convoy_place(), Some(person)))
}

pub fn explain(ui: &mut Ui, column: &mut Column, run: &Run, ware: Ware) {
    let card = ware_card(run, ware);
    let carrier = carrier(ui, run, ware).and_then(|person| run.roster.unit(person));
    match (ware, carrier) {
        (Ware::Item(item), Some(unit)) => {
            if item.weapon().is_some() {
                compare_weapons(ui, column, unit, item);
                offer_carriers(ui, column, run, item, unit);
                column.text(ui, &card.detail, Style::SMALL);
            } else {
                card.spell_out(ui, column);
                offer_carriers(ui, column, run, item, unit);
            }
        }
        (Ware::Kit(duel::Ware::Die(die, change)), _) => {
            let bearer = run.bearers().get(usize::from(die)).copied().flatten();
            let make = run.kit.dice[usize::from(die)];
            column.remark(ui, &bearer.map_or_else(|| card.sprite.clone(), portrait), &card.title, Style::NAME);
            let [before, after] = [make, make.with(change)].map(|make| Die::new(run, bearer, make));
            after.show_faces(ui, column, Some(&before));
            after.tell_change(ui, column, &before);
            column.text(ui, &card.detail, Style::SMALL.color(theme::CREAM));
        }
        _ => card.spell_out(ui, column),
    }
}

/// A unit's numbers on open ground with the weapon in its hand, in the order of `RATINGS`.
fn ratings(unit: Unit) -> [i32; 4] {
    let ground = Grid::from_rows(&[".".to_owned()], |_| Some(SKIRMISH.ground)).expect("one tile makes a map");
    let ratings = Board::empty(ground).ratings(&Fighter::new(FighterId(0), Team::Player, Tile(0, 0), unit));
    [ratings.attack, ratings.hit, ratings.crit, ratings.speed]
}

fn compare_weapons(ui: &mut Ui, column: &mut Column, unit: &Unit, weapon: ItemId) {
    let mut armed = unit.clone();
    armed.items.insert(0, Item::new(weapon));
    let line_height = RATING_HEIGHT * ui.text_scale;
    let mut rect = column.take(line_height * (RATINGS.len() as f32 + 1.2));
    let place = Rect::square(rect.cut_left(FIGURE).center(), FIGURE);
    ui.disc(place.center(), FIGURE * 0.46, theme::SKY.mix(theme::PAPER, 0.55));
    ui.sprite(&people::figure_of(unit), place);
    rect.cut_left(space::GAP);
    ui.text(rect.cut_top(line_height * 1.2), &tr!("card.in_hand", who = unit_name(unit)), Style::NAME);
    for (key, (old, new)) in RATINGS.into_iter().zip(ratings(unit.clone()).into_iter().zip(ratings(armed))) {
        let line = rect.cut_top(line_height);
        ui.line(line.at(0.0, 0.0), line.at(1.0, 0.0), 1.0, theme::BLUE.alpha(0.18));
        let [term, was, becomes, trend] = line.split([5.0, 4.0, 2.4, 1.0], space::TIGHT);
        let (color, icon) = if new > old { (theme::GOOD, "icon.up") } else { (theme::BAD, "icon.down") };
        ui.text(term, &word("card.rating", key), Style::LABEL.size(14.0));
        ui.text(was, &format!("{old} →"), Style::SMALL.bold().right());
        ui.text(becomes, &new.to_string(), Style::LABEL.right().color(if new == old { theme::MUTED } else { color }));
        if new != old {
            ui.sprite(icon, trend);
        }
    }
}

fn offer_carriers(ui: &mut Ui, column: &mut Column, run: &Run, item: ItemId, chosen: &Unit) {
    let carriers = carriers(run, item);
    if carriers.len() < 2 {
        return;
    }
    let rows = carriers.len().div_ceil((column.width() / theme::MIN_CONTROL) as usize);
    let per_row = carriers.len().div_ceil(rows);
    let mut row = Rect::default();
    for (index, unit) in carriers.iter().enumerate() {
        if index % per_row == 0 {
            row = column.take(theme::MIN_CONTROL);
            let width = (carriers.len() - index).min(per_row) as f32 * theme::MIN_CONTROL;
            if rows == 1 && row.w - width > FIGURE {
                ui.text(
                    row.cut_left(row.w - width),
                    &tr!("card.or_give"),
                    Style::HAND.size(17.0).centered().tilted(-0.04),
                );
            }
            row = row.centered(width, row.h);
        }
        let rect = row.cut_left(theme::MIN_CONTROL);
        let is_chosen = unit.person == chosen.person;
        let rim = if is_chosen { theme::RED } else { theme::SLIP };
        ui.medallion(rect.inset(if is_chosen { 0.0 } else { 3.0 }), &portrait(unit), Look::PLAIN, rim);
        let label = tr!("card.give", who = unit.person.map(name).unwrap_or_default());
        ui.control(Control::new(format!("{}-{index}", group(item)), label, rect).selected(is_chosen));
    }
}
