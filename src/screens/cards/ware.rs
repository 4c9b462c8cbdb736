//! Anything that can be found or bought, as it would serve this run.

use super::company::{charm_card, item_card};
use super::kit::kit_ware_card;
use crate::rules::company::Item;
use crate::rules::duel;
use crate::rules::run::{Run, Ware};
use crate::text::describe::{charm, join, road};
use crate::text::tr;
use crate::ui::{Card, theme};

pub fn ware_card(run: &Run, ware: Ware) -> Card {
    match ware {
        Ware::Gold(_) => Card::new("item.gold_purse", road::ware(ware), tr!("road.purse")),
        Ware::Item(item) => item_card(&Item::new(item), None),
        Ware::Charm(one) => {
            charm_card(one, join([charm::uses(&run.pouch(), one), charm::making_way(run.outgoing_charm())], "\n"))
        }
        Ware::Kit(ware) => {
            let mut card = kit_ware_card(ware, run.setup.mode);
            let crosses = matches!(ware, duel::Ware::Relic(relic) if !relic.crossover.is_empty());
            if run.has_company() && !crosses {
                card.detail = tr!("road.for_duels", detail = card.detail);
            }
            if let Some(lost) = run.kit.overwritten_by(ware) {
                let warning = tr!("road.overwrites", what = road::ware(Ware::Kit(lost)));
                card = Card::new(card.sprite, card.title, join([warning, card.detail], "\n")).accent(theme::BAD);
            }
            card
        }
    }
}
