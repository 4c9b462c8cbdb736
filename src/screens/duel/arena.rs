//! The scenery, the foes with their HP and intents, and the guardians whom charms have brought.

use super::dialogs::Popup;
use super::die::element_color;
use super::gauge::Gauge;
use super::icons::{element_icon, intent_icon, quirk_icon};
use super::layout::Spot;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::content::duel::Move;
use crate::rules::duel::{Command, Foe};
use crate::rules::run::Run;
use crate::screens::common::Scenery;
use crate::text::{describe, tr};
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Control, Look, Rect, Style, Ui, Vec2, theme, vec2};

const SHADE: f32 = 130.0;
const STATUS: f32 = 46.0;
const GUARDIAN: f32 = 96.0;
const ARROW: f32 = 7.0;
const ARROW_BEND: f32 = 0.12;
/// A bar narrower than this has no room for its full HP.
const WIDE_BAR: f32 = 170.0;

pub fn draw(ui: &mut Ui, scene: &Scene, run: &Run, tapped: &mut Vec<Tapped>) {
    let arena = scene.layout.arena;
    ui.backdrop(&Scenery::of(run.route.region).backdrop, arena, 0.85);
    // Dusk falls on a fight that can cost a life.
    ui.fill(arena, 0.0, theme::NIGHT.alpha(if scene.view.deadly { 0.35 } else { 0.1 }));
    ui.gradient(Rect { h: SHADE, ..arena }, 0.0, theme::NIGHT.alpha(0.7), theme::NIGHT.alpha(0.0));
    let low = Rect { y: scene.layout.tray.y - SHADE / 2.0, h: SHADE, ..arena };
    ui.gradient(low, 0.0, theme::NIGHT.alpha(0.0), theme::NIGHT.alpha(0.6));
    let standing: Vec<usize> = (0..scene.view.foes.len()).filter(|&index| figure(ui, scene, index)).collect();
    arrows(ui, scene);
    guardians(ui, scene);
    for index in standing {
        foe(ui, scene, index, tapped);
    }
}

/// Draws a foe that breathes, lunges, flinches and falls. Returns whether it is still there.
fn figure(ui: &mut Ui, scene: &Scene, index: usize) -> bool {
    let (foe, spot, jolt) = (&scene.view.foes[index], scene.layout.foes[index], scene.replay.jolt(Actor::Foe(index)));
    let presence = ui.tween(&format!("foe-{index}-presence"), f32::from(foe.is_alive() || jolt > 0.0));
    let rush = scene
        .replay
        .lunge(index, scene.layout)
        .map_or(Vec2::ZERO, |(goal, progress)| (goal - spot.feet) * 0.6 * progress);
    let rush = vec2(
        ui.tween(&format!("foe-{index}-across"), ui.lively(rush.x)),
        ui.tween(&format!("foe-{index}-down"), ui.lively(rush.y)),
    );
    if presence > 0.0 {
        let halo = if scene.view.deadly && index == scene.view.chief { 0.45 } else { 0.2 };
        ui.glow(
            Rect::square(spot.chest(), spot.height * 0.7),
            spot.height * 0.35,
            spot.height * 0.2,
            theme::PAPER.alpha(halo * presence),
        );
        let shadow = if is_singled_out(scene, index) { theme::GOLD } else { theme::NIGHT.alpha(0.45 * presence) };
        ui.glow(Rect::around(spot.feet, spot.height * 0.6, space::ROOMY), space::SNUG, space::GAP, shadow);
        let breath = 0.02 * ui.sway(2.4, spot.feet.x * 0.013);
        let scale = vec2(1.0 - breath + (1.0 - presence) * 0.4, (1.0 + breath) * presence);
        let look = Look { scale, flash: jolt * 0.8, ..Look::PLAIN }.mirrored(true).faded(presence);
        let shake = ui.lively((jolt * 25.0).sin() * 7.0 * jolt);
        let (sprite, look) = match scene.view.lieutenant {
            Some(lieutenant) if index == scene.view.chief => {
                (&lieutenant.def().figure, Look { tint: Some(theme::RED), ..look })
            }
            _ => (&foe.def.sprite, look),
        };
        ui.figure(sprite, spot.feet + rush + vec2(shake, 0.0), spot.height, look);
        ui.keep_in_sight(Rect::square(spot.chest(), spot.height));
    }
    presence >= 0.5
}

