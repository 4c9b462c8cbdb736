//! The siege lobby: the gear in its slots, and the shelves of prizes.

mod details;
mod gear;

pub use gear::{gear_summary, lobby_button};

use super::{Action, as_tab, marked_button};
use crate::rules::lobby::{self, Lobby, Prize, Shelf};
use crate::text::{describe, name, tr, word};
use crate::ui::scale::{radius, space};
use crate::ui::{Button, Card, Color, Column, Control, Look, Rect, Style, Ui, theme, vec2};
use details::Details;
use strum::VariantArray;

const MARGIN: f32 = 10.0;
const LEAST_TILE_WIDTH: f32 = 90.0;

#[derive(Default)]
pub struct LobbyTab {
    shelf: Shelf,
    details: Option<Details>,
}

impl LobbyTab {
    pub fn draw(&mut self, ui: &mut Ui, mut area: Rect, lobby: &Lobby, today: u32, actions: &mut Vec<Action>) {
        let portrait = ui.viewport.portrait;
        let mut side = if portrait { area.cut_top((area.h * 0.25).clamp(140.0, 220.0)) } else { area.cut_left(360.0) };
        let yard = side.cut_top(if portrait { side.h } else { (side.h * 0.42).max(140.0) });
        if let Some((shelf, prize)) = gear::yard(ui, yard, lobby) {
            (self.shelf, self.details) = (shelf, prize.map(Details::new));
        }
        if !portrait {
            ui.fill(side.inset(space::TIGHT), 14.0, theme::PANEL);
            ui.scroll("lobby-notes", side.inset(MARGIN), |ui, column| notes(ui, column, today));
        }
        area = area.inset(MARGIN);
        self.shelf_row(ui, area.cut_top(theme::MIN_CONTROL), lobby);
        area.cut_top(space::GAP);
        ui.scroll(self.shelf.into(), area, |ui, column| {
            let about = tr!(format!("lobby.about.{}", <&str>::from(self.shelf)), n = self.shelf.slots());
            column.text(ui, &about, Style::SMALL);
            self.grid(ui, column, lobby);
            if portrait {
                notes(ui, column, today);
            }
        });
        self.details.take_if(|details| details.draw(ui, lobby, actions));
    }

    fn shelf_row(&mut self, ui: &mut Ui, row: Rect, lobby: &Lobby) {
        for (rect, &shelf) in row.columns(Shelf::VARIANTS.len(), 4.0).zip(Shelf::VARIANTS) {
            let button = Button::new(format!("shelf-{}", <&str>::from(shelf)), word("lobby.shelf", shelf));
            if marked_button(ui, rect, as_tab(button, shelf == self.shelf), lobby.can_unlock_from(shelf)) {
                self.shelf = shelf;
            }
        }
    }

    fn grid(&mut self, ui: &mut Ui, column: &mut Column, lobby: &Lobby) {
        let across = ((column.width() / LEAST_TILE_WIDTH) as usize).clamp(3, 5);
        for prizes in self.shelf.prizes().chunks(across) {
            let height = (column.width() / across as f32 * 0.8).min(110.0) + 44.0;
            for (rect, &prize) in column.take(height).columns(across, 6.0).zip(prizes) {
                if tile(ui, rect, prize, lobby) {
                    self.details = Some(Details::new(prize));
                }
            }
        }
    }
}

fn notes(ui: &mut Ui, column: &mut Column, today: u32) {
    twist_card(today).show(ui, column);
    Card::new("icon.spark_flame", tr!("lobby.sparks"), describe::lobby::earning()).show(ui, column);
}

pub fn twist_card(today: u32) -> Card {
    let twist = lobby::twist_of(today);
    Card::new(twist.key(), tr!("lobby.twist.title", name = name(twist)), describe::lobby::twist(today))
}

fn shelf_color(shelf: Shelf) -> Color {
    match shelf {
        Shelf::Recipes => theme::ORANGE,
        Shelf::Pets => theme::TEAL,
        Shelf::Artifacts => theme::BLUE,
        Shelf::Treasures => theme::PURPLE,
    }
}

/// The frame behind a prize's picture.
fn plaque(ui: &mut Ui, rect: Rect, color: Color) {
    ui.fill(rect, radius::LARGE, theme::INK);
    ui.gradient(rect.inset(1.5), 10.5, color, color.mix(theme::NIGHT, 0.65));
    ui.outline(rect.inset(1.5), 10.5, 1.5, color.lighter(0.3).alpha(0.6));
}

fn tile(ui: &mut Ui, rect: Rect, prize: Prize, lobby: &Lobby) -> bool {
    let (key, owned, affordable) = (prize.key(), lobby.owns(prize), lobby.can_unlock(prize));
    let (id, equipped) = (format!("prize-{key}"), lobby.equipped().contains(&prize));
    let mut picture = rect.inset(space::TIGHT);
    let caption = picture.cut_bottom(32.0);
    plaque(ui, rect, if owned { shelf_color(prize.shelf()) } else { theme::RAISED });
    ui.glow(Rect::square(picture.center(), picture.h * 0.55), picture.h, 14.0, theme::CREAM.alpha(0.16));
    let look = Look { grey: if owned || affordable { 0.0 } else { 0.6 }, ..Look::PLAIN };
    let figure = if owned { picture } else { Rect { h: picture.h - 12.0, ..picture } };
    ui.sprite_with(&key, figure.inset(3.0), look.scaled(if ui.is_pressed(&id) { 0.92 } else { 1.0 }));
    ui.text(caption, &tr!(key), Style::BADGE);
    let corner = Rect::square(rect.at(1.0, 0.0) + vec2(-15.0, 15.0), 20.0);
    if let Prize::Treasure(treasure) = prize {
        ui.sprite(&treasure.mythic.key(), Rect::new(rect.x + 2.0, rect.y + 3.0, 30.0, 30.0));
    }
    if equipped || affordable {
        ui.outline(rect, radius::LARGE, 2.5, if equipped { theme::GOLD } else { theme::GOOD });
    }
    let state = if owned {
        tr!(if equipped { "lobby.equipped" } else { "lobby.unlocked" })
    } else {
        let price = Rect::around(picture.at(0.5, 1.0) - vec2(0.0, 10.0), 62.0, 22.0);
        ui.chip(price, &describe::lobby::sparks(prize.sparks()), if affordable { theme::GOOD } else { theme::MUTED });
        tr!("lobby.price", n = prize.sparks())
    };
    if equipped || !(owned || affordable) {
        ui.sprite(if equipped { "icon.check" } else { "icon.lock" }, corner);
    }
    ui.control(Control::new(id, format!("{}, {state}", tr!(key)), rect))
}
