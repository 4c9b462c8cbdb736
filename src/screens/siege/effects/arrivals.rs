//! How guardians and bosses come onto the board.

use super::entrance::Entrance;
use super::rite::{self, Rite};
use super::{SiegeEffects, float};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Tier};
use crate::rules::siege::road::{self, CELL, Point, ROAD};
use crate::rules::siege::{Origin, View};
use crate::rules::terms::Seat;
use crate::screens::siege::board::Board;
use crate::screens::siege::looks::leader_sprite;
use crate::screens::siege::missiles::Visual;
use crate::screens::siege::widgets::tier_color;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::{Ui, theme, vec2};

/// Where the three of a merge leap from, off the middle of their cell.
const MERGING: [(i32, i32); 3] = [(0, -CELL * 4 / 5), (-CELL * 3 / 4, CELL / 3), (CELL * 3 / 4, CELL / 3)];

impl SiegeEffects {
    pub(super) fn arrive(
        &mut self,
        ui: &mut Ui,
        board: Board,
        view: &View,
        (seat, cell): (Seat, usize),
        guardian: Id<GuardianDef>,
        origin: Origin,
    ) {
        let post = road::cell_center(seat, cell);
        let color = tier_color(guardian.tier);
        // The pencil brings a stack one guardian at a time, and only the first is announced.
        let is_echo = origin == Origin::Pencil && self.bearing(seat, cell).arriving == 1.0;
        self.bearings[seat as usize][cell].arriving = 1.0;
        if let Some(from) = self.handed_from.take() {
            self.visuals.push((Visual::Merging { guardian, from }, post, 0.0));
        }
        if let Some(from) = self.volunteer_from.take()
            && origin == Origin::Gift
        {
            self.visuals.push((Visual::Volunteer { from }, post, 0.0));
        }
        if is_echo {
            return;
        }
        self.visuals.push((Visual::Beam(color), post, 0.0));
        if seat != board.seat {
            if guardian.tier.stands_alone() {
                let text = tr!("siege.partners", name = name(guardian));
                self.fanfare.proclaim_with(ui, guardian.key(), text, color.lighter(0.2));
            }
            return;
        }
        let tier = word("siege.tier", guardian.tier);
        // Nothing holds a siege up for two.
        if guardian.tier.stands_alone() && view.players() == 1 {
            self.rite.push(Rite { guardian, cell, ingredients: self.ingredients(guardian, cell) }, rite::SECONDS);
        } else {
            self.gather_merged(seat, post);
            self.land(ui, board, cell, guardian.tier);
            if guardian.tier >= Tier::Epic || origin == Origin::Friend {
                let text = match origin {
                    Origin::Friend => tr!("friend.sent", name = name(guardian)),
                    _ => format!("{tier}: {}", name(guardian)),
                };
                self.fanfare.proclaim_with(ui, guardian.key(), text, color.lighter(0.2));
            } else {
                float(ui, board.at(post) - vec2(0.0, board.cell * 0.4), name(guardian), color.lighter(0.4), 14.0);
            }
        }
        ui.announce(tr!(format!("siege.arrived.{}", <&str>::from(origin)), name = name(guardian), tier = tier));
    }

    /// The higher the tier, the greater the flourish.
    pub(super) fn land(&mut self, ui: &mut Ui, board: Board, cell: usize, tier: Tier) {
        let (post, color, rank) = (road::cell_center(board.seat, cell), tier_color(tier), tier as usize);
        self.visuals.push((Visual::Blast { color, radius: CELL * (rank as i32 + 1) * 2 / 3 }, post, 0.0));
        if tier >= Tier::Legendary {
            self.visuals.push((Visual::Rays(color), post, 0.0));
        }
        ui.effects.burst(board.at(post), color, 6 + 8 * rank, board.cell * (0.8 + 0.4 * rank as f32));
    }

    /// An Immortal has no recipe, and is made of what stood in its cell.
    fn ingredients(&self, guardian: Id<GuardianDef>, cell: usize) -> Vec<(Id<GuardianDef>, usize)> {
        let parts = if guardian.recipe.is_empty() { self.stood[cell].as_slice() } else { &guardian.recipe };
        let left = |part| self.stood.iter().position(|&stood| stood == Some(part)).unwrap_or(cell);
        parts.iter().map(|&part| (part, left(part))).collect()
    }

    fn gather_merged(&mut self, seat: Seat, post: Point) {
        let Some(cell) = self.merged.take() else { return };
        let (Some(guardian), middle) = (self.stood[cell], road::cell_center(seat, cell)) else { return };
        for (across, down) in MERGING {
            let from = Point { x: middle.x + across, y: middle.y + down };
            self.visuals.push((Visual::Merging { guardian, from }, post, 0.0));
        }
    }

    pub(super) fn usher_boss(&mut self, ui: &mut Ui, board: Board, view: &View, gate: i32) {
        let (sprite, name) = (leader_sprite(view, view.wave), describe::leader(view, view.wave));
        if view.players() == 1 {
            self.entrance = Some(Entrance { sprite, name, gate, age: 0.0 });
        } else {
            self.fanfare.proclaim_with(ui, sprite, name, theme::BAD);
        }
        self.blast(ROAD.at(gate), theme::RED, 3);
        ui.effects.burst(board.at(ROAD.at(gate)), theme::MUTED, 18, board.cell * 2.0);
    }
}
