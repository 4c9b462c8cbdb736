//! Scores dice outside any duel.

use super::executor::Executor;
use super::{Command, Die, Foe, Kit, Score, Source, Use, View, gain, opening, roll};
use crate::rules::content::Id;
use crate::rules::content::duel::{ArchetypeDef, ConsumableDef, FACES, Gain, Hand, Scale};
use crate::rules::modifier::Modifier;
use crate::rules::random::Rng;
use crate::rules::require;
use crate::rules::terms::Mode;
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub struct Appraisal {
    pub hand: Hand,
    pub relic_chips: i32,
    pub gold: i32,
    pub chips: i32,
    pub mult: i32,
    pub damage: i32,
}

impl View {
    /// A Dice Road duel against one plain foe, for trying a kit out.
    pub fn sparring(kit: Kit) -> View {
        View::rehearsal(kit, Vec::new(), Mode::DiceRoad)
    }

    /// How a duel against one plain foe would open.
    pub fn rehearsal(kit: Kit, modifiers: Vec<Modifier>, mode: Mode) -> View {
        let mut foes = Id::all().map(|def| Foe::new(def, Scale::PLAIN, 0));
        let plain = foes.find(|foe| foe.law().is_none() && foe.def.quirks.is_empty());
        opening::begin(opening::laid_out(kit, modifiers, mode, plain.into_iter().collect(), true))
    }

    /// For an imagined turn: lets elements fall on the dice, as a first roll would.
    pub fn imbue(&mut self, rng: &mut Rng) {
        roll::imbue(&mut Executor::on(self), rng);
    }

    /// For an imagined turn: takes the gains that outlast a strike, without striking.
    pub fn collect(&mut self, score: &Score) {
        gain::score(&mut Executor::on(self), &score.lines, score.hand);
    }
}

/// What these faces score in Dice Road, with an archetype's starting relic and these consumables.
pub fn appraise(
    archetype: Option<Id<ArchetypeDef>>,
    faces: &[u8],
    using: &[Id<ConsumableDef>],
) -> Result<Appraisal, String> {
    require((5..=6).contains(&faces.len()), "a hand has 5 or 6 dice")?;
    require(faces.iter().all(|face| FACES.contains(face)), "a die shows a face from 1 to 6")?;
    let mut kit = Kit::new(archetype.or(Id::all().next()).ok_or("there is no archetype")?);
    kit.relics.retain(|_| archetype.is_some());
    kit.consumables = using.to_vec();
    let mut view = View { dice: faces.iter().copied().map(Die::plain).collect(), rolled: true, ..View::sparring(kit) };
    for &item in using {
        let used = view.after(&Command::Use(Use { item, die: None, face: None }));
        view = used.map_err(|_| format!("{} cannot be used on this hand", item.as_str()))?;
    }
    let score = view.score();
    let (tally, hand) = (score.tally(), score.hand.ok_or("the dice make no hand")?);
    let from_relics = score.lines.iter().filter(|line| matches!(line.source, Source::Relic(_)));
    let relic_chips = from_relics.filter(|line| line.gain == Gain::Chips).map(|line| line.amount).sum();
    Ok(Appraisal {
        hand,
        relic_chips,
        gold: score.total(Gain::Gold),
        chips: tally.chips,
        mult: tally.mult,
        damage: tally.damage(),
    })
}
