//! The prologue's siege, played by following the coach's hand.

use crate::app::driver::Driver;
use crate::rules::terms::{BattleKind, Outcome};

#[test]
fn following_the_hand_summons_merges_copies_gives_an_order_and_wins_the_prologues_siege() {
    let mut driver = Driver::in_prologue(BattleKind::Siege);
    let mut tapped = Vec::new();
    for _ in 0..400 {
        if driver.game().view().battle_outcome().is_some() {
            break;
        }
        match driver.app.screens.cue().map(|cue| (cue.words.clone(), cue.target.clone())) {
            Some((words, target)) => {
                let target = target.unwrap_or_else(|| panic!("no hand for {words}"));
                driver.tap(&target);
                tapped.push(target.split('-').next().unwrap().to_owned());
            }
            None => driver.frame(0.25, Vec::new()),
        }
    }
    assert_eq!(tapped.join(" "), "summon summon summon merge pencil cell cell draw captain captain");
    assert_eq!(driver.game().view().battle_outcome(), Some(Outcome::Won));
}
