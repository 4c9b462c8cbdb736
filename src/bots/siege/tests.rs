use super::choose;
use crate::rules::battle::{BattleSetup, PROLOGUE_VILLAGE};
use crate::rules::company::Unit;
use crate::rules::content::run::Rank;
use crate::rules::content::siege::{ECONOMY, Tally, Tier};
use crate::rules::content::walker::Stance;
use crate::rules::content::{self, Id, id};
use crate::rules::lobby::Gear;
use crate::rules::pencil::Pencil;
use crate::rules::random::Rng;
use crate::rules::siege::HOST;
use crate::rules::siege::road::COLUMNS;
use crate::rules::siege::{Command, Event, Origin, Siege, TICKS_PER_SECOND, View, placing};
use crate::rules::terms::{Act, Difficulty, Mode, Outcome, Seat};
use crate::seats::give_in_siege;
use std::collections::BTreeMap;
use strum::VariantArray;

type Player = fn(&View, Seat) -> Command;

fn idle(_: &View, _: Seat) -> Command {
    Command::Wait { ticks: TICKS_PER_SECOND }
}

/// The casual player, who from the sixth wave saves toward the lens's cap unless the road is filling.
fn hoarder(view: &View, seat: Seat) -> Command {
    let order = choose(view, seat);
    let field = view.field(seat);
    let price = match order {
        Command::Summon => field.summon_price().coins,
        Command::Upgrade { upgrade } => field.upgrade_price(upgrade).unwrap().coins,
        _ => 0,
    };
    let saving = view.wave > 5 && view.raiders.len() < view.raider_limit() * 2 / 3;
    if saving && price > 0 && field.purse.coins - price < ECONOMY.lens_coins { idle(view, seat) } else { order }
}

struct Match {
    end: View,
    /// The arrivals, with the wave of each.
    events: Vec<(u32, Event)>,
}

impl Match {
    fn play(setup: &BattleSetup, waves: u32, mut player: impl FnMut(&View, Seat) -> Command) -> Match {
        let (mut siege, mut events) = (Siege::new(setup, waves), Vec::new());
        while siege.result(HOST).is_none() {
            let command = player(siege.view(), Seat::Player);
            let mut news = give_in_siege(&mut siege, &command).unwrap();
            news.retain(|event| matches!(event, Event::Arrived { .. }));
            events.extend(news.into_iter().map(|event| (siege.view().wave, event)));
        }
        Match { end: siege.view().clone(), events }
    }

    fn won(&self) -> bool {
        self.end.outcome == Some(Outcome::Won)
    }

    /// The wave in which a player first got a guardian that way.
    fn first(&self, who: Seat, how: Origin) -> Option<u32> {
        let fits =
            |event: &Event| matches!(*event, Event::Arrived { seat, origin, .. } if (seat, origin) == (who, how));
        self.events.iter().find(|(_, event)| fits(event)).map(|&(wave, _)| wave)
    }

    fn has_early_mythic(&self) -> bool {
        self.first(Seat::Player, Origin::Craft).is_some_and(|wave| wave <= 7)
    }
}

fn lantern_roads(games: u32, difficulty: Difficulty, artifacts: &[&str], player: Player) -> Vec<Match> {
    let gear = Gear { artifacts: artifacts.iter().map(|name| id(name)).collect(), ..Gear::standard() };
    let setup = |seed| BattleSetup {
        hardship: crate::rules::content::run::LADDER.hardship(Mode::LanternRoad, difficulty.rung(), 0),
        gear: gear.clone(),
        pencil: Pencil::new(Stance::Record, false, &[]),
        ..BattleSetup::for_test(Mode::LanternRoad, seed)
    };
    (0..games).map(|seed| Match::play(&setup(seed), 20, player)).collect()
}

fn journey_sieges(games: u32, act: Act, rank: Rank, player: Player) -> Vec<Match> {
    let progress = |seed| if matches!(rank, Rank::Boss(_)) { 100 } else { (seed * 100 / games) as i32 };
    // About what a run has by then: its captains' levels, its pencil and a village.
    let acts = act as usize;
    let captain = |person| {
        let mut unit = Unit::of_person(id(person));
        unit.season(3 + 4 * acts as i32);
        unit
    };
    let setup = |seed| BattleSetup {
        act,
        rank,
        progress: progress(seed),
        units: ["edric", "sera"].map(captain).into(),
        pencil: Pencil::new(Stance::Record, matches!(rank, Rank::Boss(_)), &[]),
        holdings: vec![PROLOGUE_VILLAGE],
        ..BattleSetup::for_test(Mode::Journey, seed)
    };
    (0..games).map(|seed| Match::play(&setup(seed), 10, player)).collect()
}

