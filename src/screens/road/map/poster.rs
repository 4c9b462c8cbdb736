//! The WANTED poster: the act's boss, and a wax seal for each of its powers on a string to its lieutenant.

use super::plan::Plan;
use super::portrait;
use crate::rules::run::{Power, Run};
use crate::text::describe::{join, powers};
use crate::text::{name, tr, word};
use crate::ui::scale::{space, stroke};
use crate::ui::{Control, Rect, Style, Ui, Vec2, theme, vec2};

/// A seal's side on an upright poster, and on a wide screen's.
const SEAL: [f32; 2] = [32.0, 42.0];
const PIN: f32 = 4.0;
const GIST_HEIGHT: f32 = 14.0;
/// A head this tall has room for a line about the lieutenants.
const TALL_HEAD: f32 = 76.0;
const STRING_STEPS: usize = 20;
const STRING_WIDTH: f32 = 1.6;

/// What a tap on the poster asks about.
#[derive(Clone, Copy)]
pub enum Question {
    Boss,
    Power(Power),
}

pub struct Poster {
    rect: Rect,
    head: Rect,
    upright: bool,
    cells: Vec<(Power, Rect)>,
}

impl Poster {
    /// The powers stand side by side over an upright page, and one above another beside a wide one.
    pub fn new(plan: &Plan, rect: Rect) -> Poster {
        let mut powers = plan.run.route.powers.0.clone();
        // In the order that their lieutenants lie across the page, so that the strings do not cross.
        powers.sort_by_key(|power| power.node.map(|spot| (plan.across(spot) * 1000.0) as i32));
        let mut head = rect.inset(space::GAP);
        let cells: Vec<Rect> = match powers.len() {
            0 => Vec::new(),
            count if plan.upright => head.cut_bottom(theme::MIN_CONTROL).columns(count, 0.0).collect(),
            count => head.cut_bottom(theme::MIN_CONTROL * count as f32).rows(count, 0.0).collect(),
        };
        Poster { rect, head, upright: plan.upright, cells: powers.into_iter().zip(cells).collect() }
    }

    /// Where a power's string comes out from behind the poster.
    fn eyelet(&self, cell: Rect) -> Vec2 {
        if self.upright { cell.at(0.5, 1.0) } else { cell.at(0.0, 0.5) }
    }

