//! The dice, the commands and the events of a turn.

use super::foe::{foe_name, quirk_name, scheme};
use super::kit::change_name;
use super::mark::{owner, tap};
use super::pencil::stroke;
use super::phrase::spaced;
use super::score::hand_in;
use crate::rules::die::DieChange;
use crate::rules::duel::{Command, Die, Event, Placement, Refusal, View};
use crate::text::describe::siege::skill_name;
use crate::text::{name, tr, word};

pub fn command(view: &View, command: &Command) -> String {
    match *command {
        Command::Roll => tr!(if view.rolled { "duel.reroll" } else { "duel.roll" }),
        Command::Hold(index) if view.dice[index].placement == Placement::Free => {
            tr!("duel.command.hold", die = die(view, index))
        }
        Command::Guard(index) if !view.guards(index) && view.attacker_of(index).is_some() => {
            tr!("duel.command.protect", who = owner(view, index))
        }
        Command::Guard(index) if view.dice[index].placement != Placement::Guard => {
            tr!("duel.command.guard", die = die(view, index))
        }
        Command::Hold(index) | Command::Guard(index) => tr!("duel.command.free", die = die(view, index)),
        Command::Target(index) => tr!("duel.command.target", foe = foe_name(view, index)),
        Command::MoveRelic(slot) => tr!("duel.kit.move_up", relic = name(view.kit.relics[slot])),
        Command::Use(using) => spaced([
            Some(tr!("duel.command.use", item = name(using.item))),
            using.die.map(|index| format!("({})", die(view, index))),
            using.face.map(|face| tr!("duel.command.to_face", face = face)),
        ]),
        Command::Cast(charm) => tr!("charm.command", skill = skill_name(charm)),
        Command::Mark(tapped) => tap(view, tapped),
        Command::Pencil(ref drawn) => stroke(view, drawn),
        Command::Reveal => tr!("duel.reveal"),
        Command::Strike => tr!("duel.strike"),
        Command::Undo => tr!("undo"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    word("duel.refusal", refusal)
}

pub fn die(view: &View, index: usize) -> String {
    let die = view.dice[index];
    let mut parts = vec![tr!("duel.die", number = index + 1, face = shown_face(die))];
    parts.extend(view.bearer(index).map(|bearer| name(bearer.person)));
    parts.extend(view.mark_on(index).map(|mark| name(mark.id)));
    parts.extend(view.element_of(die).map(name));
    let changes = view.kit.dice[index].changes().filter(|change| !matches!(change, DieChange::Element(_)));
    parts.extend(changes.map(change_name).chain(die.hex.map(|hex| word("duel.hexed", hex))));
    parts.extend(die.traces.hazard.map(|hazard| word("duel.hazard", hazard)));
    if die.traces.seal > 0 {
        parts.push(tr!("duel.sealed"));
    }
    if die.is_blank() && !die.is_hidden() {
        parts.push(tr!("duel.erased"));
    }
    parts.join(", ")
}

fn shown_face(die: Die) -> String {
    if die.is_hidden() { "?".to_owned() } else { die.face.to_string() }
}

/// `None` for what is shown and not told.
pub fn event(view: &View, event: &Event) -> Option<String> {
    let named = |foe: usize| foe_name(view, foe);
    let bearer = |die: usize| view.bearers[die].map_or(String::new(), |bearer| name(bearer.person));
    Some(match *event {
        Event::Rolled { .. } => {
            let faces = spaced(view.dice.iter().map(|&die| Some(shown_face(die))));
            tr!("duel.event.rolled", faces = faces, hand = hand_in(view, view.score().hand))
        }
        Event::Used(using) => tr!("duel.event.used", item = name(using.item)),
        Event::Cast(charm) => tr!("duel.event.came", who = name(charm), skill = skill_name(charm)),
        Event::Intercepted { foe, guardian } => tr!("duel.event.intercepted", who = name(guardian), foe = named(foe)),
        Event::Marked { die, mark } => format!("{}: {}.", bearer(die), name(mark)),
        Event::LastStand { die, .. } => tr!("duel.event.last_stand", who = bearer(die)),
        Event::Guarded { die, .. } => tr!("duel.event.guarded", who = bearer(die)),
        Event::Wounded { die, damage, .. } => tr!("duel.event.hit", foe = bearer(die), damage = damage),
        Event::Fell { die, .. } => tr!("duel.event.fell", who = bearer(die)),
        Event::Mended { die, hp } => {
            tr!("duel.event.mended", who = die.map_or_else(|| tr!("walker.title"), bearer), hp = hp)
        }
        Event::Drew(ref drawn) => word("duel.event.drew", drawn.figure),
        Event::Sharpened => tr!("duel.event.sharpened"),
        Event::Spent { gold } => tr!("duel.event.spent", gold = gold),
        Event::Erased { die, face } => tr!("duel.event.erased", number = die + 1, face = face),
        Event::StrokesErased => tr!("duel.event.strokes_erased"),
        Event::Wielded(power) => format!("{}!", name(power)),
        Event::Rose { foe, .. } => tr!("duel.event.rose", foe = named(foe)),
        Event::Scored(_) | Event::Updated(_) => return None,
        Event::Hit { foe, damage, .. } => tr!("duel.event.hit", foe = named(foe), damage = damage),
        Event::PhaseBroken { foe } => tr!("duel.event.broken", foe = named(foe)),
        Event::Slain { foe } => tr!("duel.event.slain", foe = named(foe)),
        Event::Attacked { foe, damage, blocked } => {
            tr!("duel.event.attacked", foe = named(foe), damage = damage, blocked = blocked)
        }
        Event::Schemed { foe, scheme: done } => format!("{}: {}", named(foe), scheme(done)),
        Event::Paid { hp } | Event::Burned { hp } => tr!("duel.event.paid", hp = hp),
        Event::Broke(relic) => tr!("duel.event.broke", relic = name(relic)),
        Event::Quirked { foe, quirk } => format!("{}: {}.", named(foe), quirk_name(&view.foes[foe], quirk)),
        Event::Grew => tr!("duel.event.grew"),
        Event::Undone => tr!("duel.event.undone"),
    })
}
