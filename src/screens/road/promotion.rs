//! The page that a hero tears through on taking a new class.

use crate::rules::company::Unit;
use crate::rules::content::company::Stat;
use crate::rules::run::{Command, Run};
use crate::screens::cards::die::Die;
use crate::screens::common::scatter;
use crate::sound::Effect;
use crate::text::describe::company::unit_name;
use crate::text::describe::people::{self, Occasion};
use crate::text::{name, tr, word};
use crate::ui::scale::{space, stroke};
use crate::ui::{Button, Column, Look, Pose, Rect, Slab, Style, Ui, Vec2, ease, theme, vec2};
use strum::VariantArray;

const MARGIN: f32 = 14.0;
const RIBBON: f32 = 56.0;
const LEAD_HEIGHT: f32 = 26.0;
const BAR: f32 = 10.0;
/// The least that a full bar stands for.
const FULL_BAR: i32 = 20;
const LEAST_PICTURE: f32 = 170.0;
const OPENING_SECONDS: f32 = 1.6;
/// The share of that time after which the page tears.
const TEARING: f32 = 0.3;
const SCRAPS: i32 = 16;
/// The corners of the hole, as shares of its box, clockwise.
const HOLE: [(f32, f32); 9] = [
    (0.06, 0.1),
    (0.4, 0.02),
    (0.78, 0.04),
    (0.98, 0.14),
    (0.99, 0.7),
    (0.9, 0.96),
    (0.3, 0.98),
    (0.1, 0.8),
    (0.02, 0.42),
];

#[derive(Default)]
pub struct Promotion {
    /// The unit that the last command was given for, as it was then.
    before: Option<Unit>,
    /// For how long the page has been open.
    age: Option<f32>,
}

impl Promotion {
    /// Remembers anyone whose class these commands may change.
    pub fn watch(&mut self, run: &Run, commands: &[Command]) {
        if let [Command::Promote(person) | Command::PromoteTo(person, _) | Command::UseItem { on: person, .. }] =
            *commands
        {
            self.before = run.roster.unit(person).cloned();
        }
    }

    pub fn open(&mut self) {
        self.age = Some(0.0);
    }

    /// Returns whether it is open.
    pub fn draw(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let (Some(before), Some(age)) = (&self.before, self.age) else { return false };
        let Some(after) = before.person.and_then(|person| run.roster.unit(person)) else { return false };
        let shown = ui.progress((age / OPENING_SECONDS).min(1.0));
        if shown < 1.0 {
            ui.keep_animating();
        }
        ui.cover("promotion", true);
        draw_page(ui, run, [before, after], shown);
        let older = if ui.tapped_anything() && age > 0.0 { OPENING_SECONDS } else { age + ui.seconds * ui.pace };
        if let Some(person) = after.person.filter(|_| age < OPENING_SECONDS && older >= OPENING_SECONDS) {
            ui.cue(Effect::voice_of(person.as_str()));
        }
        self.age = if ui.tapped("continue") || ui.is_backing_out() { None } else { Some(older) };
        true
    }
}

