//! The pictures of foes, elements, hexes, hazards, intents, quirks and the lines of a score.

use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, Form, Gain, Hex, Move, Quirk, Scheme};
use crate::rules::duel::{Event, Foe, Hazard, Line, Source, View};
use crate::ui::{Color, Look, theme};

/// A lieutenant takes the chief's place, in the enemy's colours.
pub fn foe_figure(view: &View, foe: usize) -> (String, Look) {
    match view.lieutenant {
        Some(lieutenant) if foe == view.chief => (lieutenant.figure.clone(), Look::tinted(theme::RED)),
        _ => (view.foes[foe].def.sprite.clone(), Look::PLAIN),
    }
}

pub fn element_icon(element: Id<ElementDef>) -> String {
    format!("icon.{}", element.as_str())
}

pub fn hex_icon(hex: Hex) -> &'static str {
    match hex {
        Hex::Lock => "icon.lock",
        Hex::Freeze => "icon.ice",
        Hex::Burn => "icon.fire",
        Hex::Blind => "icon.blind",
    }
}

/// The picture of the quirk in this place of a foe's list.
pub fn quirk_icon(foe: &Foe, place: usize) -> String {
    match foe.def.def().quirks.get(place) {
        Some(own) => badge(own).to_owned(),
        None => foe.affix.map(|affix| affix.key()).unwrap_or_default(),
    }
}

/// A quirk that an affix can give wears that affix's badge.
fn badge(quirk: &Quirk) -> &'static str {
    match quirk {
        Quirk::Takes { percent, .. } => takes_badge(*percent),
        Quirk::Festers(_) => "quirk.festers",
        Quirk::Spites { .. } => "quirk.spites",
        Quirk::Pierces => "quirk.pierces",
        Quirk::Overreaches(_) => "quirk.overreaches",
        Quirk::Hampers(_) => "quirk.hampers",
        Quirk::Plated(_) => "affix.plated",
        Quirk::Warded => "affix.warded",
        Quirk::Bodyguard => "affix.guarding",
        Quirk::Thorns(_) => "affix.thorny",
        Quirk::Bursts(_) => "affix.volatile",
        Quirk::Swift(_) => "affix.swift",
        Quirk::Rages(_) => "affix.raging",
        Quirk::Banner(_) => "affix.bannered",
        Quirk::Avenges(_) => "affix.vengeful",
        Quirk::Regenerates(_) => "affix.mending",
        Quirk::Drains(_) => "affix.vampiric",
        Quirk::Revives(_) => "affix.undying",
        Quirk::Shell(_) => "affix.shielded",
        Quirk::Bounty { .. } => "affix.gilded",
    }
}

fn takes_badge(percent: i32) -> &'static str {
    if percent > 100 { "quirk.weakness" } else { "quirk.takes" }
}

/// The picture of what a line comes from.
pub fn source_icon(view: &View, line: &Line) -> String {
    match line.source {
        Source::Hand(_) => "node.duel".to_owned(),
        Source::Die(_) | Source::Material(_) => "icon.die".to_owned(),
        Source::Relic(relic) => relic.key(),
        Source::Combo(combo) => element_icon(combo.elements[0]),
        Source::Status(element) => element_icon(element),
        Source::Consumable(item) => item.key(),
        Source::Law(_) => "icon.crown".to_owned(),
        Source::Walker => view.kit.archetype.key(),
        Source::Mark { mark, .. } => mark.key(),
        Source::Pencil => "pencil.plain".to_owned(),
        Source::Power(power) => power.key(),
        Source::Foe(_) => takes_badge(line.amount).to_owned(),
    }
}

/// The colour of the part of the sum that a gain goes to, if it goes to any.
pub fn gain_color(gain: Gain) -> Option<Color> {
    match gain {
        Gain::Chips | Gain::ChipsPercent => Some(theme::BLUE),
        Gain::Mult | Gain::MultPercent => Some(theme::RED),
        Gain::Damage | Gain::DamagePercent => Some(theme::ORANGE),
        _ => None,
    }
}

/// For the log.
pub fn event_icon(event: &Event) -> String {
    let sprite = match *event {
        Event::Marked { mark, .. } => return mark.key(),
        Event::Used(using) => return using.item.key(),
        Event::Wielded(power) => return power.key(),
        Event::Broke(relic) => return relic.key(),
        Event::Hit { element: Some(element), .. } => return element_icon(element),
        Event::Rolled { .. } => "icon.die",
        Event::Hit { .. } | Event::PhaseBroken { .. } => "icon.sword",
        Event::Slain { .. } | Event::Fell { .. } => "icon.skull",
        Event::Guarded { .. } | Event::Intercepted { .. } | Event::Attacked { damage: 0, .. } => "icon.shield",
        Event::Attacked { .. } | Event::Wounded { .. } | Event::Paid { .. } | Event::Burned { .. } => "icon.slash",
        Event::Mended { .. } => "icon.heart",
        Event::Cast(_) => "icon.charm",
        Event::Drew(_) | Event::Sharpened => "pencil.plain",
        Event::Spent { .. } => "icon.gold",
        Event::Undone => "icon.undo",
        _ => "icon.warning",
    };
    sprite.to_owned()
}

pub fn intent_icon(intent: Move) -> &'static str {
    match intent.scheme {
        Some(Scheme::Shield(_)) => "icon.shield",
        Some(Scheme::Rally(_)) => "icon.up",
        Some(Scheme::Mend(_)) => "icon.heart",
        Some(Scheme::Snare(_)) => "icon.root",
        Some(Scheme::Hex(hex, _)) => hex_icon(hex),
        None if intent.damage > 0 => "icon.sword",
        None => "icon.hourglass",
    }
}

/// The picture of the power that the hazard comes from.
pub fn hazard_icon(view: &View, hazard: Hazard) -> Option<String> {
    let is_its_cause = |form| {
        matches!(
            (hazard, form),
            (Hazard::Hunted, Form::Hunt { .. })
                | (Hazard::Silenced, Form::Silence { .. })
                | (Hazard::Rock, Form::Drop { .. })
                | (Hazard::Tossed, Form::Toss)
        )
    };
    view.powers.iter().find(|power| is_its_cause(Form::of(power.id))).map(|power| power.id.key())
}
