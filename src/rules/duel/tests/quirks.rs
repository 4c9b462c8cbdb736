//! The quirks of foes, their affixes, and the laws that ask something of a build.

use super::*;
use crate::rules::content::duel::Hex;
use crate::rules::content::run::AffixId;
use crate::rules::terms::Outcome;

/// Two pair, for 78.
const PAIRS: [u8; 5] = [6, 6, 2, 2, 3];

fn struck(view: View) -> View {
    play(view, &[Command::Strike])
}

fn affixed(affix: &str, foes: &[&str]) -> View {
    let mut view = bare(&PAIRS, foes);
    view.foes[0].affix = Some(id(affix));
    view
}

#[test]
fn a_strike_deals_more_or_less_by_the_targets_quirk_unless_a_relic_sees_to_it() {
    let damage = |faces: &[u8], foe| bare(faces, &[foe]).score().tally().damage();
    assert_eq!(["boar", "ghost", "mimic"].map(|foe| damage(&PAIRS, foe)), [78, 39, 156]);
    let mut view = bare(&PAIRS, &["ghost"]);
    view.kit.relics = vec![id("skeleton_key")];
    assert_eq!(view.score().tally().damage(), 51 * 2);
    assert_eq!(losses(&struck(bare(&[6; 5], &["rock_tortoise"]))), [145]);
}

#[test]
fn spite_thorns_and_bursts_hit_back_and_block_stops_them_but_not_a_piercing_attack() {
    let lost = |view: View| view.forecast().hp_loss;
    assert_eq!(lost(bare(&PAIRS, &["harpy"])), 2 + 3 * 2);
    assert_eq!(lost(bare(&PAIRS, &["urchin"])), 2 + 3);
    assert_eq!(lost(bare(&[6; 5], &["powder_keg"])), 9);
    assert_eq!(lost(play(bare(&[6; 5], &["powder_keg"]), &[Command::Guard(0)])), 3);
    assert_eq!(lost(play(bare(&PAIRS, &["lynx"]), &[Command::Guard(0)])), 4);
}

#[test]
fn a_burst_that_kills_the_walker_loses_the_duel() {
    let mut view = bare(&[6; 5], &["powder_keg"]);
    view.kit.hp = 9;
    assert_eq!(view.forecast().outcome, Some(Outcome::Lost));
}

#[test]
fn a_bodyguard_must_be_killed_first() {
    let mut view = bare(&PAIRS, &["gargoyle", "rat"]);
    assert_eq!(view.check(&Command::Target(1)), Err(Refusal::Shielded));
    view.foes[0].hp = 1;
    assert_eq!(losses(&struck(view)), [420, 77]);
}

#[test]
fn foes_rise_heal_overreach_and_pay() {
    let risen = struck(bare(&[6; 5], &["skeleton"]));
    assert_eq!((risen.outcome, risen.foes[0].hp), (None, 98));
    assert_eq!(losses(&struck(bare(&PAIRS, &["salamander"]))), [78 - 56]);
    assert_eq!(losses(&struck(bare(&PAIRS, &["tick"]))), [0]);
    let braced = play(bare(&PAIRS, &["ram"]), &[Command::Guard(0), Command::Guard(1)]);
    assert_eq!(losses(&struck(braced)), [34 + 256]);
    assert_eq!([1, 2].map(|turn| struck(View { turn, ..bare(&[6; 5], &["crow"]) }).gold), [3, 0]);
}

#[test]
fn every_affix_changes_a_duel() {
    let story = |mut view: View, second| {
        view.dice[0].element = Some(id("fire"));
        let mut story = vec![view.check(&Command::Target(1)).is_ok().into()];
        for (faces, target) in [(PAIRS, 0), second, ([6; 5], 1), ([6; 5], 0), ([6; 5], 0)] {
            view.dice.iter_mut().zip(faces).for_each(|(die, face)| die.face = face);
            view.rolled = true;
            let aimed = view.clone().after(&Command::Target(target)).unwrap_or(view);
            view = aimed.clone().after(&Command::Strike).unwrap_or(aimed);
            story.extend([view.kit.hp, view.gold, view.foes[0].hp, view.foes[0].might]);
        }
        story
    };
    let stories =
        |view: View| [(PAIRS, 0), ([6; 5], 0), ([6, 6, 6, 6, 1], 1)].map(|second| story(view.clone(), second));
    let plain = stories(bare(&PAIRS, &["slime", "rat"]));
    for affix in AffixId::all() {
        assert_ne!(stories(affixed(affix.as_str(), &["slime", "rat"])), plain, "{affix:?}");
    }
}

#[test]
fn the_battles_affix_goes_to_its_mightiest_foe() {
    let setup =
        BattleSetup { foes: Some(id("ambush")), affix: Some(id("swift")), ..BattleSetup::for_test(Mode::DiceRoad, 1) };
    let view = Duel::new(&setup, Kit::new(id("gambler"))).view;
    assert_eq!(view.foes.iter().map(|foe| foe.affix).collect::<Vec<_>>(), [Some(id("swift")), None]);
}

#[test]
fn the_laws_of_gnawing_reflection_interest_rime_the_gate_and_the_mill() {
    let under = |boss, relics: &[&str]| {
        let mut view = bare(&PAIRS, &[boss]);
        view.kit.relics = relics.iter().map(|&relic| id(relic)).collect();
        view
    };
    assert_eq!(under("rat_king", &["go_big"]).score().tally().chips, 39 - 12);
    assert_eq!(under("drowned_bride", &["twin_cherries", "rooster"]).score().tally().mult, 2 * 2 + 3);
    assert_eq!(struck(View { purse: 10, ..under("moneylender", &[]) }).purse, 7);
    assert_eq!(struck(under("frost_father", &[])).dice[0].hex, Some(Hex::Freeze));
    assert_eq!(struck(under("frost_father", &["rowan_twig"])).dice[0].hex, None);
    assert_eq!(under("last_warden", &[]).score().tally().damage(), 39);
    assert_eq!(play(under("last_warden", &[]), &[Command::Guard(4)]).score().tally().damage(), 72);
    assert_eq!(under("last_warden", &["safe_conduct"]).law(), None);

    let mut duel = duel("gambler", 1);
    duel.view = play(under("miller", &[]), &[Command::Hold(0)]);
    duel.apply(&Command::Roll).unwrap();
    assert!(duel.view.dice[0].locked && !duel.view.dice[1].locked);
}
