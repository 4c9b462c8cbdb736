//! Finds the control whose tap is the next step toward a command of a duel.

use super::finding::first;
use crate::rules::duel;
use crate::ui::Frame;

pub fn control(frame: &Frame, view: &duel::View, command: &duel::Command) -> Option<String> {
    first(frame, &[&name(view, command)])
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
