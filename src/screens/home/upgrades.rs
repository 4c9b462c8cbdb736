//! What the treasury buys.

use crate::rules::content::Id;
use crate::rules::content::walker::UpgradeDef;
use crate::rules::walker::{Command, Walker};
use crate::screens::Action;
use crate::text::describe::{road, walker as words};
use crate::text::{name, tr};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Card, Rect, Style, Ui, theme};

#[derive(Default)]
pub struct UpgradesTab {
    chosen: Option<Id<UpgradeDef>>,
}

fn card(walker: &Walker, upgrade: Id<UpgradeDef>) -> Card {
    let title = format!("{} {}/{}", name(upgrade), walker.upgrade_level(upgrade), upgrade.prices.len());
    let card = Card::new(&upgrade.sprite, title, words::effects(&upgrade.effects));
    match walker.upgrade_price(upgrade) {
        Some(price) if price > walker.treasury => card.tag(road::gold(price as i32)).dear(),
        Some(price) => card.tag(road::gold(price as i32)),
        None => card.accent(theme::GOOD),
    }
}

impl UpgradesTab {
    pub fn draw(&mut self, ui: &mut Ui, mut page: Rect, walker: &Walker, actions: &mut Vec<Action>) {
        let command = self.chosen.map(Command::Upgrade);
        let reason =
            command.map_or_else(|| Some(tr!("road.choose_first")), |buy| walker.check(buy).err().map(words::refusal));
        let rect = page.cut_bottom(theme::BUTTON_HEIGHT);
        if ui.button(rect, Button::new("buy", tr!("upgrades.buy")).color(theme::GREEN).refused(reason).shortcut('B')) {
            ui.effects.burst(rect.center(), theme::GOLD, 18, 70.0);
            actions.extend(command.map(Action::Walker));
        }
        page.cut_bottom(GAP);
        ui.scroll("upgrades", page, |ui, column| {
            column.text(ui, &tr!("upgrades.about"), Style::SMALL);
            for upgrade in Id::all() {
                if card(walker, upgrade).selected(self.chosen == Some(upgrade)).offer(ui, column, upgrade.key()) {
                    self.chosen = Some(upgrade);
                }
            }
        });
    }
}
