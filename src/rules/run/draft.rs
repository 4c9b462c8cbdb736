//! How Short Road opens: the lords are seasoned, and the rest of the company and its relics are picked.

use super::executor::Executor;
use super::state::Change;
use super::stop::{NextStop, Report, Stop, Ware};
use crate::rules::content::duel::Shelf;
use crate::rules::content::run::RUN;
use crate::rules::random::Rng;

pub(super) fn begin(road: &mut Executor) {
    let draft = &RUN.draft;
    road.change_lords(&mut |lord| lord.season(draft.level));
    road.change(Change::Gold(draft.gold));
    road.change(Change::NextStops(
        [vec![NextStop::Draft; draft.recruits], vec![NextStop::Relic; draft.relics]].concat(),
    ));
}

pub(super) fn relics(road: &Executor, rng: &mut Rng) -> Stop {
    let wares =
        road.kit.draw(Shelf::Relics, RUN.draft.choices, road.market(), rng).into_iter().map(Ware::Kit).collect();
    Stop::Loot { wares, picks: 1, report: Report::default() }
}
