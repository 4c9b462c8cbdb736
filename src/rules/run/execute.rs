//! Starts a run, and carries out or takes back its commands.

use super::command::{Command, Event, Leaving, Refusal};
use super::executor::{Executor, Happened, Streams};
use super::people::PeopleChange;
use super::progress::ProgressChange;
use super::roster::RosterChange;
use super::route::{Route, RouteChange};
use super::state::{Change, Run};
use super::stop::{NextStop, Stop};
use super::{belongings, charting, draft, opening, prologue, rewriting, road_event, trade, travel};
use crate::rules::company::{Item, Unit};
use crate::rules::content::Id;
use crate::rules::content::company::{COMPANY, Lordship, PersonId, WeaponKind};
use crate::rules::content::run::{ROADS, RUN, RegionId};
use crate::rules::content::walker::Deed;
use crate::rules::loadout::Loadout;
use crate::rules::random::Stream;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, Mode};
use crate::rules::undo::{Replay, Undo};

/// A new run, at its first stop.
pub fn set_out(setup: Setup, loadout: Loadout, streams: &mut Streams) -> Run {
    let act = ROADS.of(setup.mode, setup.difficulty()).next().map_or(Act::Act1, |layout| layout.act);
    let regions: Vec<RegionId> = RegionId::all().filter(|region| region.acts.contains(&act)).collect();
    let region = *Stream::new(setup.seed, "region").draw().pick(&regions).expect("validation found a region");
    let boss = charting::pick_boss(region, act, &mut streams.map.draw());
    let mut run = Run::new(setup, loadout, Route::new(act, region, boss));
    let road = &mut Executor::new(&mut run, streams);
    if road.has_company() {
        gather_company(road);
    }
    if road.has_duels() {
        road.change(Change::Gold(road.kit.starting_gold(setup.mode)));
    }
    road.change(Change::NextStops(match setup.mode {
        Mode::Journey if road.loadout.prologue.is_some() => Vec::new(),
        Mode::Journey => vec![NextStop::Companions, NextStop::Blessing],
        Mode::WarRoad => vec![NextStop::Blessing, NextStop::Recruit],
        Mode::DiceRoad | Mode::LanternRoad | Mode::ShortRoad => Vec::new(),
    }));
    if setup.mode == Mode::ShortRoad {
        draft::begin(road);
    }
    for modifier in road.loadout.modifiers.clone().into_iter().chain(setup.rules()) {
        road.receive(modifier);
    }
    charting::chart(road);
    rewriting::foretell(road);
    // The other roads open with a battle, so that choices come once they mean something.
    if matches!(setup.mode, Mode::WarRoad | Mode::ShortRoad) {
        travel::move_on(road);
    } else {
        travel::travel(road, 0);
    }
    road.change(Change::Prologue(road.loadout.prologue));
    run
}

fn gather_company(road: &mut Executor) {
    let lords = PersonId::all().filter(|person| person.lord == Some(Lordship::Leader)).chain([road.setup.lord]);
    for lord in lords {
        road.change_roster(RosterChange::Joined(Unit::of_person(lord)));
    }
    if road.loadout.prologue.is_some() {
        prologue::gather_cast(road);
    }
    if !road.roster.proficiencies().contains(&WeaponKind::Staff) {
        road.change_company(&mut |unit| {
            if unit.items.iter().all(|item| item.def != COMPANY.healerless_gift) {
                unit.items.push(Item::new(COMPANY.healerless_gift));
            }
        });
    }
    road.change(Change::Gold(RUN.starting_gold));
}

/// Whatever rolled nothing and began no battle can be undone.
pub fn give(
    run: &mut Run,
    streams: &mut Streams,
    undo: &mut Undo<Run, Command>,
    command: Command,
) -> Result<Happened, Refusal> {
    run.check(&command)?;
    let unrolled = streams.clone();
    let mut road = Executor::new(run, streams);
    if command == Command::Undo {
        restore(&mut road, undo.take_back().ok_or(Refusal::NothingToUndo)?);
    } else {
        undo.remember(&road, command);
        execute(&mut road, command)?;
        // A step shows a rewrite, and a class is the Walker's for good.
        let is_final = matches!(command, Command::Travel(_) | Command::TakeClass(_) | Command::SkipPrologue);
        if is_final || *road.streams != unrolled || matches!(road.stop, Stop::Battle | Stop::Result) {
            undo.forget();
        }
    }
    if road.can_undo != undo.is_possible() {
        road.change(Change::CanUndo(undo.is_possible()));
    }
    Ok(road.happened)
}

/// Drops a loaded undo history that does not lead to the run.
pub fn forget_false_undo(run: &mut Run, undo: &mut Undo<Run, Command>) {
    undo.forget_unless_true(run, |replayed| replayed.apply(&Change::CanUndo(true)));
    run.apply(&Change::CanUndo(undo.is_possible()));
}

impl Replay<Command> for Run {
    fn replayed(mut self, command: &Command) -> Option<Run> {
        self.check(command).ok()?;
        execute(&mut Executor::new(&mut self, &mut Streams::new(0)), *command).ok()?;
        Some(self)
    }
}

