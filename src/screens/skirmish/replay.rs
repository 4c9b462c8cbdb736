//! Plays events out on a copy of the board that lags behind the rules.

use super::field::Field;
use super::sounds;
use crate::rules::skirmish::combat::Strike;
use crate::rules::skirmish::{Board, Event, Fighter, FighterId, Tile, TurnLeft};
use crate::sound::Cue;
use crate::text::describe::{join, siege, skirmish};
use crate::text::{name, signed, tr, word};
use crate::ui::{Color, Playback, Ui, theme};

const SECONDS_PER_TILE: f32 = 0.075;

pub enum Step {
    /// Fighters who only move do so together.
    Walk(Vec<(FighterId, Vec<Tile>)>),
    /// It takes effect as the step ends.
    Happen(Event),
    Recoil {
        by: FighterId,
        at: FighterId,
        hit: bool,
    },
    Pause,
}

pub struct Replay {
    shown: Board,
    playback: Playback<Step>,
    /// What has happened since the last command, for the page's live region.
    story: Vec<String>,
}

impl Replay {
    pub fn new(board: &Board) -> Replay {
        Replay { shown: board.clone(), playback: Playback::default(), story: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.shown
    }

    pub fn queue(&mut self, ui: &mut Ui, events: &[&Event]) {
        let mut walks: Vec<(FighterId, Vec<Tile>)> = Vec::new();
        for &event in events {
            if let Event::Moved { unit, path } = event {
                walks.push((*unit, path.clone()));
                continue;
            }
            self.queue_walks(&mut walks);
            let (before, after) = match event {
                Event::Phase { .. } => (0.55, 0.0),
                Event::Struck { .. } => (0.17, 0.0),
                Event::Used { .. } => (0.3, 0.0),
                Event::Fell { .. } => (0.32, 0.0),
                Event::Leveled { .. } => (1.7, 0.0),
                Event::Trick { .. } => (1.5, 0.0),
                Event::Cast(_) | Event::Afflicted { .. } | Event::Resisted(_) | Event::Ambushed(_) => (0.0, 0.4),
                Event::HpChanged { .. } | Event::Appeared(_) => (0.0, 0.08),
                _ => (0.0, 0.0),
            };
            self.playback.cue(sounds::of(event, before));
            self.playback.push(Step::Happen(event.clone()), before);
            match event {
                Event::Struck { by, at, strike, .. } => {
                    self.playback.push(Step::Recoil { by: *by, at: *at, hit: strike.hit }, 0.24)
                }
                _ => self.playback.push(Step::Pause, after),
            }
        }
        self.queue_walks(&mut walks);
        ui.keep_animating();
    }

    fn queue_walks(&mut self, walks: &mut Vec<(FighterId, Vec<Tile>)>) {
        if let Some(longest) = walks.iter().map(|(_, path)| path.len()).max() {
            self.playback.cue((1..longest).map(|tile| (Cue::Step.raised(tile % 2), SECONDS_PER_TILE * tile as f32)));
            self.playback.push(Step::Walk(std::mem::take(walks)), 0.05 + SECONDS_PER_TILE * (longest - 1) as f32);
        }
    }

    /// Returns whether it is still playing.
    pub fn advance(&mut self, ui: &mut Ui, field: &Field, actual: &Board) -> bool {
        for step in self.playback.advance(ui) {
            match step {
                Step::Walk(walks) => walks.into_iter().for_each(|(unit, path)| self.arrive(unit, &path)),
                Step::Happen(event) => self.happen(ui, field, event),
                Step::Recoil { .. } | Step::Pause => {}
            }
        }
        let spotlight = match self.playback.current() {
            Some((Step::Walk(walks), _)) => walks.last().and_then(|(_, path)| path.last().copied()),
            Some((Step::Happen(Event::Struck { at: unit, .. } | Event::Used { on: unit, .. }), _)) => {
                self.tile_of(*unit)
            }
            _ => None,
        };
        spotlight.into_iter().for_each(|tile| field.reveal(ui, tile));
        if !self.playback.is_playing() {
            if !self.story.is_empty() {
                ui.announce(join(self.story.drain(..), " "));
            }
            if self.shown != *actual {
                self.shown = actual.clone();
            }
        }
        self.playback.is_playing()
    }

    pub fn tile_of(&self, id: FighterId) -> Option<Tile> {
        self.shown.fighter(id).map(|fighter| fighter.at)
    }

    fn change(&mut self, id: FighterId, change: impl FnOnce(&mut Fighter)) {
        if let Some(fighter) = self.shown.fighters.iter_mut().find(|fighter| fighter.id == id) {
            change(fighter);
        }
    }

    fn arrive(&mut self, unit: FighterId, path: &[Tile]) {
        let Some(&end) = path.last() else { return };
        self.change(unit, |fighter| fighter.at = end);
        self.story.push(tr!(
            "skirmish.said.moved",
            who = skirmish::name_of(&self.shown, unit),
            tile = skirmish::tile(end)
        ));
    }

    fn float(&self, ui: &mut Ui, field: &Field, unit: FighterId, text: String, color: Color, size: f32) {
        if let Some(tile) = self.tile_of(unit) {
            ui.effects.float(field.tile(tile).at(0.5, 0.15), text, color, size);
        }
    }

    fn burst(&self, ui: &mut Ui, field: &Field, unit: FighterId, color: Color, count: usize) {
        self.tile_of(unit)
            .into_iter()
            .for_each(|tile| ui.effects.burst(field.center(tile), color, count, field.cell * 0.9));
    }

    fn happen(&mut self, ui: &mut Ui, field: &Field, event: Event) {
        let mut note = |unit, text, color| self.float(ui, field, unit, text, color, 15.0);
        match event {
            Event::Ambushed(unit) => note(unit, tr!("skirmish.float.ambush"), theme::BAD),
            Event::Resisted(unit) => note(unit, tr!("skirmish.float.resisted"), theme::CREAM),
            Event::Cured(unit) => note(unit, tr!("skirmish.float.cured"), theme::GOOD),
            Event::Refreshed(unit) => note(unit, tr!("skirmish.float.refreshed"), theme::GOLD),
            Event::GainedXp { unit, xp } => note(unit, tr!("skirmish.float.xp", n = xp), theme::SKY),
            Event::Afflicted { unit, status } => {
                note(unit, word("status", status), theme::MUTED);
                self.change(unit, |fighter| fighter.statuses.push((status, 1)));
            }
            Event::Phase { team, turn } => {
                self.shown.turn = turn;
                self.shown.fighters.iter_mut().for_each(|fighter| fighter.turn_left = TurnLeft::Fresh);
                self.story.push(word("skirmish.phase", team) + ".");
            }
            Event::Appeared(fighter) => {
                self.shown.fighters.retain(|other| other.id != fighter.id);
                self.shown.arrivals.retain(|arrival| arrival.fighter.id != fighter.id);
                self.shown.fighters.push(*fighter);
            }
            Event::Vanished(unit) => self.shown.fighters.retain(|fighter| fighter.id != unit),
            Event::Struck { by, at, art, strike, .. } => {
                art.into_iter().for_each(|art| note(by, name(art), theme::GOLD));
                self.land(ui, field, [by, at], &strike);
            }
            Event::Cast(cast) => {
                note(cast.target, siege::skill_name(cast.charm), theme::SKY);
                self.burst(ui, field, cast.target, theme::SKY, 24);
                self.story.push(tr!("duel.event.used", item = siege::skill_name(cast.charm)));
            }
            Event::Used { on, .. } => self.burst(ui, field, on, theme::GOOD, 10),
            Event::HpChanged { unit, by } => {
                self.float(ui, field, unit, signed(by), if by > 0 { theme::GOOD } else { theme::BAD }, 18.0);
                self.change(unit, |fighter| fighter.unit.hp += by);
            }
            Event::Fell { unit, gold } => {
                (gold > 0).then(|| note(unit, format!("+{gold}¤"), theme::GOLD));
                self.burst(ui, field, unit, theme::CREAM, 12);
                self.story.push(tr!("skirmish.said.fell", who = skirmish::name_of(&self.shown, unit)));
                self.shown.fighters.retain(|fighter| fighter.id != unit);
            }
            Event::Leveled { unit, level_up } => {
                self.burst(ui, field, unit, theme::GOLD, 18);
                self.story.push(tr!(
                    "road.loot.level_up",
                    who = skirmish::name_of(&self.shown, unit),
                    level = level_up.level
                ));
            }
            Event::Restored => self.story.push(tr!("skirmish.said.restored")),
            Event::Trick { .. } | Event::Moved { .. } => {}
        }
    }

    fn land(&mut self, ui: &mut Ui, field: &Field, [by, at]: [FighterId; 2], strike: &Strike) {
        let (text, color, size) = match (strike.hit, strike.crit) {
            (false, _) => (tr!("skirmish.float.miss"), theme::MUTED, 16.0),
            (true, true) => (tr!("skirmish.float.crit", n = strike.damage), theme::GOLD, 26.0),
            (true, false) => (strike.damage.to_string(), theme::CREAM, 22.0),
        };
        self.float(ui, field, at, text, color, size);
        self.burst(ui, field, at, color, usize::from(strike.hit) * if strike.crit { 16 } else { 5 });
        for (unit, skills, hp) in [(by, &strike.skills, strike.hp[0]), (at, &strike.parries, strike.hp[1])] {
            skills.iter().for_each(|&skill| self.float(ui, field, unit, name(skill), theme::GOLD, 15.0));
            self.change(unit, |fighter| fighter.unit.hp = hp);
        }
        if strike.drained > 0 {
            self.float(ui, field, by, signed(strike.drained), theme::GOOD, 18.0);
        }
        let [who, whom] = [by, at].map(|id| skirmish::name_of(&self.shown, id));
        self.story.push(tr!(
            if strike.hit { "skirmish.said.hit" } else { "skirmish.said.miss" },
            who = who,
            whom = whom,
            n = strike.damage
        ));
    }

    pub fn current(&self) -> Option<(&Step, f32)> {
        self.playback.current()
    }
}
