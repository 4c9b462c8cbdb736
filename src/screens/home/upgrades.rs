//! What the treasury buys, picked in the homestead or from the plates under it.

use super::homestead::{self, Homestead, Raising};
use crate::rules::content::Id;
use crate::rules::content::walker::UpgradeDef;
use crate::rules::walker::{Command, Walker};
use crate::screens::Action;
use crate::text::describe::{road, walker as words};
use crate::text::{name, tr};
use crate::ui::scale::space::{self, GAP};
use crate::ui::{Button, Control, Look, Plate, Playback, Rect, Style, Ui, theme, vec2};

const RAISING_SECONDS: f32 = 1.4;
const NOTE_HEIGHT: f32 = 76.0;
const PLATES_ACROSS: usize = 3;
const PICTURE: f32 = 88.0;
const BUY_WIDTH: f32 = 92.0;

#[derive(Default)]
pub struct UpgradesTab {
    chosen: Option<Id<UpgradeDef>>,
    raising: Playback<Raising>,
}

fn title(walker: &Walker, upgrade: Id<UpgradeDef>) -> String {
    format!("{} {}/{}", name(upgrade), walker.upgrade_level(upgrade), upgrade.prices.len())
}

/// It shows what the next level would build.
fn plate(walker: &Walker, upgrade: Id<UpgradeDef>) -> Plate {
    let (level, levels) = (walker.upgrade_level(upgrade), upgrade.prices.len());
    let (tag, ink, color) = match walker.upgrade_price(upgrade) {
        Some(price) if price > walker.treasury => (road::gold(price as i32), theme::BAD, theme::SLATE),
        Some(price) => (road::gold(price as i32), theme::GOLD, theme::TEAL),
        None => (tr!("upgrades.built"), theme::GOOD, theme::AMBER),
    };
    Plate::new(upgrade.key(), name(upgrade), homestead::building(upgrade, levels.min(level + 1)), color)
        .look(Look::PLAIN.scaled(0.9))
        .labelled(format!("{}, {tag}, {}", title(walker, upgrade), words::effects(&upgrade.effects)))
        .badge(Some(&upgrade.sprite))
        .gauge(level as f32 / levels as f32)
        .tag(tag, ink)
}

impl UpgradesTab {
    /// Call once a pass. Returns what is being built, and how far along it is.
    pub fn advance(&mut self, ui: &mut Ui) -> Option<(Raising, f32)> {
        self.raising.advance(ui);
        self.raising.current().map(|(&raising, share)| (raising, share))
    }

    pub fn draw(&mut self, ui: &mut Ui, mut page: Rect, home: Homestead, walker: &Walker, actions: &mut Vec<Action>) {
        self.plots(ui, home, walker);
        let note = page.cut_bottom(NOTE_HEIGHT * ui.text_scale.sqrt());
        page.cut_bottom(GAP);
        ui.scroll("upgrades", page, |ui, column| {
            let plate = |upgrade| (upgrade, plate(walker, upgrade).selected(self.chosen == Some(upgrade)));
            let plates: Vec<_> = Id::all().map(plate).collect();
            for line in plates.chunks(PLATES_ACROSS) {
                self.chosen = Plate::line(ui, column, line, PLATES_ACROSS, PICTURE).or(self.chosen);
            }
            column.text(ui, &tr!("upgrades.about"), Style::SMALL);
        });
        self.note(ui, note, walker, actions);
    }

    /// Rings the chosen building, and stars those that can be paid for.
    fn plots(&mut self, ui: &mut Ui, home: Homestead, walker: &Walker) {
        for plot in home.plots() {
            let (upgrade, chosen) = (plot.upgrade, self.chosen == Some(plot.upgrade));
            if chosen && !self.raising.is_playing() {
                ui.pencil_ring(Rect::square(plot.feet - vec2(0.0, plot.height * 0.34), plot.height * 1.15));
            }
            if walker.check(Command::Upgrade(upgrade)).is_ok() {
                super::news_mark(ui, plot.feet + plot.height * vec2(0.34, -0.08));
            }
            let control = Control::new(format!("building-{}", upgrade.as_str()), title(walker, upgrade), plot.ground);
            if ui.control(control.selected(chosen)) {
                self.chosen = Some(upgrade);
            }
        }
    }

    /// What the chosen upgrade does, beside the button that buys it.
    fn note(&mut self, ui: &mut Ui, rect: Rect, walker: &Walker, actions: &mut Vec<Action>) {
        ui.note(rect);
        let mut inside = rect.pad(space::ROOMY, space::SNUG);
        let reason = match self.chosen {
            Some(upgrade) => walker.check(Command::Upgrade(upgrade)).err().map(words::refusal),
            None => Some(tr!("road.choose_first")),
        };
        let price = self.chosen.and_then(|upgrade| walker.upgrade_price(upgrade));
        let buy = Button::new("buy", tr!("upgrades.buy")).color(theme::GREEN).refused(reason).shortcut('B');
        let buy = price.map(|price| road::gold(price as i32)).into_iter().fold(buy, Button::detail);
        let bought = ui.button(inside.cut_right(BUY_WIDTH).centered(BUY_WIDTH, theme::BUTTON_HEIGHT), buy);
        inside.cut_right(GAP);
        let Some(upgrade) = self.chosen else { return ui.text(inside, &tr!("upgrades.pick"), Style::HAND) };
        ui.text(inside.cut_top(inside.h * 0.45), &title(walker, upgrade), Style::NAME);
        ui.text(inside, &words::effects(&upgrade.effects), Style::SMALL);
        if bought {
            self.raising.push(Raising { upgrade, from: walker.upgrade_level(upgrade) }, RAISING_SECONDS);
            ui.keep_animating();
            actions.push(Action::Walker(Command::Upgrade(upgrade)));
        }
    }
}
