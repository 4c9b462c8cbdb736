//! Which rows of the content are before a player's eyes.

use super::{Row, row};
use crate::rules::company::Unit;
use crate::rules::content::run::Site;
use crate::rules::die::DieChange;
use crate::rules::run::{Run, Stop, Ware};
use crate::rules::{BattleView, View, duel};

/// What is offered or only seen is met. What is held or faced is taken, and so is a power that is broken.
#[derive(Default)]
pub struct Sighting {
    pub met: Vec<Row>,
    pub taken: Vec<Row>,
}

impl Sighting {
    pub fn of(view: &View) -> Sighting {
        let run = view.run;
        let mut sighting = Sighting { met: offered(run), taken: held(run) };
        if let Some(battle) = &view.battle {
            sighting.add_battle(run, battle);
        }
        sighting
    }

    fn add_battle(&mut self, run: &Run, battle: &BattleView) {
        if run.route.here().is_some_and(|node| matches!(node.site, Site::Boss(_))) {
            self.taken.push(row(run.route.boss));
        }
        self.taken.extend(run.battlefield().and_then(|node| node.affix).map(row));
        match battle {
            BattleView::Skirmish(skirmish) => {
                self.taken.extend(skirmish.board.template.map(row));
                self.taken.extend(skirmish.board.map.iter().copied().map(row));
                for unit in skirmish.board.fighters.iter().map(|fighter| &fighter.unit) {
                    self.met.extend(unit.items.iter().map(|item| row(item.def)).chain([row(unit.class)]));
                }
            }
            BattleView::Duel(duel) => self.taken.extend(duel.foes.iter().map(|foe| row(foe.def))),
            BattleView::Siege(siege) => {
                let field = siege.field(run.seat());
                self.met.extend(field.recipes.iter().copied().map(row));
                self.taken.extend(field.stacks().map(|(_, stack)| row(stack.guardian)));
                self.taken.extend(siege.raiders.iter().map(|raider| row(raider.kind)));
            }
        }
    }
}

fn of_unit(unit: &Unit) -> impl Iterator<Item = Row> {
    let marks = duel::marks_of(unit).into_iter().map(|mark| row(mark.id));
    marks.chain(unit.person.map(row)).chain(unit.skills().map(row)).chain([row(unit.class)])
}

fn of_ware(ware: &Ware) -> Option<Row> {
    match *ware {
        Ware::Item(item) => Some(row(item)),
        Ware::Kit(duel::Ware::Relic(relic)) => Some(row(relic)),
        Ware::Kit(duel::Ware::Consumable(item)) => Some(row(item)),
        Ware::Kit(duel::Ware::Die(_, DieChange::Material(material))) => Some(row(material)),
        _ => None,
    }
}

fn offered(run: &Run) -> Vec<Row> {
    match &run.stop {
        Stop::Map => run.route.powers.0.iter().map(|power| row(power.id)).chain([row(run.route.boss)]).collect(),
        Stop::Blessing(blessings) => blessings.iter().copied().map(row).collect(),
        Stop::Crossroads(regions) => regions.iter().copied().map(row).collect(),
        Stop::Recruit(candidates) => candidates.iter().flat_map(of_unit).collect(),
        Stop::Loot { wares, .. } | Stop::Shop(wares) => wares.iter().filter_map(of_ware).collect(),
        _ => Vec::new(),
    }
}

fn held(run: &Run) -> Vec<Row> {
    let mut held = vec![row(run.route.region), row(run.setup.class)];
    held.extend(run.route.powers.0.iter().filter(|power| power.broken).map(|power| row(power.id)));
    held.extend(run.blessings.iter().copied().map(row));
    held.extend(run.roster.everyone().flat_map(of_unit));
    held.extend(run.roster.belongings().map(|(_, item)| row(item.def)));
    held.extend(run.roster.belongings().flat_map(|(_, item)| item.arts.iter().copied().map(row)));
    if run.has_duels() {
        held.push(row(run.kit.archetype));
        held.extend(run.kit.relics.iter().copied().map(row));
        held.extend(run.kit.consumables.iter().copied().map(row));
        held.extend(run.kit.dice.iter().filter_map(|make| make.material).map(row));
    }
    if let Stop::Event(event) = run.stop {
        held.push(row(event));
    }
    held
}
