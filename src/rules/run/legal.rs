//! Lists commands by offering every candidate to `check`.

use super::command::Command;
use super::state::Run;
use super::stop::Stop;
use super::trade;
use crate::rules::company;
use crate::rules::content::Id;
use crate::rules::content::company::{Forging, PersonId};
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::walker::WalkerClassId;
use strum::VariantArray;

impl Run {
    pub fn legal(&self) -> Vec<Command> {
        let each = |count: usize, command: fn(usize) -> Command| (0..count).map(command).collect();
        let people = || self.roster.company.iter().filter_map(|unit| unit.person);
        let others: Vec<Command> = match &self.stop {
            Stop::Battle | Stop::Result => return Vec::new(),
            Stop::Map => {
                let stance =
                    self.route.ahead().into_iter().flat_map(|spot| [Command::Seal(spot), Command::BuyRewrite(spot)]);
                let drafts = self.route.rewriting.draft.as_ref().map_or(0, |draft| draft.sites.len());
                let ways = (0..self.route.map.get(self.route.path.len()).map_or(0, Vec::len)).map(Command::Travel);
                ways.chain(stance)
                    .chain((0..drafts).map(Command::Draft))
                    .chain([Command::SellRewrite, Command::MendBridge])
                    .collect()
            }
            Stop::Class => each(WalkerClassId::all().count(), Command::TakeClass),
            Stop::Archetype => each(Id::<ArchetypeDef>::all().count(), Command::TakeArchetype),
            Stop::Prologue { .. } => vec![Command::SkipPrologue],
            Stop::Respite { .. } | Stop::Recruit(_) | Stop::Loot { .. } => Vec::new(),
            Stop::Blessing(offers) => each(offers.len(), Command::Bless),
            Stop::Crossroads(regions) => each(regions.len(), Command::EnterRegion),
            Stop::Event(road_event) => each(road_event.choices.len(), Command::Choose),
            Stop::Shop(_) => self.roster.belongings().map(|(place, _)| Command::Sell(place)).collect(),
            Stop::Church => people().map(Command::Promote).chain(trade::other_promotions(self)).collect(),
            Stop::Forge { .. } => self
                .roster
                .belongings()
                .flat_map(|(place, _)| Forging::VARIANTS.iter().map(move |&aspect| Command::Forge(place, aspect)))
                .chain(trade::remakings(self))
                .collect(),
        };
        let mut commands = [self.offers(), others, self.replacements()].concat();
        commands.extend([Command::Leave, Command::Restock, Command::Undo]);
        commands.extend(self.kit.spares().into_iter().map(Command::Discard));
        commands.extend(self.arrangements(&people().collect::<Vec<_>>()));
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    fn replacements(&self) -> Vec<Command> {
        let ways = |(offer, command)| {
            self.in_the_way_of(command).into_iter().map(move |leaving| Command::Replace { offer, leaving })
        };
        self.offers().into_iter().enumerate().flat_map(ways).collect()
    }

    fn arrangements(&self, people: &[PersonId]) -> Vec<Command> {
        let mut commands: Vec<Command> = people.iter().copied().map(Command::Prefer).collect();
        commands.extend(people.iter().copied().map(Command::Appoint));
        commands.extend((1..self.kit.relics.len()).map(Command::MoveRelic));
        for die in 0..self.kit.dice.len() {
            commands.extend(people.iter().map(|&person| Command::Bear(die, person)));
        }
        for (place, item) in self.roster.belongings() {
            commands.extend([Command::Equip(place), Command::Give(place, None)]);
            for (unit, &on) in self.roster.company.iter().zip(people) {
                commands.push(Command::Give(place, Some(on)));
                let purposes = company::purposes(unit, item.def).unwrap_or_default();
                commands.extend(purposes.into_iter().map(|purpose| Command::UseItem { item: place, on, purpose }));
            }
        }
        commands
    }
}
