//! The state of a duel, and which commands it accepts.

use super::{Champion, Command, Die, Foe, Kit, Placement, Refusal, Use};
use crate::rules::battle::BattleSetup;
use crate::rules::charm::Pouch;
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, DUEL, Effect, EncounterDef, FACES, Hand, Move, RelicDef, Trigger};
use crate::rules::content::run::{Rank, RunEffect};
use crate::rules::modifier::{self, Modifier};
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Mode, Outcome};
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A duel's counters stop here.
pub(super) const MOST_COUNTED: i32 = 1_000_000;

/// All that the player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub outcome: Option<Outcome>,
    pub kit: Kit,
    #[serde(rename = "favours")]
    pub modifiers: Vec<Modifier>,
    pub champion: Option<Champion>,
    pub pouch: Pouch,
    pub mode: Mode,
    pub foes: Vec<Foe>,
    pub target: usize,
    pub turn: i32,
    pub dice: Vec<Die>,
    /// The turn's first roll has been made.
    pub rolled: bool,
    pub rerolls: i32,
    pub spare_rerolls: i32,
    pub rerolls_used: i32,
    /// Block left over from the last turn.
    pub kept_block: i32,
    /// The hand of the last strike, and how many strikes in a row were of it.
    pub last_hand: Option<Hand>,
    pub streak: i32,
    /// The chance of an element on each die, each turn.
    pub element_percent: i32,
    /// Consumables that wait for the strike.
    pub readied: Vec<Id<ConsumableDef>>,
    /// Reusable consumables that have had their use in this duel.
    pub spent: Vec<Id<ConsumableDef>>,
    pub can_undo: bool,
    /// Earned in this duel.
    pub gold: i32,
    /// The growth or levels that each relic has gathered from this duel's strikes.
    #[serde(default)]
    pub gathered: BTreeMap<Id<RelicDef>, i32>,
    pub best_strike: i32,
    pub hp_lost: i32,
}

impl View {
    pub(super) fn new(setup: &BattleSetup, kit: Kit, rng: &mut Rng) -> View {
        let has_elements = kit.archetype.paired_elements || setup.act >= DUEL.elements_from;
        let modifiers = modifier::having(&setup.modifiers, |effect| matches!(effect, RunEffect::Duel(_)));
        let champion = setup.units.first().and_then(|unit| Champion::new(unit, &setup.modifiers));
        View {
            champion,
            pouch: setup.pouch(),
            ..View::open(kit, modifiers, setup.mode, muster(setup, rng), has_elements)
        }
    }

    pub(super) fn open(kit: Kit, modifiers: Vec<Modifier>, mode: Mode, foes: Vec<Foe>, has_elements: bool) -> View {
        let mut view = View {
            outcome: (kit.hp == 0).then_some(Outcome::Lost),
            mode,
            foes,
            target: 0,
            turn: 0,
            dice: FACES.take(kit.archetype.dice).map(Die::plain).collect(),
            kit,
            modifiers,
            champion: None,
            pouch: Pouch::new(&[], Act::Act1, &[]),
            rolled: false,
            rerolls: 0,
            spare_rerolls: 0,
            rerolls_used: 0,
            kept_block: 0,
            last_hand: None,
            streak: 0,
            element_percent: if has_elements { DUEL.element_percent } else { 0 },
            readied: Vec::new(),
            spent: Vec::new(),
            can_undo: false,
            gold: 0,
            gathered: BTreeMap::new(),
            best_strike: 0,
            hp_lost: 0,
        };
        view.collect(&view.relic_lines(Trigger::DuelStart), None);
        view.begin_turn(&[]);
        view
    }

    pub fn rerolls_left(&self) -> i32 {
        self.rerolls + self.spare_rerolls
    }

