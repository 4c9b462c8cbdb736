//! The scenery, the foes with their plates, and the guardians whom charms have brought.

use super::popup::Popup;
use super::scene::{Scene, Tapped};
use super::{figures, plate};
use crate::rules::duel::Command;
use crate::rules::run::Run;
use crate::screens::common::Scenery;
use crate::screens::weather;
use crate::text::{describe, tr};
use crate::ui::scale::space;
use crate::ui::{Color, Control, Look, Rect, Ui, theme, vec2};

/// The shade behind the header.
const SHADE: f32 = 80.0;
/// How far down a backdrop its pool of light lies.
const STAGE: f32 = 0.8;
const GUARDIAN: f32 = 96.0;
const ARROW: f32 = 10.0;
const ARROW_BEND: f32 = 0.12;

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
        let height = GUARDIAN.min(scene.layout.field.h * 0.4).min(scene.layout.foes[0].lane.w * 0.6);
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
    plate::draw(ui, scene, index);
    if !foe.is_alive() {
        return;
    }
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
