use super::*;
use crate::bots;
use crate::rules::company::Unit;
use crate::rules::content::company::{PersonId, SkillId, Stat};
use crate::rules::content::duel::Gain;
use crate::rules::content::run::{RunEffect, RunStat};
use crate::rules::content::walker::TreeNodeId;
use crate::rules::modifier::Modifier;
use crate::rules::terms::Act;
use crate::text::describe;

fn at_level(person: PersonId, level: i32) -> Unit {
    let mut unit = Unit::of_person(person);
    unit.season(level);
    unit
}

fn beside(unit: &Unit, faces: &[u8]) -> View {
    View { champion: Champion::new(unit, &[]), ..staged("gambler", faces, &["boar"]) }
}

fn added(view: &View, source: Source) -> Vec<(Gain, i32)> {
    view.score().lines.iter().filter(|line| line.source == source).map(|line| (line.gain, line.amount)).collect()
}

/// Of the bot's duels: the mean strike, the turns and the HP lost. Each strike must deal what its preview said.
fn record(champion: Option<&Unit>) -> [i32; 3] {
    let (mut damage, mut turns, mut hp_lost) = (0, 0, 0);
    for seed in 0..30 {
        let units = champion.into_iter().cloned().collect();
        let setup = BattleSetup { units, act: Act::Act3, ..BattleSetup::for_test(Mode::Journey, seed) };
        let mut duel = Duel::new(&setup, Kit::new(id("gambler")));
        while duel.view.outcome.is_none() {
            let (command, preview, forecast) =
                (bots::duel::choose(&duel.view), duel.view.score(), duel.view.forecast());
            let (events, mut losses) = (duel.apply(&command).unwrap(), vec![0; duel.view.foes.len()]);
            if command != Command::Strike {
                continue;
            }
            let mut landed = 0;
            for event in &events {
                if let Event::Hit { foe, damage, absorbed, element } = *event {
                    losses[foe] += damage;
                    landed += if element.is_none() { damage + absorbed } else { 0 };
                }
            }
            assert_eq!(losses, forecast.foe_losses);
            assert!(landed == preview.tally().damage() || duel.view.outcome.is_some());
            (damage, turns) = (damage + preview.tally().damage(), turns + 1);
        }
        hp_lost += duel.view.hp_lost;
    }
    [damage / turns, turns, hp_lost]
}

#[test]
fn a_stronger_champion_shortens_a_duel_and_every_strike_deals_its_preview() {
    let (novice, veteran) = (at_level(id("edric"), 1), at_level(id("edric"), 15));
    let [alone, weak, strong] = [None, Some(&novice), Some(&veteran)].map(record);
    println!("mean strike, turns, HP lost: alone {alone:?}, level 1 {weak:?}, level 15 {strong:?}");
    assert!(alone[0] < weak[0] && weak[0] < strong[0]);
    assert!(alone[1] > weak[1] && weak[1] > strong[1]);
    assert!(alone[2] > weak[2] && weak[2] > strong[2]);
}

#[test]
fn a_champion_adds_less_than_the_build_does() {
    let hands = [[3, 3, 5, 5, 1], [4, 4, 4, 2, 6], [2, 3, 4, 5, 5], [2, 2, 5, 5, 5], [6, 6, 6, 6, 1], [1, 2, 3, 4, 5]];
    let total = |champion: Option<Champion>| -> i32 {
        let strike = |faces: &[u8; 5]| View { champion: champion.clone(), ..staged("gambler", faces, &["boar"]) };
        hands.iter().map(|faces| strike(faces).score().tally().damage()).sum()
    };
    let gains = PersonId::all().map(|person| total(Champion::new(&at_level(person, 5), &[])) * 100 / total(None) - 100);
    let gains: Vec<i32> = gains.collect();
    println!("percent added at level 5: {gains:?}");
    assert!((15..=25).contains(&(gains.iter().sum::<i32>() / gains.len() as i32)));
}

#[test]
fn stats_add_to_every_strike_and_the_weapon_to_its_own_hands() {
    let mut edric = Unit::of_person(id("edric"));
    (edric.stats[Stat::Mag], edric.stats[Stat::Def]) = (12, 10);
    let lines = |faces| added(&beside(&edric, faces), Source::Champion(id("edric")));
    assert_eq!(lines(&[1, 1, 3, 5, 6]), [(Gain::Chips, 9), (Gain::Block, 2)]);
    assert_eq!(lines(&[1, 2, 3, 4, 6]), [(Gain::Chips, 9), (Gain::Block, 2), (Gain::DamagePercent, 125)]);
}

#[test]
fn a_skill_fires_on_a_hand_in_place_of_its_chance() {
    let edric = Unit { scroll_skills: vec![id("aether")], ..Unit::of_person(id("edric")) };
    let lines = |faces| added(&beside(&edric, faces), Source::Skill(id("aether")));
    assert_eq!(lines(&[4, 4, 4, 1, 2]), [(Gain::DamagePercent, 122), (Gain::Heal, 1)]);
    assert_eq!(lines(&[4, 4, 6, 1, 2]), []);
}

#[test]
fn every_skill_but_those_of_movement_acts_in_a_duel_and_has_words() {
    let champion = Champion::new(&Unit::of_person(id("edric")), &[]).unwrap();
    let words = |skill: SkillId| describe::duel::rules(&champion.skill_rules(&skill.passive), Mode::Journey);
    let idle: Vec<_> = SkillId::all().filter(|&skill| words(skill).is_empty()).map(|skill| skill.as_str()).collect();
    assert_eq!(idle, ["canto", "shove", "pull", "dance"]);
    assert!(SkillId::all().all(|skill| !words(skill).contains("duel.")));
}

#[test]
fn the_run_stat_scales_what_a_champion_adds() {
    let raises = |effect: &RunEffect| matches!(effect, RunEffect::Adjust(RunStat::MarkPercent, 1..));
    let modifiers: Vec<_> =
        TreeNodeId::all().map(Modifier::TreeNode).filter(|modifier| modifier.effects().any(raises)).collect();
    let edric = at_level(id("edric"), 10);
    let plain = beside(&edric, &[1, 2, 3, 4, 6]);
    let favoured = View { champion: Champion::new(&edric, &modifiers), ..plain.clone() };
    assert!(favoured.score().tally().damage() > plain.score().tally().damage());
}
