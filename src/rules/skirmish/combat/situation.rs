//! How a fighter stands in one fight: which conditions hold for it, and what its bonuses count.

use crate::rules::content::company::{Count, PassiveCondition};
use crate::rules::skirmish::{Board, Fighter, Tile, TurnLeft};

pub(super) struct Situation<'a> {
    pub board: &'a Board,
    /// The fighter and its foe, each where it stands for this fight.
    pub places: [(&'a Fighter, Tile); 2],
    /// `None` against no foe in particular.
    pub attacking: Option<bool>,
    /// After paying for an art.
    pub hp: i32,
}

impl Situation<'_> {
    pub fn holds(&self, condition: PassiveCondition) -> bool {
        let [(fighter, at), (foe, _)] = self.places;
        match condition {
            PassiveCondition::Always => true,
            PassiveCondition::HpAtMost(percent) => self.hp * 100 <= fighter.unit.max_hp() * percent,
            PassiveCondition::HpAbove(percent) => self.hp * 100 > fighter.unit.max_hp() * percent,
            PassiveCondition::Attacking => self.attacking == Some(true),
            PassiveCondition::Defending => self.attacking == Some(false),
            PassiveCondition::BesideAlly => self.allies_within(1) > 0,
            PassiveCondition::On(terrain) => self.board.map[at] == terrain,
            PassiveCondition::Alone(tiles) => self.allies_within(tiles) == 0,
            PassiveCondition::Unmoved => {
                self.attacking == Some(true) && at == fighter.at && fighter.turn_left == TurnLeft::Fresh
            }
            _ if self.attacking.is_none() => false,
            PassiveCondition::FoeHpAtMost(percent) => foe.unit.hp * 100 <= foe.unit.max_hp() * percent,
            PassiveCondition::FoeUnhurt => !foe.unit.is_hurt(),
            PassiveCondition::FoeAiling => {
                !foe.statuses.is_empty() || foe.conditions.iter().any(|condition| condition.kind.is_ailment())
            }
            PassiveCondition::FoeFlanked => self.count(Count::AllyBesideFoe) > 0,
            PassiveCondition::FoeCasts => foe.unit.casts(),
            PassiveCondition::FoeLeads => foe.is_commander(),
        }
    }

    pub fn allies_within(&self, tiles: i32) -> i32 {
        let (fighter, at) = self.places[0];
        self.board.allies_of(fighter).filter(|ally| ally.at.distance(at) <= tiles).count() as i32
    }

    pub fn count(&self, count: Count) -> i32 {
        let [(fighter, at), (foe, foe_at)] = self.places;
        match count {
            Count::Turn => self.board.turn.min(Count::MOST_TURNS),
            Count::Step if self.attacking == Some(true) => self.steps(),
            Count::AdjacentFoe => {
                let tiles = self.board.foes_of(fighter).map(|other| if other.id == foe.id { foe_at } else { other.at });
                tiles.filter(|tile| tile.distance(at) == 1).count() as i32
            }
            Count::AllyBesideFoe if self.attacking.is_some() => {
                self.board.allies_of(fighter).filter(|ally| ally.at.distance(foe_at) == 1).count() as i32
            }
            Count::Step | Count::AllyBesideFoe => 0,
        }
    }

    /// The movement that it has spent, or would spend to get to this fight.
    fn steps(&self) -> i32 {
        let (fighter, at) = self.places[0];
        let movement = self.board.movement(fighter);
        match fighter.turn_left {
            TurnLeft::Moved(left) => (movement - left).max(0),
            _ if at == fighter.at => 0,
            _ => self.board.reach_within(fighter, movement).costs[at].min(movement),
        }
    }
}
