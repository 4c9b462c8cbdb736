//! The four lords, as the next run would find them.

use crate::rules::Game;
use crate::rules::company::Unit;
use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::favour::Favour;
use crate::rules::setup::{Mode, Setup};
use crate::save::Profile;
use crate::screens::company::{item_card, sheet_skills, sheet_top};
use crate::text::{name, tr, word};
use crate::ui::{Card, Look, Rect, Style, Ui, theme};

#[derive(Default)]
pub struct LordsTab {
    /// The favours that `lords` were mustered with.
    favours: Option<Vec<Favour>>,
    lords: Vec<Unit>,
}

fn muster(profile: &Profile, lord: PersonId) -> Option<Unit> {
    let fresh = Setup::new(Mode::Tactics, 0);
    let second = if lord.lord? == Lordship::Leader { fresh.lord } else { lord };
    let (setup, loadout) = profile.outfit(Setup { lord: second, ..fresh }, None);
    Game::with_loadout(setup, loadout).view().run.unit(lord).cloned()
}

impl LordsTab {
    pub fn draw(&mut self, ui: &mut Ui, page: Rect, profile: &Profile) {
        let favours = Some(profile.walker.favours());
        if self.favours != favours {
            (self.favours, self.lords) = (favours, PersonId::all().filter_map(|lord| muster(profile, lord)).collect());
        }
        ui.scroll("lords", page, |ui, column| {
            for lord in PersonId::all().filter(|person| person.lord.is_some()) {
                column.heading(ui, &name(lord));
                if let Some(difficulty) = profile.lord_lock(lord) {
                    let requirement = tr!("title.lord_locked", difficulty = word("difficulty", difficulty));
                    let card = Card::new(lord.class.key(), name(lord.class), requirement);
                    card.look(Look { color: theme::INK, ..Look::PLAIN }).show(ui, column);
                    continue;
                }
                let Some(unit) = self.lords.iter().find(|unit| unit.person == Some(lord)) else { continue };
                column.text(ui, &word("lord_about", lord.as_str()), Style::BODY.color(theme::SKY));
                sheet_top(ui, column, unit, (&unit.class.key(), Look::PLAIN), unit.stats);
                unit.items.iter().for_each(|item| item_card(item, Some(unit)).show(ui, column));
                sheet_skills(ui, column, unit);
            }
        });
    }
}
