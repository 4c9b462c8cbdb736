//! Carries out the pencil's strokes, and the Eraser's answer to them.

use super::executor::Executor;
use super::numbers::percent_of;
use super::road::HOST;
use super::sketch::rise_chance;
use super::stretch::REACH;
use super::{Event, Origin, Stretch, Stroke, aid, arrival};
use crate::rules::content::siege::{Hazard, Price, STROKES};
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::Seat;

pub(super) fn draw(siege: &mut Executor, seat: Seat, stroke: Stroke, luck: &mut Stream) {
    let sketch = siege.view().sketch(seat, stroke);
    if sketch.price != Price::default() {
        siege.emit(Event::Paid { seat, price: sketch.price });
    }
    siege.emit(Event::Drew { seat, stroke });
    for (seat, cell, stack) in sketch.stacks {
        for _ in 0..stack.count {
            siege.emit(Event::Arrived { seat, cell, guardian: stack.guardian, origin: Origin::Pencil });
        }
        siege.emit(Event::Roused { seat, cell, ticks: sketch.ticks });
    }
    for cell in sketch.redrawn {
        redraw(siege, seat, cell, sketch.ticks, &mut luck.draw());
    }
    for patch in sketch.patches {
        siege.emit(Event::Laid { patch });
    }
    if let Some(from) = sketch.cut {
        let view = siege.view();
        let near = view.raiders.iter().filter(|raider| raider.position().is_within(STROKES.cutting.reach, from));
        let hits = near.map(|raider| aid::hit(view, raider, STROKES.cutting.power, None)).collect();
        siege.emit(Event::Wounded { from, post: None, hits });
    }
}

fn redraw(siege: &mut Executor, seat: Seat, cell: usize, fresh_ticks: i32, rng: &mut Rng) {
    let old = siege.view().field(seat).stack(cell).expect("the sketch names a stack");
    let tier = match old.guardian.tier.merged() {
        Some(higher) if rng.percent(rise_chance(old.guardian.tier)) => higher,
        _ => old.guardian.tier,
    };
    let mut others = tier.guardians();
    others.retain(|&guardian| guardian != old.guardian);
    let guardian = rng.pick(&others).copied().unwrap_or(old.guardian);
    siege.emit(Event::Unmade { seat, cell });
    for _ in 0..old.count {
        let cell = arrival::bring(siege, seat, guardian, Origin::Pencil, Some(cell));
        siege.emit(Event::Roused { seat, cell, ticks: fresh_ticks });
    }
}

/// Each raider on a slip falls to the start of the straight. A boss is never moved, but every fall shakes it.
pub(super) fn let_raiders_slip(siege: &mut Executor) {
    let view = siege.view();
    let slips = || view.patches.iter().filter(|patch| patch.hazard == Hazard::Slip);
    let falling = view.raiders.iter().filter(|raider| {
        !raider.kind.boss && raider.health > 0 && slips().any(|slip| slip.stretch.covers(raider.distance))
    });
    let falls: Vec<Event> = falling
        .map(|raider| {
            let damage = percent_of(raider.full_health, STROKES.slip.fall);
            Event::Slipped {
                raider: raider.id,
                from: raider.position(),
                to: Stretch::STRAIGHT[0].along() - REACH,
                damage,
                boss_damage: percent_of(damage, STROKES.slip.boss_share),
            }
        })
        .collect();
    falls.into_iter().for_each(|fall| siege.emit(fall));
}

/// It goes for the pencil's last stroke, and otherwise favours the high tiers. The crumbs recharge a spent pencil.
pub(super) fn let_eraser_rub(siege: &mut Executor, rng: &mut Rng) {
    let view = siege.view();
    let field = view.host_field();
    if view.ticks_to_erasure() != Some(1) || field.blanks().count() >= STROKES.eraser.most_blanks {
        return;
    }
    let stroke = field.strokes.iter().rposition(|drawn| !drawn.rubbed_out && drawn.stroke.stance().is_some());
    let drawn_cell = stroke.and_then(|index| field.strokes[index].stroke.cell());
    let cell = match drawn_cell {
        Some(cell) if field.stack(cell).is_some() => Some(cell),
        _ => arrival::pick_great_stack(field, |_| true, rng),
    };
    let Some(cell) = cell else { return };
    let is_spent = field.pencil.is_in_hand() && field.pencil.charges == 0;
    siege.emit(Event::Erased { seat: HOST, cell, stroke });
    if is_spent {
        siege.emit(Event::Recharged { seat: HOST });
    }
}
