//! Opens a slot, whatever damage or a kill has left of it.

use super::{IMPORT, LOG_PAGE, PROFILE, Saves, Trouble, checkpoint_key, log_key, run_key};
use crate::platform::Storage;
use crate::rules::Game;
use crate::rules::terms::Mode;
use crate::save::run::{RunFile, SavedRun};
use crate::save::{Export, Profile, SaveError, format};
use crate::seats::Entry;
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

fn parse_run(mode: Mode, text: &str) -> Result<RunFile<'static>, SaveError> {
    parse("run", text, |file: &RunFile| file.validate(mode))
}

impl Saves {
    pub(super) fn load_slot(&mut self) {
        self.contents = Export::default();
        self.stored_checkpoints.clear();
        self.stored_pages.clear();
        self.failing = false;
        self.storage.off_limits = None;
        self.load_ticket();
        let unfinished = self.storage.read(IMPORT).ok().flatten();
        if let Some(Ok((export, _))) = unfinished.map(|text| Export::from_bytes(text.as_bytes())) {
            return self.finish_import(export);
        }
        self.contents.profile = self.load(PROFILE, &|text| parse(PROFILE, text, Profile::validate)).unwrap_or_default();
        self.contents.profile.career.count_old_runs();
        for &mode in Mode::VARIANTS {
            if let Some(file) = self.load(&run_key(mode), &|text| parse_run(mode, text)) {
                let run = self.with_log(mode, file);
                self.contents.runs.insert(mode, run);
            }
        }
        let lost: Vec<Mode> = Mode::VARIANTS.iter().copied().filter(|&mode| !self.load_history(mode)).collect();
        for mode in lost {
            self.troubles.push(Trouble::LostHistory);
            self.save_run(mode);
        }
        Mode::VARIANTS.iter().for_each(|&mode| self.catch_up(mode));
    }

    /// A page that is missing or damaged costs only the log.
    fn with_log(&mut self, mode: Mode, file: RunFile) -> SavedRun {
        let read = |page| format::open::<Vec<Entry>>("log", &self.storage.read(&log_key(mode, page)).ok()??).ok();
        let pages = file.earlier() / LOG_PAGE;
        let earlier: Vec<Entry> = (0..pages).map_while(read).flatten().collect();
        if earlier.len() == file.earlier() {
            self.stored_pages.insert(mode, pages);
        }
        file.into_run(earlier)
    }

    /// Returns whether the run has all the checkpoints that it needs.
    fn load_history(&mut self, mode: Mode) -> bool {
        let read = |place| format::open("checkpoint", &self.storage.read(&checkpoint_key(mode, place)).ok()??).ok();
        let whole = self.contents.runs.get_mut(&mode).is_none_or(|run| run.game.restore_history(read));
        let checkpoints = self.game(mode).map(Game::checkpoints).unwrap_or_default();
        self.stored_checkpoints.insert(mode, checkpoints.into_iter().map(|(place, _)| place).collect());
        self.sweep(mode);
        whole
    }

    /// Counts a sighting, a start or an end that reached the run's save and not the profile's.
    fn catch_up(&mut self, mode: Mode) {
        self.write_in_the_book(mode);
        let id = self.contents.runs.get(&mode).map_or(0, |run| run.id);
        if id > self.profile().runs_started {
            let previous = self.storage.read_previous(&run_key(mode)).ok().flatten();
            let replaced = previous.and_then(|text| parse_run(mode, &text).ok()).filter(|file| file.id < id);
            let replaced = replaced.map(|file| file.into_run(Vec::new()));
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
