//! Learns which texts the content needs, by describing all of it.

mod list;
mod rows;
mod vocabulary;

pub use list::Need;

use crate::rules::content::Source;
use crate::text::tr;
use list::Needs;

pub fn all(sources: &[&Source]) -> Vec<Need> {
    let mut needs = Needs::default();
    for source in sources.iter().filter(|source| source.named) {
        for id in source.ids() {
            needs.add(&format!("{} {id}", source.name), || vec![tr!(source.key(id))]);
        }
    }
    rows::add_all(&mut needs);
    vocabulary::add_all(&mut needs);
    needs.0
}
