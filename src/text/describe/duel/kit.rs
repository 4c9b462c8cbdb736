//! Wares, changes to dice, and consumables.

use super::phrase::key;
use super::rule::boost_clauses;
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, ConsumableEffect, ElementDef};
use crate::rules::die::{DieChange, Make};
use crate::rules::duel::Ware;
use crate::rules::terms::Mode;
use crate::text::describe::{clause, join, sentence, sentences};
use crate::text::{name, tr, word};

pub fn ware_name(ware: Ware) -> String {
    match ware {
        Ware::Relic(relic) => name(relic),
        Ware::Level(hand) => tr!("duel.ware.level", hand = word("hand", hand)),
        Ware::Consumable(item) => name(item),
        Ware::Die(die, change) => tr!("duel.ware.die", number = die + 1, change = change_name(change)),
    }
}

pub(super) fn change_name(change: DieChange) -> String {
    match change {
        DieChange::Face(face) => tr!("duel.change.carved", face = face),
        DieChange::Element(element) => name(element),
        DieChange::Material(material) => name(material),
    }
}

pub fn change(change: DieChange, mode: Mode) -> String {
    match change {
        DieChange::Face(face) => {
            let [first, second] = Make::carved_over(face);
            tr!("duel.change.face", face = face, first = first, second = second)
        }
        DieChange::Element(element) => tr!("duel.change.element", status = clause(&status(element, element.amount))),
        DieChange::Material(material) => {
            let key = if material.guarding { "duel.change.guarding" } else { "duel.change.in_hand" };
            let again = if material.again { tr!("duel.change.again") } else { String::new() };
            tr!(key, rules = clause(&sentence([again].into_iter().chain(boost_clauses(&material.rules, mode)))))
        }
    }
}

pub fn consumable(item: Id<ConsumableDef>, mode: Mode) -> String {
    let effect = match &item.effect {
        ConsumableEffect::Boost(boosts) => {
            tr!("duel.effect.boost", rules = clause(&sentence(boost_clauses(boosts, mode))))
        }
        ConsumableEffect::CountTwice(face) => tr!("duel.effect.count_twice", face = face),
        ConsumableEffect::Flip => tr!("duel.effect.flip"),
        ConsumableEffect::Lock => tr!("duel.effect.lock"),
        ConsumableEffect::Rerolls(amount) => tr!("duel.effect.rerolls", amount = amount),
        ConsumableEffect::Nudge(step) => tr!(if *step > 0 { "duel.effect.raise" } else { "duel.effect.lower" }),
        ConsumableEffect::Paint => tr!("duel.effect.paint"),
        ConsumableEffect::Imbue(element) => tr!("duel.effect.imbue", element = name(*element)),
        ConsumableEffect::Inflict(element, amount) => {
            tr!("duel.effect.inflict", element = name(*element), status = clause(&status(*element, *amount)))
        }
        ConsumableEffect::Stun => tr!("duel.effect.stun"),
        ConsumableEffect::Cleanse(amount) => tr!("duel.effect.cleanse", amount = amount),
        ConsumableEffect::Heal(amount) => tr!("duel.effect.heal", amount = amount),
    };
    let cost = if item.effect.waits_for_strike() { "duel.effect.cost_after" } else { "duel.effect.cost" };
    let cost = if item.hp_cost > 0 { tr!(cost, hp = item.hp_cost) } else { String::new() };
    let uses = if item.reusable { tr!("duel.effect.reusable") } else { String::new() };
    sentences([join([clause(&effect), cost, uses], ", ")])
}

pub fn status(element: Id<ElementDef>, amount: i32) -> String {
    let ailment = tr!(key("ailment", element.ailment), amount = amount);
    let lingers = match element.lingers {
        0 => String::new(),
        100 => tr!("duel.ailment.lasts"),
        percent => tr!("duel.ailment.lingers", percent = percent),
    };
    sentences([join([clause(&ailment), lingers], ", ")])
}
