//! Runs that are the same for everyone: today's, and a friend's by its code.

use crate::rules::terms::{Mode, Outcome};
use crate::rules::{code, daily};
use crate::save::Saves;
use crate::screens::Action;
use crate::text::describe::{join, walker};
use crate::text::{tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Dialog, Style, Ui, theme};
use strum::VariantArray;

#[derive(Default)]
pub struct SeedPicker {
    typed: String,
    /// Why the code was refused when Go was last tapped, with the code as it then was.
    refused: Option<(String, String)>,
}

impl SeedPicker {
    /// Returns whether the player closed it.
    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, actions: &mut Vec<Action>) -> bool {
        Dialog::new("seeds", tr!("share.title")).show(ui, |ui, column| {
            let mut row = column.take(theme::MIN_CONTROL);
            let go = ui.button(row.cut_right(76.0), Button::new("use-code", tr!("share.go")).color(theme::GREEN));
            row.cut_right(GAP);
            if ui.field(row, tr!("share.field"), &mut self.typed) || go {
                match code::decode(&self.typed) {
                    Ok(setup) => actions.push(Action::Visit(setup)),
                    Err(error) => {
                        ui.announce(walker::code_error(error));
                        self.refused = Some((walker::code_error(error), self.typed.clone()));
                    }
                }
            }
            match self.refused.as_ref().filter(|refused| refused.1 == self.typed) {
                Some((reason, _)) => column.text(ui, reason, Style::BODY.color(theme::BAD)),
                None => column.text(ui, &tr!("share.about"), Style::SMALL),
            }
            column.heading(ui, &tr!("share.daily", date = walker::date(saves.today)));
            for &mode in Mode::VARIANTS {
                let setup = daily::setup(mode, saves.today);
                let played = saves.profile().career.history.iter().filter(|run| run.setup == setup);
                let best =
                    played.map(|run| run.outcome).reduce(|best, next| if best == Outcome::Won { best } else { next });
                let paid = saves.profile().career.has_been_paid_for(setup).then(|| tr!("share.paid"));
                let detail = join([walker::setup(setup)].into_iter().chain(paid), "\n");
                let plate = super::modes::plate(format!("daily-{}", <&str>::from(mode)), word("mode", mode), mode);
                let outcome = best.map(|outcome| word("outcome", outcome)).unwrap_or_default();
                let tapped = plate.detail(detail).tag(outcome, theme::BAD).offer(ui, column);
                actions.extend(tapped.then_some(Action::Visit(setup)));
            }
        })
    }
}
