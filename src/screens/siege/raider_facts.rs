//! The facts about a raider on the road, or the kind that leads a wave.

use super::looks::leader_sprite;
use super::widgets::gauge;
use super::{inspector, raiders};
use crate::rules::content::Id;
use crate::rules::content::run::{AffixId, PowerId};
use crate::rules::content::siege::{Quirk, RaiderDef};
use crate::rules::siege::{Raider, View};
use crate::text::describe::{join, siege as describe};
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Card, Dialog, Rect, Style, Ui, theme};

const GAUGE: f32 = 26.0;

pub struct RaiderFacts {
    kind: Id<RaiderDef>,
    name: String,
    sprite: String,
    health: i64,
    full_health: i64,
    armour: i64,
    speed: i64,
    ailments: String,
    quirk: Option<Quirk>,
    affix: Option<AffixId>,
    /// What is left of its shield, or of the time for its prize.
    affix_left: String,
    /// The power that has sent it.
    power: Option<PowerId>,
    /// The ticks that there are to slay a boss.
    deadline: u32,
}

impl RaiderFacts {
    pub fn leading(view: &View, wave: u32) -> RaiderFacts {
        if wave == view.wave
            && let Some(boss) = view.boss()
        {
            return RaiderFacts::live(view, boss);
        }
        let kind = view.leader_of(wave);
        RaiderFacts {
            kind,
            name: describe::leader(view, wave),
            sprite: leader_sprite(view, wave),
            health: view.health_of(kind, wave),
            full_health: view.health_of(kind, wave),
            armour: view.armour_of(kind).into(),
            speed: view.speed_of(kind).into(),
            ailments: String::new(),
            quirk: kind.quirk,
            affix: view.affix_of(wave),
            affix_left: String::new(),
            power: None,
            deadline: view.boss_ticks(),
        }
    }

    pub fn live(view: &View, raider: &Raider) -> RaiderFacts {
        let hindered = raider.slow.is_active() || raider.stun.is_active();
        RaiderFacts {
            kind: raider.kind,
            name: if raider.kind.boss { describe::leader(view, view.wave) } else { name(raider.kind) },
            sprite: raiders::sprite(view, raider),
            health: raider.health,
            full_health: raider.full_health,
            armour: raider.armour_left(),
            speed: if hindered { raider.stride } else { raider.pace() }.into(),
            ailments: describe::ailments(raider),
            quirk: if raider.errand.is_some() { None } else { raider.kind.quirk },
            affix: raider.affix,
            affix_left: match raider.prize_ticks(view.tick) {
                Some(ticks) => describe::clock(ticks),
                None if raider.shield > 0 => format!("⛨{}", raider.shield),
                None => String::new(),
            },
            power: raider.errand.map(|errand| errand.power),
            deadline: view.ticks_left(),
        }
    }
}

pub fn draw_tray(ui: &mut Ui, rect: Rect, view: &View, id: u32) {
    let Some(raider) = view.raider(id) else { return };
    let (facts, mut rect) = (RaiderFacts::live(view, raider), rect.centered(rect.w, 130.0));
    let mut top = rect.cut_top((rect.h * 0.5).max(50.0));
    inspector::portrait_button(ui, &mut top, &facts.sprite, theme::PURPLE);
    gauge(ui, top.cut_bottom(22.0), facts.health, facts.full_health, theme::RED);
    let habits = facts.quirk.map(describe::quirk_name).into_iter().chain(facts.affix.map(name));
    let title = join([facts.name.clone()].into_iter().chain(habits), " · ");
    ui.text(top, &title, Style::LABEL.color(if facts.kind.boss { theme::BAD } else { theme::CREAM }));
    let (speed, resolve) = (describe::pace(facts.speed), facts.kind.resolve);
    let stats = tr!("siege.foe.stats", armour = facts.armour, speed = speed, resolve = resolve);
    ui.text(rect.cut_top(rect.h * 0.45), &stats, Style::BODY.size(14.0).centered());
    let (ailments, color) =
        if facts.ailments.is_empty() { (tr!("siege.foe.hale"), theme::MUTED) } else { (facts.ailments, theme::GOOD) };
    ui.text(rect, &ailments, Style::SMALL.centered().color(color));
}

/// Returns whether it was closed.
pub fn details(ui: &mut Ui, facts: &RaiderFacts) -> bool {
    Dialog::new("siege-foe", facts.name.clone()).show(ui, |ui, column| {
        let mut stats = vec![
            ("icon.shield", facts.armour.to_string(), tr!("siege.foe.armour")),
            ("icon.boot", describe::pace(facts.speed), tr!("siege.foe.speed")),
            ("icon.fist", format!("{}%", facts.kind.resolve), tr!("siege.foe.resolve")),
        ];
        if facts.kind.regrowth > 0 {
            stats.push(("icon.heart", format!("{}%", facts.kind.regrowth), tr!("siege.foe.regrowth")));
        }
        if facts.kind.boss {
            stats.insert(0, ("icon.hourglass", describe::clock(facts.deadline), tr!("siege.foe.deadline")));
        }
        let picture = ui.showcase(column, if facts.kind.boss { theme::RED } else { theme::PURPLE }, &stats);
        ui.sprite(&facts.sprite, picture.inset(space::GAP));
        gauge(ui, column.take(GAUGE), facts.health, facts.full_health, theme::RED);
        if !facts.ailments.is_empty() {
            column.text(ui, &facts.ailments, Style::BODY.color(theme::GOOD));
        }
        if let Some(quirk) = facts.quirk {
            Card::new("icon.eye", describe::quirk_name(quirk), describe::quirk(quirk))
                .accent(theme::ORANGE)
                .show(ui, column);
        }
        if let Some(affix) = facts.affix {
            let card = Card::new(affix.key(), name(affix), describe::affix(affix));
            card.accent(theme::BAD).tag(facts.affix_left.clone()).show(ui, column);
        }
        if let Some(power) = facts.power {
            Card::new(power.key(), name(power), describe::power(power)).accent(theme::BAD).show(ui, column);
        }
        if let Some(assault) = facts.kind.assault {
            let card = Card::new("icon.warning", tr!("siege.foe.assault"), describe::assault(assault));
            card.accent(theme::BAD).show(ui, column);
        }
        ui.footnote(column, &tr!("siege.rules"), &tr!("siege.foe.rule"));
    })
}
