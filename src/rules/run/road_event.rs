//! What the choices of an event or a rest do.

use super::battles::setup_for;
use super::command::{ChoiceMade, Event};
use super::executor::{Executor, Streams};
use super::meeting::star_of;
use super::node::Node;
use super::people::PeopleChange;
use super::progress::ProgressChange;
use super::roster::RosterChange;
use super::state::{Change, Run};
use super::stop::{NextStop, Report, Stop, Ware};
use super::travel::move_on;
use crate::rules::company::Unit;
use crate::rules::content::company::{ItemDef, PersonId};
use crate::rules::content::road_event::{Ambush, Consequence};
use crate::rules::content::run::Site;
use crate::rules::die::Legacy;
use crate::rules::skirmish;
use crate::rules::terms::BattleKind;

/// Nothing is rolled unless it has to be, so that a plain choice can be undone.
pub(super) fn choose(road: &mut Executor, index: usize) {
    let Stop::Event(road_event) = road.stop else { return };
    let choice = &road_event.def().choices[index];
    let won = choice.gamble.as_ref().is_none_or(|gamble| road.streams.offers.draw().percent(gamble.percent));
    let consequences = choice.outcome(won);
    let star = star_of(road, road_event);
    let amounts = consequences.iter().map(|&consequence| bring_about(road, consequence, star)).collect();
    if matches!(road.stop, Stop::Event(_)) {
        move_on(road);
    }
    road.tell(Event::Told(ChoiceMade { road_event, choice: index, won, amounts, star }));
    for consequence in consequences {
        if let Consequence::Item(item) = consequence {
            road.tell(Event::Gained(Ware::Item(item)));
        }
    }
}

/// What each of the consequences would really come to. No amount depends on a roll.
pub fn rehearse(run: &Run, consequences: &[Consequence]) -> Vec<i32> {
    let mut run = run.clone();
    let mut streams = Streams::new(0);
    let mut road = Executor::new(&mut run, &mut streams);
    consequences.iter().map(|&consequence| bring_about(&mut road, consequence, None)).collect()
}

/// What a consequence can fall short on: gold, HP or rewinds. For XP it is the company's levels.
fn gauge(run: &Run, consequence: Consequence) -> i32 {
    match consequence {
        Consequence::Gold(_) => run.gold,
        Consequence::Hp(_) | Consequence::HealPercent(_) => run.kit.hp,
        Consequence::CompanyPercent(_) => run.roster.company.iter().map(|unit| unit.hp).sum(),
        Consequence::Xp(_) => run.roster.company.iter().map(|unit| unit.level).sum(),
        Consequence::Rewinds(_) => run.rewinds,
        _ => 0,
    }
}

