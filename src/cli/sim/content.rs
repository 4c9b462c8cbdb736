//! Which rows of the content a game met, and which of those it took.

use crate::cli::check::{MYTHIC, published_name};
use crate::rules::View;
use crate::rules::book::{Row, Sighting, row};
use crate::rules::content::company::{ClassDef, ItemDef, PersonDef};
use crate::rules::content::duel::{ConsumableDef, FoeDef, MarkDef, MaterialDef, RelicDef};
use crate::rules::content::road_event::RoadEventDef;
use crate::rules::content::run::{AffixDef, BlessingDef, BossDef, PowerDef, RegionDef};
use crate::rules::content::siege::{GuardianDef, Tier};
use crate::rules::content::skirmish::TemplateDef;
use crate::rules::content::{Def, Id};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

fn rows<T: Def>() -> Vec<Row> {
    Id::<T>::all().map(row).collect()
}

/// All that a player can meet or pick from.
fn every_row() -> Vec<Row> {
    let mythics = Tier::Mythic.guardians().into_iter().map(row).collect();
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

/// One game's.
#[derive(Default)]
pub struct Encounters {
    met: BTreeSet<Row>,
    taken: BTreeSet<Row>,
    repeated_a_map: bool,
}

impl Encounters {
    pub fn watch(&mut self, view: &View) {
        let sighting = Sighting::of(view);
        // An enemy's class and weapon are no offer.
        let is_offered = |row: &Row| view.battle.is_none() || row.0 == GuardianDef::table().source().name;
        self.met.extend(sighting.met.into_iter().filter(is_offered));
        self.taken.extend(sighting.taken);
        let maps = &view.run.progress.maps_met;
        self.repeated_a_map |= maps.iter().enumerate().any(|(index, map)| maps[..index].contains(map));
    }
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
        let is_mythic = table == GuardianDef::table().source().name;
        tables.entry(if is_mythic { MYTHIC } else { published_name(table) }).or_default().insert(id, counts);
    }
    tables
}

/// The mean number of different maps and events that one game meets, and that three in a row meet between them.
pub fn met_in_a_game(games: &[(&Encounters, bool)]) -> Value {
    let mean = |table: &str, at_a_time: usize| {
        let met = |some: &[(&Encounters, bool)]| {
            let rows = some.iter().flat_map(|(game, _)| &game.taken).filter(|row| published_name(row.0) == table);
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
