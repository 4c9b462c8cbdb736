use super::*;
use crate::rules::View;
use crate::rules::book::{Rows, row};
use crate::rules::company::Unit;
use crate::rules::content::achievement::PageId;
use crate::rules::content::company::PersonId;
use crate::rules::content::walker::Deed;
use crate::rules::content::{Id, duel::RelicDef, id};
use crate::rules::run::Fought;
use crate::rules::terms::{Act, BattleKind, Outcome};

const MONDAY: u32 = 20_808;

fn ended(setup: Setup, outcome: Outcome) -> Run {
    let mut run = Game::new(setup).view().run.clone();
    let battle = Fought { act: Act::Act1, kind: BattleKind::Duel, boss: false, outcome, hp: 1, level: 1 };
    run.progress.diary.battles.push(battle);
    run.progress.earnings.count(Deed::Purchases, 1);
    run.outcome = Some(outcome);
    run
}

fn settle_on(career: &mut Career, run: &Run, day: u32) -> Vec<News> {
    let run_id = career.records.values().map(|record| record.last_run).max().unwrap_or(0) + 1;
    career.settle(run_id, &View { run, battle: None }, &Rows::default(), day);
    career.history.last().filter(|past| past.id == run_id).map(|past| past.news.clone()).unwrap_or_default()
}

fn win(career: &mut Career, setup: Setup) -> Vec<News> {
    settle_on(career, &ended(setup, Outcome::Won), MONDAY)
}

#[test]
fn a_win_opens_the_next_rung_and_the_next_named_one_and_a_challenge_opens_none() {
    let (mut career, dice) = (Career::default(), Setup::new(Mode::DiceRoad, 1));
    win(&mut career, dice.under(id("no_sixes")));
    assert_eq!(career.record(Mode::DiceRoad).open_rungs(), [0]);
    assert!(career.has_won(id("no_sixes")));
    assert_eq!(win(&mut career, dice)[..2], [News::Rung(1), News::Rung(7)]);
    win(&mut career, Setup { rung: 7, ..dice });
    assert_eq!(career.record(Mode::DiceRoad).open_rungs(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 14]);
    assert_eq!(career.outfit(Setup { rung: 12, ..dice }).0.rung, 8);
}

#[test]
fn an_achievement_unlocks_its_company_and_the_pages_come_in_order_whichever_earns_them() {
    let (mut career, outriders) =
        (Career::default(), Setup { company: id("outriders"), ..Setup::new(Mode::Journey, 1) });
    assert_eq!(career.outfit(outriders).0.company, CompanyId::usual());
    assert!(win(&mut career, Setup::new(Mode::ShortRoad, 1)).contains(&News::Achievement(id("there_and_back"))));
    assert_eq!(career.outfit(outriders).0.company, id("outriders"));
    win(&mut career, Setup::new(Mode::DiceRoad, 1));
    win(&mut career, Setup::new(Mode::LanternRoad, 1));
    assert_eq!(career.pages(), PageId::story().take(2).collect::<Vec<_>>());
}

#[test]
fn each_faction_has_an_ending_and_the_true_one_is_high_on_the_ladder() {
    let (mut career, journey) = (Career::default(), Setup::new(Mode::Journey, 1));
    let endings =
        |career: &Career| career.pages().into_iter().filter(|&page| PageId::story().all(|it| it != page)).count();
    WalkerClassId::all().for_each(|class| drop(win(&mut career, Setup { class, rung: 14, ..journey })));
    assert_eq!(endings(&career), 5);
    win(&mut career, Setup { rung: 15, ..journey });
    assert!(career.pages().contains(&id("true")));
}

#[test]
fn borrowed_points_and_practice_earn_nothing() {
    let mut career = Career::default();
    win(&mut career, Setup { points: 100, ..Setup::new(Mode::DiceRoad, 1) });
    assert_eq!((career.achievements.len(), career.record(Mode::DiceRoad).best_score), (0, 0));

    let (mut run, before) = (ended(Setup::new(Mode::DiceRoad, 2), Outcome::Won), career.clone());
    run.loadout.practice = true;
    run.progress.earnings.walker_xp = 500;
    settle_on(&mut career, &run, MONDAY);
    assert_eq!(Career { records: before.records.clone(), ..career.clone() }, before);
    assert_eq!(career.record(Mode::DiceRoad).wins, 1);
}

