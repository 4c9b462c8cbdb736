//! Links: going to the run that one names, and making one for a friend.

use super::{App, Request};
use crate::rules::daily::Period;
use crate::rules::run::Score;
use crate::rules::setup::Setup;
use crate::rules::{Game, code};
use crate::save::Rival;
use crate::screens::Prompt;
use crate::text::{describe, tr};

impl App {
    pub fn follow_link(&mut self, parameters: &[(String, String)]) {
        let given = |wanted: &str| parameters.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value);
        self.asked_language = given("lang").and_then(|code| code.parse().ok());
        self.apply_settings();
        if given("screen").is_some_and(|screen| screen == "title") {
            return self.saves.change_profile(|profile| profile.playing = None);
        }
        if let Some(text) = given("code") {
            return match code::decode(text) {
                Ok(setup) => {
                    self.dare(setup, given("score").and_then(|score| score.parse().ok()));
                    self.go_to(setup, true, false)
                }
                Err(error) => self
                    .screens
                    .prompt(Prompt::Problem { title: tr!("link.refused"), cause: describe::walker::code_error(error) }),
            };
        }
        // Other parameters belong to whoever shared the link, and are left alone.
        let mut fields: Vec<_> =
            parameters.iter().filter(|(name, _)| Setup::FIELDS.contains(&&**name)).cloned().collect();
        if fields.is_empty() {
            return;
        }
        fields.insert(0, ("mode".to_owned(), "journey".to_owned()));
        match Setup::from_fields(&fields) {
            Ok(setup) => self.go_to(setup, given("seed").is_some(), fields.len() == 2 && given("mode").is_some()),
            Err(cause) => {
                let is_bad =
                    |field: &&(String, String)| Setup::from_fields(&[fields[0].clone(), (*field).clone()]).is_err();
                let in_words = |(field, value): &(String, String)| {
                    tr!("link.bad_value", field = field, value = value.chars().take(40).collect::<String>())
                };
                self.screens.prompt(Prompt::Problem {
                    title: tr!("link.refused"),
                    cause: fields.iter().find(is_bad).map_or(cause, in_words),
                });
            }
        }
    }

    /// Shows a friend's score, and keeps it for the run's end.
    pub(super) fn dare(&mut self, setup: Setup, score: Option<u64>) {
        let Some(score) = score else { return };
        self.saves.change_profile(|profile| _ = profile.rivals.insert(setup.mode, Rival { seed: setup.seed, score }));
        self.screens.prompt(Prompt::Rival(setup, score));
    }

    pub(super) fn share_result(&mut self) {
        let (Some(game), today) = (self.saves.playing(), self.saves.today) else { return };
        let (run, career) = (game.view().run, &self.saves.profile().career);
        let streak = Period::of(run.setup.seed).map_or(0, |period| career.streak(period).length_on(period, today));
        let code = format!("{}&score={}", code::encode(run.setup), Score::of(run).total());
        self.requests.push(Request::Share { lines: describe::career::shared_result(run, streak, today), code });
    }

    pub(super) fn go_to(&mut self, mut setup: Setup, seeded: bool, only_mode: bool) {
        let saved = self.saves.game(setup.mode).map(|game| (game.setup(), game.outcome().is_some()));
        let on_screen = self.saves.profile().playing == Some(setup.mode);
        // A reload on the result screen shows the result again, and does not start the run over.
        let is_named = |(other, ended): (Setup, bool)| {
            (!ended || on_screen)
                && (only_mode
                    || other
                        == Setup {
                            endless: setup.endless || other.endless,
                            seed: if seeded { setup.seed } else { other.seed },
                            ..setup
                        })
        };
        if saved.is_some_and(is_named) {
            return self.saves.change_profile(|profile| profile.playing = Some(setup.mode));
        }
        if !seeded {
            setup.seed = self.new_seed();
        }
        match self.saves.in_progress(setup.mode) {
            Some(_) => self.screens.prompt(Prompt::Replace(setup)),
            None => self.saves.start(Game::new(setup)),
        }
    }
}