    /// A broken power's string is snapped.
    pub fn draw_strings(&self, ui: &mut Ui, plan: &Plan) {
        for &(power, cell) in &self.cells {
            let Some(spot) = power.node else { continue };
            let from = self.eyelet(cell);
            let to = plan.point(spot);
            // It bows toward the nearer edge of the page, which keeps it off the places between.
            let outward = if plan.across(spot) < 0.5 { -1.0 } else { 1.0 };
            let bow = from.distance(to).min(plan.side * 5.0) * 0.36 * outward;
            let pull = from.midpoint(to) + if self.upright { vec2(bow, 0.0) } else { vec2(0.0, bow) };
            let point = |step: usize| {
                let along = step as f32 / STRING_STEPS as f32;
                from.lerp(pull, along).lerp(pull.lerp(to, along), along)
            };
            let points: Vec<Vec2> = (0..=STRING_STEPS).map(point).collect();
            let color = portrait::color_of(plan.run, power);
            if power.broken {
                ui.polyline(&points[..STRING_STEPS / 4], STRING_WIDTH, color.alpha(0.7));
                ui.polyline(&points[STRING_STEPS * 3 / 4..], STRING_WIDTH, color.alpha(0.7));
            } else {
                ui.polyline(&points, STRING_WIDTH + stroke::THIN, color.darker(0.4));
                ui.polyline(&points, STRING_WIDTH - 0.4, color.lighter(0.25));
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui, run: &Run) -> Option<Question> {
        ui.torn(self.rect, theme::PAPER.mix(theme::SLIP, 0.35));
        ui.outline(self.rect.inset(space::GAP - stroke::THIN), 0.0, stroke::THIN, theme::SEPIA);
        self.draw_head(ui, run);
        ui.keep_in_sight(self.rect);
        for across in [0.0, 1.0] {
            let pin = self.rect.inset(space::GAP).at(across, 0.0);
            ui.disc(pin, PIN + stroke::THIN, theme::SEPIA);
            ui.disc(pin, PIN, theme::BRASS);
        }
        let mut asked = None;
        if ui.control(Control::new("poster", tr!("map.poster.label", boss = name(run.route.boss)), self.head)) {
            asked = Some(Question::Boss);
        }
        for &(power, cell) in &self.cells {
            if self.draw_power(ui, run, power, cell) {
                asked = Some(Question::Power(power));
            }
        }
        asked
    }

    fn draw_head(&self, ui: &mut Ui, run: &Run) {
        let mut words = self.head;
        let picture = words.cut_left((self.head.h * 1.45).clamp(self.head.w * 0.26, self.head.w * 0.46));
        draw_boss(ui, picture, run);
        ui.line(self.head.at(0.0, 1.0), self.head.at(1.0, 1.0), stroke::THIN, theme::SEPIA);

        words = words.pad(space::GAP, space::HAIR);
        if self.head.h >= TALL_HEAD {
            let line = words.cut_bottom(GIST_HEIGHT * if self.upright { 1.3 } else { 2.2 });
            ui.text(line, &powers::poster_line(run), Style::BODY.size(theme::MIN_TEXT).color(theme::SEPIA).centered());
        }
        let wanted = words.cut_top(words.h * 0.46);
        let style = Style::HEADING.centered();
        ui.text(wanted, &tr!("map.poster.wanted"), style.size(wanted.h.min(32.0)).color(theme::SEPIA));
        ui.text(words, &name(run.route.boss), style.size(words.h.min(24.0)).color(theme::RED_INK));
    }

    /// Returns whether it was tapped.
    fn draw_power(&self, ui: &mut Ui, run: &Run, power: Power, cell: Rect) -> bool {
        let side = SEAL[usize::from(!self.upright)];
        let mut title = cell.pad(space::HAIR, 0.0);
        let seal = title.cut_left(side);
        title.cut_left(space::TIGHT);
        // On an upright poster the gist needs the cell's whole width, and runs under the seal.
        let (seal, line) = if self.upright {
            (
                Rect { h: side, ..seal },
                Rect { x: seal.x + space::HAIR, w: cell.w - space::TIGHT, ..title.cut_bottom(GIST_HEIGHT) },
            )
        } else {
            title = title.pad(space::TIGHT, space::TIGHT);
            (seal, title.cut_bottom(GIST_HEIGHT))
        };
        let is_undone = run.is_undone(power);
        let ink = if is_undone { theme::FADED_INK } else { theme::SEPIA };
        let (title_style, gist_style) =
            (Style::NAME.size(15.0).color(ink), Style::BODY.size(theme::MIN_TEXT).color(ink));
        let gist = word("power_gist", power.id.as_str());
        ui.text(title, &name(power.id), title_style);
        ui.text(line, &gist, gist_style);
        portrait::draw_seal(ui, seal, run, power);
        if is_undone {
            let struck = Rect { w: ui.text_width(&name(power.id), title_style).min(title.w), ..title };
            ui.line(struck.at(0.0, 0.6), struck.at(1.0, 0.46), stroke::PLAIN, theme::RED);
        }
        let state = if is_undone { tr!("map.power.broken") } else { gist };
        ui.control(Control::new(format!("power-{}", power.id.as_str()), join([name(power.id), state], ": "), cell))
    }
}

/// The boss from the waist up. Its hat and weapon break out of the frame.
fn draw_boss(ui: &mut Ui, frame: Rect, run: &Run) {
    ui.sunburst(frame, theme::ORANGE.mix(theme::GOLD, 0.3));
    ui.outline(frame, 0.0, stroke::PLAIN, theme::SEPIA);
    let side = (frame.h * 1.36).min(frame.w * 1.25);
    let figure = Rect::new(frame.center().x - side / 2.0, frame.bottom() - side * 0.78, side, side);
    let room = frame.inset(-space::GAP).shift(vec2(0.0, -space::GAP - stroke::PLAIN));
    ui.clipped(room, |ui| ui.sprite(&run.route.boss.key(), figure));
}
