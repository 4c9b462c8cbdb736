//! A run, and the battle that it is in.

use super::content::run::RUN;
use super::loadout::Loadout;
use super::run::{self, Change, Downfall, Happened, Keepsake, ProgressChange, RouteChange, Run, Stop, Streams, Stroke};
use super::setup::Setup;
use super::siege::Siege;
use super::skirmish::Checkpoint;
use super::terms::{BattleKind, Mode, Outcome, Seat};
use super::undo::Undo;
use super::{duel, refuse_unless, require, siege, skirmish};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Road(run::Command),
    Skirmish(skirmish::Command),
    Duel(duel::Command),
    Siege(siege::Command),
    /// Leaves a finished battle.
    Continue,
    /// Takes a run whose last battle is won on into the endless road.
    GoOn,
    /// Makes the run a practice, which counts for nothing. It is no move of the game, so `legal` leaves it out.
    Practise,
}

impl Command {
    /// Every word that `kind` can give.
    pub fn kinds() -> Vec<&'static str> {
        let kinds =
            [run::Command::VARIANTS, skirmish::Command::VARIANTS, duel::Command::VARIANTS, siege::Command::VARIANTS];
        kinds.concat().into_iter().chain([Command::Continue.kind(), Command::GoOn.kind()]).collect()
    }

    /// Whether it only lets a siege's time pass.
    pub fn is_wait(&self) -> bool {
        matches!(self, Command::Siege(siege::Command::Wait { .. }))
    }

    /// The stable word that `play` gives for it.
    pub fn kind(&self) -> &'static str {
        match self {
            Command::Road(command) => command.into(),
            Command::Skirmish(command) => command.into(),
            Command::Duel(command) => command.into(),
            Command::Siege(command) => command.into(),
            Command::Continue => "continue",
            Command::GoOn => "go_on",
            Command::Practise => "practise",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Road(run::Event),
    /// A change to the run, on the road or in a battle.
    Run(run::Change),
    Skirmish(skirmish::Event),
    Duel(duel::Event),
    Siege(siege::Event),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Road(run::Refusal),
    Skirmish(skirmish::Refusal),
    Duel(duel::Refusal),
    Siege(siege::Refusal),
    NotNow,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Battle {
    Skirmish(Box<skirmish::Skirmish>),
    Duel(Box<duel::Duel>),
    Siege(Box<Siege>),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "a view is never stored, and a box would cost an allocation for each")]
pub enum BattleView<'a> {
    Skirmish(skirmish::View<'a>),
    Duel(&'a duel::View),
    Siege(&'a siege::View),
}

impl BattleView<'_> {
    pub fn kind(&self) -> BattleKind {
        match self {
            BattleView::Skirmish(_) => BattleKind::Skirmish,
            BattleView::Duel(_) => BattleKind::Duel,
            BattleView::Siege(_) => BattleKind::Siege,
        }
    }
}

/// All that a player may know. Screens and bots get nothing else.
#[derive(Serialize)]
pub struct View<'a> {
    pub run: &'a Run,
    pub battle: Option<BattleView<'a>>,
}