/// It is the target, and there is another that could be.
fn is_singled_out(scene: &Scene, index: usize) -> bool {
    let foes = &scene.view.foes;
    index == scene.view.target && foes[index].is_alive() && foes.iter().filter(|foe| foe.is_alive()).count() > 1
}

fn guardians(ui: &mut Ui, scene: &Scene) {
    for (place, guardian) in scene.view.guardians.iter().enumerate() {
        let feet = scene.layout.guardian(place);
        let arrival = ui.tween_from(&format!("guardian-{}", guardian.as_str()), 0.0, 1.0);
        let height = GUARDIAN.min(scene.layout.field.h * 0.4);
        ui.glow(
            Rect::square(feet - vec2(0.0, height * 0.4), height * 0.6),
            height * 0.3,
            space::ROOMY,
            theme::SKY.alpha(0.6),
        );
        ui.figure(&guardian.key(), feet, height, Look::PLAIN.scaled(arrival));
    }
}

fn foe(ui: &mut Ui, scene: &Scene, index: usize, tapped: &mut Vec<Tapped>) {
    let (foe, spot, id) = (&scene.view.foes[index], scene.layout.foes[index], format!("foe-{index}"));
    let name = describe::duel::foe_name(scene.view, index);
    if let Some(rect) = spot.name() {
        ui.text(rect, &name, Style::HEADING.centered().outlined());
    }
    let losing = scene.forecast().map_or(0, |forecast| forecast.foe_losses[index]);
    let mut caption =
        if spot.bar().w < WIDE_BAR { short(foe.hp) } else { format!("{} / {}", short(foe.hp), short(foe.max_hp())) };
    if losing > 0 {
        caption = format!("{caption}  −{}", short(losing));
    }
    if is_singled_out(scene, index) {
        ui.outline(spot.bar().inset(-space::HAIR), radius::LARGE, stroke::PLAIN, theme::GOLD);
    }
    Gauge { hp: foe.hp, most: foe.max_hp(), losing, color: theme::RED }.draw(ui, &id, spot.bar(), &caption);
    statuses(ui, spot, foe);
    if !foe.is_alive() {
        return;
    }
    intent(ui, scene, index, losing >= foe.hp);

    let said = describe::duel::intent_of(scene.view, foe);
    let label = tr!("duel.foe.label", foe = name, hp = foe.hp, most = foe.max_hp(), intent = said);
    let control = Control::new(&id, label, spot.lane);
    if let Some(sketch) = scene.sketch.filter(|sketch| sketch.is_on_foes()) {
        if ui.control(control.selected(sketch.touches(index)).shortcut(char::from(b'1' + index as u8))) {
            tapped.push(Tapped::Sketch(Some(sketch.toggled(scene.view, index))));
        }
        return;
    }
    let is_target = index == scene.view.target;
    let is_tapped = ui.control(control.selected(is_target).inspectable());
    if ui.held(&id) || is_tapped && is_target {
        tapped.push(Tapped::Open(Popup::Foe(index)));
    } else if is_tapped {
        tapped.push(Tapped::Do(Command::Target(index)));
    }
}

fn short(hp: i32) -> String {
    describe::siege::amount(hp.into())
}

