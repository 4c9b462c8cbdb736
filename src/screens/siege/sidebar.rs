//! What a wide window shows above the table: the captains, the coming waves, the damage dealt and the log.

use super::looks::leader_sprite;
use super::summary;
use crate::rules::content::siege::Tier;
use crate::rules::siege::{Captain, Event, Origin, View};
use crate::rules::terms::Seat;
use crate::screens::aside::Log;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::{radius, space};
use crate::ui::{Look, Rect, Style, Ui, theme, vec2};

const CAPTION: f32 = 17.0;
const CAPTAINS: f32 = 46.0;
const LEADER: f32 = 72.0;
const FORECAST: f32 = 56.0;
const FORECAST_WAVES: usize = 6;
const AFFIX_SIDE: f32 = 20.0;
/// The least height that is worth giving to the damage and the log.
const LEDGER: f32 = 96.0;
/// The height that they keep before this wave's leader is given a picture.
const ROOMY_LEDGER: f32 = 110.0;

/// Each part is left out where there is no room for it.
pub fn draw(ui: &mut Ui, mut room: Rect, view: &View, seat: Seat, log: &Log) {
    let captains = &view.host_field().captains;
    if !captains.is_empty() && room.h > CAPTAINS + CAPTION + FORECAST + LEDGER {
        for (rect, captain) in room.cut_top(CAPTAINS).columns(captains.len(), space::SNUG).zip(captains) {
            draw_captain(ui, rect, captain);
        }
        room.cut_top(space::TIGHT);
    }
    if room.h > LEADER + CAPTION + FORECAST + ROOMY_LEDGER {
        draw_leader(ui, room.cut_top(LEADER), view);
        room.cut_top(space::TIGHT);
    }
    if room.h > CAPTION + FORECAST + LEDGER {
        draw_caption(ui, &mut room, &tr!("siege.forecast"));
    }
    if room.h > FORECAST {
        draw_forecast(ui, room.cut_top(FORECAST), view);
        room.cut_top(space::TIGHT);
    }
    if room.h > LEDGER {
        let [damage, page] = room.split([1.0, 1.15], space::SNUG);
        ui.well(damage);
        ui.paper(page);
        let [mut damage, mut lines] = [damage, page].map(|rect| rect.pad(space::SNUG, space::HAIR));
        draw_caption(ui, &mut damage, &tr!("siege.dealt"));
        summary::draw_leaders(ui, damage, view.field(seat));
        draw_caption(ui, &mut lines, &tr!("siege.log"));
        log.draw(ui, lines);
    }
}

fn draw_caption(ui: &mut Ui, room: &mut Rect, caption: &str) {
    ui.text(room.cut_top(CAPTION), caption, Style::NAME.size(14.0).color(theme::GOLD));
}

fn draw_leader(ui: &mut Ui, mut rect: Rect, view: &View) {
    let kind = view.leader();
    ui.well(rect);
    let picture = rect.cut_left(rect.h * 1.4);
    ui.sunburst(picture, if kind.boss { theme::RED } else { theme::PURPLE });
    ui.sprite(&leader_sprite(view, view.wave), picture);
    let mut words = rect.pad(space::GAP, space::TIGHT);
    ui.text(words.cut_top(words.h * 0.45), &describe::leader(view, view.wave), Style::HEADING);
    ui.text(words, &describe::raider_traits(view, kind, view.wave), Style::SMALL);
}

fn draw_captain(ui: &mut Ui, mut rect: Rect, captain: &Captain) {
    ui.well(rect);
    let rim = if captain.has_order() { theme::GOLD } else { theme::SLATE };
    ui.medallion(rect.cut_left(rect.h), &format!("face.{}", captain.person.as_str()), Look::PLAIN, rim);
    let mut words = rect.pad(space::TIGHT, space::HAIR);
    let order = if captain.has_order() { describe::order_name(captain.class) } else { tr!("siege.captain.given") };
    ui.text(words.cut_top(words.h * 0.4), &name(captain.person), Style::NAME);
    ui.text(words, &order, Style::SMALL);
}

/// This wave and those after it. The last place is kept for the next boss, however far off it is.
fn forecast(view: &View) -> Vec<u32> {
    let mut waves: Vec<u32> = (view.wave..=view.waves).take(FORECAST_WAVES).collect();
    if let Some(boss) = (view.wave..=view.waves).find(|&wave| view.leader_of(wave).boss)
        && let Some(last) = waves.last_mut()
    {
        *last = boss.max(*last);
    }
    waves
}

fn draw_forecast(ui: &mut Ui, rect: Rect, view: &View) {
    for (place, wave) in rect.columns(FORECAST_WAVES, space::TIGHT).zip(forecast(view)) {
        let color = match () {
            _ if view.leader_of(wave).boss => theme::RED,
            _ if wave == view.wave => theme::AMBER,
            _ => theme::SLATE,
        };
        ui.gradient(place, radius::MEDIUM, color.darker(0.6), color);
        ui.sprite(&leader_sprite(view, wave), place.inset(space::HAIR));
        if let Some(affix) = view.affix_of(wave) {
            ui.sprite(&affix.key(), Rect::square(place.at(1.0, 0.0) + vec2(-0.5, 0.5) * AFFIX_SIDE, AFFIX_SIDE));
        }
        ui.text_at(place.at(0.2, 0.84), &wave.to_string(), Style::BADGE.size(14.0), 1.0);
    }
}

/// A siege that is resumed remembers only its waves.
pub fn opening_log(view: &View) -> Log {
    let mut log = Log::default();
    (1..=view.wave).map(|wave| wave_entry(view, wave)).for_each(|(sprite, line)| log.add(sprite, line));
    log
}

fn wave_entry(view: &View, wave: u32) -> (String, String) {
    let line = format!("{}: {}", tr!("siege.wave_banner", wave = wave), describe::leader(view, wave));
    (leader_sprite(view, wave), line)
}

/// The picture and the line that the log keeps of an event, if it is worth one.
pub fn log_entry(view: &View, mine: Seat, event: &Event) -> Option<(String, String)> {
    Some(match *event {
        Event::WaveBegan { wave, .. } => wave_entry(view, wave),
        Event::Arrived { seat, guardian, origin, .. } if seat == mine && origin != Origin::Pencil => {
            (guardian.key(), format!("{}: {}", word("siege.tier", guardian.tier), name(guardian)))
        }
        Event::Arrived { seat, guardian, .. } if seat != mine && guardian.tier >= Tier::Legendary => {
            (guardian.key(), tr!("siege.partners", name = name(guardian)))
        }
        Event::Slain { kind, .. } if kind.is_great() => {
            ("icon.skull".to_owned(), tr!(if kind.boss { "siege.boss_slain" } else { "siege.hunt.won" }))
        }
        Event::MissionDone { seat, mission } if seat == mine => {
            let line = tr!("siege.missions.banner", name = name(mission), price = describe::price(mission.reward));
            ("icon.mission".to_owned(), line)
        }
        Event::Upgraded { seat, upgrade } if seat == mine => {
            ("icon.up".to_owned(), describe::upgraded(view.field(seat), upgrade))
        }
        Event::PowerActed { power } => (power.key(), name(power)),
        _ => return None,
    })
}
