//! Two devices, each with a run of its own.

use crate::rules::Game;
use crate::rules::content::walker::{Stance, WALKER};
use crate::rules::content::{Def, Id};
use crate::rules::loadout::Loadout;
use crate::rules::lobby::Gear;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Seat};
use strum::VariantArray;

fn any<T: Def>(rng: &mut Rng) -> Id<T> {
    rng.sample(Id::all(), 1)[0]
}

fn any_player(offer: Setup, rng: &mut Rng) -> (Setup, Loadout) {
    let points = rng.below(WALKER.top_level as usize + 1) as u32;
    let setup = Setup { class: any(rng), points, stance: rng.pick(Stance::VARIANTS).copied(), ..offer };
    let gear =
        Gear { pet: Some(any(rng)), artifacts: rng.sample(Id::all(), 3), twist: offer.twist, ..Gear::standard() };
    let at_home = Loadout {
        locked_relics: rng.sample(Id::all(), 20),
        memories: rng.sample(Id::all(), 2),
        ..Loadout::standard(setup)
    };
    (setup, Loadout { gear, standard: rng.percent(30), ..at_home })
}

#[test]
fn whatever_each_brings_both_devices_open_the_same_siege_and_it_is_sound() {
    for seed in 0..60 {
        let rng = &mut Rng::seeded(seed);
        let twist = rng.percent(50).then(|| any(rng));
        let road = Setup {
            seats: 2,
            rung: rng.below(21) as u8,
            twist,
            company: any(rng),
            ..Setup::new(Mode::LanternRoad, seed)
        };
        let players = [any_player(road, rng), any_player(road, rng)];
        let [host, guest] = Seat::BOTH.map(|seat| {
            let ((setup, own), (_, theirs)) = (&players[seat as usize], &players[seat.other() as usize]);
            Game::with_loadout(*setup, own.clone().with_friend(theirs.for_friend(), seat.other(), true))
        });
        assert_eq!((host.validate(), guest.validate()), (Ok(()), Ok(())), "{seed}");
        assert_eq!(host.whole_siege().unwrap().hash(), guest.whole_siege().unwrap().hash(), "{seed}");
    }
}
