//! When and what a bot draws with the pencil.

use super::orders::{boss_nears, is_overrun};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Hazard, STROKES, Tier, WAVES};
use crate::rules::content::walker::Stance;
use crate::rules::siege::sketch::{drawable, rise_chance};
use crate::rules::siege::{Command, FULL_STACK, Stretch, Stroke, TICKS_PER_SECOND, TroubleKind, View, placing, road};
use crate::rules::terms::Seat;

/// What a bot thinks that so many more of a guardian would add, or so many fewer take away.
pub type Worth<'a> = &'a dyn Fn(Id<GuardianDef>, i32) -> i64;

/// Until this wave, summons are a better use of coins than a stack bought by name.
const BUYS_FROM_WAVE: u32 = 3;
/// Raiders that have just left the straight, which a slip sends along it again.
const SLIPS: [Stretch; 2] = [Stretch(12), Stretch(7)];

/// A stroke, or a wait while it saves for one.
pub fn choose(view: &View, seat: Seat, worth: Worth) -> Option<Command> {
    let field = view.field(seat);
    if field.pencil.charges == 0 {
        return None;
    }
    let in_stance = |stance: &Stance| match stance {
        Stance::Record => copy(view, seat, worth),
        Stance::Resist => gate(view),
        Stance::Accept => redraw(view, seat, worth),
        Stance::Price => buy(view, seat, worth),
        Stance::Slip => slip(view),
    };
    let command =
        Command::Pencil { stroke: restore(view, seat).or_else(|| field.pencil.stances.iter().find_map(in_stance))? };
    Some(if view.check(seat, &command).is_ok() { command } else { Command::Wait { ticks: TICKS_PER_SECOND } })
}

/// There is no better moment to wait for.
fn is_due(view: &View) -> bool {
    let to_the_boss = (view.waves - view.wave).min(view.wave.next_multiple_of(WAVES.boss_every) - view.wave);
    (to_the_boss <= 1 && view.wave > 1) || is_overrun(view)
}

/// It lets a blank or two of lesser guardians be, since the charge can draw better.
fn restore(view: &View, seat: Seat) -> Option<Stroke> {
    let field = view.field(seat);
    let lost = field.blanks().map(|blank| match blank.kind {
        TroubleKind::Blank(Some(stack)) => placing::worth(&stack.guardian) * i64::from(stack.count),
        _ => 0,
    });
    let is_worth_it = lost.sum::<i64>() >= placing::WORTH[Tier::Epic as usize];
    if is_worth_it || field.blanks().count() >= STROKES.eraser.most_blanks {
        field.blanks().next().map(|blank| Stroke::Restore { cell: blank.cell })
    } else {
        None
    }
}

fn copy(view: &View, seat: Seat, worth: Worth) -> Option<Stroke> {
    let models = view.field(seat).stacks().filter(|(_, stack)| stack.guardian.tier <= Tier::Epic);
    let models = models.filter(|(_, stack)| stack.guardian.tier == Tier::Epic || is_due(view));
    let (from, stack) = models.max_by_key(|(_, stack)| worth(stack.guardian, FULL_STACK))?;
    Some(Stroke::Copy { from, to: placing::best_open_cell(view, seat, stack.guardian)? })
}

fn buy(view: &View, seat: Seat, worth: Worth) -> Option<Stroke> {
    if view.wave < BUYS_FROM_WAVE {
        return None;
    }
    let guardian = drawable().max_by_key(|&guardian| worth(guardian, FULL_STACK))?;
    Some(Stroke::Buy { cell: placing::best_open_cell(view, seat, guardian)?, guardian })
}

fn redraw(view: &View, seat: Seat, worth: Worth) -> Option<Stroke> {
    let mut best: Option<(i64, usize)> = None;
    for (cell, stack) in view.field(seat).stacks() {
        let tier = stack.guardian.tier;
        let Some(higher) = tier.merged() else { continue };
        if is_due(view) || (tier == Tier::Epic && stack.count > 1) || (tier == Tier::Rare && stack.can_merge()) {
            let risen = higher.guardians();
            let gain = risen.iter().map(|&guardian| worth(guardian, stack.count)).sum::<i64>() / risen.len() as i64;
            let gain = gain * i64::from(rise_chance(tier)) / 100 + worth(stack.guardian, -stack.count);
            best = best.max(Some((gain, cell)));
        }
    }
    best.map(|(_, cell)| Stroke::Redraw { cell })
}

/// It stops the boss on the straight, where the most strength of both fields is in range.
fn gate(view: &View) -> Option<Stroke> {
    if view.patches.iter().any(|patch| patch.hazard == Hazard::Gate) || (view.boss().is_none() && !is_overrun(view)) {
        return None;
    }
    let strength = |stretch: &Stretch| {
        let stacks = Seat::BOTH.into_iter().flat_map(|seat| view.field(seat).stacks().map(move |stack| (seat, stack)));
        let in_range = stacks.filter(|&(seat, (cell, stack))| {
            road::cell_center(seat, cell).is_within(view.field(seat).range(cell, &stack.guardian), stretch.middle())
        });
        in_range.map(|(_, (_, stack))| placing::worth(&stack.guardian) * i64::from(stack.count)).sum::<i64>()
    };
    let hazards = view.hazards();
    let is_clear = |stretch: &Stretch| {
        !hazards.iter().any(|patch| patch.stretch == *stretch && matches!(patch.hazard, Hazard::Gap | Hazard::Mist(_)))
    };
    let stretch = Stretch::STRAIGHT.into_iter().filter(is_clear).max_by_key(strength)?;
    if boss_nears(view, stretch) || is_overrun(view) { Some(Stroke::Gate { stretch }) } else { None }
}

fn slip(view: &View) -> Option<Stroke> {
    if view.boss().is_none() && !is_overrun(view) {
        return None;
    }
    let is_free =
        |&stretch: &Stretch| !view.patches.iter().any(|it| it.hazard == Hazard::Slip && it.stretch == stretch);
    SLIPS.into_iter().find(is_free).map(|stretch| Stroke::Slip { stretch })
}
