//! The enemy inspector: a raider on the road, or the kind that leads a wave.

use super::{gauge, inspector, raiders};
use crate::rules::content::Id;
use crate::rules::content::siege::{RaiderDef, Stat};
use crate::rules::siege::{Raider, View};
use crate::rules::terms::Seat;
use crate::screens::common;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::{Card, Dialog, Rect, Style, Ui, theme};

pub struct Foe {
    kind: Id<RaiderDef>,
    name: String,
    sprite: String,
    health: i64,
    full_health: i64,
    armour: i64,
    speed: i64,
    ailments: String,
    /// The ticks that there are to slay a boss.
    deadline: u32,
}

impl Foe {
    pub fn leading(view: &View, wave: u32) -> Foe {
        if let Some(boss) = view.boss().filter(|_| wave == view.wave) {
            return Foe::live(view, boss);
        }
        let kind = view.lineup[wave as usize - 1];
        Foe {
            kind,
            name: describe::leader(view, wave),
            sprite: raiders::leader_sprite(view, wave),
            health: view.health_of(kind, wave),
            full_health: view.health_of(kind, wave),
            armour: view.armour_of(kind).into(),
            speed: view.field(Seat::Player).scaled(Stat::RaiderSpeed, kind.speed.into()),
            ailments: String::new(),
            deadline: view.boss_ticks(),
        }
    }

    pub fn live(view: &View, raider: &Raider) -> Foe {
        let hindered = raider.slow.is_active() || raider.stun.is_active();
        Foe {
            kind: raider.kind,
            name: if raider.kind.boss { describe::leader(view, view.wave) } else { name(raider.kind) },
            sprite: raiders::sprite(view, raider),
            health: raider.health,
            full_health: raider.full_health,
            armour: raider.armour_left(),
            speed: if hindered { raider.stride } else { raider.speed }.into(),
            ailments: describe::ailments(raider),
            deadline: view.ticks_left(),
        }
    }
}

pub fn draw_tray(ui: &mut Ui, rect: Rect, view: &View, id: u32) {
    let Some(raider) = raiders::find(view, id) else { return };
    let (foe, mut rect) = (Foe::live(view, raider), rect.centered(rect.w, 130.0));
    let mut top = rect.cut_top((rect.h * 0.5).max(50.0));
    inspector::portrait_button(ui, &mut top, &foe.sprite);
    gauge(ui, top.cut_bottom(22.0), foe.health, foe.full_health, theme::RED);
    ui.text(top, &foe.name, Style::LABEL.color(if foe.kind.boss { theme::BAD } else { theme::CREAM }));
    let (speed, resolve) = (describe::pace(foe.speed), foe.kind.resolve);
    let stats = tr!("siege.foe.stats", armour = foe.armour, speed = speed, resolve = resolve);
    ui.text(rect.cut_top(rect.h * 0.45), &stats, Style::BODY.size(14.0).centered());
    let (ailments, color) =
        if foe.ailments.is_empty() { (tr!("siege.foe.hale"), theme::MUTED) } else { (foe.ailments, theme::GOOD) };
    ui.text(rect, &ailments, Style::SMALL.centered().color(color));
}

/// Returns whether it was closed.
pub fn details(ui: &mut Ui, foe: &Foe) -> bool {
    Dialog::new("siege-foe", foe.name.clone()).show(ui, |ui, column| {
        let mut top = column.take(64.0);
        ui.sprite(&foe.sprite, top.cut_left(64.0));
        gauge(ui, top.pad(6.0, 19.0), foe.health, foe.full_health, theme::RED);
        common::fact(ui, column, &tr!("siege.foe.armour"), &foe.armour.to_string());
        common::fact(ui, column, &tr!("siege.foe.speed"), &describe::pace(foe.speed));
        common::fact(ui, column, &tr!("siege.foe.resolve"), &format!("{}%", foe.kind.resolve));
        if foe.kind.regrowth > 0 {
            common::fact(ui, column, &tr!("siege.foe.regrowth"), &format!("{}%", foe.kind.regrowth));
        }
        if foe.kind.boss {
            common::fact(ui, column, &tr!("siege.foe.deadline"), &describe::clock(foe.deadline));
        }
        if !foe.ailments.is_empty() {
            column.text(ui, &foe.ailments, Style::BODY.color(theme::GOOD));
        }
        if let Some(assault) = foe.kind.assault {
            let card = Card::new("icon.warning", tr!("siege.foe.assault"), describe::assault(assault));
            card.accent(theme::BAD).show(ui, column);
        }
        column.text(ui, &tr!("siege.foe.rule"), Style::SMALL);
    })
}
