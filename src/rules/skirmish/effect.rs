//! What a stroke or a boon is about to do. The screen previews the same list that is then carried out.

use super::changes::{afflict, cure, heal, lay, place, remove_overlays, wound};
use super::executor::Executor;
use super::{Condition, Event, FighterId, Overlay, OverlayKind, Team, Tile};
use crate::rules::content::company::Status;
use crate::rules::content::skirmish::{STROKES, TerrainId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Heal(FighterId, i32),
    /// It cannot kill.
    Wound(FighterId, i32),
    Affect(FighterId, Condition),
    Root(FighterId, u8),
    Cure(FighterId),
    Sunder(FighterId, i32),
    Move(FighterId, Tile),
    Gold(i32),
    Terrain(Tile, TerrainId),
    /// The tile rolls new ground, which suits the company if one of them stands there.
    Redraw(Tile),
    Lay(Overlay),
    /// A blank is drawn back as it was.
    Restore(Tile, TerrainId),
}

pub fn carry_out(exec: &mut Executor, effect: Effect) {
    match effect {
        Effect::Heal(unit, hp) => heal(exec, unit, hp),
        Effect::Wound(unit, hp) => wound(exec, unit, hp),
        Effect::Affect(unit, condition) => exec.emit(Event::Affected { unit, condition }),
        Effect::Root(unit, phases) => afflict(exec, unit, Status::Root, phases),
        Effect::Cure(unit) => cure(exec, unit),
        Effect::Sunder(unit, by) => exec.emit(Event::Sundered { unit, by }),
        Effect::Move(unit, to) => place(exec, unit, to),
        Effect::Gold(gold) => exec.emit(Event::GoldFound(gold)),
        Effect::Terrain(tile, terrain) => exec.emit(Event::TerrainChanged { tile, terrain }),
        Effect::Redraw(tile) => redraw(exec, tile),
        Effect::Lay(overlay) => lay(exec, &[overlay]),
        Effect::Restore(tile, terrain) => {
            remove_overlays(exec, &|overlay| overlay.at == tile && overlay.is_blank());
            exec.emit(Event::TerrainChanged { tile, terrain });
        }
    }
}

fn redraw(exec: &mut Executor, tile: Tile) {
    let choices = match exec.board().at(tile).map(|fighter| fighter.team) {
        Some(Team::Player) => &STROKES.kind_ground,
        Some(Team::Enemy) => &STROKES.harsh_ground,
        None => &STROKES.open_ground,
    };
    let terrain = *exec.rng().pick(choices).expect("validation found ground to draw");
    exec.emit(Event::TerrainChanged { tile, terrain });
    remove_overlays(exec, &|overlay| {
        overlay.at == tile && matches!(overlay.kind, OverlayKind::Snare(_) | OverlayKind::Fire(_))
    });
}
