//! Picks the screen for the run's phase, and closes each battle with its outcome.

use super::bubble::Bubble;
use super::coach::Coach;
use super::duel::{DuelScreen, receipt};
use super::glossary::Topic;
use super::loss::Verdict;
use super::road::RoadScreen;
use super::siege::SiegeScreen;
use super::skirmish::SkirmishScreen;
use super::spotlight::Spotlight;
use super::{Action, curtain_call, sounds, story};
use crate::rules::terms::{BattleKind, Outcome};
use crate::rules::{BattleView, Command, Event, View};
use crate::save::{Profile, Settings};
use crate::sound::Cue;
use crate::text::{self, tr};
use crate::ui::{Button, Ui, theme};

enum Screen {
    Skirmish(Box<SkirmishScreen>),
    Duel(Box<DuelScreen>),
    Siege(Box<SiegeScreen>),
    Road(Box<RoadScreen>),
}

pub struct Stage {
    battle: Option<BattleKind>,
    screen: Screen,
    bubble: Bubble,
    spotlight: Spotlight,
    /// The outcome whose fanfare has been played.
    heralded: Option<Outcome>,
    pub coach: Coach,
    /// The term that is being explained.
    topic: Option<Topic>,
}

/// The events of one variant.
macro_rules! only {
    ($variant:path, $events:expr) => {
        &$events
            .iter()
            .filter_map(|event| if let $variant(inner) = event { Some(inner) } else { None })
            .collect::<Vec<_>>()
    };
}

