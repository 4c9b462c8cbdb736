//! The hand's name, and its chips times its mult on two plates.

use super::icons::{hex_icon, quirk_icon, source_icon};
use super::replay::Actor;
use super::scene::Scene;
use super::{fire, tempo};
use crate::rules::content::duel::{Gain, Hex, Quirk};
use crate::rules::duel::{Line, Source, Tally, View};
use crate::rules::terms::Outcome;
use crate::screens::glossary::Topic;
use crate::text::{describe, tr};
use crate::ui::scale::space::{GAP, HAIR, ROOMY, TIGHT};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Color, Rect, Slab, Style, Ui, ease, theme, vec2};

/// A score from here up is shortened.
const LONGEST_FIGURE: i32 = 100_000;
const TITLE: f32 = 26.0;
const CAPTION: f32 = 14.0;
const PLATE_CORNER: f32 = 10.0;
const BLUE_FIRE: Color = Color::hex(0x38b0ff);
const RED_FIRE: Color = Color::hex(0xff5a1e);
/// How hot a huge score is before it is struck.
const SMOULDER: f32 = 0.28;
const WARNING_ICON: f32 = 36.0;

pub fn draw(ui: &mut Ui, scene: &Scene) {
    let (view, sum) = (scene.view, scene.layout.sum);
    let counted = scene.score().map(|score| (score.hand, score.tally())).or(scene.replay.climb());
    if counted.is_some() || scene.replay.is_playing() || view.outcome.is_some() {
        plates(ui, scene, counted.map_or(Tally::EMPTY, |(_, tally)| tally));
    } else if !view.prologue {
        // In the prologue the coach does the explaining.
        advice(ui, view, sum);
    }
    let name = match counted {
        // The dice do not show this hand, since one of them counts as another face.
        Some((hand, _)) if view.has_last_stand() => tr!("duel.call.hand", hand = describe::duel::hand_in(view, hand)),
        Some((hand, _)) => describe::duel::hand_in(view, hand),
        None if view.rolled && view.has_hidden_dice() => describe::duel::hand_in(view, view.score().hand) + " + ?",
        None if view.rolled => return,
        None => tr!("duel.prompt"),
    };
    title(ui, scene.layout.title, &name);
}

/// Between two brass rules, where it leaves room for them.
fn title(ui: &mut Ui, rect: Rect, name: &str) {
    let style = Style::TITLE.size(rect.h.min(TITLE).floor());
    let gap = ui.text_width(name, style) / 2.0 + ROOMY;
    for side in [-1.0, 1.0].into_iter().filter(|_| gap + ROOMY < rect.w / 2.0) {
        let [near, far] = [gap, rect.w / 2.0].map(|across| rect.center() + vec2(side * across, 0.0));
        ui.line(near, far, stroke::THIN, theme::BRASS.alpha(0.6));
        ui.cut_slab(Rect::square(near, GAP), TIGHT, theme::GOLD, theme::AMBER);
    }
    ui.text(rect, name, style);
}

fn advice(ui: &mut Ui, view: &View, rect: Rect) {
    Topic::Turn.mark(ui, rect, "");
    let Some((sprite, words)) = warning(view) else {
        ui.well(rect);
        let hint = tr!(if view.bearers.is_empty() { "duel.hint" } else { "duel.hint_bearers" });
        return ui.text(rect, &hint, Style::BODY.size(14.0).centered());
    };
    ui.cut_slab(rect, radius::MEDIUM, theme::RED.darker(0.15), theme::RED.darker(0.45));
    let (mut room, style) = (rect.pad(TIGHT, 0.0), Style::LABEL.size(15.0).centered());
    // The words matter more than the picture.
    if ui.text_height(&words, ui.smallest(style), room.w - WARNING_ICON - TIGHT) <= room.h {
        ui.sprite(&sprite, room.cut_left(WARNING_ICON));
        room.cut_left(TIGHT);
    }
    let fits = ui.text_height(&words, ui.smallest(style), room.w) <= room.h + HAIR;
    ui.text(if fits { room } else { rect }, &words, if fits { style } else { Style::BODY.centered() });
}

