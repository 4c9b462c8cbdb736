//! A die's marks and its bearer, as `calc` and `play` write them.

use crate::rules::duel::{Mark, View};
use crate::text::{describe, name};
use serde_json::{Value, json};

pub fn marks(marks: impl IntoIterator<Item = Mark>) -> Value {
    let entry = |mark: Mark| json!({ "face": mark.face, "mark": mark.id, "text": describe::duel::mark(&mark) });
    marks.into_iter().map(entry).collect()
}

/// Gives each die of a duel's JSON its `bearer` and its `marks`.
pub fn add_bearers(published: &mut Value, duel: &View) {
    for (index, die) in published["dice"].as_array_mut().into_iter().flatten().enumerate() {
        let bearer = duel.bearer(index);
        die["bearer"] =
            json!(bearer.map(|it| json!({ "name": name(it.person), "class": name(it.class), "hp": it.hp })));
        die["marks"] = marks(bearer.into_iter().flat_map(|bearer| bearer.all_marks()));
    }
}
