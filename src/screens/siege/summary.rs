//! How the siege went, and who did the damage.

use super::widgets::tier_color;
use crate::rules::siege::{Field, View};
use crate::rules::terms::Seat;
use crate::text::describe::people;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::{radius, space};
use crate::ui::{Color, Column, Look, Pose, Rect, Style, Ui, theme};

const ROW: f32 = 26.0;
const MOST_ROWS: usize = 3;
const TILE: f32 = 54.0;
const PODIUM: f32 = 170.0;
/// From the left: whose step it is, counted from the best, and its height.
const STEPS: [(usize, f32); 3] = [(1, 52.0), (0, 66.0), (2, 48.0)];

pub fn draw(ui: &mut Ui, column: &mut Column, view: &View, seat: Seat) {
    let verdict = match view.defeat {
        Some(defeat) => tr!(format!("siege.defeat.{}", <&str>::from(defeat)), limit = view.raider_limit()),
        None => tr!("siege.held", waves = view.waves),
    };
    column.text(ui, &verdict, Style::BODY.centered());
    let (field, ranking) = (view.field(seat), ranking(view.field(seat)));
    if !ranking.is_empty() {
        draw_podium(ui, column.take(PODIUM), &ranking);
    }
    let [mine, theirs] = [seat, seat.other()].map(|seat| describe::amount(view.field(seat).total_dealt()));
    let facts = [
        ("icon.flag", tr!("siege.reached"), format!("{} / {}", view.wave, view.waves)),
        ("icon.hourglass", tr!("siege.time"), describe::clock(view.tick)),
        ("icon.sword", tr!("siege.shares"), format!("{mine} · {theirs}")),
        ("icon.mission", tr!("siege.missions.done"), format!("{} / {}", field.missions_done(), field.missions.len())),
    ];
    for pair in facts.chunks(2) {
        for (mut tile, (sprite, name, value)) in column.take(TILE * ui.text_scale).columns(2, space::SNUG).zip(pair) {
            ui.well(tile);
            ui.sprite(sprite, tile.cut_left(36.0).inset(space::TIGHT));
            ui.text(tile.cut_top(tile.h * 0.56), name, Style::SMALL.size(theme::MIN_TEXT));
            ui.text(tile, value, Style::LABEL);
        }
    }
    let mut sparks = column.take(40.0);
    ui.well(sparks);
    ui.sprite("icon.spark_flame", sparks.cut_left(44.0).inset(space::TIGHT));
    ui.text(
        sparks.cut_right(80.0).pad(10.0, 0.0),
        &format!("+{}", view.sparks()),
        Style::HEADING.right().color(theme::GOLD),
    );
    ui.text(sparks, &tr!("siege.sparks_earned"), Style::LABEL);
    for dealer in ranking.iter().skip(STEPS.len()).take(MOST_ROWS) {
        let mut row = column.take(ROW);
        ui.text(row.cut_right(row.w * 0.4).pad(space::GAP, 0.0), &dealer.name, Style::SMALL);
        draw_row(ui, row, dealer, ranking[0].damage);
    }
}

/// The three that dealt the most.
fn draw_podium(ui: &mut Ui, rect: Rect, ranking: &[Dealer]) {
    ui.sunburst(rect, theme::PURPLE);
    for (mut place, (rank, height)) in rect.pad(space::SNUG, 0.0).columns(STEPS.len(), space::HAIR).zip(STEPS) {
        let Some(dealer) = ranking.get(rank) else { continue };
        let mut step = place.cut_bottom(height);
        ui.gradient(step, radius::SMALL, theme::EDGE, theme::PANEL);
        let top = step.cut_top(space::TIGHT);
        ui.fill(top, radius::SMALL, dealer.color);
        let side = if rank == 0 { place.h } else { place.h * 0.72 };
        ui.figure(&dealer.sprite, top.center(), side, Look::PLAIN.posed(Pose::Cheer(1.0)));
        ui.text(
            step.cut_bottom(step.h - 29.0),
            &describe::amount(dealer.damage),
            Style::LABEL.centered().color(theme::GOLD),
        );
        ui.text(step, &dealer.name, Style::SMALL.centered().color(theme::CREAM));
    }
}

/// As many of the best guardians as fit, for a screen with room to spare.
pub fn draw_leaders(ui: &mut Ui, mut rect: Rect, field: &Field) {
    let ranking = ranking(field);
    for place in 0..(rect.h / ROW) as usize {
        let row = rect.cut_top(ROW);
        match ranking.get(place) {
            Some(dealer) => draw_row(ui, row, dealer, ranking[0].damage),
            None => ui.fill(row.pad(0.0, space::TIGHT), radius::MEDIUM, theme::EDGE.alpha(0.2)),
        }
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
    ui.text(rect.cut_right(48.0), &describe::amount(dealer.damage), Style::LABEL.size(13.0).right());
    ui.bar(rect.pad(space::TIGHT, space::GAP), dealer.damage as f32 / most as f32, dealer.color);
}
