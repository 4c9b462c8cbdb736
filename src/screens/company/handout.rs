//! Giving an item to someone, or using it on them.

use super::picker::{self, Candidate};
use super::{CompanyBook, Page, choose_promotion, item_card, members, preview};
use crate::rules::company::{self, Item, Purpose, Unit};
use crate::rules::content::company::{ItemKind, PersonId};
use crate::rules::run::{Command, Place, Run};
use crate::text::describe::people;
use crate::text::describe::{self, company as words};
use crate::text::{name, tr, word};
use crate::ui::{Button, Column, Dialog, Plate, Ui, theme};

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
        let candidate = |(unit, person): (_, PersonId)| {
            let purposes = company::purposes(unit, item.def);
            let key = match purposes.as_deref() {
                // The preview lets the player turn to the other promotion.
                Ok(&[Purpose::Plain, _]) => Page::Confirm(place, person, Purpose::Plain),
                Ok(&[only]) => Page::Confirm(place, person, only),
                _ => Page::Purposes(place, person),
            };
            Candidate {
                key,
                id: format!("use-on-{}", person.as_str()),
                unit,
                refusal: purposes.err().map(words::refusal),
            }
        };
        self.pages.extend(picker::pick(ui, column, members(run).map(candidate).collect()));
    }

    pub(super) fn purposes(&mut self, ui: &mut Ui, run: &Run, place: Place, person: PersonId) -> bool {
        let (Some(item), Some(unit)) = (run.roster.item(place), run.roster.unit(person)) else { return true };
        let title = if matches!(item.def.kind, ItemKind::SecondSeal(_)) {
            "company.choose_class"
        } else {
            "company.choose_weapon"
        };
        Dialog::new("purposes", tr!(title)).show(ui, |ui, column| {
            let mut classes = Vec::new();
            for (index, purpose) in company::purposes(unit, item.def).unwrap_or_default().into_iter().enumerate() {
                let (title, page) = (words::purpose(unit, purpose), Page::Confirm(place, person, purpose));
                match purpose {
                    Purpose::Become(class) => {
                        let arms = words::proficiencies(&Unit::of_class(class));
                        let after = company::use_item(unit, item.def, purpose);
                        let (id, figure) = (format!("class-{}", class.as_str()), people::figure(person, class));
                        let plate = Plate::new(id, title, figure, picker::class_color(class))
                            .tag(arms, theme::MUTED)
                            .detail(word("move_type", class.move_type))
                            .marks(after.map(|after| picker::marks(run, &after)).unwrap_or_default());
                        classes.push((page, plate));
                    }
                    Purpose::Bind(slot) | Purpose::Forge(slot, _) => {
                        let mut card = item_card(&unit.items[slot], Some(unit));
                        card.title = title;
                        self.pages.extend(card.offer(ui, column, format!("purpose-{index}")).then_some(page));
                    }
                    Purpose::Plain => {}
                }
            }
            self.pages.extend(picker::grid(ui, column, &classes));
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

fn offer_carriers(
    ui: &mut Ui,
    column: &mut Column,
    run: &Run,
    (place, item): (Place, &Item),
    commands: &mut Vec<Command>,
) {
    column.heading(ui, &tr!("company.give_to"));
    let useless_to = |unit: &Unit| item.def.weapon_kind().is_some() && !unit.can_wield(item.def);
    let candidate = |(unit, person): (_, PersonId)| {
        let give = Command::Give(place, Some(person));
        let refusal = if useless_to(unit) {
            Some(tr!("company.refusal.cannot_wield"))
        } else {
            run.check(&give).err().map(describe::road::refusal)
        };
        Candidate { key: give, id: format!("give-{}", person.as_str()), unit, refusal }
    };
    let others = members(run).filter(|&(_, person)| Some(person) != place.holder);
    commands.extend(picker::pick(ui, column, others.map(candidate).collect()));
}
