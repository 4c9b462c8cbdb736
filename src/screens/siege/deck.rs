//! The purse, the tray and the three main buttons.

use super::clock::has_begun;
use super::{Orders, SiegeScreen, Tray, inspector, trays};
use crate::rules::lane::road::CELLS;
use crate::rules::lane::{Command, Side, View};
use crate::text::describe::siege as describe;
use crate::text::tr;
use crate::ui::{Button, Color, Rect, Ui, theme};

const TALLEST_TRAY: f32 = 210.0;

impl SiegeScreen {
    pub(super) fn draw_deck(&mut self, ui: &mut Ui, rect: Rect, orders: &mut Orders) {
        let mut deck = rect.centered(520.0, rect.h).pad(6.0, 5.0);
        let bar = deck.cut_bottom((deck.h * 0.26).clamp(52.0, 84.0));
        let purse = deck.cut_bottom(36.0).pad(0.0, 5.0);
        let tray = deck.cut_bottom(deck.h.min(TALLEST_TRAY));
        if deck.h > 90.0 {
            super::summary::draw_leaders(ui, deck.pad(6.0, 8.0), orders.view);
        }
        ui.panel(tray);
        let inside = tray.inset(6.0);
        match self.tray {
            Tray::Waves => trays::waves(ui, inside, orders),
            Tray::Lucky => trays::lucky_rolls(ui, inside, orders),
            Tray::Upgrades => trays::upgrades(ui, inside, orders),
            Tray::Guardian(side, cell, step) => self.tray = inspector::draw(ui, inside, orders, side, cell, step),
        }
        draw_purse(ui, purse, orders.view);
        self.draw_bar(ui, bar, orders);
    }

    fn draw_bar(&mut self, ui: &mut Ui, rect: Rect, orders: &mut Orders) {
        let [lucky, summon, upgrades] = rect.split([1.0, 1.5, 1.0], 6.0);
        let tabs = [
            (lucky, Tray::Lucky, Button::new("lucky", tr!("siege.lucky")).color(theme::TEAL).shortcut('L')),
            (upgrades, Tray::Upgrades, Button::new("upgrades", tr!("siege.upgrades")).color(theme::BLUE).shortcut('U')),
        ];
        for (rect, tray, button) in tabs {
            if ui.button(rect, button.selected(self.tray == tray)) {
                self.tray = if self.tray == tray { Tray::Waves } else { tray };
            }
        }
        if !has_begun(orders.view) {
            let pulse = 0.7 + 0.3 * ui.sway(1.0, 0.0);
            ui.glow(summon, 13.0, 10.0, theme::GOLD.alpha(pulse));
        }
        let price = describe::price(orders.view.field(Side::Player).summon_price());
        let button = Button::new("summon", tr!("siege.summon")).detail(price).color(theme::AMBER).shortcut('S');
        if orders.button(ui, summon, button, Command::Summon) {
            self.tray = Tray::Waves;
        }
    }
}

fn draw_purse(ui: &mut Ui, rect: Rect, view: &View) {
    let [stones, coins, room] = rect.split([1.0, 1.5, 1.0], 6.0);
    let purse = view.field(Side::Player).purse;
    ui.chip(stones, &format!("◆ {}", describe::amount(purse.stones)), Color::hex(0x8ff0e0));
    ui.chip(coins, &format!("¤ {}", describe::amount(purse.coins)), theme::GOLD);
    let used = view.field(Side::Player).stacks().count();
    let color = if used == CELLS { theme::BAD } else { theme::MUTED };
    ui.chip(room, &tr!("siege.room", used = used, cells = CELLS), color);
}
