//! The dialogs that explain the duel, and the one that aims a consumable.

use super::banner;
use super::die::{DieLook, shown_face};
use super::gauge::Gauge;
use super::icons::foe_figure;
use super::popup::Popup;
use super::{foe, hands, order, sheets};
use crate::rules::content::duel::FACES;
use crate::rules::die::Make;
use crate::rules::duel::{Command, Use, View, Ware};
use crate::rules::terms::BattleKind;
use crate::screens::cards::{charm_card, kit_ware_card};
use crate::text::{self, describe, tr};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Column, Control, Dialog, Rect, Style, Ui, theme};

const VICTIM: f32 = 40.0;
const BAR: f32 = 24.0;
const CHARM_NAME: f32 = 36.0;

impl Popup {
    /// Returns whether it is done with.
    pub fn draw(&mut self, ui: &mut Ui, view: &View, commands: &mut Vec<Command>) -> bool {
        match self {
            Popup::Hands(odds) => Dialog::new("duel-hands", tr!("duel.hands"))
                .show(ui, |ui, column| hands::show(ui, column, view, odds.as_ref())),
            Popup::Kit => order::kit(ui, view, commands),
            Popup::Powers => {
                Dialog::new("duel-powers", describe::duel::foe_name(view, view.chief)).show(ui, |ui, column| {
                    foe::head(ui, column, view, view.chief);
                    foe::powers(ui, column, view);
                })
            }
            Popup::Bearer(die) => sheets::bearer(ui, view, *die, commands),
            Popup::Sacrifice => sheets::sacrifice(ui, view, commands),
            Popup::Charms(slot) => cast(ui, view, slot, commands),
            Popup::Relic(shown) => order::relic(ui, view, *shown, commands),
            Popup::Foe(index) => Dialog::new("duel-foe", describe::duel::foe_name(view, *index))
                .show(ui, |ui, column| foe::show(ui, column, view, *index)),
            Popup::Use(using) => aim(ui, view, using, commands),
        }
    }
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
        let charms = &view.pouch.charms;
        let card = |charm| charm_card(charm, describe::charm::effect(&view.pouch, charm, BattleKind::Duel));
        let row = banner::take(ui, column).pad(0.0, space::TIGHT);
        let row = row.centered(row.h * charms.len() as f32, row.h);
        for (slot, (rect, &charm)) in row.columns(charms.len(), space::GAP).zip(charms).enumerate() {
            let (card, is_chosen) = (card(charm), slot == *chosen);
            summon(ui, rect, &card.sprite, &text::name(charm), is_chosen);
            let label = format!("{}, {}", card.title, card.detail);
            if ui.control(Control::new(format!("charm-{slot}"), label, rect).selected(is_chosen)) {
                *chosen = slot;
            }
        }
        card(charms[*chosen]).spell_out(ui, column);
        for (index, foe) in view.foes.iter().enumerate().filter(|(_, foe)| foe.is_alive()) {
            let (mut row, (sprite, look)) = (column.take(VICTIM), foe_figure(view, index));
            ui.sprite_with(&sprite, row.cut_left(VICTIM), look);
            let [name, bar] = row.pad(space::TIGHT, 0.0).split([1.0, 1.5], space::GAP);
            ui.text(name, &describe::duel::foe_name(view, index), Style::NAME);
            let health =
                Gauge { hp: foe.hp, most: foe.max_hp(), losing: forecast.foe_losses[index], color: theme::RED };
            health.draw(ui, &format!("victim-{index}"), bar.centered(bar.w, BAR), &health.caption(bar));
        }
        column.text(ui, &tr!("duel.guardian"), Style::SMALL);
    });
    let confirmed = ui.tapped("cast");
    commands.extend(confirmed.then_some(command));
    closed || confirmed
}

/// A charm's guardian, on a card.
fn summon(ui: &mut Ui, rect: Rect, sprite: &str, name: &str, is_chosen: bool) {
    if is_chosen {
        ui.fill(rect.inset(-space::TIGHT), radius::LARGE, theme::AMBER);
    }
    ui.fill(rect, radius::MEDIUM, theme::NIGHT);
    let mut window = rect.inset(stroke::BOLD);
    let color = if is_chosen { theme::GOLD } else { theme::CREAM };
    ui.text(window.cut_bottom(CHARM_NAME), name, Style::NAME.size(16.0).centered().color(color));
    ui.sunburst(window, if is_chosen { theme::ORANGE } else { theme::BLUE });
    ui.sprite(sprite, window);
}

/// A row of dice, each a face and a label. Returns the one that is now chosen.
fn pick(ui: &mut Ui, column: &mut Column, id: &str, dice: Vec<(u8, String)>, chosen: usize) -> usize {
    let mut picked = chosen;
    for (index, (rect, (face, label))) in column.take(56.0).columns(dice.len(), 2.0).zip(dice).enumerate() {
        let color = if index == chosen { theme::CREAM } else { theme::WORN };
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
