//! Settings, export and import, and the way back to the title.

use super::{Action, common, run_rules};
use crate::rules::run::{Run, Score};
use crate::save::{Saves, Settings};
use crate::text::describe::career;
use crate::text::{self, Language, tr};
use crate::ui::scale::space;
use crate::ui::{Button, Column, Control, Dialog, HAS_WINDOW, Look, Rect, Style, Ui, theme};
use strum::VariantArray;

const LANGUAGES_IN_A_ROW: usize = 2;
const VOLUME_STEP: u32 = 20;
const HEADING: Style = Style::HAND.size(22.0).color(theme::GOLD);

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
            column.text(ui, &tr!("menu.run", run = career::run_title(run.setup), seed = run.setup.seed), Style::SMALL);
            standing(ui, column, run, saves);
            run_rules::show(ui, column, run.setup);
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
        column.remark(ui, "icon.bag", &tr!("menu.saves"), HEADING);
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

fn standing(ui: &mut Ui, column: &mut Column, run: &Run, saves: &Saves) {
    if run.loadout.practice {
        return column.remark(ui, "icon.rewind", &tr!("replay.practice"), Style::BODY);
    }
    common::fact(ui, column, &tr!("score.title"), &Score::of(run).total().to_string());
    if let Some(score) = saves.profile().score_to_beat(run.setup) {
        common::fact(ui, column, &tr!("rival.title"), &score.to_string());
    }
    if run.route.laps > 0 {
        common::fact(ui, column, &tr!("endless.lap"), &run.route.laps.to_string());
    }
}

fn settings(ui: &mut Ui, column: &mut Column, before: Settings) -> Settings {
    let size = |percent: u32| (percent, Control::option(format!("text-{percent}"), format!("{percent}%")));
    let pace = |percent: u32| (percent, Control::option(format!("pace-{percent}"), format!("{}×", percent / 100)));
    let motions = [(None, "system"), (Some(false), "full"), (Some(true), "reduced")]
        .map(|(reduced, id)| (reduced, Control::option(format!("motion-{id}"), text::word("menu.motions", id))));
    Settings {
        text_percent: setting(
            ui,
            column,
            ("pencil.plain", "menu.text_size"),
            before.text_percent,
            Settings::TEXT_PERCENTS.map(size).into(),
        )
        .unwrap_or(before.text_percent),
        pace_percent: setting(
            ui,
            column,
            ("icon.hourglass", "menu.pace"),
            before.pace_percent,
            Settings::PACE_PERCENTS.map(pace).into(),
        )
        .unwrap_or(before.pace_percent),
        reduced_motion: setting(ui, column, ("icon.boot", "menu.motion"), before.reduced_motion, motions.into())
            .unwrap_or(before.reduced_motion),
        ..before
    }
}

/// Returns the one that was just tapped.
fn language(ui: &mut Ui, column: &mut Column) -> Option<Language> {
    let option = |&language: &Language| {
        (language, Control::option(format!("language-{}", <&str>::from(language)), language.name().to_owned()))
    };
    column.remark(ui, "icon.flag", &tr!("menu.language"), HEADING);
    let mut tapped = None;
    for row in Language::VARIANTS.chunks(LANGUAGES_IN_A_ROW) {
        let options = row.iter().map(option).collect();
        tapped = ui.ringed(column.take(theme::MIN_CONTROL), text::language(), options).or(tapped);
    }
    tapped
}

fn sound(ui: &mut Ui, column: &mut Column, before: Settings) -> Settings {
    column.remark(ui, "class.bell_ringer", &tr!("menu.sound"), HEADING);
    let music_percent = volume(ui, column, "music", tr!("menu.music"), before.music_percent);
    let effects_percent = volume(ui, column, "effects", tr!("menu.effects"), before.effects_percent);
    let caption = tr!(if before.vibration { "menu.vibration_on" } else { "menu.vibration_off" });
    let switch = Button::new("vibration", caption).selected(before.vibration);
    let mark = if before.vibration { "icon.check" } else { "icon.close" };
    let switched = !HAS_WINDOW && ui.button(column.take(theme::MIN_CONTROL), switch.with_icon(mark));
    let vibration = before.vibration != switched;
    Settings { music_percent, effects_percent, vibration, ..before }
}

/// A row of lanterns, lit as far as the volume, between two buttons. Returns the volume after any tap.
fn volume(ui: &mut Ui, column: &mut Column, id: &str, name: String, percent: u32) -> u32 {
    let (mut row, reading) = (column.take(theme::MIN_CONTROL), format!("{name} {percent}%"));
    let button = |way: &str, sign: &str, label: &str| {
        Button::new(format!("{id}-{way}"), sign.to_owned()).labelled(tr!(label, volume = reading)).repeatable()
    };
    let down = ui.button(row.cut_left(theme::MIN_CONTROL), button("down", "−", "menu.quieter"));
    let up = ui.button(row.cut_right(theme::MIN_CONTROL), button("up", "+", "menu.louder"));
    let lanterns = row.cut_right(row.w * 0.5).pad(space::TIGHT, 0.0);
    for (rect, level) in lanterns.columns((100 / VOLUME_STEP) as usize, 0.0).zip(1..) {
        let unlit = Look { grey: 1.0, ..Look::PLAIN }.faded(0.3);
        let look = if level * VOLUME_STEP <= percent { Look::PLAIN } else { unlit };
        ui.sprite_with("icon.lantern", Rect::square(rect.center(), rect.w.min(rect.h)), look);
    }
    ui.text(row.pad(space::TIGHT, 0.0), &reading, Style::NAME.centered());
    (percent.min(100) + VOLUME_STEP * u32::from(up)).saturating_sub(VOLUME_STEP * u32::from(down)).min(100)
}

fn setting<T: Copy + PartialEq>(
    ui: &mut Ui,
    column: &mut Column,
    (picture, heading): (&str, &str),
    current: T,
    options: Vec<(T, Control)>,
) -> Option<T> {
    column.remark(ui, picture, &tr!(heading), HEADING);
    ui.ringed(column.take(theme::MIN_CONTROL), current, options)
}
