//! Settings, export and import, and the way back to the title.

use super::{Action, common};
use crate::save::{Saves, Settings};
use crate::text::{self, Language, tr};
use crate::ui::scale::space;
use crate::ui::{Button, Column, Dialog, HAS_WINDOW, Style, Ui, theme};
use strum::VariantArray;

const LANGUAGES_IN_A_ROW: usize = 2;

/// Returns whether the player closed it.
pub fn draw(ui: &mut Ui, saves: &Saves, actions: &mut Vec<Action>) -> bool {
    let playing = saves.playing().map(|game| game.view().run);
    let mut dialog = Dialog::new("menu", tr!("menu.title"));
    if playing.is_some() {
        dialog = dialog
            .button(Button::new("to-title", tr!("menu.to_title")))
            .button(Button::new("resume", tr!("menu.resume")).color(theme::GREEN));
    }
    let closed = dialog.show(ui, |ui, column| {
        if let Some(run) = playing {
            let setup = run.setup;
            let (mode, difficulty) = (text::word("mode", setup.mode), text::word("difficulty", setup.difficulty));
            column.text(ui, &tr!("menu.run", mode = mode, difficulty = difficulty, seed = setup.seed), Style::SMALL);
            common::share_run(ui, column, run, actions);
        }
        let before = saves.profile().settings;
        actions.extend(Some(sound(ui, column, before)).filter(|after| *after != before).map(Action::Settings));
        actions.extend(Some(settings(ui, column, before)).filter(|after| *after != before).map(Action::Settings));
        actions.extend(language(ui, column).map(Action::Language));
        if HAS_WINDOW && ui.button(column.take(theme::MIN_CONTROL), Button::new("full-screen", tr!("menu.full_screen")))
        {
            actions.push(Action::FullScreen);
        }
        super::coach::replay_button(ui, column, actions);
        column.heading(ui, &tr!("menu.saves"));
        let export = Button::new("export", tr!("save.export")).with_icon("icon.export").shortcut('X');
        let import = Button::new("import", tr!("save.import")).with_icon("icon.import").shortcut('I');
        ui.button_row(column.take(theme::MIN_CONTROL), vec![export, import]);
        column.text(ui, &tr!(if saves.may_vanish { "save.may_vanish" } else { "menu.autosave" }), Style::SMALL);
        let record = Button::new("record", tr!("save.record")).with_icon("icon.export");
        if playing.is_some() && ui.button(column.take(theme::MIN_CONTROL), record) {
            actions.push(Action::Record);
        }
    });
    actions.extend(ui.tapped("export").then_some(Action::Export));
    actions.extend(ui.tapped("import").then_some(Action::PickFile));
    actions.extend(ui.tapped("to-title").then_some(Action::Show(None)));
    closed || ui.tapped("resume") || ui.tapped("replay-lessons")
}

fn settings(ui: &mut Ui, column: &mut Column, before: Settings) -> Settings {
    let size = |percent: u32| (percent, Button::new(format!("text-{percent}"), format!("{percent}%")));
    let pace = |percent: u32| (percent, Button::new(format!("pace-{percent}"), format!("{}×", percent / 100)));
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
        reduced_motion: setting(ui, column, "menu.motion", before.reduced_motion, motions.into())
            .unwrap_or(before.reduced_motion),
        ..before
    }
}

/// Returns the one that was just tapped.
fn language(ui: &mut Ui, column: &mut Column) -> Option<Language> {
    let option = |&language: &Language| {
        (language, Button::new(format!("language-{}", <&str>::from(language)), language.name().to_owned()))
    };
    column.heading(ui, &tr!("menu.language"));
    let mut tapped = None;
    for row in Language::VARIANTS.chunks(LANGUAGES_IN_A_ROW) {
        let options = row.iter().map(option).collect();
        tapped = common::choice(ui, column.take(theme::MIN_CONTROL), text::language(), options).or(tapped);
    }
    tapped
}

fn sound(ui: &mut Ui, column: &mut Column, before: Settings) -> Settings {
    column.heading(ui, &tr!("menu.sound"));
    let music_percent = volume(ui, column, "music", tr!("menu.music"), before.music_percent);
    let effects_percent = volume(ui, column, "effects", tr!("menu.effects"), before.effects_percent);
    let caption = tr!(if before.vibration { "menu.vibration_on" } else { "menu.vibration_off" });
    let switch = Button::new("vibration", caption).selected(before.vibration);
    let color = if before.vibration { theme::BLUE } else { theme::SLATE };
    let switched = !HAS_WINDOW && ui.button(column.take(theme::MIN_CONTROL), switch.color(color));
    let vibration = before.vibration != switched;
    Settings { music_percent, effects_percent, vibration, ..before }
}

/// A gauge between two buttons. Returns the volume after any tap.
fn volume(ui: &mut Ui, column: &mut Column, id: &str, name: String, percent: u32) -> u32 {
    const STEP: u32 = 20;
    let (mut row, reading) = (column.take(theme::MIN_CONTROL), format!("{name} {percent}%"));
    let button = |way: &str, sign: &str, label: &str| {
        Button::new(format!("{id}-{way}"), sign.to_owned()).labelled(tr!(label, volume = reading)).repeatable()
    };
    let down = ui.button(row.cut_left(56.0), button("down", "−", "menu.quieter"));
    let up = ui.button(row.cut_right(56.0), button("up", "+", "menu.louder"));
    let mut gauge = row.pad(space::GAP, space::HAIR);
    ui.bar(gauge.cut_bottom(10.0), percent as f32 / 100.0, theme::SKY);
    ui.text(gauge, &reading, Style::LABEL.centered());
    (percent.min(100) + STEP * u32::from(up)).saturating_sub(STEP * u32::from(down)).min(100)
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
