//! What a number on screen means. A screen marks its place, and a tap there opens the explanation.

use crate::rules::content::run::RUN;
use crate::rules::content::siege::{ECONOMY, Tier, WAVES};
use crate::rules::siege::FULL_STACK;
use crate::rules::siege::{self};
use crate::rules::terms::Seat;
use crate::rules::{BattleView, View, duel};
use crate::text::describe::{self, join};
use crate::text::{tr, word};
use crate::ui::{Card, Color, Column, Control, Dialog, Rect, Ui, theme};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    Gold,
    Health,
    Score,
    Turn,
    Purse,
    Wave,
    Crowd,
}

impl Topic {
    fn id(self) -> String {
        format!("term-{}", <&str>::from(self))
    }

    /// Makes `rect`, grown to a finger's size, explain itself. `shown` is what it reads.
    pub fn mark(self, ui: &mut Ui, rect: Rect, shown: &str) {
        let rect = Rect::around(rect.center(), rect.w.max(theme::MIN_CONTROL), rect.h.max(theme::MIN_CONTROL));
        ui.control(Control::new(self.id(), join([word("topic", self), shown.to_owned()], ": "), rect));
    }

    pub fn chip(self, ui: &mut Ui, rect: Rect, shown: &str, color: Color) {
        ui.chip(rect, shown, color);
        self.mark(ui, rect, shown);
    }

    pub fn tapped(ui: &Ui) -> Option<Topic> {
        Topic::VARIANTS.iter().copied().find(|topic| ui.tapped(&topic.id()))
    }

    /// `lead` comes before the explanation. Returns whether the player closed it.
    pub fn explain(self, ui: &mut Ui, view: &View, seat: Seat, lead: impl FnOnce(&mut Ui, &mut Column)) -> bool {
        let kit = &view.run.kit;
        let cards = match (self, &view.battle) {
            (Topic::Gold, _) => vec![term("icon.gold", "gold", &[])],
            (_, Some(BattleView::Duel(duel))) => self.in_duel(duel),
            (_, Some(BattleView::Siege(siege))) => self.in_siege(siege, seat),
            _ => vec![health(kit)],
        };
        Dialog::new("term", word("topic", self)).show(ui, |ui, column| {
            lead(ui, column);
            cards.iter().for_each(|card| card.show(ui, column));
        })
    }

    fn in_duel(self, view: &duel::View) -> Vec<Card> {
        if let Topic::Score = self {
            return vec![term("icon.die", "chips", &[]), term("icon.star", "mult", &[])];
        }
        let rerolls = term("icon.reroll", "rerolls", &[view.rerolls_left().to_string()]);
        vec![rerolls, term("icon.shield", "block", &[]), health(&view.kit)]
    }

    fn in_siege(self, view: &siege::View, seat: Seat) -> Vec<Card> {
        let armour = view.armour_of(view.leader());
        let tiers = join(Tier::SUMMONED.iter().map(|&tier| word("siege.tier", tier)), " → ");
        match self {
            Topic::Wave => vec![
                term("icon.hourglass", "clock", &[describe::siege::clock(WAVES.wave_ticks), view.waves.to_string()]),
                term(
                    "icon.crown",
                    "deadline",
                    &[WAVES.boss_every.to_string(), describe::siege::clock(view.boss_ticks())],
                ),
            ],
            Topic::Crowd => vec![
                term("icon.skull", "raiders", &[view.raiders.len().to_string(), view.raider_limit().to_string()]),
                term("icon.shield", "armour", &[armour.to_string(), siege::armour_percent(armour).to_string()]),
            ],
            _ => vec![
                term(
                    "icon.gold",
                    "coins",
                    &[describe::siege::price(ECONOMY.kill), describe::siege::price(view.field(seat).summon_price())],
                ),
                term("icon.spark", "stones", &[describe::siege::price(ECONOMY.boss)]),
                term("icon.merge", "tiers", &[FULL_STACK.to_string(), tiers]),
                term("icon.flag", "cells", &[siege::road::CELLS.to_string(), FULL_STACK.to_string()]),
                term("icon.mana", "mana", &[]),
            ],
        }
    }
}

fn health(kit: &duel::Kit) -> Card {
    term("icon.heart", "health", &[RUN.lost_siege_hp.to_string(), RUN.boss_walker_hp.to_string()])
        .tag(format!("{}/{}", kit.hp, kit.max_hp))
}

/// `figures` fill the slots `{a}` and `{b}`.
fn term(icon: &str, name: &str, figures: &[String]) -> Card {
    let [a, b] = [0, 1].map(|slot| figures.get(slot).map_or("", String::as_str));
    Card::new(icon, tr!(format!("term.{name}.name")), tr!(format!("term.{name}.help"), a = a, b = b))
}
