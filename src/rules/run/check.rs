//! Whether a command is allowed between battles.

use super::command::{Command, Leaving, Refusal};
use super::roster::Place;
use super::state::Run;
use super::stop::{Stop, Ware};
use crate::rules::company::{self, Item, Unit};
use crate::rules::content::Id;
use crate::rules::content::company::PersonId;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::road_event::{Choice, Consequence, Need};
use crate::rules::content::run::{Decree, RUN};
use crate::rules::content::walker::{Stance, WalkerClassId};
use crate::rules::{duel, refuse_unless};

type Verdict = Result<(), Refusal>;

impl Run {
    pub fn check(&self, command: &Command) -> Verdict {
        match (*command, &self.stop) {
            (Command::SkipPrologue, _) => refuse_unless(self.prologue.is_some(), Refusal::NotHere),
            (Command::Leave, Stop::Prologue { .. }) => Ok(()),
            (_, Stop::Battle | Stop::Prologue { .. } | Stop::Result) => Err(Refusal::NotHere),
            (Command::Undo, _) => refuse_unless(self.can_undo, Refusal::NothingToUndo),
            (Command::Travel(index), Stop::Map) => check_step(self, index),
            (Command::MendBridge, Stop::Map) => check_mending(self),
            (Command::Draft(_) | Command::Seal(_) | Command::BuyRewrite(_) | Command::SellRewrite, Stop::Map) => {
                check_stance(self, *command)
            }
            (Command::TakeClass(index), Stop::Class) => {
                refuse_unless(index < WalkerClassId::all().count(), Refusal::NoSuchThing)
            }
            (Command::TakeArchetype(index), Stop::Archetype) => {
                refuse_unless(index < Id::<ArchetypeDef>::all().count(), Refusal::NoSuchThing)
            }
            (Command::Bless(index), Stop::Blessing(offers)) => pick(offers, index).map(drop),
            (Command::EnterRegion(index), Stop::Crossroads(regions)) => pick(regions, index).map(drop),
            (Command::Recruit(index), Stop::Recruit(candidates)) => pick(candidates, index).and(check_vacancy(self)),
            (Command::Take(index), Stop::Loot { wares, .. }) => check_gain(self, *pick(wares, index)?),
            (Command::Buy(index), Stop::Shop(stock)) => {
                let ware = *pick(stock, index)?;
                check_purse(self, self.prices().of(ware))?;
                check_gain(self, ware)
            }
            (Command::Sell(place), Stop::Shop(_)) => {
                refuse_unless(self.prices().resale(item_at(self, place)?) > 0, Refusal::NotForSale)
            }
            (Command::Discard(ware), Stop::Shop(_) | Stop::Loot { .. }) => {
                refuse_unless(self.kit.spares().contains(&ware), Refusal::NoSuchThing)
            }
            (Command::Replace { offer, leaving }, _) => check_replacement(self, offer, leaving),
            (Command::Restock, Stop::Shop(_)) if !self.has_company() => check_purse(self, RUN.restock_price),
            (Command::Choose(index), Stop::Event(event)) => check_choice(self, pick(&event.choices, index)?),
            // What an earlier choice has brought on cannot be walked away from.
            (Command::Leave, Stop::Event(event)) if event.after.is_some() => refuse_unless(
                event.choices.iter().all(|choice| check_choice(self, choice).is_err()),
                Refusal::MustAnswer,
            ),
            (Command::Revive(person), Stop::Church) => {
                let has_fallen = self.roster.fallen.iter().any(|unit| unit.person == Some(person));
                refuse_unless(has_fallen, Refusal::NoSuchThing)?;
                refuse_unless(!self.is_under(&Decree::NoRevival), Refusal::NoRevival)?;
                check_purse(self, self.prices().revival())?;
                check_vacancy(self)
            }
            (Command::Promote(person), Stop::Church) => {
                company::check_promotion(member(self, person)?)?;
                check_purse(self, self.prices().promotion())
            }
            (Command::PromoteTo(person, class), Stop::Church) => {
                company::promote_to(&mut member(self, person)?.clone(), class)?;
                check_purse(self, self.prices().promotion())
            }
            (Command::Remake(place, into), Stop::Forge { .. }) => {
                item_at(self, place)?.remade(into, self.route.act)?;
                check_purse(self, self.prices().remaking(into))
            }
            (Command::Forge(place, aspect), Stop::Forge { .. }) => {
                let item = item_at(self, place)?;
                item.clone().forge(aspect)?;
                check_purse(self, self.prices().forging(item))
            }
            (
                Command::Leave,
                Stop::Loot { .. }
                | Stop::Recruit(_)
                | Stop::Shop(_)
                | Stop::Church
                | Stop::Event(_)
                | Stop::Forge { .. }
                | Stop::Respite { .. },
            ) => Ok(()),
            (Command::Give(place, to), _) => check_giving(self, place, to),
            (Command::Equip(Place { holder, slot }), _) => {
                let unit = member(self, holder.ok_or(Refusal::NoSuchThing)?)?;
                unit.check_equip(slot)?;
                refuse_unless(unit.weapon_slot() != Some(slot), Refusal::AlreadyThere)
            }
            (Command::UseItem { item, on, purpose }, _) => {
                company::use_item(member(self, on)?, item_at(self, item)?.def, purpose)?;
                Ok(())
            }
            (Command::Prefer(person), _) => {
                member(self, person)?;
                let is_behind = self.roster.company.iter().skip(2).any(|unit| unit.person == Some(person));
                refuse_unless(is_behind, Refusal::AlreadyThere)
            }
            (Command::Appoint(person), _) => check_appointment(self, person),
            (Command::Bear(die, person), _) => check_bearing(self, die, person),
            (Command::MoveRelic(slot), _) if self.has_duels() => self.kit.check_move(slot).map_err(Refusal::Kit),
            _ => Err(Refusal::NotHere),
        }
    }

