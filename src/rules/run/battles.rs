//! What the run hands to a battle.

use super::loot;
use super::node::Spot;
use super::state::Run;
use crate::rules::battle::{BattleSetup, PROLOGUE_VILLAGE};
use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::{RUN, Site};
use crate::rules::content::walker::Stance;
use crate::rules::loadout::Without;
use crate::rules::lobby::Gear;
use crate::rules::pencil::Pencil;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::BattleKind;

/// For the battle at the node that the run stands on.
pub fn battle_setup(run: &Run, mut stream: Stream) -> Option<BattleSetup> {
    if let Some(part) = run.prologue {
        return Some(prologue_setup(run, part, stream));
    }
    let node = run.battlefield()?;
    let mut setup = setup_for(run, run.route.spot()?, node.site, stream);
    if run.ambush.is_some() {
        // The node where it happens may be a lieutenant's.
        setup.powers.clear();
        setup.lieutenant = None;
    }
    if node.site.battle() == Some(BattleKind::Skirmish) {
        let mut rng = stream.fork("temptation").draw();
        setup.stranger = wanderer(run, node.site, &mut rng);
        setup.treasure = loot::find(run, &mut rng);
    }
    Some(BattleSetup { foes: node.foes, affix: node.affix, ..setup })
}

/// A boss keeps no doubtful company.
fn wanderer(run: &Run, site: Site, rng: &mut Rng) -> Option<Unit> {
    let is_near = |&person: &PersonId| person.wanders_in.contains(&run.route.act) && run.could_meet(person);
    let person = *rng.pick(&PersonId::all().filter(is_near).collect::<Vec<_>>())?;
    (!matches!(site, Site::Boss(_)) && rng.percent(RUN.wanderer_percent)).then(|| run.newcomer(person, rng))
}

/// Nothing from home bends a written battle.
fn prologue_setup(run: &Run, part: BattleKind, stream: Stream) -> BattleSetup {
    BattleSetup {
        rung: 0,
        hardship: 0,
        modifiers: Vec::new(),
        gear: Gear::standard(),
        pencil: Pencil::new(Stance::Record, false, &[]),
        holdings: if part == BattleKind::Siege { vec![PROLOGUE_VILLAGE] } else { Vec::new() },
        prologue: true,
        ..setup_for(run, (0, 0), Site::Battle(part), stream)
    }
}

pub(super) fn setup_for(run: &Run, spot: Spot, site: Site, stream: Stream) -> BattleSetup {
    BattleSetup {
        stream,
        mode: run.setup.mode,
        rung: run.setup.rung,
        hardship: run.hardship(),
        endless: run.setup.endless,
        pays_extra: run.pays_extra(),
        act: run.route.act,
        region: run.route.region,
        progress: run.route.progress_at(spot),
        rank: run.route.rank_at(site),
        units: site.battle().into_iter().flat_map(|kind| run.party(kind)).cloned().collect(),
        modifiers: run.modifiers(),
        pencil: run.pencil(matches!(site, Site::Boss(_))),
        purse: run.gold,
        dice: run.dice(),
        has_marks: !run.loadout.without.contains(&Without::Marks),
        powers: run.powers_at(spot),
        lieutenant: run.route.powers.held_at(spot).and_then(|power| power.lieutenant),
        erased: run.route.erased,
        holdings: run.holdings.clone(),
        bonds: run.people.bonds.clone(),
        prologue: false,
        gear: run.loadout.gear.clone(),
        charms: run.charms.clone(),
        foes: None,
        affix: None,
        fallen: run.roster.fallen.len() as i32,
        maps_met: run.progress.maps_met.clone(),
        stranger: None,
        treasure: None,
    }
}
