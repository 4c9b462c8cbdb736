//! Buying, refunding, and what a class does and does not decide.

mod effects;
mod tree;

use super::*;
use crate::bots::Bot;
use crate::rules::content::id;
use crate::rules::content::walker::TreeNodeKind;
use crate::rules::loadout::Loadout;
use crate::rules::lobby::Gear;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::{Game, to_json};
use crate::seats;

fn keystones() -> impl Iterator<Item = TreeNodeId> + Clone {
    TreeNodeId::all().filter(|tree_node| tree_node.kind == TreeNodeKind::Keystone)
}

/// With every region reached, every quest done, and nothing bought.
fn veteran(class: WalkerClassId, level: u32) -> Walker {
    let quests = QuestId::all().map(|quest| (quest, quest.count)).collect();
    Walker { xp: WALKER.xp_for(level), quests, ..Walker::standard(class, 0) }
}

fn cartographer(level: u32) -> Walker {
    veteran(id("class.cartographer"), level)
}

#[test]
fn each_class_buys_its_way_to_every_other_stance_within_fifty_points() {
    for class in WalkerClassId::all() {
        for other in WalkerClassId::all().filter(|&other| other != class) {
            let mut walker = veteran(class, 50);
            assert_eq!(walker.apply(Command::TakeStance(other.stance())), Err(Refusal::StanceUnreached));
            walker.apply(Command::Buy(other.start())).unwrap();
            walker.apply(Command::TakeStance(other.stance())).unwrap();
            assert_eq!(walker.stance(), Some(other.stance()));
            walker.apply(Command::Refund(other.start())).unwrap();
            assert_eq!(walker.stance(), Some(class.stance()));
        }
    }
}

#[test]
fn classes_that_own_the_same_nodes_play_the_same_game() {
    let mut first = cartographer(WALKER.top_level);
    WalkerClassId::all().skip(1).for_each(|class| first.apply(Command::Buy(class.start())).unwrap());
    first.apply(Command::TakeStance(Stance::Accept)).unwrap();
    let play = |walker: &Walker| {
        let setup = Setup { class: walker.class.unwrap(), ..Setup::new(Mode::Journey, 3) };
        let (mut game, mut rng) = (Game::with_loadout(setup, Loadout::of(walker, Gear::standard())), Rng::seeded(1));
        for _ in 0..80 {
            let Some(command) = Bot::Casual.choose(&game.view(), &mut rng) else { break };
            seats::give(&mut game, &command).unwrap();
        }
        assert!(!game.view().run.progress.victories.is_empty());
        to_json(&game).replace(setup.class.as_str(), "")
    };
    let played = play(&first);
    for class in WalkerClassId::all().skip(1) {
        let bought = first.owned().into_iter().filter(|&tree_node| tree_node != class.start()).collect();
        let other = Walker { class: Some(class), bought, ..first.clone() };
        assert_eq!((other.validate(), other.modifiers()), (Ok(()), first.modifiers()));
        assert!(play(&other) == played, "{class:?}");
    }
}

#[test]
fn random_buying_and_refunding_strands_nothing_makes_no_points_and_buys_the_path_previewed() {
    let (tree_nodes, mut rng): (Vec<_>, _) = (TreeNodeId::all().collect(), Rng::seeded(1));
    let (mut purchases, mut refunds, mut strandings) = (0, 0, 0);
    for class in WalkerClassId::all().cycle().take(10) {
        let level = rng.between(10, 110) as u32;
        let mut walker = veteran(class, level);
        walker.regions.retain(|_| rng.percent(80));
        walker.quests.retain(|_, _| rng.percent(70));
        for _ in 0..100 {
            let command = match rng.below(40) {
                0 => Command::RefundAll,
                1..16 => Command::Buy(*rng.pick(&tree_nodes).unwrap()),
                _ => Command::Refund(*rng.pick(&walker.owned()).unwrap()),
            };
            let mut expected = walker.owned();
            match command {
                Command::Buy(goal) => expected.extend(walker.path_to(goal)),
                Command::Refund(tree_node) => expected.retain(|&other| other != tree_node),
                _ => expected.truncate(1),
            }
            let before = walker.clone();
            match walker.apply(command) {
                Ok(()) => {
                    assert_eq!(walker.owned(), expected, "{command:?}");
                    purchases += u32::from(matches!(command, Command::Buy(_)));
                    refunds += u32::from(matches!(command, Command::Refund(_)));
                }
                Err(refusal) => {
                    assert_eq!(walker, before, "{command:?}");
                    strandings += u32::from(refusal == Refusal::WouldStrand);
                }
            }
            assert_eq!((walker.validate(), walker.points() + walker.owned().len() as u32 - 1), (Ok(()), level));
        }
    }
    assert!(purchases.min(refunds).min(strandings) > 30, "{purchases} {refunds} {strandings}");
}

#[test]
fn a_region_gates_its_clusters_but_never_a_start() {
    for tree_node in TreeNodeId::all().filter(|tree_node| tree_node.kind == TreeNodeKind::Notable) {
        let Some(region) = tree_node.cluster.gate() else { continue };
        let mut walker = cartographer(50);
        assert_eq!(walker.check(Command::Buy(tree_node)), Ok(()));
        walker.regions.retain(|&other| other != region);
        assert_eq!(walker.apply(Command::Buy(tree_node)), Err(Refusal::Gated(region)));
    }
    for class in WalkerClassId::all() {
        let newcomer = Walker { regions: Vec::new(), ..veteran(class, 10) };
        for tree_node in TreeNodeId::all().filter(|tree_node| tree_node.cluster == class.starting_cluster) {
            let expected = if tree_node == class.start() { Err(Refusal::Owned) } else { Ok(()) };
            assert_eq!(newcomer.check(Command::Buy(tree_node)), expected, "{tree_node:?}");
        }
    }
}

#[test]
fn a_keystone_waits_for_its_quest_and_bars_its_rivals_until_it_is_refunded() {
    for keystone in keystones() {
        let (mut walker, quest) = (cartographer(WALKER.top_level), keystone.quest.unwrap());
        walker.quests.insert(quest, quest.count - 1);
        assert_eq!(walker.apply(Command::Buy(keystone)), Err(Refusal::NeedsQuest(quest)));
        walker.quests.insert(quest, quest.count);
        walker.apply(Command::Buy(keystone)).unwrap();
        for rival in keystone.rivals() {
            assert_eq!(walker.check(Command::Buy(rival)), Err(Refusal::Excluded(keystone)));
        }
        walker.apply(Command::Refund(keystone)).unwrap();
        keystone.rivals().for_each(|rival| assert_eq!(walker.check(Command::Buy(rival)), Ok(())));
    }
}

#[test]
fn a_path_is_bought_whole_or_not_at_all() {
    let goal = id("resist");
    let price = cartographer(0).path_to(goal).len() as u32;
    assert_eq!(cartographer(price - 1).check(Command::Buy(goal)), Err(Refusal::NoPoints));
    assert_eq!(cartographer(price).check(Command::Buy(goal)), Ok(()));
}

#[test]
fn the_standard_walker_spends_every_point_and_ascends_when_it_may() {
    for (points, class) in (0..=WALKER.top_level).zip(WalkerClassId::all().cycle()) {
        let walker = Walker::standard(class, points);
        assert_eq!((walker.spent(), walker.validate()), (points, Ok(())));
        assert_eq!(walker.ascendancy().is_some(), points >= WALKER.ascend_at);
    }
}
