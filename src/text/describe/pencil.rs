//! The pencil's stances and knacks.

use crate::rules::content::run::Knack;
use crate::rules::content::walker::Stance;
use crate::rules::terms::BattleKind;
use crate::text::{tr, word};

/// What a stroke does, as a sentence.
pub fn stroke(stance: Stance, kind: BattleKind) -> String {
    word(&format!("pencil.stroke.{}", <&str>::from(stance)), kind)
}

/// A clause.
pub fn knack(knack: Knack) -> String {
    match knack {
        Knack::Borrowed(stance) => tr!("pencil.knack.borrowed", stance = word("pencil.verb", stance)),
        _ => word("pencil.knack", knack),
    }
}
