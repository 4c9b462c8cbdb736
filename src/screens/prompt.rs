//! Questions and warnings that come from outside the screen: links, files and storage.

use super::Action;
use crate::rules::setup::Setup;
use crate::save::{Export, Library, Trouble};
use crate::text::{self, tr};
use crate::ui::{Button, Dialog, Style, Ui, theme};

pub enum Prompt {
    /// A link would replace the run in progress.
    Replace(Setup),
    Import(Box<Export>),
    Trouble(Trouble),
    Problem {
        title: String,
        cause: String,
    },
}

impl Prompt {
    /// Returns whether it has been answered.
    pub(super) fn draw(&self, ui: &mut Ui, library: &Library, actions: &mut Vec<Action>) -> bool {
        let keep = || Button::new("keep", tr!("link.keep"));
        let replace = || Button::new("replace", tr!("link.replace")).color(theme::RED).shortcut('Y');
        let okay = Button::new("okay", tr!("okay")).color(theme::GREEN);
        let (dialog, message) = match self {
            Prompt::Replace(setup) => (
                Dialog::new("replace-run", tr!("link.title")).button(keep()).button(replace()),
                tr!("link.question", mode = text::word("mode", setup.mode), seed = setup.seed),
            ),
            Prompt::Import(export) => (
                Dialog::new("import", tr!("save.import_title")).button(keep()).button(replace()),
                tr!(
                    "save.import_question",
                    theirs = export.profile.runs_started,
                    ours = library.profile().runs_started
                ),
            ),
            Prompt::Trouble(trouble) => (
                Dialog::new("save-trouble", tr!("save.trouble"))
                    .button(Button::new("export", tr!("save.export")))
                    .button(okay),
                match trouble {
                    Trouble::FellBack(error) => tr!("save.fell_back", cause = error.in_words()),
                    Trouble::SetAside(error) => tr!("save.set_aside", cause = error.in_words()),
                    Trouble::LostHistory => tr!("save.lost_history"),
                    Trouble::CannotSave(cause) => tr!("save.cannot_save", cause = cause),
                },
            ),
            Prompt::Problem { title, cause } => {
                (Dialog::new("problem", title.clone()).button(okay), tr!("nothing_changed", cause = cause))
            }
        };
        let closed = dialog.show(ui, |ui, column| column.text(ui, &message, Style::BODY));
        ui.announce(message);
        match self {
            Prompt::Replace(setup) if ui.tapped("replace") => actions.push(Action::Start(*setup)),
            Prompt::Import(export) if ui.tapped("replace") => actions.push(Action::Import(export.clone())),
            _ => actions.extend(ui.tapped("export").then_some(Action::Export)),
        }
        closed || ["keep", "replace", "okay"].iter().any(|id| ui.tapped(id))
    }
}

/// All that shows while another tab or window has the profile. Returns whether the player asked for it back.
pub(super) fn displaced(ui: &mut Ui) -> bool {
    ui.name_screen("elsewhere");
    ui.backdrop("backdrop.title", ui.viewport.rect, 0.45);
    let here = Button::new("play-here", tr!("app.play_here")).color(theme::GREEN).shortcut('P');
    Dialog::new("elsewhere", tr!("app.elsewhere")).insistent().button(here).show(ui, |ui, column| {
        column.text(ui, &tr!("app.elsewhere_why"), Style::BODY);
    });
    ui.announce(tr!("app.elsewhere_why"));
    ui.tapped("play-here")
}

/// All that shows after a panic, since drawing the run may be what caused it.
pub(super) fn stopped(ui: &mut Ui, report: &str, library: &Library) -> Option<Action> {
    ui.name_screen("stopped");
    ui.backdrop("backdrop.title", ui.viewport.rect, 0.45);
    let back = Button::new("resume", tr!("crash.back")).color(theme::GREEN).shortcut('B');
    let title = Button::new("to-title", tr!("menu.to_title"));
    Dialog::new("stopped", tr!("crash.title")).insistent().button(title).button(back).show(ui, |ui, column| {
        column.text(ui, &tr!(if library.is_failing() { "crash.unsaved" } else { "crash.saved" }), Style::BODY);
        ui.button(column.take(theme::MIN_CONTROL), Button::new("copy", tr!("crash.copy")).shortcut('C'));
        column.text(ui, report, Style::SMALL);
    });
    let playing = library.profile().playing.filter(|_| ui.tapped("resume"));
    let leaves = (ui.tapped("resume") || ui.tapped("to-title")).then_some(Action::Show(playing));
    leaves.or(ui.tapped("copy").then(|| Action::Report(report.to_owned())))
}
