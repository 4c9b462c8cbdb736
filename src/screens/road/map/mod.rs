//! The map screen: a page of the region, the boss's poster at its far end, and a note about the chosen place.

mod crossing;
mod land;
mod note;
mod places;
mod plan;
mod portrait;
mod poster;
mod prize;
mod rewrite;
mod roads;
mod sights;
mod sites;
mod wanted;

use super::{frame, party};
use crate::rules::run::{Command, Event, Run, Spot};
use crate::rules::terms::BattleKind;
use crate::sound::Cue;
use crate::text::describe::road;
use crate::ui::scale::{seconds, space};
use crate::ui::{Playback, Rect, Ui, Vec2, theme, vec2};
use note::Request;
use plan::Plan;
use poster::{Poster, Question};
use sights::Sights;

const WALK_SECONDS: f32 = 0.75;
/// The least and the most that each takes of an upright screen's height.
const POSTER_HEIGHT: [f32; 2] = [108.0, 164.0];
const NOTE_HEIGHT: [f32; 2] = [126.0, 142.0];
/// The poster and the note share a column beside a wide page.
const COLUMN_WIDTH: [f32; 2] = [290.0, 330.0];
const SIDE_POSTER_HEIGHT: [f32; 2] = [192.0, 320.0];
/// The page runs on this far under the poster and the note, so that nothing on it ends at a hard edge.
const TUCK: f32 = 6.0;

#[derive(Default)]
pub struct MapScreen {
    /// The place that has had its first tap.
    chosen: Option<Spot>,
    /// The step whose rewrite has been shown.
    shown_step: Option<usize>,
    /// The place that is being rewritten on screen, and for how long it has been.
    rewriting: Option<(Spot, f32)>,
    /// The page opened on a rewrite, and has yet to glide back to the company.
    is_away: bool,
    picking: Option<BattleKind>,
    question: Option<Question>,
    /// The whole note is open in a dialog.
    is_reading: bool,
    /// The place that the company is walking to. The command is given on arrival.
    walk: Playback<usize>,
    sights: Sights,
}

/// The poster, the window on the page, and the note.
fn lay_out(ui: &Ui, mut room: Rect) -> [Rect; 3] {
    let within = |[least, most]: [f32; 2], wanted: f32| wanted.clamp(least, most).round();
    let screen = ui.viewport.rect;
    if ui.viewport.portrait {
        let poster = room.cut_top(within(POSTER_HEIGHT, screen.h * 0.3 - 84.0) + space::TIGHT);
        let note = room.cut_bottom(within(NOTE_HEIGHT, screen.h * 0.18) + 60.0 * (ui.text_scale - 1.0));
        let poster = Rect { y: poster.y + space::TIGHT, h: poster.h - space::TIGHT, ..poster };
        [poster.pad(space::SNUG, 0.0), room.pad(0.0, -TUCK), note.pad(space::HAIR, 0.0)]
    } else {
        let mut column = room.cut_right(within(COLUMN_WIDTH, screen.w * 0.31)).pad(0.0, space::HAIR);
        let poster = column.cut_top(within(SIDE_POSTER_HEIGHT, column.h * 0.55));
        [poster, Rect { w: room.w + TUCK, ..room }, column]
    }
}

impl MapScreen {
    pub fn show_rewrite(&mut self, spot: Spot) {
        self.rewriting = Some((spot, 0.0));
    }

    fn advance(&mut self, ui: &mut Ui, run: &Run) {
        if self.shown_step.replace(run.route.path.len()) != Some(run.route.path.len()) {
            self.chosen = None;
            self.rewriting = run.route.rewriting.last.map(|spot| (spot, 0.0));
            self.is_away = self.rewriting.is_some() && !ui.calm;
            run.route.rewriting.last.into_iter().for_each(|spot| ui.announce(road::event(run, &Event::Rewrote(spot))));
        }
        self.chosen.take_if(|&mut (row, index)| run.route.map.get(row).is_none_or(|nodes| index >= nodes.len()));
        if let Some((_, shown)) = &mut self.rewriting {
            if *shown == 0.0 && (ui.seconds > 0.0 || ui.calm) {
                ui.cue(Cue::Rub);
            }
            // The tap that ends it still does its own work, so a rewrite never holds the player up.
            let is_skipped = ui.calm || ui.tapped_anything() && *shown > seconds::BEAT;
            *shown += if is_skipped { rewrite::SECONDS } else { ui.seconds * ui.pace };
            ui.keep_animating();
        }
        self.rewriting.take_if(|rewriting| rewriting.1 >= rewrite::SECONDS);
    }

