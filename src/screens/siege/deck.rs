//! The tray, and under it the purse and the main buttons.

use super::clock::has_begun;
use super::{Orders, Sheet, SiegeScreen, Tray, beckon, book, foe, hunt, inspector, missions, trays};
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Command, Field};
use crate::rules::terms::Seat;
use crate::screens::glossary::Topic;
use crate::text::describe::siege as describe;
use crate::text::tr;
use crate::ui::{Button, Rect, Style, Ui, theme};

const TALLEST_TRAY: f32 = 210.0;

impl SiegeScreen {
    pub(super) fn draw_deck(&mut self, ui: &mut Ui, rect: Rect, orders: &mut Orders) {
        let mut deck = rect.centered(520.0, rect.h).pad(6.0, 4.0);
        let (main_height, gap) = ((deck.h * 0.22).clamp(50.0, 84.0), (deck.h * 0.02).min(8.0));
        let main = deck.cut_bottom(main_height);
        let pursuits = deck.cut_bottom((main_height * 0.8).max(46.0) + 2.0 * gap).pad(0.0, gap);
        let tray = deck.cut_bottom(deck.h.min(TALLEST_TRAY));
        if deck.h > 90.0 {
            super::summary::draw_leaders(ui, deck.pad(6.0, 8.0), orders.view);
        }
        ui.panel(tray);
        self.draw_tray(ui, tray.inset(6.0), orders);
        self.draw_pursuits(ui, pursuits, orders);
        self.draw_main_buttons(ui, main, orders);
    }

    fn draw_tray(&mut self, ui: &mut Ui, rect: Rect, orders: &mut Orders) {
        match self.tray {
            Tray::Waves => self.sheet = self.sheet.or(trays::waves(ui, rect, orders).map(Sheet::Wave)),
            Tray::Lucky => trays::lucky_rolls(ui, rect, orders),
            Tray::Upgrades => trays::upgrades(ui, rect, orders),
            Tray::Hunt => hunt::draw_tray(ui, rect, orders),
            Tray::Raider(id) => {
                foe::draw_tray(ui, rect, orders.view, id);
                self.open_on(ui, "details", Sheet::Raider(id));
            }
            Tray::Guardian(side, cell, step) => {
                self.tray = inspector::draw(ui, rect, orders, side, cell, step);
                self.open_on(ui, "details", Sheet::Guardian(side, cell));
            }
        }
    }

    fn open_on(&mut self, ui: &Ui, id: &str, sheet: Sheet) {
        if ui.tapped(id) {
            self.sheet = Some(sheet);
        }
    }

    fn tab(&mut self, ui: &mut Ui, rect: Rect, tray: Tray, button: Button) {
        if ui.button(rect, button.selected(self.tray == tray)) {
            self.tray = if self.tray == tray { Tray::Waves } else { tray };
        }
    }

    fn draw_pursuits(&mut self, ui: &mut Ui, rect: Rect, orders: &mut Orders) {
        let field = orders.view.field(Seat::Player);
        let [mythic, purse, quarry, goals] = rect.split([2.6, 2.0, 1.45, 1.0], 4.0);
        draw_purse(ui, purse, field);
        book::draw_buttons(ui, mythic, orders);
        self.open_on(ui, "book", Sheet::Book);
        self.tab(ui, quarry, Tray::Hunt, hunt::button(orders.view));
        missions::draw_button(ui, goals, field);
        self.open_on(ui, "missions", Sheet::Missions(0));
    }

    fn draw_main_buttons(&mut self, ui: &mut Ui, rect: Rect, orders: &mut Orders) {
        let [lucky, summon, upgrades] = rect.split([1.0, 1.5, 1.0], 6.0);
        self.tab(ui, lucky, Tray::Lucky, Button::new("lucky", tr!("siege.lucky")).color(theme::TEAL).shortcut('L'));
        let button = Button::new("upgrades", tr!("siege.upgrades")).color(theme::BLUE).shortcut('U');
        self.tab(ui, upgrades, Tray::Upgrades, button);
        if !has_begun(orders.view) {
            beckon(ui, summon);
        }
        let price = describe::price(orders.view.field(Seat::Player).summon_price());
        let button =
            Button::new("summon", tr!("siege.summon")).detail(price).color(theme::AMBER).shortcut('S').repeatable();
        if orders.button(ui, summon, button, Command::Summon) {
            self.tray = Tray::Waves;
        }
    }
}

fn draw_purse(ui: &mut Ui, rect: Rect, field: &Field) {
    Topic::Purse.mark(ui, rect, "");
    ui.fill(rect, 12.0, theme::INK);
    ui.outline(rect, 12.0, 1.0, theme::EDGE);
    let (mut top, style) = (rect.inset(3.0), Style::LABEL.centered());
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
