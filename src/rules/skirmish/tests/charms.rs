use super::*;
use crate::rules::charm::{CharmId, Pouch};
use crate::rules::content::company::Status;
use crate::rules::content::skirmish::BoonKind;
use crate::rules::modifier::Modifier;
use crate::rules::terms::{Act, Outcome};

fn holding(charm: CharmId, hp: i32) -> (Skirmish, Cast) {
    let foe = || unit("fighter", &["iron_axe"]).with(Stat::Hp, 60).at_hp(hp);
    let board = board(&["0.12.3"], 1, vec![unit("lord", &["iron_sword"]), foe(), foe(), foe()]);
    (skirmish(Board { pouch: Pouch::new(&[charm], Act::Act2, &[]), ..board }), Cast { charm, target: SECOND })
}

fn after(charm: &str, hp: i32) -> Skirmish {
    let (mut skirmish, cast) = holding(id(charm), hp);
    skirmish.play(&[Command::Charm(cast)]);
    skirmish
}

#[test]
fn every_charm_deals_what_is_shown_once_and_uses_no_turn() {
    for charm in CharmId::all() {
        let (mut skirmish, cast) = holding(charm, 60);
        let before = skirmish.board.clone();
        assert_eq!(skirmish.apply(&Command::Charm(Cast { target: FIRST, ..cast })), Err(Refusal::NoTarget));
        skirmish.play(&[Command::Charm(cast)]);
        let hurt = skirmish.board.team(Team::Enemy).filter(|foe| foe.unit.is_hurt());
        let shown: Vec<_> = before.victims(cast).into_iter().map(|(foe, loss)| (foe.id, loss)).collect();
        assert_eq!(hurt.map(|foe| (foe.id, 60 - foe.unit.hp)).collect::<Vec<_>>(), shown, "{charm:?}");
        assert_eq!(skirmish.get(FIRST).turn_left, TurnLeft::Fresh);
        assert_eq!(skirmish.apply(&Command::Charm(cast)), Err(Refusal::CannotUse));
        skirmish.play(&[Command::Undo]);
        assert_eq!(skirmish.board, before);
    }
}

#[test]
fn a_skills_effects_carry_over() {
    let mut stunned = after("brawler", 60);
    stunned.play(&[Command::EndTurn]);
    assert_eq!((stunned.get(SECOND).at, stunned.get(SECOND).statuses.len()), (Tile(2, 0), 0));
    assert!(after("frost_sprite", 60).get(THIRD).has(Status::Root));
    let defence = |charm| after(charm, 60).get(SECOND).unit.stats[Stat::Def];
    assert!(defence("pikeman") < defence("slinger"));
    assert_eq!(after("oracle", 60).board.gold, 30);
    assert!(after("void_reaper", 20).board.fighter(SECOND).is_none());
    let result = after("thunder_king", 1).result().unwrap();
    assert_eq!((result.outcome, result.charms_cast), (Outcome::Won, vec![id("thunder_king")]));
}

#[test]
fn fog_shelters_those_it_hides() {
    let (mut skirmish, cast) = holding(id("thunder_king"), 60);
    skirmish.board.fog = true;
    let hidden = FighterId(3);
    assert_eq!(skirmish.apply(&Command::Charm(Cast { target: hidden, ..cast })), Err(Refusal::NoTarget));
    skirmish.play(&[Command::Charm(cast)]);
    assert!(skirmish.get(SECOND).unit.is_hurt() && !skirmish.get(hidden).unit.is_hurt());
}

#[test]
fn a_relic_that_crosses_helps_the_company_alone() {
    let plain = holding(id("slinger"), 60).0.board;
    let shielded = Board { modifiers: vec![Modifier::Relic(id("tower_shield"))], ..plain };
    let brace = |id| shielded.boon(shielded.fighter(id).unwrap(), BoonKind::Brace);
    assert_eq!([FIRST, SECOND].map(brace), [5, 0]);
}
