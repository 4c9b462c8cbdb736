//! Questions and warnings that come from outside the screen: links, files and storage.

use super::common::mode_sprite;
use super::title::walker_card;
use super::{Action, Invitation, RoomAction, run_rules};
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::{Export, FileOrigin, SavedRun, Saves, Trouble};
use crate::text::describe::{career, join};
use crate::text::{self, tr};
use crate::ui::{Button, Card, Column, Dialog, Style, Ui, theme};

pub enum Prompt {
    /// A link would replace the run in progress.
    Replace(Setup),
    /// So would taking over a replay.
    Practise(Box<SavedRun>),
    /// So would a game in this room.
    Join(Invitation),
    /// A friend's link came with their score.
    Rival(Setup, u64),
    Import(Box<Export>, FileOrigin),
    Trouble(Trouble),
    Problem {
        title: String,
        cause: String,
    },
}

impl Prompt {
    /// Returns whether it has been answered.
    pub(super) fn draw(&self, ui: &mut Ui, saves: &Saves, actions: &mut Vec<Action>) -> bool {
        match self {
            Prompt::Replace(setup) => {
                let question = tr!("link.question", mode = text::word("mode", setup.mode), seed = setup.seed);
                ui.announce(question.clone());
                let answer = ask_to_replace(ui, Dialog::new("replace-run", tr!("link.title")), |ui, column| {
                    ui.notice(column, (mode_sprite(setup.mode), theme::BLUE), &question)
                });
                actions.extend((answer == Some(true)).then_some(Action::Start(*setup)));
                answer.is_some()
            }
            Prompt::Practise(practice) => {
                let mode = practice.game.setup().mode;
                let answer = ask_to_replace(ui, Dialog::new("practise", tr!("link.title")), |ui, column| {
                    let question = tr!("replay.question", mode = text::word("mode", mode));
                    ui.notice(column, (mode_sprite(mode), theme::BLUE), &question)
                });
                actions.extend((answer == Some(true)).then(|| Action::StartPractice(practice.clone())));
                answer.is_some()
            }
            Prompt::Join(invitation) => {
                ui.announce(tr!("room.question"));
                let answer = ask_to_replace(ui, Dialog::new("join-room", tr!("link.title")), |ui, column| {
                    ui.notice(column, (mode_sprite(Mode::LanternRoad), theme::BLUE), &tr!("room.question"))
                });
                actions.extend((answer == Some(true)).then(|| Action::Room(RoomAction::Enter(invitation.clone()))));
                answer.is_some()
            }
            Prompt::Rival(setup, score) => show_rival(ui, *setup, *score),
            Prompt::Import(export, origin) => {
                let answer = ask_to_import(ui, saves, export, *origin);
                actions.extend((answer == Some(true)).then(|| Action::Import(export.clone())));
                answer.is_some()
            }
            Prompt::Trouble(trouble) => {
                let title = tr!(if *trouble == Trouble::MayVanish { "save.keep_a_copy" } else { "save.trouble" });
                let dialog = Dialog::new("save-trouble", title).button(Button::new("export", tr!("save.export")));
                let done = tell(ui, dialog, in_words(trouble));
                actions.extend(ui.tapped("export").then_some(Action::Export));
                done
            }
            Prompt::Problem { title, cause } => {
                tell(ui, Dialog::new("problem", title.clone()), tr!("nothing_changed", cause = cause))
            }
        }
    }
}

fn in_words(trouble: &Trouble) -> String {
    match trouble {
        Trouble::FellBack(error) => tr!("save.fell_back", cause = error.in_words()),
        Trouble::SetAside(error) => tr!("save.set_aside", cause = error.in_words()),
        Trouble::LostHistory => tr!("save.lost_history"),
        Trouble::CannotSave(cause) => tr!("save.cannot_save", cause = text::cause(cause)),
        Trouble::MayVanish => tr!("save.may_vanish"),
    }
}

