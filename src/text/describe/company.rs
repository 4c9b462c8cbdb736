//! Units and items.

use super::passive::{self};
use super::{join, sentences};
use crate::rules::company::{Item, Purpose, Refusal, Unit};
use crate::rules::content::company::{COMPANY, Forging, ItemKind, Remedy, Spell, Staff, Touch, Weapon};
use crate::text::{name, signed, tr, word};

pub fn refusal(refusal: Refusal) -> String {
    tr!(format!("company.refusal.{}", <&str>::from(refusal)), level = COMPANY.promotion_level)
}

pub fn unit_name(unit: &Unit) -> String {
    unit.person.map_or_else(|| name(unit.class), name)
}

/// Such as "Level 3 Knight".
pub fn standing(unit: &Unit) -> String {
    tr!("company.standing", level = unit.level, class = name(unit.class))
}

pub fn proficiencies(unit: &Unit) -> String {
    let each = unit
        .proficiencies
        .iter()
        .map(|(&kind, &rank)| tr!(format!("proficiency.{}", <&str>::from(rank)), kind = word("weapon", kind)));
    join(each, ", ")
}

pub fn item_name(item: &Item) -> String {
    if item.forgings() > 0 { format!("{} +{}", name(item.def), item.forgings()) } else { name(item.def) }
}

pub fn forging(aspect: Forging) -> String {
    format!("{}\u{a0}{}", signed(COMPANY.forging_steps[aspect as usize]), word("forging", aspect))
}

pub fn purpose(unit: &Unit, purpose: Purpose) -> String {
    match purpose {
        Purpose::Plain => String::new(),
        Purpose::Become(class) => name(class),
        Purpose::Bind(slot) => item_name(&unit.items[slot]),
        Purpose::Forge(slot, aspect) => format!("{}: {}", item_name(&unit.items[slot]), forging(aspect)),
    }
}

/// `holder`'s MAG may give a staff more uses.
pub fn item(item: &Item, holder: Option<&Unit>) -> String {
    let uses = holder.map_or_else(|| item.uses_left(0), |unit| unit.uses_left(item));
    let uses =
        uses.map(|n| tr!(if item.def.weapon_kind().is_some() { "trait.battle_uses" } else { "trait.uses" }, n = n));
    let clause = match &item.def.kind {
        ItemKind::Weapon(weapon) => return weapon_lines(item, weapon, uses),
        ItemKind::Staff(staff) => staff_clause(staff),
        ItemKind::Accessory(worn) => tr!("item_kind.accessory", what = passive::passive(worn)),
        ItemKind::Remedy(remedy) => remedy_clause(remedy),
        ItemKind::Booster(gains) => tr!("item_kind.booster", stats = passive::stats(*gains)),
        ItemKind::MasterSeal => tr!("item_kind.master_seal", level = COMPANY.promotion_level),
        ItemKind::SecondSeal(seal) => word("item_kind.second_seal", *seal),
        ItemKind::Sickle => tr!("item_kind.sickle", n = COMPANY.sickle_penalty),
        ItemKind::Whetstone(ways) => {
            tr!("item_kind.whetstone", ways = join(ways.iter().copied().map(forging), &tr!("or")))
        }
        ItemKind::SkillScroll(skill) => tr!("item_kind.skill_scroll", what = passive::passive(&skill.passive)),
        ItemKind::ArtScroll(art) => {
            let kinds = join(art.weapons.iter().map(|&kind| word("weapon_any", kind)), &tr!("or"));
            tr!("item_kind.art_scroll", kinds = kinds, what = passive::art_clause(*art))
        }
    };
    sentences([join([clause].into_iter().chain(uses), " ")])
}

fn weapon_lines(item: &Item, weapon: &Weapon, uses: Option<String>) -> String {
    let shown = [Forging::Might, Forging::Hit, Forging::Crit, Forging::Weight].into_iter();
    let shown = shown.filter(|&aspect| aspect != Forging::Crit || item.rating(aspect) > 0);
    let numbers = shown.map(|aspect| format!("{}\u{a0}{}", word("forging", aspect), item.rating(aspect)));
    let traits = [
        (weapon.range != [1, 1]).then(|| passive::range(weapon.range)),
        passive::effective(&weapon.effective),
        weapon.legendary.then(|| tr!("trait.legendary")),
        weapon.magic.then(|| tr!("trait.magic")),
        weapon.reaver.then(|| tr!("trait.reaver")),
        weapon.steady.then(|| tr!("trait.steady")),
        weapon.strikes_twice.then(|| tr!("trait.strikes_twice")),
        (weapon.drain > 0).then(|| tr!("blow.drain", n = weapon.drain)),
        (weapon.poison > 0).then(|| tr!("trait.poison", n = weapon.poison)),
        weapon.passive.as_ref().map(passive::passive),
        (!item.arts.is_empty()).then(|| {
            tr!("trait.arts", n = item.arts.len(), arts = super::list(item.arts.iter().map(|&art| name(art))))
        }),
    ];
    let does = join([super::list(traits.into_iter().flatten())].into_iter().chain(uses), " ");
    join([join([word("weapon", weapon.kind)].into_iter().chain(numbers), " · "), sentences([does])], "\n")
}

fn staff_clause(staff: &Staff) -> String {
    let whom =
        |side: &str| tr!(format!("spell.{}{side}", if staff.range == 1 { "adjacent_" } else { "" }), n = staff.range);
    let spell = match staff.spell {
        Spell::Heal(n) => tr!("spell.heal", n = n, whom = whom("ally")),
        Spell::HealAll(0) => tr!("spell.heal_all_by_mag", tiles = staff.range),
        Spell::HealAll(n) => tr!("spell.heal_all", n = n, tiles = staff.range),
        Spell::Cure => passive::touch_on(whom("ally"), Touch::Cure),
        Spell::Rescue => tr!("spell.rescue", whom = whom("ally")),
        Spell::Afflict(status, phases, _) => {
            tr!("spell.may_miss", what = passive::touch_on(whom("foe"), Touch::Afflict(status, phases)))
        }
        Spell::Help(touch) => passive::touch_on(whom("ally"), touch),
        Spell::Hinder(touch) => passive::touch_on(whom("foe"), touch),
    };
    if staff.further_at.is_empty() {
        return spell;
    }
    tr!("spell.further", what = spell, at = super::list(staff.further_at.iter().map(i32::to_string)))
}

fn remedy_clause(remedy: &Remedy) -> String {
    let clauses = [
        match remedy.heal {
            None => Some(tr!("item_kind.heal_fully")),
            Some(n) => (n > 0).then(|| tr!("item_kind.heal", n = n)),
        },
        remedy.cure.then(|| tr!("item_kind.cure")),
        remedy.boost.nonzero().next().map(|_| tr!("item_kind.boost", stats = passive::stats(remedy.boost))),
    ];
    super::list(clauses.into_iter().flatten())
}

/// A warning, if any of those who are about to fight has nothing to fight with.
pub fn unarmed<'a>(party: impl IntoIterator<Item = &'a Unit>) -> Option<String> {
    let names: Vec<String> = party.into_iter().filter(|unit| unit.is_unarmed()).map(unit_name).collect();
    (!names.is_empty()).then(|| tr!("company.unarmed_warning", names = names.join(", ")))
}