fn percent(matches: &[Match], holds: impl Fn(&Match) -> bool) -> usize {
    100 * matches.iter().filter(|played| holds(played)).count() / matches.len()
}

/// The percent of matches with a Mythic, an Immortal, a hunt won, a mission met and a dodge.
fn usage(matches: &[Match], seat: Seat) -> [usize; 5] {
    [
        percent(matches, |played| played.first(seat, Origin::Craft).is_some()),
        percent(matches, |played| played.first(seat, Origin::Evolution).is_some()),
        percent(matches, |played| played.end.field(seat).tally(Tally::Hunts) > 0),
        percent(matches, |played| played.end.field(seat).missions_done() > 0),
        percent(matches, |played| played.end.field(seat).tally(Tally::Dodges) > 0),
    ]
}

/// The percent of the partner's stunning stacks, and of its others, that end by the shared straight.
fn by_the_straight(matches: &[Match]) -> [usize; 2] {
    [true, false].map(|stuns| {
        let stacks = matches.iter().flat_map(|played| played.end.field(Seat::Partner).stacks());
        let cells: Vec<_> = stacks.filter(|(_, stack)| placing::stuns(&stack.guardian) == stuns).collect();
        100 * cells.iter().filter(|(cell, _)| *cell < COLUMNS).count() / cells.len()
    })
}

#[test]
fn it_uses_everything_on_lantern_road_beside_a_partner_that_plays_too() {
    let matches = lantern_roads(10, Difficulty::Normal, &[], choose);
    let used = usage(&matches, Seat::Player);
    assert!(used.iter().all(|&share| share >= 10), "{used:?}");

    let [mythics, ..] = usage(&matches, Seat::Partner);
    assert!(mythics >= 50, "{mythics}");
    assert_eq!(percent(&matches, |played| played.first(Seat::Partner, Origin::Merge).is_some()), 100);
    let [stuns, others] = by_the_straight(&matches);
    assert!(stuns >= 80 && others <= 50, "{stuns} {others}");
}

#[test]
fn it_has_a_mythic_in_time_from_the_second_act() {
    for &act in &Act::VARIANTS[1..] {
        let mythics = percent(&journey_sieges(6, act, Rank::Normal, choose), Match::has_early_mythic);
        assert!(mythics >= 50, "{act:?} {mythics}");
    }
}

#[test]
#[ignore = "a win rate"]
fn siege_balance_it_wins_some_lantern_roads() {
    let wins = percent(&lantern_roads(60, Difficulty::Normal, &[], choose), Match::won);
    assert!((15..=60).contains(&wins), "{wins}");
}

#[test]
#[ignore = "a win rate"]
fn siege_balance_it_wins_most_sieges_of_every_act() {
    let mut total = 0;
    for &act in Act::VARIANTS {
        let wins = percent(&journey_sieges(40, act, Rank::Normal, choose), Match::won);
        assert!(wins >= 77, "{act:?} {wins}");
        total += wins;
    }
    // One act's few games may all be won by chance, so the upper bound is on all of them together.
    assert!((85..=95).contains(&(total / Act::VARIANTS.len())), "{total}");
}

#[test]
#[ignore = "plays hundreds of sieges"]
fn siege_balance_both_bots_make_every_mythic_in_some_won_siege() {
    for player in [choose as Player, crate::bots::expert::siege::choose] {
        let mut made: BTreeMap<_, _> = Tier::Mythic.guardians().into_iter().map(|mythic| (mythic, 0)).collect();
        let matches = journey_sieges(120, Act::Act3, Rank::Normal, player);
        for (_, event) in matches.iter().filter(|played| played.won()).flat_map(|played| &played.events) {
            if let Event::Arrived { seat: Seat::Player, origin: Origin::Craft, guardian, .. } = event {
                *made.get_mut(guardian).unwrap() += 1;
            }
        }
        println!("wins {}, {made:?}", percent(&matches, Match::won));
        let total: i32 = made.values().sum();
        assert!(made.values().all(|&times| times > 0 && 5 * times < total), "{made:?}");
    }
}

