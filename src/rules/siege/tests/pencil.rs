//! The five stances, the knacks, and the Eraser.

use super::*;
use crate::rules::content::run::Knack;
use crate::rules::content::siege::STROKES;
use crate::rules::content::walker::Stance;
use crate::rules::pencil::Pencil;

fn pencil(stance: Stance, knacks: &[Knack]) -> Pencil {
    Pencil { stances: vec![stance], charges: 1, knacks: knacks.to_vec() }
}

fn holding(stance: Stance, knacks: &[Knack]) -> Siege {
    staged(BattleSetup { pencil: pencil(stance, knacks), ..journey() })
}

fn draw(siege: &mut Siege, stroke: Stroke) -> Vec<Event> {
    give(siege, Command::Pencil { stroke })
}

fn refusal(siege: &Siege, stroke: Stroke) -> Refusal {
    siege.view.check(HOST, &Command::Pencil { stroke }).unwrap_err()
}

#[test]
fn record_copies_an_epic_as_a_roused_stack_once_and_the_stroke_stays() {
    let mut siege = holding(Stance::Record, &[]);
    put(&mut siege, 0, "duelist", 1);
    put(&mut siege, 1, "sky_lancer", 1);
    assert_eq!(refusal(&siege, Stroke::Copy { from: 1, to: 5 }), Refusal::TooGreatToDraw);
    assert_eq!(refusal(&siege, Stroke::Copy { from: 0, to: 1 }), Refusal::CellTaken);
    assert_eq!(refusal(&siege, Stroke::Copy { from: 0, to: CELLS }), Refusal::BadCell);
    assert_eq!(refusal(&siege, Stroke::Redraw { cell: 0 }), Refusal::OtherStance);
    let stroke = Stroke::Copy { from: 0, to: 5 };
    assert_eq!(siege.view.check(HOST.other(), &Command::Pencil { stroke }), Err(Refusal::PencilSpent));
    draw(&mut siege, stroke);
    assert_eq!(mine(&mut siege).stack(5), Some(Stack { roused: STROKES.fresh_ticks, ..Stack::new(id("duelist"), 3) }));
    assert_eq!(mine(&mut siege).strokes, [Drawn { stroke, rubbed_out: false }]);
    assert_eq!(refusal(&siege, Stroke::Copy { from: 0, to: 6 }), Refusal::PencilSpent);
}

#[test]
fn a_gate_holds_a_boss_for_its_time_and_lets_by_those_already_past() {
    let mut siege = holding(Stance::Resist, &[]);
    let boss = send(&mut siege, "harvest_king", 2, -1500);
    let past = send(&mut siege, "slime", 2, 100);
    draw(&mut siege, Stroke::Gate { stretch: Stretch(2) });
    // Before the other has come round to the gate.
    pass(&mut siege, 100);
    assert_eq!([boss, past].map(|raider| siege.view.raiders[raider].stride > 0), [false, true]);
    pass(&mut siege, STROKES.gate_ticks as u32 - 100);
    assert!((0..1000).contains(&Stretch(2).ahead_of(siege.view.raiders[boss].distance)));
    assert_eq!(siege.view.raiders[boss].stride, 0);
    pass(&mut siege, 1);
    assert!(siege.view.raiders[boss].stride > 0);
}

#[test]
fn accept_redraws_a_stack_as_as_many_of_another_and_never_past_legendary() {
    for (name, tier) in [("slinger", Tier::Rare), ("sky_lancer", Tier::Legendary)] {
        let mut siege = holding(Stance::Accept, &[]);
        put(&mut siege, 4, name, 2);
        put(&mut siege, 5, "phoenix", 1);
        assert_eq!(refusal(&siege, Stroke::Redraw { cell: 5 }), Refusal::TooGreatToRedraw);
        draw(&mut siege, Stroke::Redraw { cell: 4 });
        let stack = mine(&mut siege).stack(4).unwrap();
        assert!((stack.guardian.tier, stack.count) == (tier, 2) && stack.guardian != id(name));
    }
}

#[test]
fn price_buys_a_named_stack_for_the_sieges_own_coins() {
    let mut siege = holding(Stance::Price, &[]);
    let stroke = Stroke::Buy { cell: 3, guardian: id("storm_caller") };
    mine(&mut siege).purse.coins = STROKES.prices[2].coins - 1;
    assert_eq!(refusal(&siege, stroke), Refusal::NoCoins);
    assert_eq!(refusal(&siege, Stroke::Buy { cell: 3, guardian: id("phoenix") }), Refusal::TooGreatToDraw);
    mine(&mut siege).purse.coins += 1;
    draw(&mut siege, stroke);
    assert_eq!((mine(&mut siege).purse.coins, mine(&mut siege).count_of(id("storm_caller"))), (0, 3));
}

#[test]
fn a_slip_drops_raiders_on_the_straight_and_shakes_a_boss_without_moving_it() {
    let mut siege = holding(Stance::Slip, &[]);
    let [boss, slime] = ["harvest_king", "slime"].map(|kind| send(&mut siege, kind, 5, 0));
    assert_eq!(refusal(&siege, Stroke::Slip { stretch: Stretch(1) }), Refusal::AlreadyStraight);
    draw(&mut siege, Stroke::Slip { stretch: Stretch(5) });
    pass(&mut siege, 1);
    assert!(
        Stretch(0).covers(siege.view.raiders[slime].distance) && Stretch(5).covers(siege.view.raiders[boss].distance)
    );
    assert_eq!(lost_by(&siege, slime), percent_of(DUMMY_HEALTH, STROKES.slip.fall));
    assert_eq!(lost_by(&siege, boss), percent_of(lost_by(&siege, slime), STROKES.slip.boss_share));
}

