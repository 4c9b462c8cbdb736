//! The page that a battle ends on: those who fought it, cheering or beaten, over what it cost.

use super::common::walker_figure;
use super::gathering::Gathering;
use crate::rules::terms::Outcome;
use crate::rules::{BattleView, View};
use crate::text::describe::people;
use crate::text::word;
use crate::ui::scale::space;
use crate::ui::{Button, Column, Ui, theme};

const NAME: &str = "battle-over";
const MARGIN: f32 = 14.0;
/// Of an upright screen's height.
const LEAST_SCENE_SHARE: f32 = 0.28;
/// Of the page, on a screen that lies on its side.
const PAGE_WIDTH: f32 = 390.0;
const CHEER_SECONDS: f32 = 1.0;

/// Ask `Ui::tapped` about the buttons.
pub fn show(
    ui: &mut Ui,
    view: &View,
    outcome: Outcome,
    buttons: Vec<Button>,
    summary: impl FnOnce(&mut Ui, &mut Column),
) {
    ui.cover(NAME, false);
    let mut page = ui.viewport.rect;
    let scene = if ui.viewport.portrait {
        let spare = page.h - ui.content_height(NAME) - theme::BUTTON_HEIGHT - space::ROOMY - 2.0 * MARGIN;
        page.cut_top(spare.max(page.h * LEAST_SCENE_SHARE))
    } else {
        page.cut_left(page.w - PAGE_WIDTH)
    };
    let progress = ui.arrival(NAME, CHEER_SECONDS);
    gathering(view, outcome).stage(ui, scene, view.run.route.region, (&word("outcome", outcome), 0.0), progress);
    ui.paper_beside(page, scene);
    page = page.inset(MARGIN);
    ui.button_row(page.cut_bottom(theme::BUTTON_HEIGHT), buttons);
    page.cut_bottom(space::ROOMY);
    ui.scroll(NAME, page.centered(page.w, ui.content_height(NAME).max(1.0)), summary);
}

fn gathering(view: &View, outcome: Outcome) -> Gathering {
    let mut gathering = Gathering { living: Vec::new(), fallen: Vec::new(), outcome };
    let mut add = |figure, hp: i32| if hp > 0 { &mut gathering.living } else { &mut gathering.fallen }.push(figure);
    match &view.battle {
        Some(BattleView::Skirmish(skirmish)) => {
            let units = skirmish.board.people().map(|fighter| &fighter.unit).chain(&skirmish.board.departed);
            units.for_each(|unit| add(people::figure_of(unit), unit.hp));
        }
        Some(BattleView::Duel(duel)) => {
            duel.bearers
                .iter()
                .flatten()
                .for_each(|bearer| add(people::figure(bearer.person, bearer.class), bearer.hp));
        }
        Some(BattleView::Siege(siege)) => {
            let captains = &siege.host_field().captains;
            captains.iter().for_each(|captain| add(people::figure(captain.person, captain.class), 1));
        }
        None => {}
    }
    if gathering.living.is_empty() {
        gathering.living.push(walker_figure(view.run));
    }
    gathering
}
