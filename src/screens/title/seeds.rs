//! Runs that are the same for everyone: today's, this week's, and a friend's by its code.

use crate::online;
use crate::rules::code;
use crate::rules::daily::Period;
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::Saves;
use crate::screens::{Action, modes};
use crate::text::describe::{career, join, walker};
use crate::text::{name, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Column, Dialog, Plate, Style, Ui, theme};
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
            self.code_field(ui, column, actions);
            for period in [Period::Daily, Period::Weekly] {
                let streak = saves.profile().career.streak(period).length_on(period, saves.today);
                let heading = tr!(
                    format!("period.heading.{}", <&str>::from(period)),
                    date = walker::date(period.first_day(saves.today))
                );
                column.heading(ui, &heading);
                if streak > 0 {
                    column.remark(ui, "icon.fire", &tr!("period.streak", n = streak), Style::HAND);
                }
                offer(ui, column, saves, period, Mode::ShortRoad, actions);
            }
            column.heading(ui, &tr!("period.others"));
            for &mode in Mode::VARIANTS.iter().filter(|&&mode| mode != Mode::ShortRoad) {
                offer(ui, column, saves, Period::Daily, mode, actions);
            }
            column.text(ui, &tr!("share.about"), Style::SMALL);
        })
    }

    fn code_field(&mut self, ui: &mut Ui, column: &mut Column, actions: &mut Vec<Action>) {
        let mut row = column.take(theme::MIN_CONTROL);
        let go = ui.button(row.cut_right(76.0), Button::new("use-code", tr!("share.go")).color(theme::GREEN));
        row.cut_right(GAP);
        if ui.field(row, tr!("share.field"), &mut self.typed) || go {
            match code::decode(&self.typed) {
                Ok(setup) => actions.push(Action::Visit(setup, code::score_in(&self.typed))),
                Err(_) if self.typed.contains("room=") && online::code::read(&self.typed).is_some() => {
                    actions.extend(online::code::read(&self.typed).map(super::players::visit));
                }
                Err(error) => {
                    ui.announce(walker::code_error(error));
                    self.refused = Some((walker::code_error(error), self.typed.clone()));
                }
            }
        }
        if let Some((reason, _)) = self.refused.as_ref().filter(|refused| refused.1 == self.typed) {
            column.text(ui, reason, Style::BODY.color(theme::BAD));
        }
    }
}

fn offer(ui: &mut Ui, column: &mut Column, saves: &Saves, period: Period, mode: Mode, actions: &mut Vec<Action>) {
    let (setup, career) = (period.setup(mode, saves.today), &saves.profile().career);
    let played = career.history.iter().filter(|run| Setup { endless: false, ..run.setup } == setup);
    let best = played.max_by_key(|run| (run.is_won(), run.score));
    let result = best
        .map(|run| join([word("outcome", run.outcome)].into_iter().chain(run.score.map(|it| it.to_string())), " · "));
    let id = format!("{}-{}", <&str>::from(period), <&str>::from(mode));
    let omen = setup.omen();
    let plate = match omen {
        Some(omen) => {
            Plate::new(id, format!("{} · {}", word("mode", mode), name(omen)), &omen.sprite, modes::color(mode))
        }
        None => modes::plate(id, word("mode", mode), mode),
    };
    let rule = omen.map(|omen| career::rule(Modifier::Omen(omen), mode));
    let paid = career.has_been_paid_for(setup).then(|| tr!("share.paid"));
    let plate = plate.detail(join(rule.into_iter().chain([walker::setup(setup)]).chain(paid), "\n"));
    let color = if best.is_some_and(|run| run.is_won()) { theme::GOOD } else { theme::BAD };
    actions
        .extend(plate.tag(result.unwrap_or_default(), color).offer(ui, column).then_some(Action::Visit(setup, None)));
}
