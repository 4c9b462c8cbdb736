//! Drawing a burnt bridge back with the finger.

use super::plan::Plan;
use crate::rules::content::walker::Stance;
use crate::rules::run::{Command, Run, Spot};
use crate::screens::pencil;
use crate::ui::{Rect, Ui};

const PREVIEW: f32 = 0.8;

pub fn can_draw(run: &Run) -> bool {
    run.loadout.stance == Some(Stance::Record) && run.check(&Command::MendBridge).is_ok()
}

/// A stroke over the river chooses the place beyond it, whose note names the price and makes the bridge.
/// Returns that place, once the finger is lifted.
pub fn follow_the_finger(ui: &mut Ui, plan: &Plan, window: Rect, chosen: Option<Spot>) -> Option<Spot> {
    let beyond = plan.run.route.burnt_bridge().filter(|_| can_draw(plan.run))?;
    let (camp, goal) = (plan.camp(), plan.point(beyond));
    if chosen == Some(beyond) {
        let way = plan.bend(camp, goal);
        pencil::line(ui, &way[way.len() / 4..way.len() * 3 / 4], PREVIEW);
    }
    // Elsewhere a finger still moves the page.
    let span = (goal - camp).abs() + 2.0 * plan.side;
    let stroke = pencil::take_stroke(ui, Rect::around(camp.midpoint(goal), span.x, span.y).intersect(window))?;
    let [start, end] = [stroke.start(), stroke.end()].map(|point| plan.is_beyond_the_river(point));
    (start != end).then_some(beyond)
}
