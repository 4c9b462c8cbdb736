//! The dialogs that explain the duel, and the one that aims a consumable.

use super::die::{DieLook, shown_face};
use super::icons::{element_icon, intent_icon, quirk_icon};
use super::sheets;
use crate::rules::content::Id;
use crate::rules::content::duel::{ComboDef, DUEL, ElementDef, FACES, Hand, RelicDef};
use crate::rules::die::Make;
use crate::rules::duel::{Command, Foe, Odds, Use, View, Ware};
use crate::rules::terms::BattleKind;
use crate::screens::cards::{arrange_kit, charm_card, kit_ware_card, relic_card};
use crate::screens::common::fact;
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Card, Column, Control, Dialog, Rect, Style, Ui, theme, vec2};
use strum::VariantArray;

pub enum Popup {
    Hands(Option<Odds>),
    Kit,
    Powers,
    Bearer(usize),
    Sacrifice,
    /// With the slot that is chosen so far.
    Charms(usize),
    Relic(Id<RelicDef>),
    Foe(usize),
    /// With the die and the face chosen so far.
    Use(Use),
}

impl Popup {
    /// Returns whether it is done with.
    pub fn draw(&mut self, ui: &mut Ui, view: &View, commands: &mut Vec<Command>) -> bool {
        match self {
            Popup::Hands(odds) => Dialog::new("duel-hands", tr!("duel.hands"))
                .show(ui, |ui, column| hands(ui, column, view, odds.as_ref())),
            Popup::Kit => Dialog::new("duel-kit", text::name(view.kit.archetype)).show(ui, |ui, column| {
                let moved = arrange_kit(ui, column, &view.kit, &view.modifiers, view.mode).map(Command::MoveRelic);
                match moved.as_ref().map(|command| view.check(command)) {
                    Some(Err(refusal)) => ui.toast(describe::duel::refusal(refusal)),
                    _ => commands.extend(moved),
                }
            }),
            Popup::Powers => Dialog::new("duel-powers", describe::duel::foe_name(view, view.chief))
                .show(ui, |ui, column| sheets::powers(ui, column, view)),
            Popup::Bearer(die) => sheets::bearer(ui, view, *die, commands),
            Popup::Sacrifice => sheets::sacrifice(ui, view, commands),
            Popup::Charms(slot) => cast(ui, view, slot, commands),
            Popup::Relic(shown) => relic(ui, view, *shown, commands),
            Popup::Foe(index) => Dialog::new("duel-foe", describe::duel::foe_name(view, *index))
                .show(ui, |ui, column| foe(ui, column, view, &view.foes[*index])),
            Popup::Use(using) => aim(ui, view, using, commands),
        }
    }
}

fn relic(ui: &mut Ui, view: &View, relic: Id<RelicDef>, commands: &mut Vec<Command>) -> bool {
    let Some(slot) = view.kit.relics.iter().position(|&owned| owned == relic) else { return true };
    let mut dialog = Dialog::new("duel-relic", text::name(relic));
    let moves = [("earlier", Command::MoveRelic(slot)), ("later", Command::MoveRelic(slot + 1))];
    for (id, command) in &moves {
        let mut button = Button::new(*id, tr!(format!("duel.kit.{id}"))).paper();
        match view.clone().after(command) {
            Ok(after) if view.rolled => button = button.detail(format!("⚔ {}", after.strike_damage())),
            Ok(_) => {}
            Err(refusal) => button = button.refused(Some(describe::duel::refusal(refusal))),
        }
        dialog = dialog.button(button);
    }
    let closed = dialog.show(ui, |ui, column| {
        relic_card(&view.kit, relic, view.mode).show(ui, column);
        column.text(ui, &tr!("duel.kit.place", n = slot + 1, all = view.kit.relics.len()), Style::SMALL);
    });
    commands.extend(moves.into_iter().filter(|(id, _)| ui.tapped(id)).map(|(_, command)| command));
    closed
}

