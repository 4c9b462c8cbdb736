//! The table under the board: the tray, the purse, the lesser buttons, and the pencil, Summon and Merge.

use super::focus::{Chapter, Draft, Focus, OpenDialog, Tray};
use super::orders::Orders;
use super::widgets::{highlight, tool};
use super::{book, captains, drawing, friend, hunt, inspector, missions, purchases, raider_facts, trays};
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Command, FULL_STACK, Field, Refusal, View};
use crate::screens::glossary::Topic;
use crate::screens::pencil;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::space::{HAIR, SNUG, TIGHT};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Button, Rect, Style, Ui, theme};

/// A lower table leaves the purse out while a tray is open.
pub const ROOMY_TABLE: f32 = 228.0;
const WIDEST: f32 = 520.0;
const TALLEST_TRAY: f32 = 190.0;
/// The purse's line over an open tray, and how wide each of its three figures is.
const SHORT_PURSE: f32 = 26.0;
const FIGURE_WIDTH: f32 = 66.0;
const MAIN_HEIGHTS: (f32, f32) = (50.0, 72.0);
const SAVINGS_GAUGE: f32 = 7.0;
const WAVE_BUTTON: f32 = 50.0;

fn main_height(rect: Rect) -> f32 {
    (rect.h * 0.22).clamp(MAIN_HEIGHTS.0, MAIN_HEIGHTS.1)
}

/// The part of `rect` that it takes. Under an upright board it is only as tall as it needs, while no tray is open.
pub fn extent(ui: &Ui, mut rect: Rect, tray: Tray, view: &View) -> Rect {
    if ui.viewport.portrait && !ui.is_pane() && tray == Tray::Waves {
        let rows = if view.prologue { 2.0 } else { 3.0 };
        rect.cut_bottom(main_height(rect) + rows * theme::MIN_CONTROL + 4.0 * TIGHT)
    } else {
        rect
    }
}

/// Returns the room that is left above it all.
pub fn draw(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) -> Rect {
    let table = extent(ui, rect, focus.tray, orders.view);
    ui.wood(table);
    let mut rest = table.centered(WIDEST, table.h).pad(SNUG, TIGHT);
    let main = rest.cut_bottom(main_height(rect));
    rest.cut_bottom(TIGHT);
    // The prologue shows only what it teaches, and a panel about one thing takes the place of the lesser buttons.
    let has_tools =
        matches!(focus.tray, Tray::Waves | Tray::Lucky | Tray::Upgrades | Tray::Hunt) && !orders.view.prologue;
    let tools = has_tools.then(|| rest.cut_bottom(theme::MIN_CONTROL));
    let spare = draw_upper_rows(ui, rest, rect.h >= ROOMY_TABLE, focus, orders);
    if let Some(tools) = tools {
        draw_tools(ui, tools, focus, orders);
    }
    draw_main_buttons(ui, main, focus, orders);
    spare
}

fn draw_upper_rows(ui: &mut Ui, mut rest: Rect, is_roomy: bool, focus: &mut Focus, orders: &mut Orders) -> Rect {
    let tray = if focus.tray == Tray::Waves {
        rest.cut_bottom(TIGHT);
        let mut line = rest.cut_bottom(theme::MIN_CONTROL);
        if !orders.view.prologue {
            missions::draw_button(ui, line.cut_right(theme::MIN_CONTROL), orders.field());
            open_on(ui, focus, "missions", OpenDialog::Missions(0));
            line.cut_right(TIGHT);
        }
        let waves = line.cut_right(2.0 * WAVE_BUTTON + TIGHT);
        focus.dialog = focus.dialog.or(trays::waves(ui, waves, orders.view).map(OpenDialog::Wave));
        Topic::Purse.mark(ui, line, "");
        draw_purse(ui, line.pad(HAIR, TIGHT), orders.field());
        rest.cut_bottom(theme::MIN_CONTROL)
    } else if !is_roomy {
        rest.cut_bottom(TIGHT);
        rest.cut_bottom(rest.h)
    } else {
        rest.cut_bottom(TIGHT);
        let tray = rest.cut_bottom((rest.h - SHORT_PURSE - TIGHT).min(TALLEST_TRAY));
        rest.cut_bottom(HAIR);
        draw_purse(ui, rest.cut_bottom(SHORT_PURSE), orders.field());
        tray
    };
    draw_tray(ui, tray, focus, orders);
    rest.pad(HAIR, HAIR)
}

fn draw_tray(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    match focus.tray {
        Tray::Waves => {
            trays::advice(ui, rect, orders);
            if ui.tapped("friend") {
                focus.tray = Tray::Friend;
            }
        }
        Tray::Friend | Tray::Pointing => focus.tray = friend::draw_tray(ui, rect, focus.tray, orders),
        Tray::Lucky => purchases::lucky_rolls(ui, rect, orders),
        Tray::Upgrades => purchases::upgrades(ui, rect, orders),
        Tray::Hunt => hunt::draw_tray(ui, rect, orders),
        Tray::Raider(id) => {
            raider_facts::draw_tray(ui, rect, orders.view, id);
            open_on(ui, focus, "details", OpenDialog::Raider(id));
        }
        Tray::Guardian(seat, cell, step) => {
            focus.tray = inspector::draw(ui, rect, orders, seat, cell, step);
            open_on(ui, focus, "details", OpenDialog::Guardian(seat, cell));
        }
        Tray::Captain(post) => {
            if captains::draw_tray(ui, rect, orders, post) {
                focus.tray = Tray::Waves;
            }
            open_on(ui, focus, "details", OpenDialog::Captains);
        }
        Tray::Pencil(draft) => focus.tray = Tray::Pencil(drawing::draw_tray(ui, rect, draft, orders)),
    }
}

