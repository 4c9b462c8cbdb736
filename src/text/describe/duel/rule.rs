//! The rules of relics and the like, as one sentence. What is gained is wrapped in its count, its caps, its trigger and
//! its condition, so that each of them needs one text.

use super::phrase::key;
use crate::rules::content::Id;
use crate::rules::content::duel::{Bend, Condition, Count, Dice, ElementDef, Gain, RelicDef, Rule, Trigger};
use crate::rules::duel::gold_in;
use crate::rules::terms::Mode;
use crate::text::describe::{list, sentence};
use crate::text::{name, signed, tr, word};

pub fn relic(relic: Id<RelicDef>, mode: Mode) -> String {
    let dice = match relic.dice {
        0 => String::new(),
        1.. => tr!("duel.adds_a_die"),
        _ => tr!("duel.destroys_a_die"),
    };
    sentence([dice].into_iter().chain(relic.bend.map(bend)).chain(clauses(&relic.rules, mode)))
}

pub fn rules(rules: &[Rule], mode: Mode) -> String {
    sentence(clauses(rules, mode))
}

pub fn bend(bend: Bend) -> String {
    let (n, to) = match bend {
        Bend::Again(which) => return tr!("duel.bend.again", dice = dice(which)),
        Bend::Copies(which) => return tr!(key("copies", which)),
        Bend::Turns(from, to) => (from.into(), to),
        Bend::Wild(face) | Bend::GuardsAs(face) => (face.into(), 0),
        Bend::BloodRerolls(n) | Bend::Echo(n) | Bend::Splash(n) | Bend::SavesWalker(n) | Bend::Devours(n) => (n, 0),
        _ => (0, 0),
    };
    tr!(key("bend", bend), n = n, to = to)
}

fn dice(which: Dice) -> String {
    let showing = if let Dice::Between(lowest, highest) = which { (lowest..=highest).collect() } else { Vec::new() };
    tr!(key("which", which), faces = faces(&Count::Showing(showing)))
}

/// What adds to a strike's own score needs no word on when it comes.
fn clauses(rules: &[Rule], mode: Mode) -> Vec<String> {
    grouped(rules, mode, |rule| match rule.on {
        Trigger::Strike => {
            matches!(rule.gain, Gain::Heal | Gain::Gold | Gain::SpareRerolls | Gain::Sweep | Gain::Stun | Gain::Bleed)
        }
        other => other != Trigger::Always,
    })
}

/// For a sentence that says itself when they act.
pub(super) fn boost_clauses(rules: &[Rule], mode: Mode) -> Vec<String> {
    grouped(rules, mode, |_| false)
}

/// Rules that differ only in what they give share a clause.
fn grouped(rules: &[Rule], mode: Mode, says_when: fn(&Rule) -> bool) -> Vec<String> {
    let is_uncapped = |rule: &Rule| rule.most.is_none() && rule.most_a_duel.is_none();
    let go_together = |one: &Rule, other: &Rule| {
        (one.on, &one.when, &one.per, one.every) == (other.on, &other.when, &other.per, other.every)
            && is_uncapped(one)
            && is_uncapped(other)
    };
    rules.chunk_by(go_together).map(|group| clause(group, mode, says_when)).collect()
}

fn clause(group: &[Rule], mode: Mode, says_when: fn(&Rule) -> bool) -> String {
    let rule = &group[0];
    let mut text = list(group.iter().map(|rule| deed(rule, mode)));
    if let Some(count) = &rule.per {
        if group.len() > 1 {
            text = tr!("duel.both", gain = text);
        }
        text = match rule.every {
            Some(every) => counted(&text, "every", every, count, mode),
            None => counted(&text, "per", 1, count, mode),
        };
    }
    if says_when(rule) {
        text = tr!(key("trigger", rule.on), gain = text);
    }
    if let Some(condition) = &rule.when {
        text = conditional(&text, condition, mode);
    }
    if let Some(most) = rule.most {
        let most = if rule.gain.multiplies() { format!("{most}%") } else { in_mode(rule, most, mode).to_string() };
        text = tr!("duel.most", gain = text, most = most);
    }
    match rule.most_a_duel {
        Some(most) if rule.gain == Gain::Growth => tr!("duel.most_a_duel", gain = text, most = most),
        Some(1) => tr!("duel.once_a_duel", gain = text),
        Some(times) => tr!("duel.times_a_duel", gain = text, n = times),
        None => text,
    }
}

fn in_mode(rule: &Rule, amount: i32, mode: Mode) -> i32 {
    if rule.gain == Gain::Gold { gold_in(mode, amount) } else { amount }
}

