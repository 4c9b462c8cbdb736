//! Classes, people, titles and the company's sheet.

use super::items::wields;
use super::pass::{Check, Pass, Verdict, has_twins};
use super::passives::{self, Holder};
use super::{roads, unused, upshots};
use crate::rules::content::company::{
    Assist, COMPANY, ClassDef, CompanyRules, ItemKind, Lordship, PassiveCondition, PassiveEffect, PersonDef, PersonId,
    Stat, TitleDef, TitleId,
};
use crate::rules::content::run::Site;
use crate::rules::require;
use crate::rules::terms::Mode;

impl Check for ClassDef {
    const PASSES: &[Pass<Self>] = &[
        is_one_of_two_promotions,
        class_can_fight,
        growths_are_read,
        skills_are_taught_once,
        lords_class_is_exclusive,
        unused::class,
    ];
}

fn is_one_of_two_promotions(class: &ClassDef) -> Verdict {
    let Some(base) = class.promotes_from else { return Ok(()) };
    require(!base.is_promoted(), &format!("{base:?} is a promoted class, and nobody is promoted a second time"))?;
    let others = base.promotions().filter(|&other| other != class.id).count();
    require(others < 2, &format!("{base:?} has two other promotions, and the player chooses between two"))
}

fn class_can_fight(class: &ClassDef) -> Verdict {
    require(!class.proficiencies.is_empty(), "a class needs a proficiency")?;
    let can_stand = class.stats[Stat::Hp] > 0 && class.stats[Stat::Mov] > 0;
    require(can_stand || class.is_promoted(), "HP and MOV must be positive")
}

fn growths_are_read(class: &ClassDef) -> Verdict {
    require(class.growths.is_empty() || !class.is_promoted(), "growths belong to a base class")?;
    require(!class.growths.contains_key(&Stat::Mov), "MOV does not grow")?;
    require(class.growths.values().all(|[low, high]| (0..=*high).contains(low)), "a growth range is backwards")
}

fn skills_are_taught_once(class: &ClassDef) -> Verdict {
    let inherited = class.promotes_from.iter().flat_map(|base| &base.def().skills);
    let skills: Vec<_> = class.skills.iter().chain(inherited).map(|&(skill, _)| skill).collect();
    require(!has_twins(&skills), "it teaches a skill twice, counting those of its base class")
}

fn lords_class_is_exclusive(class: &ClassDef) -> Verdict {
    require(class.lord().is_none() || class.exclusive, "a lord's class must be exclusive")
}

impl Check for PersonDef {
    const PASSES: &[Pass<Self>] = &[can_join, comes_armed, belongings_fit, trait_changes_play, trait_is_their_own];
}

fn trait_changes_play(person: &PersonDef) -> Verdict {
    let own = &person.own_trait;
    passives::check(own, Holder::Trait)?;
    let is_a_number = matches!(own.effect, PassiveEffect::Stats(_) | PassiveEffect::Combat(_));
    require(!is_a_number || own.when != PassiveCondition::Always, "a trait that only adds numbers needs a condition")
}

fn trait_is_their_own(person: &PersonDef) -> Verdict {
    match PersonId::all().find(|&other| other != person.id && other.own_trait == person.own_trait) {
        Some(other) => Err(format!("{other:?} has the same trait")),
        None => Ok(()),
    }
}

fn can_join(person: &PersonDef) -> Verdict {
    let ways = [person.lord.is_some(), !person.recruited_in.is_empty(), !person.wanders_in.is_empty()];
    require(ways.iter().filter(|&&way| way).count() == 1, "a person is either a lord or a recruit or a wanderer")?;
    for &act in &person.recruited_in {
        let mut sites = [Mode::Journey, Mode::WarRoad].into_iter().flat_map(|mode| roads::sites(mode, act));
        let can_be_met = sites.any(|site| matches!(site, Site::Recruit | Site::Event | Site::Rest));
        require(can_be_met, &format!("no road has a place to meet a recruit in {act:?}"))?;
    }
    Ok(())
}

fn comes_armed(person: &PersonDef) -> Verdict {
    let is_armed = person.items.iter().any(|item| wields(person.class, item));
    require(is_armed, "a person needs a weapon or staff that their class can use")
}

fn belongings_fit(person: &PersonDef) -> Verdict {
    let weapons = person.items.iter().filter(|item| item.weapon_kind().is_some()).count();
    let accessories = person.items.iter().filter(|item| matches!(item.kind, ItemKind::Accessory(_))).count();
    let supplies = person.items.len() - weapons - accessories;
    let fits =
        weapons <= COMPANY.most_weapons && accessories <= COMPANY.most_accessories && supplies <= COMPANY.most_supplies;
    require(fits, "they have more items than a unit can carry")
}

impl Check for TitleDef {
    const PASSES: &[Pass<Self>] = &[title_is_earned];
}

fn title_is_earned(title: &TitleDef) -> Verdict {
    require(title.times > 0, "a title needs at least one deed")?;
    let is_twin = |other: &TitleId| *other != title.id && other.exploit == title.exploit && other.times == title.times;
    match TitleId::all().find(is_twin) {
        Some(other) => Err(format!("{other:?} is earned by the same deeds")),
        None => Ok(()),
    }
}

impl Check for CompanyRules {
    const PASSES: &[Pass<Self>] =
        &[limits_leave_room, forgings_change_something, has_its_lords, bonds_can_form, assists_act];
}

fn assists_act(rules: &CompanyRules) -> Verdict {
    let are_listed = rules.assists.keys().eq(&[Assist::Poultice, Assist::Peal]);
    require(
        are_listed && rules.assists.values().all(|does| !does.is_empty()),
        "assists says what poultice and peal do",
    )?;
    rules.assists.values().flatten().try_for_each(|&(whom, touch)| upshots::touch_is_felt(whom, touch))
}

fn bonds_can_form(rules: &CompanyRules) -> Verdict {
    let battles = &rules.battles_to_bond;
    let is_rising = battles.first().is_some_and(|&first| first > 0) && battles.is_sorted();
    require(is_rising, "battles_to_bond needs a positive number, and no later one may be smaller")
}

fn limits_leave_room(rules: &CompanyRules) -> Verdict {
    require(rules.xp_per_level > 0, "xp_per_level must be positive")?;
    let pockets = [rules.most_weapons, rules.most_supplies, rules.most_accessories, rules.arts_per_weapon];
    require(!pockets.contains(&0), "a unit needs room for weapons, supplies, accessories and arts")
}

fn forgings_change_something(rules: &CompanyRules) -> Verdict {
    let is_allowed = rules.forgings_per_stat > 0 && rules.forgings_per_weapon > 0;
    require(is_allowed && !rules.forging_steps.contains(&0), "a forging would change nothing")
}

fn has_its_lords(_: &CompanyRules) -> Verdict {
    let leaders = PersonId::all().filter(|person| person.lord == Some(Lordship::Leader)).count();
    require(leaders == 1, "company/people.json must have exactly one leader")?;
    require(PersonId::all().any(|person| person.lord == Some(Lordship::Free)), "no second lord is free")
}
