//! Holds the board while a command is carried out. The rules may read it, but can change it only by an event.

use super::apply::apply;
use super::combat::{Fight, FightResult};
use super::restore::events_back_to;
use super::{Board, Event, Fighter, FighterId, Team, Tile, Timeline};
use crate::rules::random::{Rng, Stream};

pub struct Executor<'a> {
    board: &'a mut Board,
    timeline: &'a mut Timeline,
    stream: &'a mut Stream,
    rng: Option<Rng>,
    /// Whose phase it is.
    phase: Team,
    /// The events that the player is told of.
    told: Vec<Event>,
    /// The enemies that a player who has followed those events has on the board.
    shown: Vec<FighterId>,
    /// One who comes out of the fog joins the end of the player's list, which may not be its place.
    has_revealed: bool,
    /// Every fight goes as its forecast says, so that the enemy's intents can be read off.
    is_rehearsal: bool,
}

impl<'a> Executor<'a> {
    pub fn new(board: &'a mut Board, timeline: &'a mut Timeline, stream: &'a mut Stream) -> Executor<'a> {
        let shown = enemies_in_sight(board);
        let phase = Team::Player;
        Executor {
            board,
            timeline,
            stream,
            rng: None,
            phase,
            told: Vec::new(),
            shown,
            has_revealed: false,
            is_rehearsal: false,
        }
    }

    pub fn rehearsing(self) -> Executor<'a> {
        Executor { is_rehearsal: true, ..self }
    }

    pub fn fight_out(&mut self, fight: &Fight) -> FightResult {
        if self.is_rehearsal { fight.plain_blows() } else { fight.resolve(self.rng()) }
    }

    /// Returns the events that the player is told of.
    pub fn finish(mut self) -> Vec<Event> {
        if self.has_revealed {
            self.tell(Event::Reordered(self.ids(|fighter| self.board.sees(fighter.at))));
        }
        self.told
    }

    pub fn board(&self) -> &Board {
        self.board
    }

    pub fn timeline(&self) -> &Timeline {
        self.timeline
    }

    pub fn stream(&self) -> Stream {
        *self.stream
    }

    pub fn phase(&self) -> Team {
        self.phase
    }

    /// It is drawn only when needed, because a command that rolled nothing can be undone.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng.get_or_insert_with(|| self.stream.draw())
    }

    pub fn goes_on(&self) -> bool {
        self.board.outcome.is_none()
    }

    pub fn get(&self, id: FighterId) -> &Fighter {
        self.board.fighter(id).expect("only fighters on the field act or are acted on")
    }

    pub fn ids(&self, keep: impl Fn(&Fighter) -> bool) -> Vec<FighterId> {
        self.board.fighters.iter().filter(|fighter| keep(fighter)).map(|fighter| fighter.id).collect()
    }

    pub fn sees(&self, id: FighterId) -> bool {
        !self.board.fog || self.board.sees(self.get(id).at)
    }

    /// Makes an event happen, and tells the player what fog does not hide of it.
    pub fn emit(&mut self, event: Event) {
        let in_sight = match &event {
            Event::Appeared(fighter) => self.board.sees(fighter.at),
            _ => event.subject().is_none_or(|id| self.sees(id)),
        };
        let changes_sight = match &event {
            Event::Appeared(fighter) => fighter.team == Team::Player,
            Event::Moved { .. } | Event::Fell { .. } | Event::Vanished(_) | Event::PowersBroken | Event::Joined(_) => {
                true
            }
            _ => false,
        };
        let is_deployment = matches!(event, Event::Swapped(..));
        if let Event::Phase { team, .. } = event {
            self.phase = team;
        }
        apply(self.board, self.timeline, &event);
        match event {
            Event::Moved { unit, path } if self.get(unit).team == Team::Enemy => self.tell_of_enemy_move(unit, path),
            _ if in_sight => self.tell(event),
            _ => {}
        }
        if changes_sight {
            self.follow_sight(Event::Appeared);
        } else if is_deployment {
            self.follow_sight(Event::Placed);
        }
    }

    /// Runs `act` with a fighter in plain sight, as one who strikes out of the fog is for a moment.
    pub fn exposed(&mut self, id: FighterId, act: impl FnOnce(&mut Self)) {
        if !self.sees(id) {
            self.tell(Event::Appeared(Box::new(self.get(id).clone())));
        }
        act(self);
        self.follow_sight(Event::Appeared);
    }

    /// Goes back to an earlier board and its dice. The player is told how the two differ in what can be seen of them.
    pub fn restore(&mut self, past: &Board, stream: Stream) {
        self.told.extend(events_back_to(&past.as_seen(), &self.board.as_seen()));
        for event in events_back_to(past, self.board) {
            apply(self.board, self.timeline, &event);
        }
        self.shown = enemies_in_sight(self.board);
        *self.stream = stream;
    }

    fn tell(&mut self, event: Event) {
        match &event {
            Event::Appeared(fighter) | Event::Placed(fighter)
                if fighter.team == Team::Enemy && !self.shown.contains(&fighter.id) =>
            {
                self.shown.push(fighter.id);
            }
            Event::Vanished(unit) | Event::Fell { unit, .. } => self.shown.retain(|shown| shown != unit),
            _ => {}
        }
        self.told.push(event);
    }

    /// The player sees only the part of its path that is clear of fog.
    fn tell_of_enemy_move(&mut self, unit: FighterId, mut path: Vec<Tile>) {
        path.retain(|&tile| self.board.sees(tile));
        let Some(&first) = path.first() else { return };
        if !self.shown.contains(&unit) {
            self.has_revealed = true;
            self.tell(Event::Appeared(Box::new(Fighter { at: first, ..self.get(unit).clone() })));
        }
        self.tell(Event::Moved { unit, path });
    }

    /// Tells of each enemy that has gone into the fog, and by `entrance` of each that has come out of it.
    fn follow_sight(&mut self, entrance: fn(Box<Fighter>) -> Event) {
        if !self.board.fog {
            return;
        }
        for id in self.ids(|fighter| fighter.team == Team::Enemy) {
            match (self.shown.contains(&id), self.sees(id)) {
                (false, true) => {
                    self.has_revealed = true;
                    self.tell(entrance(Box::new(self.get(id).clone())));
                }
                (true, false) => self.tell(Event::Vanished(id)),
                _ => {}
            }
        }
    }
}

fn enemies_in_sight(board: &Board) -> Vec<FighterId> {
    board.team(Team::Enemy).filter(|foe| board.sees(foe.at)).map(|foe| foe.id).collect()
}
