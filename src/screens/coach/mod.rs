//! Lessons and hints: a hand on the control to tap, and a line that says why.

mod card;
mod duel;
mod duel_pointing;
mod finding;
mod siege;
mod siege_pointing;
mod skirmish;
mod skirmish_pointing;

use super::{Action, prologue};
use crate::bots;
use crate::rules::{BattleView, Command, View};
use crate::save::Lessons;
use crate::text::{describe, tr};
use crate::ui::{Button, Column, Frame, Rect, Ui, theme};

/// What to say, and where to point.
#[derive(Clone, PartialEq)]
pub struct Cue {
    pub words: String,
    pub target: Option<String>,
    /// A control that the words are about, which must stay in sight.
    subject: Option<String>,
    /// The target is to be dragged onto the subject.
    drags: bool,
}

impl Cue {
    fn new(words: String, target: Option<String>) -> Cue {
        Cue { words, target, subject: None, drags: false }
    }

    fn at(key: &str, target: &str) -> Cue {
        Cue::new(tr!(key), Some(target.to_owned()))
    }

    fn about(self, subject: String) -> Cue {
        Cue { subject: Some(subject), ..self }
    }
}

/// One idea of a lesson, as things stand in this pass.
struct Idea {
    /// The player has just done it.
    done: bool,
    /// `None` while it cannot be done.
    cue: Option<Cue>,
}

struct Lesson {
    /// In the order that they are taught. An idea's place is its bit in `Lessons`.
    ideas: Vec<Idea>,
    /// Keeps the battle going while no idea that is still due can be done.
    meanwhile: Option<Cue>,
}

#[derive(Default)]
pub struct Coach {
    hint: Option<Command>,
    /// What is on screen, or was before the present animation or dialog.
    pub cue: Option<Cue>,
    place: Option<Rect>,
    skipping_prologue: bool,
}

impl Coach {
    /// Comes after the battle's screen, whose controls and commands it reads. It keeps clear of `speech`.
    pub fn draw(&mut self, ui: &mut Ui, view: &View, lessons: Lessons, speech: Rect, actions: &mut Vec<Action>) {
        let Some(kind) = view.battle.as_ref().map(BattleView::kind) else { return };
        let given =
            actions.iter().filter_map(|action| if let Action::Command(given) = action { Some(given) } else { None });
        let given: Vec<&Command> = given.filter(|command| !command.is_wait()).collect();
        self.hint.take_if(|hint| !given.is_empty() || view.check(hint).is_err());
        let mut after = lessons;
        // What the player does in the prologue counts toward the lessons too.
        let lesson = teach(ui, view, &given, &mut after);
        let taught = if view.run.prologue.is_some() { narrate(ui, view) } else { lesson };
        if ui.tapped("hint") {
            self.ask(ui, view);
        }
        let hinted = self.hint.as_ref().map(|hint| {
            let what = tr!("hint.try", what = describe::command(view, hint));
            Cue::new(
                describe::join([what].into_iter().chain(reason_for(view, hint)), ". "),
                control_for(ui.frame(), view, hint),
            )
        });
        if !ui.frame().busy {
            let cue = hinted.or(taught).filter(|_| view.battle_outcome().is_none());
            if cue.as_ref().is_some_and(|cue| self.show(ui, view, cue, speech)) && self.hint.take().is_none() {
                match view.run.prologue {
                    Some(_) => self.skipping_prologue = true,
                    None => after.skip(kind),
                }
            }
            self.cue = cue;
        }
        let skip = prologue::ask_to_skip(ui, &mut self.skipping_prologue);
        actions.extend(skip.map(Command::Road).map(Action::Command));
        actions.extend((after != lessons).then_some(Action::Lessons(after)));
    }

    fn ask(&mut self, ui: &mut Ui, view: &View) {
        self.hint = bots::casual(view, None);
        if self.hint.take_if(|hint| hint.is_wait()).is_some() {
            ui.toast(tr!("hint.wait"));
        }
    }

