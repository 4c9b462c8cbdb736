//! What stands by the road: the run's holdings and relics, and tokens for the region's ground and the boss's powers.

use super::board::{Board, square_within};
use super::effects::SiegeEffects;
use super::focus::OpenDialog;
use super::scenery::LANTERN_LIGHT;
use crate::rules::content::run::BossId;
use crate::rules::content::siege::{Boon, Hazard};
use crate::rules::holding::{Ground, Holding};
use crate::rules::modifier::Modifier;
use crate::rules::siege::road::{CELL, HEIGHT, HOST, Point, WIDTH};
use crate::rules::siege::{Fixture, Owner, View};
use crate::text::describe::{self, siege as words};
use crate::text::{name, tr};
use crate::ui::scale::{space, stroke};
use crate::ui::{Card, Color, Control, Dialog, Look, Rect, Style, Ui, ease, theme, vec2};

/// In cells: the most that a holding takes, how far off the road's middle it stands, and the same for a relic.
const HOLDING_SIZE: f32 = 1.3;
const HOLDING_OFFSET: f32 = 1.0;
const RELIC_SIZE: f32 = 0.56;
const RELIC_OFFSET: f32 = 0.42;
const NAME_HEIGHT: f32 = 15.0;
/// Where the tokens hang along the wall, in thousandths of a cell. Further powers are in the dialog.
const POWER_SLOTS: [i32; 4] = [1850, 2950, 4050, 5150];
const GROUND_SLOT: i32 = WIDTH - 3 * CELL / 2;
const TOKEN_ROW: i32 = -CELL / 3;

pub fn sprite(fixture: Fixture) -> String {
    let name = match (fixture.owner, fixture.boon) {
        (Owner::Holding(holding), _) => return format!("siege.{}", <&str>::from(holding.ground)),
        (Owner::Modifier(Modifier::Relic(relic)), _) => return relic.key(),
        (Owner::Modifier(_), _) => "icon.star",
        (Owner::Bond, _) => "icon.heart",
        (Owner::Region(_), Boon::Lays(Hazard::Ford(_))) => "icon.boot",
        (Owner::Region(_), Boon::Lays(Hazard::Briars(_))) => "siege.briars",
        (Owner::Region(_), Boon::Lays(Hazard::Stalls(_))) => "siege.stall",
        (Owner::Region(_), Boon::Lays(Hazard::Mist(_))) => "power.mist",
        (Owner::Region(_), Boon::Lays(_)) => "icon.warning",
        (Owner::Region(_), Boon::Gives { .. }) => "terrain.rock",
    };
    name.to_owned()
}

/// What stands under the raiders. `room` is the part of the scene that nothing covers.
pub fn draw(ui: &mut Ui, board: Board, room: Rect, view: &View, effects: &SiegeEffects) {
    for fixture in view.surroundings.fixtures() {
        let stir = ui.lively(ease::arc(effects.stir(fixture.stretch)));
        let look = Look { flash: 0.4 * stir, ..Look::PLAIN }.scaled(1.0 + 0.12 * stir);
        match (fixture.owner, fixture.boon) {
            (Owner::Holding(holding), _) => draw_holding(ui, board, room, fixture, holding, look),
            (Owner::Modifier(_), _) => {
                let rect = square_within(room, board.beside(fixture.stretch, RELIC_OFFSET), board.cell * RELIC_SIZE);
                ui.glow(rect, rect.w, space::SNUG, LANTERN_LIGHT.alpha(0.5));
                ui.sprite_with(&sprite(fixture), rect, look.scaled(1.0 + 0.4 * stir));
            }
            (Owner::Region(_), Boon::Gives { .. }) => {
                for (index, point) in board.along(fixture.stretch, CELL * 3 / 4).into_iter().enumerate() {
                    let side = if index % 2 == 0 { 0.24 } else { -0.24 } * board.cell;
                    let across = if board.upright { vec2(0.0, side) } else { vec2(side, 0.0) };
                    ui.sprite_with(&sprite(fixture), Rect::square(point + across, board.cell * 0.5), look);
                }
            }
            // A region's hazard is drawn with the road, and a bond with its captains.
            (Owner::Region(_) | Owner::Bond, _) => {}
        }
    }
}

fn holding_rect(board: Board, room: Rect, fixture: Fixture) -> Rect {
    let spare = if board.upright { room.bottom() - board.rect.bottom() } else { room.right() - board.rect.right() };
    let side = spare.clamp(theme::MIN_CELL, board.cell * HOLDING_SIZE);
    square_within(room, board.beside(fixture.stretch, HOLDING_OFFSET), side)
}

fn draw_holding(ui: &mut Ui, board: Board, room: Rect, fixture: Fixture, holding: Holding, look: Look) {
    let rect = holding_rect(board, room, fixture);
    let light = if holding.ground == Ground::Ashes { theme::RED } else { LANTERN_LIGHT };
    let flicker = 1.0 + 0.2 * ui.sway(0.8, f32::from(holding.name) * 0.3);
    ui.glow(rect.inset(rect.w * 0.15), rect.w, rect.w * 0.35, light.alpha(0.35 * flicker));
    ui.sprite_with(&sprite(fixture), rect.shift(vec2(0.0, -space::SNUG)), look);
    if holding.ground == Ground::Village {
        ui.figure("siege.villager", rect.at(1.0, 0.72), rect.h * 0.52, look);
    }
}

