//! The rules that rungs, companies, challenges and omens lay on a road, Short Road's draft, and the endless road.

use super::*;
use crate::rules::content::run::{AffixId, ChallengeId, CompanyId, Site};
use crate::rules::terms::TOP_RUNG;
use strum::VariantArray;

fn on_rung(mode: Mode, rung: u8, seed: u32) -> Trip {
    Trip::new(Setup { rung, ..Setup::new(mode, seed) })
}

fn nodes(run: &Run) -> impl Iterator<Item = &Node> {
    run.route.map.iter().flatten()
}

#[test]
fn each_rung_adds_one_rule_to_those_below_it() {
    for (&mode, rung) in Mode::VARIANTS.iter().flat_map(|mode| (1..=TOP_RUNG).map(move |rung| (mode, rung))) {
        let [below, own] = [rung - 1, rung].map(|rung| Setup { rung, ..Setup::new(mode, 1) }.rules());
        assert_eq!(own[..own.len() - 1], below);
    }
}

#[test]
fn from_rung_3_a_boss_keeps_a_broken_power() {
    let acting = |rung| {
        let mut run = on_rung(Mode::Journey, rung, 1).run;
        run.route.powers.0.iter_mut().for_each(|power| power.broken = true);
        run.powers_at((run.route.map.len() - 1, 0)).len()
    };
    assert_eq!([2, 3, 19].map(acting), [0, 1, 2]);
}

#[test]
fn affixes_spread_from_plain_battles_to_lieutenants_and_bosses() {
    let affixed = |rung, wanted: fn(Site) -> bool| -> usize {
        let of_seed = |seed| -> Vec<AffixId> {
            nodes(&on_rung(Mode::DiceRoad, rung, seed).run)
                .filter(|node| wanted(node.site))
                .filter_map(|node| node.affix)
                .collect()
        };
        (0..20).map(|seed| of_seed(seed).len()).sum()
    };
    let spreads = |rung, wanted| affixed(rung, wanted) > affixed(rung - 1, wanted);
    assert!(spreads(1, |site| matches!(site, Site::Battle(_))));
    assert!(spreads(6, |site| matches!(site, Site::Elite(_))));
    assert!(spreads(17, |site| matches!(site, Site::Boss(_))));
}

#[test]
fn the_pencil_loses_a_charge_against_bosses_and_at_last_everywhere() {
    let charges = |rung| {
        let rules = Setup { rung, ..Setup::new(Mode::Journey, 1) }.rules();
        [true, false]
            .map(|boss| rules::pencil::Pencil::new(rules::content::walker::Stance::Record, boss, &rules).charges)
    };
    let [boss, plain] = charges(7);
    assert_eq!([charges(8), charges(20)], [[boss - 1, plain], [boss - 1, plain - 1]]);
}

#[test]
fn outriders_recruit_only_riders_and_poachers_meet_no_shop() {
    for seed in 0..5 {
        let with = |company: &str| Trip::new(Setup { company: id(company), ..Setup::new(Mode::Journey, seed) });
        let mut trip = with("outriders");
        trip.stroll(|run| run.route.act == Act::Act3);
        let followers: Vec<_> = trip.run.roster.company.iter().filter(|unit| !unit.is_lord()).collect();
        let riders = ["cavalier", "pegasus_knight", "wyvern_rider", "hussar"];
        assert!(
            !followers.is_empty() && followers.iter().all(|unit| riders.contains(&unit.class.base_class().as_str()))
        );
        assert!(nodes(&with("poachers").run).all(|node| node.site != Site::Shop));
    }
}

#[test]
fn no_rung_company_or_challenge_changes_the_lords() {
    let usual = Setup::new(Mode::WarRoad, 1);
    let lords = |setup| {
        Trip::new(setup).run.roster.company.iter().take(2).map(|unit| (unit.person, unit.stats)).collect::<Vec<_>>()
    };
    let companies = CompanyId::all().map(|company| Setup { company, rung: TOP_RUNG, ..usual });
    let challenges = ChallengeId::all().filter(|it| it.mode == usual.mode).map(|challenge| usual.under(challenge));
    assert!(companies.chain(challenges).all(|setup| lords(setup) == lords(usual)));
}

#[test]
fn short_road_drafts_a_seasoned_five_and_ends_at_one_boss() {
    let mut trip = Trip::new(Setup::new(Mode::ShortRoad, 1));
    trip.stroll(|run| run.stop == Stop::Map);
    assert!(trip.run.roster.company.iter().all(|unit| unit.level >= 8));
    assert_eq!((trip.run.roster.company.len(), trip.run.kit.relics.len()), (5, 4));
    trip.stroll(|_| false);
    assert_eq!(
        (trip.run.outcome, trip.run.progress.earnings.deeds(rules::content::walker::Deed::Bosses)),
        (Some(Outcome::Won), 1)
    );
}

#[test]
fn an_endless_road_that_is_never_lost_neither_overflows_nor_grows_its_save() {
    for mode in [Mode::Journey, Mode::ShortRoad, Mode::DiceRoad] {
        let mut trip = Trip::new(Setup { endless: true, ..Setup::new(mode, 1) });
        let mut size_at = |laps| {
            trip.stroll(|run| run.route.laps == laps && run.stop == Stop::Map);
            assert_eq!((trip.run.route.laps, trip.run.validate()), (laps, Ok(())));
            rules::to_json(&trip.run).len()
        };
        let (early, late) = (size_at(20), size_at(80));
        assert!(late < early + early / 5, "{early} grew to {late}");
        assert!(trip.run.has_won() && Score::of(&trip.run).total() > 50_000);
    }
}
