//! The pencil by finger and by taps, the captains' orders, and all that stands by the road.

use super::*;
use crate::rules::company::Unit;
use crate::rules::content::id;
use crate::rules::content::walker::Stance;
use crate::rules::holding::{Ground, Holding};
use crate::rules::pencil::Pencil;
use crate::rules::siege::{Stretch, Stroke};
use crate::text::describe;
use serde_json::json;
use strum::VariantArray;

impl Table {
    /// Under way, with a Duelist in cell 16 and the coins for any stroke.
    fn with_pencil(stance: Stance) -> Table {
        let setup = BattleSetup {
            pencil: Pencil::new(stance, false, &[]),
            units: ["edric", "wren"].map(|person| Unit::of_person(id(person))).into(),
            holdings: vec![Holding { ground: Ground::Fort, name: 3 }],
            powers: vec![id("toll")],
            ..BattleSetup::for_test(Mode::Journey, 1)
        };
        let mut table = Table::set_up(&setup, Seat::Player);
        table.post(16, "duelist", 1);
        table.set("fields/0/purse/coins", serde_json::json!(300));
        table
    }

    fn trace(&mut self, points: &[Vec2]) {
        self.touch(Touch::Down, points[0]);
        points[1..].iter().for_each(|&point| self.touch(Touch::Move, point));
        self.touch(Touch::Up, points[points.len() - 1]);
    }

    fn strokes(&self) -> Vec<Stroke> {
        self.field().strokes.iter().map(|drawn| drawn.stroke).collect()
    }
}

#[test]
fn each_stance_draws_the_same_by_finger_and_by_taps_and_only_after_a_preview_while_time_stands_still() {
    for &stance in Stance::VARIANTS {
        let board = Table::with_pencil(stance).screen.board;
        let cell = |cell| board.cell_rect(Seat::Player, cell).center();
        let ring = |at| [0, 1, 2, 3, 4].map(|turn| cell(at) + Vec2::from_angle(turn as f32 * 1.5) * 28.0).to_vec();
        let road = |stretch| board.at(Stretch(stretch).middle());
        let (stroke, trail, taps) = match stance {
            Stance::Record => (Stroke::Copy { from: 16, to: 2 }, vec![cell(16), cell(2)], &["cell-16", "cell-2"][..]),
            Stance::Resist => {
                let across = vec![road(2) - vec2(0.0, 40.0), road(2) + vec2(5.0, 40.0)];
                (Stroke::Gate { stretch: Stretch(2) }, across, &["stretch-2"][..])
            }
            Stance::Accept => (Stroke::Redraw { cell: 16 }, ring(16), &["cell-16"][..]),
            Stance::Price => (Stroke::Buy { cell: 3, guardian: id("storm_caller") }, ring(3), &["cell-3"][..]),
            Stance::Slip => (Stroke::Slip { stretch: Stretch(7) }, vec![road(7), road(1)], &["stretch-7"][..]),
        };
        for by_finger in [true, false] {
            let mut table = Table::with_pencil(stance);
            table.tap("pencil");
            if by_finger {
                table.trace(&trail)
            } else {
                table.taps(taps)
            }
            if stance == Stance::Price {
                table.tap("ware-storm_caller");
            }
            table.run(8);
            table.assert_says(&describe::siege::stroke(table.siege.view(), Seat::Player, stroke));
            assert_eq!((table.strokes(), table.siege.view().tick), (vec![], 0), "{stance:?}");
            table.assert_fits_short_screens();
            table.tap("draw");
            table.run(8);
            assert_eq!((table.strokes(), table.siege.view().tick), (vec![stroke], 10), "{stance:?}");
        }
    }
}

#[test]
fn a_draft_that_is_put_down_costs_nothing_and_a_second_tap_commits_one() {
    let mut table = Table::with_pencil(Stance::Accept);
    table.taps(&["pencil", "cell-16", "pencil"]);
    assert!(table.field().pencil.charges == 1 && table.has("summon"));
    table.taps(&["pencil", "cell-16", "cell-16"]);
    assert_eq!(table.strokes(), [Stroke::Redraw { cell: 16 }]);
}

#[test]
fn a_stance_that_draws_on_the_road_can_still_draw_a_blank_back() {
    let mut table = Table::with_pencil(Stance::Resist);
    table.set("fields/0/troubles", json!([{"cell": 4, "kind": {"blank": null}}]));
    table.taps(&["pencil", "restore", "draw"]);
    assert!(table.field().troubles.is_empty());
}

#[test]
fn one_tap_on_a_captain_shows_the_order_and_a_second_gives_it() {
    let mut table = Table::with_pencil(Stance::Record);
    table.tap("captain-1");
    table.assert_says(&describe::siege::class_order(id("archer")));
    assert!(table.field().captains[1].has_order());
    table.assert_fits_short_screens();
    table.tap("captain-1");
    assert_eq!(table.field().captains.iter().map(|captain| captain.has_order()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_holding_the_ground_and_a_power_each_explain_themselves() {
    let texts = [
        ("holding-3", describe::siege::holding(Ground::Fort)),
        ("ground", describe::siege::ground(id("plenny"))),
        ("power-0", describe::siege::power(id("toll"))),
    ];
    for (control, text) in texts {
        let mut table = Table::with_pencil(Stance::Record);
        table.tap(control);
        table.assert_says(&text);
    }
}
