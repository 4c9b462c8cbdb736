//! The picture at the head of a finished battle's page: those who fought it, cheering or beaten.

use crate::rules::terms::Outcome;
use crate::rules::{BattleView, View};
use crate::text::describe::people;
use crate::ui::scale::{space, stroke};
use crate::ui::{Column, Look, Pose, Rect, Ui, ease, theme, vec2};

const TALLEST: f32 = 128.0;
/// The most of the screen's height that it takes.
const SHARE: f32 = 0.17;
const MOST_FIGURES: usize = 6;

pub fn show(ui: &mut Ui, column: &mut Column, view: &View, outcome: Outcome) {
    let rect = column.take(TALLEST.min(ui.viewport.rect.h * SHARE));
    let has_won = outcome == Outcome::Won;
    if has_won {
        ui.sunburst(rect, theme::AMBER);
    } else {
        ui.gradient(rect, space::HAIR, theme::INK, theme::BLUE_INK.darker(0.2));
    }
    ui.outline(rect, space::HAIR, stroke::THIN, theme::SEPIA);
    let figures = figures(view);
    let height = rect.h * 0.9;
    let step = (height * 0.8).min((rect.w - height) / (figures.len().max(2) - 1) as f32);
    let shown = ui.tween_from("curtain-call", 0.0, 1.0);
    let row = Rect::around(rect.center(), step * figures.len() as f32, rect.h);
    for (index, (place, figure)) in row.columns(figures.len(), 0.0).zip(&figures).enumerate() {
        let mut feet = place.at(0.5, 0.93);
        let look = if has_won {
            feet -= vec2(0.0, ui.sway(0.9, index as f32 * 0.37).max(0.0) * space::TIGHT);
            Look::PLAIN.posed(Pose::Cheer(ease::out(shown)))
        } else {
            Look { grey: 0.6, ..Look::PLAIN }.posed(Pose::Flinch(0.3))
        };
        ui.figure(figure, feet, height, look.mirrored(2 * index >= figures.len()));
    }
}

/// Those who are still standing, or else the Walker.
fn figures(view: &View) -> Vec<String> {
    let mut figures: Vec<String> = match &view.battle {
        Some(BattleView::Skirmish(skirmish)) => {
            skirmish.board.people().map(|fighter| people::figure_of(&fighter.unit)).collect()
        }
        Some(BattleView::Duel(duel)) => {
            let living = duel.bearers.iter().flatten().filter(|bearer| bearer.hp > 0);
            living.map(|bearer| people::figure(bearer.person, bearer.class)).collect()
        }
        Some(BattleView::Siege(siege)) => {
            let field = siege.host_field();
            let mut dealt = field.dealt.clone();
            dealt.sort_by_key(|&(_, damage)| -damage);
            let captains = field.captains.iter().map(|captain| people::figure(captain.person, captain.class));
            captains.chain(dealt.iter().map(|(guardian, _)| guardian.key())).collect()
        }
        None => Vec::new(),
    };
    figures.truncate(MOST_FIGURES);
    if figures.is_empty() {
        figures.push(if view.run.has_duels() { view.run.kit.archetype.key() } else { "folk.walker".to_owned() });
    }
    figures
}
