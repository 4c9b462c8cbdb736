//! What the Mythics' talents do to a field's prices, and what they do as a wave ends.

use super::executor::Executor;
use super::layout::is_in_back_row;
use super::numbers::percent_of;
use super::stack::MOST_GROWTH;
use super::{Event, Field, Stack, View, arrival, road};
use crate::rules::content::siege::{Price, Talent, Tier, Zone};
use crate::rules::terms::Seat;

/// No discounts take off more than half.
const MOST_HAGGLED: i32 = 50;

impl Field {
    /// The percent that sales have taken off summons.
    pub fn haggled(&self) -> i32 {
        let haggled = self.layout().talents().map(|(_, stack, talent)| match talent {
            Talent::Haggles { percent } => percent * stack.growth,
            _ => 0,
        });
        haggled.max().unwrap_or(0).min(MOST_HAGGLED)
    }

    /// The points that misses have added to the chance of a lucky roll.
    pub fn pity(&self) -> i32 {
        let pity = self.layout().talents().map(|(_, stack, talent)| match talent {
            Talent::Pity { points } => points * stack.growth,
            _ => 0,
        });
        pity.max().unwrap_or(0)
    }

    /// The percent of each wave's coins that a pact takes.
    pub(super) fn pact(&self) -> Option<i32> {
        self.layout().talents().find_map(|(.., talent)| match talent {
            Talent::Pact { wages } => Some(wages),
            _ => None,
        })
    }

    pub(super) fn under_pact(&self, mut odds: [u32; 4]) -> [u32; 4] {
        if self.pact().is_some() {
            odds[Tier::Rare as usize] += std::mem::take(&mut odds[Tier::Common as usize]);
        }
        odds
    }

    /// Changes the count of each Mythic whose talent `counts`.
    pub(super) fn recount(&mut self, counts: fn(Talent) -> bool, change: fn(i32) -> i32) {
        for stack in self.cells.iter_mut().flatten().filter(|stack| stack.guardian.talent.is_some_and(counts)) {
            stack.growth = change(stack.growth).min(MOST_GROWTH);
        }
    }
}

impl View {
    /// What the talent of the Mythic in a cell would earn if the wave ended now.
    pub fn talent_income(&self, seat: Seat, cell: usize) -> Price {
        let field = self.field(seat);
        let coins = |coins| Price { coins, stones: 0 };
        match field.stack(cell).and_then(|stack| stack.guardian.talent) {
            Some(Talent::Spendthrift { below, coins: gift }) if field.purse.coins < below => coins(gift),
            Some(Talent::Mines { stones }) if is_in_back_row(cell) => Price { coins: 0, stones },
            Some(Talent::Fallow { coins: each }) => coins(each * i64::from(field.layout().empty_in(Zone::Row, cell))),
            Some(Talent::Interest { percent, most }) => coins(percent_of(field.purse.coins, percent).min(most)),
            Some(Talent::Ferries { coins: fare, .. }) => {
                let riders = self.field(seat.other()).layout().facing(cell).map(|(_, stack)| stack.count);
                coins(fare * i64::from(riders.sum::<i32>()))
            }
            Some(Talent::Toasts { coins: each }) => coins(each * self.kinds_in_common().len() as i64),
            _ => Price::default(),
        }
    }
}

/// Every income is reckoned before any is paid, so that each is what the board showed.
pub(super) fn end_wave(siege: &mut Executor, seat: Seat) {
    let view = siege.view();
    let talents: Vec<_> = view.field(seat).layout().talents().collect();
    let incomes: Vec<_> = talents.iter().map(|&(cell, ..)| view.talent_income(seat, cell)).collect();
    for ((cell, stack, talent), price) in talents.into_iter().zip(incomes) {
        if price != Price::default() {
            let at = road::cell_center(seat, cell);
            siege.emit(Event::Earned { seat, price, at });
            if let Talent::Toasts { .. } = talent {
                siege.emit(Event::Earned { seat: seat.other(), price, at });
            }
        }
        act(siege, seat, cell, stack, talent);
    }
}

fn act(siege: &mut Executor, seat: Seat, cell: usize, stack: Stack, talent: Talent) {
    let [layout, across] = [seat, seat.other()].map(|seat| siege.view().field(seat).layout());
    match talent {
        Talent::Roams { .. } if !stack.has_trodden(cell) => siege.emit(Event::Grew { seat, cell, by: 1 }),
        Talent::Sleeps { most, .. } if stack.growth < most => siege.emit(Event::Grew { seat, cell, by: 1 }),
        Talent::Devours { .. } => {
            if let Some((from, Stack { guardian, .. })) = layout.prey(cell) {
                siege.emit(Event::Devoured { seat, cell: from, guardian });
                siege.emit(Event::Grew { seat, cell, by: guardian.tier as i32 + 1 });
            }
        }
        Talent::Nests { up_to } => {
            for nestling in layout.nestlings(cell, up_to).collect::<Vec<_>>() {
                arrival::give(siege, seat, nestling.guardian);
            }
        }
        Talent::Ferries { ticks, .. } => {
            let seat = seat.other();
            for (cell, _) in across.facing(cell).collect::<Vec<_>>() {
                siege.emit(Event::Roused { seat, cell, ticks });
            }
        }
        Talent::Answers { most, .. } if stack.growth < most && across.answers(cell) => {
            siege.emit(Event::Grew { seat, cell, by: 1 });
        }
        Talent::Matches { up_to } => {
            let mut matched = siege.view().kinds_in_common();
            matched.retain(|&kind| layout.nestlings(cell, up_to).any(|stack| stack.guardian == kind));
            for guardian in matched {
                Seat::BOTH.into_iter().for_each(|seat| arrival::give(siege, seat, guardian));
            }
        }
        _ => {}
    }
}
