//! What strokes, orders, help from the roadside and the boss's powers look like.

use super::{Bearing, SiegeEffects, float};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Missile};
use crate::rules::holding::Ground;
use crate::rules::siege::road::{self, CELL, Point, ROAD};
use crate::rules::siege::{Affliction, Captain, HOST, Hit, Owner, Stretch, Trouble, TroubleKind, View};
use crate::rules::terms::Seat;
use crate::screens::siege::board::Board;
use crate::screens::siege::looks::BLANK;
use crate::screens::siege::missiles::Visual;
use crate::text::describe::{self, siege as words};
use crate::text::{name, tr};
use crate::ui::{Color, Ui, theme};

/// A blow on the whole road shows this many of its shots.
const MOST_SHOTS: usize = 14;
const SHOT_SIZE: f32 = 0.16;
const WORD_SIZE: f32 = 15.0;

/// A blow looks like the last thing that it does to its victim.
fn missile_of(hit: &Hit) -> Option<Missile> {
    Some(match hit.afflictions.last()? {
        Affliction::Burn { .. } => Missile::Fire,
        Affliction::Slow { .. } => Missile::Ice,
        Affliction::Expose { .. } => Missile::Lightning,
        Affliction::Poison { .. } => Missile::Poison,
        Affliction::Stun { .. } | Affliction::Push { .. } | Affliction::Sunder { .. } => Missile::Stone,
    })
}

impl SiegeEffects {
    pub(super) fn captain_strike(&mut self, ui: &mut Ui, board: Board, view: &View, post: usize, hits: &[Hit]) {
        let captain = &view.host_field().captains[post];
        let from = Captain::post(post);
        let target = &hits[0];
        let is_worn = captain.worn.changes().next().is_some();
        let missile = match missile_of(target) {
            Some(missile) if is_worn => missile,
            _ => captain.style.missile,
        };
        let aim = (board.at(target.at) - board.at(from)).normalize_or_zero();
        self.captains[post] = Bearing { aim, striking: 1.0, ..self.captains[post] };
        for hit in hits.iter().take(3) {
            self.add(Visual::Shot { missile, from, size: SHOT_SIZE }, hit.at);
        }
        if let Some(material) = captain.worn.material {
            self.add(
                Visual::Blast { color: Color::opaque(material.color), radius: CELL * hits.len().min(2) as i32 / 2 },
                target.at,
            );
        }
        if is_worn && target.critical {
            float(ui, board.at(target.at), words::amount(target.damage), theme::GOLD, WORD_SIZE);
        }
    }

    pub(super) fn order(&mut self, ui: &mut Ui, view: &View, post: usize) {
        let captain = &view.host_field().captains[post];
        self.captains[post].arriving = 1.0;
        self.blast(Captain::post(post), theme::GOLD, 3);
        let cry = tr!("siege.captain.cry", name = name(captain.person), order = words::order_name(captain.class));
        self.fanfare.proclaim_with(ui, format!("face.{}", captain.person.as_str()), cry, theme::GOLD);
    }

    pub(super) fn help(&mut self, ui: &mut Ui, board: Board, owner: Owner, stretch: Stretch) {
        self.stirs[usize::from(stretch.0)] = 1.0;
        match owner {
            Owner::Holding(holding) if holding.ground == Ground::Village => {
                self.volunteer_from = Some(stretch.middle());
                let text = tr!("siege.roadside.volunteer", name = describe::holding(holding));
                ui.announce(text.clone());
                float(ui, board.beside(stretch, 0.2), text, theme::GOOD, WORD_SIZE);
            }
            Owner::Bond => {
                let shot = Visual::Shot { missile: Missile::Lightning, from: Captain::post(0), size: 2.0 * SHOT_SIZE };
                self.visuals.push((shot, Captain::post(1), 0.0));
                self.captains.iter_mut().for_each(|bearing| bearing.arriving = 0.6);
                float(ui, board.at(stretch.middle()), words::fixture_name(owner), theme::GOLD, WORD_SIZE);
            }
            Owner::Modifier(_) => {
                float(ui, board.at(stretch.middle()), words::fixture_name(owner), theme::CREAM, theme::MIN_TEXT)
            }
            Owner::Region(_) => self.blast(stretch.middle(), theme::MUTED, 1),
            Owner::Holding(_) => {}
        }
    }

    pub(super) fn wound(&mut self, from: Point, hits: &[Hit]) {
        for hit in hits.iter().take(MOST_SHOTS) {
            self.add(
                Visual::Shot { missile: missile_of(hit).unwrap_or(Missile::Arrow), from, size: SHOT_SIZE },
                hit.at,
            );
            self.flinches.push((hit.raider, 1.0));
        }
    }

    pub(super) fn slip(&mut self, from: Point, to: i32) {
        self.add(Visual::Shot { missile: Missile::Shadow, from, size: SHOT_SIZE }, ROAD.at(to));
        self.add(Visual::Blast { color: BLANK, radius: CELL / 2 }, ROAD.at(to));
    }

    pub(super) fn blast(&mut self, at: Point, color: Color, cells: i32) {
        self.visuals.push((Visual::Blast { color, radius: cells * CELL }, at, 0.0));
    }

    /// A burst and a word on a cell.
    pub(super) fn mark_cell(
        &mut self,
        ui: &mut Ui,
        board: Board,
        (seat, cell): (Seat, usize),
        text: String,
        color: Color,
    ) {
        let post = road::cell_center(seat, cell);
        self.blast(post, color, 1);
        ui.effects.burst(board.at(post), color, 12, board.cell);
        ui.announce(format!("{text} {}", words::place(cell)));
        float(ui, board.at(post), text, color, WORD_SIZE);
    }

    pub(super) fn end_trouble(&mut self, ui: &mut Ui, board: Board, view: &View, seat: Seat, trouble: Trouble) {
        let (text, color) = match (trouble.kind, view.field(seat).stack(trouble.cell)) {
            (TroubleKind::Fire { .. } | TroubleKind::Water { .. } | TroubleKind::Wall { .. }, _) => return,
            (_, Some(stack)) if stack.dazed == 0 => (tr!("siege.sheltered"), theme::GOOD),
            (_, Some(_)) => (tr!("siege.harmed.daze"), theme::BAD),
            (_, None) => (tr!("siege.dodged"), theme::GOOD),
        };
        self.mark_cell(ui, board, (seat, trouble.cell), text, color);
    }

    pub(super) fn drag_away(&mut self, ui: &mut Ui, board: Board, cell: usize, guardian: Id<GuardianDef>) {
        self.mark_cell(ui, board, (HOST, cell), tr!("siege.roadside.dragged", name = name(guardian)), theme::BAD);
    }
}
