//! A saved run's champion bears the first die.

use super::tree::{set, take};
use serde_json::{Value, json};

pub fn replace_champion(saved: &mut Value) {
    for picks in ["/game/run/roster/picks", "/game/undo/start/roster/picks"] {
        let champion = take(saved, picks, "champion");
        take(saved, picks, "resting");
        set(saved, picks, "bearers", json!([champion]));
    }
}

/// An appointment named the kind of battle. Undo histories, logs and recordings all hold commands.
pub fn replace_appointments(tree: &mut Value) {
    let (kind, person) = (&tree["appoint"][0], &tree["appoint"][1]);
    if kind == "duel" {
        *tree = json!({ "bear": [0, person] });
    } else if kind == "siege" {
        *tree = json!({ "appoint": person });
    } else if let Value::Object(fields) = tree {
        fields.values_mut().for_each(replace_appointments);
    } else if let Value::Array(items) = tree {
        items.iter_mut().for_each(replace_appointments);
    }
}