fn hands(ui: &mut Ui, column: &mut Column, view: &View, odds: Option<&Odds>) {
    let score = view.rolled.then(|| view.score());
    if let Some(score) = &score {
        column.text(ui, &describe::duel::breakdown(score).join(" · "), Style::BODY);
    }
    if let Some(odds) = odds {
        let chance = describe::duel::chance(odds.better, odds.all());
        let said = tr!(if view.rolled { "duel.odds.better" } else { "duel.odds.first" }, chance = chance);
        column.text(ui, &said, Style::SMALL.bold().color(theme::GOOD));
    }
    let table = column.take(Hand::VARIANTS.len() as f32 * 36.0 * ui.text_scale);
    for (row, &hand) in table.rows(Hand::VARIANTS.len(), 2.0).zip(Hand::VARIANTS) {
        hand_row(ui, row, view, hand, score.as_ref().is_some_and(|score| score.hand == Some(hand)), odds);
    }
    column.text(ui, &tr!("duel.hands_help"), Style::SMALL);
    column.heading(ui, &tr!("duel.elements"));
    for element in Id::<ElementDef>::all() {
        status_card(element, element.amount).show(ui, column);
    }
    for combo in Id::<ComboDef>::all() {
        let [first, second] = combo.elements.map(text::name);
        let detail = format!("{first} + {second}: {}", describe::duel::rules(&combo.rules, view.mode));
        Card::new(element_icon(combo.elements[0]), text::name(combo), detail).show(ui, column);
    }
}

fn hand_row(ui: &mut Ui, row: Rect, view: &View, hand: Hand, current: bool, odds: Option<&Odds>) {
    ui.well(row);
    if current {
        ui.outline(row, radius::MEDIUM, stroke::PLAIN, theme::GOLD_INK);
    }
    let (mut row, example) = (row.pad(space::GAP, 0.0), hand.example());
    let (chips, mult) = view.hand_value(hand);
    let color = if example.len() > view.dice.len() { theme::MUTED } else { theme::CREAM };
    let style = Style::LABEL.size(14.0).color(if current { theme::GOLD } else { color });
    ui.text(row.cut_right(62.0), &format!("{chips} × {mult}"), style.right());
    row.cut_right(6.0);
    if let Some(odds) = odds {
        let said = if odds.of(hand) > 0 { describe::duel::chance(odds.of(hand), odds.all()) } else { String::new() };
        ui.text(row.cut_right(42.0), &said, style.right().color(theme::GOOD));
    }
    let start = row.cut_right(78.0).at(0.0, 0.5);
    for (place, face) in example.into_iter().enumerate() {
        DieLook::plain(face).draw(ui, start + vec2(7.0 + 13.5 * place as f32, 0.0), 12.0);
    }
    ui.text(row, &describe::duel::hand(hand, view.level(hand)), style);
}

fn status_card(element: Id<ElementDef>, amount: i32) -> Card {
    Card::new(element_icon(element), text::name(element), describe::duel::status(element, amount))
}

fn foe(ui: &mut Ui, column: &mut Column, view: &View, foe: &Foe) {
    if *foe == view.foes[view.chief] || foe.law().is_some() {
        sheets::powers(ui, column, view);
    }
    for (place, quirk) in foe.quirks().enumerate() {
        let detail = describe::duel::quirk(quirk, foe.scale, view.mode);
        let card = Card::new(quirk_icon(foe, place), describe::duel::quirk_name(foe, place), detail);
        card.accent(theme::BAD).show(ui, column);
    }
    fact(ui, column, &tr!("duel.foe.hp"), &format!("♥ {} / {}", foe.hp, foe.max_hp()));
    if foe.def.phases.len() > 1 {
        fact(ui, column, &tr!("duel.foe.phase"), &format!("{} / {}", foe.phase + 1, foe.def.phases.len()));
        column.text(ui, &tr!("duel.foe.phases"), Style::SMALL);
    }
    if foe.shield > 0 {
        fact(ui, column, &tr!("duel.foe.shield"), &format!("⛨ {}", foe.shield));
    }
    if foe.might > 0 {
        fact(ui, column, &tr!("duel.foe.might"), &signed(foe.might));
    }
    for (ahead, intent) in foe.plan().enumerate() {
        let (when, accent) = if ahead == 0 { ("duel.foe.now", theme::GOLD) } else { ("duel.foe.later", theme::CREAM) };
        let said = if ahead == 0 { describe::duel::intent_of(view, foe) } else { describe::duel::intent(intent) };
        Card::new(intent_icon(intent), tr!(when), said).accent(accent).show(ui, column);
    }
    if !view.bearers.is_empty() {
        column.text(ui, &describe::duel::aiming(view.deadly && *foe == view.foes[view.chief]), Style::SMALL);
    }
    for (&element, &amount) in &foe.statuses {
        status_card(element, amount).show(ui, column);
    }
    column.text(
        ui,
        &tr!("duel.foe.growth", turn = DUEL.grow_from_turn, growth = DUEL.growth, doubling = view.patience() + 1),
        Style::SMALL,
    );
}

