//! The four lords, as the next run would find them.

use crate::rules::Game;
use crate::rules::company::Unit;
use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::Profile;
use crate::screens::cards::item_card;
use crate::screens::company::{sheet_skills, sheet_top};
use crate::text::describe::people;
use crate::text::{name, tr, word};
use crate::ui::{Color, Look, Plate, Rect, Style, Ui, theme};

const PORTRAIT: f32 = 60.0;
/// In the order of the lords.
const COLORS: [Color; 4] = [theme::BLUE, theme::PURPLE, theme::GREEN, theme::ORANGE];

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

fn lords() -> impl Iterator<Item = PersonId> {
    PersonId::all().filter(|person| person.lord.is_some())
}

/// A locked lord is a shadow on a dull ground.
fn colors(lord: PersonId, locked: bool) -> (Color, Look) {
    let own = lords().zip(COLORS).find(|&(other, _)| other == lord).filter(|_| !locked);
    own.map_or((theme::SLATE, Look { color: theme::INK, ..Look::PLAIN }), |(_, color)| (color, Look::PLAIN))
}

pub fn lord_plate(lord: PersonId, locked: bool) -> Plate {
    let (color, look) = colors(lord, locked);
    Plate::new(format!("lord-{}", lord.as_str()), name(lord), people::figure(lord, lord.class), color).look(look)
}

impl LordsTab {
    pub fn draw(&mut self, ui: &mut Ui, page: Rect, profile: &Profile) {
        let modifiers = Some(profile.career.walker.modifiers());
        if self.modifiers != modifiers {
            (self.modifiers, self.lords) =
                (modifiers, PersonId::all().filter_map(|lord| muster(profile, lord)).collect());
        }
        let all: Vec<PersonId> = lords().collect();
        let lord = self.shown.unwrap_or(all[0]);
        let plate = |&other: &PersonId| {
            let locked = profile.career.lord_lock(other).is_some();
            (other, lord_plate(other, locked).badge(locked.then_some("icon.lock")).selected(other == lord))
        };
        let plates: Vec<_> = all.iter().map(plate).collect();
        ui.scroll("lords", page, |ui, column| {
            self.shown = Plate::line(ui, column, &plates, plates.len(), PORTRAIT).or(self.shown);
            if let Some(difficulty) = profile.career.lord_lock(lord) {
                let lock = tr!("title.lord_locked", difficulty = word("difficulty", difficulty));
                return ui.notice(column, ("icon.lock", theme::SLATE), &lock);
            }
            column.text(ui, &word("lord_about", lord.as_str()), Style::QUOTE.centered());
            if let Some(unit) = self.lords.iter().find(|unit| unit.person == Some(lord)) {
                sheet_top(ui, column, unit, (&people::figure_of(unit), Look::PLAIN), unit.stats);
                unit.items.iter().for_each(|item| item_card(item, Some(unit)).show(ui, column));
                sheet_skills(ui, column, unit);
            }
        });
    }
}