    /// Puts the page under a camera, which opens with the company at the near edge unless that would hide a rewrite.
    fn look_at(&mut self, ui: &mut Ui, plan: &mut Plan, window: Rect) {
        let route = &plan.run.route;
        // Each step and each shape of window gets a new camera.
        let id = format!("page-{}-{}-{}", route.act as usize, route.path.len(), window.size());
        // The company is wider than it is tall.
        let reach = window.size() / 2.0 - vec2(1.9, 1.3) * plan.side;
        let onward = if plan.upright { Vec2::NEG_Y } else { Vec2::X };
        let mut middle = plan.camp() + onward * reach;
        if let Some((spot, _)) = self.rewriting.filter(|_| self.is_away) {
            // The pencil stands above the place.
            let reach = reach.min(window.size() / 2.0 - plan.side * 1.1);
            middle = middle.clamp(plan.point(spot) - reach, plan.point(spot) + reach);
        }
        plan.page = ui.camera(&id, window, plan.page.size(), 1.0..=1.0, middle - plan.page.at(0.0, 0.0));
        if self.is_away && self.rewriting.is_none() {
            self.is_away = false;
            // A player who has chosen a place further on is looking at that.
            if self.chosen.is_none_or(|(row, _)| row <= route.path.len()) {
                ui.reveal(&id, window.inset(TUCK), plan.camp_ground());
            }
        }
    }

    /// Returns the place that was tapped.
    fn draw_places(&self, ui: &mut Ui, plan: &Plan) -> Option<Spot> {
        let mut tapped = None;
        for spot in plan.spots() {
            let written = match self.rewriting {
                Some((rewritten, seconds)) if rewritten == spot => seconds / rewrite::SECONDS,
                _ => 1.0,
            };
            if places::draw(ui, plan, spot, self.chosen == Some(spot), written) {
                tapped = Some(spot);
            }
        }
        tapped
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        self.advance(ui, run);
        let arrived = self.walk.advance(ui).pop();
        if let Some(index) = arrived {
            commands.push(Command::Travel(index));
            ui.set_busy();
        }
        let walk = self.walk.current().map(|(&to, share)| (to, share)).or(arrived.map(|to| (to, 1.0)));
        let mut paper = ui.viewport.rect;
        let header = paper.cut_top(theme::HEADER);
        let [poster, window, note] = lay_out(ui, paper);
        let mut plan = Plan::new(run, window, ui.viewport.portrait);
        self.look_at(ui, &mut plan, window);
        let poster = Poster::new(&plan, poster);

        if !plan.upright {
            ui.wood(paper);
        }
        let landscape = if plan.upright { paper } else { window };
        ui.clipped(landscape, |ui| {
            land::draw(ui, &plan, landscape);
            roads::draw(ui, &plan, landscape);
        });
        let tapped = ui.clipped(window, |ui| {
            poster.draw_strings(ui, &plan);
            self.sights.draw(ui, &plan);
            let tapped = self.draw_places(ui, &plan);
            places::draw_company(ui, &plan, walk);
            let drawn_to = crossing::follow_the_finger(ui, &plan, window, self.chosen);
            self.chosen = drawn_to.or(self.chosen);
            tapped
        });
        ui.keep_in_sight(plan.camp_ground());
        self.question = poster.draw(ui, run).or(self.question);
        frame::header(ui, header, run);

        let mut is_confirmed = tapped.is_some() && tapped == self.chosen;
        match note::draw(ui, note, run, self.chosen) {
            Some(Request::Walk) => is_confirmed = true,
            Some(Request::Give(command)) => commands.push(command),
            Some(Request::PickParty(kind)) => self.picking = Some(kind),
            Some(Request::Read) => self.is_reading = true,
            None => {}
        }
        if let Some((row, index)) = self.chosen
            && is_confirmed
            && row == run.route.path.len()
            && run.check(&Command::Travel(index)).is_ok()
        {
            self.walk.push(index, ui.lively(WALK_SECONDS));
            ui.set_busy();
        }
        if tapped.is_some() || ui.tapped_nothing().is_some_and(|at| window.contains(at)) {
            self.chosen = tapped;
        }
        if self.is_reading && note::read(ui, run, self.chosen) {
            self.is_reading = false;
        }
        self.picking.take_if(|&mut kind| party::dialog(ui, run, kind, commands));
        self.question.take_if(|&mut question| wanted::answer(ui, run, question));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::run::{LieutenantId, RegionId};
    use crate::ui::Viewport;

    #[test]
    fn every_lieutenant_and_every_regions_landscape_has_its_sprites() {
        let mut sprites: Vec<String> = LieutenantId::all().map(|lieutenant| lieutenant.figure.clone()).collect();
        sprites.extend(RegionId::all().flat_map(|region| [region.fields.clone(), region.scenery.clone()].concat()));
        let mut ui = Ui::new(Viewport::new(vec2(390.0, 844.0)));
        ui.pass(0.0, |ui| sprites.iter().for_each(|sprite| ui.sprite(sprite, ui.viewport.rect)));
        assert_eq!(ui.layout_faults(), [""; 0]);
    }
}