/// Changes back each part that differs.
fn restore(road: &mut Executor, earlier: Run) {
    let parts = [
        (earlier.route != road.route, Change::Route(RouteChange::Restored(Box::new(earlier.route)))),
        (earlier.roster != road.roster, Change::Roster(RosterChange::Restored(Box::new(earlier.roster)))),
        (earlier.progress != road.progress, Change::Progress(ProgressChange::Restored(Box::new(earlier.progress)))),
        (earlier.people != road.people, Change::People(PeopleChange::Restored(Box::new(earlier.people)))),
        (earlier.setup != road.setup, Change::Setup(earlier.setup)),
        (earlier.loadout != road.loadout, Change::Loadout(earlier.loadout)),
        (earlier.kit != road.kit, Change::Kit(earlier.kit)),
        (earlier.stop != road.stop, Change::Stop(earlier.stop)),
        (earlier.next_stops != road.next_stops, Change::NextStops(earlier.next_stops)),
        (earlier.gold != road.gold, Change::Gold(earlier.gold - road.gold)),
        (earlier.rewinds != road.rewinds, Change::Rewinds(earlier.rewinds - road.rewinds)),
        (earlier.blessings != road.blessings, Change::Blessings(earlier.blessings)),
        (earlier.charms != road.charms, Change::Charms(earlier.charms)),
    ];
    for (differs, change) in parts {
        if differs {
            road.change(change);
        }
    }
}

/// What a command counts as toward quests.
fn deed_of(command: Command, stop: &Stop) -> Option<Deed> {
    match command {
        Command::Travel(_) => Some(Deed::Steps),
        Command::Choose(_) => Some(Deed::Events),
        Command::Buy(_) => Some(Deed::Purchases),
        Command::Sell(_) | Command::Discard(_) if matches!(stop, Stop::Shop(_)) => Some(Deed::Sales),
        Command::Forge(..) | Command::Remake(..) => Some(Deed::Forgings),
        Command::Recruit(_) => Some(Deed::Recruits),
        _ => None,
    }
}

/// The command has been checked.
fn execute(road: &mut Executor, command: Command) -> Result<(), Refusal> {
    if let Some(deed) = deed_of(command, &road.stop) {
        road.count(deed, 1);
    }
    match command {
        Command::Travel(index) => travel::travel(road, index),
        Command::Leave if road.prologue.is_some() => road.stop_at(Stop::Battle),
        Command::Leave => travel::move_on(road),
        Command::SkipPrologue => {
            prologue::end(road);
            travel::move_on(road);
        }
        Command::Draft(choice) => rewriting::pick_draft(road, choice),
        Command::Seal(spot) => rewriting::seal(road, spot),
        Command::BuyRewrite(spot) => rewriting::buy_rewrite(road, spot),
        Command::SellRewrite => rewriting::sell_rewrite(road),
        Command::MendBridge => rewriting::mend_bridge(road),
        Command::Bless(index)
        | Command::EnterRegion(index)
        | Command::Recruit(index)
        | Command::Take(index)
        | Command::TakeClass(index)
        | Command::TakeArchetype(index) => take_offer(road, index),
        Command::Replace { offer, leaving } => replace(road, offer, leaving)?,
        Command::Choose(index) => road_event::choose(road, index),
        Command::Buy(index) => trade::buy(road, index),
        Command::Sell(place) => trade::sell(road, place)?,
        Command::Discard(ware) => trade::discard(road, ware),
        Command::Restock => trade::restock(road),
        Command::Revive(person) => trade::revive(road, person),
        Command::Promote(person) => trade::promote(road, person, None)?,
        Command::PromoteTo(person, class) => trade::promote(road, person, Some(class))?,
        Command::Remake(place, into) => trade::remake(road, place, into)?,
        Command::Forge(place, aspect) => trade::forge(road, place, aspect)?,
        Command::Give(place, to) => belongings::give(road, place, to)?,
        Command::Equip(place) => belongings::equip(road, place)?,
        Command::UseItem { item, on, purpose } => belongings::use_item(road, item, on, purpose)?,
        Command::Prefer(person) => road.change_roster(RosterChange::MovedUp(person)),
        Command::Appoint(person) => road.change_roster(RosterChange::Appointed(person)),
        Command::Bear(die, person) => hand_die(road, die, person),
        Command::MoveRelic(slot) => road.change_kit(|kit| kit.relics = kit.with_relic_moved(slot)),
        Command::Undo => return Err(Refusal::NothingToUndo),
    }
    Ok(())
}

fn hand_die(road: &mut Executor, die: usize, person: PersonId) {
    let mut bearers: Vec<_> = road.dice().iter().map(|die| die.bearer).collect();
    match bearers.iter().position(|&bearer| bearer == Some(person)) {
        Some(old) => bearers.swap(old, die),
        None => bearers[die] = Some(person),
    }
    road.change_roster(RosterChange::Bearers(bearers));
}

fn take_offer(road: &mut Executor, index: usize) {
    match road.stop.clone() {
        Stop::Crossroads(regions) => return travel::enter(road, regions[index]),
        Stop::Blessing(offers) => {
            road.bless(offers[index]);
            charting::foresee(road);
        }
        Stop::Class => opening::take_class(road, Id::all().nth(index).expect("the class was checked")),
        Stop::Archetype => opening::take_archetype(road, Id::all().nth(index).expect("the archetype was checked")),
        Stop::Recruit(mut candidates) => travel::enlist(road, candidates.swap_remove(index)),
        Stop::Loot { mut wares, picks, report } => {
            let ware = wares.remove(index);
            road.gain(ware);
            road.tell(Event::Gained(ware));
            if picks > 1 && !wares.is_empty() {
                return road.stop_at(Stop::Loot { wares, picks: picks - 1, report });
            }
        }
        _ => {}
    }
    travel::move_on(road);
}

/// It is one command, so that one undo takes back both halves.
fn replace(road: &mut Executor, offer: usize, leaving: Leaving) -> Result<(), Refusal> {
    let offer = road.offers()[offer];
    match leaving {
        Leaving::Spare(spare) => execute(road, Command::Discard(spare))?,
        Leaving::Member(person) => {
            road.change_roster(RosterChange::Dismissed(person));
            road.tell(Event::Left(person));
        }
    }
    execute(road, offer)
}
