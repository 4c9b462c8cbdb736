//! A boss steps out of the dark, and shows the powers that it still has.

use crate::rules::run::Power;
use crate::text::name;
use crate::ui::scale::stroke;
use crate::ui::{Color, Look, Pose, Rect, Style, Ui, ease, theme, vec2};

const POWER_HEIGHT: f32 = 74.0;
const POWER_WIDTH: f32 = 112.0;
const POWER_NAME: f32 = 30.0;
/// The moments at which it has come close, and at which it has struck the ground.
const ARRIVAL: f32 = 0.3;
const BLOW: f32 = 0.42;
const SHAKE: f32 = 7.0;

pub fn draw(ui: &mut Ui, mut room: Rect, sprite: &str, powers: &[Power], progress: f32) {
    if !powers.is_empty() {
        let row = room.cut_bottom(POWER_HEIGHT).centered(POWER_WIDTH * powers.len() as f32, POWER_HEIGHT);
        for (index, (place, power)) in row.columns(powers.len(), 0.0).zip(powers).enumerate() {
            draw_power(ui, place, power, (progress - BLOW) * 8.0 - index as f32 * 0.5);
        }
    }
    let height = room.size().min_element();
    let lit = ((progress - ARRIVAL) / (BLOW - ARRIVAL)).clamp(0.0, 1.0);
    let pose = match progress {
        ..ARRIVAL => Pose::Walk(progress / ARRIVAL),
        ARRIVAL..BLOW => Pose::WindUp(lit),
        _ => Pose::Strike(((progress - BLOW) * 4.0).min(1.0)),
    };
    let tremor = ease::arc((progress - BLOW) * 4.0) * (progress * 90.0).sin() * SHAKE;
    let feet = room.center() + vec2(tremor, height * 0.42);
    ui.glow(Rect::square(room.center(), height * 0.5), height, height * 0.3, theme::ORANGE.alpha(0.55));
    let look = Look { color: theme::INK.mix(Color::WHITE, lit), ..Look::tinted(theme::RED) };
    let nearness = 0.6 + 0.4 * ease::out(progress / ARRIVAL);
    ui.figure(sprite, feet, height, look.scaled(nearness).posed(pose).mirrored(true));
}

/// `shown` is 0 before it appears, and 1 or more once it has.
fn draw_power(ui: &mut Ui, mut place: Rect, power: &Power, shown: f32) {
    if shown <= 0.0 {
        return;
    }
    let ink = if power.broken { theme::MUTED } else { theme::CREAM };
    ui.text(place.cut_bottom(POWER_NAME), &name(power.id), Style::NAME.size(15.0).color(ink).outlined().centered());
    let badge = Rect::square(place.center(), place.h);
    ui.sprite_with(&power.id.key(), badge, Look { grey: power.broken.into(), ..Look::PLAIN }.scaled(ease::pop(shown)));
    if power.broken {
        for (from, to) in [(0.0, 1.0), (1.0, 0.0)] {
            ui.line(badge.at(from, 0.0), badge.at(to, 1.0), 2.0 * stroke::PLAIN, theme::CREAM);
        }
    }
}
