//! Picking a charm, and aiming it on the board.

use super::SkirmishScreen;
use super::field::Field;
use super::selection::Selection;
use crate::rules::skirmish::{Board, Cast, Command, Refusal, View};
use crate::rules::terms::BattleKind;
use crate::screens::cards::charm_card;
use crate::text::describe::{charm, join, skirmish};
use crate::text::{signed, tr};
use crate::ui::scale::radius;
use crate::ui::{Dialog, Look, Rect, Style, Ui, theme};

impl SkirmishScreen {
    /// Returns whether the dialog is done with.
    pub(super) fn pick_charm(&mut self, ui: &mut Ui, view: &View) -> bool {
        let (board, mut picked) = (&*view.board, None);
        let closed = Dialog::new("charms", tr!("charm.title")).show(ui, |ui, column| {
            column.text(ui, &join([tr!("charm.help"), tr!("charm.pick")], " "), Style::SMALL);
            for (slot, &one) in board.pouch.charms.iter().enumerate() {
                let cast = board.best_cast(one);
                let refusal = cast.map_or(Some(Refusal::NoTarget), |cast| view.check(&Command::Charm(cast)).err());
                let card = charm_card(one, charm::effect(&board.pouch, one, BattleKind::Skirmish));
                if card.refused(refusal.map(skirmish::refusal)).offer(ui, column, format!("charm-{slot}")) {
                    picked = cast;
                }
            }
        });
        self.selection = picked.map_or(self.selection, Selection::Charm);
        closed || picked.is_some()
    }
}

/// Shows where the guardian would land, and frames each enemy that would be hit, with the HP that it would lose.
pub fn mark_victims(ui: &mut Ui, field: &Field, board: &Board, cast: Cast) {
    if let Some(guardian) = board.guardian(cast) {
        ui.sprite_with(&cast.charm.key(), field.tile(guardian.at), Look::PLAIN.faded(0.75));
    }
    for (foe, loss) in board.victims(cast) {
        let (tile, aimed) = (field.tile(foe.at), foe.id == cast.target);
        ui.outline(tile, radius::MEDIUM, if aimed { 4.0 } else { 2.5 }, if aimed { theme::GOLD } else { theme::SKY });
        let tag = Rect::around(tile.at(0.5, 0.0), 36.0, 20.0);
        ui.fill(tag, radius::MEDIUM, if loss == foe.unit.hp { theme::RED } else { theme::INK.alpha(0.85) });
        ui.text_at(tag.center(), &signed(-loss), Style::BADGE, 1.0);
    }
}

pub fn forecast(board: &Board, cast: Cast) -> String {
    let (_, damage) = board.kills_and_damage(cast);
    let toll = tr!("charm.toll", damage = damage, n = board.victims(cast).len());
    join([toll, tr!("charm.aim")], " ")
}