fn open_on(ui: &Ui, focus: &mut Focus, id: &str, dialog: OpenDialog) {
    if ui.tapped(id) {
        focus.dialog = Some(dialog);
    }
}

fn draw_tools(ui: &mut Ui, rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    let [mythic, lucky, upgrades, quarry] = rect.split([1.5, 1.0, 0.9, 1.1], TIGHT);
    book::draw_buttons(ui, mythic, orders);
    open_on(ui, focus, "book", OpenDialog::Book(Chapter::All));
    let (countdown, hunt_color) = hunt::readiness(orders.view);
    let tabs = [
        (lucky, Tray::Lucky, "lucky", 'L', "icon.stone", tr!("siege.lucky"), None, theme::SLATE),
        (upgrades, Tray::Upgrades, "upgrades", 'U', "icon.anvil", tr!("siege.upgrades"), None, theme::SLATE),
        (quarry, Tray::Hunt, "hunt", 'H', "icon.hunt", tr!("siege.hunt.button"), Some(countdown), hunt_color),
    ];
    for (rect, tray, id, key, sprite, caption, figure, color) in tabs {
        let label = figure.as_ref().map_or_else(|| caption.clone(), |figure| format!("{caption}, {figure}"));
        let button = Button::new(id, String::new()).labelled(label).color(color).shortcut(key);
        if tool(ui, rect, button.selected(focus.tray == tray), sprite, &caption, figure.as_deref()) {
            focus.tray = if focus.tray == tray { Tray::Waves } else { tray };
        }
    }
}

fn draw_main_buttons(ui: &mut Ui, mut rect: Rect, focus: &mut Focus, orders: &mut Orders) {
    let field = orders.field();
    if let Some(&stance) = field.pencil.stances.first() {
        let place = rect.cut_left(rect.w * 0.22);
        rect.cut_left(SNUG);
        if pencil::button(ui, place, &field.pencil, focus.tray.is_drawing()) {
            focus.tray = if focus.tray.is_drawing() { Tray::Waves } else { Tray::Pencil(Draft::new(stance)) };
            return;
        }
    }
    if focus.tray.is_drawing() {
        return drawing::draw_commit_button(ui, rect, &mut focus.tray, orders);
    }
    let [summon, merge] = rect.split([1.6, 1.0], SNUG);
    if !orders.view.has_begun(orders.seat) {
        highlight(ui, summon);
    }
    let price = describe::price(field.summon_price());
    let button = Button::new("summon", tr!("siege.summon"))
        .with_icon("siege.horn")
        .detail(price)
        .color(theme::AMBER)
        .shortcut('S')
        .repeatable();
    if orders.button(ui, summon, button, Command::Summon) {
        focus.tray = Tray::Waves;
    }
    draw_savings(ui, summon, orders.field());
    draw_merge_button(ui, merge, focus.tray, orders);
}

/// While a summon is too dear, its button keeps a gold rim, and a gauge shows how near the purse is.
fn draw_savings(ui: &mut Ui, button: Rect, field: &Field) {
    let share = field.purse.coins as f32 / field.summon_price().coins as f32;
    if share < 1.0 {
        ui.cut_outline(button.inset(HAIR), radius::MEDIUM, stroke::PLAIN, theme::AMBER);
        let gauge = button.pad(radius::LARGE, 0.0).cut_bottom(SAVINGS_GAUGE);
        ui.bar(gauge, share, theme::AMBER);
    }
}

fn draw_merge_button(ui: &mut Ui, rect: Rect, tray: Tray, orders: &mut Orders) {
    let field = orders.field();
    let ratio = tr!("siege.merge_ratio", n = FULL_STACK);
    let Some((cell, stack)) = trays::ready_to_merge(field) else {
        let button = Button::new("no-merge", tr!("siege.merge")).detail(ratio);
        ui.button(rect, button.refused(Some(describe::refusal(Refusal::NeedThree))));
        return;
    };
    let detail = if field.toll.coins > 0 { describe::price(field.toll) } else { ratio };
    let mut button = Button::new(format!("merge-{cell}"), tr!("siege.merge")).detail(detail).color(theme::TEAL);
    // The chosen guardian's own Merge has the key.
    if !matches!(tray, Tray::Guardian(..)) {
        button = button.shortcut('M');
    }
    let label = tr!("siege.command.merge", name = name(stack.guardian));
    orders.button(ui, rect, button.labelled(label), Command::Merge { cell });
}

pub fn draw_purse(ui: &mut Ui, mut rect: Rect, field: &Field) {
    let mut coins = format!("¤{}", describe::amount(field.purse.coins));
    if field.interest() > 0 {
        coins = format!("{coins} +{}", field.interest());
    }
    let style = Style::LABEL.size(if rect.h > SHORT_PURSE { 20.0 } else { 18.0 });
    let used = field.stacks().count();
    ui.fill(rect, radius::MEDIUM, theme::NIGHT);
    rect = rect.centered(4.0 * FIGURE_WIDTH, rect.h).pad(SNUG, 0.0);
    let [purse, stones, room] = rect.split([1.8, 1.0, 0.9], TIGHT);
    ui.text(purse, &coins, style.color(theme::GOLD));
    ui.text(stones, &format!("◆{}", describe::amount(field.purse.stones)), style.color(theme::TEAL.lighter(0.6)));
    let color = if field.has_room() { theme::MUTED } else { theme::BAD };
    ui.text(room, &format!("{used}/{CELLS}"), style.size(13.0).color(color));
}