/// The holdings' names, and the tokens. With `is_tappable` they are controls too. Returns the dialog that a tap opened.
pub fn draw_labels(ui: &mut Ui, board: Board, room: Rect, view: &View, is_tappable: bool) -> Option<OpenDialog> {
    let mut places = Vec::new();
    let fixtures = view.surroundings.fixtures();
    for (index, &fixture) in fixtures.iter().enumerate() {
        let Owner::Holding(holding) = fixture.owner else { continue };
        let rect = holding_rect(board, room, fixture);
        let mut label = Rect::around(rect.center(), board.cell * 1.9, rect.h).intersect(room);
        let color = if holding.ground == Ground::Ashes { theme::BAD } else { theme::CREAM };
        ui.text_at(
            label.cut_bottom(NAME_HEIGHT).center(),
            &describe::place(holding.name),
            Style::BADGE.color(color),
            1.0,
        );
        if let Some(rect) = board.clear_of_fields(rect, room) {
            let control = Control::new(format!("holding-{}", holding.name), describe::holding(holding), rect);
            places.push((control, OpenDialog::Fixture(index)));
        }
    }
    let y = if board.near == HOST { TOKEN_ROW } else { HEIGHT - TOKEN_ROW };
    let slot = |x| board.token_at(Point { x, y }).centered(theme::MIN_CELL, theme::MIN_CELL);
    if let Some(&ground) = fixtures.first() {
        draw_token(ui, slot(GROUND_SLOT), &sprite(ground), theme::GOLD);
        places.push((
            Control::new("ground", tr!("siege.roadside.title"), slot(GROUND_SLOT)).shortcut('R'),
            OpenDialog::Roadside,
        ));
    }
    for (index, (menace, x)) in menaces(view).into_iter().zip(POWER_SLOTS).enumerate() {
        draw_token(ui, slot(x), &menace.sprite, theme::RED);
        places.push((Control::new(format!("power-{index}"), menace.name, slot(x)), OpenDialog::Powers));
    }
    let mut opened = None;
    for (control, dialog) in places {
        if is_tappable && ui.control(control.cell()) {
            opened = Some(dialog);
        }
    }
    opened
}

fn draw_token(ui: &mut Ui, rect: Rect, sprite: &str, rim: Color) {
    let radius = rect.w * 0.42;
    ui.disc(rect.center(), radius + stroke::PLAIN, theme::INK);
    ui.disc(rect.center(), radius, theme::PANEL);
    ui.ring(rect.center(), radius, stroke::PLAIN, rim);
    ui.sprite(sprite, Rect::square(rect.center(), radius * 1.6));
}

/// A power, or the Eraser's rubbing.
struct Menace {
    sprite: String,
    name: String,
    text: String,
    /// Until it next acts.
    ticks: Option<u32>,
}

fn menaces(view: &View) -> Vec<Menace> {
    let eraser = |(boss, ticks): (BossId, u32)| Menace {
        sprite: boss.key(),
        name: name(boss),
        text: words::eraser(),
        ticks: Some(ticks),
    };
    let powers = view.powers.iter().map(|&power| Menace {
        sprite: power.key(),
        name: name(power),
        text: words::power(power),
        ticks: view.ticks_to_power(power),
    });
    view.act_boss.zip(view.ticks_to_erasure()).map(eraser).into_iter().chain(powers).collect()
}

fn ground_color(owner: Owner) -> Color {
    match owner {
        Owner::Holding(Holding { ground: Ground::Ashes, .. }) | Owner::Bond => theme::RED,
        Owner::Holding(_) => theme::GREEN,
        Owner::Modifier(_) => theme::PURPLE,
        Owner::Region(_) => theme::BLUE,
    }
}

fn timed(card: Card, ticks: Option<u32>) -> Card {
    card.tag(ticks.map(words::clock).unwrap_or_default())
}

/// Returns whether it was closed.
pub fn powers(ui: &mut Ui, view: &View) -> bool {
    Dialog::new("siege-powers", tr!("siege.roadside.powers")).show(ui, |ui, column| {
        for Menace { sprite, name, text, ticks } in menaces(view) {
            timed(Card::new(sprite, name, text).accent(theme::BAD), ticks).show_large(ui, column, theme::RED);
        }
    })
}

/// Tells of the fixture at this place in the list, or else of them all. Returns whether it was closed.
pub fn details(ui: &mut Ui, view: &View, only: Option<usize>) -> bool {
    let mut fixtures = view.surroundings.fixtures();
    if let Some(index) = only {
        fixtures = fixtures.get(index).copied().into_iter().collect();
    }
    fixtures.dedup_by(|a, b| matches!((a.owner, b.owner), (Owner::Region(_), Owner::Region(_))));
    Dialog::new("siege-roadside", tr!("siege.roadside.title")).show(ui, |ui, column| {
        for &fixture in &fixtures {
            let card = Card::new(sprite(fixture), words::fixture_name(fixture.owner), words::fixture_text(fixture));
            timed(card, fixture.ticks_to_aid(view.tick)).show_large(ui, column, ground_color(fixture.owner));
        }
    })
}
