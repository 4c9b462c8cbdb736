//! The captains on their posts.

use super::board::Board;
use super::effects::SiegeEffects;
use crate::rules::siege::{Captain, View};
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::{Card, Control, Dialog, Look, Rect, Style, Ui, ease, theme, vec2};

/// Returns whether either was tapped.
pub fn draw(ui: &mut Ui, board: Board, view: &View, effects: &SiegeEffects) -> bool {
    let mut tapped = false;
    for (post, captain) in view.host_field().captains.iter().enumerate() {
        let (rect, pose) = (board.token_at(Captain::post(post)), effects.captains[post]);
        let plinth = Rect::around(rect.at(0.5, 0.84), rect.w * 0.9, rect.h * 0.3);
        ui.fill(plinth.inset(-1.5), rect.w, theme::INK);
        ui.gradient(plinth, rect.w, theme::SKY, theme::BLUE);
        let lunge =
            pose.aim * ui.lively(7.0 * ease::arc(pose.striking)) - vec2(0.0, ui.sway(1.4, post as f32 * 0.4).abs());
        ui.figure(
            &captain.class.key(),
            rect.at(0.5, 0.86) + lunge,
            rect.h * 1.08,
            Look::PLAIN.mirrored(pose.aim.x < 0.0),
        );
        let label = tr!("siege.captain.label", name = name(captain.person));
        tapped |= ui.control(Control::new(format!("captain-{post}"), label, board.behind_host_field(rect)).cell());
    }
    tapped
}

/// Returns whether it was closed.
pub fn details(ui: &mut Ui, view: &View) -> bool {
    Dialog::new("siege-captains", tr!("siege.captain.title")).show(ui, |ui, column| {
        for captain in &view.host_field().captains {
            let card = Card::new(captain.class.key(), name(captain.person), describe::captain(captain, Some(view)));
            card.tag(format!("⚔{}", describe::amount(captain.dealt))).show(ui, column);
        }
        column.text(ui, &tr!("siege.captain.rule"), Style::SMALL);
    })
}