/// Icons under the HP bar, with their amounts where there is room.
fn statuses(ui: &mut Ui, spot: Spot, foe: &Foe) {
    let phases_left = (foe.def.phases.len() - foe.phase - 1) as i32;
    // The sign says that these lives come after the one in the bar.
    let mut all = vec![
        ("icon.heart".to_owned(), "+", phases_left, theme::CREAM),
        ("icon.shield".to_owned(), "", foe.shield, theme::SKY),
    ];
    all.extend(foe.statuses.iter().map(|(&id, &amount)| (element_icon(id), "", amount, element_color(id))));
    all.retain(|&(_, _, amount, _)| amount > 0);
    let mut row = spot.statuses();
    for place in 0..foe.quirks().count() {
        ui.sprite(&quirk_icon(foe, place), row.cut_right(icon::SMALL));
    }
    let is_numbered = all.len() as f32 * STATUS <= row.w;
    for (sprite, sign, amount, color) in all {
        ui.sprite(&sprite, row.cut_left(icon::SMALL));
        if is_numbered {
            ui.text_at(
                row.cut_left(STATUS - icon::SMALL).center(),
                &format!("{sign}{amount}"),
                Style::BADGE.color(color),
                1.0,
            );
        }
    }
}

/// `is_stopped` if striking now would leave it no move.
fn intent(ui: &mut Ui, scene: &Scene, index: usize, is_stopped: bool) {
    let (view, rect) = (scene.view, scene.layout.foes[index].intent());
    let (intent, aimed_at) = (view.foes[index].intent(), view.foes[index].aimed_at());
    let color = if intent.damage > 0 { theme::RED } else { theme::SLATE };
    ui.plaque(rect, if is_stopped { color.mix(theme::NIGHT, 0.6) } else { color });
    let mut face = rect.pad(space::SNUG, space::TIGHT);
    if let Some(die) = aimed_at {
        let victim = if view.protector(die).is_some() { tr!("duel.to_you") } else { describe::duel::owner(view, die) };
        ui.text_at(face.cut_bottom(face.h * 0.4).center(), &format!("→ {victim}"), Style::BADGE, 1.0);
    }
    let said = match intent {
        Move { damage: 0, scheme, .. } => scheme.map_or(String::new(), |scheme| scheme.amount().to_string()),
        Move { damage, hits: 1, .. } => damage.to_string(),
        Move { damage, hits, .. } => format!("{damage}×{hits}"),
    };
    let style = Style::BADGE.size(if aimed_at.is_some() || said.len() > 4 { 18.0 } else { 22.0 });
    let side = face.h.min(icon::SMALL + space::TIGHT);
    let mut row = face.centered(ui.text_width(&said, style) / ui.text_scale + side + space::HAIR, face.h);
    let is_deadly = aimed_at.is_some_and(|die| view.is_in_mortal_danger(die));
    let attack = Move { scheme: None, ..intent };
    let sprite = if is_deadly { "icon.skull" } else { intent_icon(if intent.damage > 0 { attack } else { intent }) };
    ui.sprite(sprite, row.cut_left(side));
    if intent.damage > 0 && intent.scheme.is_some() {
        let corner = rect.at(0.9, 0.0);
        ui.disc(corner, icon::SMALL * 0.7, theme::NIGHT);
        ui.sprite(intent_icon(intent), Rect::square(corner, icon::SMALL));
    }
    ui.text_at(row.center(), &said, style, 1.0);
    if is_stopped {
        ui.line(rect.at(0.1, 0.75), rect.at(0.9, 0.25), stroke::BOLD, theme::GOOD);
    }
}

/// From each aimed blow to its victim.
fn arrows(ui: &mut Ui, scene: &Scene) {
    for (index, foe) in scene.view.foes.iter().enumerate() {
        let Some(die) = foe.aimed_at() else { continue };
        let is_stopped = scene.forecast().is_some_and(|forecast| forecast.foe_losses[index] >= foe.hp);
        let color = if scene.view.protector(die).is_some() || is_stopped {
            theme::SKY.alpha(0.6)
        } else {
            theme::RED.lighter(0.1)
        };
        let (from, to) = (scene.layout.foes[index].intent().center(), scene.layout.slots[die].bearer.at(0.5, 0.06));
        ui.arrow(from, to, if from.x < to.x { -ARROW_BEND } else { ARROW_BEND }, ARROW, color);
    }
}
