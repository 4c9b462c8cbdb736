//! The places on the page with their labels and marks, rosettes for lieutenants, and the company.

use super::plan::Plan;
use super::sites::draw_site;
use super::{rewrite, roads};
use crate::rules::content::run::Site;
use crate::rules::run::{Command, Spot};
use crate::rules::terms::BattleKind;
use crate::screens::common::{walker_figure, wax};
use crate::screens::pencil;
use crate::text::describe::people;
use crate::text::describe::road;
use crate::text::{name, tr, word};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Control, Look, Pose, Rect, Style, Ui, theme, vec2};

const LABEL_HEIGHT: f32 = 17.0;
const LABEL: Style = Style::LABEL.size(theme::MIN_TEXT);
const REMARK: Style = Style::HAND.size(15.0);
/// How many strides the company takes from one place to the next.
const STRIDES: f32 = 3.0;
/// How far a draft sticks out to the left of its place, as a share of the place's side.
const DRAFT_REACH: f32 = 0.45;
const RUBBED: Color = Color::hex(0xfffaf0);
/// A place that is left behind fades to the colour of old ink.
const PASSED: Look = Look { grey: 0.8, flash: 0.4, color: theme::PAPER, ..Look::PLAIN };

fn draw_lieutenant(ui: &mut Ui, rect: Rect, figure: &str, kind: BattleKind, look: Look) {
    ui.sprite_with("map.rosette", rect, Look { tint: Some(wax(kind)), ..look });
    ui.sprite_with(figure, Rect::square(rect.at(0.5, 0.46), rect.w * 0.8), Look { tint: Some(theme::RED), ..look });
}

/// `written` is how far a rewrite of it has come, from 0 to 1. Returns whether it was tapped.
pub fn draw(ui: &mut Ui, plan: &Plan, spot: Spot, is_chosen: bool, written: f32) -> bool {
    let run = plan.run;
    let node = run.route.node(spot);
    let rect = Rect::square(plan.point(spot), plan.side);
    let is_next = spot.0 == run.route.path.len();
    let is_open = is_next && run.check(&Command::Travel(spot.1)).is_ok();
    let is_closed = run.route.is_closed(node.site);
    let is_passed = spot.0 < run.route.path.len() || is_next && !is_open && run.route.burnt_bridge() != Some(spot);
    let is_fresh = written < 1.0 || run.route.rewriting.last == Some(spot);
    let power = run.route.powers.held_at(spot);
    let picture = if power.is_some() { rect.inset(-space::SNUG) } else { rect };
    if is_open {
        let pulse = 0.8 + 0.2 * ui.sway(1.3, 0.0);
        ui.glow(picture.inset(-space::GAP), picture.w, space::GAP, theme::GOLD.alpha(pulse));
    }
    let grown = ui.tween(&format!("node-{}-{}", spot.0, spot.1), if is_chosen { 1.12 } else { 1.0 });
    let look = if is_passed || is_closed { PASSED } else { Look::PLAIN }.scaled(grown);
    match (power.and_then(|power| power.lieutenant), node.site.battle(), node.was) {
        _ if run.route.spot() == Some(spot) => {}
        (Some(lieutenant), Some(kind), _) => {
            draw_lieutenant(ui, picture, &lieutenant.figure, kind, look);
        }
        (_, _, Some(was)) if is_fresh => rewrite::draw(ui, rect, [was, node.site], written),
        _ => draw_site(
            ui,
            rect,
            node.site,
            Look { angle: (plan.luck(spot.1 as i32, spot.0 as i32) - 0.5) * 0.16, ..look },
        ),
    }
    if is_closed || power.is_some_and(|power| power.broken) && run.route.spot() != Some(spot) {
        ui.sprite("map.cross", rect);
    }
    draw_badges(ui, plan, spot, rect, is_fresh);
    if is_chosen {
        ui.pencil_ring(picture.inset(-space::ROOMY));
    }
    if run.route.spot() != Some(spot) && written >= rewrite::INKING.start {
        draw_label(ui, plan, spot, is_passed || is_closed, is_fresh);
    }

    let label = tr!("map.node", row = spot.0 + 1, site = road::place(run, spot));
    // A tap on the sketch of what it will become is a tap on it.
    let rect = if run.route.draft_at(spot).is_some() {
        Rect { x: rect.x - rect.w * DRAFT_REACH, w: rect.w * (1.0 + DRAFT_REACH), ..rect }
    } else {
        rect
    };
    let control = if is_open {
        Control::new(format!("node-{}", spot.1), tr!("map.reachable", label = label), rect)
    } else {
        Control::new(format!("place-{}-{}", spot.0, spot.1), label, rect)
    };
    ui.control(control.selected(is_chosen))
}

