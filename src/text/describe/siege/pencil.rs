//! The pencil's strokes in a siege, in words.

use super::roadside::roused;
use super::units::{price, seconds};
use crate::rules::content::siege::{STROKES, Tier};
use crate::rules::content::walker::Stance;
use crate::rules::siege::sketch::rise_chance;
use crate::rules::siege::{Command, FULL_STACK, HOST, Stretch, Stroke, View};
use crate::rules::terms::Seat;
use crate::text::describe::join;
use crate::text::{name, tr, word};

/// As this seat sees the board.
pub fn stretch(stretch: Stretch, seat: Seat) -> String {
    let seen = if seat == HOST { stretch } else { stretch.mirrored() };
    tr!(format!("siege.stretch.{}", seen.0))
}

/// How to draw in this stance.
pub fn stroke_prompt(stance: Stance) -> String {
    word("siege.pencil.how", stance)
}

/// What a stroke would do. It must be one that `View::sketch` accepts.
pub fn stroke(view: &View, seat: Seat, stroke: Stroke) -> String {
    let field = view.field(seat);
    let sketch = view.sketch(seat, stroke);
    let time = seconds(sketch.ticks);
    let who = sketch.stacks.first().map(|(.., stack)| name(stack.guardian)).unwrap_or_default();
    let mut parts = vec![match stroke {
        Stroke::Copy { .. } => tr!("siege.pencil.copy", name = who, n = FULL_STACK),
        Stroke::Buy { .. } => tr!("siege.pencil.buy", name = who, n = FULL_STACK, price = price(sketch.price)),
        Stroke::Redraw { cell } => {
            let stack = field.stack(cell).expect("the stroke was checked");
            match stack.guardian.tier {
                Tier::Legendary => tr!("siege.pencil.redraw_top", name = name(stack.guardian), n = stack.count),
                tier => {
                    tr!("siege.pencil.redraw", name = name(stack.guardian), n = stack.count, chance = rise_chance(tier))
                }
            }
        }
        Stroke::Gate { stretch: at } => tr!("siege.pencil.gate", place = stretch(at, seat), seconds = time),
        Stroke::Slip { stretch: at } => tr!(
            "siege.pencil.slip",
            place = stretch(at, seat),
            seconds = time,
            percent = STROKES.slip.fall,
            share = STROKES.slip.boss_share
        ),
        Stroke::Restore { .. } => tr!("siege.pencil.restore"),
    }];
    if !sketch.stacks.is_empty() || !sketch.redrawn.is_empty() {
        parts.push(tr!("siege.pencil.fresh", times = roused(), seconds = time));
    }
    if sketch.cut.is_some() {
        parts.push(tr!("siege.pencil.cut", percent = STROKES.cutting.power));
    }
    join(parts, " ")
}

/// What the prologue says while it waits for this command.
pub fn prologue_step(view: &View, step: &Command) -> String {
    let village = view.surroundings.holdings.first().map(|&holding| crate::text::describe::holding(holding));
    let captain = view.host_field().captains.first().map(|captain| name(captain.person));
    tr!(
        format!("siege.prologue.{}", <&str>::from(step)),
        n = FULL_STACK,
        village = village.unwrap_or_default(),
        captain = captain.unwrap_or_default(),
    )
}
