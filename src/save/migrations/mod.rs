//! The way up from each older format.

mod bearers;
mod tree;

use crate::rules::daily;
use serde_json::{Value, json};
use tree::{items, set, take};

/// Rewrites a `profile`, a `run` or a `checkpoint` into the next version's shape. It must bear any JSON.
type Migration = fn(kind: &str, data: &mut Value);

/// Entry `n` takes version `n + 1` to version `n + 2`. `docs/contributors/saves.md` says how to add one.
pub const MIGRATIONS: &[Migration] = &[to_version_2, to_version_3, to_version_4, to_version_5];

fn to_version_2(kind: &str, data: &mut Value) {
    match kind {
        "profile" => {
            let mut paid = Vec::new();
            for past in items(data, "/history") {
                let (mode, seed) = (&past["setup"]["mode"], &past["setup"]["seed"]);
                paid.extend(seed.as_u64().filter(|&seed| daily::is_a_date(seed as u32)).map(|_| json!([mode, seed])));
            }
            set(data, "", "dailies", paid.into());
        }
        "run" => {
            for run in ["/game/run", "/game/trail/start"] {
                data.pointer_mut(run).into_iter().for_each(run_to_version_2);
            }
            for (place, moment) in items(data, "/game/battle/skirmish/timeline/moments").enumerate() {
                set(moment, "", "place", place.into());
            }
        }
        _ => {}
    }
}

fn run_to_version_2(run: &mut Value) {
    let (stance, gear) = (run["loadout"]["stance"].clone(), &run["loadout"]["gear"]);
    let count = |list: &str| gear[list].as_array().map_or(0, Vec::len);
    // Version 1 did not note a standard loadout. A lobby with all ten recipes and nothing equipped is as good as one.
    let is_bare = count("artifacts") + count("treasures") == 0 && gear["pet"].is_null() && gear["twist"].is_null();
    let (standard, twist) = (is_bare && count("recipes") == 10, gear["twist"].clone());
    // Version 1 promised the whole purse after any win, so all the gold that such a run may hold counts as won.
    let has_won = run["victories"].as_object().is_some_and(|victories| !victories.is_empty());
    let gold_won = if has_won { 999_999_999 } else { 0 };
    set(run, "/setup", "stance", if standard { Value::Null } else { stance });
    set(run, "/setup", "twist", twist);
    set(run, "/loadout", "standard", standard.into());
    set(run, "/earnings", "gold_won", gold_won.into());
}

/// Moves fields of an object into a new one within it.
fn group(object: &mut Value, name: &str, fields: &[&str]) {
    let moved = fields.iter().filter_map(|&field| Some((field.to_owned(), take(object, "", field)?))).collect();
    set(object, "", name, Value::Object(moved));
}

/// The profile and the run are made of parts, and the road and the duel keep their undo in one shape.
fn to_version_3(kind: &str, data: &mut Value) {
    const DUEL: &str = "/game/battle/duel";
    match kind {
        "profile" => group(data, "career", &["walker", "lobby", "records", "history", "dailies"]),
        "run" => {
            for run in ["/game/run", "/game/trail/start"] {
                data.pointer_mut(run).into_iter().for_each(run_to_version_3);
            }
            if let Some(undo) = take(data, "/game", "trail") {
                set(data, "/game", "undo", undo);
            }
            if let (Some(start), Some(commands)) = (take(data, DUEL, "at_roll"), take(data, DUEL, "since_roll")) {
                set(data, DUEL, "undo", json!({ "start": start, "commands": commands }));
            }
        }
        _ => {}
    }
}

fn run_to_version_3(run: &mut Value) {
    group(run, "route", &["act", "region", "crossed", "boss", "map", "path", "rewriting"]);
    group(run, "roster", &["company", "fallen", "convoy", "picks"]);
    group(run, "progress", &["sparks", "earnings", "victories", "tales_told", "log"]);
}

/// Bearers take the champion's place, and no upgrade is kept from one siege for the next.
fn to_version_4(kind: &str, data: &mut Value) {
    bearers::replace_appointments(data);
    if kind != "run" {
        return;
    }
    bearers::replace_champion(data);
    for run in ["/game/run", "/game/undo/start"] {
        take(data, run, "kept_upgrades");
    }
    for field in items(data, "/game/battle/siege/view/fields") {
        take(field, "", "last_upgrade");
    }
}

/// A difficulty that was won becomes a rung, and the career gains all of the long game.
fn to_version_5(kind: &str, data: &mut Value) {
    if kind != "profile" {
        return;
    }
    let records = data.pointer_mut("/career/records").and_then(Value::as_object_mut);
    for record in records.into_iter().flat_map(|records| records.values_mut()) {
        let won = take(record, "", "hardest_win").unwrap_or_default();
        let rung = [("normal", 0), ("hard", 7), ("lunatic", 14)].into_iter().find(|(name, _)| won == *name);
        set(record, "", "highest_win", rung.map_or(won, |(_, rung)| rung.into()));
    }
    let has_won = items(data, "/career/history").any(|past| past["outcome"] == "won");
    let has_played = data["runs_started"] != 0;
    let fields = json!({
        "streaks": {}, "achievements": [], "challenges_open": 0, "challenges_won": [], "dry_runs": 0, "graves": [],
        "companies_won": if has_won { json!(["usual"]) } else { json!([]) },
        "book": {}, "is_veteran": has_played, "has_uncounted_runs": true,
    });
    for (name, value) in fields.as_object().into_iter().flatten() {
        set(data, "/career", name, value.clone());
    }
}
