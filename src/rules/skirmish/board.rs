//! The state of a skirmish, and what can be read straight off it.

use super::{Ability, Cargo, Temptation};
use super::{Condition, ConditionKind, Fighter, FighterId, Grid, Overlay, Page, Place, Tally, Team, Tile, TurnLeft};
use crate::rules::charm::Pouch;
use crate::rules::company::Unit;
use crate::rules::content::Id;
use crate::rules::content::company::{Passive, PassiveCondition, PassiveEffect, PersonId, Stat, Stats};
use crate::rules::content::run::{PowerId, RunEffect};
use crate::rules::content::skirmish::{POWER_FORMS, PowerEffect, SKIRMISH, TemplateDef, TerrainId, Trick};
use crate::rules::holding::Holding;
use crate::rules::modifier::{self, Modifier};
use crate::rules::require;
use crate::rules::terms::{Act, Goal, Outcome};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A reinforcement. It steps on as the player's `turn` begins, so it never strikes unannounced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub turn: i32,
    pub fighter: Fighter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub map: Grid<TerrainId>,
    pub goal: Goal,
    pub fog: bool,
    /// 0 while the company is being deployed.
    pub turn: i32,
    pub fighters: Vec<Fighter>,
    /// Those of the company who are left out.
    pub bench: Vec<Fighter>,
    /// Those of the company who have escaped or fallen.
    pub departed: Vec<Unit>,
    pub arrivals: Vec<Arrival>,
    /// The tiles that a boss's barrage is about to hit.
    pub marked: Vec<Tile>,
    pub next_id: u8,
    #[serde(rename = "favours")]
    pub modifiers: Vec<Modifier>,
    pub pouch: Pouch,
    pub xp_percent: i32,
    pub gold: i32,
    pub outcome: Option<Outcome>,
    /// What the map was made from.
    #[serde(default)]
    pub template: Option<Id<TemplateDef>>,
    #[serde(default)]
    pub page: Page,
    #[serde(default)]
    pub overlays: Vec<Overlay>,
    #[serde(default)]
    pub place: Option<Place>,
    /// Those of the boss or the lieutenant. They are broken when it falls.
    #[serde(default)]
    pub powers: Vec<PowerId>,
    #[serde(default)]
    pub powers_broken: bool,
    #[serde(default)]
    pub bonds: Vec<[PersonId; 2]>,
    #[serde(default)]
    pub tally: Tally,
    #[serde(default)]
    pub prologue: bool,
    #[serde(default)]
    pub temptation: Option<Temptation>,
    /// What the goal is to defend or to escort.
    #[serde(default)]
    pub cargo: Option<Cargo>,
}

impl Board {
    /// A rout on `map`, in its first turn, with nobody on it yet.
    pub fn empty(map: Grid<TerrainId>) -> Board {
        Board {
            map,
            goal: Goal::Rout,
            fog: false,
            turn: 1,
            fighters: Vec::new(),
            bench: Vec::new(),
            departed: Vec::new(),
            arrivals: Vec::new(),
            marked: Vec::new(),
            next_id: 0,
            modifiers: Vec::new(),
            pouch: Pouch::new(&[], Act::Act1, &[]),
            xp_percent: 100,
            gold: 0,
            outcome: None,
            template: None,
            page: Page::default(),
            overlays: Vec::new(),
            place: None,
            powers: Vec::new(),
            powers_broken: false,
            bonds: Vec::new(),
            tally: Tally::default(),
            prologue: false,
            temptation: None,
            cargo: None,
        }
    }

    pub fn add(&mut self, team: Team, at: Tile, unit: Unit) -> FighterId {
        let id = FighterId(self.next_id);
        self.next_id += 1;
        self.fighters.push(Fighter::new(id, team, at, unit));
        id
    }

