//! Edits to a save's JSON that bear any shape.

use serde_json::Value;

pub fn set(tree: &mut Value, parent: &str, field: &str, value: Value) {
    if let Some(Value::Object(fields)) = tree.pointer_mut(parent) {
        fields.insert(field.to_owned(), value);
    }
}

pub fn take(tree: &mut Value, parent: &str, field: &str) -> Option<Value> {
    tree.pointer_mut(parent)?.as_object_mut()?.remove(field)
}

pub fn items<'a>(tree: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    tree.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}
