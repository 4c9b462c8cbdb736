//! Opens a slot, whatever damage or a kill has left of it.

use super::{IMPORT, PROFILE, Saves, Trouble, checkpoint_key, run_key};
use crate::platform::Storage;
use crate::rules::Game;
use crate::rules::terms::Mode;
use crate::save::export::SavedRun;
use crate::save::{Export, Profile, SaveError, format};
use serde::de::DeserializeOwned;
use strum::VariantArray;

type Parser<'a, T> = &'a dyn Fn(&str) -> Result<T, SaveError>;

fn parse<T: DeserializeOwned>(
    kind: &str,
    text: &str,
    validate: impl Fn(&T) -> Result<(), String>,
) -> Result<T, SaveError> {
    let value = format::open(kind, text)?;
    validate(&value).map(|()| value).map_err(SaveError::Damaged)
}

fn parse_run(mode: Mode, text: &str) -> Result<SavedRun, SaveError> {
    parse("run", text, |run: &SavedRun| run.validate(mode))
}

impl Saves {
    pub(super) fn load_slot(&mut self) {
        (self.contents, self.stored_checkpoints, self.failing, self.storage.off_limits) = Default::default();
        let unfinished = self.storage.read(IMPORT).ok().flatten();
        if let Some(Ok((export, _))) = unfinished.map(|text| Export::from_bytes(text.as_bytes())) {
            return self.finish_import(export);
        }
        self.contents.profile = self.load(PROFILE, &|text| parse(PROFILE, text, Profile::validate)).unwrap_or_default();
        for &mode in Mode::VARIANTS {
            let run = self.load(&run_key(mode), &|text| parse_run(mode, text));
            self.contents.runs.extend(run.map(|run| (mode, run)));
        }
        let lost: Vec<Mode> = Mode::VARIANTS.iter().copied().filter(|&mode| !self.load_history(mode)).collect();
        for mode in lost {
            self.troubles.push(Trouble::LostHistory);
            self.save_run(mode);
        }
        Mode::VARIANTS.iter().for_each(|&mode| self.catch_up(mode));
    }

    /// Returns whether the run has all the checkpoints that it needs.
    fn load_history(&mut self, mode: Mode) -> bool {
        let read = |place| format::open("checkpoint", &self.storage.read(&checkpoint_key(mode, place)).ok()??).ok();
        let whole = self.contents.runs.get_mut(&mode).is_none_or(|run| run.game.restore_history(read));
        let checkpoints = self.game(mode).map(Game::checkpoints).unwrap_or_default();
        self.stored_checkpoints.insert(mode, checkpoints.into_iter().map(|(place, _)| place).collect());
        self.sweep_checkpoints(mode);
        whole
    }

    /// Counts a start or an end that reached the run's save and not the profile's.
    fn catch_up(&mut self, mode: Mode) {
        let id = self.contents.runs.get(&mode).map_or(0, |run| run.id);
        if id > self.profile().runs_started {
            let previous = self.storage.read_previous(&run_key(mode)).ok().flatten();
            let replaced = previous.and_then(|text| parse_run(mode, &text).ok()).filter(|run| run.id < id);
            self.count_start(mode, id, replaced);
        }
        self.pay_if_ended(mode);
    }

    fn load<T>(&mut self, key: &str, parse: Parser<T>) -> Option<T> {
        let text = self.storage.read(key).inspect_err(|cause| self.leave_alone(cause.clone())).ok()??;
        let error = match parse(&text) {
            Ok(value) => return Some(value),
            Err(newer @ SaveError::Newer(_)) => {
                self.leave_alone(newer.in_words().trim_end_matches('.').to_owned());
                return None;
            }
            Err(error) => error,
        };
        let previous = self.storage.read_previous(key).ok().flatten();
        let recovered = previous.as_deref().and_then(|text| parse(text).ok());
        self.troubles.push(if recovered.is_some() { Trouble::FellBack(error) } else { Trouble::SetAside(error) });
        if let Err(cause) = self.set_aside(key, &text, previous.as_deref().filter(|_| recovered.is_some())) {
            self.note(Err(cause));
        }
        recovered
    }

    /// The damaged text makes way only once a copy of it is safe.
    fn set_aside(&mut self, key: &str, damaged: &str, sound: Option<&str>) -> Result<(), String> {
        self.storage.write(&format!("{key}.damaged"), damaged)?;
        match sound {
            Some(text) => self.storage.write(key, text),
            None => self.storage.remove(key),
        }
    }

    /// A save that cannot be read just now, or by this version, may be whole. Nothing is written over its slot.
    fn leave_alone(&mut self, cause: String) {
        self.storage.off_limits = Some(cause.clone());
        self.note(Err(cause));
    }
}