/// What bends the rules this turn: blind dice once they are in the way, or else the law, a hex or the target's quirk.
fn warning(view: &View) -> Option<(String, String)> {
    let hexed = |hex: Hex| (hex_icon(hex).to_owned(), describe::duel::hex(hex));
    let law = view.law().map(|law| ("icon.crown".to_owned(), describe::duel::law(law, view.mode)));
    let blind = (view.rolled && view.has_hidden_dice()).then(|| hexed(Hex::Blind));
    let target = &view.foes[view.target];
    let quirk = target.quirks().enumerate().last().map(|(place, quirk)| {
        let said = describe::clause(&describe::duel::quirk(quirk, target.scale, view.mode));
        (quirk_icon(target, place), format!("{}: {said}", describe::duel::foe_name(view, view.target)))
    });
    blind.or(law).or_else(|| view.dice.iter().find_map(|die| die.hex).map(hexed)).or(quirk)
}

fn plates(ui: &mut Ui, scene: &Scene, tally: Tally) {
    let [chips, times, mult, equals, mut total] = scene.layout.sum_parts();
    let smoulders = scene.score().is_some() && tempo::is_huge(scene.view, tally.damage());
    let heat = ui.tween("score-heat", if scene.replay.is_ablaze() { 1.0 } else { SMOULDER * f32::from(smoulders) });
    let punch = |gains: &[Gain]| gains.iter().map(|&gain| scene.replay.jolt(Actor::Sum(gain))).fold(0.0, f32::max);
    let punches = [punch(&[Gain::Chips, Gain::ChipsPercent]), punch(&[Gain::Mult, Gain::MultPercent])];
    let reason = reason(scene);
    let foot = total.cut_bottom(if reason.is_some() { CAPTION + HAIR } else { 0.0 });
    fire::draw(ui, chips, BLUE_FIRE, heat);
    fire::draw(ui, mult, RED_FIRE, heat);
    if scene.replay.is_ablaze() {
        fire::draw(ui, Rect { y: total.bottom() - ROOMY, h: GAP, ..total }, RED_FIRE, 1.4 * heat);
    }
    plate(ui, chips, theme::BLUE, (tally.chips, tr!("duel.chips")), -punches[0]);
    plate(ui, mult, theme::RED, (tally.mult, tr!("duel.mult")), punches[1]);
    // Until the strike, the total is what the foes would really lose.
    let dealt = scene.forecast().map_or(tally.damage(), |forecast| forecast.damage());
    let is_plain = Some(dealt) == tally.chips.checked_mul(tally.mult);
    ui.text_at(times.center(), "×", Style::BADGE.size(22.0), 1.0);
    ui.text_at(equals.center(), if is_plain { "=" } else { "→" }, Style::BADGE.size(18.0), 1.0);
    let swell = punch(&[Gain::Damage, Gain::DamagePercent]).max(0.4 * punches[0].max(punches[1]));
    figure(ui, total.pad(TIGHT, total.h * 0.1), dealt, theme::GOLD.lighter(heat * 0.6), swell);
    if let Some(reason) = reason {
        reason.draw(ui, foot);
    }
    let said = format!("{} × {}, ⚔ {}", tally.chips, tally.mult, dealt);
    let parts = scene.score().map_or(Vec::new(), describe::duel::breakdown);
    Topic::Score.mark(ui, scene.layout.sum, &describe::join([said].into_iter().chain(parts), ". "));
}

/// `punch` dies away from 1, and its sign is the way that the plate is knocked.
fn plate(ui: &mut Ui, rect: Rect, color: Color, (amount, name): (i32, String), punch: f32) {
    let (angle, body) = (ui.lively(0.09 * punch), rect.inset(-ui.lively(TIGHT * punch.abs())));
    let color = color.lighter(0.2 * punch.abs());
    let layer = |rect: Rect, top, bottom| Slab { bottom, angle, cut: true, ..Slab::new(rect, PLATE_CORNER, top) };
    let face = Rect { h: body.h - stroke::BOLD, ..body }.inset(stroke::PLAIN);
    ui.slab(layer(body, theme::INK, theme::INK));
    ui.slab(layer(body.inset(stroke::PLAIN), color, color.darker(0.5)));
    ui.slab(layer(face, color.lighter(0.22), color.darker(0.08)));
    let line = color.lighter(0.7).alpha(0.6);
    ui.slab(Slab { stroke: stroke::THIN, radius: radius::MEDIUM, ..layer(face.inset(stroke::BOLD), line, line) });
    let mut words = rect.pad(GAP, rect.h * 0.1);
    ui.text_at(words.cut_bottom(CAPTION).center(), &name, Style::BADGE, 1.0);
    figure(ui, words, amount, theme::CREAM, punch.abs());
}

