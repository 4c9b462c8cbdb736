//! The rules of relics and the like. A gain is wrapped in its count, its caps, its condition and its trigger, so that
//! each of them needs one text.

use super::phrase::key;
use crate::rules::content::Id;
use crate::rules::content::duel::{Condition, Count, ElementDef, Gain, Rule};
use crate::rules::duel::gold_in;
use crate::rules::terms::Mode;
use crate::text::describe::{join, sentences};
use crate::text::{name, signed, tr, word};

pub fn rules(rules: &[Rule], mode: Mode) -> String {
    sentences(rules.iter().map(|one| rule(one, mode)))
}

fn rule(rule: &Rule, mode: Mode) -> String {
    let in_mode = |amount| if rule.gain == Gain::Gold { gold_in(mode, amount) } else { amount };
    let mut text = gain(rule.gain, in_mode(rule.amount));
    if let Some(count) = &rule.per {
        text = match rule.every {
            Some(every) => counted(&text, "every", every, count, mode),
            None => counted(&text, "per", 1, count, mode),
        };
    }
    if let Some(most) = rule.most {
        text = tr!("duel.most", gain = text, most = figure(rule.gain, in_mode(most)));
    }
    if let Some(most) = rule.most_a_duel {
        text = tr!("duel.most_a_duel", gain = text, most = most);
    }
    if let Some(condition) = &rule.when {
        text = conditional(&text, condition, mode);
    }
    tr!(key("trigger", rule.on), rule = text)
}

fn conditional(gain: &str, condition: &Condition, mode: Mode) -> String {
    match condition {
        Condition::Contains(hand) => tr!("duel.contains", gain = gain, hand = word("hand", *hand)),
        Condition::OneOf(hands) => {
            tr!("duel.one_of", gain = gain, hands = join(hands.iter().map(|&hand| word("hand", hand)), ", "))
        }
        Condition::AtLeast(least, count) => counted(gain, "at_least", *least, count, mode),
        Condition::AtMost(most, count) => counted(gain, "at_most", *most, count, mode),
        Condition::Without(count) => counted(gain, "without", 0, count, mode),
    }
}

/// Each `clause` has a text `*` that fits any count. A language may add a smoother one for a particular count.
fn counted(gain: &str, clause: &str, number: i32, count: &Count, mode: Mode) -> String {
    let n = if matches!(count, Count::Earned) { gold_in(mode, number) } else { number };
    let faces = faces(count);
    let things = tr!(key("count", count), n = n, faces = faces);
    tr!(key(clause, count), gain = gain, n = n, things = things, faces = faces)
}

/// The faces, or the element, that a count looks for.
fn faces(count: &Count) -> String {
    if let Count::Element(element) = count {
        return name(*element);
    }
    let Count::Showing(faces) = count else { return String::new() };
    match faces.iter().map(u8::to_string).collect::<Vec<_>>().as_slice() {
        [some @ .., last] if !some.is_empty() => tr!("duel.or", some = some.join(", "), last = last),
        one => one.concat(),
    }
}

pub(super) fn gain(gain: Gain, amount: i32) -> String {
    let by_face = Id::<ElementDef>::all().map(|element| format!("{} {}", element.face, name(element)));
    let faces = by_face.collect::<Vec<_>>().join(", ");
    tr!(key("gain", gain), amount = figure(gain, amount), n = amount, faces = faces)
}

pub(super) fn figure(gain: Gain, amount: i32) -> String {
    if gain != Gain::DamagePercent {
        return signed(amount);
    }
    match format!("{:02}", amount % 100).trim_end_matches('0') {
        "" => format!("×{}", amount / 100),
        fraction => format!("×{}", tr!("siege.decimal", whole = amount / 100, tenth = fraction)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::from_text;
    use crate::text::{Language, set_language};

    #[test]
    fn a_count_without_a_text_of_its_own_for_a_clause_is_composed() {
        let rule = r#"[{"on": "victory", "gain": "heal", "amount": 2, "per": "combos", "every": 2,
            "when": {"without": "consumables"}}]"#;
        let composed: Vec<Rule> = from_text(rule).unwrap();
        assert_eq!(
            rules(&composed, Mode::DiceRoad),
            "After a won duel: +2 HP for every 2 combos with no consumables carried."
        );
        set_language(Language::Pl);
        assert_eq!(
            rules(&composed, Mode::DiceRoad),
            "Po wygranym pojedynku: +2 PŻ co 2 kombinacje, jeśli nie masz zapasów."
        );
    }
}
