//! How the siege went, and who did the damage.

use super::widgets::tier_color;
use crate::rules::siege::{Field, View};
use crate::rules::terms::Seat;
use crate::screens::common;
use crate::text::describe::people;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Color, Column, Rect, Style, Ui, theme};

const ROW: f32 = 32.0;
const MOST_ROWS: usize = 6;

pub fn draw(ui: &mut Ui, column: &mut Column, view: &View, seat: Seat) {
    let verdict = match view.defeat {
        Some(defeat) => tr!(format!("siege.defeat.{}", <&str>::from(defeat)), limit = view.raider_limit()),
        None => tr!("siege.held", waves = view.waves),
    };
    column.text(ui, &verdict, Style::BODY.centered());
    common::fact(ui, column, &tr!("siege.reached"), &format!("{} / {}", view.wave, view.waves));
    common::fact(ui, column, &tr!("siege.time"), &describe::clock(view.tick));
    let [mine, theirs] = [seat, seat.other()].map(|seat| describe::amount(view.field(seat).total_dealt()));
    common::fact(ui, column, &tr!("siege.shares"), &format!("{mine} · {theirs}"));
    let field = view.field(seat);
    let missions = format!("{} / {}", field.missions_done(), field.missions.len());
    common::fact(ui, column, &tr!("siege.missions.done"), &missions);
    let mut sparks = column.take(40.0);
    ui.well(sparks);
    ui.sprite("icon.spark_flame", sparks.cut_left(44.0).inset(space::TIGHT));
    ui.text(
        sparks.cut_right(80.0).pad(10.0, 0.0),
        &format!("+{}", view.sparks()),
        Style::HEADING.right().color(theme::GOLD),
    );
    ui.text(sparks, &tr!("siege.sparks_earned"), Style::LABEL);
    let ranking = ranking(field);
    if !ranking.is_empty() {
        column.heading(ui, &tr!("siege.damage"));
    }
    ranking.iter().take(MOST_ROWS).for_each(|entry| draw_row(ui, column.take(ROW), entry, ranking[0].damage));
}

/// As many of the best guardians as fit, for a screen with room to spare.
pub fn draw_leaders(ui: &mut Ui, mut rect: Rect, field: &Field) {
    ui.text(rect.cut_top(24.0), &tr!("siege.damage"), Style::SMALL.bold());
    let ranking = ranking(field);
    for entry in ranking.iter().take((rect.h / ROW) as usize) {
        draw_row(ui, rect.cut_top(ROW), entry, ranking[0].damage);
    }
}

struct Dealer {
    sprite: String,
    name: String,
    color: Color,
    damage: i64,
}

fn ranking(field: &Field) -> Vec<Dealer> {
    let guardians = field.dealt.iter().map(|&(kind, damage)| Dealer {
        sprite: kind.key(),
        name: name(kind),
        color: tier_color(kind.tier),
        damage,
    });
    let captains = field.captains.iter().map(|captain| Dealer {
        sprite: people::figure(captain.person, captain.class),
        name: name(captain.person),
        color: theme::SKY,
        damage: captain.dealt,
    });
    let mut dealers: Vec<Dealer> = guardians.chain(captains).filter(|dealer| dealer.damage > 0).collect();
    dealers.sort_by_key(|dealer| -dealer.damage);
    dealers
}

fn draw_row(ui: &mut Ui, mut rect: Rect, dealer: &Dealer, most: i64) {
    ui.sprite(&dealer.sprite, rect.cut_left(ROW));
    rect.cut_left(space::GAP);
    ui.bar(rect.cut_bottom(9.0), dealer.damage as f32 / most as f32, dealer.color);
    ui.text(rect.cut_right(80.0), &describe::amount(dealer.damage), Style::LABEL.size(14.0).right());
    ui.text(rect, &dealer.name, Style::BODY.size(14.0));
}
