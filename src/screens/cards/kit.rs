//! Wares and the kit as rows of a list.

use crate::rules::content::Id;
use crate::rules::content::duel::{Count, DUEL, Rarity, RelicDef};
use crate::rules::die::DieChange;
use crate::rules::duel::{Kit, View, Ware};
use crate::rules::modifier::Modifier;
use crate::rules::terms::Mode;
use crate::screens::common;
use crate::text::{self, describe, tr};
use crate::ui::{Button, Card, Column, Style, Ui, theme};

pub fn kit_ware_card(ware: Ware, mode: Mode) -> Card {
    let title = describe::duel::ware_name(ware);
    match ware {
        Ware::Relic(relic) => {
            let kind = text::word("duel.rarity", relic.rarity.map_or("starting", Into::into));
            let build = relic.build.map(|build| text::word("duel.build", build)).unwrap_or_default();
            let accent = match relic.rarity {
                None | Some(Rarity::Common) => theme::CREAM,
                Some(Rarity::Uncommon) => theme::SKY,
                Some(Rarity::Rare) => theme::GOLD,
            };
            let crossing = relic.crossover.iter().filter(|_| mode.has_all_battles()).map(describe::effect::run_effect);
            let lines = [
                describe::duel::relic(relic, mode),
                describe::sentences(crossing),
                describe::join([kind, build], " · "),
            ];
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
    let grows = relic.rules.iter().any(|rule| rule.per == Some(Count::Growth));
    if grows { card.tag(format!("★ {}", kit.growth_of(relic))) } else { card }
}

/// Lists what the Walker carries.
pub fn show_kit(ui: &mut Ui, column: &mut Column, kit: &Kit, modifiers: &[Modifier], mode: Mode) {
    list_kit(ui, column, kit, (modifiers, mode), false);
}

/// The same, with a button that moves each relic up. Returns the slot of the one that is to move.
pub fn arrange_kit(ui: &mut Ui, column: &mut Column, kit: &Kit, modifiers: &[Modifier], mode: Mode) -> Option<usize> {
    list_kit(ui, column, kit, (modifiers, mode), true)
}

fn list_kit(
    ui: &mut Ui,
    column: &mut Column,
    kit: &Kit,
    (modifiers, mode): (&[Modifier], Mode),
    can_move: bool,
) -> Option<usize> {
    let (who, duel) = (kit.archetype, View::rehearsal(kit.clone(), modifiers.to_vec(), mode));
    let mut lines =
        vec![tr!("duel.kit.stats", hp = kit.hp, most = kit.max_hp, dice = kit.dice.len(), rerolls = duel.rerolls)];
    lines.extend((duel.spare_rerolls > 0).then(|| tr!("duel.kit.spare_rerolls", n = duel.spare_rerolls)));
    lines.extend(who.paired_elements.then(|| tr!("duel.kit.paired_elements")));
    lines.extend(who.shops_stock_a_relic.then(|| tr!("duel.kit.shops")));
    Card::new(who.key(), text::name(who), lines.join("\n")).show(ui, column);

    column.heading(ui, &tr!("duel.kit.relics", count = kit.relics.len(), slots = DUEL.relic_slots));
    if can_move && kit.relics.len() > 1 {
        column.text(ui, &tr!("duel.kit.order"), Style::SMALL);
    }
    let mut moved = None;
    for (slot, &relic) in kit.relics.iter().enumerate() {
        let mut card = relic_card(kit, relic, mode);
        if let Some(original) = duel.copied_by(relic) {
            card.detail = describe::join([card.detail, tr!("duel.kit.copying", relic = text::name(original))], "\n");
        }
        let up = Button::icon(format!("move-relic-{slot}"), "icon.up", tr!("duel.kit.move_up", relic = card.title));
        if slot == 0 || !can_move {
            card.show(ui, column);
        } else if card.show_beside(ui, column, up) {
            moved = Some(slot);
        }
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
    moved
}
