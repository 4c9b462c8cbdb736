//! Giving an item to someone, or using it on them.

use super::{CompanyBook, Page, choose_promotion, item_card, preview, unit_card};
use crate::rules::company::{self, Item, Purpose, Unit};
use crate::rules::content::company::{ItemKind, PersonId};
use crate::rules::run::{Command, Place, Run};
use crate::screens::cards::die::Die;
use crate::text::describe::people;
use crate::text::describe::{self, company as words, join};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Column, Dialog, Ui, theme};

fn members(run: &Run) -> impl Iterator<Item = (&Unit, PersonId)> {
    run.roster.company.iter().filter_map(|unit| Some((unit, unit.person?)))
}

impl CompanyBook {
    pub(super) fn item(&mut self, ui: &mut Ui, run: &Run, place: Place, commands: &mut Vec<Command>) -> bool {
        let Some(item) = run.roster.item(place) else { return true };
        let mut dialog = Dialog::new("item", place.holder.map_or_else(|| tr!("company.convoy"), name));
        let own_actions = [("stow", Command::Give(place, None)), ("equip", Command::Equip(place))];
        for (id, _) in own_actions.iter().filter(|(_, command)| run.check(command).is_ok()) {
            dialog = dialog.button(Button::new(*id, word("company", *id)));
        }
        if place.holder.is_none() {
            dialog = dialog.button(Button::new("keep", tr!("company.keep")).paper());
        }
        let closed = dialog.show(ui, |ui, column| {
            item_card(item, place.holder.and_then(|person| run.roster.unit(person))).show(ui, column);
            let carried = matches!(item.def.kind, ItemKind::Weapon(_) | ItemKind::Staff(_) | ItemKind::Accessory(_));
            if carried || matches!(item.def.kind, ItemKind::Remedy(_)) {
                offer_carriers(ui, column, run, (place, item), commands);
            }
            if !carried {
                self.offer_users(ui, column, run, (place, item));
            }
        });
        commands.extend(own_actions.into_iter().filter(|(id, _)| ui.tapped(id)).map(|(_, command)| command));
        closed || ui.tapped("keep")
    }

    fn offer_users(&mut self, ui: &mut Ui, column: &mut Column, run: &Run, (place, item): (Place, &Item)) {
        column.heading(ui, &tr!("company.use_on"));
        let mut options: Vec<_> =
            members(run).map(|(unit, person)| (unit, person, company::purposes(unit, item.def))).collect();
        options.sort_by_key(|(_, _, purposes)| purposes.is_err());
        for (unit, person, purposes) in options {
            let card = unit_card(unit).refused(purposes.as_ref().err().copied().map(words::refusal));
            if card.offer(ui, column, format!("use-on-{}", person.as_str())) {
                self.open(match purposes.as_deref() {
                    // The preview lets the player turn to the other promotion.
                    Ok(&[Purpose::Plain, _]) => Page::Confirm(place, person, Purpose::Plain),
                    Ok(&[only]) => Page::Confirm(place, person, only),
                    _ => Page::Purposes(place, person),
                });
            }
        }
    }

    pub(super) fn purposes(&mut self, ui: &mut Ui, run: &Run, place: Place, person: PersonId) -> bool {
        let (Some(item), Some(unit)) = (run.roster.item(place), run.roster.unit(person)) else { return true };
        let title = if matches!(item.def.kind, ItemKind::SecondSeal(_)) {
            "company.choose_class"
        } else {
            "company.choose_weapon"
        };
        Dialog::new("purposes", tr!(title)).show(ui, |ui, column| {
            for (index, purpose) in company::purposes(unit, item.def).unwrap_or_default().into_iter().enumerate() {
                let (mut card, id) = match purpose {
                    Purpose::Become(class) => {
                        let detail = join(
                            [word("move_type", class.move_type), words::proficiencies(&Unit::of_class(class))],
                            " · ",
                        );
                        let after = company::use_item(unit, item.def, purpose).ok();
                        let faces = after.and_then(|after| Die::of(run, &after)).map(|die| die.faces());
                        (
                            Card::new(people::figure(person, class), String::new(), detail)
                                .faces(faces.unwrap_or_default()),
                            format!("class-{}", class.as_str()),
                        )
                    }
                    Purpose::Bind(slot) | Purpose::Forge(slot, _) => {
                        (item_card(&unit.items[slot], Some(unit)), format!("purpose-{index}"))
                    }
                    Purpose::Plain => continue,
                };
                card.title = words::purpose(unit, purpose);
                self.pages.extend(card.offer(ui, column, id).then_some(Page::Confirm(place, person, purpose)));
            }
        })
    }

    pub(super) fn confirm(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        (place, on, purpose): (Place, PersonId, Purpose),
        commands: &mut Vec<Command>,
    ) -> bool {
        let (Some(item), Some(unit)) = (run.roster.item(place), run.roster.unit(on)) else { return true };
        let Ok(after) = company::use_item(unit, item.def, purpose) else { return true };
        let color = if after.sickle_uses > unit.sickle_uses { theme::RED } else { theme::GREEN };
        let mut confirm = Button::new("confirm", tr!("company.confirm")).color(color);
        if after.class != unit.class {
            confirm = confirm.detail(name(after.class));
        }
        let dialog = Dialog::new("use-item", format!("{} · {}", name(item.def), name(on)))
            .button(Button::cancel())
            .button(confirm);
        let closed = dialog.show(ui, |ui, column| {
            if matches!(item.def.kind, ItemKind::MasterSeal)
                && let Some(class) = choose_promotion(ui, column, unit, after.class)
            {
                let is_usual = unit.class.promotion() == Some(class);
                self.pages.pop();
                self.open(Page::Confirm(place, on, if is_usual { Purpose::Plain } else { Purpose::Become(class) }));
            }
            preview(ui, column, run, unit, &after);
        });
        commands.extend(ui.tapped("confirm").then_some(Command::UseItem { item: place, on, purpose }));
        closed || ui.tapped("cancel")
    }
}

/// Those who can wield it come first.
fn offer_carriers(
    ui: &mut Ui,
    column: &mut Column,
    run: &Run,
    (place, item): (Place, &Item),
    commands: &mut Vec<Command>,
) {
    column.heading(ui, &tr!("company.give_to"));
    let useless_to = |unit: &Unit| item.def.weapon_kind().is_some() && !unit.can_wield(item.def);
    let mut others: Vec<_> = members(run).filter(|&(_, person)| Some(person) != place.holder).collect();
    others.sort_by_key(|(unit, _)| useless_to(unit));
    for (unit, person) in others {
        let give = Command::Give(place, Some(person));
        let reason = if useless_to(unit) {
            Some(tr!("company.refusal.cannot_wield"))
        } else {
            run.check(&give).err().map(describe::road::refusal)
        };
        commands.extend(
            unit_card(unit).refused(reason).offer(ui, column, format!("give-{}", person.as_str())).then_some(give),
        );
    }
}