#[test]
fn the_partner_never_wins_alone() {
    let journeys = Act::VARIANTS.iter().flat_map(|&act| journey_sieges(5, act, Rank::Normal, idle));
    for played in journeys.chain(lantern_roads(5, Difficulty::Normal, &[], idle)) {
        assert!(!played.won() && played.end.field(Seat::Partner).total_dealt() > 0);
    }
}

#[test]
fn a_random_player_loses() {
    for seed in 0..5 {
        let mut rng = Rng::seeded(seed);
        let random = |view: &View, seat| rng.pick(&view.legal(seat)).unwrap().clone();
        assert!(!Match::play(&BattleSetup::for_test(Mode::LanternRoad, seed), 20, random).won());
    }
}

const HOARD: [&str; 2] = ["moon_bank", "golden_lens"];
const RIVALS: [[&str; 2]; 3] =
    [["war_drum", "star_chart"], ["mirror_shard", "four_leaf"], ["hunting_horn", "sand_glass"]];

#[test]
#[ignore = "a win rate"]
fn siege_balance_hoarding_wins_some_and_loses_some() {
    let wins = percent(&lantern_roads(40, Difficulty::Normal, &HOARD, hoarder), Match::won);
    assert!((35..=80).contains(&wins), "{wins}");
}

/// Run by itself, it plays with the files in `data/` as they are now.
#[test]
#[ignore = "prints the figures of docs/contributors/balance.md"]
fn siege_balance() {
    content::load(&|path, _| std::fs::read_to_string(format!("data/{path}")).map_err(|error| error.to_string()))
        .unwrap();
    let games = 200;
    let matches = lantern_roads(games, Difficulty::Normal, &[], choose);
    println!("Lantern Road: wins {}", percent(&matches, Match::won));
    for seat in Seat::BOTH {
        println!("  {seat:?}: Mythic, Immortal, hunt, mission, dodge {:?}", usage(&matches, seat));
    }
    println!("  the partner's stuns and others by the straight {:?}", by_the_straight(&matches));
    println!("  idle: wins {}", percent(&lantern_roads(games, Difficulty::Normal, &[], idle), Match::won));
    let spenders = [HOARD].into_iter().chain(RIVALS).map(|artifacts| ("spends", artifacts, choose as Player));
    for (name, artifacts, player) in spenders.chain([("hoards", HOARD, hoarder as Player)]) {
        let matches = lantern_roads(games, Difficulty::Normal, &artifacts, player);
        println!("  {name} with {artifacts:?}: wins {}", percent(&matches, Match::won));
    }
    for &act in Act::VARIANTS {
        let ranks = [Rank::Normal, Rank::Elite, Rank::Boss(Id::all().next().unwrap())];
        let matches = ranks.map(|rank| journey_sieges(games, act, rank, choose));
        let wins = matches.each_ref().map(|matches| percent(matches, Match::won));
        let mythics = percent(&matches[0], Match::has_early_mythic);
        let alone = journey_sieges(games, act, Rank::Normal, idle).into_iter().filter(Match::won).count();
        println!("{act:?}: wins by rank {wins:?}, a Mythic by wave 7 {mythics}, idle wins {alone}");
    }
}

#[test]
fn both_bots_draw_in_every_stance_and_give_their_orders() {
    for (index, &stance) in Stance::VARIANTS.iter().enumerate() {
        let setup = BattleSetup {
            pencil: Pencil::new(stance, false, &[]),
            rank: Rank::Boss(id("reeve")),
            units: ["edric", "wren"].map(|person| Unit::of_person(id(person))).into(),
            ..BattleSetup::for_test(Mode::Journey, index as u32)
        };
        for player in [choose as Player, crate::bots::expert::siege::choose] {
            let field = Match::play(&setup, 10, player).end.host_field().clone();
            assert_eq!(field.strokes.iter().map(|drawn| drawn.stroke.stance()).collect::<Vec<_>>(), [Some(stance)]);
            assert!(field.captains.iter().all(|captain| captain.orders_given == 1), "{stance:?}");
        }
    }
}
