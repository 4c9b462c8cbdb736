//! What every stop shares: the header, and the buttons that take or leave an offer.

use crate::rules::run::{Command, Refusal, Run};
use crate::screens::common;
use crate::screens::glossary::Topic;
use crate::text::describe::{self, company::unit_name, join, road};
use crate::text::tr;
use crate::ui::scale::{space, stroke};
use crate::ui::{Button, Control, Rect, Style, Ui, theme, vec2};

const ICON: f32 = 18.0;
const HEALTH_WIDTH: f32 = 68.0;
const GOLD_WIDTH: f32 = 62.0;
const PENCIL: f32 = 26.0;
const MOST_PENCILS: i32 = 3;
const FACE: f32 = 28.0;
/// Faces overlap down to this step, and those that still have no room are left out.
const LEAST_FACE_STEP: f32 = 25.0;
const HP_BAR: f32 = 5.0;
const DICE_BUTTON: f32 = 110.0;

/// The Walker's HP, the purse, the pencil, the company and the menu, on leather.
pub fn header(ui: &mut Ui, mut rect: Rect, run: &Run) {
    ui.leather(rect);
    common::menu_button(ui, rect.cut_right(theme::MIN_CONTROL + space::TIGHT));
    if run.outcome.is_some() {
        return;
    }
    rect = rect.centered(rect.w, theme::MIN_CONTROL);
    rect.cut_left(space::SNUG);
    if run.can_undo {
        let undo = Button::icon("undo", "icon.undo", tr!("undo")).shortcut('U').repeatable();
        ui.button(rect.cut_right(theme::MIN_CONTROL), undo);
        rect.cut_right(space::TIGHT);
    }
    if run.has_duels() {
        let health = format!("{}/{}", run.kit.hp, run.kit.max_hp);
        figure(ui, rect.cut_left(HEALTH_WIDTH + ICON / 2.0 * (health.len() as f32 - 5.0)), Topic::Health, &health);
    }
    figure(ui, rect.cut_left(GOLD_WIDTH), Topic::Gold, &run.gold.to_string());
    pencils(ui, rect.cut_left(theme::MIN_CONTROL), run);
    if run.has_company() {
        faces(ui, rect, run);
    } else {
        let dice = Button::new("company", tr!("map.dice")).with_icon("icon.die").color(theme::BLUE).shortcut('C');
        ui.button(rect.cut_right(DICE_BUTTON.min(rect.w)), dice);
    }
}

fn figure(ui: &mut Ui, rect: Rect, topic: Topic, shown: &str) {
    let (sprite, color) = match topic {
        Topic::Gold => ("icon.gold", theme::GOLD),
        _ => ("icon.heart", theme::CREAM),
    };
    let mut words = rect;
    ui.sprite(sprite, words.cut_left(ICON));
    ui.text(words.pad(space::HAIR, space::ROOMY), shown, Style::LABEL.size(15.0).color(color));
    topic.mark(ui, rect, shown);
}

/// One for each stroke that the next battle will have.
fn pencils(ui: &mut Ui, rect: Rect, run: &Run) {
    let pencil = run.pencil(run.route.path.len() + 1 >= run.route.map.len());
    let shown = pencil.charges.min(MOST_PENCILS);
    for index in 0..shown {
        let offset = (index as f32 - (shown - 1) as f32 / 2.0) * PENCIL / 2.5;
        ui.sprite("pencil.plain", Rect::square(rect.center() + vec2(offset, 0.0), PENCIL));
    }
    ui.control(Control::new("pencils", tr!("map.pencil.label", n = pencil.charges), rect));
}

fn faces(ui: &mut Ui, mut room: Rect, run: &Run) {
    let company = &run.roster.company;
    let count = company.len().min(1 + ((room.w - FACE) / LEAST_FACE_STEP) as usize);
    let step = ((room.w - FACE) / (count as f32 - 1.0).max(1.0)).min(FACE + space::HAIR);
    let rect = room.cut_right((FACE + step * (count as f32 - 1.0)).max(theme::MIN_CONTROL));
    for (index, unit) in company.iter().take(count).enumerate().rev() {
        let face = Rect::new(rect.x + step * index as f32, rect.y + space::HAIR, FACE, FACE);
        ui.disc(face.center(), FACE / 2.0 + stroke::THIN, theme::CREAM);
        ui.disc(face.center(), FACE / 2.0 - stroke::THIN, theme::SKY.darker(0.25));
        if let Some(person) = unit.person {
            ui.sprite(&describe::people::face(person), face);
        }
        let share = unit.hp as f32 / unit.max_hp() as f32;
        let bar =
            Rect::around(face.at(0.5, 1.0) + vec2(0.0, HP_BAR + stroke::THIN), step.min(FACE) - space::HAIR, HP_BAR);
        ui.bar(bar, share, if share > 0.5 { theme::GOOD.darker(0.15) } else { theme::ORANGE });
    }
    let health = company.iter().map(|unit| format!("{} {}/{}", unit_name(unit), unit.hp, unit.max_hp()));
    let label = format!("{}: {}", tr!("company.title"), join(health, ", "));
    ui.key_badge(rect, 'C');
    ui.control(Control::new("company", label, rect).shortcut('C'));
}

/// The main button of a stop, for a command that needs a row to be chosen first.
pub fn confirm_button(run: &Run, id: &str, caption: String, command: Option<Command>) -> Button {
    let reason = command
        .map_or_else(|| Some(tr!("road.choose_first")), |command| lasting_refusal(run, command).map(road::refusal));
    Button::new(id, caption).color(theme::RED).refused(reason)
}

pub fn leave_button(caption: String) -> Button {
    Button::new("leave", caption).paper().shortcut('L')
}

/// Why a command is refused, unless all that it lacks is room that the player could make.
pub fn lasting_refusal(run: &Run, command: Command) -> Option<Refusal> {
    if run.in_the_way_of(command).is_empty() { run.check(&command).err() } else { None }
}