/// Returns how far its gauge moved.
fn bring_about(road: &mut Executor, consequence: Consequence, star: Option<PersonId>) -> i32 {
    let before = gauge(road, consequence);
    match consequence {
        Consequence::Gold(amount) => road.change(Change::Gold(road.coin(amount))),
        Consequence::Reputation(faction, change) => road.note(ProgressChange::Reputation(faction, change)),
        Consequence::Bless(blessing) => road.bless(blessing),
        Consequence::Unbless(lost) => {
            road.change(Change::Blessings(road.blessings.iter().copied().filter(|&kept| kept != lost).collect()));
        }
        Consequence::Remember(memory) => road.note(ProgressChange::Remembered(memory, road.route.act)),
        Consequence::Battle(ambush) => start_battle(road, ambush),
        Consequence::Find(count) => {
            let items = road.streams.offers.draw().sample(ItemDef::finds(road.route.act), count);
            let wares = items.into_iter().map(Ware::Item).collect();
            road.stop_at(Stop::Loot { wares, picks: 1, report: Report::default() });
        }
        Consequence::Joins(person) => {
            let mut rng = road.streams.offers.draw();
            road.stop_at(Stop::Recruit(vec![road.newcomer(person, &mut rng)]));
        }
        Consequence::StarStats(_)
        | Consequence::StarXp(_)
        | Consequence::StarWounded
        | Consequence::StarLeaves
        | Consequence::StarReturns
        | Consequence::StarBonds
        | Consequence::StarsWeapon
        | Consequence::StarsMark
        | Consequence::StarJoins
        | Consequence::StarRests => {
            if let Some(star) = star {
                befall(road, star, consequence);
            }
        }
        Consequence::Hp(change) => road.mend_walker(change),
        Consequence::HealPercent(percent) => road.mend_walker(road.kit.max_hp * percent / 100),
        Consequence::MaxHp(change) => road.change_kit(|kit| kit.toughen(change)),
        Consequence::GiveUp(shelf) => {
            if let Some(spare) = road.newest_spare(shelf) {
                road.change_kit(|kit| kit.discard(spare));
            }
        }
        Consequence::Offer(shelf, count) => {
            let mut rng = road.streams.offers.draw();
            let wares = road.kit.draw(shelf, count, road.market(), &mut rng).into_iter().map(Ware::Kit).collect();
            road.stop_at(Stop::Loot { wares, picks: 1, report: Report::default() });
        }
        Consequence::Xp(amount) => teach(road, amount, &|_| true),
        Consequence::CompanyPercent(percent) => {
            road.change_company(&mut |unit| {
                unit.hp = (unit.hp + unit.max_hp() * percent / 100).clamp(1, unit.max_hp())
            });
        }
        Consequence::LordStats(gains) => road.change_lords(&mut |lord| lord.improve(gains)),
        Consequence::Item(item) => road.gain(Ware::Item(item)),
        Consequence::Recruit => road.change(Change::NextStops([&[NextStop::Recruit], &road.next_stops[..]].concat())),
        Consequence::Rewinds(change) => road.change(Change::Rewinds(change)),
    }
    gauge(road, consequence) - before
}

fn teach(road: &mut Executor, xp: i32, learns: &dyn Fn(&Unit) -> bool) {
    let mut growth = road.streams.growth;
    road.change_company(&mut |unit| {
        if learns(unit) {
            for _ in 0..unit.add_xp(xp) {
                unit.level_up(&mut growth.draw());
            }
        }
    });
    road.streams.growth = growth;
}

fn befall(road: &mut Executor, star: PersonId, consequence: Consequence) {
    let grave = road.loadout.graves.iter().copied().find(|grave| grave.person == star);
    match consequence {
        Consequence::StarsWeapon => {
            grave.and_then(|grave| grave.weapon).into_iter().for_each(|it| road.gain(Ware::Item(it)))
        }
        Consequence::StarsMark => road.change_kit(|kit| {
            if let Some(make) = kit.dice.iter_mut().find(|make| make.legacy.is_none()) {
                make.legacy = grave.and_then(|grave| grave.mark).map(|mark| Legacy { person: star, mark });
            }
        }),
        Consequence::StarJoins => {
            let mut rng = road.streams.offers.draw();
            road.stop_at(Stop::Recruit(vec![road.newcomer(star, &mut rng)]));
        }
        Consequence::StarRests => road.note(ProgressChange::LaidToRest(star)),
        Consequence::StarStats(gains) => _ = road.change_unit(star, |unit| unit.improve(gains)),
        Consequence::StarXp(xp) => teach(road, xp, &|unit| unit.person == Some(star)),
        Consequence::StarWounded => _ = road.change_unit(star, |unit| unit.hp = 1),
        Consequence::StarLeaves => road.change_roster(RosterChange::Dismissed(star)),
        Consequence::StarReturns => {
            road.change_roster(RosterChange::Revived(star));
            _ = road.change_unit(star, |unit| unit.hp = unit.max_hp());
        }
        Consequence::StarBonds => {
            if let Some(leader) = road.roster.company[0].person {
                road.change(Change::People(PeopleChange::Bonded([leader.min(star), leader.max(star)])));
            }
        }
        _ => {}
    }
}

fn start_battle(road: &mut Executor, Ambush { kind, affix, foes }: Ambush) {
    let Some(spot) = road.route.spot() else { return };
    let mut node = Node { foes, affix: Some(affix), ..Node::new(Site::Battle(kind)) };
    if kind == BattleKind::Skirmish {
        let setup = setup_for(road, spot, node.site, road.streams.offers);
        node.vision = Some(skirmish::foresee(&setup, &mut road.streams.offers.draw()));
    }
    road.change(Change::Ambush(Some(node)));
    road.stop_at(Stop::Battle);
}
