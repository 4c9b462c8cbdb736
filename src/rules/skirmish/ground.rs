//! What can be read off a tile, with all that lies on it.

use super::{Board, Fighter, Grid, Overlay, OverlayKind, Role, Team, Tile};
use crate::rules::content::skirmish::{SKIRMISH, STROKES, TerrainId};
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

    pub fn blanks(&self) -> impl Iterator<Item = &Overlay> {
        self.overlays.iter().filter(|overlay| overlay.is_blank())
    }

    /// The HP that the ground would take from `fighter` if it stopped on `tile`.
    pub fn harm(&self, fighter: &Fighter, tile: Tile) -> i32 {
        let is_felt =
            |overlay: &&Overlay| fighter.team == Team::Player || !matches!(overlay.kind, OverlayKind::Snare(_));
        self.map[tile].burn + self.overlays_at(tile).filter(is_felt).map(Overlay::harm).sum::<i32>()
    }

    /// The tiles that the pencil has closed to `fighter`.
    pub(super) fn barred(&self, fighter: &Fighter) -> Grid<bool> {
        let mut barred = self.map.filled(false);
        for overlay in self.overlays.iter().filter(|overlay| overlay.bars(fighter.team)) {
            barred[overlay.at] = true;
        }
        barred
    }

    /// Whether its terrain may be changed, which no goal, place or crossing may be.
    pub fn is_soft(&self, tile: Tile) -> bool {
        let terrain = self.map[tile];
        let is_kept = [SKIRMISH.throne, SKIRMISH.exit, STROKES.bridge, STROKES.blank].contains(&terrain);
        terrain.is_open() && !is_kept && self.place.is_none_or(|place| place.at != tile)
    }

    /// The foe that is making for the village, if one is in sight.
    pub fn brigand(&self) -> Option<&Fighter> {
        self.team(Team::Enemy).find(|foe| foe.role == Role::Raid)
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
