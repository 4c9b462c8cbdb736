//! What the company did in a skirmish, for the titles and bonds that the run gives.

use crate::rules::content::company::{Exploit, PersonId};
use crate::rules::content::skirmish::FELLOWSHIP;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub exploits: Vec<(PersonId, Exploit)>,
    /// Each pair, with the fights that they have stood side by side in.
    pub pairs: Vec<([PersonId; 2], u8)>,
}

impl Tally {
    pub(super) fn add_fights(&mut self, mut pair: [PersonId; 2], fights: u8) {
        pair.sort_unstable();
        match self.pairs.iter_mut().find(|(known, _)| *known == pair) {
            Some((_, count)) => *count = count.saturating_add(fights),
            None => self.pairs.push((pair, fights)),
        }
    }

    pub fn count(&self, exploit: Exploit) -> usize {
        self.exploits.iter().filter(|&&(_, done)| done == exploit).count()
    }

    pub fn together(&self) -> Vec<[PersonId; 2]> {
        let close = self.pairs.iter().filter(|&&(_, fights)| fights >= FELLOWSHIP.fights_together);
        close.map(|&(pair, _)| pair).collect()
    }
}
