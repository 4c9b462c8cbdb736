//! The casual siege player: the partner's plan, with freer spending and no pause between orders.

use crate::rules::content::lane::{Habits, Tier};
use crate::rules::lane::{Command, Side, TICKS_PER_SECOND, View, placing, plan};

const HABITS: Habits = Habits { lucky_tier: Tier::Epic, top_level: u32::MAX, buys_odds: true, mythics: usize::MAX };

pub fn choose(view: &View) -> Command {
    let dodge = (!view.marks.is_empty()).then(|| placing::best_move(view, Side::Player)).flatten();
    let calm = !view.leader().boss && view.raiders.len() < view.raider_limit() / 3;
    let hunt = (calm && view.can_hunt()).then_some(Command::Hunt);
    let order = dodge.or(hunt).or_else(|| plan::next_order(view, Side::Player, &HABITS));
    order.unwrap_or(Command::Wait { ticks: TICKS_PER_SECOND })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::lane::Siege;
    use crate::rules::seam::{BattleSetup, Outcome};
    use crate::rules::setup::Mode;

    fn wins_in_a_hundred(mode: Mode, waves: u32) -> usize {
        let wins = |&seed: &u32| {
            let progress = if mode == Mode::Lane { 0 } else { seed as i32 };
            let mut siege = Siege::new(&BattleSetup { progress, ..BattleSetup::for_test(mode, seed) }, waves);
            while siege.result().is_none() {
                siege.apply(&choose(siege.view())).unwrap();
            }
            siege.view().outcome == Some(Outcome::Won)
        };
        (0..100).filter(wins).count()
    }

    #[test]
    fn it_wins_most_sieges_of_the_first_act() {
        let wins = wins_in_a_hundred(Mode::Journey, 10);
        assert!((77..=93).contains(&wins), "{wins}");
    }

    #[test]
    fn it_wins_some_lantern_roads() {
        let wins = wins_in_a_hundred(Mode::Lane, 20);
        assert!((15..=60).contains(&wins), "{wins}");
    }
}
