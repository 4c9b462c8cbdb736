//! What the next siege sets out with.

use super::{marked_button, plaque, shelf_color};
use crate::rules::lobby::{Lobby, Prize, Shelf};
use crate::text::{tr, word};
use crate::ui::scale::{radius, space, space::GAP};
use crate::ui::{Button, Column, Control, Look, Rect, Style, Ui, theme};

const SLOTTED: [Shelf; 3] = [Shelf::Pets, Shelf::Artifacts, Shelf::Treasures];

/// Returns the slot that was just tapped.
pub fn slots(ui: &mut Ui, column: &mut Column, lobby: &Lobby) -> Option<(Shelf, Option<Prize>)> {
    let mut row = column.take(70.0).pad(-space::SNUG, 0.0);
    let mut tapped = None;
    let captions = row.cut_top(20.0);
    let groups = row.split(SLOTTED.map(|shelf| shelf.slots() as f32), GAP);
    for (group, shelf) in groups.into_iter().zip(SLOTTED) {
        let caption = Rect { y: captions.y, h: captions.h, ..group }.pad(-GAP, 0.0);
        ui.text(caption, &word("lobby.slots", shelf), Style::NAME.size(13.0).centered());
        let mut equipped = lobby.equipped_from(shelf);
        for (index, rect) in group.columns(shelf.slots(), 2.0).enumerate() {
            let prize = equipped.next();
            slot(ui, rect, prize);
            let contents = prize.map_or_else(|| tr!("lobby.empty"), |prize| tr!(prize.key()));
            let label = format!("{}: {contents}", word("lobby.slots", shelf));
            if ui.control(Control::new(format!("slot-{}-{index}", <&str>::from(shelf)), label, rect)) {
                tapped = Some((shelf, prize));
            }
        }
    }
    tapped
}

fn slot(ui: &mut Ui, rect: Rect, prize: Option<Prize>) {
    if let Some(prize) = prize {
        plaque(ui, rect, shelf_color(prize.shelf()));
        ui.sprite(&prize.key(), rect.inset(3.0));
    } else {
        ui.well(rect);
        ui.outline(rect, radius::MEDIUM, 1.0, theme::BRASS);
        ui.sprite_with("icon.plus", Rect::square(rect.center(), 16.0), Look::PLAIN.faded(0.7));
    }
}

/// The equipped gear, and the `lobby_button`.
pub fn gear_summary(ui: &mut Ui, column: &mut Column, lobby: &Lobby) {
    let equipped: Vec<Prize> = SLOTTED.into_iter().flat_map(|shelf| lobby.equipped_from(shelf)).collect();
    if !equipped.is_empty() {
        let slots = SLOTTED.map(Shelf::slots).iter().sum();
        let row = column.take(theme::MIN_CONTROL).cut_left(48.0 * slots as f32);
        row.columns(slots, 3.0).zip(&equipped).for_each(|(rect, &prize)| slot(ui, rect, Some(prize)));
    }
    let recipes = tr!("lobby.recipes", n = lobby.gear(None).recipes.len());
    let names: Vec<String> = equipped.iter().map(|prize| tr!(prize.key())).chain([recipes]).collect();
    column.text(ui, &tr!("lobby.gear", gear = names.join(", ")), Style::SMALL);
    marked_button(ui, column.take(theme::MIN_CONTROL), lobby_button(), lobby.can_unlock_any());
}

/// Leads to the lobby. Ask `Ui::tapped` about `lobby`.
pub fn lobby_button() -> Button {
    Button::new("lobby", tr!("home.tab.lobby")).with_icon("icon.lantern").color(theme::PURPLE)
}
