//! What a finished battle does to the run.

use super::command::Event;
use super::diary::Fought;
use super::executor::{Executor, Happened, Streams};
use super::opening::offer_archetype;
use super::progress::ProgressChange;
use super::prologue::turn_page;
use super::remembering::remember;
use super::roster::RosterChange;
use super::route::RouteChange;
use super::state::{Change, Run};
use super::stop::{NextStop, Report, Stop, Ware};
use super::travel::move_on;
use super::{endless, loot};
use crate::rules::battle::BattleResult;
use crate::rules::charm::CharmId;
use crate::rules::company::Unit;
use crate::rules::content::run::{BlessingId, Occasion, RUN, RunStat, Site};
use crate::rules::content::walker::{Deed, WALKER};
use crate::rules::holding::Holding;
use crate::rules::terms::{BattleKind, Mode, Outcome};

/// A battle that the player went out of the way for pays as an elite does.
const AMBUSH_PICKS: u8 = 2;

pub fn conclude(run: &mut Run, streams: &mut Streams, result: BattleResult) -> Happened {
    let mut road = Executor::new(run, streams);
    if let Some(part) = road.prologue {
        turn_page(&mut road, part, &result);
        return road.happened;
    }
    let Some(site) = road.battlefield().map(|node| node.site) else { return road.happened };
    let Some(kind) = site.battle() else { return road.happened };
    let act = road.route.act;
    let boss = road.route.is_at_boss();
    let outcome = result.outcome;
    settle(&mut road, site, kind, result);

    let levels: i32 = road.roster.everyone().map(Unit::total_level).sum();
    let level = (levels / road.roster.everyone().count().max(1) as i32) as u16;
    road.note(ProgressChange::Fought(Fought { act, kind, boss, outcome, hp: road.kit.hp as u16, level }));
    road.happened
}

fn settle(road: &mut Executor, site: Site, kind: BattleKind, result: BattleResult) {
    let is_ambush = road.ambush.is_some();
    if is_ambush {
        road.change(Change::Ambush(None));
    }
    if let Some(map) = result.map {
        road.note(ProgressChange::FoughtOn(map));
    }
    earn_for_home(road, site, kind, &result);
    let charm = settle_charms(road, &result);
    if result.gold_spent > 0 {
        road.change(Change::Gold(-result.gold_spent));
    }
    if !result.holdings.is_empty() {
        road.change(Change::Holdings(Holding::standing(&road.holdings, &result.holdings)));
    }
    // Those who live keep their dice, whoever else has fallen.
    road.change_roster(RosterChange::Bearers(road.dice().iter().map(|die| die.bearer).collect()));
    remember(road, kind, &result);
    for unit in result.units {
        welcome_back(road, unit);
    }
    if result.outcome == Outcome::Lost {
        return suffer_defeat(road, kind);
    }
    road.note(ProgressChange::Won(kind));
    let report = Report { charm, ..pay(road, site, kind, result.gold) };
    for item in result.found {
        road.gain(Ware::Item(item));
    }
    if let Some(stranger) = result.joined {
        road.change(Change::Stranger(Some(stranger)));
        road.change(Change::NextStops([&[NextStop::Stranger], &road.next_stops[..]].concat()));
    }
    if !is_ambush {
        break_power(road);
    }
    offer_archetype(road, kind);

    if road.route.laps > 0 && road.setup.mode != Mode::LanternRoad {
        road.note(ProgressChange::Beyond(1));
    }
    if road.route.is_at_boss() && road.has_parts_left() {
        road.change_route(RouteChange::Erased(result.erased));
        finish_part(road, result.clean, report);
    } else if road.is_at_the_end() && (!road.setup.endless || road.setup.mode == Mode::LanternRoad) {
        win_run(road);
    } else {
        offer_loot(road, if is_ambush { AMBUSH_PICKS } else { site.loot_picks() }, report);
    }
}

fn break_power(road: &mut Executor) {
    let Some(&power) = road.route.spot().and_then(|spot| road.route.powers.held_at(spot)) else { return };
    road.change_route(RouteChange::Broke(power.id));
    road.tell(Event::Broke(power.id));
    if road.route.burnt_bridge().is_some() {
        road.tell(Event::BridgeBurnt);
    }
}

/// Walker XP follows a battle's length and depth, so that short duels are no farm.
fn earn_for_home(road: &mut Executor, site: Site, kind: BattleKind, result: &BattleResult) {
    let won = result.outcome == Outcome::Won;
    let for_rung = if road.pays_extra() { WALKER.rung_percent * u32::from(road.setup.rung) } else { 0 };
    let depth = 100 + WALKER.act_percent * road.route.act as u32 + for_rung;
    let xp = RUN.rewards[&kind].walker_xp * result.length_percent / 100 * depth / 100;
    road.note(ProgressChange::WalkerXp(if won { xp } else { xp * WALKER.loss_percent / 100 }));
    road.note(ProgressChange::Sparks(result.sparks));
    for &(deed, times) in &result.deeds {
        road.count(deed, times);
    }
    if won {
        road.count([Deed::Skirmishes, Deed::Duels, Deed::Sieges][kind as usize], 1);
        road.count(Deed::Elites, matches!(site, Site::Elite(_)).into());
        road.count(Deed::Bosses, matches!(site, Site::Boss(_)).into());
        road.count(Deed::CleanWins, result.clean.into());
    }
}

