//! What can be read off a tile, with all that lies on it.

use super::reach::UNREACHED;
use super::{Board, Fighter, Grid, Overlay, OverlayKind, Role, Team, Tile};
use crate::rules::content::company::Stat;
use crate::rules::content::skirmish::{Feature, SKIRMISH, STROKES, TerrainId};
use crate::rules::holding::{Ground, Holding};
use crate::rules::terms::{Goal, Outcome};

impl Board {
    /// The terrain as it shelters `fighter`. Only the company knows the paths of a drawn wood.
    pub fn cover(&self, fighter: &Fighter, tile: Tile) -> TerrainId {
        let terrain = self.map[tile];
        if fighter.team == Team::Enemy && terrain == STROKES.wood { SKIRMISH.ground } else { terrain }
    }

    pub fn overlays_at(&self, tile: Tile) -> impl Iterator<Item = &Overlay> {
        self.overlays.iter().filter(move |overlay| overlay.at == tile)
    }

    pub(super) fn distance_to_company(&self, tile: Tile) -> i32 {
        self.people().map(|fighter| fighter.at.distance(tile)).min().unwrap_or(0)
    }

    pub fn blanks(&self) -> impl Iterator<Item = &Overlay> {
        self.overlays.iter().filter(|overlay| overlay.is_blank())
    }

    /// The HP that the ground would take from `fighter` if it stopped on `tile`.
    pub fn harm(&self, fighter: &Fighter, tile: Tile) -> i32 {
        let is_felt =
            |overlay: &&Overlay| fighter.team == Team::Player || !matches!(overlay.kind, OverlayKind::Snare(_));
        self.map[tile].burn + self.overlays_at(tile).filter(is_felt).map(Overlay::harm).sum::<i32>()
    }

    /// The tiles that the pencil or a door has closed to `fighter`.
    pub(super) fn barred(&self, fighter: &Fighter) -> Grid<bool> {
        let mut barred = self.map.filled(false);
        for overlay in self.overlays.iter().filter(|overlay| overlay.bars(fighter.team)) {
            barred[overlay.at] = true;
        }
        if fighter.team == Team::Enemy {
            self.doors().for_each(|door| barred[door] = true);
        }
        barred
    }

    /// Whether its terrain may be changed, which no goal, place or crossing may be.
    pub fn is_soft(&self, tile: Tile) -> bool {
        let terrain = self.map[tile];
        let is_kept = [SKIRMISH.throne, SKIRMISH.exit, STROKES.bridge, STROKES.blank].contains(&terrain);
        let is_built = matches!(terrain.does, Some(Feature::Door | Feature::Ballista { .. }));
        terrain.is_open() && !is_kept && !is_built && self.place.is_none_or(|place| place.at != tile)
    }

    /// The foe that is making for the village, if one is in sight.
    pub fn brigand(&self) -> Option<&Fighter> {
        self.team(Team::Enemy).find(|foe| foe.role == Role::Raid)
    }

    /// The turn after which the village burns, if nobody gets in the brigand's way.
    pub fn burning_turn(&self) -> Option<i32> {
        let place = self.place.filter(|place| place.can_burn())?;
        let brigand = self.brigand()?;
        let distance = self.distances(brigand, [brigand.at].into_iter())[place.at];
        let pace = self.stats(brigand)[Stat::Mov].max(1);
        if distance == UNREACHED { None } else { Some(self.turn.max(1) + (distance + pace - 1) / pace) }
    }

    /// What the battle leaves of the place at stake, if it leaves the company anything.
    pub fn holding(&self) -> Option<Holding> {
        let place = self.place?;
        if !place.is_open() {
            return Some(place.holding);
        }
        if place.holding.ground == Ground::Fort {
            return None;
        }
        let holds_the_field = self.outcome == Some(Outcome::Won) && self.goal != Goal::Escape;
        let is_saved = holds_the_field || self.brigand().is_none();
        Some(Holding { ground: if is_saved { Ground::Village } else { Ground::Ashes }, ..place.holding })
    }
}
