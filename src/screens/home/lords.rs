//! The four lords, as the next run would find them.

use crate::rules::Game;
use crate::rules::company::Unit;
use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::Profile;
use crate::screens::cards::item_card;
use crate::screens::common;
use crate::screens::company::{sheet_skills, sheet_top};
use crate::text::describe::people;
use crate::text::{name, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Control, Look, Rect, Style, Ui, theme};

#[derive(Default)]
pub struct LordsTab {
    /// The modifiers that `lords` were mustered with.
    modifiers: Option<Vec<Modifier>>,
    lords: Vec<Unit>,
    shown: Option<PersonId>,
}

fn muster(profile: &Profile, lord: PersonId) -> Option<Unit> {
    let fresh = Setup::new(Mode::WarRoad, 0);
    let second = if lord.lord? == Lordship::Leader { fresh.lord } else { lord };
    // A lord who is still locked can be looked at.
    let (setup, loadout) = profile.career.outfit(fresh);
    Game::with_loadout(Setup { lord: second, ..setup }, loadout).view().run.roster.unit(lord).cloned()
}

impl LordsTab {
    pub fn draw(&mut self, ui: &mut Ui, mut page: Rect, profile: &Profile) {
        let modifiers = Some(profile.career.walker.modifiers());
        if self.modifiers != modifiers {
            (self.modifiers, self.lords) =
                (modifiers, PersonId::all().filter_map(|lord| muster(profile, lord)).collect());
        }
        let all: Vec<PersonId> = PersonId::all().filter(|person| person.lord.is_some()).collect();
        let lord = self.shown.unwrap_or(all[0]);
        let look = |lord| {
            if profile.career.lord_lock(lord).is_some() {
                Look { color: theme::INK, ..Look::PLAIN }
            } else {
                Look::PLAIN
            }
        };
        for (rect, other) in page.cut_top(68.0).columns(all.len(), GAP).zip(all) {
            let control = Control::new(format!("lord-{}", other.as_str()), name(other), rect);
            if common::portrait(ui, control, (&people::figure(other, other.class), look(other)), other == lord) {
                self.shown = Some(other);
            }
        }
        page.cut_top(GAP);
        ui.scroll(lord.as_str(), page, |ui, column| {
            column.heading(ui, &name(lord));
            match (profile.career.lord_lock(lord), self.lords.iter().find(|unit| unit.person == Some(lord))) {
                (Some(difficulty), _) => {
                    column.text(ui, &tr!("title.lord_locked", difficulty = word("difficulty", difficulty)), Style::BODY)
                }
                (None, Some(unit)) => {
                    column.text(ui, &word("lord_about", lord.as_str()), Style::BODY.color(theme::SKY));
                    sheet_top(ui, column, unit, (&people::figure_of(unit), Look::PLAIN), unit.stats);
                    unit.items.iter().for_each(|item| item_card(item, Some(unit)).show(ui, column));
                    sheet_skills(ui, column, unit);
                }
                (None, None) => {}
            }
        });
    }
}
