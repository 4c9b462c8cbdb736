//! What a relic brings onto the board of a skirmish.

use crate::rules::content::skirmish::Boon;

/// A clause.
pub fn boon(boon: Boon) -> String {
    match boon {}
}