/// A number as large as its place allows.
fn figure(ui: &mut Ui, rect: Rect, amount: i32, color: Color, punch: f32) {
    let said = if amount < LONGEST_FIGURE { amount.to_string() } else { describe::siege::amount(amount.into()) };
    let natural = ui.text_width(&said, Style::BADGE.size(rect.h)) / ui.text_scale;
    let size = (rect.h * (rect.w / natural).min(1.0)).floor().max(theme::MIN_TEXT);
    ui.text_at(rect.center(), &said, Style::BADGE.size(size).color(color), 1.0 + 0.4 * ease::out(punch) * punch);
}

/// Why the foes would lose more or less than chips times mult.
struct Reason {
    sprite: String,
    name: String,
    figure: String,
}

fn reason(scene: &Scene) -> Option<Reason> {
    let (view, score, forecast) = (scene.view, scene.score()?, scene.forecast()?);
    let (target, scored, dealt) = (&view.foes[view.target], score.tally().damage(), forecast.damage());
    let amount = |amount: i32| describe::siege::amount(amount.into());
    if dealt < scored {
        let short = |sprite: &str, name| {
            Some(Reason { sprite: sprite.into(), name, figure: format!("−{}", amount(scored - dealt)) })
        };
        let stands = forecast.foe_losses[view.target] < target.hp;
        match target.quirks().position(|quirk| matches!(quirk, Quirk::Plated(_))) {
            Some(place) if stands && dealt.saturating_add(target.shield) < scored => {
                return short(&quirk_icon(target, place), describe::duel::quirk_name(target, place));
            }
            _ if stands && target.shield > 0 => return short("icon.shield", tr!("duel.foe.shield")),
            _ if forecast.breaks_phase => return short("icon.heart", tr!("duel.phase_ends")),
            _ if forecast.outcome == Some(Outcome::Won) => {
                let figure = format!("+{}", amount(scored - dealt));
                return Some(Reason { sprite: "icon.skull".into(), name: tr!("duel.overkill"), figure });
            }
            _ if view.foes.iter().zip(&forecast.foe_losses).any(|(foe, &lost)| foe.shield > 0 && lost > 0) => {
                return short("icon.shield", tr!("duel.foe.shield"));
            }
            _ => {}
        }
    }
    let is_the_foes = |line: &&Line| {
        line.gain == Gain::DamagePercent && matches!(line.source, Source::Foe(_) | Source::Law(_) | Source::Power(_))
    };
    if let Some(line) = score.lines.iter().find(is_the_foes) {
        let (name, figure) = (describe::duel::source_name(line), describe::duel::line(line));
        return Some(Reason { sprite: source_icon(view, line), name, figure });
    }
    // Marks and statuses wound too, and the Strike button counts them.
    let figure = tr!("duel.more", damage = amount((dealt - scored).max(0)));
    (dealt > scored).then(|| Reason { sprite: "icon.sword".into(), name: String::new(), figure })
}

impl Reason {
    /// With as many of its words as fit.
    fn draw(self, ui: &mut Ui, rect: Rect) {
        let width = |words: &String| ui.text_width(words, ui.smallest(Style::BADGE)) + rect.h + HAIR;
        let wordings = [describe::join([self.name.clone(), self.figure.clone()], " "), self.name];
        let words =
            wordings.into_iter().find(|words| !words.is_empty() && width(words) <= rect.w).unwrap_or(self.figure);
        let mut row = Rect::around(rect.center(), width(&words), rect.h);
        ui.sprite(&self.sprite, row.cut_left(rect.h));
        ui.text_at(row.center(), &words, Style::BADGE, 1.0);
    }
}
