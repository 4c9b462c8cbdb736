//! A saved run's champion bears the first die.

use super::tree::{set, take};
use crate::rules::company::Unit;
use crate::rules::duel::{Bearer, marks_of};
use crate::rules::from_json;
use serde_json::{Value, json};

pub fn replace_champion(saved: &mut Value) {
    for picks in ["/game/run/roster/picks", "/game/undo/start/roster/picks"] {
        let champion = take(saved, picks, "champion");
        take(saved, picks, "resting");
        set(saved, picks, "bearers", json!([champion]));
    }
    for view in ["/game/battle/duel/view", "/game/battle/duel/undo/start"] {
        let Some(champion) = take(saved, view, "champion") else { continue };
        if let Some(bearers) = bearers_of(&champion["unit"], saved.pointer(&format!("{view}/dice"))) {
            set(saved, view, "bearers", bearers);
            set(saved, "/game/battle/duel", "units", json!([champion["unit"]]));
        }
    }
}

/// The bearers of a duel that was under way: its champion, and then nobody.
fn bearers_of(champion: &Value, dice: Option<&Value>) -> Option<Value> {
    let unit: Unit = from_json(champion).ok()?;
    unit.validate().ok()?;
    let mut bearers = vec![None; dice?.as_array()?.len()];
    *bearers.first_mut()? = Bearer::new(&unit, &marks_of(&unit));
    Some(json!(bearers))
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