impl Stage {
    /// The stage in `slot`, made anew if a battle has begun or ended.
    pub fn current<'a>(slot: &'a mut Option<Stage>, view: &View) -> &'a mut Stage {
        let battle = view.battle.as_ref().map(BattleView::kind);
        let has_changed = slot.take_if(|stage| stage.battle != battle).is_some();
        slot.get_or_insert_with(|| Stage {
            battle,
            spotlight: Spotlight::default(),
            heralded: None,
            coach: Coach::default(),
            topic: None,
            bubble: match battle {
                Some(kind) if view.run.prologue.is_none() => Bubble::new(story::before_battle(view.run, kind)),
                None if has_changed => Bubble::new(story::after_battle(view.run)),
                _ => Bubble::default(),
            },
            screen: match &view.battle {
                Some(BattleView::Skirmish(skirmish)) => Screen::Skirmish(Box::new(SkirmishScreen::new(skirmish))),
                Some(BattleView::Duel(duel)) => Screen::Duel(Box::new(DuelScreen::new(duel))),
                Some(BattleView::Siege(siege)) => Screen::Siege(Box::new(SiegeScreen::new(siege, view.run.seat()))),
                None => Screen::Road(Box::default()),
            },
        })
    }

    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[Event]) {
        let said = story::after_command(view.run, only!(Event::Road, events));
        if !said.is_empty() {
            self.bubble = Bubble::new(said);
        }
        only!(Event::Road, events).iter().filter_map(|event| sounds::road(event)).for_each(|cue| ui.cue(cue));
        self.spotlight.watch(view.run, events);
        if view.battle.is_some() {
            // What happened on the step into the battle.
            only!(Event::Road, events).iter().for_each(|event| ui.toast(text::describe::road::event(view.run, event)));
        }
        match (&mut self.screen, &view.battle) {
            (Screen::Skirmish(screen), Some(BattleView::Skirmish(battle))) => {
                screen.show_events(ui, battle, only!(Event::Skirmish, events))
            }
            (Screen::Duel(screen), Some(BattleView::Duel(battle))) => {
                screen.show_events(ui, battle, only!(Event::Duel, events))
            }
            (Screen::Siege(screen), Some(BattleView::Siege(battle))) => {
                screen.show_events(ui, battle, only!(Event::Siege, events))
            }
            (Screen::Road(screen), _) => screen.show_events(ui, view.run, only!(Event::Road, events)),
            _ => {}
        }
    }

    /// For a replay, where nobody is there to close a dialog or to unpause a siege.
    pub fn carry_on(&mut self) {
        match &mut self.screen {
            Screen::Siege(screen) => screen.unpause(),
            Screen::Road(screen) => screen.close_dialogs(),
            Screen::Skirmish(_) | Screen::Duel(_) => {}
        }
    }

    pub fn siege(&mut self) -> Option<&mut SiegeScreen> {
        if let Screen::Siege(screen) = &mut self.screen { Some(screen) } else { None }
    }

    pub fn is_showing_a_moment(&self) -> bool {
        self.spotlight.is_showing()
    }

    pub fn draw(&mut self, ui: &mut Ui, view: &View, profile: &Profile, today: u32, actions: &mut Vec<Action>) {
        ui.name_screen(view.phase());
        ui.paused |= self.topic.is_some();
        self.heralded = self.heralded.and(view.battle_outcome());
        ui.name_tune(self.heralded.is_none().then(|| sounds::tune(view)));
        match (&mut self.screen, &view.battle) {
            (Screen::Skirmish(screen), Some(BattleView::Skirmish(battle))) => {
                gather(actions, Command::Skirmish, |commands| screen.draw(ui, view.run, battle, commands));
            }
            (Screen::Duel(screen), Some(BattleView::Duel(battle))) => {
                gather(actions, Command::Duel, |commands| screen.draw(ui, view.run, battle, commands));
            }
            (Screen::Siege(screen), Some(BattleView::Siege(battle))) => {
                // A speed that two have agreed on is no setting of one.
                let is_alone = battle.players() == 1;
                if is_alone {
                    *screen.speed() = profile.settings.siege_speed;
                }
                gather(actions, Command::Siege, |commands| screen.draw(ui, view.run, battle, commands));
                let settings = Settings { siege_speed: *screen.speed(), ..profile.settings };
                actions.extend((is_alone && settings != profile.settings).then_some(Action::Settings(settings)));
                actions.extend(screen.take_asked().into_iter().map(Action::Room));
            }
            (Screen::Road(screen), _) => screen.draw(ui, view.run, profile, today, actions),
            _ => {}
        }
        if let Some(outcome) = view.battle_outcome().filter(|_| !ui.frame().busy && ui.frame().dialog.is_none()) {
            self.battle_over(ui, view, outcome, actions);
        }
        self.topic = self.topic.or(Topic::tapped(ui));
        self.topic.take_if(|&mut topic| {
            topic.explain(ui, view, view.run.seat(), |ui, column| {
                if let (Topic::Score, Some(BattleView::Duel(duel))) = (topic, &view.battle) {
                    receipt::show(ui, column, duel);
                }
            })
        });
        if self.spotlight.is_showing() && ui.frame().dialog.is_none() {
            return self.spotlight.draw(ui, view.run);
        }
        let speech = self.bubble.draw(ui);
        self.coach.draw(ui, view, profile.lessons, speech, actions);
    }

    fn battle_over(&mut self, ui: &mut Ui, view: &View, outcome: Outcome, actions: &mut Vec<Action>) {
        if self.heralded.replace(outcome).is_none() {
            ui.cue(if outcome == Outcome::Won { Cue::Victory } else { Cue::Defeat });
            ui.name_tune(None);
        }
        let mut buttons = Vec::new();
        if let Some(BattleView::Skirmish(skirmish)) = &view.battle {
            buttons.extend(SkirmishScreen::second_chance(skirmish));
        }
        let color = if outcome == Outcome::Won { theme::GREEN } else { theme::SLATE };
        if view.can_go_on() {
            buttons.push(Button::new("go-on", tr!("endless.go_on")).detail(tr!("endless.detail")).color(theme::PURPLE));
        }
        let go_on = tr!(if view.is_doomed() {
            "end_run"
        } else if view.can_go_on() {
            "endless.go_home"
        } else {
            "continue"
        });
        buttons.push(Button::new("continue", go_on).color(color).shortcut('C'));
        curtain_call::show(ui, view, outcome, buttons, |ui, column| {
            Verdict::of(view).iter().for_each(|verdict| verdict.show(ui, column));
            match &view.battle {
                Some(BattleView::Skirmish(skirmish)) => SkirmishScreen::summary(ui, column, skirmish),
                Some(BattleView::Duel(duel)) => DuelScreen::summary(ui, column, duel),
                Some(BattleView::Siege(siege)) => SiegeScreen::summary(ui, column, siege, view.run.seat()),
                None => {}
            }
        });
        actions.extend(ui.tapped("continue").then_some(Action::Command(Command::Continue)));
        actions.extend(ui.tapped("go-on").then_some(Action::Command(Command::GoOn)));
        if let (Screen::Skirmish(screen), true) = (&mut self.screen, ui.tapped("second-chance")) {
            screen.offer_rewind();
        }
    }
}

fn gather<C>(actions: &mut Vec<Action>, wrap: fn(C) -> Command, draw: impl FnOnce(&mut Vec<C>)) {
    let mut commands = Vec::new();
    draw(&mut commands);
    actions.extend(commands.into_iter().map(wrap).map(Action::Command));
}
