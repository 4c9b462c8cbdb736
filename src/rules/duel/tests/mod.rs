mod bearers;
mod bends;
mod builds;
mod charms;
mod events;
mod fights;
mod hexes;
mod marks;
mod pencil;
mod powers;
mod quirks;
mod scoring;
mod stalling;

pub use builds::modifier_matters;

use super::*;
use crate::rules::content::duel::{ConsumableDef, Scale};
use crate::rules::content::{Id, id};
use crate::rules::die::DieChange;
use crate::rules::die::{BorneDie, Make};
use crate::rules::terms::{Act, Mode};

pub fn market(act: Act) -> Market<'static> {
    Market { act, mode: Mode::DiceRoad, locked: &[] }
}

fn duel(archetype: &str, seed: u32) -> Duel {
    Duel::new(&BattleSetup::for_test(Mode::DiceRoad, seed), Kit::new(id(archetype)))
}

/// A duel against these foes, with these faces rolled.
fn staged(archetype: &str, faces: &[u8], foes: &[&str]) -> View {
    let foes = foes.iter().map(|name| Foe::new(id(name), Scale { hp: 100, damage: 100 }, 0)).collect();
    View { foes, dice: faces.iter().copied().map(Die::plain).collect(), rolled: true, ..duel(archetype, 1).view }
}

/// The first dice are borne by these people, at level 1.
fn borne(people: &[&str], setup: BattleSetup) -> BattleSetup {
    let units: Vec<Unit> = people.iter().map(|&person| Unit::of_person(id(person))).collect();
    let dice = units.iter().map(|unit| BorneDie { bearer: unit.person, make: Make::default() }).collect();
    BattleSetup { units, dice, ..setup }
}

/// A kit with no relic, so that only the dice count.
fn bare(faces: &[u8], foes: &[&str]) -> View {
    let mut view = staged("gambler", faces, foes);
    view.kit.relics.clear();
    view
}

/// Each die has a bearer with 20 HP, and these dice have a mark on the face that they show.
fn marked(faces: &[u8], marks: &[(usize, &str, i32)], foes: &[&str]) -> View {
    let mut view = bare(faces, foes);
    for (die, person) in ["sera", "bartek", "wren", "tomek", "edric"].into_iter().enumerate() {
        let own = marks.iter().filter(|mark| mark.0 == die);
        let own: Vec<Mark> =
            own.map(|&(_, mark, strength)| Mark { face: faces[die], id: id(mark), strength }).collect();
        view.bearers.push(Bearer::new(&Unit::of_person(id(person)), &own).map(|it| Bearer {
            hp: 20,
            max_hp: 20,
            ..it
        }));
    }
    view
}

fn losses(view: &View) -> Vec<i32> {
    view.foes.iter().map(|foe| foe.max_hp() - foe.hp).collect()
}

fn using(item: &str, die: Option<usize>, face: Option<u8>) -> Command {
    Command::Use(Use { item: id(item), die, face })
}

fn play(view: View, commands: &[Command]) -> View {
    commands.iter().fold(view, |view, command| view.after(command).unwrap())
}