/// Takes away the charms that were cast. Returns the one that was won.
fn settle_charms(road: &mut Executor, result: &BattleResult) -> Option<CharmId> {
    let mut pouch = road.pouch();
    result.charms_cast.iter().for_each(|&charm| pouch.spend(charm));
    road.count(Deed::Charms, pouch.cast.len() as u32);
    road.change(Change::Charms(pouch.charms));
    if result.outcome == Outcome::Lost || !road.setup.mode.has_all_battles() {
        return None;
    }
    road.gain(Ware::Charm(result.charm?));
    result.charm
}

fn welcome_back(road: &mut Executor, mut unit: Unit) {
    let Some(person) = unit.person else { return };
    let has_fallen = unit.hp <= 0;
    unit.recharge_items();
    road.change_roster(RosterChange::Changed(unit));
    if has_fallen {
        road.change_roster(RosterChange::Fell(person));
    }
}

fn suffer_defeat(road: &mut Executor, kind: BattleKind) {
    let leader_fell = !road.roster.company.iter().any(Unit::is_leader);
    let is_final = road.defeat_is_final(kind, leader_fell);
    if kind == BattleKind::Siege && road.has_duels() {
        road.change_kit(|kit| kit.hp = (kit.hp - RUN.lost_siege_hp).max(0));
    }
    if is_final {
        return road.change(Change::Ended(if road.has_won() { Outcome::Won } else { Outcome::Lost }));
    }
    if road.route.is_at_boss() {
        road.change_route(RouteChange::SteppedBack);
    }
    move_on(road);
}

/// The whole company learns from every battle, and those behind learn more.
fn pay(road: &mut Executor, site: Site, kind: BattleKind, earned: i32) -> Report {
    // A duel's gold comes from relics, whose amounts are exact.
    let earned = if kind == BattleKind::Skirmish { road.income(earned, RunStat::GoldPercent) } else { earned };
    let gold = road.prize(site) + earned;
    road.win_gold(gold);

    let xp = road.income(RUN.rewards[&kind].xp, RunStat::XpPercent);
    let best = road.roster.company.iter().map(Unit::total_level).max().unwrap_or(1);
    let [per_level, most_levels] = RUN.catch_up;
    let mut rng = road.streams.growth.draw();
    let mut level_ups = Vec::new();
    road.change_company(&mut |unit| {
        for _ in 0..unit.add_xp(xp + per_level * (best - unit.total_level()).min(most_levels)) {
            level_ups.extend(unit.person.map(|person| (person, unit.level_up(&mut rng))));
        }
    });
    Report { gold, xp: if road.has_company() { xp } else { 0 }, level_ups, ..Report::default() }
}

fn offer_loot(road: &mut Executor, picks: u8, mut report: Report) {
    if road.route.is_at_boss() {
        report.gift = end_act(road);
    } else {
        road.rest(RUN.rest_percent + road.adjustment(RunStat::RestPercent));
    }
    let mut rng = road.streams.offers.draw();
    road.stop_at(Stop::Loot { wares: loot::after_battle(road, picks - 1, &mut rng), picks, report });
}

/// Returns the boss's gift.
fn end_act(road: &mut Executor) -> Option<Ware> {
    if road.route.laps > 0 || road.is_at_the_end() {
        endless::begin_lap(road);
    }
    let gift = if road.has_company() { Some(Ware::Item(RUN.boss_gift)) } else { None };
    if let Some(gift) = gift {
        road.gain(gift);
        road.change(Change::Rewinds(RUN.rewinds_per_boss));
        if road.route.act == RUN.boss_choice.0 {
            road.plan_stop(NextStop::BossChoice);
        }
    }
    road.plan_stop(NextStop::NextAct);
    road.mend_walker(road.income(RUN.boss_walker_hp, RunStat::MendPercent));
    road.rest(100);
    gift
}

/// The Final Boss waits on each of its roads until all are won. A clean win blesses the parts that are left.
fn finish_part(road: &mut Executor, was_clean: bool, report: Report) {
    if road.route.map.len() < 2 {
        return road.change(Change::Ended(Outcome::Won));
    }
    road.change_route(RouteChange::BossPartWon);
    let triumph = if was_clean { BlessingId::of(Occasion::Triumph).first().copied() } else { None };
    if let Some(blessing) = triumph {
        road.bless(blessing);
    }
    road.rest(100);
    road.mend_walker(road.income(RUN.boss_walker_hp, RunStat::MendPercent));
    road.stop_at(Stop::Respite { triumph, report });
}

fn win_run(road: &mut Executor) {
    let (_, purse) = loot::draw(road.route.act, None, &mut road.streams.offers.draw());
    if road.has_company() && matches!(purse, Ware::Gold(_)) {
        road.gain(purse);
    }
    road.change(Change::Ended(Outcome::Won));
}