fn draw_page(ui: &mut Ui, run: &Run, [before, after]: [&Unit; 2], shown: f32) {
    ui.paper(ui.viewport.rect);
    let mut page = ui.viewport.rect.inset(MARGIN);
    let mut top = if ui.viewport.portrait {
        let spare = page.h - ui.content_height("promotion") - theme::BUTTON_HEIGHT - 2.0 * space::GAP;
        page.cut_top(spare.max(LEAST_PICTURE + RIBBON + LEAD_HEIGHT))
    } else {
        let left = page.cut_left(page.w / 2.0);
        page.cut_left(MARGIN);
        left
    };
    let lead = top.cut_top(LEAD_HEIGHT);
    let ribbon = top.cut_top(RIBBON);
    draw_hero(ui, top, run, [before, after], shown);
    ui.text(lead, &tr!("promotion.lead", who = unit_name(after)), Style::QUOTE.color(theme::MUTED).centered());
    ui.ribbon(ribbon, &name(after.class), theme::PURPLE);
    let walk_on = Button::new("continue", tr!("promotion.walk_on")).color(theme::RED).shortcut('C');
    ui.button(page.cut_bottom(theme::BUTTON_HEIGHT).pad(page.w * 0.14, 0.0), walk_on);
    ui.scroll("promotion", page.pad(0.0, space::GAP), |ui, column| {
        if let Some(person) = after.person {
            let line = people::quoted(&people::line(person, Occasion::Promotion));
            let style = Style::QUOTE.size(17.0).centered();
            let slip = column.take(ui.text_height(&line, style, column.width() - 2.0 * MARGIN) + 2.0 * MARGIN);
            ui.note(slip);
            ui.text(slip.pad(MARGIN, space::GAP), &line, style);
        }
        show_gains(ui, column, [before, after], shown);
        if let Some((old, new)) = Die::of(run, before).zip(Die::of(run, after)) {
            new.show_faces(ui, column, Some(&old));
            new.tell_change(ui, column, &old);
        }
    });
}

fn draw_hero(ui: &mut Ui, mut rect: Rect, run: &Run, [before, after]: [&Unit; 2], shown: f32) {
    let margin = rect.cut_left(rect.w * 0.24);
    let hole = rect.pad(0.0, space::TIGHT);
    let height = hole.size().min_element() * 0.86;
    let feet = hole.center() + vec2(0.0, height * 0.42);
    if shown < TEARING {
        let gathered = shown / TEARING;
        let tremor = vec2((gathered * 40.0).sin() * gathered * space::TIGHT, 0.0);
        ui.glow(
            Rect::square(hole.center(), height * 0.5 * gathered),
            height,
            height * 0.2,
            theme::GOLD.alpha(gathered),
        );
        let look = Look { flash: gathered * gathered, ..Look::PLAIN }.posed(Pose::WindUp(gathered));
        return ui.figure(&people::figure_of(before), feet + tremor, height, look.scaled(0.7));
    }
    let torn = (shown - TEARING) / (1.0 - TEARING);
    let opening = hole.size() * (0.4 + 0.6 * ease::out(torn * 3.0));
    let opening = Rect::around(hole.center(), opening.x, opening.y);
    ui.clipped(opening.inset(-space::SNUG), |ui| tear_open(ui, opening));

    let ghost = Look { grey: 0.75, ..Look::PLAIN }.faded(0.55);
    ui.figure(&people::figure_of(before), margin.at(0.5, 0.55), margin.w.min(margin.h / 2.0), ghost);
    let remark = Rect { y: margin.at(0.0, 0.57).y, h: margin.h * 0.33, w: margin.w + space::GAP, ..margin };
    ui.text(remark, &tr!("promotion.was", class = name(before.class)), Style::HAND.size(15.0).centered().tilted(-0.07));
    ui.arrow(margin.at(0.3, 0.92), margin.at(1.05, 0.92), 0.15, 1.5, theme::FADED_INK);

    ui.glow(Rect::around(feet, height * 0.6, height * 0.07), height, space::SNUG, theme::INK.alpha(0.35));
    let look = Look { flash: 1.0 - ease::out(torn * 2.0), ..Look::PLAIN }.posed(Pose::Cheer((torn * 2.0).min(1.0)));
    ui.figure(&people::figure_of(after), feet, height, look.scaled(0.7 + 0.3 * ease::pop(torn * 2.0)));
    throw_scraps(ui, hole, torn);
    if let Some((old, new)) = Die::of(run, before).zip(Die::of(run, after))
        && let Some(mark) = new.marks_lacking_on(&old).first()
    {
        new.face(mark.face).draw(ui, hole.at(0.84, 0.84), height * 0.2);
    }
}

