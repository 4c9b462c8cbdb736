//! What the keeper of a stop says: a word about the region, a saying, or an answer to what was just done.

use crate::rules::run::{Command, Run, Stop};
use crate::text::tr;
use crate::ui::Ui;

/// The control over whoever speaks. A tap on it asks for another line.
pub const SPEAKER: &str = "keeper";
/// How many lines `keepers.json` has for each occasion, and how many sayings for each keeper.
const ANSWERS: usize = 2;
const SAYINGS: usize = 3;

#[derive(Default)]
pub struct Keeper {
    occasion: Option<&'static str>,
    /// How often the keeper has been dealt with or spoken to.
    turns: usize,
}

fn occasion_of(command: &Command) -> Option<&'static str> {
    match command {
        Command::Buy(_) => Some("bought"),
        Command::Sell(_) | Command::Discard(_) => Some("sold"),
        Command::Forge(..) | Command::Remake(..) => Some("forged"),
        Command::Revive(_) => Some("revived"),
        Command::Promote(_) | Command::PromoteTo(..) => Some("promoted"),
        _ => None,
    }
}

impl Keeper {
    pub fn watch(&mut self, ui: &Ui, commands: &[Command]) {
        if let Some(command) = commands.first() {
            let occasion = occasion_of(command);
            *self = Keeper { occasion, turns: occasion.map_or(0, |_| self.turns + 1) };
        } else if ui.tapped(SPEAKER) {
            *self = Keeper { occasion: None, turns: self.turns + 1 };
        }
    }

    pub fn says(&self, run: &Run, occasion: &str) -> String {
        tr!(format!("keeper.{occasion}.{}", (run.route.path.len() + self.turns) % ANSWERS))
    }

    /// `None` at a stop that has no keeper.
    pub fn line(&self, run: &Run) -> Option<String> {
        let is_local = match run.stop {
            Stop::Shop(_) | Stop::Church | Stop::Forge { .. } | Stop::Recruit(_) => true,
            Stop::Blessing(_) | Stop::Crossroads(_) | Stop::Class | Stop::Archetype | Stop::Respite { .. } => false,
            _ => return None,
        };
        let mourns = matches!(run.stop, Stop::Church) && !run.roster.fallen.is_empty() && self.turns == 0;
        if let Some(occasion) = self.occasion.or(mourns.then_some("fallen")) {
            return Some(self.says(run, occasion));
        }
        let (stop, turn) = (<&str>::from(&run.stop), run.route.path.len() + self.turns);
        Some(if is_local && turn.is_multiple_of(2) {
            tr!(format!("keeper.{stop}.{}", run.route.region.as_str()))
        } else {
            tr!(format!("keeper.{stop}.{}", (turn + run.route.crossed.len()) % SAYINGS))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::run::RegionId;
    use std::collections::BTreeSet;

    #[test]
    fn a_keeper_answers_a_deal_and_forgets_it_when_the_company_leaves() {
        let ui = Ui::new(crate::ui::Viewport::new(crate::ui::vec2(390.0, 844.0)));
        let mut keeper = Keeper::default();
        keeper.watch(&ui, &[Command::Buy(0)]);
        keeper.watch(&ui, &[]);
        assert_eq!(keeper.occasion, Some("bought"));
        keeper.watch(&ui, &[Command::Leave]);
        assert_eq!((keeper.occasion, keeper.turns), (None, 0));
    }

    #[test]
    fn no_two_keepers_greet_a_region_alike() {
        let keys = ["shop", "church", "forge", "recruit"].map(|stop| format!("keeper.{stop}"));
        let lines =
            keys.iter().flat_map(|key| RegionId::all().map(move |region| tr!(format!("{key}.{}", region.as_str()))));
        assert_eq!(lines.collect::<BTreeSet<_>>().len(), keys.len() * RegionId::all().count());
    }
}
