//! One prize up close, with the button that unlocks, equips or unequips it.

use super::{Action, plaque, shelf_color};
use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::lobby::{Command, Lobby, Prize};
use crate::text::describe::{self, siege};
use crate::text::{name, tr};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Card, Column, Dialog, Look, Rect, Style, Ui, Vec2, ease, theme};
use std::f32::consts::TAU;

const FLOURISH_SECONDS: f32 = 0.9;
const RAYS: usize = 14;

pub struct Details {
    prize: Prize,
    /// How far along the flourish is, from 0 to 1, once the prize has been unlocked here.
    flourish: Option<f32>,
}

impl Details {
    pub fn new(prize: Prize) -> Details {
        Details { prize, flourish: None }
    }

    /// Returns whether it is done with.
    pub fn draw(&mut self, ui: &mut Ui, lobby: &Lobby, actions: &mut Vec<Action>) -> bool {
        let prize = self.prize;
        // Just after an unlock the button only closes, so that a second tap cannot take the new prize off.
        let offer = offer(prize, lobby).filter(|_| self.flourish.is_none() || !lobby.equipped().contains(&prize));
        let command = offer.as_ref().map(|(command, _)| *command);
        let refusal = command.and_then(|command| lobby.check(command).err()).map(describe::lobby::refusal);
        let button = offer.map_or_else(
            || Button::new("okay", tr!("okay")).color(theme::GREEN),
            |(_, button)| button.refused(refusal.clone()),
        );
        let closed = Dialog::new("prize", tr!(prize.key())).button(button).show(ui, |ui, column| {
            let height = if ui.viewport.portrait { 124.0 } else { 84.0 };
            self.showcase(ui, column.take(height), lobby);
            if let Some(refusal) = &refusal {
                column.text(ui, refusal, Style::BODY.color(theme::BAD).centered());
            }
            column.text(ui, &describe::lobby::effect(prize), Style::BODY.centered());
            match prize {
                Prize::Recipe(mythic) => recipe(ui, column, mythic),
                Prize::Treasure(treasure) => {
                    let mythic = treasure.mythic;
                    let title = tr!("lobby.replaces", skill = siege::skill_name(mythic));
                    Card::new(mythic.key(), title, siege::tabled_strike(&mythic, &mythic.skill)).show(ui, column);
                }
                Prize::Pet(_) | Prize::Artifact(_) => {}
            }
        });
        actions.extend(
            command.filter(|_| ["unlock", "equip", "unequip"].iter().any(|id| ui.tapped(id))).map(Action::Lobby),
        );
        if ui.tapped("unlock") {
            self.flourish = Some(0.0);
            ui.announce(format!("{}: {}", tr!("lobby.unlocked"), tr!(prize.key())));
        }
        closed || ["okay", "equip", "unequip"].iter().any(|id| ui.tapped(id))
    }

    fn showcase(&mut self, ui: &mut Ui, rect: Rect, lobby: &Lobby) {
        plaque(ui, rect, shelf_color(self.prize.shelf()).darker(if lobby.owns(self.prize) { 0.0 } else { 0.35 }));
        ui.glow(Rect::square(rect.center(), rect.h * 0.6), rect.h, 18.0, theme::CREAM.alpha(0.25));
        let mut look = Look::PLAIN;
        if let Some(progress) = &mut self.flourish {
            *progress = ui.progress(*progress + ui.seconds / FLOURISH_SECONDS).min(1.0);
            ui.clipped(rect.inset(3.0), |ui| radiance(ui, rect, *progress));
            look = Look { flash: 1.0 - ease::out(*progress), ..look.scaled(0.4 + 0.6 * ease::pop(*progress * 1.6)) };
            if *progress < 1.0 {
                ui.set_busy();
            }
        }
        ui.sprite_with(&self.prize.key(), rect.inset(GAP), look);
        if lobby.owns(self.prize) {
            let state = tr!(if lobby.equipped().contains(&self.prize) { "lobby.equipped" } else { "lobby.unlocked" });
            ui.chip(Rect::new(rect.x + 6.0, rect.y + 6.0, 108.0, 24.0), &state, theme::GOOD);
        }
    }
}

/// Rays that open and stay, and a ring of sparks that flies out of them.
fn radiance(ui: &mut Ui, rect: Rect, progress: f32) {
    let (center, spread) = (rect.center(), ease::out(progress));
    for ray in 0..RAYS {
        let way = Vec2::from_angle(TAU * ray as f32 / RAYS as f32 + 0.6 * spread);
        let reach = rect.h * spread * if ray % 2 == 0 { 0.9 } else { 0.6 };
        ui.line(center + way * reach * 0.45, center + way * reach, 6.0, theme::GOLD.alpha(0.55));
        let spark = Rect::square(center + way * reach * 1.5, 26.0);
        ui.sprite_with("icon.spark_flame", spark, Look::PLAIN.faded(3.0 * (1.0 - progress)));
    }
    ui.ring(center, rect.w * 0.5 * spread, 5.0, theme::CREAM.alpha(1.0 - progress));
}

/// What can be done with a prize next. An unlocked recipe needs nothing more.
fn offer(prize: Prize, lobby: &Lobby) -> Option<(Command, Button)> {
    if !lobby.owns(prize) {
        let button = Button::new("unlock", tr!("lobby.unlock")).detail(describe::lobby::sparks(prize.sparks()));
        Some((Command::Unlock(prize), button.color(theme::AMBER)))
    } else if lobby.equipped().contains(&prize) {
        Some((Command::Unequip(prize), Button::new("unequip", tr!("lobby.unequip"))))
    } else {
        let button = Button::new("equip", tr!("lobby.equip")).color(theme::GREEN);
        (prize.shelf().slots() > 0).then_some((Command::Equip(prize), button))
    }
}

fn recipe(ui: &mut Ui, column: &mut Column, mythic: Id<GuardianDef>) {
    let parts = &mythic.def().recipe;
    let row = column.take(52.0).centered(64.0 * parts.len() as f32, 52.0);
    for (rect, part) in row.columns(parts.len(), GAP).zip(parts) {
        plaque(ui, rect, theme::SLATE);
        ui.sprite(&part.key(), rect.inset(3.0));
    }
    column.text(ui, &describe::join(parts.iter().map(|&part| name(part)), " + "), Style::SMALL.centered());
    if let Some(talent) = mythic.talent {
        Card::new("icon.star", tr!("siege.talent_title"), siege::talent(talent)).accent(theme::ORANGE).show(ui, column);
    }
    Card::new("icon.spark", siege::skill_name(mythic), siege::tabled_strike(&mythic, &mythic.skill)).show(ui, column);
    if let Some(aura) = mythic.aura {
        Card::new("icon.up", tr!("lobby.aura"), siege::aura(aura, 1)).show(ui, column);
    }
    if let Some(evolution) = mythic.evolution {
        let title = tr!("lobby.evolves", name = name(evolution.into));
        Card::new(evolution.into.key(), title, siege::feat(evolution)).accent(theme::SKY).show(ui, column);
    }
}
