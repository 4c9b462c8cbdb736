//! Wares and the kit as rows of a list.

use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, Gain, Rarity, RelicDef};
use crate::rules::die::DieChange;
use crate::rules::duel::{Kit, View, Ware};
use crate::rules::modifier::Modifier;
use crate::rules::terms::Mode;
use crate::screens::common;
use crate::text::{self, describe, tr};
use crate::ui::{Card, Column, Ui, theme};

pub fn kit_ware_card(ware: Ware, mode: Mode) -> Card {
    let title = describe::duel::ware_name(ware);
    match ware {
        Ware::Relic(relic) => {
            let kind = text::word("duel.rarity", relic.rarity.map_or("starting", Into::into));
            let accent = match relic.rarity {
                None | Some(Rarity::Common) => theme::CREAM,
                Some(Rarity::Uncommon) => theme::SKY,
                Some(Rarity::Rare) => theme::GOLD,
            };
            let crossing = relic.crossover.iter().filter(|_| mode == Mode::Journey).map(describe::effect::run_effect);
            let lines = [kind, describe::duel::rules(&relic.rules, mode), describe::sentences(crossing)];
            let detail = describe::join(lines, "\n");
            Card::new(relic.key(), title, detail).accent(accent)
        }
        Ware::Level(hand) => {
            let chips = DUEL.hands[&hand].chips_per_level;
            let detail = tr!("duel.ware.level_detail", chips = chips, levels = DUEL.levels_per_mult);
            Card::new("ware.level", title, detail)
        }
        Ware::Consumable(item) => Card::new(item.key(), title, describe::duel::consumable(item, mode)),
        Ware::Die(_, change) => {
            let sprite = match change {
                DieChange::Face(_) => "ware.face",
                DieChange::Element(_) => "ware.element",
                DieChange::Material(_) => "ware.material",
            };
            Card::new(sprite, title, describe::duel::change(change, mode))
        }
    }
}

/// An owned relic, with what it has gathered.
pub fn relic_card(kit: &Kit, relic: Id<RelicDef>, mode: Mode) -> Card {
    let card = kit_ware_card(Ware::Relic(relic), mode);
    let grows = relic.rules.iter().any(|rule| rule.gain == Gain::Growth);
    if grows { card.tag(format!("★ {}", kit.growth_of(relic))) } else { card }
}

/// Lists what the Walker carries, for the map's dialog.
pub fn show_kit(ui: &mut Ui, column: &mut Column, kit: &Kit, modifiers: &[Modifier], mode: Mode) {
    let (who, duel) = (kit.archetype, View::rehearsal(kit.clone(), modifiers.to_vec(), mode));
    let mut lines =
        vec![tr!("duel.kit.stats", hp = kit.hp, most = kit.max_hp, dice = who.dice, rerolls = duel.rerolls)];
    lines.extend((duel.spare_rerolls > 0).then(|| tr!("duel.kit.spare_rerolls", n = duel.spare_rerolls)));
    lines.extend(who.paired_elements.then(|| tr!("duel.kit.paired_elements")));
    lines.extend(who.shops_stock_a_relic.then(|| tr!("duel.kit.shops")));
    Card::new(who.key(), text::name(who), lines.join("\n")).show(ui, column);

    column.heading(ui, &tr!("duel.kit.relics", count = kit.relics.len(), slots = DUEL.relic_slots));
    for &relic in &kit.relics {
        relic_card(kit, relic, mode).show(ui, column);
    }
    column.heading(ui, &tr!("duel.kit.consumables", count = kit.consumables.len(), slots = DUEL.consumable_slots));
    for &item in &kit.consumables {
        kit_ware_card(Ware::Consumable(item), mode).show(ui, column);
    }
    let changes = (0..).zip(&kit.dice).flat_map(|(die, make)| make.changes().map(move |change| Ware::Die(die, change)));
    for (index, ware) in changes.enumerate() {
        if index == 0 {
            column.heading(ui, &tr!("duel.kit.dice"));
        }
        kit_ware_card(ware, mode).show(ui, column);
    }
    if !kit.levels.is_empty() {
        column.heading(ui, &tr!("duel.kit.levels"));
    }
    for &hand in kit.levels.keys() {
        let (chips, mult) = kit.hand_value(hand);
        common::fact(ui, column, &describe::duel::hand(hand, kit.level(hand)), &format!("{chips} × {mult}"));
    }
}
