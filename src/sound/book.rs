//! The files that hold many scores, each under its `[name]`.

#[derive(Clone, Copy)]
pub struct Book(&'static str);

pub const EFFECTS: Book = Book(include_str!("../../assets/sound/effects.txt"));
pub const VOICES: Book = Book(include_str!("../../assets/sound/voices.txt"));
pub const REGIONS: Book = Book(include_str!("../../assets/sound/regions.txt"));
pub const BOSSES: Book = Book(include_str!("../../assets/sound/bosses.txt"));

impl Book {
    /// Each name with its score.
    pub fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.split('[').skip(1).filter_map(|entry| entry.split_once(']'))
    }

    pub fn count(self) -> usize {
        self.entries().count()
    }

    pub fn find(self, wanted: &str) -> Option<usize> {
        self.entries().position(|(name, _)| name == wanted)
    }

    pub fn score(self, number: usize) -> &'static str {
        self.entries().nth(number).map_or("", |(_, score)| score)
    }
}
