//! The scenery, the foes with their HP and intents, and the guardians whom charms have brought.

use super::dialogs::Popup;
use super::die::element_color;
use super::figures;
use super::gauge::Gauge;
use super::icons::{element_icon, intent_icon, quirk_icon};
use super::scene::{Scene, Tapped};
use super::spot::Spot;
use crate::rules::content::duel::Move;
use crate::rules::duel::{Command, Foe};
use crate::rules::run::Run;
use crate::screens::common::Scenery;
use crate::screens::weather;
use crate::text::{describe, tr};
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Color, Control, Look, Rect, Style, Ui, theme, vec2};

/// The shade behind the header.
const SHADE: f32 = 80.0;
/// How far down a backdrop its pool of light lies.
const STAGE: f32 = 0.8;
const STATUS: f32 = 46.0;
const GUARDIAN: f32 = 96.0;
const ARROW: f32 = 10.0;
const ARROW_BEND: f32 = 0.12;
/// A bar narrower than this has no room for its full HP.
const WIDE_BAR: f32 = 170.0;

pub fn draw(ui: &mut Ui, scene: &Scene, run: &Run, tapped: &mut Vec<Tapped>) {
    let (layout, region) = (scene.layout, run.route.region);
    // The scenery ends behind the tray, and is cropped so that the foes stand in its light.
    let scenery = Rect { h: layout.slots[0].die.center().y - layout.arena.y, ..layout.arena };
    let side = scenery.size().max_element();
    let focus = (side * STAGE - layout.field.bottom() + space::ROOMY) / (side - scenery.h).max(1.0);
    ui.backdrop(&Scenery::of(region).backdrop, scenery, focus.clamp(0.0, 1.0));
    ui.gradient(Rect { h: SHADE, ..scenery }, 0.0, theme::NIGHT.alpha(0.4), theme::NIGHT.alpha(0.0));
    // The weather stays behind the figures, whose colours its light would wash out.
    weather::draw(ui, region, scenery);
    let standing = figures::draw(ui, scene, Color::opaque(region.palette.light));
    guardians(ui, scene);
    arrows(ui, scene);
    for index in standing {
        foe(ui, scene, index, tapped);
    }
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
    if let Some(rect) = spot.name {
        ui.text(rect, &name, Style::HEADING.centered().outlined());
    }
    let losing = scene.forecast().map_or(0, |forecast| forecast.foe_losses[index]);
    let mut caption =
        if spot.bar.w < WIDE_BAR { short(foe.hp) } else { format!("{} / {}", short(foe.hp), short(foe.max_hp())) };
    if losing > 0 {
        caption = format!("{caption}  −{}", short(losing));
    }
    if scene.is_singled_out(index) {
        ui.outline(spot.bar.inset(-space::HAIR), radius::LARGE, stroke::PLAIN, theme::GOLD);
    }
    Gauge { hp: foe.hp, most: foe.max_hp(), losing, color: theme::RED }.draw(ui, &id, spot.bar, &caption);
    statuses(ui, spot, foe);
    [spot.bar, spot.intent].into_iter().for_each(|rect| ui.keep_in_sight(rect));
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
    let mut row = spot.badges();
    for place in 0..foe.quirks().count() {
        ui.sprite(&quirk_icon(foe, place), row.cut_right(row.h));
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
    let (view, rect) = (scene.view, scene.layout.foes[index].intent);
    let (intent, aimed_at) = (view.foes[index].intent(), view.foes[index].aimed_at());
    let color = if intent.damage > 0 { theme::RED } else { theme::SLATE };
    ui.plaque(rect, if is_stopped { color.mix(theme::NIGHT, 0.6) } else { color });
    let mut face = rect.pad(space::SNUG, space::TIGHT);
    if intent.damage > 0 {
        let exposed = aimed_at.filter(|&die| view.protector(die).is_none());
        let victim = exposed.map_or_else(|| tr!("duel.to_you"), |die| describe::duel::owner(view, die));
        ui.text_at(face.cut_bottom(face.h * 0.4).center(), &format!("→ {victim}"), Style::BADGE, 1.0);
    }
    let said = match intent {
        Move { damage: 0, scheme, .. } => scheme.map_or(String::new(), |scheme| scheme.amount().to_string()),
        Move { damage, hits: 1, .. } => damage.to_string(),
        Move { damage, hits, .. } => format!("{damage}×{hits}"),
    };
    let style = Style::BADGE.size(if intent.damage > 0 || said.len() > 4 { 19.0 } else { 22.0 });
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
            theme::BLUE.lighter(0.3)
        } else {
            theme::RED.lighter(0.1)
        };
        let (from, to) = (scene.layout.foes[index].aims_from(), scene.layout.slots[die].bearer.at(0.5, 0.06));
        ui.arrow(from, to, if from.x < to.x { -ARROW_BEND } else { ARROW_BEND }, ARROW, color);
    }
}
