//! A rewrite: the pencil's rubber takes the old place out, the pencil turns round and sketches the new one, and ink follows.

use super::sites::draw_site;
use crate::rules::content::run::Site;
use crate::ui::{Look, Rect, Ui, ease, theme, vec2};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

pub const SECONDS: f32 = 1.8;
/// The shares of that time that each part takes.
const RUBBING: Range<f32> = 0.0..0.36;
const TURNING: Range<f32> = 0.36..0.5;
const SKETCHING: Range<f32> = 0.5..0.8;
pub const INKING: Range<f32> = 0.8..1.0;
/// How often the hand goes to and fro.
const RUBS: f32 = 4.0;
const STROKES: f32 = 5.0;
/// From the middle of the pencil's sprite to its point, as a share of its side.
const TO_THE_POINT: f32 = 0.42;
const SKETCH: Look = Look { grey: 1.0, flash: 0.2, color: theme::SLIP, ..Look::PLAIN };

/// `written` is how far it has come, from 0 to 1. The smudge and the pencil stay until the next step.
pub fn draw(ui: &mut Ui, rect: Rect, [was, now]: [Site; 2], written: f32) {
    let [rubbed, turned, sketched, inked] = [RUBBING, TURNING, SKETCHING, INKING]
        .map(|part| ((written - part.start) / (part.end - part.start)).clamp(0.0, 1.0));
    let patch = Rect::square(rect.center(), rect.w * 1.6);
    ui.sprite_with("map.smudge", patch, Look::PLAIN.faded(rubbed * 2.0));
    let smear = vec2(rect.w * 0.24 * rubbed, 0.0);
    draw_site(ui, rect.shift(smear), was, Look { grey: rubbed * 0.5, ..Look::PLAIN }.faded(1.0 - 0.9 * rubbed));
    ui.sprite_with("map.crumbs", patch, Look::PLAIN.scaled(0.4 + 0.6 * ease::out(rubbed)).faded(rubbed * 3.0));
    if sketched > 0.0 && inked < 1.0 {
        let so_far = Rect { h: (patch.h - rect.h) / 2.0 + rect.h * sketched * 1.1, ..patch };
        ui.clipped(so_far, |ui| draw_site(ui, rect, now, SKETCH));
    }
    if inked > 0.0 {
        draw_site(ui, rect, now, Look::PLAIN.scaled(1.0 + 0.18 * ease::arc(inked)).faded(inked * 2.0));
    }

    let to_and_fro = |share: f32, times: f32| 0.5 + 0.36 * (share * times * TAU).sin();
    let hand = match written {
        _ if turned == 0.0 => rect.at(to_and_fro(rubbed, RUBS), 0.2 + 0.6 * rubbed),
        _ if sketched == 0.0 => rect.at(0.5, 0.8 - 0.8 * turned - 0.3 * ease::arc(turned)),
        _ if inked == 0.0 => rect.at(to_and_fro(sketched, STROKES), sketched),
        _ => rect.at(0.5, 1.0).lerp(rect.at(0.9, 0.6), ease::out(inked)),
    };
    let side = rect.w * 1.3;
    let look = Look { angle: PI * (turned - 1.0), ..Look::PLAIN }.scaled(1.0 - 0.35 * inked);
    let middle = hand + vec2(TO_THE_POINT, -TO_THE_POINT) * side * look.scale;
    ui.sprite_with("pencil.plain", Rect::square(middle, side), look);
}
