mod builds;
mod champions;
mod charms;
mod events;
mod fights;
mod hexes;
mod scoring;
mod stalling;

pub use builds::modifier_matters;

use super::*;
use crate::rules::content::duel::{ConsumableDef, Scale};
use crate::rules::content::{Id, id};
use crate::rules::die::DieChange;
use crate::rules::terms::Mode;

fn duel(archetype: &str, seed: u32) -> Duel {
    Duel::new(&BattleSetup::for_test(Mode::DiceRoad, seed), Kit::new(id(archetype)))
}

/// A duel against these foes, with these faces rolled.
fn staged(archetype: &str, faces: &[u8], foes: &[&str]) -> View {
    let foes = foes.iter().map(|name| Foe::new(id(name), Scale { hp: 100, damage: 100 }, 0)).collect();
    View { foes, dice: faces.iter().copied().map(Die::plain).collect(), rolled: true, ..duel(archetype, 1).view }
}

fn using(item: &str, die: Option<usize>, face: Option<u8>) -> Command {
    Command::Use(Use { item: id(item), die, face })
}

fn play(view: View, commands: &[Command]) -> View {
    commands.iter().fold(view, |view, command| view.after(command).unwrap())
}
