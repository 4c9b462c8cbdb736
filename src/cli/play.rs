//! One game over JSON lines.

use crate::bots::{Bot, Until};
use crate::platform::Host;
use crate::rules::run::{self, Run, Score, Ware};
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Seat};
use crate::rules::{BattleView, Command, Event, Game, View, from_json};
use crate::save::{Export, SavedRun, recording};
use crate::seats;
use crate::text::describe;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    New(Setup),
    Prologue(BattleKind),
    Do(Command),
    Save(PathBuf),
    Record(PathBuf),
    Load(PathBuf),
    Bot {
        #[serde(default)]
        name: Bot,
        until: Until,
    },
}

pub fn answer_about(game: &Game, events: &[Event]) -> Value {
    let view = game.view();
    let entry = |(seat, command): (Seat, Command)| {
        let mut sent = json!(command);
        if view.run.setup.seats == 2 && matches!(command, Command::Siege(_)) {
            sent["seat"] = json!(seat as u8);
        }
        if let Some(ware) = purchase(view.run, &command) {
            sent["ware"] = json!(ware);
        }
        let label = describe::command_from(&view, seat, &command);
        json!({ "kind": command.kind(), "label": label, "seat": seat as u8, "command": sent })
    };
    let mut answer = json!({
        "phase": view.phase(),
        "outcome": game.outcome(),
        "hash": game.hash(),
        "view": published(&view),
        "events": events,
        "legal": view.legal_by_seat().into_iter().map(entry).collect::<Vec<_>>(),
    });
    if game.outcome().is_some() {
        answer["score"] = Score::of(view.run).total().into();
    }
    answer
}

/// `view.run` lists the fields of the run's parts as its own.
fn published(view: &View) -> Value {
    let mut json = json!(view);
    if let Some(BattleView::Duel(duel)) = view.battle {
        super::calc::die::add_bearers(&mut json["battle"]["duel"], duel);
    }
    if let Value::Object(run) = &mut json["run"] {
        for part in ["route", "roster", "progress"] {
            if let Some(Value::Object(fields)) = run.remove(part) {
                run.extend(fields);
            }
        }
    }
    json
}

/// What a command would buy. A shop's wares move up after each sale, so `legal` names the ware beside its number.
fn purchase(run: &Run, command: &Command) -> Option<Ware> {
    let offer = match *command {
        Command::Road(run::Command::Replace { offer, .. }) => *run.offers().get(offer)?,
        Command::Road(command) => command,
        _ => return None,
    };
    run.ware_of(offer).filter(|_| matches!(offer, run::Command::Buy(_)))
}

/// What `legal` adds to a command.
#[derive(Default)]
struct Riders {
    ware: Option<Ware>,
    seat: Option<Seat>,
}

impl Riders {
    fn take_from(command: &mut Map<String, Value>) -> Result<Riders, String> {
        let seat_of = |seat: Value| {
            let known = seat.as_u64().and_then(|number| Seat::BOTH.get(number as usize).copied());
            known.ok_or(format!("seat must be 0 or 1, not {seat}"))
        };
        let seat = command.remove("seat").map(seat_of).transpose()?;
        Ok(Riders { ware: from_json(&command.remove("ware").unwrap_or_default())?, seat })
    }
}

fn give(run: &mut SavedRun, command: &Command, Riders { ware: wanted, seat }: Riders) -> Result<Vec<Event>, String> {
    let seat = seat.unwrap_or(run.game.seat());
    if seat != run.game.seat() && run.game.setup().seats == 1 {
        return Err("seat 1 is the computer's: start the game with seats 2 to play it".to_owned());
    }
    let found = purchase(run.game.view().run, command);
    if let Some(wanted) = wanted.filter(|&wanted| found != Some(wanted)) {
        let wanted = describe::road::ware(wanted);
        return Err(format!("the purchase is stale: {wanted} is sold or has moved, so take it from the latest legal"));
    }
    if found.is_none() && matches!(command, Command::Road(run::Command::Buy(_))) {
        return Err("the purchase is stale: no ware has that number now, so take it from the latest legal".to_owned());
    }
    seats::give_from(&mut run.game, seat, command, &mut run.log).map_err(describe::refusal)
}

#[derive(Default)]
pub struct Session {
    run: Option<SavedRun>,
}

impl Session {
    pub fn answer(&mut self, line: &str) -> Result<Value, String> {
        let mut request: Value = super::parse_line(line)?;
        if request.get("do").unwrap_or(&request).get("command").is_some() {
            return Err(r#"that is a whole entry of legal: send only its "command", as {"do":COMMAND}"#.to_owned());
        }
        if request.as_object().is_none_or(|fields| fields.len() != 1) {
            return Err("send an object with exactly one of new, prologue, do, save, record, load and bot".to_owned());
        }
        let riders = request.get_mut("do").and_then(Value::as_object_mut).map(Riders::take_from).transpose()?;
        self.perform(from_json(&request)?, riders.unwrap_or_default())
    }

    fn run(&mut self) -> Result<&mut SavedRun, String> {
        self.run.as_mut().ok_or_else(|| "there is no game yet: send new or load first".to_owned())
    }

    fn perform(&mut self, request: Request, riders: Riders) -> Result<Value, String> {
        let mut events = Vec::new();
        let mut notice = None;
        match request {
            Request::New(setup) => {
                setup.validate()?;
                self.run = Some(SavedRun::new(1, Game::new(setup)));
            }
            Request::Prologue(part) => self.run = Some(SavedRun::new(1, Game::in_prologue(part))),
            Request::Do(command) => events = give(self.run()?, &command, riders)?,
            Request::Save(path) => Host::write_export(&path, Export::of_run(self.run()?.clone()).to_text())?,
            Request::Record(path) => {
                let run = self.run()?;
                Host::write_export(&path, recording::write(&run.game, &run.log))?;
            }
            Request::Load(path) => {
                let (export, origin) = super::read_export(&path)?;
                notice = origin.notice();
                self.run = Some(export.current_run().ok_or(format!("{} holds no run", path.display()))?.clone());
            }
            Request::Bot { name, until } => {
                until.validate()?;
                let mut run = self.run()?.clone();
                if !name.play_and_log(&mut run.game, Some(&until), &mut run.log).arrived {
                    return Err("the game ended before the bot got there".to_owned());
                }
                self.run = Some(run);
            }
        }
        Ok(super::with_notice(answer_about(&self.run()?.game, &events), notice))
    }
}
