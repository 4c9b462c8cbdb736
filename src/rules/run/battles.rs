//! What the run hands to a battle.

use super::state::Run;
use crate::rules::battle::BattleSetup;
use crate::rules::content::run::Site;
use crate::rules::random::Stream;
use crate::rules::setup::Without;

/// For the battle at the node that the run stands on.
pub fn battle_setup(run: &Run, stream: Stream) -> Option<BattleSetup> {
    let node = run.route.here()?;
    Some(BattleSetup { foes: node.foes, ..setup_for(run, run.route.path.len() - 1, node.site, stream) })
}

pub(super) fn setup_for(run: &Run, row: usize, site: Site, stream: Stream) -> BattleSetup {
    BattleSetup {
        stream,
        mode: run.setup.mode,
        difficulty: run.setup.difficulty,
        pays_extra: run.pays_extra(),
        act: run.route.act,
        region: run.route.region,
        progress: (row * 100 / (run.route.map.len() - 1).max(1)) as i32,
        rank: run.route.rank_at(site),
        units: site.battle().into_iter().flat_map(|kind| run.party(kind)).cloned().collect(),
        modifiers: run.modifiers(),
        pencil: run.pencil(matches!(site, Site::Boss(_))),
        purse: run.gold,
        dice: run.dice(),
        has_marks: !run.loadout.without.contains(&Without::Marks),
        powers: Vec::new(),
        erased: 0,
        holdings: run.holdings.clone(),
        bonds: run.people.bonds.clone(),
        prologue: false,
        gear: run.loadout.gear.clone(),
        charms: run.charms.clone(),
        foes: None,
    }
}
