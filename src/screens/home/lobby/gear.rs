//! What the next siege sets out with.

use super::{MARGIN, marked_button, plaque, shelf_color};
use crate::rules::lobby::{Lobby, Prize, Shelf};
use crate::text::{tr, word};
use crate::ui::scale::{radius, space::GAP};
use crate::ui::{Button, Column, Control, Look, Rect, Style, Ui, theme};

const SLOTTED: [Shelf; 3] = [Shelf::Pets, Shelf::Artifacts, Shelf::Treasures];

/// The unlocked Mythics, standing over the slots. Returns the slot that was just tapped.
pub fn yard(ui: &mut Ui, mut rect: Rect, lobby: &Lobby) -> Option<(Shelf, Option<Prize>)> {
    ui.backdrop("backdrop.mglica", rect, 0.6);
    let shade = Rect { y: rect.bottom() - 96.0, h: 97.0, ..rect };
    ui.gradient(shade, 0.0, theme::NIGHT.alpha(0.0), theme::NIGHT);
    let mut row = rect.cut_bottom(70.0).pad(MARGIN, 0.0).centered(420.0, 70.0);
    garrison(ui, rect.pad(MARGIN, 0.0), lobby);

    let mut tapped = None;
    let captions = row.cut_top(20.0);
    let groups = row.split(SLOTTED.map(|shelf| shelf.slots() as f32), GAP);
    for (group, shelf) in groups.into_iter().zip(SLOTTED) {
        let caption = Rect { y: captions.y, h: captions.h, ..group }.pad(-GAP, 0.0);
        ui.text(caption, &word("lobby.slots", shelf), Style::BADGE);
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

/// More Mythics than this would be too small to tell apart.
const MOST_IN_GARRISON: usize = 10;

fn garrison(ui: &mut Ui, rect: Rect, lobby: &Lobby) {
    let mut mythics = lobby.gear(None).recipes;
    mythics.drain(..mythics.len().saturating_sub(MOST_IN_GARRISON));
    let height = (rect.h - 4.0).min(rect.w / mythics.len() as f32 * 1.6).min(100.0);
    let line = rect.centered((height * 0.85 * mythics.len() as f32).min(rect.w - height * 0.3), rect.h);
    for (index, (place, mythic)) in line.columns(mythics.len(), 0.0).zip(mythics).enumerate() {
        let mut look = Look::PLAIN;
        look.scale.y += 0.025 * ui.sway(1.8, index as f32 * 0.37);
        ui.figure(&mythic.key(), place.at(0.5, if index % 2 == 0 { 0.98 } else { 0.92 }), height, look);
    }
}

fn slot(ui: &mut Ui, rect: Rect, prize: Option<Prize>) {
    if let Some(prize) = prize {
        plaque(ui, rect, shelf_color(prize.shelf()));
        ui.sprite(&prize.key(), rect.inset(3.0));
    } else {
        ui.fill(rect, radius::LARGE, theme::INK.alpha(0.7));
        ui.outline(rect, radius::LARGE, 1.5, theme::EDGE);
        ui.sprite_with("icon.plus", Rect::square(rect.center(), 16.0), Look::PLAIN.faded(0.35));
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
