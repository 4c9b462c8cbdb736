//! Lists commands by offering every candidate to `check`.

use super::{Command, Run, Stop};
use crate::rules::company;
use crate::rules::content::company::{Forging, PersonId};
use strum::VariantArray;

impl Run {
    pub fn legal(&self) -> Vec<Command> {
        let each = |count: usize, command: fn(usize) -> Command| (0..count).map(command).collect();
        let people = || self.company.iter().filter_map(|unit| unit.person);
        let mut commands: Vec<Command> = match &self.stop {
            Stop::Battle | Stop::Result => return Vec::new(),
            Stop::Map => self.ways().into_iter().map(Command::Travel).collect(),
            Stop::Blessing(offers) => each(offers.len(), Command::Bless),
            Stop::Crossroads(regions) => each(regions.len(), Command::EnterRegion),
            Stop::Recruit(candidates) => each(candidates.len(), Command::Recruit),
            Stop::Event(tale) => each(tale.choices.len(), Command::Choose),
            Stop::Loot { wares, .. } => each(wares.len(), Command::Take),
            Stop::Shop(stock) => (0..stock.len())
                .map(Command::Buy)
                .chain(self.belongings().map(|(place, _)| Command::Sell(place)))
                .collect(),
            Stop::Church => self
                .fallen
                .iter()
                .filter_map(|unit| unit.person)
                .map(Command::Revive)
                .chain(people().map(Command::Promote))
                .collect(),
            Stop::Forge { .. } => self
                .belongings()
                .flat_map(|(place, _)| Forging::VARIANTS.iter().map(move |&aspect| Command::Forge(place, aspect)))
                .collect(),
        };
        commands.extend([Command::Leave, Command::Restock, Command::Undo]);
        commands.extend(self.kit.spares().into_iter().map(Command::Discard));
        commands.extend(self.arrangements(&people().collect::<Vec<_>>()));
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    fn arrangements(&self, people: &[PersonId]) -> Vec<Command> {
        let mut commands: Vec<Command> = people.iter().copied().map(Command::Prefer).collect();
        for (place, item) in self.belongings() {
            commands.extend([Command::Equip(place), Command::Give(place, None)]);
            for (unit, &on) in self.company.iter().zip(people) {
                commands.push(Command::Give(place, Some(on)));
                let purposes = company::purposes(unit, item.def).unwrap_or_default();
                commands.extend(purposes.into_iter().map(|purpose| Command::UseItem { item: place, on, purpose }));
            }
        }
        commands
    }
}
