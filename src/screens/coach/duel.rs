//! The first duel: roll, hold, reroll, read the intent, guard and strike.

use super::finding::first;
use super::{Cue, Idea, Lesson};
use crate::rules::duel::{Command, Placement, View};
use crate::text::tr;
use crate::ui::Ui;

pub const IDEAS: usize = 6;

pub fn lesson(ui: &Ui, view: &View, gave: &dyn Fn(&str) -> bool) -> Lesson {
    let can = |command: Command| view.rolled && view.check(&command).is_ok();
    let (foe, roll) = (format!("foe-{}", view.target), Cue::at("lesson.duel.roll", "roll"));
    let strike =
        Cue::new(tr!("lesson.duel.strike"), first(ui.frame(), &["strike", "reveal"])).about("term-score".to_owned());

    let alike =
        |face: u8| (0..view.dice.len()).filter(|&die| view.is_in_hand(die) && view.dice[die].face == face).count();
    let best_face = view.dice.iter().map(|die| die.face).max_by_key(|&face| (alike(face), face));
    let loose = (0..view.dice.len()).find(|&index| {
        let die = view.dice[index];
        Some(die.face) == best_face && die.placement == Placement::Free && can(Command::Hold(index))
    });
    let hold = |key| loose.filter(|_| can(Command::Roll)).map(|index| Cue::at(key, &format!("die-{index}")));
    let reroll = can(Command::Roll)
        .then(|| Cue::new(tr!("lesson.duel.reroll", n = view.rerolls_left()), Some("roll".to_owned())));

    let intents = view.foes.iter().filter(|foe| foe.is_alive()).map(|foe| foe.intent());
    let incoming: i32 = intents.map(|intent| intent.damage * intent.hits).sum();
    let scoring = view.scoring_dice();
    let spare = (0..view.dice.len()).filter(|&index| incoming > 0 && can(Command::Guard(index)));
    let guard = spare.max_by_key(|&index| (!scoring[index], view.dice[index].face)).map(|index| {
        Cue::new(tr!("lesson.duel.guard", damage = incoming), Some(format!("guard-{index}"))).about(foe.clone())
    });

    let ideas = vec![
        Idea { done: gave("roll"), cue: (!view.rolled).then(|| roll.clone()) },
        Idea { done: gave("hold"), cue: hold("lesson.duel.hold") },
        Idea { done: gave("roll") && view.rolled, cue: hold("lesson.duel.hold_more").or(reroll) },
        Idea { done: ui.tapped(&foe), cue: view.rolled.then(|| Cue::at("lesson.duel.intent", &foe)) },
        Idea { done: gave("guard"), cue: guard },
        Idea { done: gave("strike"), cue: view.rolled.then(|| strike.clone()) },
    ];
    Lesson { ideas, meanwhile: Some(if view.rolled { strike } else { roll }) }
}
