//! The dialogs that explain the duel, and the one that aims a consumable.

use super::die::{DieLook, shown_face};
use super::gauge::Gauge;
use super::icons::{foe_figure, intent_icon, quirk_icon};
use super::{hands, sheets};
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, FACES, RelicDef};
use crate::rules::die::Make;
use crate::rules::duel::{Command, Odds, Use, View, Ware};
use crate::rules::terms::BattleKind;
use crate::screens::cards::{arrange_kit, charm_card, kit_ware_card, relic_card};
use crate::screens::common::fact;
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Column, Control, Dialog, Rect, Style, Ui, theme};

const PORTRAIT: f32 = 150.0;
const BAR: f32 = 22.0;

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
                .show(ui, |ui, column| hands::show(ui, column, view, odds.as_ref())),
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
                .show(ui, |ui, column| foe(ui, column, view, *index)),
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

/// The foe against rays, over its HP.
fn portrait(ui: &mut Ui, mut rect: Rect, view: &View, index: usize) {
    let (foe, (sprite, look)) = (&view.foes[index], foe_figure(view, index));
    ui.sunburst(rect, theme::ORANGE);
    let bar = rect.cut_bottom(BAR + space::GAP).inset(space::TIGHT);
    ui.figure(&sprite, rect.at(0.5, 1.0), rect.h, look);
    let health = Gauge { hp: foe.hp, most: foe.max_hp(), losing: 0, color: theme::RED };
    health.draw(ui, "portrait", bar, &format!("♥ {} / {}", foe.hp, foe.max_hp()));
}

fn foe(ui: &mut Ui, column: &mut Column, view: &View, index: usize) {
    let foe = &view.foes[index];
    portrait(ui, column.take(PORTRAIT), view, index);
    if *foe == view.foes[view.chief] || foe.law().is_some() {
        sheets::powers(ui, column, view);
    }
    for (place, quirk) in foe.quirks().enumerate() {
        let detail = describe::duel::quirk(quirk, foe.scale, view.mode);
        let card = Card::new(quirk_icon(foe, place), describe::duel::quirk_name(foe, place), detail);
        card.accent(theme::BAD).show(ui, column);
    }
    if foe.def.phases.len() > 1 {
        let card = Card::new("icon.heart", tr!("duel.foe.phase"), tr!("duel.foe.phases"));
        card.tag(format!("{} / {}", foe.phase + 1, foe.def.phases.len())).show(ui, column);
    }
    if foe.shield > 0 {
        column.remark(ui, "icon.shield", &format!("{}: {}", tr!("duel.foe.shield"), foe.shield), Style::BODY);
    }
    if foe.might > 0 {
        column.remark(ui, "icon.up", &format!("{}: {}", tr!("duel.foe.might"), signed(foe.might)), Style::BODY);
    }
    let now = Card::new(intent_icon(foe.intent()), tr!("duel.foe.now"), describe::duel::intent_of(view, foe));
    now.accent(theme::GOLD).show(ui, column);
    for intent in foe.plan().skip(1) {
        let said = format!("{}: {}", tr!("duel.foe.later"), describe::duel::intent(intent));
        column.remark(ui, intent_icon(intent), &said, Style::SMALL);
    }
    if !view.bearers.is_empty() {
        column.remark(
            ui,
            "icon.target",
            &describe::duel::aiming(view.deadly && *foe == view.foes[view.chief]),
            Style::SMALL,
        );
    }
    for (&element, &amount) in &foe.statuses {
        hands::status_card(element, amount).show(ui, column);
    }
    column.remark(
        ui,
        "icon.hourglass",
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