/// What a rule does once, such as "gain 12 chips".
fn deed(rule: &Rule, mode: Mode) -> String {
    let group = match rule.gain {
        _ if rule.amount < 0 => "loses",
        Gain::ChipsPercent | Gain::MultPercent if rule.per.is_some() && !rule.compounds => "raises",
        _ => "does",
    };
    let by_face = Id::<ElementDef>::all().map(|element| format!("{} {}", element.face, name(element)));
    let n = in_mode(rule, rule.amount, mode).abs();
    tr!(key(group, rule.gain), n = n, factor = factor(rule.gain, rule.amount), faces = list(by_face))
}

pub(super) fn conditional(gain: &str, condition: &Condition, mode: Mode) -> String {
    match condition {
        Condition::Contains(hand) => tr!("duel.contains", gain = gain, hand = word("duel.a_hand", *hand)),
        Condition::OneOf(hands) => {
            let hands: Vec<String> = hands.iter().map(|&hand| word("duel.a_hand", hand)).collect();
            tr!("duel.one_of", gain = gain, hands = either(&hands))
        }
        Condition::AtMost(1, Count::Turn) => tr!("duel.first_turn", gain = gain),
        Condition::AtMost(1, Count::Foes) => tr!("duel.lone_foe", gain = gain),
        Condition::AtLeast(1, count) => counted(gain, "with", 1, count, mode),
        Condition::AtLeast(least, count) => counted(gain, "at_least", *least, count, mode),
        Condition::AtMost(most, count) => counted(gain, "at_most", *most, count, mode),
        Condition::Without(count) => counted(gain, "without", 0, count, mode),
    }
}

/// Each `clause` has a text `*` that fits any count. A language may add a smoother one for a particular count.
pub(super) fn counted(gain: &str, clause: &str, number: i32, count: &Count, mode: Mode) -> String {
    let n = if matches!(count, Count::Earned | Count::Purse) { gold_in(mode, number) } else { number };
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
    either(&faces.iter().map(u8::to_string).collect::<Vec<_>>())
}

fn either(options: &[String]) -> String {
    match options {
        [some @ .., last] if !some.is_empty() => tr!("duel.or", some = some.join(", "), last = last),
        one => one.concat(),
    }
}

/// As briefly as a line of a score needs it.
pub(super) fn gain(gain: Gain, amount: i32) -> String {
    tr!(key("gain", gain), amount = figure(gain, amount), n = amount)
}

pub(super) fn figure(gain: Gain, amount: i32) -> String {
    if gain.multiplies() { format!("×{}", factor(gain, amount)) } else { signed(amount) }
}

/// What a multiplier multiplies by, such as "1.25".
fn factor(gain: Gain, amount: i32) -> String {
    let percent = if gain == Gain::DamagePercent { amount } else { 100 + amount };
    match format!("{:02}", percent % 100).trim_end_matches('0') {
        "" => (percent / 100).to_string(),
        fraction => tr!("siege.decimal", whole = percent / 100, tenth = fraction),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::rules::from_text;
    use crate::text::{Language, set_language};

    #[test]
    fn a_count_without_a_text_of_its_own_for_a_clause_is_composed() {
        let rule = r#"[{"on": "victory", "gain": "heal", "amount": 2, "per": "combos", "every": 2,
            "when": {"without": "consumables"}}]"#;
        let composed: Vec<Rule> = from_text(rule).unwrap();
        assert_eq!(
            rules(&composed, Mode::DiceRoad),
            "Heal 2 HP for every 2 combos when you win a duel with no consumables carried."
        );
        set_language(Language::Pl);
        assert_eq!(
            rules(&composed, Mode::DiceRoad),
            "Odzyskaj 2 PŻ co 2 kombinacje po wygranym pojedynku, jeśli nie masz zapasów."
        );
    }

    #[test]
    fn every_relic_is_one_sentence_and_differs_from_the_others_with_its_numbers_hidden() {
        assert_eq!(relic(id("rooster"), Mode::DiceRoad), "Multiply your mult by 2 on the first turn.");
        let mut said: Vec<String> = Id::all().map(|one| relic(one, Mode::Journey)).collect();
        for one in &mut said {
            assert!(one.ends_with('.') && !one.contains(". ") && !one.contains(".."), "{one}");
            one.retain(|letter| !letter.is_ascii_digit() && letter != '.');
        }
        // These differ in their faces alone, which are odd for one and even for the other.
        said.retain(|one| one != "Gain  chips for each ,  or ");
        said.sort();
        assert!(said.windows(2).all(|pair| pair[0] != pair[1]), "{:?}", said.windows(2).find(|it| it[0] == it[1]));
    }
}
