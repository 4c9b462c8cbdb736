//! The WANTED poster: the act's boss, and a wax seal for each of its powers on a string to its lieutenant.

use super::plan::Plan;
use crate::rules::run::{Power, Run};
use crate::screens::common::wax;
use crate::text::describe::{join, powers};
use crate::text::{name, tr, word};
use crate::ui::scale::{space, stroke};
use crate::ui::{Color, Control, Look, Rect, Style, Ui, Vec2, theme, vec2};

const SEAL: f32 = 42.0;
const PIN: f32 = 4.0;
const NAME_HEIGHT: f32 = 18.0;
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

    fn seal_of(&self, cell: Rect) -> Vec2 {
        if self.upright {
            cell.at(0.5, 1.0) + vec2(0.0, space::GAP)
        } else {
            cell.at(0.0, 0.5) + vec2(space::HAIR, 0.0)
        }
    }

    /// A broken power's string is snapped.
    pub fn draw_strings(&self, ui: &mut Ui, plan: &Plan) {
        for &(power, cell) in &self.cells {
            let Some(spot) = power.node else { continue };
            let from = self.seal_of(cell);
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
            let color = color_of(plan.run, power);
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
        let mut words = cell.pad(space::HAIR, 0.0);
        if !self.upright {
            words.cut_left(SEAL / 2.0 + space::GAP);
            words.cut_top(space::SNUG);
        }
        let aligned = |style: Style| if self.upright { style.centered() } else { style };
        let ink = if power.broken { theme::FADED_INK } else { theme::SEPIA };
        let title = words.cut_top(NAME_HEIGHT + stroke::THIN);
        let title_style = aligned(Style::NAME.size(15.0).color(ink));
        let gist = word("power_gist", power.id.as_str());
        ui.text(title, &name(power.id), title_style);
        ui.text(words.cut_top(GIST_HEIGHT), &gist, aligned(Style::BODY.size(theme::MIN_TEXT).color(ink)));

        let seal = Rect::square(self.seal_of(cell), SEAL);
        let wax = Look::tinted(color_of(run, power));
        if power.broken {
            ui.sprite_with("map.broken_seal", seal, wax);
            let width = ui.text_width(&name(power.id), title_style).min(title.w) + space::GAP;
            let struck = if self.upright { title.centered(width, title.h) } else { Rect { w: width, ..title } };
            ui.line(struck.at(0.0, 0.64), struck.at(1.0, 0.44), stroke::PLAIN, theme::RED);
        } else {
            ui.sprite_with("journal.seal", seal, wax);
            ui.sprite(&power.id.key(), seal.inset(SEAL * 0.19));
        }
        let state = if power.broken { tr!("map.power.broken") } else { gist };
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

/// A seal has the colour of its lieutenant's battle. The Final Boss's seals are black.
fn color_of(run: &Run, power: Power) -> Color {
    power.node.and_then(|spot| run.route.node(spot).site.battle()).map_or(theme::SLATE.darker(0.4), wax)
}
