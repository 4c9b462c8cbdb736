//! The expert in a skirmish: it imagines its turn and the enemy's answer in several tempers, and plays the safest.

use crate::bots::skirmish::{Temper, choose};
use crate::rules::company::Unit;
use crate::rules::random::Stream;
use crate::rules::skirmish::{Board, Command, Fate, Team, View};
use crate::rules::terms::Outcome;

/// Caution, haste and huddle, in the order that they are tried.
const TEMPERS: [(i32, i32, i32); 5] = [(100, 12, 0), (300, 6, 3), (25, 12, 0), (1000, -8, 6), (100, 0, 10)];
/// With a charge in hand it also tries these, and draws on the slightest gain. The first strikes with everyone, and
/// leaves their safety to the pencil.
const PENCIL_TEMPERS: [(i32, i32, i32); 2] = [(10, 12, 2), (100, 12, 3)];
const LAVISH: i32 = 10;
const SAMPLES: i32 = 3;
/// On the scale of `standing`, where a unit's full HP is 100.
const UNIT_WORTH: i32 = 500;
const LEADER_WORTH: i32 = 4000;
const CHARGE_WORTH: i32 = 60;
const PLACE_WORTH: i32 = 120;
const CARGO_WORTH: i32 = 50;
const BLANK_WORTH: i32 = 15;
/// For the loss of anyone but the leader, it rewinds only while it has more than this.
const RESERVE_REWINDS: i32 = 3;

#[derive(Default)]
pub struct Tactician {
    /// The turn in hand, and how it is being played.
    playing: Option<(i32, Temper)>,
    /// Turns that were rewound. It plays them another way, and never by what it saw rolled.
    regrets: Vec<(i32, Temper)>,
    /// Every turn so far.
    played: Vec<(i32, Temper)>,
}

impl Tactician {
    /// `None` when the battle is over for good.
    pub fn choose(&mut self, view: &View) -> Option<Command> {
        let board = &*view.board;
        if let Some(rewind) = self.rewind(view) {
            return Some(rewind);
        }
        if board.outcome.is_some() {
            return None;
        }
        if board.turn > 0 && self.playing.is_none_or(|(turn, _)| turn != board.turn) {
            self.playing = Some((board.turn, self.best_temper(board)));
            self.played.extend(self.playing);
        }
        Some(choose(board, self.playing.map_or(Temper::STEADY, |(_, temper)| temper)))
    }

    /// To the start of the last turn, or of an earlier one if that has gone wrong before.
    fn rewind(&mut self, view: &View) -> Option<Command> {
        let View { board, timeline } = view;
        let spare = if board.has_lost_leader() { 0 } else { RESERVE_REWINDS };
        let bereft = board.departed.iter().any(|unit| unit.hp == 0) && board.outcome != Some(Outcome::Won);
        let last = timeline.moments.last().filter(|_| bereft && timeline.rewinds > spare)?.turn;
        let turn =
            (1..=last).rev().find(|turn| self.regrets.iter().all(|(regretted, _)| regretted != turn)).unwrap_or(1);
        self.regrets.extend(self.played.extract_if(.., |(played, _)| *played >= turn).next());
        self.played.retain(|(played, _)| *played < turn);
        self.playing = None;
        timeline.moments.iter().position(|moment| moment.turn >= turn).map(Command::Rewind)
    }

    fn best_temper(&self, board: &Board) -> Temper {
        let styles = TEMPERS.map(|(caution, haste, huddle)| Temper { caution, haste, huddle, ..Temper::STEADY });
        let drawing = if board.page.pencil.charges > 0 { &PENCIL_TEMPERS[..] } else { &[] };
        let drawing = drawing.iter().map(|&(caution, haste, huddle)| Temper {
            caution,
            haste,
            huddle,
            thrift: LAVISH,
            opener: None,
        });
        let openings = board.team(Team::Player).map(|fighter| Temper { opener: Some(fighter.id), ..Temper::STEADY });
        let tempers = styles.into_iter().chain(drawing).chain(openings);
        let mut best = (i32::MIN, Temper::STEADY);
        for temper in tempers.filter(|&temper| !self.regrets.contains(&(board.turn, temper))) {
            match prospect(board, temper) {
                None => return temper,
                Some(worth) if worth > best.0 => best = (worth, temper),
                Some(_) => {}
            }
        }
        best.1
    }
}

/// The summed standing after a few imagined rounds, or `None` if they show no danger at all.
fn prospect(board: &Board, temper: Temper) -> Option<i32> {
    let (mut total, mut bloody) = (0, false);
    for sample in 0..SAMPLES {
        let after = imagine_round(board, temper, Stream::new((board.turn * SAMPLES + sample) as u32, "imagined"));
        total += standing(&after);
        bloody |= fallen(&after) > fallen(board) || is_leader_cornered(&after);
        if !bloody && is_unscathed(&after) {
            return None;
        }
    }
    bloody.then_some(total)
}

fn imagine_round(board: &Board, temper: Temper, mut dice: Stream) -> Board {
    let mut after = board.clone();
    while after.turn == board.turn && after.outcome.is_none() {
        after.imagine(&choose(&after, temper), &mut dice);
    }
    after
}

fn fallen(board: &Board) -> i32 {
    board.departed.iter().filter(|unit| unit.hp == 0).count() as i32
}

fn is_unscathed(board: &Board) -> bool {
    board.people().all(|fighter| fighter.unit.hp * 3 > fighter.unit.max_hp() * 2)
}

/// One more blow, or a critical one, would have ended the run.
fn is_leader_cornered(board: &Board) -> bool {
    let frail = |unit: &Unit| unit.is_leader() && unit.hp * 3 < unit.max_hp();
    board.outcome.is_none() && board.team(Team::Player).any(|fighter| frail(&fighter.unit))
}

fn standing(board: &Board) -> i32 {
    let losses = fallen(board) * UNIT_WORTH + i32::from(board.outcome == Some(Outcome::Lost)) * LEADER_WORTH;
    if board.outcome == Some(Outcome::Won) {
        return UNIT_WORTH - losses;
    }
    let worth = board.fighters.iter().map(|fighter| {
        let health = fighter.unit.hp * 100 / fighter.unit.max_hp();
        match fighter.team {
            Team::Enemy => -(100 + health) * if fighter.boss.is_some() { 2 } else { 1 },
            Team::Player if fighter.guardian.is_some() => 0,
            Team::Player => (health - 100) * if fighter.unit.is_leader() { 3 } else { 1 },
        }
    });
    let place = match board.place {
        Some(place) if place.visited => PLACE_WORTH,
        Some(place) if !place.is_open() => -PLACE_WORTH,
        _ => 0,
    };
    let pencil = CHARGE_WORTH * board.page.pencil.charges - BLANK_WORTH * board.blanks().count() as i32;
    let temptation = match board.temptation.map(|temptation| temptation.fate) {
        Some(Fate::Won) => PLACE_WORTH,
        Some(Fate::Lost) => -PLACE_WORTH,
        Some(Fate::Open) | None => 0,
    };
    let cargo = CARGO_WORTH * board.cargo.map_or(0, |cargo| cargo.hp);
    worth.sum::<i32>() + place + temptation + cargo + pencil - losses
}
