//! The icons of elements, hexes and intents.

use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, Hex, Move, Scheme};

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
