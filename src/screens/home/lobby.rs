//! The siege lobby: the gear in its slots, and the shelves of prizes.

mod details;
mod gear;

pub use gear::{gear_summary, lobby_button};

use super::{Action, marked_button, news_mark};
use crate::rules::lobby::{self, Lobby, Prize, Shelf};
use crate::text::{describe, name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Card, Color, Column, Control, Look, Plate, Rect, Style, Ui, theme};
use details::Details;
use strum::VariantArray;

#[derive(Default)]
pub struct LobbyTab {
    shelf: Shelf,
    details: Option<Details>,
}

impl LobbyTab {
    pub fn draw(&mut self, ui: &mut Ui, mut page: Rect, lobby: &Lobby, today: u32, actions: &mut Vec<Action>) {
        self.shelf_row(ui, page.cut_top(theme::MIN_CONTROL), lobby);
        page.cut_top(space::GAP);
        ui.scroll(self.shelf.into(), page, |ui, column| {
            if let Some((shelf, prize)) = gear::slots(ui, column, lobby) {
                (self.shelf, self.details) = (shelf, prize.map(Details::new));
            }
            let about = tr!(format!("lobby.about.{}", <&str>::from(self.shelf)), n = self.shelf.slots());
            column.text(ui, &about, Style::SMALL);
            let plates: Vec<_> = self.shelf.prizes().into_iter().map(|prize| (prize, plate(prize, lobby))).collect();
            if let Some(prize) = Plate::grid(ui, column, &plates) {
                self.details = Some(Details::new(prize));
            }
            notes(ui, column, today);
        });
        self.details.take_if(|details| details.draw(ui, lobby, actions));
    }

    fn shelf_row(&mut self, ui: &mut Ui, row: Rect, lobby: &Lobby) {
        let option = |&shelf: &Shelf| {
            (shelf, Control::option(format!("shelf-{}", <&str>::from(shelf)), word("lobby.shelf", shelf)))
        };
        self.shelf = ui.ringed(row, self.shelf, Shelf::VARIANTS.iter().map(option).collect()).unwrap_or(self.shelf);
        for (rect, &shelf) in row.columns(Shelf::VARIANTS.len(), space::TIGHT).zip(Shelf::VARIANTS) {
            if lobby.can_unlock_from(shelf) {
                news_mark(ui, rect.inset(space::TIGHT).at(1.0, 0.0));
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
    ui.fill(rect, space::TIGHT, theme::SEPIA);
    ui.sunburst(rect.inset(space::HAIR), color);
}

fn plate(prize: Prize, lobby: &Lobby) -> Plate {
    let (key, owned, affordable) = (prize.key(), lobby.owns(prize), lobby.can_unlock(prize));
    let equipped = lobby.equipped().contains(&prize);
    let color = if owned || affordable { shelf_color(prize.shelf()) } else { theme::SLATE };
    let plate = Plate::new(format!("prize-{key}"), tr!(key), &key, color);
    let (plate, state) = if owned {
        let state = tr!(if equipped { "lobby.equipped" } else { "lobby.unlocked" });
        (plate.tag(state.clone(), theme::GOOD), state)
    } else {
        let ink = if affordable { theme::GOLD } else { theme::BAD };
        (plate.tag(describe::lobby::sparks(prize.sparks()), ink), tr!("lobby.price", n = prize.sparks()))
    };
    let badge = match prize {
        _ if equipped => Some("icon.check".to_owned()),
        Prize::Treasure(treasure) => Some(treasure.mythic.key()),
        _ => (!owned && !affordable).then(|| "icon.lock".to_owned()),
    };
    let look = Look { grey: if owned || affordable { 0.0 } else { 0.6 }, ..Look::PLAIN };
    plate.look(look).badge(badge).labelled(format!("{}, {state}", tr!(key)))
}