fn aim(ui: &mut Ui, view: &View, using: &mut Use, commands: &mut Vec<Command>) -> bool {
    let command = Command::Use(*using);
    let refusal = view.check(&command).err().map(describe::duel::refusal);
    let mut confirm = Button::new("use", tr!("duel.use")).color(theme::PURPLE).refused(refusal.clone());
    if let Some(after) = view.clone().after(&command).ok().filter(|_| view.rolled) {
        let [now, then] = [view, &after].map(View::strike_damage);
        if now != then {
            confirm = confirm.detail(format!("⚔ {now} → {then}"));
        }
    }
    let closed = Dialog::new("duel-use", text::name(using.item)).button(confirm).show(ui, |ui, column| {
        kit_ware_card(Ware::Consumable(using.item), view.mode).refused(refusal).show(ui, column);
        let mut dice = view.dice.iter().zip(&view.kit.dice);
        let dice_differ = view.rolled || dice.any(|(die, &make)| die.hex.is_some() || make != Make::default());
        if let Some(die) = using.die.as_mut().filter(|_| dice_differ) {
            column.heading(ui, &tr!("duel.pick_die"));
            let dice =
                view.dice.iter().enumerate().map(|(index, &die)| (shown_face(die), describe::duel::die(view, index)));
            *die = pick(ui, column, "aim", dice.collect(), *die);
        }
        if let Some(face) = &mut using.face {
            column.heading(ui, &tr!("duel.pick_face"));
            let faces = FACES.map(|face| (face, tr!("duel.face", face = face))).collect();
            *face = pick(ui, column, "face", faces, usize::from(*face) - 1) as u8 + 1;
        }
    });
    let confirmed = ui.tapped("use");
    commands.extend(confirmed.then_some(command));
    closed || confirmed
}

fn cast(ui: &mut Ui, view: &View, chosen: &mut usize, commands: &mut Vec<Command>) -> bool {
    let Some(command) = view.pouch.charms.get(*chosen).map(|&charm| Command::Cast(charm)) else { return true };
    let forecast = view.forecast_of(&command);
    let confirm = Button::new("cast", tr!("charm.cast")).color(theme::PURPLE);
    let confirm = confirm.detail(format!("⚔ {}", forecast.damage()));
    let closed = Dialog::new("duel-charms", tr!("charm.title")).button(confirm).show(ui, |ui, column| {
        for (slot, &charm) in view.pouch.charms.iter().enumerate() {
            let card = charm_card(charm, describe::charm::effect(&view.pouch, charm, BattleKind::Duel));
            if card.selected(slot == *chosen).offer(ui, column, format!("charm-{slot}")) {
                *chosen = slot;
            }
        }
        for (index, foe) in view.foes.iter().enumerate().filter(|(_, foe)| foe.is_alive()) {
            let change = format!("♥ {} → {}", foe.hp, foe.hp - forecast.foe_losses[index]);
            fact(ui, column, &describe::duel::foe_name(view, index), &change);
        }
        column.text(ui, &tr!("duel.guardian"), Style::SMALL);
    });
    let confirmed = ui.tapped("cast");
    commands.extend(confirmed.then_some(command));
    closed || confirmed
}

/// A row of dice, each a face and a label. Returns the one that is now chosen.
fn pick(ui: &mut Ui, column: &mut Column, id: &str, dice: Vec<(u8, String)>, chosen: usize) -> usize {
    let mut picked = chosen;
    for (index, (rect, (face, label))) in column.take(56.0).columns(dice.len(), 2.0).zip(dice).enumerate() {
        let color = if index == chosen { theme::CREAM } else { theme::MUTED.darker(0.15) };
        DieLook { rim: (index == chosen).then_some(theme::GOLD), color, ..DieLook::plain(face) }.draw(
            ui,
            rect.center(),
            40.0,
        );
        if ui.control(Control::new(format!("{id}-{index}"), label, rect).selected(index == chosen)) {
            picked = index;
        }
    }
    picked
}
