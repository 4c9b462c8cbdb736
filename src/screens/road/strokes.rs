//! What the header's pencils do in each battle and on the map, with a sketch of each stroke.

use crate::rules::content::walker::Stance;
use crate::rules::run::Run;
use crate::rules::terms::BattleKind;
use crate::screens::pencil;
use crate::text::describe::{self, sentences};
use crate::text::{tr, word};
use crate::ui::scale::{space, stroke};
use crate::ui::{Column, Dialog, Rect, Style, Ui, theme};
use strum::VariantArray;

const SKETCH_WIDTH: f32 = 164.0;
const SKETCH_HEIGHT: f32 = 92.0;
const SUBJECT: f32 = 58.0;
const PENCIL: f32 = 38.0;
const WORDS: Style = Style::BODY.size(14.0);

/// Returns whether it was closed.
pub fn explain_pencil(ui: &mut Ui, run: &Run) -> bool {
    let pencil = run.pencil(false);
    Dialog::new("pencils", tr!("pencil.name")).show(ui, |ui, column| {
        column.text(ui, &tr!("map.pencil.rule", n = pencil.charges, boss = run.pencil(true).charges), Style::QUOTE);
        for &stance in &pencil.stances {
            column.heading(ui, &word("stance", stance));
            for &kind in BattleKind::VARIANTS.iter().filter(|&&kind| run.route.has_battle(kind)) {
                show_stroke(ui, column, stance, kind);
            }
        }
        if !pencil.knacks.is_empty() {
            let knacks = sentences(pencil.knacks.iter().copied().map(describe::pencil::knack));
            column.remark(ui, "icon.star", &knacks, WORDS);
        }
        column.remark(ui, "pencil.rubber", &tr!("map.rule"), WORDS);
        if let Some(stance) = run.loadout.stance {
            column.remark(ui, "icon.eye", &describe::walker::stance(stance, Some(run)), WORDS);
        }
    })
}

/// The sprites for what a stroke finds, and for what it leaves.
fn subjects(stance: Stance, kind: BattleKind) -> [&'static str; 2] {
    match (kind, stance) {
        (BattleKind::Skirmish, Stance::Record) => ["terrain.tuft", "terrain.forest"],
        (BattleKind::Skirmish, Stance::Resist) => ["class.fighter", "icon.lock"],
        (BattleKind::Skirmish, Stance::Accept) => ["terrain.brambles", "icon.heart"],
        (BattleKind::Skirmish, Stance::Price) => ["icon.gold", "class.fighter"],
        (BattleKind::Skirmish, Stance::Slip) => ["class.archer", "class.knight"],
        (BattleKind::Duel, Stance::Record) => ["icon.die", "ware.face"],
        (BattleKind::Duel, Stance::Resist) => ["icon.die", "icon.lock"],
        (BattleKind::Duel, Stance::Accept) => ["icon.die", "ware.element"],
        (BattleKind::Duel, Stance::Price) => ["icon.gold", "ware.face"],
        (BattleKind::Duel, Stance::Slip) => ["icon.danger", "icon.sword"],
        (BattleKind::Siege, Stance::Record) => ["guardian.slinger", "guardian.slinger"],
        (BattleKind::Siege, Stance::Resist) => ["class.fighter", "terrain.door"],
        (BattleKind::Siege, Stance::Accept) => ["guardian.ember_imp", "guardian.phoenix"],
        (BattleKind::Siege, Stance::Price) => ["icon.gold", "guardian.golem"],
        (BattleKind::Siege, Stance::Slip) => ["class.fighter", "icon.swap"],
    }
}

fn show_stroke(ui: &mut Ui, column: &mut Column, stance: Stance, kind: BattleKind) {
    let (title, does) = (word("battle", kind), describe::pencil::stroke(stance, kind));
    let width = column.width() - SKETCH_WIDTH - space::ROOMY;
    let heights = [ui.text_height(&title, Style::HEADING, width), ui.text_height(&does, WORDS, width)];
    let height = heights[0] + heights[1];
    let mut row = column.take(SKETCH_HEIGHT.max(height));
    let sketch = row.cut_left(SKETCH_WIDTH).centered(SKETCH_WIDTH, SKETCH_HEIGHT);
    let mut words = row.cut_right(width).centered(width, height);
    ui.text(words.cut_top(heights[0]), &title, Style::HEADING);
    ui.text(words, &does, WORDS);

    let color = match kind {
        BattleKind::Skirmish => theme::RED,
        BattleKind::Duel => theme::BLUE,
        BattleKind::Siege => theme::AMBER,
    };
    ui.note(sketch);
    let [before, after] = sketch.inset(space::SNUG).split([1.0, 1.0], 0.0);
    ui.sunburst(after, color);
    ui.outline(after, space::HAIR, stroke::THIN, theme::SEPIA);
    for (sprite, half) in subjects(stance, kind).into_iter().zip([before, after]) {
        ui.sprite(sprite, Rect::square(half.at(0.48, 0.52), SUBJECT));
    }
    ui.arrow(before.at(0.5, 0.92), before.at(0.98, 0.88), 0.15, stroke::PLAIN, theme::FADED_INK);
    ui.sprite(&pencil::sprite(stance), Rect::square(after.at(0.82, 0.16), PENCIL));
}
