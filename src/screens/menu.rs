//! Settings, export and import, and the way back to the title.

use super::{Action, common};
use crate::save::{Library, Settings};
use crate::text::{self, Language, tr};
use crate::ui::{Button, Column, Dialog, HAS_WINDOW, Style, Ui, theme};
use strum::VariantArray;

/// Returns whether the player closed it.
pub fn draw(ui: &mut Ui, library: &Library, actions: &mut Vec<Action>) -> bool {
    let playing = library.playing().map(|game| game.setup());
    let mut dialog = Dialog::new("menu", tr!("menu.title"));
    if playing.is_some() {
        dialog = dialog
            .button(Button::new("to-title", tr!("menu.to_title")))
            .button(Button::new("resume", tr!("menu.resume")).color(theme::GREEN));
    }
    let closed = dialog.show(ui, |ui, column| {
        if let Some(setup) = playing {
            let (mode, difficulty) = (text::word("mode", setup.mode), text::word("difficulty", setup.difficulty));
            column.text(ui, &tr!("menu.run", mode = mode, difficulty = difficulty, seed = setup.seed), Style::SMALL);
            common::share_row(ui, column, setup, actions);
        }
        let before = library.profile().settings;
        actions.extend(Some(settings(ui, column, before)).filter(|after| *after != before).map(Action::Settings));
        if HAS_WINDOW && ui.button(column.take(theme::MIN_CONTROL), Button::new("full-screen", tr!("menu.full_screen")))
        {
            actions.push(Action::FullScreen);
        }
        column.heading(ui, &tr!("menu.saves"));
        let export = Button::new("export", tr!("save.export")).with_icon("icon.export");
        let import = Button::new("import", tr!("save.import")).with_icon("icon.import");
        ui.button_row(column.take(theme::MIN_CONTROL), vec![export, import]);
        column.text(ui, &tr!("menu.autosave"), Style::SMALL);
    });
    actions.extend(ui.tapped("export").then_some(Action::Export));
    actions.extend(ui.tapped("import").then_some(Action::PickFile));
    actions.extend(ui.tapped("to-title").then_some(Action::Show(None)));
    closed || ui.tapped("resume")
}

fn settings(ui: &mut Ui, column: &mut Column, before: Settings) -> Settings {
    let size = |percent: u32| (percent, Button::new(format!("text-{percent}"), format!("{percent}%")));
    let pace = |percent: u32| (percent, Button::new(format!("pace-{percent}"), format!("{}×", percent / 100)));
    let language = |&language: &Language| {
        (language, Button::new(format!("language-{}", <&str>::from(language)), text::word("language", language)))
    };
    let motions = [(None, "system"), (Some(false), "full"), (Some(true), "reduced")]
        .map(|(reduced, id)| (reduced, Button::new(format!("motion-{id}"), text::word("menu.motions", id))));
    Settings {
        text_percent: setting(
            ui,
            column,
            "menu.text_size",
            before.text_percent,
            Settings::TEXT_PERCENTS.map(size).into(),
        )
        .unwrap_or(before.text_percent),
        pace_percent: setting(ui, column, "menu.pace", before.pace_percent, Settings::PACE_PERCENTS.map(pace).into())
            .unwrap_or(before.pace_percent),
        language: setting(
            ui,
            column,
            "menu.language",
            text::language(),
            Language::VARIANTS.iter().map(language).collect(),
        )
        .or(before.language),
        reduced_motion: setting(ui, column, "menu.motion", before.reduced_motion, motions.into())
            .unwrap_or(before.reduced_motion),
        ..before
    }
}

fn setting<T: Copy + PartialEq>(
    ui: &mut Ui,
    column: &mut Column,
    heading: &str,
    current: T,
    options: Vec<(T, Button)>,
) -> Option<T> {
    column.heading(ui, &tr!(heading));
    common::choice(ui, column.take(theme::MIN_CONTROL), current, options)
}
