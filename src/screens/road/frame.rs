//! What every stop shares: the header, a scene with its host, a list and the buttons under it.

use crate::rules::run::{Command, Refusal, Run};
use crate::screens::common::{self, Scenery};
use crate::screens::company::parade;
use crate::screens::{glossary::Topic, story};
use crate::text::describe::road;
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Button, Column, Look, Rect, Style, Ui, theme};

/// The purse, the Walker's HP, the company and the menu.
pub fn header(ui: &mut Ui, mut rect: Rect, run: &Run) {
    common::menu_button(ui, rect.cut_right(theme::HEADER));
    if run.outcome.is_some() {
        return;
    }
    if run.can_undo {
        let undo = Button::icon("undo", "icon.undo", tr!("undo")).shortcut('U').repeatable();
        ui.button(
            rect.cut_right(theme::MIN_CONTROL + 4.0)
                .centered(theme::MIN_CONTROL + 4.0, theme::MIN_CONTROL)
                .cut_right(theme::MIN_CONTROL),
            undo,
        );
    }
    let (caption, icon) =
        if run.has_company() { (tr!("company.title"), "icon.company") } else { (tr!("map.dice"), "icon.die") };
    let chips = if run.has_duels() { 184.0 } else { 100.0 };
    let width = (rect.w - chips).clamp(theme::MIN_CONTROL, 132.0);
    let button = if width < 100.0 {
        Button::icon("company", icon, caption)
    } else {
        Button::new("company", caption).with_icon(icon)
    };
    ui.button(rect.cut_right(width).centered(width, theme::MIN_CONTROL), button.color(theme::BLUE).shortcut('C'));
    rect.cut_left(space::GAP);
    Topic::Gold.chip(ui, rect.cut_left(84.0).centered(84.0, 30.0), &format!("¤\u{a0}{}", run.gold), theme::GOLD);
    if run.has_duels() {
        rect.cut_left(4.0);
        Topic::Health.chip(
            ui,
            rect.cut_left(84.0).centered(84.0, 30.0),
            &format!("♥{}/{}", run.kit.hp, run.kit.max_hp),
            theme::CREAM,
        );
    }
}

pub struct Scene<'a> {
    pub title: String,
    /// Who or what the company has come to. Without one, the company has the stage.
    pub host: &'a [&'a str],
}

/// Draws a stop. Ask `Ui::tapped` about the buttons.
pub fn stop(ui: &mut Ui, run: &Run, scene: Scene, buttons: Vec<Button>, list: impl FnOnce(&mut Ui, &mut Column)) {
    let (mut rest, id) = (ui.viewport.rect, <&str>::from(&run.stop));
    let stage = if ui.viewport.portrait {
        rest.cut_top((rest.h - 470.0).clamp(190.0, 300.0))
    } else {
        rest.cut_left(rest.w * 0.42)
    };
    draw_scene(ui, stage, run, &scene);
    header(ui, Rect { h: theme::HEADER, ..stage }, run);
    rest = rest.inset(10.0);
    ui.button_row(rest.cut_bottom(theme::BUTTON_HEIGHT), buttons);
    rest.cut_bottom(10.0);
    ui.scroll(id, rest, |ui, column| {
        story::tell(ui, column, run);
        list(ui, column);
    });
}

fn draw_scene(ui: &mut Ui, stage: Rect, run: &Run, scene: &Scene) {
    ui.backdrop(&Scenery::of(run.route.region).backdrop, stage, 0.72);
    let shade = Rect { y: stage.bottom() - 70.0, h: 70.0, ..stage };
    ui.gradient(shade, 0.0, theme::NIGHT.alpha(0.0), theme::NIGHT.alpha(0.85));
    let height = (stage.h - 96.0).min(stage.w * 0.34);
    let floor = Rect::new(stage.x, stage.y + (stage.h * 0.86).min(stage.h - 36.0) - height, stage.w, height)
        .pad(space::ROOMY, 0.0);
    let [mut visitors, hosts] = floor.split([1.0, if scene.host.is_empty() { 0.0 } else { 1.0 }], 0.0);
    for (index, sprite) in scene.host.iter().enumerate() {
        let feet = hosts.at(0.58 - 0.3 * index as f32, 0.88 + 0.08 * index as f32);
        ui.figure(sprite, feet, height * (1.0 - 0.18 * index as f32), Look::PLAIN.mirrored(true));
    }
    visitors.cut_top(height * 0.16);
    if run.roster.company.is_empty() {
        let sprite = if run.has_duels() { run.kit.archetype.key() } else { "folk.walker".to_owned() };
        ui.figure(&sprite, visitors.at(0.5, 0.95), visitors.h, Look::PLAIN);
    } else {
        parade(ui, visitors, run.roster.company.iter().take(if scene.host.is_empty() { 6 } else { 3 }));
    }
    ui.text(
        Rect { y: stage.bottom() - 38.0, h: 34.0, ..stage }.pad(space::ROOMY, 0.0),
        &scene.title,
        Style::TITLE.size(24.0),
    );
}

/// The main button of a stop, for a command that needs a row to be chosen first.
pub fn confirm_button(run: &Run, id: &str, caption: String, command: Option<Command>) -> Button {
    let reason = command
        .map_or_else(|| Some(tr!("road.choose_first")), |command| lasting_refusal(run, command).map(road::refusal));
    Button::new(id, caption).color(theme::GREEN).refused(reason)
}

pub fn leave_button(caption: String) -> Button {
    Button::new("leave", caption).shortcut('L')
}

/// Why a command is refused, unless all that it lacks is room that the player could make.
pub fn lasting_refusal(run: &Run, command: Command) -> Option<Refusal> {
    if run.in_the_way_of(command).is_empty() { run.check(&command).err() } else { None }
}
