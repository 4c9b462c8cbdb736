//! What a stroke of the pencil does.

use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::view::Dodged;
use super::{Die, Event, Figure, Stroke, Traces, Update, blow, erasing, roll};
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, ElementDef, Hand};
use crate::rules::content::run::Knack;
use crate::rules::random::Rng;

/// A redrawing is finished by `redraw`.
pub(super) fn draw(duel: &mut Executor, stroke: &Stroke) {
    let price = duel.price_of(stroke);
    duel.emit(Event::Drew(stroke.clone()));
    erasing::draw_back(duel);
    if price > 0 {
        duel.emit(Event::Spent { gold: price });
    } else if price < 0 {
        duel.update(Update::Gold(MOST_COUNTED.min(duel.gold - price)));
    }
    let lasts = duel.pencil.has(Knack::Lasting);
    for &die in stroke.changed() {
        // The pencil is stronger than any hex.
        let freed = Die { hex: None, locked: false, ..duel.dice[die] };
        let kept = Die { traces: Traces { kept: lasts, ..freed.traces }, ..freed };
        let drawn = match stroke.figure {
            Figure::Copy => Die { face: duel.dice[stroke.on[0]].face, ..kept },
            Figure::Buy(face) => Die { face, ..kept },
            Figure::Seal => Die { locked: true, traces: Traces { seal: 1, hazard: None, ..freed.traces }, ..freed },
            Figure::Sell => Die { face: 1, locked: true, ..freed },
            Figure::Redraw | Figure::Dodge => kept,
        };
        duel.update_die(die, drawn);
    }
    if stroke.figure == Figure::Dodge {
        dodge(duel, &stroke.on, if lasts { 2 } else { 1 });
    }
    if duel.pencil.has(Knack::Cutting) {
        cut(duel);
    }
}

/// The dice fall several times, and keep the fall that hits hardest.
pub(super) fn redraw(duel: &mut Executor, stroke: &Stroke, rng: &mut Rng) {
    draw(duel, stroke);
    let elements: Vec<Id<ElementDef>> = Id::all().collect();
    for &die in &stroke.on {
        let element = rng.pick(&elements).copied();
        duel.update_die(die, Die { element: duel.dice[die].element.or(element), ..duel.dice[die] });
    }
    let mut trial = duel.clone();
    let falls = (0..DUEL.pencil.redraws).map(|_| roll::throw(duel, &|die| stroke.on.contains(&die), rng));
    let best = falls.max_by_key(|falls| {
        falls.iter().for_each(|&(die, face)| trial.dice[die].face = face);
        trial.score().tally().damage()
    });
    roll::land(duel, best.unwrap_or_default());
}

fn dodge(duel: &mut Executor, foes: &[usize], hands: i32) {
    let mut chips = duel.dodged.chips;
    for &foe in foes {
        let intent = duel.foes[foe].intent();
        chips += (intent.damage * intent.hits).saturating_mul(DUEL.pencil.dodge_percent) / 100;
        duel.update(Update::Stunned { foe, stunned: true });
    }
    duel.update(Update::Dodged(Dodged { chips: chips.min(MOST_COUNTED), hands }));
}

fn cut(duel: &mut Executor) {
    for foe in duel.living() {
        blow::hit(duel, foe, duel.foes[foe].scale.of_hp(DUEL.pencil.cut), None);
        if duel.broke_phase_of(foe) {
            duel.update(Update::Stunned { foe, stunned: true });
        }
    }
    blow::aim_at_the_living(duel);
}

/// A struck hand uses up what was dodged, and a great one sharpens the pencil.
pub(super) fn after_hand(duel: &mut Executor, hand: Hand) {
    match duel.dodged.hands {
        0 => {}
        1 => duel.update(Update::Dodged(Dodged::default())),
        hands => duel.update(Update::Dodged(Dodged { hands: hands - 1, ..duel.dodged })),
    }
    if hand >= DUEL.pencil.sharpening_hand && duel.pencil.can_sharpen() {
        duel.emit(Event::Sharpened);
    }
}
