//! The picture at the head of a stop: the place, the company, and the host who speaks to it.

use super::keeper::SPEAKER;
use super::setting;
use crate::rules::run::Run;
use crate::screens::company::{RANKS_HEIGHT, company_figures, ranks};
use crate::ui::scale::space;
use crate::ui::{Control, Look, Pose, Rect, Ui, Vec2, ease, theme, vec2};

/// A host that the company gathers round, where it would face any other.
pub const CHEST: &str = "journal.chest";
const WALK_SECONDS: f32 = 0.9;
const STRIDES: f32 = 2.0;
/// A host's height to that of the company's figures.
const HOST: f32 = 1.28;
/// The height that is kept for a slip, the most that a narrow one takes, and the room for its tail.
const LEAST_SLIP: f32 = 56.0;
const TALLEST_SLIP: f32 = 80.0;
const TAIL: f32 = 10.0;
/// The share of the stage's width that a slip takes, unless it would then be too tall.
const SLIP_SHARE: f32 = 0.6;

/// Returns the room above everyone's heads.
pub fn draw(ui: &mut Ui, stage: Rect, run: &Run, host: &[&str], line: Option<&str>) -> Rect {
    let ground = stage.bottom() - (stage.h * 0.045).max(space::GAP);
    let headroom = if line.is_some() { LEAST_SLIP + TAIL } else { space::GAP };
    let height = ((ground - stage.y - headroom) / RANKS_HEIGHT).min(stage.w * 0.245);
    let feet = |across: f32| vec2(stage.at(across, 0.0).x, ground);
    let arrived = ui.arrival(&format!("walk-{}", <&str>::from(&run.stop)), WALK_SECONDS);
    let figures = company_figures(run);
    ui.clipped(stage, |ui| {
        setting::draw(ui, stage, run);
        if host == [CHEST] {
            return gather_round_chest(ui, &figures, feet(0.5), (height, stage.w), arrived);
        }
        let (middle, width) = if host.is_empty() { (0.5, 0.9) } else { (0.32, 0.6) };
        let pose = if arrived < 1.0 { Pose::Walk(arrived * STRIDES) } else { Pose::Stand };
        let behind = 0.3 * (1.0 - arrived).powf(1.5);
        ranks(ui, &figures, feet(middle - behind), (height, stage.w * width), Look::PLAIN.posed(pose));
        for sprite in host {
            let breath = ui.sway(2.2, 0.0) * 0.015;
            ui.figure(sprite, feet(0.84), height * HOST, Look { scale: vec2(-1.0, 1.0 + breath), ..Look::PLAIN });
        }
    });
    let above = Rect { h: ground - height * RANKS_HEIGHT - stage.y, ..stage }.pad(space::GAP, space::TIGHT);
    if let Some(line) = line {
        let speaker = Rect::around(feet(0.84) - vec2(0.0, height / 2.0), height, height);
        speak(ui, Rect { h: above.h - space::SNUG, ..above }, speaker, line);
    }
    above
}

/// The slip hangs as low in `room` as it can, and the speaker's label tells a screen reader the line.
fn speak(ui: &mut Ui, mut room: Rect, speaker: Rect, line: &str) {
    let narrow = ui.slip_size(line, room.w * SLIP_SHARE);
    let size = if narrow.y <= room.h.min(TALLEST_SLIP) { narrow } else { ui.slip_size(line, room.w) };
    let slip = room.cut_bottom(size.y.min(room.h)).cut_right(size.x);
    ui.slip(slip, line, speaker.center());
    ui.keep_in_sight(slip);
    ui.keep_in_sight(speaker);
    let side = speaker.w.max(theme::MIN_CONTROL);
    if ui.control(Control::new(SPEAKER, line, Rect::square(speaker.center(), side))) {
        ui.announce(line.to_owned());
    }
}

fn gather_round_chest(ui: &mut Ui, figures: &[String], feet: Vec2, (height, width): (f32, f32), arrived: f32) {
    let middle = feet - vec2(0.0, height * 0.7);
    let turn = ui.sway(9.0, 0.0) * 0.08;
    ui.rays(middle, width * 0.6, turn, theme::GOLD.lighter(0.6).alpha(0.6));
    ui.glow(Rect::square(middle, height), height, height * 0.6, theme::CREAM.alpha(0.6));
    ui.figure(CHEST, feet - vec2(0.0, height * 0.1), height * 1.35, Look::PLAIN.scaled(0.7 + 0.3 * ease::pop(arrived)));
    let (left, right) = figures.split_at(figures.len().div_ceil(2));
    for (side, figures) in [(-1.0, left), (1.0, right)] {
        let hop = ui.sway(1.1, side / 4.0).max(0.0) * space::TIGHT;
        let look = Look::PLAIN.mirrored(side > 0.0).posed(Pose::Cheer(ease::out(arrived)));
        ranks(ui, figures, feet + vec2(side * width * 0.31, -hop), (height, width * 0.36), look);
    }
}
