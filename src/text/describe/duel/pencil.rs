//! The pencil's strokes.

use super::foe::foe_name;
use super::mark::owner;
use super::phrase::key;
use crate::rules::content::duel::DUEL;
use crate::rules::content::run::Knack;
use crate::rules::duel::{Figure, Stroke, View, gold_in};
use crate::text::describe::join;
use crate::text::{tr, word};

/// A stroke as a command.
pub fn stroke(view: &View, stroke: &Stroke) -> String {
    let on = match stroke.figure {
        Figure::Dodge => join(stroke.on.iter().map(|&foe| foe_name(view, foe)), ", "),
        _ => join(stroke.changed().iter().map(|&die| owner(view, die)), ", "),
    };
    let face = match stroke.figure {
        Figure::Buy(face) => face,
        Figure::Copy => view.dice[stroke.on[0]].face,
        _ => 0,
    };
    tr!(key("stroke", stroke.figure), on = on, face = face, gold = view.price_of(stroke).abs())
}

/// How to draw it and what it does, and then a sentence for each knack.
pub fn figure(view: &View, figure: Figure) -> Vec<String> {
    let rules = &DUEL.pencil;
    let n = match figure {
        Figure::Copy => 0,
        Figure::Seal => rules.seal_mult,
        Figure::Redraw => rules.redraws,
        Figure::Buy(_) => gold_in(view.mode, rules.face_price),
        Figure::Sell => gold_in(view.mode, rules.pip_price),
        Figure::Dodge => rules.dodge_percent,
    };
    let plain = tr!(key("figure", figure), n = n, turns = view.seal_turns());
    [plain].into_iter().chain(view.pencil.knacks.iter().filter_map(|&one| knack(view, figure, one))).collect()
}

fn knack(view: &View, figure: Figure, knack: Knack) -> Option<String> {
    Some(match (knack, figure) {
        (Knack::Broad, _) => tr!("duel.knack.broad", n = view.reach(figure)),
        (Knack::Lasting, Figure::Dodge) => tr!("duel.knack.lasting_dodge"),
        (Knack::Lasting, Figure::Copy | Figure::Redraw | Figure::Buy(_)) => tr!("duel.knack.lasting"),
        (Knack::Cutting, _) => tr!("duel.knack.cutting", n = view.foes[view.target].scale.of_hp(DUEL.pencil.cut)),
        (Knack::Sharpened, _) => tr!("duel.knack.sharpened", hand = word("hand", DUEL.pencil.sharpening_hand)),
        (Knack::Lasting, Figure::Seal | Figure::Sell) | (Knack::Spare | Knack::Borrowed(_), _) => return None,
    })
}
