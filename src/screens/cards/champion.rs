//! What a champion adds, in brief for picking one and in full for the duel.

use super::company::weapon_icon;
use crate::rules::content::company::SkillId;
use crate::rules::content::duel::Rule;
use crate::rules::duel::Champion;
use crate::rules::terms::Mode;
use crate::text::describe::{company, duel, join};
use crate::text::{name, tr, word};
use crate::ui::{Card, Column, Style, Ui};

fn said(rules: &[Rule]) -> String {
    duel::rules(rules, Mode::Journey)
}

fn stats(champion: &Champion) -> String {
    let stats = champion.unit.geared_stats();
    let adding = champion.stat_rules().into_iter().filter(|(_, rule)| rule.amount > 0);
    join(adding.map(|(stat, rule)| format!("{}\u{a0}{}: {}", word("stat", stat), stats[stat], said(&[rule]))), " ")
}

fn skills(champion: &Champion) -> impl Iterator<Item = (SkillId, String)> {
    let all = champion.unit.skills().map(|skill| (skill, said(&champion.skill_rules(&skill.passive))));
    all.filter(|(_, rules)| !rules.is_empty())
}

fn card(champion: &Champion, detail: String) -> Card {
    Card::new(champion.unit.class.key(), company::unit_name(&champion.unit), detail)
}

pub fn champion_card(champion: &Champion) -> Card {
    let own = [stats(champion), said(champion.weapon_rule().as_slice())];
    let skills = skills(champion).map(|(skill, rules)| format!("{}: {rules}", name(skill)));
    card(champion, join(own.into_iter().chain(skills), "\n"))
}

pub fn explain_champion(ui: &mut Ui, column: &mut Column, champion: &Champion) {
    card(champion, stats(champion)).show(ui, column);
    if let Some((kind, rule)) = champion.weapon().zip(champion.weapon_rule()) {
        Card::new(weapon_icon(kind), word("weapon", kind), said(&[rule])).show(ui, column);
    }
    for (skill, rules) in skills(champion) {
        Card::new(skill.key(), name(skill), rules).show(ui, column);
    }
    column.text(ui, &tr!("champion.help"), Style::SMALL);
}