    /// Returns whether the player dismissed it.
    fn show(&mut self, ui: &mut Ui, view: &View, cue: &Cue, speech: Rect) -> bool {
        if self.cue.as_ref().is_none_or(|said| said.words != cue.words) {
            let target = cue.target.as_ref().and_then(|id| ui.frame().control(id));
            ui.announce(describe::join([cue.words.clone()].into_iter().chain(target.map(|it| it.label.clone())), " "));
        }
        let dismiss = match self.hint {
            Some(_) => Button::icon("dismiss-hint", "icon.close", tr!("close")),
            None if view.run.prologue.is_some() => Button::new("skip-lesson", tr!("prologue.skip_all")),
            None => Button::new("skip-lesson", tr!("lesson.skip")).labelled(tr!("lesson.skip_label")),
        };
        let dismissed = ui.frame().dialog.is_none() && card::draw(ui, cue, dismiss, speech, &mut self.place);
        card::point(ui, cue);
        dismissed
    }
}

/// The control whose tap is the next step toward a command.
fn control_for(frame: &Frame, view: &View, command: &Command) -> Option<String> {
    match (command, &view.battle) {
        (Command::Skirmish(command), Some(BattleView::Skirmish(view))) => {
            skirmish_pointing::control(frame, &view.board, *command)
        }
        (Command::Duel(command), Some(BattleView::Duel(view))) => duel_pointing::control(frame, view, command),
        (Command::Siege(command), _) => siege_pointing::control(frame, command),
        _ => None,
    }
}

/// Why a hinted command is good, where its name does not say.
fn reason_for(view: &View, command: &Command) -> Option<String> {
    match (command, &view.battle) {
        (Command::Duel(command), Some(BattleView::Duel(view))) => duel::reason(view, command),
        _ => None,
    }
}

/// The next step of a battle of the prologue.
fn narrate(ui: &Ui, view: &View) -> Option<Cue> {
    match view.battle.as_ref()? {
        BattleView::Skirmish(skirmish) => skirmish::prologue(ui, &skirmish.board),
        BattleView::Duel(duel) => duel::prologue(ui, duel),
        BattleView::Siege(siege) => siege::prologue(ui, siege),
    }
}

/// Notes in `lessons` what the player has just done, and returns the next thing to do.
fn teach(ui: &Ui, view: &View, given: &[&Command], lessons: &mut Lessons) -> Option<Cue> {
    let battle = view.battle.as_ref()?;
    let kind = battle.kind();
    let count = [skirmish::IDEAS, duel::IDEAS, siege::IDEAS][kind as usize];
    if !(0..count).any(|idea| lessons.is_due(kind, idea)) {
        return None;
    }
    let gave = |kind: &str| given.iter().any(|command| command.kind() == kind);
    let Lesson { ideas, meanwhile } = match battle {
        BattleView::Skirmish(skirmish) => skirmish::lesson(ui, &skirmish.board, &gave),
        BattleView::Duel(duel) => duel::lesson(ui, duel, *lessons, &gave),
        BattleView::Siege(siege) => siege::lesson(ui, siege, view.run.seat(), *lessons, &gave),
    };
    debug_assert_eq!(ideas.len(), count);
    let mut cue = None;
    for (index, idea) in ideas.into_iter().enumerate() {
        if idea.done {
            lessons.learn(kind, index);
        }
        cue = cue.or(idea.cue.filter(|_| lessons.is_due(kind, index)));
    }
    cue.or(meanwhile)
}

/// It takes the middle of `rect`.
pub fn hint_button(ui: &mut Ui, rect: Rect) {
    let button = Button::icon("hint", "icon.lantern", tr!("hint.button")).shortcut('Q');
    ui.button(Rect::square(rect.center(), theme::MIN_CONTROL), button);
}

pub fn replay_button(ui: &mut Ui, column: &mut Column, actions: &mut Vec<Action>) {
    let button = Button::new("replay-lessons", tr!("lesson.replay")).with_icon("icon.hand");
    if ui.button(column.take(theme::MIN_CONTROL), button) {
        actions.push(Action::Lessons(Lessons::ANEW));
        ui.toast(tr!("lesson.replaying"));
    }
}