    pub fn legal(&self) -> Vec<Command> {
        let dice = 0..self.dice.len();
        let mut commands = vec![Command::Roll, Command::Reveal, Command::Strike, Command::Undo];
        commands.extend(dice.clone().map(Command::Hold).chain(dice.map(Command::Guard)));
        commands.extend((0..self.foes.len()).map(Command::Target));
        for item in Id::all().filter(|item| self.kit.consumables.contains(item)) {
            commands.extend(self.uses(item).into_iter().map(Command::Use));
        }
        commands.extend(Id::all().filter(|charm| self.pouch.charms.contains(charm)).map(Command::Cast));
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    /// Every way to aim a consumable.
    pub fn uses(&self, item: Id<ConsumableDef>) -> Vec<Use> {
        let dice = if item.effect.needs_die() { (0..self.dice.len()).map(Some).collect() } else { vec![None] };
        let faces = if item.effect.needs_face() { FACES.map(Some).collect() } else { vec![None] };
        dice.iter().flat_map(|&die| faces.iter().map(move |&face| Use { item, die, face })).collect()
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        refuse_unless(self.outcome.is_none(), Refusal::Over)?;
        match *command {
            Command::Roll => {
                refuse_unless(self.can_roll(), Refusal::NoRerolls)?;
                refuse_unless(self.dice.iter().any(|die| die.would_roll()), Refusal::AllHeld)?;
                refuse_unless(self.kit.hp > self.hp_owed() + self.roll_cost(), Refusal::WouldKill)
            }
            Command::Reveal => {
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                refuse_unless(self.has_hidden_dice(), Refusal::NothingHidden)
            }
            Command::Hold(index) => {
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                let die = self.die(index)?;
                refuse_unless(die.placement != Placement::Free || !die.locked, Refusal::Locked)?;
                refuse_unless(die.placement != Placement::Free || self.can_roll(), Refusal::NoRerolls)
            }
            Command::Guard(index) => self.die(index).and(refuse_unless(self.rolled, Refusal::RollFirst)),
            Command::Target(index) => {
                refuse_unless(self.foes.get(index).is_some_and(Foe::is_alive), Refusal::NoSuchFoe)?;
                refuse_unless(index != self.target, Refusal::AlreadyTarget)
            }
            Command::Use(using) => self.check_use(using),
            Command::Cast(charm) => refuse_unless(self.pouch.charms.contains(&charm), Refusal::NotCarried),
            Command::Strike => {
                refuse_unless(self.rolled, Refusal::RollFirst)?;
                refuse_unless(!self.has_hidden_dice(), Refusal::FaceDown)
            }
            Command::Undo => refuse_unless(self.can_undo, Refusal::NothingToUndo),
        }
    }

    pub fn has_hidden_dice(&self) -> bool {
        self.dice.iter().any(|die| die.is_hidden())
    }

    pub(super) fn can_roll(&self) -> bool {
        !self.rolled || self.rerolls_left() > 0
    }

    fn die(&self, index: usize) -> Result<Die, Refusal> {
        let die = *self.dice.get(index).ok_or(Refusal::NoSuchDie)?;
        refuse_unless(!die.is_hidden(), Refusal::FaceDown).and(Ok(die))
    }

    fn check_use(&self, using: Use) -> Result<(), Refusal> {
        let Use { item, die, face } = using;
        refuse_unless(self.kit.consumables.contains(&item), Refusal::NotCarried)?;
        refuse_unless(!self.spent.contains(&item), Refusal::Spent)?;
        refuse_unless(!self.readied.contains(&item), Refusal::AlreadyReady)?;
        refuse_unless(self.kit.hp > self.hp_owed() + item.hp_cost, Refusal::WouldKill)?;
        let aimed = die.is_some() == item.effect.needs_die() && face.is_some() == item.effect.needs_face();
        refuse_unless(aimed && face.is_none_or(|face| FACES.contains(&face)), Refusal::NoSuchDie)?;
        if let Some(index) = die {
            refuse_unless(!self.die(index)?.locked, Refusal::Locked)?;
        }
        match item.effect {
            Effect::Flip | Effect::Nudge(_) | Effect::Paint => refuse_unless(self.rolled, Refusal::RollFirst),
            Effect::Lock => refuse_unless(self.can_roll(), Refusal::NoRollLeft),
            Effect::Heal(_) => refuse_unless(self.kit.hp < self.kit.max_hp, Refusal::Unhurt),
            Effect::Stun => refuse_unless(self.foes[self.target].intent() != Move::default(), Refusal::NoMove),
            Effect::Cleanse(_) => refuse_unless(self.dice.iter().any(|die| die.hex.is_some()), Refusal::NoHex),
            Effect::Imbue(_) | Effect::Inflict(..) | Effect::Boost(_) | Effect::CountTwice(_) | Effect::Rerolls(_) => {
                Ok(())
            }
        }
    }

    /// What readied consumables will cost after the strike.
    pub(super) fn hp_owed(&self) -> i32 {
        self.readied.iter().map(|item| item.hp_cost).sum()
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        self.kit.validate()?;
        self.pouch.validate()?;
        self.champion.iter().try_for_each(Champion::validate)?;
        let dice_fit = self.dice.len() == self.kit.archetype.dice;
        require(dice_fit && self.dice.iter().all(|die| FACES.contains(&die.face)), "the duel's dice are impossible")?;
        require(self.foes.len() <= 3 && self.foes.iter().all(Foe::is_sane), "the duel's foes are impossible")?;
        let counters = [self.turn, self.rerolls, self.spare_rerolls, self.element_percent, self.gold, self.hp_lost];
        let mut counters =
            counters.iter().chain([&self.rerolls_used, &self.kept_block, &self.streak]).chain(self.gathered.values());
        require(counters.all(|count| (0..=MOST_COUNTED).contains(count)), "a duel's counter is out of range")?;
        require(self.best_strike >= 0, "the best strike is negative")?;
        let target = self.foes.get(self.target).ok_or("the duel's target is no foe")?;
        let goes_on = target.is_alive() && self.kit.hp > self.hp_owed();
        require(self.outcome.is_some() || goes_on, "the duel should have ended")?;
        require(self.rolled || self.dice.iter().any(|die| die.would_roll()), "the duel has no die to roll")
    }
}

/// Decides, while the map of the act is drawn, who waits at a duel.
pub fn foresee(setup: &BattleSetup, rng: &mut Rng) -> Id<EncounterDef> {
    *rng.pick(&EncounterDef::pool(setup.rank, setup.region, setup.progress)).expect("validation leaves no pool empty")
}

fn muster(setup: &BattleSetup, rng: &mut Rng) -> Vec<Foe> {
    let curve = if setup.mode == Mode::Journey { &DUEL.journey } else { &DUEL.dice_road };
    let scale = curve.scale(setup.act, setup.difficulty, setup.progress);
    let encounter = setup.foes.unwrap_or_else(|| foresee(setup, rng));
    // Common foes open anywhere in their cycles, and out of step with one another.
    let opening = if setup.rank == Rank::Normal { rng.below(6) } else { 0 };
    encounter.foes.iter().zip(opening..).map(|(&def, step)| Foe::new(def, scale, step)).collect()
}
