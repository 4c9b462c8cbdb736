//! The dusk that a siege is fought in. One backdrop holds all that stands still, and the lanterns and gates go over it.

use super::board::{Board, square_within};
use super::effects::SiegeEffects;
use super::looks::seat_color;
use crate::rules::content::run::RegionId;
use crate::rules::siege::road::{CELL, HEIGHT, Point, ROAD, VERGE, WIDTH};
use crate::rules::siege::{Stretch, View};
use crate::rules::terms::Seat;
use crate::text::tr;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Look, Rect, Style, Ui, theme, vec2};

pub const LANTERN_LIGHT: Color = Color::hex(0xffc46b);
const FLAME: Color = Color::hex(0xfff0b8);
const GATE_LIGHT: Color = Color::hex(0xb45cff);
/// In cells: the side of a backdrop, and how much of it lies above the board.
const PAINTED: f32 = 16.0;
const PAINTED_SKY: f32 = 4.5;
/// In cells.
const GATE_SIDE: f32 = 1.45;
const LANTERN_HEIGHT: f32 = 0.8;
/// Along the host's back road, in sixths of the field's width. The other loop has the same.
const LANTERN_COLUMNS: [i32; 2] = [2, 4];
const NAMEPLATE_HEIGHT: f32 = 16.0;

/// `scene` reaches up behind the header.
pub fn draw(ui: &mut Ui, board: Board, scene: Rect, region: RegionId, effects: &SiegeEffects) {
    ui.clipped(scene, |ui| {
        draw_ground(ui, board, scene, region);
        draw_lanterns(ui, board, scene);
        for entrance in ROAD.entrances() {
            draw_gate(ui, board, scene, entrance, effects.quake(entrance));
        }
    });
}

/// The backdrop is cropped to the window, so that all of its pixels are seen. An open tray must not change the crop.
fn draw_ground(ui: &mut Ui, board: Board, scene: Rect, region: RegionId) {
    let side = PAINTED * board.cell;
    let whole = Rect::new(board.rect.center().x - side / 2.0, board.rect.y - PAINTED_SKY * board.cell, side, side);
    if whole.w < scene.w || whole.y > scene.y || whole.bottom() < scene.bottom() {
        ui.fill(scene, 0.0, theme::NIGHT);
    }
    let name = format!("backdrop.siege_{}", region.as_str());
    if board.upright {
        ui.backdrop(&name, whole.centered(scene.w, side), 0.0);
    } else {
        let crop = Rect { y: scene.y, h: scene.h, ..whole }.intersect(whole);
        ui.backdrop(&format!("{name}_wide"), crop, (crop.y - whole.y) / (side - crop.h));
    }
}

fn draw_lanterns(ui: &mut Ui, board: Board, scene: Rect) {
    let mut posts = Vec::new();
    for y in [0, HEIGHT] {
        posts.extend(LANTERN_COLUMNS.map(|column| Point { x: VERGE + column * CELL, y }));
        posts.extend([0, WIDTH].map(|x| Point { x, y: (HEIGHT / 2).midpoint(y) + (y - HEIGHT / 2) / 8 }));
    }
    let straight = Rect::square(board.at(Stretch::MIDDLE.middle()), board.cell * 2.0);
    ui.glow(straight, straight.w, board.cell * 1.4, LANTERN_LIGHT.alpha(0.22));
    for (index, post) in posts.into_iter().enumerate() {
        let feet = square_within(scene, board.at(post), board.cell * 0.3).center();
        let flicker = 1.0 + 0.12 * ui.sway(1.1, index as f32 * 0.37);
        let pool = Rect::square(feet.move_towards(board.rect.center(), board.cell * 0.2), board.cell * 1.6);
        ui.glow(pool, pool.w, board.cell * 0.75, LANTERN_LIGHT.alpha(0.35 * flicker));
        let halo = Rect::square(feet - vec2(0.0, board.cell * LANTERN_HEIGHT * 0.6), board.cell * 0.55);
        ui.glow(halo, halo.w, board.cell * 0.25, FLAME.alpha(0.7 * flicker));
        ui.figure("siege.lantern", feet, board.cell * LANTERN_HEIGHT, Look::PLAIN);
    }
}

/// Says whose each field is, on its kerb, until the road grows busy, and again while raiders wear their colours.
pub fn draw_nameplates(ui: &mut Ui, board: Board, view: &View) {
    if view.wave <= 1 || view.raiders.iter().any(|raider| raider.sworn_to.is_some()) {
        Seat::BOTH.into_iter().for_each(|seat| draw_nameplate(ui, board, view, seat));
    }
}

fn draw_nameplate(ui: &mut Ui, board: Board, view: &View, seat: Seat) {
    let is_own = seat == board.seat;
    let (owner, color) = match (is_own, view.players()) {
        (true, _) => (tr!("siege.you"), seat_color(seat)),
        (false, 1) => (tr!("siege.partner"), theme::TEAL),
        (false, _) => (tr!("friend.title"), seat_color(seat)),
    };
    let lawn = board.lawn(seat);
    let center = if board.upright && !is_own { lawn.at(0.5, 0.0) } else { lawn.at(0.5, 1.0) + vec2(0.0, space::GAP) };
    let style = Style::NAME.size(theme::MIN_TEXT + 1.0).outlined();
    let width = ui.text_width(&owner, ui.smallest(style)) + 2.0 * space::ROOMY;
    let plate = Rect::around(center, width, NAMEPLATE_HEIGHT);
    ui.cut_slab(plate.inset(-stroke::PLAIN), radius::SMALL + stroke::THIN, theme::INK, theme::INK);
    ui.cut_slab(plate, radius::SMALL, color, color.darker(0.3));
    // Not quite opaque, since what passes on the road may cover it.
    ui.text_at(center, &owner, style.color(theme::CREAM.alpha(0.95)), 1.0);
}

/// `quake` falls from 1 to 0 while a boss comes through.
fn draw_gate(ui: &mut Ui, board: Board, scene: Rect, entrance: i32, quake: f32) {
    let mouth = board.at(ROAD.at(entrance));
    let gate = square_within(scene, mouth - vec2(0.0, board.cell * 0.35), board.cell * GATE_SIDE);
    let pool = Rect::square(gate.at(0.5, 0.85), board.cell * (1.1 + 2.0 * quake));
    ui.glow(pool, pool.w, board.cell * 0.6, GATE_LIGHT.mix(theme::RED, quake).alpha(0.6));
    let shake = ui.lively(quake);
    let look = Look { angle: 0.1 * shake * (quake * 60.0).sin(), ..Look::PLAIN }.scaled(1.0 + 0.3 * shake);
    ui.sprite_with("siege.lair", gate, look);
}
