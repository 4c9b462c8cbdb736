//! What a wide window has room for beside the arena: the company, the forecast and the log.

use super::icons::foe_figure;
use super::scene::Scene;
use crate::rules::duel::Bearer;
use crate::screens::aside::{self, Log, Member};
use crate::text::describe::{self, people};
use crate::text::{self, tr};
use crate::ui::scale::space::{GAP, HAIR, ROOMY, SNUG, TIGHT};
use crate::ui::scale::stroke;
use crate::ui::{Look, Rect, Style, Ui, theme};

const ROW: f32 = 22.0;
/// A row of the forecast, where the company leaves room for it.
const TALL_ROW: f32 = 32.0;
const HEADING: f32 = 20.0;
const FEWEST_ROWS: usize = 2;
/// Two rows of the company.
const ROSTER: f32 = 88.0;
const LEAST_LOG: f32 = 44.0;

/// Somebody's HP, and what a strike now would take of it.
struct Fate {
    picture: (String, Look),
    name: String,
    hp: i32,
    losing: i32,
}

pub fn draw(ui: &mut Ui, scene: &Scene, log: &Log) {
    let (view, mut room) = (scene.view, scene.layout.side);
    let row = if view.bearers.is_empty() { TALL_ROW } else { ROW };
    let slip = HEADING + view.foes.len().max(FEWEST_ROWS) as f32 * row + 2.0 * SNUG;
    if room.h < HEADING + ROW + 2.0 * SNUG {
        return;
    }
    if room.h >= slip + ROSTER {
        let members: Vec<Member> = view.bearers.iter().flatten().map(member).collect();
        aside::company(ui, &mut room, ROSTER, &members);
    }
    if room.h < slip + TIGHT + LEAST_LOG {
        return forecast(ui, scene, room);
    }
    forecast(ui, scene, room.cut_top(slip));
    room.cut_top(TIGHT);
    ui.well(room);
    log.draw(ui, room.pad(SNUG, TIGHT));
}

fn member(bearer: &Bearer) -> Member {
    let (portrait, name) = (people::face(bearer.person), text::name(bearer.person));
    Member { portrait, name, hp: bearer.hp, max_hp: bearer.max_hp, is_spent: false }
}

fn forecast(ui: &mut Ui, scene: &Scene, slip: Rect) {
    let (view, forecast) = (scene.view, scene.forecast());
    let foes = view.foes.iter().enumerate().filter(|(_, foe)| foe.is_alive()).map(|(index, foe)| Fate {
        picture: foe_figure(view, index),
        name: describe::duel::foe_name(view, index),
        hp: foe.hp,
        losing: forecast.map_or(0, |forecast| forecast.foe_losses[index]),
    });
    let walker = Fate {
        picture: (view.kit.archetype.key(), Look::PLAIN),
        name: tr!("walker.title"),
        hp: view.kit.hp,
        losing: forecast.map_or(0, |forecast| forecast.hp_loss),
    };
    let wounds = |die: usize| forecast.map_or(0, |forecast| forecast.wounds[die]);
    let at_risk = view.living_bearers().filter(|&(die, _)| wounds(die) > 0 || view.attacker_of(die).is_some());
    let bearers = at_risk.map(|(die, bearer)| Fate {
        picture: (people::face(bearer.person), Look::PLAIN),
        name: text::name(bearer.person),
        hp: bearer.hp,
        losing: wounds(die),
    });
    ui.note(slip);
    let [left, right] = slip.pad(ROOMY, SNUG).split([1.15, 1.0], ROOMY);
    let fold = Rect { x: left.right() + SNUG, w: stroke::THIN, ..left };
    ui.fill(fold.pad(0.0, TIGHT), 0.0, theme::FADED_INK.alpha(0.4));
    fates(ui, left, &tr!("duel.forecast.yours"), foes);
    fates(ui, right, &tr!("duel.forecast.theirs"), [walker].into_iter().chain(bearers));
}

fn fates(ui: &mut Ui, mut room: Rect, heading: &str, fates: impl Iterator<Item = Fate>) {
    ui.text(room.cut_top(HEADING), heading, Style::NAME.size(15.0).color(theme::GOLD));
    let fates: Vec<Fate> = fates.collect();
    let rows = (room.h / ROW).round();
    let height = TALL_ROW.min(room.h / (fates.len() as f32).min(rows));
    for Fate { picture: (sprite, look), name, hp, losing } in fates.into_iter().take(rows as usize) {
        let mut row = room.cut_top(height);
        ui.sprite_with(&sprite, row.cut_left(height), look);
        row.cut_left(TIGHT);
        let short = |hp: i32| describe::siege::amount(hp.max(0).into());
        let (change, color) = match losing {
            1.. => (format!("{} → {}", short(hp), short(hp - losing)), theme::BAD),
            _ => (format!("♥ {}", short(hp)), theme::CREAM),
        };
        if losing >= hp {
            ui.sprite("icon.skull", row.cut_right(ROW).inset(HAIR));
        }
        let style = Style::LABEL.size(15.0).right().color(color);
        ui.text(row.cut_right(ui.text_width(&change, style).min(row.w)), &change, style);
        row.cut_right(GAP);
        // The picture says who it is, where the name has no room.
        if ui.text_width(&name, ui.smallest(Style::SMALL)) <= row.w {
            ui.text(row, &name, Style::SMALL);
        }
    }
}