    pub fn fighter(&self, id: FighterId) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    pub fn at(&self, tile: Tile) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.at == tile)
    }

    /// Neither a fighter nor the cargo is there.
    pub fn is_vacant(&self, tile: Tile) -> bool {
        self.at(tile).is_none() && self.cargo.is_none_or(|cargo| cargo.at != tile)
    }

    pub fn team(&self, team: Team) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(move |fighter| fighter.team == team)
    }

    /// The company on the field, without the guardians of its charms.
    pub fn people(&self) -> impl Iterator<Item = &Fighter> {
        self.team(Team::Player).filter(|fighter| fighter.guardian.is_none())
    }

    pub fn commander(&self) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.is_commander())
    }

    pub fn acting_powers(&self) -> impl Iterator<Item = (PowerId, PowerEffect)> {
        let powers = if self.powers_broken { &[] } else { &self.powers[..] };
        powers.iter().map(|&power| (power, POWER_FORMS.of(power).does))
    }

    pub fn allies_of(&self, fighter: &Fighter) -> impl Iterator<Item = &Fighter> {
        self.team(fighter.team).filter(|other| other.id != fighter.id)
    }

    pub fn foes_of(&self, fighter: &Fighter) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(|other| other.team != fighter.team)
    }

    pub fn has_lost_leader(&self) -> bool {
        self.departed.iter().any(|unit| unit.is_leader() && unit.hp == 0)
    }

    pub fn is_deploying(&self) -> bool {
        self.turn == 0
    }

    /// Whether `fighter` could be put on `tile`.
    pub fn has_room(&self, fighter: &Fighter, tile: Tile) -> bool {
        self.can_stand(fighter, tile) && self.at(tile).is_none_or(|other| other.id == fighter.id)
    }

    pub fn can_stand(&self, fighter: &Fighter, tile: Tile) -> bool {
        let can_enter = self.map.get(tile).is_some_and(|terrain| terrain.cost(fighter.unit.class.move_type).is_some());
        let is_taken = self.cargo.is_some_and(|cargo| cargo.at == tile);
        can_enter && !is_taken && !self.overlays.iter().any(|overlay| overlay.at == tile && overlay.bars(fighter.team))
    }

    pub fn nearest_room(&self, fighter: &Fighter, to: Tile) -> Option<Tile> {
        self.map.tiles().filter(|&tile| self.has_room(fighter, tile)).min_by_key(|tile| tile.distance(to))
    }

    /// The throne to seize, or the exits.
    pub fn goal_tiles(&self) -> impl Iterator<Item = Tile> {
        let wanted = match self.goal {
            Goal::Seize => Some(SKIRMISH.throne),
            Goal::Escape | Goal::Escort => Some(SKIRMISH.exit),
            Goal::Rout | Goal::Survive | Goal::Slay | Goal::Defend => None,
        };
        self.map.tiles().filter(move |&tile| Some(self.map[tile]) == wanted)
    }

    /// From skills, a trait, accessories, modifiers and a boss's tricks; each with the name that a fight gives it.
    pub fn passives<'a>(&'a self, fighter: &'a Fighter) -> impl Iterator<Item = (Option<Ability>, &'static Passive)> {
        let modifiers = if fighter.team == Team::Player { &self.modifiers[..] } else { &[] };
        let blessed = modifier::effects(modifiers).filter_map(|effect| match effect {
            RunEffect::Passive(passive) => Some(passive),
            _ => None,
        });
        let tricks = fighter.tricks().filter_map(|(_, trick)| match trick {
            Trick::Passive(passive) => Some(passive),
            _ => None,
        });
        let skills = fighter.active_skills().map(|skill| (Some(Ability::Skill(skill)), &skill.def().passive));
        let own_trait = fighter.unit.person.map(|person| (Some(Ability::Trait(person)), &person.def().own_trait));
        skills
            .chain(own_trait)
            .chain(fighter.unit.accessories().chain(blessed).chain(tricks).map(|passive| (None, passive)))
    }

    pub fn effects<'a>(&'a self, fighter: &'a Fighter) -> impl Iterator<Item = &'static PassiveEffect> {
        self.passives(fighter)
            .filter(|(_, passive)| passive.when == PassiveCondition::Always)
            .map(|(_, passive)| &passive.effect)
    }

    /// With everything that holds outside a fight.
    pub fn stats(&self, fighter: &Fighter) -> Stats {
        let mut stats = fighter.unit.stats + fighter.boost.unwrap_or_default();
        for effect in self.effects(fighter) {
            if let PassiveEffect::Stats(more) = effect {
                stats += *more;
            }
        }
        stats[Stat::Mov] += fighter.amount(ConditionKind::Hasted);
        stats[Stat::Mov] = (stats[Stat::Mov] - fighter.amount(ConditionKind::Hobbled)).max(0);
        stats
    }

    pub fn sees(&self, tile: Tile) -> bool {
        let in_sight = |scout: &Fighter| scout.at.distance(tile) <= SKIRMISH.fog_sight + scout.unit.class.keen_sight;
        !self.fog || self.team(Team::Player).any(in_sight) || self.has_mist_lifted()
    }

    fn has_mist_lifted(&self) -> bool {
        self.powers_broken && self.powers.iter().any(|&power| matches!(POWER_FORMS.of(power).does, PowerEffect::Mist))
    }

    pub fn sight(&self) -> Grid<bool> {
        self.map.map(|tile| self.sees(tile))
    }

    pub(super) fn as_seen(&self) -> Cow<'_, Board> {
        if !self.fog {
            return Cow::Borrowed(self);
        }
        let mut seen = self.clone();
        seen.fighters.retain(|fighter| self.sees(fighter.at));
        // It would tell how many are hidden.
        seen.next_id = u8::MAX;
        Cow::Owned(seen)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let waiting = self.bench.iter().chain(self.arrivals.iter().map(|arrival| &arrival.fighter));
        let everyone: Vec<&Fighter> = self.fighters.iter().chain(waiting).collect();
        for fighter in &everyone {
            fighter.unit.validate()?;
            require(self.map.contains(fighter.at) && fighter.unit.hp > 0, "a fighter is dead or off the map")?;
            require(
                fighter.boost.iter().flat_map(|boost| boost.nonzero()).all(|(_, by)| by.unsigned_abs() < 1000),
                "a boost is too large",
            )?;
            require(fighter.statuses.iter().all(|&(_, phases)| (1..10).contains(&phases)), "a status lasts too long")?;
            require(
                fighter.conditions.iter().all(Condition::is_sane) && fighter.worn.is_sane(),
                "a fighter's conditions are impossible",
            )?;
            let steps_left =
                if let TurnLeft::Moved(left) | TurnLeft::Withdrawing(left) = fighter.turn_left { left } else { 0 };
            require((0..20_000).contains(&steps_left), "a fighter's movement is impossible")?;
            let twins = everyone.iter().filter(|other| other.id == fighter.id).count() > 1;
            require(!twins && fighter.id.0 < self.next_id, "fighters' ids clash")?;
        }
        require(
            self.fighters.iter().all(|fighter| self.has_room(fighter, fighter.at)),
            "a fighter stands where it cannot",
        )?;
        require(self.marked.iter().all(|&tile| self.map.contains(tile)), "a marked tile is off the map")?;
        let led = self.team(Team::Player).any(|fighter| fighter.unit.is_leader());
        require(led || self.outcome.is_some(), "a skirmish goes on without its leader")?;
        let counts = [self.turn, self.gold, self.xp_percent, self.page.spent];
        require(
            counts.iter().all(|count| (0..1_000_000).contains(count)),
            "a skirmish's turn, gold or XP is impossible",
        )?;
        self.pouch.validate()?;
        self.validate_ground()?;
        self.departed.iter().try_for_each(Unit::validate)
    }

    fn validate_ground(&self) -> Result<(), String> {
        let overlays_fit = self.overlays.iter().all(|overlay| self.map.contains(overlay.at) && overlay.is_sane());
        let mut drawn = self.page.strokes.iter().flat_map(|stroke| stroke.tiles.iter());
        let strokes_fit = drawn.all(|&tile| self.map.contains(tile));
        let place_fits = self.place.is_none_or(|place| self.map.contains(place.at) && place.gift.is_sane());
        require(overlays_fit && strokes_fit && place_fits, "something lies off the map, or cannot lie on it")?;
        require(self.temptation.is_none_or(|temptation| temptation.fits(&self.map)), "a temptation is impossible")?;
        let cargo_fits = self.cargo.is_none_or(|cargo| self.map.contains(cargo.at) && (0..1000).contains(&cargo.hp));
        require(cargo_fits, "the cargo is impossible")?;
        Holding::validate(self.place.map(|place| place.holding).as_slice())?;
        self.page.pencil.validate()
    }
}