impl View<'_> {
    /// Every word that `phase` can give.
    pub fn phases() -> Vec<&'static str> {
        let stops = Stop::VARIANTS.iter().copied().filter(|&stop| stop != <&str>::from(Stop::Battle));
        <BattleKind as strum::VariantArray>::VARIANTS.iter().map(<&str>::from).chain(stops).collect()
    }

    pub fn phase(&self) -> &'static str {
        self.battle.as_ref().map_or((&self.run.stop).into(), |battle| battle.kind().into())
    }

    pub fn battle_outcome(&self) -> Option<Outcome> {
        match self.battle.as_ref()? {
            BattleView::Skirmish(view) => view.board.outcome,
            BattleView::Duel(view) => view.outcome,
            BattleView::Siege(view) => view.outcome,
        }
    }

    /// The battle is lost, and the run with it.
    pub fn is_doomed(&self) -> bool {
        let leader_fell = matches!(&self.battle, Some(BattleView::Skirmish(view)) if view.board.has_lost_leader());
        let lost = self.battle.as_ref().filter(|_| self.battle_outcome() == Some(Outcome::Lost));
        lost.is_some_and(|battle| self.run.defeat_is_final(battle.kind(), leader_fell))
    }

    pub fn can_go_on(&self) -> bool {
        self.battle_outcome() == Some(Outcome::Won) && self.run.is_at_the_end() && !self.run.setup.endless
    }

    /// How many times the run has gone on past its end, a siege under way included.
    pub fn laps(&self) -> u16 {
        let under_way = if let Some(BattleView::Siege(siege)) = self.battle { siege.laps() } else { 0 };
        self.run.route.laps.max(under_way as u16)
    }

    /// With the waves of an endless siege that is still under way.
    pub fn score(&self) -> u64 {
        let mut run = self.run.clone();
        if let Some(BattleView::Siege(siege)) = self.battle.as_ref().filter(|_| self.laps() > run.route.laps) {
            (run.route.laps, run.progress.beyond) = (self.laps(), siege.waves_beyond());
            run.progress.diary.crowds.clone_from(&siege.crowds);
        }
        run::Score::of(&run).total()
    }

    /// What a run would bring to the lobby if it ended now, a siege under way included.
    pub fn sparks_earned(&self) -> u32 {
        let under_way =
            if let Some(BattleView::Siege(siege)) = self.battle { siege.sparks(self.run.seat()) } else { 0 };
        self.run.progress.sparks.saturating_add(under_way)
    }

    pub fn legal(&self) -> Vec<Command> {
        let mut commands: Vec<Command> = match &self.battle {
            Some(BattleView::Skirmish(view)) => view.legal().into_iter().map(Command::Skirmish).collect(),
            Some(BattleView::Duel(view)) => view.legal().into_iter().map(Command::Duel).collect(),
            Some(BattleView::Siege(view)) => view.legal(self.run.seat()).into_iter().map(Command::Siege).collect(),
            None => self.run.legal().into_iter().map(Command::Road).collect(),
        };
        if self.battle_outcome().is_some() {
            commands.insert(0, Command::Continue);
        }
        commands.extend(self.can_go_on().then_some(Command::GoOn));
        commands
    }

    /// With those of a friend's seat.
    pub fn legal_by_seat(&self) -> Vec<(Seat, Command)> {
        let seat = self.run.seat();
        let mut commands: Vec<_> = self.legal().into_iter().map(|command| (seat, command)).collect();
        if let Some(BattleView::Siege(view)) = self.battle
            && view.players() == 2
        {
            commands.extend(view.legal(seat.other()).into_iter().map(|order| (seat.other(), Command::Siege(order))));
        }
        commands
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (command, &self.battle) {
            (Command::Road(command), _) if self.battle.is_none() || *command == run::Command::SkipPrologue => {
                self.run.check(command).map_err(Refusal::Road)
            }
            (Command::Skirmish(command), Some(BattleView::Skirmish(view))) => {
                view.check(command).map_err(Refusal::Skirmish)
            }
            (Command::Duel(command), Some(BattleView::Duel(view))) => view.check(command).map_err(Refusal::Duel),
            (Command::Siege(command), Some(BattleView::Siege(view))) => {
                view.check(self.run.seat(), command).map_err(Refusal::Siege)
            }
            (Command::GoOn, _) => refuse_unless(self.can_go_on(), Refusal::NotNow),
            (Command::Practise, _) => refuse_unless(self.run.outcome.is_none(), Refusal::NotNow),
            _ => refuse_unless(*command == Command::Continue && self.battle_outcome().is_some(), Refusal::NotNow),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    run: Run,
    streams: Streams,
    undo: Undo<Run, run::Command>,
    battle: Option<Battle>,
}

/// The news comes first, since programs read it there.
fn events_of(happened: Happened) -> Vec<Event> {
    let news = happened.news.into_iter().map(Event::Road);
    news.chain(happened.changes.into_iter().map(Event::Run)).collect()
}

impl Game {
    pub fn new(setup: Setup) -> Game {
        Game::with_loadout(setup, Loadout::standard(setup))
    }

    pub fn with_loadout(setup: Setup, loadout: Loadout) -> Game {
        let mut streams = Streams::new(setup.seed);
        let run = run::set_out(setup, loadout, &mut streams);
        let mut game = Game { run, streams, undo: Undo::default(), battle: None };
        game.open_battle();
        game
    }

    /// As one battle of the prologue opens, on the standard loadout.
    pub fn in_prologue(part: BattleKind) -> Game {
        let setup = Setup::new(Mode::Journey, 1);
        Game::with_loadout(setup, Loadout { prologue: Some(part), ..Loadout::standard(setup) })
    }

    pub fn setup(&self) -> Setup {
        self.run.setup
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.run.outcome
    }

    /// It is asked on every pass, so it makes no view, which in fog copies the board.
    pub fn is_asking_class(&self) -> bool {
        self.run.stop == Stop::Class
    }

    pub fn view(&self) -> View<'_> {
        let battle = self.battle.as_ref().map(|battle| match battle {
            Battle::Skirmish(skirmish) => BattleView::Skirmish(skirmish.view()),
            Battle::Duel(duel) => BattleView::Duel(duel.view()),
            Battle::Siege(siege) => BattleView::Siege(siege.view()),
        });
        View { run: &self.run, battle }
    }

    pub fn siege(&self) -> Option<&siege::View> {
        self.whole_siege().map(Siege::view)
    }

    /// With its randomness. It is all that two devices must have alike.
    pub fn whole_siege(&self) -> Option<&Siege> {
        if let Some(Battle::Siege(siege)) = &self.battle { Some(siege) } else { None }
    }

    /// Takes the siege as the friend's device has it. A refused one changes nothing.
    pub fn adopt(&mut self, theirs: Siege) -> Result<(), String> {
        let Some(Battle::Siege(ours)) = &mut self.battle else { return require(false, "the siege is over") };
        ours.check_twin(&theirs)?;
        **ours = theirs;
        Ok(())
    }

    pub fn is_shared(&self) -> bool {
        self.run.is_shared()
    }

    pub fn seat(&self) -> Seat {
        self.run.seat()
    }

    /// The time in a siege, and 0 anywhere else.
    pub fn tick(&self) -> u32 {
        self.siege().map_or(0, |siege| siege.tick)
    }

    /// Instant, and all or nothing: a refused command changes nothing.
    pub fn apply(&mut self, seat: Seat, command: &Command) -> Result<Vec<Event>, Refusal> {
        refuse_unless(seat == Seat::Player || matches!(command, Command::Siege(_)), Refusal::NotNow)?;
        match (command, &mut self.battle) {
            (Command::Skirmish(command), Some(Battle::Skirmish(battle))) => {
                let leader = battle.leader();
                let events = battle.apply(command).map_err(Refusal::Skirmish)?;
                let mut noted = Vec::new();
                if let Some(leader) = leader {
                    let downfall = Downfall::of(leader, command, &events, battle);
                    if downfall != self.run.progress.diary.downfall {
                        noted.push(Change::Progress(ProgressChange::Downfall(downfall)));
                    }
                }
                Ok(events.into_iter().map(Event::Skirmish).chain(self.change_run(noted)).collect())
            }
            (Command::Duel(command), Some(Battle::Duel(battle))) => {
                let events = battle.apply(command).map_err(Refusal::Duel)?;
                let mut noted = Vec::new();
                for event in &events {
                    if let &duel::Event::Attacked { blocked: blocked @ 1.., .. } = event {
                        noted.push(Change::Progress(ProgressChange::Blocked(blocked)));
                    }
                }
                Ok(events.into_iter().map(Event::Duel).chain(self.change_run(noted)).collect())
            }
            (Command::Siege(command), Some(Battle::Siege(battle))) => {
                let events = battle.apply(seat, command).map_err(Refusal::Siege)?;
                Ok(events.into_iter().map(Event::Siege).collect())
            }
            (&Command::Road(command), battle) if battle.is_none() || command == run::Command::SkipPrologue => {
                let happened =
                    run::give(&mut self.run, &mut self.streams, &mut self.undo, command).map_err(Refusal::Road)?;
                self.battle = None;
                self.open_battle();
                Ok(events_of(happened))
            }
            _ => {
                self.view().check(command)?;
                Ok(match command {
                    Command::GoOn => self.go_on(),
                    Command::Practise => self.practise(),
                    _ => self.close_battle(),
                })
            }
        }
    }

    /// Lantern Road keeps its fields, and any other road goes to its next act.
    fn go_on(&mut self) -> Vec<Event> {
        let mut events = self.change_run(vec![Change::Setup(Setup { endless: true, ..self.run.setup })]);
        match &mut self.battle {
            Some(Battle::Siege(siege)) if self.run.setup.mode == Mode::LanternRoad => {
                events.extend(siege.go_on().into_iter().map(Event::Siege));
            }
            _ => events.extend(self.close_battle()),
        }
        events
    }

    fn practise(&mut self) -> Vec<Event> {
        self.undo.forget();
        self.change_run(vec![
            Change::Loadout(Loadout { practice: true, ..self.run.loadout.clone() }),
            Change::CanUndo(false),
        ])
    }

    fn change_run(&mut self, changes: Vec<Change>) -> Vec<Event> {
        changes.iter().for_each(|change| self.run.apply(change));
        changes.into_iter().map(Event::Run).collect()
    }

    fn open_battle(&mut self) {
        let run = &self.run;
        let (Stop::Battle, Some(node)) = (&run.stop, run.battlefield()) else { return };
        let stream = self.streams.battles.fork("battle");
        let Some(setup) = run::battle_setup(run, stream) else { return };
        let waves = if run.setup.mode == Mode::LanternRoad { run.setup.waves } else { RUN.journey_waves };
        self.battle = Some(match (run.battle_here(), node.vision) {
            (Some(BattleKind::Skirmish), Some(vision)) => {
                Battle::Skirmish(Box::new(skirmish::Skirmish::new(&setup, vision, run.rewinds)))
            }
            (Some(BattleKind::Duel), _) => Battle::Duel(Box::new(duel::Duel::new(&setup, run.kit.clone()))),
            _ => Battle::Siege(Box::new(match (run::friends_battle_setup(run, stream), run.seat()) {
                (None, _) => Siege::new(&setup, waves),
                (Some(guest), Seat::Player) => Siege::for_two(&setup, &guest, waves),
                (Some(host), Seat::Partner) => Siege::for_two(&host, &setup, waves),
            })),
        });
    }

    /// The player's strokes that lie on a finished battle's board.
    fn keepsakes(&self) -> Vec<Change> {
        let view = self.view();
        let (Some(battle), Some(outcome), None) = (&view.battle, view.battle_outcome(), self.run.prologue) else {
            return Vec::new();
        };
        let strokes: Vec<Stroke> = match battle {
            BattleView::Skirmish(view) => view.board.page.strokes.iter().copied().map(Stroke::Skirmish).collect(),
            BattleView::Duel(view) => view.drawn.iter().cloned().map(Stroke::Duel).collect(),
            BattleView::Siege(view) => {
                view.field(self.run.seat()).strokes.iter().map(|drawn| Stroke::Siege(drawn.stroke)).collect()
            }
        };
        let route = &self.run.route;
        let boss = (route.is_at_boss() && self.run.setup.mode != Mode::LanternRoad).then_some(route.boss);
        let keepsake = |stroke| Keepsake { stroke, region: route.region, boss, outcome };
        strokes.into_iter().map(keepsake).map(ProgressChange::Kept).map(Change::Progress).collect()
    }

    fn close_battle(&mut self) -> Vec<Event> {
        let keepsakes = self.keepsakes();
        let (result, carried) = match self.battle.take() {
            Some(Battle::Skirmish(skirmish)) => {
                (skirmish.result(), vec![Change::Rewinds(skirmish.view().timeline.rewinds - self.run.rewinds)])
            }
            Some(Battle::Duel(duel)) => {
                let best_strike = Change::Progress(ProgressChange::Struck(duel.view().best_strike));
                (duel.result(), vec![Change::Kit(duel.view().kit.clone()), best_strike])
            }
            Some(Battle::Siege(siege)) => {
                let view = siege.view();
                let mut carried = vec![Change::Progress(ProgressChange::Crowds(view.crowds.clone()))];
                if view.laps() > 0 {
                    carried.push(Change::Route(RouteChange::Lapped(view.laps() as u16)));
                    carried.push(Change::Progress(ProgressChange::Beyond(view.waves_beyond())));
                }
                (siege.result(self.run.seat()), carried)
            }
            None => (None, Vec::new()),
        };
        let mut events = self.change_run([carried, keepsakes].concat());
        if let Some(result) = result {
            events.extend(events_of(run::conclude(&mut self.run, &mut self.streams, result)));
        }
        events
    }

    /// The rewind history, which is saved apart from the game. Each checkpoint comes with its place in storage.
    pub fn checkpoints(&self) -> Vec<(usize, &Checkpoint)> {
        if let Some(Battle::Skirmish(skirmish)) = &self.battle { skirmish.checkpoints() } else { Vec::new() }
    }

    /// Leaves a loaded game with all of its undo history that holds. Returns whether no checkpoint was missing.
    /// `read` is given the place of each checkpoint in turn.
    pub fn restore_history(&mut self, read: impl FnMut(usize) -> Option<Checkpoint>) -> bool {
        run::forget_false_undo(&mut self.run, &mut self.undo);
        match &mut self.battle {
            Some(Battle::Skirmish(skirmish)) => return skirmish.restore_checkpoints(read),
            Some(Battle::Duel(duel)) => duel.forget_false_history(),
            _ => {}
        }
        true
    }

    pub fn hash(&self) -> String {
        super::digest(&super::to_json(self))
    }

    /// Refuses a loaded state that play could not go on from.
    pub fn validate(&self) -> Result<(), String> {
        self.run.validate()?;
        let players = self.siege().map_or(self.run.setup.seats, siege::View::players);
        let has_place_for_friend = self.run.loadout.friend.is_none() || players == 2;
        require(players == self.run.setup.seats && has_place_for_friend, "the seats do not match the set-up")?;
        self.undo.start().map_or(Ok(()), Run::validate)?;
        match &self.battle {
            Some(Battle::Skirmish(skirmish)) => skirmish.validate()?,
            Some(Battle::Duel(duel)) => duel.validate()?,
            Some(Battle::Siege(siege)) => siege.validate()?,
            None => {}
        }
        let due = matches!(self.run.stop, Stop::Battle).then(|| self.run.battle_here());
        require(
            due == self.view().battle.map(|battle| Some(battle.kind())),
            "the battle does not match its place on the map",
        )?;
        require(!self.view().legal().is_empty() || self.outcome().is_some(), "the run has no way forward")
    }
}
