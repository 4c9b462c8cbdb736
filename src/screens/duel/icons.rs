//! The icons of elements, hexes, hazards and intents.

use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, Form, Hex, Move, Scheme};
use crate::rules::duel::{Foe, Hazard, View};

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
    match foe.affix {
        Some(affix) if place == foe.def.quirks.len() => affix.key(),
        _ => "icon.quirk".to_owned(),
    }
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
