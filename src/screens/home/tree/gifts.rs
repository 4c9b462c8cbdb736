//! What the tree gives, in pictures.

use crate::rules::content::run::RunEffect;
use crate::rules::content::walker::TreeNodeId;
use crate::rules::terms::BattleKind;
use crate::screens::common::wax;
use crate::screens::home::walker::stance_sprite;
use crate::text::describe::walker as words;
use crate::ui::scale::space;
use crate::ui::{Color, Column, Rect, Style, Ui, theme};

const LINE: Style = Style::BODY.size(14.0);
const SEAL: f32 = 32.0;

/// Its sign, and the colour of the battle that it helps in, or of the road.
fn emblem(effect: Option<&RunEffect>) -> (&'static str, Color) {
    match effect {
        Some(RunEffect::Passive(_) | RunEffect::Skirmish(_)) => ("icon.sword", wax(BattleKind::Skirmish)),
        Some(RunEffect::LordStats(_) | RunEffect::LordGrowth(_)) => ("icon.crown", wax(BattleKind::Skirmish)),
        Some(RunEffect::Rewinds(_)) => ("icon.hourglass", wax(BattleKind::Skirmish)),
        Some(RunEffect::Duel(_) | RunEffect::Bend(_) | RunEffect::HandLevel(_)) => ("icon.die", wax(BattleKind::Duel)),
        Some(RunEffect::Siege(_) | RunEffect::Roadside(_)) => ("icon.lantern", wax(BattleKind::Siege)),
        Some(RunEffect::MaxHp(_)) => ("icon.heart", theme::PURPLE),
        Some(RunEffect::Gold(_)) => ("icon.gold", theme::PURPLE),
        _ => ("icon.boot", theme::PURPLE),
    }
}

/// Its stance, or a keystone's faction, or else its first gift.
pub fn sprite(tree_node: TreeNodeId) -> String {
    let own = tree_node.stance.map(stance_sprite).or(tree_node.quest.map(|quest| quest.faction.key()));
    own.unwrap_or_else(|| emblem(tree_node.gifts.first()).0.to_owned())
}

pub fn color(tree_node: TreeNodeId) -> Color {
    emblem(tree_node.gifts.first()).1
}

/// Adds them up, and gives each kind a line and a seal.
pub fn list(ui: &mut Ui, column: &mut Column, effects: impl Iterator<Item = &'static RunEffect>) {
    for (effect, line) in words::totals(effects) {
        let (sign, color) = emblem(Some(effect));
        let height = ui.text_height(&line, LINE, column.width() - SEAL - space::GAP);
        let mut row = column.take(height.max(SEAL - space::TIGHT));
        ui.seal(Rect::square(row.cut_left(SEAL).center(), SEAL), color, sign);
        row.cut_left(space::GAP);
        ui.text(row, &line, LINE);
    }
}
