//! The tray, and under it the purse and the main buttons.

use super::clock::has_begun;
use super::focus::{Focus, OpenDialog, Tray};
use super::orders::Orders;
use super::widgets::highlight;
use super::{book, hunt, inspector, missions, raider_facts, summary, trays};
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Command, Field};
use crate::screens::glossary::Topic;
use crate::text::describe::siege as describe;
use crate::text::tr;
use crate::ui::scale::{
    radius,
    space::{GAP, SNUG, TIGHT},
    stroke,
};
use crate::ui::{Button, Rect, Style, Ui, theme};

const WIDEST: f32 = 520.0;
const TALLEST_TRAY: f32 = 210.0;
/// With this much height to spare, the guardians that deal the most damage are listed.
const ROOM_FOR_LEADERS: f32 = 90.0;

pub fn draw(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    let mut rest = rect.centered(WIDEST, rect.h).pad(SNUG, TIGHT);
    let main_height = (rest.h * 0.22).clamp(50.0, 84.0);
    let gap = (rest.h * 0.02).min(GAP);
    let main = rest.cut_bottom(main_height);
    let goals = rest.cut_bottom((main_height * 0.8).max(46.0) + 2.0 * gap).pad(0.0, gap);
    let tray = rest.cut_bottom(rest.h.min(TALLEST_TRAY));
    if rest.h > ROOM_FOR_LEADERS {
        summary::draw_leaders(ui, rest.pad(SNUG, GAP), orders.field());
    }
    ui.panel(tray);
    draw_tray(ui, tray.inset(SNUG), focus, orders);
    draw_goals(ui, goals, focus, orders);
    draw_main_buttons(ui, main, focus, orders);
}

fn draw_tray(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    match focus.tray {
        Tray::Waves => focus.dialog = focus.dialog.or(trays::waves(ui, rect, orders).map(OpenDialog::Wave)),
        Tray::Lucky => trays::lucky_rolls(ui, rect, orders),
        Tray::Upgrades => trays::upgrades(ui, rect, orders),
        Tray::Hunt => hunt::draw_tray(ui, rect, orders),
        Tray::Raider(id) => {
            raider_facts::draw_tray(ui, rect, orders.view, id);
            open_on(ui, focus, "details", OpenDialog::Raider(id));
        }
        Tray::Guardian(seat, cell, step) => {
            focus.tray = inspector::draw(ui, rect, orders, seat, cell, step);
            open_on(ui, focus, "details", OpenDialog::Guardian(seat, cell));
        }
    }
}

fn open_on(ui: &Ui, focus: &mut Focus, id: &str, dialog: OpenDialog) {
    if ui.tapped(id) {
        focus.dialog = Some(dialog);
    }
}

fn tab(ui: &mut Ui, rect: Rect, focus: &mut Focus, tray: Tray, button: Button) {
    if ui.button(rect, button.selected(focus.tray == tray)) {
        focus.tray = if focus.tray == tray { Tray::Waves } else { tray };
    }
}

fn draw_goals(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    let field = orders.field();
    let [mythic, purse, quarry, tasks] = rect.split([2.6, 2.0, 1.45, 1.0], TIGHT);
    draw_purse(ui, purse, field);
    book::draw_buttons(ui, mythic, orders);
    open_on(ui, focus, "book", OpenDialog::Book);
    tab(ui, quarry, focus, Tray::Hunt, hunt::button(orders.view));
    missions::draw_button(ui, tasks, field);
    open_on(ui, focus, "missions", OpenDialog::Missions(0));
}

fn draw_main_buttons(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    let [lucky, summon, upgrades] = rect.split([1.0, 1.5, 1.0], SNUG);
    tab(ui, lucky, focus, Tray::Lucky, Button::new("lucky", tr!("siege.lucky")).color(theme::TEAL).shortcut('L'));
    let button = Button::new("upgrades", tr!("siege.upgrades")).color(theme::BLUE).shortcut('U');
    tab(ui, upgrades, focus, Tray::Upgrades, button);
    if !has_begun(orders.view, orders.seat) {
        highlight(ui, summon);
    }
    let price = describe::price(orders.field().summon_price());
    let button =
        Button::new("summon", tr!("siege.summon")).detail(price).color(theme::AMBER).shortcut('S').repeatable();
    if orders.button(ui, summon, button, Command::Summon) {
        focus.tray = Tray::Waves;
    }
}

fn draw_purse(ui: &mut Ui, rect: Rect, field: &Field) {
    Topic::Purse.mark(ui, rect, "");
    ui.fill(rect, radius::LARGE, theme::INK);
    ui.outline(rect, radius::LARGE, stroke::THIN, theme::EDGE);
    let mut top = rect.inset(3.0);
    let style = Style::LABEL.centered();
    let [stones, room] = top.cut_bottom(top.h * 0.45).split([1.0, 1.0], 0.0);
    if field.interest() > 0 {
        ui.text(top.cut_right(top.w * 0.32), &format!("+{}", field.interest()), style.size(12.0).color(theme::GOOD));
        top.cut_right(3.0);
    }
    ui.text(top, &format!("¤{}", describe::amount(field.purse.coins)), style.size(19.0).color(theme::GOLD));
    let held = format!("◆{}", describe::amount(field.purse.stones));
    ui.text(stones, &held, style.size(15.0).color(theme::TEAL.lighter(0.6)));
    let used = field.stacks().count();
    let color = if used == CELLS { theme::BAD } else { theme::MUTED };
    ui.text(room, &format!("{used}/{CELLS}"), style.size(13.0).color(color));
}
