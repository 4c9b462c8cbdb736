//! What runs do for the Walker's standing.

use super::*;
use crate::rules::career::Career;
use crate::rules::content::Id;
use crate::rules::content::walker::{Deed, FactionId, QuestId, TIERS, UpgradeDef, WALKER};
use crate::rules::earnings::Earnings;
use crate::rules::lobby::Gear;
use crate::rules::modifier::Modifier;
use crate::rules::walker::{self, Walker};

fn come_home(walker: &mut Walker, earn: impl FnOnce(&mut Earnings)) {
    let mut trip = Trip::new(Setup::new(Mode::DiceRoad, 1));
    trip.finish_battle(Outcome::Won);
    let mut run = trip.run;
    run.progress.earnings = Earnings::default();
    earn(&mut run.progress.earnings);
    return_from(walker, &run);
}

fn raise(walker: &mut Walker, faction: FactionId, tier: usize) {
    come_home(walker, |earnings| _ = earnings.reputation.insert(faction, WALKER.tiers[tier] as i32));
}

#[test]
fn every_quest_is_done_by_its_deed_and_pays_once() {
    for quest in QuestId::all() {
        let class =
            Id::all().find(|class: &rules::content::walker::WalkerClassId| class.faction == quest.faction).unwrap();
        let mut walker = Walker::standard(class, 0);
        assert_eq!(walker.is_on(quest), quest.tier == 0, "{quest:?}");
        raise(&mut walker, quest.faction, quest.tier);
        come_home(&mut walker, |earnings| earnings.count(quest.deed, quest.count - 1));
        let before = walker.reputation(quest.faction);
        assert!(!walker.has_done(quest), "{quest:?}");
        come_home(&mut walker, |earnings| earnings.count(quest.deed, 1));
        assert_eq!(walker.has_done(quest), !quest.one_run, "{quest:?}");
        come_home(&mut walker, |earnings| earnings.count(quest.deed, quest.count));
        assert!(walker.has_done(quest) && walker.reputation(quest.faction) >= before + quest.reputation, "{quest:?}");
        assert!(!walker.is_on(quest));
    }
}

#[test]
fn each_faction_has_four_quests_for_outsiders_and_they_lead_to_its_top_tier() {
    let mut walker = Walker::default();
    for _ in 0..TIERS {
        come_home(&mut walker, |earnings| {
            <Deed as strum::VariantArray>::VARIANTS.iter().for_each(|&deed| earnings.count(deed, 1000))
        });
    }
    for faction in FactionId::all() {
        assert!(QuestId::all().filter(|&quest| quest.faction == faction && walker.has_done(quest)).count() >= 4);
        assert_eq!(walker.tier(faction), TIERS - 1, "{faction:?}");
    }
    assert!(QuestId::all().all(|quest| walker.has_done(quest) != quest.sworn));
}

#[test]
fn a_sealer_at_the_guilds_top_tier_swears_to_it_gains_its_perks_and_is_still_a_sealer() {
    let (sealer, guild) = (id("class.pieczetarz"), id("faction.unfinished-guild"));
    let mut walker = Walker::standard(sealer, 0);
    let rewinds = |walker: &Walker| {
        set_out(Setup::new(Mode::Journey, 1), Loadout::of(walker, Gear::standard()), &mut Streams::new(1)).rewinds
    };
    raise(&mut walker, guild, TIERS - 2);
    assert_eq!(walker.apply(walker::Command::Swear(guild)), Err(walker::Refusal::LowStanding));
    raise(&mut walker, guild, TIERS - 1);
    let before = rewinds(&walker);
    walker.apply(walker::Command::Swear(guild)).unwrap();
    assert!(walker.modifiers().contains(&Modifier::Allegiance(guild, TIERS - 1)) && rewinds(&walker) > before);
    assert_eq!(
        (walker.class, walker.allegiance(), walker.stance()),
        (Some(sealer), Some(guild), Some(sealer.stance()))
    );
    assert_eq!(walker.apply(walker::Command::Become(id("class.cartographer"))), Err(walker::Refusal::ClassFixed));
}

#[test]
fn an_upgrade_is_paid_for_level_by_level_up_to_its_top() {
    for upgrade in Id::<UpgradeDef>::all() {
        let mut walker = Walker::default();
        for &price in &upgrade.prices {
            walker.treasury = price - 1;
            assert_eq!(walker.apply(walker::Command::Upgrade(upgrade)), Err(walker::Refusal::TooPoor));
            walker.treasury = price;
            walker.apply(walker::Command::Upgrade(upgrade)).unwrap();
            assert_eq!(walker.treasury, 0);
        }
        assert_eq!(walker.apply(walker::Command::Upgrade(upgrade)), Err(walker::Refusal::TopLevel));
        assert_eq!(walker.modifiers(), vec![Modifier::Upgrade(upgrade); upgrade.prices.len()]);
    }
}

#[test]
fn a_lost_run_still_earns_walker_xp_and_opens_the_regions_that_it_reached() {
    let mut trip = Trip::new(Setup::new(Mode::DiceRoad, 1));
    trip.stroll(|run| run.route.act == Act::Act2 && matches!(run.stop, Stop::Battle));
    let xp = trip.run.progress.earnings.walker_xp;
    trip.finish_battle(Outcome::Lost);
    let mut walker = Walker::default();
    return_from(&mut walker, &trip.run);
    assert!(walker.xp > xp && xp > 0);
    assert_eq!(walker.regions, [id("plenny"), trip.run.route.region]);
}

fn return_from(walker: &mut Walker, run: &Run) {
    let mut career = Career::default();
    career.walker = walker.clone();
    career.settle(1, &rules::View { run, battle: None }, &Default::default(), 0);
    *walker = career.walker;
}
