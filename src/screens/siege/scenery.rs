//! The dusk that a siege is fought in: the sky and the region's horizon, the wall, the cobbled road and its lanterns.

use super::board::{Board, ROAD_WIDTH, square_within};
use crate::rules::content::run::RegionId;
use crate::rules::siege::Stretch;
use crate::rules::siege::road::{CELL, CELLS, COLUMNS, HEIGHT, Point, ROAD, VERGE, WIDTH};
use crate::rules::terms::Seat;
use crate::screens::common::{Scenery, scatter};
use crate::text::tr;
use crate::ui::scale::{space, stroke};
use crate::ui::{Color, Look, Rect, Style, Ui, Vec2, theme, vec2};

const ZENITH: Color = Color::hex(0x1d1a45);
const AFTERGLOW: Color = Color::hex(0x8a3c7c);
const SUNSET: Color = Color::hex(0xf59a52);
const SUN: Color = Color::hex(0xffeeb8);
const FAR_HILLS: Color = Color::hex(0x7a3a78);
const NEAR_HILLS: Color = Color::hex(0x452a5e);
const NIGHT_GROUND: Color = Color::hex(0x12283a);
const NIGHT_LAWN: Color = Color::hex(0x0f4248);
const NIGHT_ROAD: Color = Color::hex(0x5c4460);
const STONE: Color = Color::hex(0x6d6890);
/// Multiplies the daylight colours of trees.
const SHADE: Color = Color::hex(0x6f86a8);
pub const LANTERN_LIGHT: Color = Color::hex(0xffc46b);
/// In cells.
const WALL_HEIGHT: f32 = 0.42;
const TREES: [&str; 5] = ["terrain.pine", "terrain.oak", "terrain.bush", "terrain.pine", "terrain.rock"];
/// Along the host's back road, in sixths of the field's width. The other loop has the same.
const LANTERN_COLUMNS: [i32; 2] = [2, 4];

/// `scene` reaches up behind the header.
pub fn draw(ui: &mut Ui, board: Board, scene: Rect, region: RegionId) {
    let scenery = Scenery::of(region);
    let ground = scenery.ground.mix(NIGHT_GROUND, 0.78);
    let wall_foot = board.rect.y + board.cell * 0.08;
    ui.clipped(scene, |ui| {
        ui.gradient(scene, 0.0, ground.mix(NEAR_HILLS, 0.3), ground);
        draw_sky(ui, Rect { h: wall_foot - board.cell * WALL_HEIGHT / 2.0 - scene.y, ..scene }, board.cell, region);
        draw_wall(ui, Rect { y: wall_foot - board.cell * WALL_HEIGHT, h: board.cell * WALL_HEIGHT, ..scene });
        draw_woods(ui, board, Rect { y: wall_foot, h: scene.bottom() - wall_foot, ..scene }, &scenery);
        draw_road(ui, board, scenery.road.mix(NIGHT_ROAD, 0.66));
        for seat in Seat::BOTH {
            draw_lawn(ui, board, seat, scenery.ground.mix(NIGHT_LAWN, if seat == board.seat { 0.66 } else { 0.78 }));
        }
        draw_lanterns(ui, board, scene);
        for entrance in ROAD.entrances() {
            let lair =
                square_within(scene, board.at(ROAD.at(entrance)) - vec2(0.0, board.cell * 0.3), board.cell * 1.25);
            ui.glow(lair.inset(board.cell * 0.3), board.cell, board.cell * 0.5, theme::PURPLE.alpha(0.6));
            ui.sprite("siege.lair", lair);
        }
    });
}

fn draw_sky(ui: &mut Ui, sky: Rect, cell: f32, region: RegionId) {
    let [high, low] = [0.0, 0.5].map(|share| Rect { y: sky.y + sky.h * share, h: sky.h / 2.0 + 1.0, ..sky });
    ui.gradient(high, 0.0, ZENITH, AFTERGLOW);
    ui.gradient(low, 0.0, AFTERGLOW, SUNSET);
    let rise = (sky.h * 0.3).min(cell);
    ui.clipped(sky, |ui| {
        let sun = Rect::square(sky.at(0.52, 1.0) - vec2(0.0, rise * 0.55), rise * 1.3);
        ui.glow(sun, sun.w, rise, SUNSET.lighter(0.3).alpha(0.8));
        ui.disc(sun.center(), sun.w / 2.0, SUN);
        for (across, down) in [(0.16, 0.56), (0.8, 0.5)] {
            let look = Look { color: SUNSET.mix(AFTERGLOW, 0.35), scale: vec2(1.6, 0.6), ..Look::PLAIN };
            ui.sprite_with("siege.cloud", Rect::square(sky.at(across, down), rise * 1.6), look);
        }
        let landmark = format!("horizon.{}", region.as_str());
        for (color, height, offset) in [(FAR_HILLS, 0.62, 0.0), (NEAR_HILLS, 0.36, 0.5)] {
            let step = cell * 3.4;
            for index in -1..(sky.w / step) as i32 + 1 {
                let crest = rise * height * (0.7 + 0.5 * scatter(index, (height * 10.0) as i32));
                let top = vec2(sky.x + (index as f32 + offset + 0.3) * step, sky.bottom() - crest);
                let radius = step * step / (4.0 * crest.max(1.0));
                ui.disc(top + vec2(0.0, radius), radius, color);
                let look = Look { color, ..Look::PLAIN }.mirrored(index % 2 == 1);
                ui.figure(&landmark, top + vec2(0.0, rise * 0.1), rise * (1.6 - height * 1.3), look);
            }
        }
    });
}

