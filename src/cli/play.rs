//! One game over JSON lines.

use crate::bots::{Bot, Until};
use crate::platform::Host;
use crate::rules::setup::Setup;
use crate::rules::{Command, Event, Game, from_json};
use crate::save::Export;
use crate::text::describe;
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    New(Setup),
    Do(Command),
    Save(PathBuf),
    Load(PathBuf),
    Bot {
        #[serde(default)]
        name: Bot,
        until: Until,
    },
}

pub fn answer_about(game: &Game, events: &[Event]) -> Value {
    let view = game.view();
    let entry = |command: Command| json!({ "kind": command.kind(), "label": describe::command(&view, &command), "command": command });
    json!({
        "phase": view.phase(),
        "outcome": game.outcome(),
        "hash": game.hash(),
        "view": view,
        "events": events,
        "legal": view.legal().into_iter().map(entry).collect::<Vec<_>>(),
    })
}

#[derive(Default)]
pub struct Session {
    game: Option<Game>,
}

impl Session {
    pub fn answer(&mut self, line: &str) -> Result<Value, String> {
        let request: Value = super::parse_line(line)?;
        if request.as_object().is_none_or(|fields| fields.len() != 1) {
            return Err("send an object with exactly one of new, do, save, load and bot".to_owned());
        }
        let events = self.perform(from_json(&request)?)?;
        Ok(answer_about(self.game()?, &events))
    }

    fn game(&mut self) -> Result<&mut Game, String> {
        self.game.as_mut().ok_or_else(|| "there is no game yet: send new or load first".to_owned())
    }

    fn perform(&mut self, request: Request) -> Result<Vec<Event>, String> {
        match request {
            Request::New(setup) => {
                setup.validate()?;
                self.game = Some(Game::new(setup));
            }
            Request::Do(command) => return self.game()?.apply(&command).map_err(describe::refusal),
            Request::Save(path) => Host::write_export(&path, &Export::of_game(self.game()?.clone()).to_text())?,
            Request::Load(path) => {
                let (export, _) = super::read_export(&path)?;
                self.game = Some(export.current_game().ok_or(format!("{} holds no run", path.display()))?.clone());
            }
            Request::Bot { name, until } => {
                let mut game = self.game()?.clone();
                if !name.play(&mut game, Some(&until)).arrived {
                    return Err("the game ended before the bot got there".to_owned());
                }
                self.game = Some(game);
            }
        }
        Ok(Vec::new())
    }
}