/// The marks of an older rewrite, of a seal, and of a rewrite that is seen coming.
fn draw_badges(ui: &mut Ui, plan: &Plan, spot: Spot, rect: Rect, is_fresh: bool) {
    let route = &plan.run.route;
    let node = route.node(spot);
    let badge = Rect::square(rect.at(0.0, 0.2), rect.w * 0.5);
    if node.seal.is_some() {
        ui.sprite("stance.resist", badge);
    } else if node.was.is_some() && !is_fresh && spot.0 >= route.path.len() {
        ui.sprite("pencil.plain", badge);
    }
    if let Some(draft) = route.draft_at(spot) {
        let thought = Rect::square(rect.at(-0.2, 0.3), rect.w * 0.5);
        ui.disc(thought.center(), thought.w * 0.68, RUBBED);
        draw_site(ui, thought, draft.sites[draft.chosen], Look::PLAIN);
        pencil::ring(ui, thought.center(), thought.w * 0.7, 0.6);
    }
}

fn draw_label(ui: &mut Ui, plan: &Plan, spot: Spot, is_faded: bool, is_fresh: bool) {
    let run = plan.run;
    let site = run.route.node(spot).site;
    let lieutenant = run.route.powers.held_at(spot).and_then(|power| power.lieutenant);
    let words = match (lieutenant, site.battle()) {
        (Some(lieutenant), _) => name(lieutenant),
        _ if run.route.is_closed(site) => tr!("map.closed"),
        (None, Some(kind)) => word("battle", kind),
        (None, None) => word("site", site),
    };
    let center = plan.point(spot) + vec2(0.0, plan.side / 2.0 + space::SNUG);
    // A label is part of the picture, so it keeps its size when the player enlarges text. The note repeats it.
    let slip = |ui: &Ui, words: &str, style| {
        Rect::around(center, ui.text_width(words, style) / ui.text_scale + space::ROOMY, LABEL_HEIGHT)
    };
    if is_fresh {
        let words = tr!("map.now", site = words.to_lowercase());
        ui.fill(slip(ui, &words, REMARK), radius::MEDIUM, RUBBED);
        return ui.text_at(center, &words, REMARK.color(theme::SEPIA), 1.0);
    }
    let (paper, ink) = match site {
        _ if is_faded => (theme::PAPER, theme::FADED_INK),
        Site::Elite(kind) | Site::Boss(kind) => (wax(kind).darker(0.35), Color::WHITE),
        _ => (theme::SLIP, theme::SEPIA),
    };
    let rect = slip(ui, &words, LABEL);
    ui.fill(rect.inset(-stroke::THIN), radius::SMALL, theme::FADED_INK.alpha(if is_faded { 0.4 } else { 1.0 }));
    ui.fill(rect, radius::SMALL - stroke::THIN, paper);
    ui.text_at(center, &words, LABEL.color(ink), 1.0);
}

/// `walk` is the place of the next row that the company is heading for, and how far it has come.
pub fn draw_company(ui: &mut Ui, plan: &Plan, walk: Option<(usize, f32)>) {
    let run = plan.run;
    let (center, look) = match walk {
        Some((to, share)) => {
            let way = plan.way(run.route.spot(), (run.route.path.len(), to));
            let along = share * (way.len() - 1) as f32;
            let leg = (along as usize).min(way.len() - 2);
            roads::ink_route(ui, &way[..=leg]);
            let look = Look::PLAIN.posed(Pose::Walk(share * STRIDES)).mirrored(way[way.len() - 1].x < way[0].x);
            (way[leg].lerp(way[leg + 1], along - leg as f32), look)
        }
        None => (plan.camp(), Look::PLAIN),
    };
    let ground = Rect::around(center + vec2(0.0, plan.side * 0.32), plan.side * 1.5, plan.side * 0.4);
    ui.glow(ground, ground.h, space::TIGHT, theme::SEPIA.alpha(0.45));
    for (unit, across) in run.roster.company.iter().zip([0.82, 0.18]) {
        ui.figure(&people::figure_of(unit), ground.at(across, 0.45), plan.side * 0.92, look);
    }
    let walker = walker_figure(run);
    ui.figure(&walker, ground.at(0.5, 0.8), plan.side * 1.08, look);
}
