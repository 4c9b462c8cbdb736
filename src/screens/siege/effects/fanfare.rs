//! Banners across the board, and the reveal of a Mythic or an Immortal.

use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::screens::siege::board::Board;
use crate::screens::siege::widgets::tier_color;
use crate::text::{name, word};
use crate::ui::{Color, Look, Rect, Style, Ui, Vec2, ease, theme, vec2};

const BANNER_SECONDS: f32 = 2.0;
const BANNER_HEIGHT: f32 = 38.0;
const MOST_BANNERS: usize = 3;
const REVEAL_SECONDS: f32 = 2.2;
/// The share of a reveal after which the guardian flies to its cell.
const REVEAL_HOLD: f32 = 0.8;
const RAYS: usize = 14;

struct Banner {
    sprite: Option<String>,
    text: String,
    color: Color,
    age: f32,
}

/// Ages run from 0 to 1.
#[derive(Default)]
pub struct Fanfare {
    banners: Vec<Banner>,
    revealed: Option<(Id<GuardianDef>, Vec2, f32)>,
}

impl Fanfare {
    pub fn proclaim(&mut self, ui: &mut Ui, text: String, color: Color) {
        ui.announce(text.clone());
        if self.banners.len() == MOST_BANNERS {
            self.banners.remove(0);
        }
        self.banners.push(Banner { sprite: None, text, color, age: 0.0 });
    }

    pub fn proclaim_with(&mut self, ui: &mut Ui, sprite: String, text: String, color: Color) {
        self.proclaim(ui, text, color);
        if let Some(banner) = self.banners.last_mut() {
            banner.sprite = Some(sprite);
        }
    }

    pub fn reveal(&mut self, guardian: Id<GuardianDef>, post: Vec2) {
        self.revealed = Some((guardian, post, 0.0));
    }

    pub fn advance(&mut self, ui: &mut Ui, seconds: f32) {
        let lives_on = |age: &mut f32, duration: f32| {
            *age += seconds / duration;
            *age < 1.0
        };
        // Banners wait for a reveal to end.
        if self.revealed.is_none() {
            self.banners.retain_mut(|banner| lives_on(&mut banner.age, BANNER_SECONDS));
        }
        self.revealed.take_if(|(_, _, age)| !lives_on(age, REVEAL_SECONDS));
        if self.revealed.is_some() || !self.banners.is_empty() {
            ui.keep_animating();
        }
    }

    pub fn draw(&self, ui: &mut Ui, board: Board, arena: Rect) {
        if let Some((guardian, post, age)) = self.revealed {
            return draw_reveal(ui, board, arena, guardian, post, age);
        }
        // Over the other seat's field, where it hides nothing that the player must act on.
        let room = if ui.viewport.portrait { arena } else { Rect { w: arena.w * 0.56, ..arena } };
        for (index, Banner { sprite, text, color, age }) in self.banners.iter().enumerate() {
            let opacity = (age * 10.0).min((1.0 - age) * 5.0).min(1.0);
            let center = vec2(room.center().x, board.rect.at(0.5, 0.17).y + index as f32 * (BANNER_HEIGHT + 2.0));
            ui.fill(Rect::around(center, room.w, BANNER_HEIGHT), 0.0, theme::INK.alpha(0.75 * opacity));
            let mut line = Rect::around(center, room.w, BANNER_HEIGHT);
            if let Some(sprite) = sprite {
                let picture = Rect::square(line.cut_left(2.0 * BANNER_HEIGHT).center(), 1.4 * BANNER_HEIGHT);
                ui.sprite_with(sprite, picture, Look::PLAIN.faded(opacity));
            }
            write(ui, line.center(), line.w, text, 22.0, color.alpha(opacity), age * 6.0);
        }
    }
}

/// One line that pops up, no larger than `width` allows.
fn write(ui: &mut Ui, center: Vec2, width: f32, text: &str, size: f32, color: Color, age: f32) {
    let natural = ui.text_width(text, Style::BADGE.size(size / ui.text_scale));
    let size = (size * (width * 0.88 / natural).min(1.0)).floor();
    ui.text_at(center, text, Style::BADGE.size(size).color(color), 0.6 + 0.4 * ease::pop(age));
}

fn draw_reveal(ui: &mut Ui, board: Board, arena: Rect, guardian: Id<GuardianDef>, post: Vec2, age: f32) {
    let (color, cell, center) = (tier_color(guardian.tier), board.cell, board.rect.at(0.5, 0.42));
    let leaving = ease::out((age - REVEAL_HOLD) / (1.0 - REVEAL_HOLD));
    let strength = (age * 12.0).min(1.0) * (1.0 - leaving);
    ui.fill(arena, 0.0, theme::INK.alpha(0.72 * strength));
    ui.keep_in_sight(Rect::square(center, cell * 6.0));
    let (grown, flown) = (ui.progress(age), ui.lively(leaving));
    for ray in 0..RAYS {
        let direction = Vec2::from_angle(ray as f32 / RAYS as f32 * std::f32::consts::TAU + grown * 1.2);
        let (reach, tint) = if ray % 2 == 0 { (3.6, color) } else { (2.7, theme::GOLD) };
        let tip = center + direction * cell * reach * ease::out(grown * 4.0);
        ui.line(center, tip, cell * 0.3, tint.alpha(0.4 * strength));
    }
    ui.glow(Rect::square(center, cell * 3.0), cell * 1.5, cell * 0.8, color.lighter(0.4).alpha(0.9 * strength));
    ui.ring(center, cell * 7.0 * ease::out(grown * 2.5), 6.0, theme::CREAM.alpha(1.0 - grown * 2.5));
    let look = Look { flash: (1.0 - grown * 5.0).max(0.0), ..Look::PLAIN };
    let look = look.scaled(ease::pop(grown * 5.0) * (1.0 - 0.7 * flown)).faded(if ui.calm { strength } else { 1.0 });
    ui.sprite_with(&guardian.key(), Rect::square(center.lerp(post, flown), cell * 3.8), look);
    let (tier, line) = (word("siege.tier", guardian.tier), |cells: f32| center + vec2(0.0, cell * cells));
    write(ui, line(-2.5), arena.w, &tier, 36.0, color.lighter(0.2).alpha(strength), age * 5.0);
    write(ui, line(2.4), arena.w, &name(guardian), 28.0, theme::CREAM.alpha(strength), age * 4.0);
}
