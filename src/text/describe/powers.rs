//! A boss's powers, and the lieutenants who hold them.

use super::{duel, join, siege, skirmish};
use crate::rules::content::run::{PowerId, RUN};
use crate::rules::content::walker::Stance;
use crate::rules::run::{Power, Run};
use crate::rules::terms::BattleKind;
use crate::text::{name, tr, word};

/// What it does in one kind of battle.
pub fn form(run: &Run, power: PowerId, kind: BattleKind) -> String {
    match kind {
        BattleKind::Skirmish => skirmish::power(power),
        BattleKind::Duel => duel::power_in(power, run.setup.mode),
        BattleKind::Siege => siege::power(power),
    }
}

/// Who holds it, and whether it can still be broken.
pub fn standing(run: &Run, power: Power) -> String {
    let (Some(lieutenant), Some(spot)) = (power.lieutenant, power.node) else { return tr!("map.power.inherited") };
    let key = if run.kept_powers().contains(&power.id) {
        "map.power.kept"
    } else if power.broken {
        "map.power.beaten"
    } else if spot.0 < run.route.path.len() {
        "map.power.passed"
    } else {
        "map.power.held"
    };
    let battle = run.route.node(spot).site.battle().map(|kind| word("elite", kind)).unwrap_or_default();
    tr!(key, who = name(lieutenant), battle = battle, row = spot.0 + 1)
}

fn kind_of_boss(run: &Run) -> &'static str {
    match (run.route.powers.0.is_empty(), run.route.boss.last) {
        (true, _) => "none",
        (false, true) => "inherited",
        (false, false) => "held",
    }
}

pub fn poster_line(run: &Run) -> String {
    word("map.poster.line", kind_of_boss(run))
}

pub fn rule(run: &Run) -> String {
    word("map.poster.rule", kind_of_boss(run))
}

/// Why all three are hard to beat, and what the Walker's stance can do about it.
pub fn river_rule(run: &Run) -> String {
    if run.route.powers.across_the_river().is_none() {
        return String::new();
    }
    let help = run.loadout.stance.map_or_else(|| tr!("map.crossing.none"), |stance| crossing(run, stance));
    join([tr!("map.river", who = last_lieutenant(run)), help], " ")
}

/// The one who burns the bridge.
pub fn last_lieutenant(run: &Run) -> String {
    run.route.powers.0.last().and_then(|power| power.lieutenant).map(name).unwrap_or_default()
}

/// How a stance gets past the burnt bridge, and at what cost.
pub fn crossing(run: &Run, stance: Stance) -> String {
    let key = format!("map.crossing.{}", <&str>::from(stance));
    tr!(key, price = run.stance().bridge_price(), percent = RUN.stances.ford_percent)
}
