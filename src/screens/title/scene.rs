//! The key art: the company at the fork, the three battles ahead, and the pencil at the world's edge.

use crate::rules::content::company::PersonId;
use crate::rules::walker::Walker;
use crate::screens::common;
use crate::text::describe::people;
use crate::ui::{Look, Rect, Ui, Vec2, ease, theme, vec2};

pub const BACKDROP_SIDE: f32 = 1024.0;
const FOCUS: f32 = 0.55;
/// Where `backdrop.title_wide` puts the fork's drawing, and at what scale.
const WIDE_VIEW: (Vec2, f32) = (vec2(324.0, 140.0), 0.68);

// Places and heights are in the units of the fork's drawing in `assets/art/title.svg`.
const FOES: [(&str, Vec2, f32); 7] = [
    ("monster.wyrm", vec2(512.0, 584.0), 176.0),
    ("boss.reeve", vec2(356.0, 606.0), 76.0),
    ("monster.bandit", vec2(312.0, 622.0), 58.0),
    ("monster.wolf", vec2(398.0, 620.0), 46.0),
    ("monster.skeleton", vec2(640.0, 612.0), 46.0),
    ("monster.slime", vec2(680.0, 626.0), 36.0),
    ("monster.troll", vec2(650.0, 654.0), 60.0),
];
/// How far each lord stands from the Walker, from the back to the front.
const RANKS: [Vec2; 4] = [vec2(-92.0, -6.0), vec2(92.0, -6.0), vec2(-168.0, -20.0), vec2(168.0, -20.0)];
const WALKER_FEET: Vec2 = vec2(512.0, 876.0);
const WALKER_HEIGHT: f32 = 156.0;
const LORD_HEIGHT: f32 = 124.0;
/// Each with its side and its tilt.
const DICE: [(Vec2, f32, f32); 3] =
    [(vec2(398.0, 470.0), 50.0, -0.5), (vec2(622.0, 456.0), 40.0, 0.4), (vec2(604.0, 516.0), 28.0, 1.1)];
const PENCIL: (Vec2, f32) = (vec2(702.0, 536.0), 156.0);
const MOTES: i32 = 12;

/// How the fork's drawing lies on the screen.
pub struct View {
    origin: Vec2,
    scale: f32,
}

impl View {
    fn at(&self, place: Vec2) -> Vec2 {
        self.origin + place * self.scale
    }
}

/// Covers the screen. The company stands no lower than `floor`.
pub fn draw(ui: &mut Ui, walker: &Walker, floor: f32) {
    let screen = ui.viewport.rect;
    let view = land(ui, screen, ui.viewport.portrait);
    company(ui, walker, view.at(WALKER_FEET).min(vec2(screen.w, floor)), view.scale);
    motes(ui, &view);
}

/// The backdrop, and all that lies ahead of the company.
pub fn land(ui: &mut Ui, screen: Rect, portrait: bool) -> View {
    let (backdrop, (offset, zoom)) =
        if portrait { ("backdrop.title", (Vec2::ZERO, 1.0)) } else { ("backdrop.title_wide", WIDE_VIEW) };
    ui.backdrop(backdrop, screen, FOCUS);
    let side = screen.size().max_element();
    let cover = side / BACKDROP_SIDE;
    let view = View { origin: (screen.size() - side) * vec2(0.5, FOCUS) + offset * cover, scale: cover * zoom };

    for (index, (sprite, feet, height)) in FOES.into_iter().enumerate() {
        let look = breathing(ui, index).mirrored(feet.x == WALKER_FEET.x);
        ui.figure(sprite, view.at(feet), height * view.scale, look);
    }
    for (index, (place, side, tilt)) in DICE.into_iter().enumerate() {
        let swing = ui.sway(3.4, index as f32 * 0.3);
        let rect = Rect::square(view.at(place + Vec2::Y * 6.0 * swing), side * view.scale);
        ui.sprite_with("title.die", rect, Look { angle: tilt + 0.3 * swing, ..Look::PLAIN });
    }
    let scribble = vec2(5.0 * ui.sway(0.7, 0.0), 12.0 * ui.sway(4.0, 0.0));
    let lean = if portrait { -0.3 } else { 0.2 };
    let pencil = Rect::square(view.at(PENCIL.0 + scribble), PENCIL.1 * view.scale);
    ui.sprite_with("title.pencil", pencil, Look { angle: lean, ..Look::PLAIN });
    view
}

fn breathing(ui: &mut Ui, index: usize) -> Look {
    Look { scale: vec2(1.0, 1.0 + 0.02 * ui.sway(2.2, index as f32 * 0.37)), ..Look::PLAIN }
}

pub fn company(ui: &mut Ui, walker: &Walker, feet: Vec2, scale: f32) {
    let lords: Vec<_> = PersonId::all().filter(|person| person.lord.is_some()).zip(RANKS).collect();
    for (index, (lord, rank)) in lords.into_iter().enumerate().rev() {
        let look = breathing(ui, index).mirrored(rank.x > 0.0);
        ui.figure(&people::figure(lord, lord.class), feet + rank * scale, LORD_HEIGHT * scale, look);
    }
    let look = breathing(ui, RANKS.len());
    ui.figure(&common::walker_sprite(walker), feet, WALKER_HEIGHT * scale, look);
}

/// Specks of light that rise off the meadow.
fn motes(ui: &mut Ui, view: &View) {
    let seconds = ui.drift();
    for mote in 0..MOTES {
        let risen = (common::scatter(mote, 1) + seconds / 9.0).fract();
        let place = vec2(220.0 + 520.0 * common::scatter(mote, 2), 720.0 - 320.0 * risen);
        ui.disc(view.at(place), 2.5 * view.scale, theme::CREAM.alpha(0.8 * ease::arc(risen)));
    }
}
