//! Anything that can be found or bought, as it would serve this run.

use super::company::{charm_card, item_card};
use super::kit::kit_ware_card;
use crate::rules::company::Item;
use crate::rules::duel;
use crate::rules::run::{Run, Ware};
use crate::text::describe::{bearing, charm, join, road};
use crate::text::{tr, word};
use crate::ui::{Card, theme};

pub fn ware_card(run: &Run, ware: Ware) -> Card {
    match ware {
        Ware::Gold(_) => {
            Card::new("item.gold_purse", road::ware(ware), tr!("road.purse")).kind(tr!("card.gold"), theme::WOOD)
        }
        Ware::Item(item) => item_card(&Item::new(item), None),
        Ware::Charm(one) => {
            charm_card(one, join([charm::uses(&run.pouch(), one), charm::making_way(run.outgoing_charm())], "\n"))
        }
        Ware::Kit(ware) => kit_card(run, ware),
    }
}

fn kit_card(run: &Run, ware: duel::Ware) -> Card {
    let (kind, color) = match ware {
        duel::Ware::Relic(_) => ("relic", theme::GREEN),
        duel::Ware::Level(_) => ("hand", theme::BLUE),
        duel::Ware::Consumable(_) => ("supply", theme::TEAL),
        duel::Ware::Die(..) => ("die", theme::BLUE),
    };
    let mut card = kit_ware_card(ware, run.setup.mode).kind(word("card", kind), color);
    match ware {
        _ if !run.has_company() => {}
        duel::Ware::Die(die, change) => {
            let owner = bearing::borne_by(run.bearers().get(usize::from(die)).copied().flatten());
            card.detail = join([owner, bearing::worn(change, run.setup.mode)], "\n");
        }
        duel::Ware::Relic(relic) if !relic.crossover.is_empty() => {}
        _ => card.detail = tr!("road.for_duels", detail = card.detail),
    }
    if let Some(lost) = run.kit.overwritten_by(ware) {
        card.detail = join([tr!("road.overwrites", what = road::ware(Ware::Kit(lost))), card.detail], "\n");
        card = card.accent(theme::BAD);
    }
    card
}
