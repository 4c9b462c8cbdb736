//! The regions' grounds, and the ground that a run holds.

use super::*;
use crate::rules::holding::{Ground, Holding};

fn in_region(region: &str) -> Siege {
    staged(BattleSetup { region: id(region), ..journey() })
}

fn beside(ground: Ground) -> Siege {
    staged(BattleSetup { holdings: vec![Holding { ground, name: 0 }], ..journey() })
}

fn stride_on(mut siege: Siege, stretch: u8) -> i32 {
    send(&mut siege, "ice_elemental", stretch, 0);
    pass(&mut siege, 1);
    siege.view.raiders[0].stride
}

#[test]
fn each_stretch_lies_on_the_road_and_the_straight_is_passed_twice() {
    for stretch in Stretch::all() {
        assert!(ROAD.at(stretch.along()).is_within(20, stretch.middle()), "{stretch:?}");
        assert_eq!(stretch.covers(stretch.along() + ROAD.lap() / 2), stretch.is_on_the_straight());
    }
}

#[test]
fn a_ford_slows_and_ashes_hasten_only_those_on_their_stretch() {
    assert_eq!([1, 2].map(|stretch| stride_on(in_region("plenny"), stretch)), [65, 100]);
    assert_eq!([4, 6].map(|stretch| stride_on(beside(Ground::Ashes), stretch)), [200, 100]);
}

#[test]
fn briars_tear_armour_on_both_loops_and_the_gap_is_leapt() {
    let mut siege = in_region("beber");
    let beetles = [7, 12, 3].map(|stretch| send(&mut siege, "beetle", stretch, 0));
    pass(&mut siege, 1);
    assert_eq!(beetles.map(|beetle| siege.view.raiders[beetle].armour_left()), [25, 25, 60]);

    let mut siege = in_region("rubiez");
    send(&mut siege, "slime", 0, -990);
    pass(&mut siege, 1);
    assert!(Stretch(1).covers(siege.view.raiders[0].distance));
}

#[test]
fn mist_hides_a_raider_from_all_but_the_near() {
    for (region, cell, is_hit) in [("mglica", 6, true), ("mglica", 7, false), ("plenny", 7, true)] {
        let mut siege = in_region(region);
        put(&mut siege, cell, "crossbowman", 1);
        send(&mut siege, "slime", 3, 0);
        siege.view.raiders[0].speed = 0;
        pass(&mut siege, 20);
        assert_eq!(lost_by(&siege, 0) > 0, is_hit, "{region} {cell}");
    }
}

#[test]
fn a_kill_by_the_stalls_pays_more() {
    for (stretch, coins) in [(5, 5), (6, 2)] {
        let mut siege = in_region("targosie");
        send(&mut siege, "slime", stretch, 0);
        siege.view.raiders[0].health = 0;
        pass(&mut siege, 1);
        assert_eq!(mine(&mut siege).purse.coins, RICH.coins + coins);
    }
}

#[test]
fn the_scree_and_a_fort_hit_those_that_pass_and_a_village_sends_a_guardian() {
    for (mut siege, stretch, ticks, percent) in [(in_region("turnie"), 2, 55, 15), (beside(Ground::Fort), 4, 15, 12)] {
        for stretch in [stretch, 10] {
            let slime = send(&mut siege, "slime", stretch, 0);
            siege.view.raiders[slime].speed = 0;
        }
        pass(&mut siege, ticks);
        assert_eq!([lost_by(&siege, 0), lost_by(&siege, 1)], [percent_of(siege.view.usual_health(), percent), 0]);
    }
    let mut siege = beside(Ground::Village);
    assert!(mine(&mut siege).stacks().next().is_none());
    pass(&mut siege, 120);
    assert_eq!((mine(&mut siege).tally(Tally::CommonKinds), mine(&mut siege).purse), (1, RICH));
}

#[test]
fn a_saved_stroke_patch_or_trouble_that_is_off_the_board_is_refused() {
    let damages: [fn(&mut Siege); 4] = [
        |siege| {
            let hazard = crate::rules::content::siege::Hazard::Gate;
            siege.view.patches.push(Patch { hazard, stretch: Stretch(13), until: None });
        },
        |siege| mine(siege).troubles.push(Trouble { cell: CELLS, kind: TroubleKind::Brambles }),
        |siege| mine(siege).strokes.push(Drawn { stroke: Stroke::Redraw { cell: CELLS }, rubbed_out: false }),
        |siege| siege.view.waves_per_charge = Some(0),
    ];
    for damage in damages {
        let mut siege = in_region("plenny");
        damage(&mut siege);
        assert!(siege.validate().is_err());
    }
}
