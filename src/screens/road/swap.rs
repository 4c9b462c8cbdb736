//! Making room in full relic or consumable slots, or in a full company.

use super::RoadScreen;
use crate::rules::duel;
use crate::rules::run::{Command, Leaving, Run, Ware};
use crate::screens::cards::ware_card;
use crate::screens::company::picker;
use crate::text::describe::road;
use crate::text::{name, tr};
use crate::ui::{Button, Card, Dialog, Style, Ui, theme};

/// An offer that has been asked for and has no room, and what is chosen so far to make way.
#[derive(Clone, Copy)]
pub struct Swap {
    offer: usize,
    leaving: Option<Leaving>,
}

fn spare_card(run: &Run, spare: duel::Ware) -> Card {
    let card = ware_card(run, Ware::Kit(spare));
    let refund = run.prices().refund(spare);
    if refund > 0 { card.tag(format!("+{}", road::gold(refund))) } else { card }
}

impl RoadScreen {
    /// Gives the command, or first asks what to give up for it.
    pub(super) fn acquire(&mut self, run: &Run, command: Command, commands: &mut Vec<Command>) {
        let offer = run.offers().into_iter().position(|offer| offer == command);
        match offer {
            Some(offer) if !run.in_the_way_of(command).is_empty() => self.swap = Some(Swap { offer, leaving: None }),
            _ => commands.push(command),
        }
    }

    pub(super) fn draw_swap(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let Some(swap) = &mut self.swap else { return };
        let Some(&wanted) = run.offers().get(swap.offer) else { return self.swap = None };
        let ware = run.ware_of(wanted);
        let mut confirm =
            Button::new("confirm", tr!(if ware.is_some() { "link.replace" } else { "road.swap.dismiss" }))
                .color(theme::RED)
                .refused(swap.leaving.is_none().then(|| tr!("road.choose_first")));
        if let Some(Leaving::Member(person)) = swap.leaving {
            confirm = confirm.detail(name(person));
        }
        let dialog = Dialog::new("make-room", tr!("road.swap.title"));
        let answer = dialog.ask(ui, [Button::cancel(), confirm], |ui, column| {
            ware.into_iter().for_each(|ware| ware_card(run, ware).show(ui, column));
            column.text(ui, &tr!(if ware.is_some() { "road.swap.lead" } else { "road.swap.company" }), Style::BODY);
            let mut members = Vec::new();
            for (index, leaving) in run.in_the_way_of(wanted).into_iter().enumerate() {
                let (id, is_chosen) = (format!("spare-{index}"), swap.leaving == Some(leaving));
                match leaving {
                    Leaving::Member(person) => members.extend(run.roster.unit(person).map(|unit| {
                        let plate = picker::unit_plate(id, unit).marks(picker::marks(run, unit));
                        (leaving, plate.selected(is_chosen).badge(is_chosen.then_some("icon.boot")))
                    })),
                    Leaving::Spare(spare) => {
                        if spare_card(run, spare).selected(is_chosen).offer(ui, column, id) {
                            swap.leaving = Some(leaving);
                        }
                    }
                }
            }
            swap.leaving = picker::grid(ui, column, &members).or(swap.leaving);
        });
        if let (Some(true), Some(leaving)) = (answer, swap.leaving) {
            commands.push(Command::Replace { offer: swap.offer, leaving });
        }
        if answer.is_some() {
            self.swap = None;
        }
    }
}