#[test]
fn locked_relics_and_people_stay_off_a_newcomers_road_and_a_veteran_keeps_them_all() {
    let loadout = |career: Career| career.outfit(Setup::new(Mode::Journey, 1)).1;
    let (new, old) = (loadout(Career::default()), loadout(Career { is_veteran: true, ..Career::default() }));
    assert!(new.locked_relics.contains(&id("royal_orb")) && new.locked_people.contains(&id("tekla")));
    assert!(old.locked_relics.is_empty() && old.locked_people.is_empty());
}

#[test]
fn a_streak_counts_each_day_once_forgives_midnight_and_ignores_an_old_link() {
    let mut career = Career::default();
    let mut finish = |of_day: u32, on_day: u32| {
        settle_on(
            &mut career,
            &ended(Period::Daily.setup(Mode::ShortRoad, MONDAY + of_day), Outcome::Lost),
            MONDAY + on_day,
        );
        career.streak(Period::Daily).length_on(Period::Daily, MONDAY + on_day)
    };
    let lengths = [(0, 0), (0, 0), (1, 2), (2, 2), (3, 5), (5, 5)].map(|(of_day, on_day)| finish(of_day, on_day));
    assert_eq!(lengths, [1, 1, 2, 3, 0, 1]);
    assert!(career.has_earned(id("three_days")));
}

#[test]
fn the_third_run_with_nothing_new_opens_a_challenge() {
    let (mut career, lost) = (Career::default(), ended(Setup::new(Mode::DiceRoad, 1), Outcome::Lost));
    let news = [(); 6].map(|()| settle_on(&mut career, &lost, MONDAY).len());
    assert_eq!((news, career.challenges().count()), ([0, 0, 1, 0, 0, 1], 2));
}

#[test]
fn only_the_players_own_runs_leave_graves_or_meet_them() {
    let (mut career, setup) = (Career::default(), Setup::new(Mode::Journey, 1));
    let mut run = ended(setup, Outcome::Lost);
    run.roster.fallen = ["sera", "wren"].map(|person| Unit::of_person(id(person))).into();
    settle_on(&mut career, &run, MONDAY);
    assert!(career.graves.is_empty());
    run.loadout.standard = false;
    settle_on(&mut career, &run, MONDAY);
    let buried = |loadout: Loadout| loadout.graves.iter().map(|grave| grave.person).collect::<Vec<PersonId>>();
    assert_eq!([buried(career.outfit(setup).1), buried(Loadout::standard(setup))], [vec![id("wren")], vec![]]);
    (run.roster.fallen, run.progress.laid_to_rest) = (Vec::new(), vec![id("wren")]);
    settle_on(&mut career, &run, MONDAY);
    assert!(career.graves.is_empty());
}

#[test]
fn the_book_counts_the_runs_that_took_a_thing_and_keeps_their_best_score() {
    let (mut career, mut taken, acorn) = (Career::default(), Rows::default(), row::<RelicDef>(id("acorn")));
    taken.add(&[acorn]);
    for (run_id, outcome) in [(1, Outcome::Won), (2, Outcome::Lost)] {
        career.settle(run_id, &View { run: &ended(Setup::new(Mode::DiceRoad, 1), outcome), battle: None }, &taken, 0);
    }
    let figures = career.book.figures(acorn).unwrap();
    assert_eq!((figures.taken, figures.won, Some(figures.best_score)), (2, 1, career.history[0].score));
    assert!(Id::<RelicDef>::all().map(row).all(|other| other == acorn || career.book.figures(other).is_none()));
}

#[test]
fn the_next_goal_is_always_a_run_that_is_open() {
    let mut career = Career::default();
    for day in MONDAY..MONDAY + 120 {
        let setup = career.next_goal(day).setup;
        let own = career.outfit(setup).0;
        assert_eq!((own.mode, own.rung, own.lord, own.company), (setup.mode, setup.rung, setup.lord, setup.company));
        assert!(setup.challenge.is_none_or(|challenge| career.challenges().any(|open| open == challenge)));
        settle_on(&mut career, &ended(setup, Outcome::Won), day);
    }
    assert!(career.challenges_won.len() == 20 && career.achievements.len() > 15);
}
