//! The three profile slots.

use crate::save::{Profile, SLOTS, Saves};
use crate::screens::Action;
use crate::screens::common;
use crate::text::{name, tr};
use crate::ui::{Button, Card, Dialog, Plate, Style, Ui, theme};

pub struct SlotPicker {
    cards: Vec<Card>,
    erasing: bool,
}

pub fn walker_card(title: String, profile: &Profile) -> Card {
    let class = profile.career.walker.class.map_or_else(|| tr!("walker.title"), name);
    let in_brief = tr!("slots.walker", class = class, level = profile.career.walker.level(), n = profile.runs_started);
    Card::new(common::walker_sprite(&profile.career.walker), title, in_brief)
}

fn card(slot: usize, profile: Option<Profile>) -> Card {
    let title = tr!("slots.slot", n = slot + 1);
    let Some(profile) = profile.filter(|profile| profile.runs_started > 0 || profile.career.walker.class.is_some())
    else {
        return Card::new("home.lord_stats_0", title, tr!("slots.empty"));
    };
    walker_card(title, &profile)
}

impl SlotPicker {
    pub fn new(saves: &Saves) -> SlotPicker {
        SlotPicker { cards: (0..SLOTS).map(|slot| card(slot, saves.peek(slot))).collect(), erasing: false }
    }

    /// Returns whether the player closed it.
    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, actions: &mut Vec<Action>) -> bool {
        if self.erasing {
            self.confirm_erasing(ui, saves, actions);
            return false;
        }
        let erase = Button::new("erase", tr!("slots.erase", n = saves.slot() + 1));
        let closed = Dialog::new("slots", tr!("slots.title")).button(erase).show(ui, |ui, column| {
            column.text(ui, &tr!("slots.about"), Style::SMALL);
            for (slot, card) in self.cards.iter().enumerate() {
                let current = slot == saves.slot();
                let reason = (saves.is_failing() && !current).then(|| tr!("slots.unsaved"));
                let color = if current { theme::TEAL } else { theme::SLATE };
                let plate = Plate::new(format!("slot-{}", slot + 1), card.title.clone(), &card.sprite, color)
                    .detail(card.detail.clone())
                    .badge(current.then_some("icon.check"));
                if plate.selected(current).refused(reason).offer(ui, column) && !current {
                    actions.push(Action::Slot(slot));
                }
            }
        });
        self.erasing = ui.tapped("erase");
        closed
    }

    fn confirm_erasing(&mut self, ui: &mut Ui, saves: &Saves, actions: &mut Vec<Action>) {
        let buttons = [Button::cancel(), Button::new("confirm", tr!("slots.erase_now")).color(theme::RED)];
        let answer = Dialog::new("erase", tr!("slots.erase", n = saves.slot() + 1)).ask(ui, buttons, |ui, column| {
            walker_card(tr!("slots.slot", n = saves.slot() + 1), saves.profile()).show_large(ui, column, theme::RED);
            column.text(ui, &tr!("slots.erase_question"), Style::BODY);
            ui.button(
                column.take(theme::MIN_CONTROL),
                Button::new("export", tr!("save.export")).with_icon("icon.export"),
            );
        });
        actions.extend(ui.tapped("export").then_some(Action::Export));
        actions.extend((answer == Some(true)).then_some(Action::Erase));
        self.erasing = answer.is_none();
    }
}
