//! Making room in full relic or consumable slots.

use super::RoadScreen;
use super::offers::ware_card;
use crate::rules::run::{Command, Refusal, Run, Ware};
use crate::text::describe::road;
use crate::text::tr;
use crate::ui::{Button, Dialog, Style, Ui, theme};

/// A ware that has been asked for and has no room, and the spare that is chosen so far to make way.
#[derive(Clone, Copy)]
pub struct Swap {
    ware: Ware,
    command: Command,
    leaving: Option<usize>,
}

/// Why a command is refused, unless all that it lacks is room that the player could make.
pub fn lasting_refusal(run: &Run, command: Command) -> Option<Refusal> {
    let can_make_room = run.ware_of(command).is_some_and(|ware| !run.in_the_way_of(ware).is_empty());
    run.check(&command).err().filter(|refusal| !(can_make_room && matches!(refusal, Refusal::Kit(_))))
}

impl RoadScreen {
    /// Gives the command, or first asks what to give up for it.
    pub(super) fn acquire(&mut self, run: &Run, command: Command, commands: &mut Vec<Command>) {
        match run.ware_of(command).filter(|&ware| !run.in_the_way_of(ware).is_empty()) {
            Some(ware) => self.swap = Some(Swap { ware, command, leaving: None }),
            None => commands.push(command),
        }
    }

    pub(super) fn draw_swap(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let Some(swap) = &mut self.swap else { return };
        let spares = run.in_the_way_of(swap.ware);
        let leaving = swap.leaving.and_then(|index| spares.get(index).copied());
        let confirm = Button::new("confirm", tr!("link.replace"))
            .color(theme::GREEN)
            .refused(leaving.is_none().then(|| tr!("road.choose_first")));
        let closed = Dialog::new("make-room", tr!("road.swap.title")).button(confirm).show(ui, |ui, column| {
            ware_card(run, swap.ware).show(ui, column);
            column.text(ui, &tr!("road.swap.lead"), Style::BODY);
            for (index, &spare) in spares.iter().enumerate() {
                let refund =
                    Some(run.refund(spare)).filter(|&gold| gold > 0).map(|gold| format!("+{}", road::gold(gold)));
                let card = ware_card(run, Ware::Kit(spare))
                    .tag(refund.unwrap_or_default())
                    .selected(swap.leaving == Some(index));
                if card.offer(ui, column, format!("spare-{index}")) {
                    swap.leaving = Some(index);
                }
            }
        });
        if let Some(spare) = leaving.filter(|_| ui.tapped("confirm")) {
            commands.extend([Command::Discard(spare), swap.command]);
        }
        if closed || ui.tapped("confirm") {
            self.swap = None;
        }
    }
}
