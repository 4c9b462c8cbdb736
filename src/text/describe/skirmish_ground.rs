//! Strokes, overlays and the place at stake in a skirmish.

use super::{holding, join};
use crate::rules::content::run::Knack;
use crate::rules::content::skirmish::{Feature, PLACES, STROKES};
use crate::rules::holding::Ground;
use crate::rules::skirmish::{Board, Figure, Gift, Overlay, Place};
use crate::text::{tr, word};

/// What a figure does with this pencil.
pub fn figure(board: &Board, figure: Figure) -> String {
    let turns = board.stroke_turns(figure);
    let does = tr!(
        format!("skirmish.figure_help.{}", <&str>::from(figure)),
        turns = turns,
        avoid = STROKES.wood.avoid,
        guard = STROKES.wood.guard,
        heal = STROKES.ring_heal_percent
    );
    let mut sentences = vec![does];
    if figure == Figure::Redraw && turns > 0 {
        sentences.push(tr!("skirmish.pencil.spring", turns = turns));
    }
    if board.page.pencil.has(Knack::Cutting) {
        sentences.push(tr!("skirmish.pencil.cuts", n = STROKES.cut_percent));
    }
    join(sentences, " ")
}

/// How a figure is drawn.
pub fn gesture(board: &Board, figure: Figure) -> String {
    let key = format!("skirmish.gesture.{}", <&str>::from(figure));
    tr!(key, n = board.most_tiles(figure), distance = board.slip_distance())
}

/// As a clause.
pub fn feature(feature: Feature) -> String {
    let (amount, [first, last]) = match feature {
        Feature::Powder(hp) => (hp, [0, 0]),
        Feature::Ballista { range, percent } => (percent, range),
        Feature::Burrow(turns) => (0, turns),
        _ => (0, [0, 0]),
    };
    tr!(format!("skirmish.feature.{}", <&str>::from(feature)), n = amount, first = first, last = last)
}

pub fn overlay(overlay: &Overlay) -> String {
    tr!(
        format!("skirmish.overlay.{}", <&str>::from(overlay.kind)),
        n = overlay.harm(),
        turn = overlay.until.unwrap_or_default(),
        heal = STROKES.blank_heal
    )
}

pub fn gift(gift: Gift) -> String {
    let amount = match gift {
        Gift::Gold(gold) => gold,
        Gift::Supper => PLACES.supper_percent,
        Gift::Graphite => 1,
    };
    tr!(format!("skirmish.gift.{}", <&str>::from(gift)), n = amount)
}

/// What stands to be won or lost there.
pub fn stake(board: &Board, place: Place) -> String {
    let brigand = board.brigand();
    let burns = board.burning_turn();
    let state = match place.holding.ground {
        Ground::Ashes => "burnt",
        Ground::Fort if place.visited => "taken",
        Ground::Fort => "fort",
        Ground::Village if place.visited => "saved",
        Ground::Village if brigand.is_some_and(|brigand| brigand.at == place.at) => "torch",
        Ground::Village if burns.is_some() => "raided",
        Ground::Village => "village",
    };
    tr!(
        format!("skirmish.place.{state}"),
        place = holding(place.holding),
        gift = gift(place.gift),
        turn = burns.unwrap_or_default()
    )
}

pub fn figure_name(figure: Figure) -> String {
    word("skirmish.figure", figure)
}