#[test]
fn in_every_stance_a_broad_stroke_reaches_more_a_lasting_one_holds_longer_and_a_cutting_one_wounds() {
    for &stance in Stance::VARIANTS {
        let [plain, broad, lasting, cutting] =
            [&[][..], &[Knack::Broad], &[Knack::Lasting], &[Knack::Cutting]].map(|knacks| {
                let mut siege = holding(stance, knacks);
                put(&mut siege, 0, "slinger", 1);
                put(&mut siege, 1, "pikeman", 1);
                for stretch in 0..4 {
                    send(&mut siege, "slime", stretch, 0);
                }
                let stroke = siege.view.strokes(HOST)[0];
                let ticks = siege.view.sketch(HOST, stroke).ticks;
                let events = draw(&mut siege, stroke);
                (
                    events.len(),
                    ticks,
                    (0..4).map(|raider| lost_by(&siege, raider)).max().unwrap(),
                    siege.view.usual_health(),
                )
            });
        assert!(broad.0 > plain.0, "{stance:?}");
        assert_eq!(lasting.1, plain.1 * STROKES.lasting / 100, "{stance:?}");
        assert_eq!((plain.2, cutting.2), (0, percent_of(cutting.3, STROKES.cutting.power.into())), "{stance:?}");
    }
}

#[test]
fn a_mythic_sharpens_a_spent_pencil_once() {
    let mut siege = holding(Stance::Resist, &[Knack::Sharpened]);
    for (mythic, charges) in [("phoenix", 1), ("thunder_king", 0)] {
        draw(&mut siege, Stroke::Gate { stretch: Stretch(1) });
        gather(&mut siege, id(mythic));
        give(&mut siege, Command::Craft);
        assert_eq!(mine(&mut siege).pencil.charges, charges);
    }
}

#[test]
fn only_lantern_road_recharges_the_pencil_as_waves_pass() {
    for (mode, wave, charges) in [(Mode::LanternRoad, 5, 2), (Mode::LanternRoad, 4, 1), (Mode::Journey, 5, 1)] {
        let mut siege = staged(BattleSetup { mode, pencil: pencil(Stance::Record, &[]), ..journey() });
        siege.view.wave = wave;
        siege.view.respite = 0;
        pass(&mut siege, WAVES.wave_ticks - WAVES.spawn_ticks);
        assert_eq!(Seat::BOTH.map(|seat| siege.view.field(seat).pencil.charges), [charges, 0]);
    }
}

#[test]
fn the_eraser_rubs_out_a_cell_and_a_stroke_and_any_stance_draws_them_back() {
    let setup =
        BattleSetup { rank: Rank::Boss(id("eraser")), erased: 1, pencil: pencil(Stance::Resist, &[]), ..journey() };
    let mut siege = staged(setup);
    put(&mut siege, 17, "phoenix", 1);
    pass(&mut siege, STROKES.eraser.every - 1);
    draw(&mut siege, Stroke::Gate { stretch: Stretch(1) });
    pass(&mut siege, 1);
    let field = mine(&mut siege).clone();
    assert!(
        field.stack(17).is_none() && !field.is_open(17) && field.strokes[0].rubbed_out && siege.view.patches.is_empty()
    );
    assert_eq!((field.pencil.charges, field.blanks().count()), (1, 2));
    let mut lost = siege.clone();
    lost.view.outcome = Some(Outcome::Lost);
    assert_eq!(lost.result(HOST).unwrap().erased, 2);

    assert_eq!(refusal(&siege, Stroke::Restore { cell: 16 }), Refusal::NoBlank);
    draw(&mut siege, Stroke::Restore { cell: 17 });
    assert_eq!((mine(&mut siege).count_of(id("phoenix")), mine(&mut siege).blanks().count()), (1, 0));
    assert_eq!(siege.view.patches.len(), 1);
}

#[test]
fn the_prologue_asks_for_summons_a_merge_a_copy_and_an_order_and_is_won_by_those_alone() {
    use crate::rules::company::Unit;
    use crate::rules::holding::{Ground, Holding};
    for seed in 0..4 {
        let setup = BattleSetup {
            prologue: true,
            pencil: pencil(Stance::Record, &[]),
            units: ["edric", "sera"].map(|person| Unit::of_person(id(person))).into(),
            holdings: vec![Holding { ground: Ground::Village, name: 0 }],
            ..BattleSetup::for_test(Mode::Journey, seed)
        };
        let mut siege = Siege::new(&setup, 10);
        let mut asked: Vec<&str> = Vec::new();
        while siege.view.outcome.is_none() {
            let step = siege.view.prologue_step();
            asked.extend(step.as_ref().map(<&str>::from));
            give_in_siege(&mut siege, &step.unwrap_or(Command::Wait { ticks: 1 })).unwrap();
        }
        assert_eq!(asked, ["summon", "summon", "summon", "merge", "pencil", "order"]);
        assert!(
            siege.view.outcome == Some(Outcome::Won) && siege.view.tick < 75 * TICKS_PER_SECOND,
            "{}",
            siege.view.tick
        );
    }
}