fn ask_to_replace(ui: &mut Ui, dialog: Dialog, contents: impl FnOnce(&mut Ui, &mut Column)) -> Option<bool> {
    let replace = Button::new("replace", tr!("link.replace")).color(theme::RED).shortcut('Y');
    dialog.ask(ui, [Button::new("keep", tr!("link.keep")), replace], contents)
}

fn ask_to_import(ui: &mut Ui, saves: &Saves, export: &Export, origin: FileOrigin) -> Option<bool> {
    let theirs = walker_card(tr!("save.in_file"), &export.profile);
    let ours = walker_card(tr!("save.would_replace", slot = saves.slot() + 1), saves.profile());
    let notes = join(origin.notice().into_iter().chain([tr!("save.keeps_settings")]), " ");
    ui.announce(format!("{}: {}. {}: {}. {notes}", theirs.title, theirs.detail, ours.title, ours.detail));
    ask_to_replace(ui, Dialog::new("import", tr!("save.import_title")), |ui, column| {
        theirs.show_large(ui, column, theme::GREEN);
        ours.show_large(ui, column, theme::SLATE);
        column.text(ui, &notes, Style::SMALL);
    })
}

fn show_rival(ui: &mut Ui, setup: Setup, score: u64) -> bool {
    let dare = Card::new("relic.trophy", score.to_string(), tr!("rival.dare", run = career::run_title(setup)));
    ui.announce(format!("{}: {score}", tr!("rival.title")));
    let okay = Button::new("okay", tr!("okay")).color(theme::GREEN);
    let closed = Dialog::new("rival", tr!("rival.title")).button(okay).show(ui, |ui, column| {
        dare.show_large(ui, column, theme::AMBER);
        run_rules::show(ui, column, setup);
    });
    closed || ui.tapped("okay")
}

/// Returns whether it has been read.
fn tell(ui: &mut Ui, dialog: Dialog, message: String) -> bool {
    let dialog = dialog.button(Button::new("okay", tr!("okay")).color(theme::GREEN));
    ui.announce(message.clone());
    dialog.show(ui, |ui, column| ui.notice(column, ("moment.snapped_pencil", theme::RED), &message))
        || ui.tapped("okay")
}

/// All that shows while another tab or window has the profile. Returns whether the player asked for it back.
pub(super) fn displaced(ui: &mut Ui) -> bool {
    ui.name_screen("elsewhere");
    ui.backdrop("backdrop.title", ui.viewport.rect, 0.45);
    let here = Button::new("play-here", tr!("app.play_here")).color(theme::GREEN).shortcut('P');
    Dialog::new("elsewhere", tr!("app.elsewhere")).insistent().button(here).show(ui, |ui, column| {
        ui.notice(column, ("folk.walker", theme::TEAL), &tr!("app.elsewhere_why"));
    });
    ui.announce(tr!("app.elsewhere_why"));
    ui.tapped("play-here")
}

/// All that shows after a panic, since drawing the run may be what caused it.
pub(super) fn stopped(ui: &mut Ui, report: &str, saves: &Saves) -> Option<Action> {
    ui.name_screen("stopped");
    ui.backdrop("backdrop.title", ui.viewport.rect, 0.45);
    let back = Button::new("resume", tr!("crash.back")).color(theme::GREEN).shortcut('B');
    let title = Button::new("to-title", tr!("menu.to_title"));
    Dialog::new("stopped", tr!("crash.title")).insistent().button(title).button(back).show(ui, |ui, column| {
        let state = tr!(if saves.is_failing() { "crash.unsaved" } else { "crash.saved" });
        ui.notice(column, ("moment.snapped_pencil", theme::RED), &state);
        ui.button(column.take(theme::MIN_CONTROL), Button::new("copy", tr!("crash.copy")).shortcut('C'));
        ui.footnote(column, &tr!("crash.details"), report);
    });
    let playing = saves.profile().playing.filter(|_| ui.tapped("resume"));
    let leaves = (ui.tapped("resume") || ui.tapped("to-title")).then_some(Action::Show(playing));
    leaves.or(ui.tapped("copy").then(|| Action::Report(report.to_owned())))
}