    /// The commands that take what this stop offers, in the order that `Command::Replace` numbers them.
    pub fn offers(&self) -> Vec<Command> {
        match &self.stop {
            Stop::Loot { wares, .. } => (0..wares.len()).map(Command::Take).collect(),
            Stop::Shop(stock) => (0..stock.len()).map(Command::Buy).collect(),
            Stop::Recruit(candidates) => (0..candidates.len()).map(Command::Recruit).collect(),
            Stop::Church => self.roster.fallen.iter().filter_map(|unit| unit.person).map(Command::Revive).collect(),
            _ => Vec::new(),
        }
    }

    /// The ware that a command would take or buy.
    pub fn ware_of(&self, command: Command) -> Option<Ware> {
        match (command, &self.stop) {
            (Command::Take(index), Stop::Loot { wares, .. }) | (Command::Buy(index), Stop::Shop(wares)) => {
                wares.get(index).copied()
            }
            _ => None,
        }
    }

    /// Those of which one would have to go, if all that `offer` lacks is room. Lords never leave.
    pub fn in_the_way_of(&self, offer: Command) -> Vec<Leaving> {
        match (self.check(&offer), self.ware_of(offer)) {
            (Err(Refusal::CompanyFull), _) => {
                let followers = self.roster.company.iter().filter(|unit| !unit.is_lord());
                followers.filter_map(|unit| unit.person).map(Leaving::Member).collect()
            }
            (Err(Refusal::Kit(duel::Refusal::RelicsFull | duel::Refusal::ConsumablesFull)), Some(Ware::Kit(ware))) => {
                let spares = self.kit.spares().into_iter();
                spares.filter(|spare| spare.shelf() == ware.shelf()).map(Leaving::Spare).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn pick<T>(offers: &[T], index: usize) -> Result<&T, Refusal> {
    offers.get(index).ok_or(Refusal::NoSuchThing)
}

pub(super) fn member(run: &Run, person: PersonId) -> Result<&Unit, Refusal> {
    run.roster.unit(person).ok_or(Refusal::NoSuchThing)
}

pub(super) fn item_at(run: &Run, place: Place) -> Result<&Item, Refusal> {
    run.roster.item(place).ok_or(Refusal::NoSuchThing)
}

fn check_purse(run: &Run, price: i32) -> Verdict {
    refuse_unless(run.gold >= price, Refusal::TooPoor)
}

fn check_vacancy(run: &Run) -> Verdict {
    refuse_unless(!run.roster.is_full(), Refusal::CompanyFull)
}

fn check_gain(run: &Run, ware: Ware) -> Verdict {
    match ware {
        Ware::Kit(ware) => run.kit.check_take(ware).map_err(Refusal::Kit),
        Ware::Gold(_) | Ware::Item(_) | Ware::Charm(_) => Ok(()),
    }
}

fn check_giving(run: &Run, place: Place, to: Option<PersonId>) -> Verdict {
    let item = item_at(run, place)?;
    refuse_unless(place.holder != to, Refusal::AlreadyThere)?;
    if let Some(person) = to {
        member(run, person)?.check_room(item.def)?;
    }
    Ok(())
}

fn check_appointment(run: &Run, person: PersonId) -> Verdict {
    refuse_unless(run.has_duels(), Refusal::NoSuchThing)?;
    member(run, person)?;
    refuse_unless(run.roster.captains().iter().all(|other| other.person != Some(person)), Refusal::AlreadyThere)
}

fn check_bearing(run: &Run, die: usize, person: PersonId) -> Verdict {
    member(run, person)?;
    refuse_unless(pick(&run.dice(), die)?.bearer != Some(person), Refusal::AlreadyThere)
}

fn check_replacement(run: &Run, offer: usize, leaving: Leaving) -> Verdict {
    let offer = *pick(&run.offers(), offer)?;
    refuse_unless(run.check(&offer) != Err(Refusal::TooPoor), Refusal::TooPoor)?;
    refuse_unless(run.in_the_way_of(offer).contains(&leaving), Refusal::NotInTheWay)
}

fn check_step(run: &Run, index: usize) -> Verdict {
    let row = run.route.path.len();
    if run.route.ways().contains(&index) || run.would_slip_to(index) {
        Ok(())
    } else if run.route.burnt_bridge() == Some((row, index)) {
        Err(Refusal::BridgeBurnt)
    } else if run.route.map[row].get(index).is_some_and(|node| run.route.is_closed(node.site)) {
        Err(Refusal::Closed)
    } else {
        Err(Refusal::NoRoad)
    }
}

/// The other two stances need no command: one seals the bridge before it burns, and one slips past it.
fn check_mending(run: &Run) -> Verdict {
    refuse_unless(run.route.burnt_bridge().is_some(), Refusal::NoSuchThing)?;
    match run.loadout.stance {
        Some(Stance::Record | Stance::Accept) => Ok(()),
        Some(Stance::Price) => check_purse(run, run.stance().bridge_price()),
        Some(Stance::Resist | Stance::Slip) | None => Err(Refusal::OtherStance),
    }
}

fn check_stance(run: &Run, command: Command) -> Verdict {
    let takes = |stance| refuse_unless(run.takes(stance), Refusal::OtherStance);
    let has_uses = || refuse_unless(run.stance().uses_left() > 0, Refusal::StanceSpent);
    let is_ahead = |spot| refuse_unless(run.route.ahead().contains(&spot), Refusal::NotAhead);
    match command {
        Command::Draft(choice) => {
            let draft = run.route.rewriting.draft.as_ref().ok_or(Refusal::NoSuchThing)?;
            refuse_unless(choice < draft.sites.len() && choice != draft.chosen, Refusal::NoSuchThing)
        }
        Command::Seal(spot) => {
            takes(Stance::Resist)?;
            is_ahead(spot)?;
            refuse_unless(run.route.node(spot).seal.is_none(), Refusal::Fixed)?;
            has_uses()
        }
        Command::BuyRewrite(spot) => {
            takes(Stance::Price)?;
            is_ahead(spot)?;
            refuse_unless(!run.route.other_sites(run.setup, spot).is_empty(), Refusal::Fixed)?;
            check_purse(run, run.stance().rewrite_price())
        }
        Command::SellRewrite => {
            takes(Stance::Price)?;
            refuse_unless(run.route.rewriting.last.is_some(), Refusal::NoSuchThing)?;
            has_uses()
        }
        _ => Err(Refusal::NotHere),
    }
}

fn meets(run: &Run, need: Need) -> bool {
    match need {
        Need::Weapon(kind) => run.roster.proficiencies().contains(&kind),
        Need::Moves(move_type) => run.roster.company.iter().any(|unit| unit.class.move_type == move_type),
        Need::Stance(stance) => run.takes(stance),
    }
}

fn check_choice(run: &Run, choice: &Choice) -> Verdict {
    if let Some(need) = choice.needs {
        refuse_unless(meets(run, need), Refusal::Lacks(need))?;
    }
    choice.consequences.iter().try_for_each(|consequence| match *consequence {
        Consequence::Gold(amount) => check_purse(run, -run.coin(amount)),
        Consequence::Hp(change) => refuse_unless(run.kit.hp + change > 0, Refusal::WouldKill),
        Consequence::MaxHp(change) => refuse_unless(run.kit.max_hp + change > 0, Refusal::WouldKill),
        Consequence::GiveUp(shelf) => refuse_unless(run.newest_spare(shelf).is_some(), Refusal::NothingToGive),
        Consequence::Rewinds(change) => refuse_unless(run.rewinds + change >= 0, Refusal::NothingToGive),
        Consequence::Recruit => refuse_unless(!run.strangers().is_empty(), Refusal::NobodyToJoin),
        Consequence::StarReturns if run.is_under(&Decree::NoRevival) => Err(Refusal::NoRevival),
        Consequence::StarReturns => check_vacancy(run),
        _ => Ok(()),
    })
}
