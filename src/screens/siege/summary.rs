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
const TILE: f32 = 54.0;
const PODIUM: f32 = 170.0;
/// From the left: whose step it is, counted from the best, and its height.
const STEPS: [(usize, f32); 3] = [(1, 52.0), (0, 66.0), (2, 48.0)];

pub fn draw(ui: &mut Ui, column: &mut Column, view: &View, seat: Seat) {
    let verdict = match view.defeat {
        Some(defeat) => tr!(format!("siege.defeat.{}", <&str>::from(defeat)), limit = view.raider_limit()),
        None => tr!("siege.held", waves = view.waves),
    };
    let mut sparks = column.take(TILE);
    ui.plaque(sparks, theme::PANEL);
    ui.sprite("icon.spark_flame", sparks.cut_left(TILE).inset(space::GAP));
    ui.text(sparks.cut_right(2.0 * TILE).pad(10.0, 0.0), &format!("+{}", view.sparks(seat)), Style::TITLE.right());
    ui.text(sparks, &tr!("siege.sparks_earned"), Style::LABEL);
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
    column.text(ui, &verdict, Style::SMALL.centered());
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
    for dealer in ranking.iter().take((rect.h / ROW) as usize) {
        draw_row(ui, rect.cut_top(ROW), dealer, ranking[0].damage);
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
