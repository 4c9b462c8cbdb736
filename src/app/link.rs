//! Links: going to the run that one names, and making one for a friend.

use super::{App, Request};
use crate::online;
use crate::rules::daily::Period;
use crate::rules::run::Score;
use crate::rules::setup::Setup;
use crate::rules::{Game, code};
use crate::save::Rival;
use crate::screens::{Invitation, Prompt};
use crate::text::{self, describe, tr};

/// Other parameters belong to whoever shared the link, and are left alone.
fn setup_fields(parameters: &[(String, String)]) -> impl Iterator<Item = &(String, String)> {
    parameters.iter().filter(|(name, _)| Setup::FIELDS.contains(&&**name))
}

impl App {
    pub fn follow_link(&mut self, parameters: &[(String, String)]) {
        let given = |wanted: &str| parameters.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value);
        self.asked_language = given("lang").and_then(|code| code.parse().ok());
        self.apply_settings();
        if let Some(room) = given("room") {
            return self.follow_room_link(room, parameters);
        }
        if parameters.iter().any(|(name, _)| ["screen", "code"].contains(&&**name) || Setup::FIELDS.contains(&&**name))
        {
            self.stop_waiting();
        }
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
        let mode = if given("seats").is_some_and(|seats| seats == "2") { "lane" } else { "journey" };
        let named = setup_fields(parameters).count();
        if named > 0
            && let Some(setup) = self.read_setup(&[("mode", mode)], parameters)
        {
            self.go_to(setup, given("seed").is_some(), named == 1 && given("mode").is_some());
        }
    }

    fn follow_room_link(&mut self, room: &str, parameters: &[(String, String)]) {
        let refuse = |cause| Prompt::Problem { title: tr!("link.refused"), cause };
        let Some(code) = online::code::read(room) else { return self.screens.prompt(refuse(tr!("room.bad_code"))) };
        let names = |wanted: &[&str]| setup_fields(parameters).any(|(name, _)| wanted.contains(&&**name));
        let mut offer = None;
        if names(&Setup::FIELDS) {
            let Some(setup) = self.read_setup(&[("mode", "lane"), ("seats", "2")], parameters) else { return };
            let seed = if names(&["seed"]) { setup.seed } else { self.new_seed() };
            if setup.seats != 2 || Period::of(seed).is_some() {
                return self.screens.prompt(refuse(tr!("room.not_for_two")));
            }
            offer = Some(Setup { seed, ..setup });
        }
        // As with any link, what a profile has to earn is only lent.
        let earned = ["class", "points", "stance", "rung", "difficulty", "company", "twist"];
        self.visit(Invitation { code, offer, has_standard_loadout: names(&earned) });
    }

    /// Tells the player what is wrong, if anything is.
    fn read_setup(&mut self, defaults: &[(&str, &str)], parameters: &[(String, String)]) -> Option<Setup> {
        let mut fields: Vec<_> = defaults.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        fields.extend(setup_fields(parameters).cloned());
        let cause = match Setup::from_fields(&fields) {
            Ok(setup) => return Some(setup),
            Err(cause) => cause,
        };
        let is_bad = |field: &&(String, String)| Setup::from_fields(&[fields[0].clone(), (*field).clone()]).is_err();
        let in_words = |(field, value): &(String, String)| {
            tr!("link.bad_value", field = field, value = value.chars().take(40).collect::<String>())
        };
        let cause = fields.iter().find(is_bad).map_or_else(|| text::cause(&cause), in_words);
        self.screens.prompt(Prompt::Problem { title: tr!("link.refused"), cause });
        None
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_knows_which_parameters_lead_past_the_title() {
        let listed = format!(r#"LEADING_PARAMETERS = "code room {}""#, Setup::FIELDS.join(" "));
        assert!(std::fs::read_to_string("web/page/arrival.js").unwrap().contains(&listed), "{listed}");
    }
}
