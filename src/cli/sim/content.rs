//! Which rows of the content a game met, and which of those it took.

use crate::cli::check::{MYTHIC, published_name};
use crate::rules::company::Unit;
use crate::rules::content::company::{ClassDef, ItemDef, PersonDef};
use crate::rules::content::duel::{ConsumableDef, FoeDef, MarkDef, MaterialDef, RelicDef};
use crate::rules::content::road_event::RoadEventDef;
use crate::rules::content::run::{AffixDef, BlessingDef, BossDef, PowerDef, RegionDef, Site};
use crate::rules::content::siege::Tier;
use crate::rules::content::skirmish::TemplateDef;
use crate::rules::content::{Def, Id};
use crate::rules::die::DieChange;
use crate::rules::run::{Run, Stop, Ware};
use crate::rules::terms::Seat;
use crate::rules::{BattleView, View, duel};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// A table's published name, and an id.
type Row = (&'static str, &'static str);

fn row<T: Def>(id: Id<T>) -> Row {
    (published_name(T::table().source().name), id.as_str())
}

fn rows<T: Def>() -> Vec<Row> {
    Id::<T>::all().map(row).collect()
}

/// All that a player can meet or pick from.
fn every_row() -> Vec<Row> {
    let mythics = Tier::Mythic.guardians().into_iter().map(|mythic| (MYTHIC, mythic.as_str())).collect();
    let tables = [
        rows::<AffixDef>(),
        rows::<BlessingDef>(),
        rows::<BossDef>(),
        rows::<ClassDef>(),
        rows::<ConsumableDef>(),
        rows::<FoeDef>(),
        rows::<ItemDef>(),
        rows::<MarkDef>(),
        rows::<MaterialDef>(),
        rows::<PersonDef>(),
        rows::<PowerDef>(),
        rows::<RegionDef>(),
        rows::<RelicDef>(),
        rows::<RoadEventDef>(),
        rows::<TemplateDef>(),
        mythics,
    ];
    tables.concat()
}

/// One game's. What is offered is met, and what is held or faced is taken as well. So is a power that is broken.
#[derive(Default)]
pub struct Encounters {
    met: BTreeSet<Row>,
    taken: BTreeSet<Row>,
    repeated_a_map: bool,
}

impl Encounters {
    pub fn watch(&mut self, view: &View) {
        match &view.battle {
            None => {
                self.met.extend(offered(view.run));
                let maps = &view.run.progress.maps_met;
                self.repeated_a_map |= maps.iter().enumerate().any(|(index, map)| maps[..index].contains(map));
                self.taken.extend(held(view.run));
            }
            Some(battle) => self.watch_battle(view.run, battle),
        }
    }

    fn watch_battle(&mut self, run: &Run, battle: &BattleView) {
        if run.route.here().is_some_and(|node| matches!(node.site, Site::Boss(_))) {
            self.taken.insert(row(run.route.boss));
        }
        self.taken.extend(run.battlefield().and_then(|node| node.affix).map(row));
        match battle {
            BattleView::Skirmish(skirmish) => self.taken.extend(skirmish.board.template.map(row)),
            BattleView::Duel(duel) => self.taken.extend(duel.foes.iter().map(|foe| row(foe.def))),
            BattleView::Siege(siege) => {
                let field = siege.field(Seat::Player);
                self.met.extend(field.recipes.iter().map(|mythic| (MYTHIC, mythic.as_str())));
                let mythics = field.stacks().filter(|(_, stack)| stack.guardian.tier == Tier::Mythic);
                self.taken.extend(mythics.map(|(_, stack)| (MYTHIC, stack.guardian.as_str())));
            }
        }
    }
}

fn of_unit(unit: &Unit) -> impl Iterator<Item = Row> {
    let marks = duel::marks_of(unit).into_iter().map(|mark| row(mark.id));
    marks.chain(unit.person.map(row)).chain([row(unit.class)])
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
    let mut held = vec![row(run.route.region)];
    held.extend(run.route.powers.0.iter().filter(|power| power.broken).map(|power| row(power.id)));
    held.extend(run.blessings.iter().copied().map(row));
    held.extend(run.roster.everyone().flat_map(of_unit));
    held.extend(run.roster.belongings().map(|(_, item)| row(item.def)));
    if run.has_duels() {
        held.extend(run.kit.relics.iter().copied().map(row));
        held.extend(run.kit.consumables.iter().copied().map(row));
        held.extend(run.kit.dice.iter().filter_map(|make| make.material).map(row));
    }
    if let Stop::Event(event) = run.stop {
        held.push(row(event));
    }
    held
}

/// In games. `won` counts those that took it and were won.
#[derive(Default, Serialize)]
pub struct Counts {
    met: u32,
    taken: u32,
    won: u32,
}

/// By table and id. Each game comes with whether it was won.
pub fn tally(games: &[(&Encounters, bool)]) -> BTreeMap<&'static str, BTreeMap<&'static str, Counts>> {
    let mut tables = BTreeMap::<_, BTreeMap<_, _>>::new();
    for row @ (table, id) in every_row() {
        let mut counts = Counts::default();
        for (game, was_won) in games {
            let was_taken = game.taken.contains(&row);
            counts.met += u32::from(was_taken || game.met.contains(&row));
            counts.taken += u32::from(was_taken);
            counts.won += u32::from(was_taken && *was_won);
        }
        tables.entry(table).or_default().insert(id, counts);
    }
    tables
}

/// The mean number of different maps and events that one game meets, and that three in a row meet between them.
pub fn met_in_a_game(games: &[(&Encounters, bool)]) -> Value {
    let mean = |table: &str, at_a_time: usize| {
        let met = |some: &[(&Encounters, bool)]| {
            let rows = some.iter().flat_map(|(game, _)| &game.taken).filter(|row| row.0 == table);
            rows.collect::<BTreeSet<_>>().len() as f64
        };
        super::mean(games.chunks_exact(at_a_time).map(met))
    };
    json!({
        "map": mean("map", 1),
        "map_in_three": mean("map", 3),
        "tale": mean("tale", 1),
        "tale_in_three": mean("tale", 3),
        "games_that_repeat_a_map": games.iter().filter(|(game, _)| game.repeated_a_map).count(),
    })
}