fn draw_wall(ui: &mut Ui, mut wall: Rect) {
    let merlons = wall.cut_top(wall.h * 0.3);
    let pitch = wall.h * 1.1;
    for index in 0..(wall.w / pitch) as usize + 1 {
        let x = wall.x + index as f32 * pitch;
        let merlon = Rect::new(x, merlons.y, pitch * 0.6, merlons.h + space::HAIR);
        ui.fill(merlon.inset(-stroke::THIN), 0.0, theme::INK);
        ui.fill(merlon, 0.0, STONE.lighter(0.12));
    }
    ui.gradient(wall, 0.0, STONE, STONE.darker(0.35));
    ui.line(wall.at(0.0, 0.5), wall.at(1.0, 0.5), stroke::THIN, theme::INK.alpha(0.25));
}

/// Trees in whatever room the board leaves, but not on the verge where the run's holdings stand.
fn draw_woods(ui: &mut Ui, board: Board, land: Rect, scenery: &Scenery) {
    let step = board.cell * 0.8;
    let look = Look { color: SHADE, ..Look::tinted(scenery.foliage) };
    let clearing = board.rect.pad(-0.25 * step, -0.3 * step).shift(vec2(0.0, 0.3 * step));
    for row in 0..(land.h / step) as i32 + 2 {
        for column in 0..(land.w / step) as i32 + 2 {
            let jitter = vec2(scatter(column, row), scatter(row + 40, column)) - 0.5;
            let feet = land.at(0.0, 0.0) + (vec2(column as f32, row as f32 + 0.6) + jitter * 0.6) * step;
            let pick = scatter(column + 90, row);
            let is_by_a_holding =
                (4..=6).any(|stretch| board.beside(Stretch(stretch), 1.3).distance(feet) < board.cell * 1.2);
            if !clearing.contains(feet) && !is_by_a_holding && pick < 0.62 {
                ui.figure(TREES[(pick * 8.0) as usize], feet, board.cell * 1.05, look);
            } else if !board.rect.contains(feet) {
                ui.figure("terrain.tuft", feet, step, look);
            }
        }
    }
}

fn draw_road(ui: &mut Ui, board: Board, color: Color) {
    let points: Vec<Vec2> = ROAD.points.iter().map(|&point| board.at(point)).collect();
    ui.polyline(&points, board.cell * ROAD_WIDTH + space::SNUG, color.darker(0.6));
    ui.polyline(&points, board.cell * ROAD_WIDTH, color);
    for along in (0..ROAD.lap()).step_by(CELL as usize / 4) {
        let stray = vec2(scatter(along, 1), scatter(along, 2)) - 0.5;
        let size = board.cell * (0.09 + 0.05 * scatter(along, 3));
        let cobble = Rect::around(board.at(ROAD.at(along)) + stray * board.cell * 0.56, size * 1.6, size);
        ui.fill(cobble, size / 2.0, if scatter(along, 4) < 0.5 { color.darker(0.2) } else { color.lighter(0.12) });
    }
}

fn draw_lawn(ui: &mut Ui, board: Board, seat: Seat, grass: Color) {
    let [first, last] = [0, CELLS - 1].map(|cell| board.cell_rect(seat, cell).center());
    let span = (last - first).abs() + board.cell;
    let lawn = Rect::around(first.midpoint(last), span.x, span.y);
    let corner = board.cell * 0.3;
    ui.fill(lawn.inset(-space::TIGHT), corner + space::TIGHT, theme::INK);
    ui.fill(lawn.inset(-stroke::BOLD), corner + stroke::BOLD, STONE);
    ui.gradient(lawn, corner, grass.lighter(0.05), grass.darker(0.08));
    for cell in (0..CELLS).filter(|cell| (cell + cell / COLUMNS).is_multiple_of(2)) {
        ui.fill(board.cell_rect(seat, cell).inset(stroke::THIN), corner * 0.7, Color::WHITE.alpha(0.05));
    }
    let back_row = board.cell_rect(seat, CELLS - COLUMNS).center().midpoint(last);
    let owner = if seat == board.seat { tr!("siege.you") } else { tr!("siege.partner") };
    let style = Style::NAME.size(board.cell * if board.upright { 0.36 } else { 0.26 });
    ui.text_at(back_row, &owner, style.color(Color::WHITE.alpha(0.3)), 1.0);
}

fn draw_lanterns(ui: &mut Ui, board: Board, scene: Rect) {
    let mut posts = Vec::new();
    for y in [0, HEIGHT] {
        posts.extend(LANTERN_COLUMNS.map(|column| Point { x: VERGE + column * CELL, y }));
        posts.extend([0, WIDTH].map(|x| Point { x, y: (HEIGHT / 2).midpoint(y) + (y - HEIGHT / 2) / 8 }));
    }
    let straight = Rect::square(board.at(Stretch::MIDDLE.middle()), board.cell * 1.6);
    ui.glow(straight, straight.w, board.cell * 1.4, LANTERN_LIGHT.alpha(0.16));
    for (index, post) in posts.into_iter().enumerate() {
        let feet = square_within(scene, board.at(post), board.cell * 0.3).center();
        let flicker = 1.0 + 0.12 * ui.sway(1.1, index as f32 * 0.37);
        let pool = Rect::square(feet - vec2(0.0, board.cell * 0.2), board.cell * 1.1);
        ui.glow(pool, pool.w, board.cell * 0.7, LANTERN_LIGHT.alpha(0.34 * flicker));
        ui.figure("siege.lantern", feet, board.cell * 0.72, Look::PLAIN);
    }
}
