//! Carries a checked command out. These are the small changes that every action is made of.

use super::{Board, Command, Event, Fighter, FighterId, Team, Tile, TurnLeft};
use crate::rules::content::company::Status;
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Goal, Outcome};

pub(super) struct Turn<'a> {
    pub board: &'a mut Board,
    /// Whose phase it is.
    pub phase: Team,
    pub events: Vec<Event>,
    stream: &'a mut Stream,
    rng: Option<Rng>,
}

impl Board {
    /// Carries out a legal command on a copy of the board, with dice that are not the battle's.
    pub fn imagine(&mut self, command: &Command, dice: &mut Stream) {
        Turn::play(self, dice, command);
    }
}

impl Turn<'_> {
    pub fn play(board: &mut Board, stream: &mut Stream, command: &Command) -> Vec<Event> {
        let mut turn = Turn { board, phase: Team::Player, events: Vec::new(), stream, rng: None };
        turn.perform(*command);
        while turn.goes_on() && turn.board.team(Team::Player).all(|fighter| fighter.turn_left == TurnLeft::Spent) {
            turn.pass_round();
        }
        turn.events
    }

    /// Drawn only when needed: a command that rolled nothing can be undone.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng.get_or_insert_with(|| self.stream.draw())
    }

    pub fn goes_on(&self) -> bool {
        self.board.outcome.is_none()
    }

    pub fn get(&self, id: FighterId) -> &Fighter {
        self.board.fighter(id).expect("only fighters on the field act or are acted on")
    }

    pub fn get_mut(&mut self, id: FighterId) -> &mut Fighter {
        self.board
            .fighters
            .iter_mut()
            .find(|fighter| fighter.id == id)
            .expect("only fighters on the field act or are acted on")
    }

    pub fn ids(&self, keep: impl Fn(&Fighter) -> bool) -> Vec<FighterId> {
        self.board.fighters.iter().filter(|fighter| keep(fighter)).map(|fighter| fighter.id).collect()
    }

    /// Reports something about a fighter, unless fog hides it.
    pub fn tell(&mut self, about: FighterId, event: Event) {
        if self.board.sees(self.get(about).at) {
            self.events.push(event);
        }
    }

    /// Runs `act` with a fighter in plain sight, as one who strikes out of the fog is for a moment.
    pub fn exposed(&mut self, id: FighterId, act: impl FnOnce(&mut Self)) {
        if !self.board.sees(self.get(id).at) {
            self.events.push(Event::Appeared(Box::new(self.get(id).clone())));
        }
        act(self);
        if self.board.fighter(id).is_some_and(|fighter| !self.board.sees(fighter.at)) {
            self.events.push(Event::Vanished(id));
        }
    }

    /// Moves a fighter along `path`, which starts on its tile, and reports what comes into and goes out of sight.
    pub fn relocate(&mut self, id: FighterId, path: &[Tile]) {
        let Some(&end) = path.last() else { return };
        let seen_before = self.ids(|fighter| self.board.sees(fighter.at));
        let own = self.get(id).team == Team::Player;
        let visible: Vec<Tile> = path.iter().copied().filter(|&tile| own || self.board.sees(tile)).collect();
        if let Some(&first) = visible.first() {
            if !seen_before.contains(&id) {
                self.events.push(Event::Appeared(Box::new(Fighter { at: first, ..self.get(id).clone() })));
            }
            self.events.push(Event::Moved { unit: id, path: visible.clone() });
        }
        self.get_mut(id).at = end;
        for fighter in &self.board.fighters {
            let was_seen = if fighter.id == id { !visible.is_empty() } else { seen_before.contains(&fighter.id) };
            match (was_seen, self.board.sees(fighter.at)) {
                (false, true) => self.events.push(Event::Appeared(Box::new(fighter.clone()))),
                (true, false) => self.events.push(Event::Vanished(fighter.id)),
                _ => {}
            }
        }
    }

    pub fn place(&mut self, id: FighterId, to: Tile) {
        self.relocate(id, &[self.get(id).at, to]);
    }

    pub fn heal(&mut self, unit: FighterId, amount: i32) {
        let by = self.get_mut(unit).unit.heal(amount);
        if by > 0 {
            self.tell(unit, Event::HpChanged { unit, by });
        }
    }

    /// Damage that cannot kill.
    pub fn wound(&mut self, unit: FighterId, amount: i32) {
        let hp = &mut self.get_mut(unit).unit.hp;
        let lost = amount.min(*hp - 1);
        if lost > 0 {
            *hp -= lost;
            self.tell(unit, Event::HpChanged { unit, by: -lost });
        }
    }

    pub fn afflict(&mut self, unit: FighterId, status: Status, phases: u8) {
        let own_phase = self.get(unit).team == self.phase;
        let fighter = self.get_mut(unit);
        fighter.statuses.retain(|&(suffered, _)| suffered != status);
        // The rest of the phase that it is in does not count.
        fighter.statuses.push((status, phases + u8::from(own_phase)));
        self.tell(unit, Event::Afflicted { unit, status });
    }

    pub fn cure(&mut self, unit: FighterId) {
        let fighter = self.get_mut(unit);
        // A sleeper's turn has not been used.
        if fighter.has(Status::Sleep) {
            fighter.turn_left = TurnLeft::Fresh;
        }
        if !std::mem::take(&mut fighter.statuses).is_empty() {
            self.tell(unit, Event::Cured(unit));
        }
    }

    pub fn refresh(&mut self, unit: FighterId) {
        if self.get(unit).can_be_refreshed() {
            self.get_mut(unit).turn_left = TurnLeft::Fresh;
            self.tell(unit, Event::Refreshed(unit));
        }
    }

    pub fn grant_xp(&mut self, unit: FighterId, amount: i32) {
        if self.get(unit).team != Team::Player {
            return;
        }
        let xp = (amount * self.board.xp_percent / 100).max(1);
        self.events.push(Event::GainedXp { unit, xp });
        let mut grown = self.get(unit).unit.clone();
        for _ in 0..grown.add_xp(xp) {
            let level_up = grown.level_up(self.rng());
            self.events.push(Event::Leveled { unit, level_up });
        }
        self.get_mut(unit).unit = grown;
    }

    /// Takes a fighter off the field, and ends the battle if that decides it.
    pub fn remove(&mut self, id: FighterId) {
        let Some(index) = self.board.fighters.iter().position(|fighter| fighter.id == id) else { return };
        let Fighter { unit, team, boss, .. } = self.board.fighters.remove(index);
        let routed = self.board.team(Team::Enemy).next().is_none() && self.board.arrivals.is_empty();
        if unit.is_leader() || self.board.team(Team::Player).next().is_none() {
            self.board.outcome = Some(if unit.hp > 0 { Outcome::Won } else { Outcome::Lost });
        } else if routed || boss.is_some() && self.board.goal == Goal::Slay {
            self.board.outcome.get_or_insert(Outcome::Won);
        }
        if team == Team::Player {
            self.board.departed.push(unit);
        }
    }

    pub fn fell(&mut self, unit: FighterId) {
        let fallen = self.get(unit);
        let [base, per_level] = SKIRMISH.kill_gold;
        let gold = if fallen.team == Team::Enemy { base + per_level * fallen.unit.total_level() } else { 0 };
        self.board.gold += gold;
        self.events.push(Event::Fell { unit, gold });
        self.remove(unit);
    }
}
