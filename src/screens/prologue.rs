//! The pages of the journal between the prologue's battles.

use super::common::{self, Scenery};
use crate::rules::content::company::PersonId;
use crate::rules::run::{Command, Run};
use crate::rules::terms::BattleKind;
use crate::text::describe::join;
use crate::text::{name, tr};
use crate::ui::scale::space::{GAP, ROOMY};
use crate::ui::{Button, Dialog, Rect, Style, Ui, theme};

pub fn draw(
    ui: &mut Ui,
    run: &Run,
    (lost, redrawn): (bool, &[PersonId]),
    skipping: &mut bool,
    commands: &mut Vec<Command>,
) {
    let page = match run.prologue {
        _ if lost => "again",
        Some(BattleKind::Skirmish) => "pencil",
        Some(BattleKind::Duel) => "dice",
        Some(BattleKind::Siege) => "lanterns",
        None => "road",
    };
    let mut rest = ui.viewport.rect;
    let picture = rest.cut_top(rest.h * 0.4);
    ui.backdrop(&Scenery::of(run.route.region).backdrop, picture, 0.72);
    common::menu_button(ui, Rect { h: theme::HEADER, ..picture }.cut_right(theme::HEADER));
    rest = rest.inset(ROOMY);
    let mut buttons = vec![Button::new("leave", tr!(format!("prologue.{page}.go"))).color(theme::RED).shortcut('L')];
    if run.prologue.is_some() {
        buttons.insert(0, Button::new("skip-prologue", tr!("prologue.skip")));
    }
    ui.button_row(rest.cut_bottom(theme::BUTTON_HEIGHT), buttons);
    rest.cut_bottom(GAP);
    ui.scroll("prologue", rest, |ui, column| {
        column.text(ui, &tr!(format!("prologue.{page}.title")), Style::TITLE);
        column.text(ui, &tr!(format!("prologue.{page}.text")), Style::BODY);
        if !redrawn.is_empty() {
            column.text(
                ui,
                &tr!("prologue.redrawn", names = join(redrawn.iter().copied().map(name), ", ")),
                Style::BODY,
            );
        }
    });
    if ui.tapped("leave") {
        commands.push(Command::Leave);
    }
    *skipping |= ui.tapped("skip-prologue");
    commands.extend(ask_to_skip(ui, skipping));
}

/// Asks while `skipping` is set.
pub fn ask_to_skip(ui: &mut Ui, skipping: &mut bool) -> Option<Command> {
    if !*skipping {
        return None;
    }
    let answers = [Button::cancel(), Button::new("confirm", tr!("prologue.skip")).color(theme::RED)];
    let yes = Dialog::new("skip-prologue", tr!("prologue.skip_title"))
        .ask(ui, answers, |ui, column| column.text(ui, &tr!("prologue.skip_text"), Style::BODY))?;
    *skipping = false;
    if yes { Some(Command::SkipPrologue) } else { None }
}
