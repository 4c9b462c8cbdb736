//! The captains on their posts, and their orders.

use super::board::Board;
use super::effects::SiegeEffects;
use super::focus::Tray;
use super::orders::Orders;
use super::widgets::{badge, pace_stat, range_stat};
use super::{inspector, trays};
use crate::rules::siege::{Captain, Command, View};
use crate::text::describe::people;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Card, Color, Column, Control, Dialog, Look, Rect, Style, Ui, ease, theme, vec2};

const LUNGE: f32 = 7.0;
const BADGE_RADIUS: f32 = 9.0;
const NAME_HEIGHT: f32 = 28.0;
const DIE_SIDE: f32 = 15.0;

pub fn draw(ui: &mut Ui, board: Board, view: &View, effects: &SiegeEffects, tray: Tray) {
    for (post, captain) in view.host_field().captains.iter().enumerate() {
        let rect = board.token_at(Captain::post(post));
        let bearing = effects.captains[post];
        let feet = rect.at(0.5, 0.68);
        if let Some(element) = captain.worn.element {
            ui.glow(
                Rect::square(rect.at(0.5, 0.25), rect.w * 0.7),
                rect.w,
                space::GAP,
                Color::opaque(element.color).alpha(0.8),
            );
        }
        if tray == Tray::Captain(post) {
            let range = board.length(captain.range());
            ui.clipped(board.rect, |ui| {
                ui.ring(board.at(Captain::post(post)), range, stroke::PLAIN, Color::WHITE.alpha(0.85))
            });
        }
        ui.figure("siege.post", rect.at(0.5, 1.05), rect.h * 0.95, Look::PLAIN);
        let lunge = bearing.aim * ui.lively(LUNGE * ease::arc(bearing.striking))
            - vec2(0.0, ui.sway(1.4, post as f32 * 0.4).abs());
        let faces_left = if bearing.aim.x == 0.0 { feet.x > board.rect.center().x } else { bearing.aim.x < 0.0 };
        let look = Look { flash: bearing.arriving * 0.7, pose: bearing.pose(), ..Look::PLAIN }.mirrored(faces_left);
        ui.figure(&people::figure(captain.person, captain.class), feet + lunge, rect.h * 1.12, look);
        draw_die(ui, Rect::square(rect.at(0.2, 0.88), DIE_SIDE), captain);
        if view.surroundings.bonded {
            ui.sprite("icon.heart", Rect::square(rect.at(0.8, 0.88), DIE_SIDE));
        }
        if captain.has_order() {
            // A board on its side leaves no room over the upper post.
            let perch = if board.upright { rect.at(0.5, -0.42) } else { rect.at(1.1, 0.35) };
            let above = perch + vec2(0.0, stroke::PLAIN * ui.sway(0.9, post as f32 * 0.5));
            ui.glow(Rect::square(above, 2.0 * BADGE_RADIUS), rect.w, space::SNUG, theme::GOLD);
            badge(
                ui,
                above,
                BADGE_RADIUS + stroke::PLAIN,
                &describe::order_sprite(captain.class),
                theme::RED.darker(0.25),
            );
        }
    }
}

/// A die that has been changed, in its material's colour, with its carved face or its element.
fn draw_die(ui: &mut Ui, rect: Rect, captain: &Captain) {
    if captain.worn.changes().next().is_none() {
        return;
    }
    ui.fill(rect.inset(-stroke::THIN), radius::SMALL, theme::INK);
    ui.fill(rect, radius::SMALL, captain.worn.material.map_or(theme::CREAM, |material| Color::opaque(material.color)));
    match (captain.worn.carved, captain.worn.element) {
        (Some(face), _) => ui.text_at(rect.center(), &face.to_string(), Style::BADGE, 1.0),
        (None, Some(element)) => ui.sprite(&format!("icon.{}", element.as_str()), rect),
        (None, None) => ui.disc(rect.center(), stroke::PLAIN, theme::INK),
    }
}

/// One tap shows a captain's order, and a second gives it.
pub fn offer(ui: &mut Ui, board: Board, tray: &mut Tray, orders: &mut Orders) {
    for (post, captain) in orders.view.host_field().captains.iter().enumerate() {
        let Some(rect) = board.clear_of_fields(board.token_at(Captain::post(post)), board.arena) else { continue };
        let is_chosen = *tray == Tray::Captain(post);
        let label = format!("{}. {}", tr!("siege.captain.label", name = name(captain.person)), order_line(captain));
        let control = Control::new(format!("captain-{post}"), label, rect).cell().selected(is_chosen);
        if !ui.control(control.shortcut(['1', '2'][post])) {
            continue;
        }
        *tray = if is_chosen { Tray::Waves } else { Tray::Captain(post) };
        if is_chosen && orders.check(&Command::Order { post }).is_ok() {
            orders.commands.push(Command::Order { post });
        }
    }
}

fn order_line(captain: &Captain) -> String {
    if captain.has_order() { describe::class_order(captain.class) } else { tr!("siege.captain.given") }
}

/// Returns whether the order was just given.
pub fn draw_tray(ui: &mut Ui, mut rect: Rect, orders: &mut Orders, post: usize) -> bool {
    let captain = &orders.view.host_field().captains[post];
    let foot = trays::cut_buttons(&mut rect);
    inspector::portrait_button(ui, &mut rect, &format!("face.{}", captain.person.as_str()), theme::BLUE);
    ui.text(rect, &describe::class_order(captain.class), Style::BODY);
    let caption = if captain.has_order() { tr!("siege.captain.give") } else { tr!("siege.captain.given") };
    let button =
        Button::new("order", caption).detail(name(captain.person)).with_icon(&describe::order_sprite(captain.class));
    orders.button(ui, foot, button.color(theme::RED), Command::Order { post })
}

/// Returns whether it was closed.
pub fn details(ui: &mut Ui, view: &View) -> bool {
    Dialog::new("siege-captains", tr!("siege.captain.title")).show(ui, |ui, column| {
        for captain in &view.host_field().captains {
            show_captain(ui, column, view, captain);
        }
        if view.surroundings.bonded {
            Card::new("icon.heart", tr!("siege.bond.name"), describe::bond()).show_large(ui, column, theme::RED);
        }
        ui.footnote(column, &tr!("siege.rules"), &tr!("siege.captain.rule"));
    })
}

fn show_captain(ui: &mut Ui, column: &mut Column, view: &View, captain: &Captain) {
    let power = ("icon.fist", (captain.power / 100).to_string(), tr!("siege.stat.power"));
    let mut stats = vec![power, pace_stat(captain.period), range_stat(captain.range())];
    if captain.dealt > 0 {
        stats.push(("icon.sword", describe::amount(captain.dealt), tr!("siege.stat.dealt")));
    }
    let mut picture = ui.showcase(column, theme::BLUE, &stats);
    ui.text(picture.cut_bottom(NAME_HEIGHT), &name(captain.person), Style::HEADING.outlined().centered());
    ui.sprite(&people::figure(captain.person, captain.class), picture);
    column.remark(ui, "icon.sword", &describe::captain_attack(captain, Some(view)), Style::SMALL);
    column.remark(ui, &describe::order_sprite(captain.class), &describe::class_order(captain.class), Style::SMALL);
    for change in captain.worn.changes() {
        column.remark(ui, "icon.die", &describe::worn(change), Style::SMALL);
    }
}
