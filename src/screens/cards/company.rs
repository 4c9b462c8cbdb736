//! Units, items and skills as rows of a list.

use crate::rules::charm::CharmId;
use crate::rules::company::{Item, LevelUp, Unit};
use crate::rules::content::company::{ArtId, ItemKind, SkillId, Stat, Stats, WeaponKind};
use crate::rules::content::run::BlessingId;
use crate::text::describe::{charm, company, effect, join, people, sentences};
use crate::text::{name, tr, word};
use crate::ui::{Card, theme};
use strum::VariantArray;

pub fn weapon_icon(kind: WeaponKind) -> String {
    format!("icon.{}", <&str>::from(kind))
}

pub fn item_card(item: &Item, holder: Option<&Unit>) -> Card {
    let (kind, color) = match item.def.kind {
        ItemKind::Weapon(_) => ("weapon", theme::RED),
        ItemKind::Staff(_) => ("staff", theme::TEAL),
        ItemKind::Accessory(_) => ("gear", theme::ORANGE),
        ItemKind::Remedy(_) | ItemKind::Booster(_) | ItemKind::Whetstone(_) => ("supply", theme::TEAL),
        ItemKind::MasterSeal | ItemKind::SecondSeal(_) | ItemKind::Sickle => ("seal", theme::PURPLE),
        ItemKind::SkillScroll(_) | ItemKind::ArtScroll(_) => ("scroll", theme::PURPLE),
    };
    let card = |sprite: &str| {
        Card::new(sprite, company::item_name(item), company::item(item, holder)).kind(word("card", kind), color)
    };
    match &item.def.kind {
        ItemKind::SkillScroll(skill) => card("item.skill_scroll").emblem(skill.key()),
        ItemKind::ArtScroll(art) => card("item.art_scroll").emblem(art.key()),
        ItemKind::Weapon(weapon) if weapon.legendary => card(&item.def.key()).accent(theme::GOLD),
        _ => card(&item.def.key()),
    }
}

pub fn skill_card(skill: SkillId) -> Card {
    Card::new(skill.key(), name(skill), sentences([effect::passive(&skill.passive)]))
}

pub fn art_card(art: ArtId) -> Card {
    Card::new(art.key(), name(art), effect::art(art))
}

pub fn unit_card(unit: &Unit) -> Card {
    let health = tr!("company.hp", hp = unit.hp, max = unit.max_hp());
    let detail = join(
        [company::standing(unit), join([health].into_iter().chain(unit.weapon().map(company::item_name)), " · ")],
        "\n",
    );
    Card::new(portrait(unit), company::unit_name(unit), detail)
}

/// A person's face, or the figure of a nameless unit's class.
pub fn portrait(unit: &Unit) -> String {
    unit.person.map_or_else(|| unit.class.key(), people::face)
}

/// All the levels that a unit has just gained, as one.
pub fn level_up_card(unit: &Unit, level_ups: &[&LevelUp]) -> Card {
    let mut gains = Stats::default();
    for &stat in Stat::VARIANTS {
        gains[stat] = level_ups.iter().map(|level_up| level_up.gains[stat]).sum();
    }
    let skills = level_ups.iter().flat_map(|level_up| &level_up.learned);
    let learned = skills.map(|&skill| tr!("road.loot.learned", skill = name(skill)));
    let level = level_ups.last().map_or(unit.level, |level_up| level_up.level);
    let title = tr!("road.loot.level_up", who = company::unit_name(unit), level = level);
    Card::new(portrait(unit), title, join([effect::stats(gains)].into_iter().chain(learned), ", "))
}

pub fn charm_card(charm: CharmId, detail: String) -> Card {
    Card::new(charm.key(), charm::title(charm), detail).accent(theme::SKY).kind(tr!("card.charm"), theme::ORANGE)
}

/// What a blessing gives, and what it costs, if anything.
pub fn blessing_terms(blessing: BlessingId) -> [String; 2] {
    let cost = (!blessing.costs.is_empty())
        .then(|| tr!("road.blessing.cost", cost = sentences(blessing.costs.iter().map(effect::run_effect))));
    [sentences(blessing.gifts.iter().map(effect::run_effect)), cost.unwrap_or_default()]
}

pub fn blessing_card(blessing: BlessingId) -> Card {
    Card::new(&blessing.sprite, name(blessing), join(blessing_terms(blessing), "\n"))
}
