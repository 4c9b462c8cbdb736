//! Work that a screen would otherwise do again on every pass.

/// The value for the last key that was asked about.
pub struct Memo<Key, Value>(Option<(Key, Value)>);

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Memo(None)
    }
}

impl<Key: PartialEq, Value> Memo<Key, Value> {
    pub fn get(&mut self, key: Key, work_out: impl FnOnce() -> Value) -> &Value {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, work_out())).1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_done_again_only_for_another_key() {
        let mut memo = Memo::default();
        assert_eq!([(1, 'a'), (1, 'b'), (2, 'c')].map(|(key, value)| *memo.get(key, || value)), ['a', 'a', 'c']);
    }
}
