//! Learns which texts the content needs, by describing all of it.

mod company;
mod duel;
mod list;
mod road;
mod siege;
mod skirmish;
mod vocabulary;
mod walker;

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
    company::add_all(&mut needs);
    skirmish::add_all(&mut needs);
    duel::add_all(&mut needs);
    siege::add_all(&mut needs);
    road::add_all(&mut needs);
    walker::add_all(&mut needs);
    vocabulary::add_all(&mut needs);
    needs.0
}