/// The paper that was torn out flies off.
fn throw_scraps(ui: &mut Ui, hole: Rect, torn: f32) {
    for scrap in (0..SCRAPS).filter(|_| torn < 1.0) {
        let way = Vec2::from_angle(scatter(scrap, 0) * std::f32::consts::TAU) * (0.3 + 0.4 * scatter(scrap, 1));
        let at = hole.center() + (way * ease::out(torn * 1.5) + vec2(0.0, 0.2 * torn * torn)) * hole.size();
        let look = Look { color: theme::SLIP, angle: torn * 7.0 + scrap as f32, ..Look::PLAIN };
        ui.sprite_with("moment.shard", Rect::square(at, 2.0 * MARGIN), look.scaled(1.4 * (1.0 - torn * torn)));
    }
}

/// Rays behind the page, with paper laid back over them outside each side of the hole.
fn tear_open(ui: &mut Ui, rect: Rect) {
    ui.gradient(rect, 0.0, theme::PURPLE.darker(0.35), theme::ORANGE.lighter(0.15));
    ui.stretched("journal.rays", rect, Look::PLAIN.faded(0.16));
    let side = rect.size().min_element();
    ui.glow(Rect::square(rect.center(), side * 0.5), side, side * 0.25, theme::GOLD.lighter(0.5).alpha(0.7));
    for (index, (across, down)) in [(0.18, 0.2), (0.85, 0.18), (0.9, 0.55), (0.14, 0.58)].into_iter().enumerate() {
        let twinkle = 1.0 + 0.3 * ui.sway(1.6, index as f32 * 0.27);
        ui.sprite_with("icon.spark", Rect::square(rect.at(across, down), MARGIN * 1.5), Look::PLAIN.scaled(twinkle));
    }
    let corners = HOLE.map(|(across, down)| rect.at(across, down));
    let sides = || (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]));
    for (from, to) in sides() {
        let outside = from.midpoint(to) - (to - from).normalize_or_zero().perp() * side / 4.0;
        let patch = Rect::around(outside, from.distance(to) + side, side / 2.0);
        ui.slab(Slab { angle: (to - from).to_angle(), ..Slab::new(patch, 0.0, theme::PAPER) });
    }
    for (from, to) in sides() {
        ui.torn_edge(from, to);
    }
}

/// A bar for each stat that rose, with the gain in gold.
fn show_gains(ui: &mut Ui, column: &mut Column, [before, after]: [&Unit; 2], shown: f32) {
    let risen: Vec<Stat> =
        Stat::VARIANTS.iter().copied().filter(|&stat| after.stats[stat] > before.stats[stat]).collect();
    let per_row = if risen.len() > 4 && ui.text_scale == 1.0 { 3 } else { 2 };
    for stats in risen.chunks(per_row) {
        for (mut cell, &stat) in column.take(20.0 * ui.text_scale + BAR).columns(per_row, MARGIN).zip(stats) {
            let [old, new] = [before, after].map(|unit| unit.stats[stat]);
            let bar = cell.cut_bottom(BAR);
            let full = (new + new / 4).max(FULL_BAR) as f32;
            let grown = old as f32 + (new - old) as f32 * ease::out(shown);
            ui.fill(bar, space::HAIR, theme::SEPIA);
            let inside = bar.inset(stroke::THIN);
            for (value, color) in [(full, theme::SLIP), (grown, theme::GOLD), (old as f32, theme::PURPLE)] {
                ui.fill(Rect { w: inside.w * value / full, ..inside }, 1.0, color);
            }
            let [term, was, now] = cell.split([4.0, 4.0, 2.6], space::TIGHT);
            ui.text(term, &word("stat", stat), Style::NAME.size(14.0));
            ui.text(was, &format!("{old}→"), Style::SMALL.bold().right());
            ui.text(now, &new.to_string(), Style::LABEL.size(18.0).color(theme::GOOD).right());
        }
    }
}
