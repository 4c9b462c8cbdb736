//! Finds the control whose tap is the next step toward a command of a duel.

use super::finding::{first, is_selected};
use crate::rules::duel;
use crate::ui::Frame;

pub fn control(frame: &Frame, view: &duel::View, command: &duel::Command) -> Option<String> {
    match command {
        duel::Command::Pencil(stroke) => first(frame, &[&next_for_stroke(frame, stroke)]),
        // While the pencil is in hand, the table does nothing else.
        _ if is_selected(frame, "pencil") => first(frame, &["pencil"]),
        duel::Command::Mark(tap) => {
            let place = view.taps(tap.die).iter().position(|offered| offered == tap)?;
            first(frame, &[&format!("tap-{place}"), &format!("bearer-{}", tap.die)])
        }
        duel::Command::Strike => first(frame, &["sacrifice", "strike"]),
        _ => first(frame, &[&name(view, command)]),
    }
}

fn next_for_stroke(frame: &Frame, stroke: &duel::Stroke) -> String {
    let kind = if stroke.figure == duel::Figure::Dodge { "foe" } else { "die" };
    let mut steps = vec!["pencil".to_owned(), format!("figure-{}", <&str>::from(stroke.figure))];
    steps.extend(stroke.on.iter().map(|place| format!("{kind}-{place}")));
    if let duel::Figure::Buy(face) = stroke.figure {
        steps.push(format!("buy-{face}"));
    }
    let is_due = |id: &String| frame.control(id).is_some() && !is_selected(frame, id);
    steps.into_iter().find(is_due).unwrap_or_else(|| "draw".to_owned())
}

fn name(view: &duel::View, command: &duel::Command) -> String {
    match command {
        duel::Command::Hold(die) => format!("die-{die}"),
        duel::Command::Guard(die) => format!("guard-{die}"),
        duel::Command::Target(foe) => format!("foe-{foe}"),
        duel::Command::Cast(_) => "charms".to_owned(),
        duel::Command::Use(using) => {
            let mut shown = view.readied.iter().filter(|item| !item.reusable).chain(&view.kit.consumables);
            format!("item-{}", shown.position(|item| *item == using.item).unwrap_or(0))
        }
        _ => <&str>::from(command).to_owned(),
    }
}
