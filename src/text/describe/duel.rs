//! The duel in words.

use super::join;
use super::siege::skill_name;
use crate::rules::content::Id;
use crate::rules::content::duel::{
    Condition, ConsumableDef, Count, DUEL, Effect, ElementDef, FoeDef, Gain, Hand, Hex, Law, Move, Rule, Scheme,
};
use crate::rules::duel::{
    Change, Command, Die, Event, Line, Make, Placement, Refusal, Score, Source, View, Ware, gold_in,
};
use crate::rules::terms::Mode;
use crate::text::{name, signed, tr, word};

fn key(group: &str, variant: impl Into<&'static str>) -> String {
    format!("duel.{group}.{}", variant.into())
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    super::join(parts.into_iter().flatten(), " ")
}

pub fn command(view: &View, command: &Command) -> String {
    match *command {
        Command::Roll => tr!(if view.rolled { "duel.reroll" } else { "duel.roll" }),
        Command::Hold(index) if view.dice[index].placement == Placement::Free => {
            tr!("duel.command.hold", die = die(view, index))
        }
        Command::Guard(index) if view.dice[index].placement != Placement::Guard => {
            tr!("duel.command.guard", die = die(view, index))
        }
        Command::Hold(index) | Command::Guard(index) => tr!("duel.command.free", die = die(view, index)),
        Command::Target(index) => tr!("duel.command.target", foe = name(view.foes[index].def)),
        Command::Use(using) => sentences([
            Some(tr!("duel.command.use", item = name(using.item))),
            using.die.map(|index| format!("({})", die(view, index))),
            using.face.map(|face| tr!("duel.command.to_face", face = face)),
        ]),
        Command::Cast(charm) => tr!("charm.command", skill = skill_name(charm)),
        Command::Reveal => tr!("duel.reveal"),
        Command::Strike => tr!("duel.strike"),
        Command::Undo => tr!("undo"),
    }
}

pub fn ware_name(ware: Ware) -> String {
    match ware {
        Ware::Relic(relic) => name(relic),
        Ware::Level(hand) => tr!("duel.ware.level", hand = word("hand", hand)),
        Ware::Consumable(item) => name(item),
        Ware::Die(die, change) => tr!("duel.ware.die", number = die + 1, change = change_name(change)),
    }
}

fn change_name(change: Change) -> String {
    match change {
        Change::Face(face) => tr!("duel.change.carved", face = face),
        Change::Element(element) => name(element),
        Change::Material(material) => name(material),
    }
}

pub fn change(change: Change, mode: Mode) -> String {
    match change {
        Change::Face(face) => {
            let [first, second] = Make::carved_over(face);
            tr!("duel.change.face", face = face, first = first, second = second)
        }
        Change::Element(element) => tr!("duel.change.element", status = status(element, element.amount)),
        Change::Material(material) => {
            let key = if material.guarding { "duel.change.guarding" } else { "duel.change.in_hand" };
            tr!(key, rules = rules(&material.rules, mode))
        }
    }
}

pub fn law_name(law: Law) -> String {
    word("duel.law_name", law)
}

pub fn law(law: Law) -> String {
    tr!(key("law", law), amount = law.amount().unwrap_or(0))
}

/// Who waits at a duel on the map, and under what law.
pub fn vision(foes: &[Id<FoeDef>]) -> String {
    let counted = Id::all().filter_map(|kind| match foes.iter().filter(|&&foe| foe == kind).count() {
        0 => None,
        1 => Some(name(kind)),
        count => Some(format!("{}\u{a0}×{count}", name(kind))),
    });
    let waiting = tr!(if foes.len() == 1 { "duel.vision_one" } else { "duel.vision" }, foes = join(counted, ", "));
    // A wary boss's shield grows with the act, so only the duel itself gives the law's numbers.
    let ruling = foes.iter().find_map(|foe| foe.law).map(|law| tr!("duel.vision_law", law = law_name(law)));
    sentences([Some(waiting), ruling])
}

pub fn hex(hex: Hex) -> String {
    tr!(key("hex", hex), hp = DUEL.burn_cost)
}

pub fn refusal(refusal: Refusal) -> String {
    word("duel.refusal", refusal)
}

pub fn die(view: &View, index: usize) -> String {
    let die = view.dice[index];
    let mut parts = vec![tr!("duel.die", number = index + 1, face = shown_face(die))];
    parts.extend(view.element_of(die).map(name));
    let changes = view.kit.dice[index].changes().filter(|change| !matches!(change, Change::Element(_)));
    parts.extend(changes.map(change_name).chain(die.hex.map(|hex| word("duel.hexed", hex))));
    parts.join(", ")
}

fn shown_face(die: Die) -> String {
    if die.is_hidden() { "?".to_owned() } else { die.face.to_string() }
}

pub fn hand(hand: Hand, level: i32) -> String {
    if level > 1 { tr!("duel.level", hand = word("hand", hand), level = level) } else { word("hand", hand) }
}

pub fn hand_in(view: &View, made: Option<Hand>) -> String {
    made.map_or_else(|| tr!("duel.no_hand"), |made| hand(made, view.level(made)))
}

/// A chance that is never rounded to nothing or to a certainty.
pub fn chance(ways: u32, all: u32) -> String {
    match (ways * 100 + all / 2) / all {
        0 if ways > 0 => "<1%".to_owned(),
        100 if ways < all => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// `None` for what is shown and not told.
pub fn event(view: &View, event: &Event) -> Option<String> {
    let named = |foe: usize| name(view.foes[foe].def);
    Some(match *event {
        Event::Rolled { .. } => {
            let faces = sentences(view.dice.iter().map(|&die| Some(shown_face(die))));
            tr!("duel.event.rolled", faces = faces, hand = hand_in(view, view.score().hand))
        }
        Event::Used(using) => tr!("duel.event.used", item = name(using.item)),
        Event::Cast(charm) => tr!("duel.event.used", item = skill_name(charm)),
        Event::Scored(_) => return None,
        Event::Hit { foe, damage, .. } => tr!("duel.event.hit", foe = named(foe), damage = damage),
        Event::PhaseBroken { foe } => tr!("duel.event.broken", foe = named(foe)),
        Event::Slain { foe } => tr!("duel.event.slain", foe = named(foe)),
        Event::Attacked { foe, damage, blocked } => {
            tr!("duel.event.attacked", foe = named(foe), damage = damage, blocked = blocked)
        }
        Event::Schemed { foe, scheme: done } => format!("{}: {}", named(foe), scheme(done)),
        Event::Paid { hp } | Event::Burned { hp } => tr!("duel.event.paid", hp = hp),
        Event::Grew => tr!("duel.event.grew"),
        Event::Undone => tr!("duel.event.undone"),
    })
}

fn scheme(scheme: Scheme) -> String {
    match scheme {
        Scheme::Hex(kind, dice) => format!("{} {}", tr!(key("move", kind), amount = dice), hex(kind)),
        _ => tr!(key("move", scheme), amount = scheme.amount()),
    }
}

/// A scheme in a word or two.
pub fn cry(scheme: Scheme) -> String {
    match scheme {
        Scheme::Hex(hex, _) => word("duel.hexed", hex),
        _ => tr!(key("cry", scheme), amount = scheme.amount()),
    }
}

pub fn intent(intent: Move) -> String {
    let attack = match intent {
        Move { damage: 0, scheme: None, .. } => Some(tr!("duel.move.rest")),
        Move { damage: 0, .. } => None,
        Move { damage, hits: 1, .. } => Some(tr!("duel.move.attack", damage = damage)),
        Move { damage, hits, .. } => Some(tr!("duel.move.flurry", damage = damage, hits = hits)),
    };
    sentences([attack, intent.scheme.map(scheme)])
}

fn figure(gain: Gain, amount: i32) -> String {
    if gain != Gain::DamagePercent {
        return signed(amount);
    }
    match format!("{:02}", amount % 100).trim_end_matches('0') {
        "" => format!("×{}", amount / 100),
        fraction => format!("×{}", tr!("siege.decimal", whole = amount / 100, tenth = fraction)),
    }
}

fn gain(gain: Gain, amount: i32) -> String {
    let by_face = Id::<ElementDef>::all().map(|element| format!("{} {}", element.face, name(element)));
    let faces = by_face.collect::<Vec<_>>().join(", ");
    tr!(key("gain", gain), amount = figure(gain, amount), n = amount, faces = faces)
}

/// What a line adds, as briefly as can be.
pub fn line(line: &Line) -> String {
    let figure = figure(line.gain, line.amount);
    match line.gain {
        Gain::Chips | Gain::DamagePercent => figure,
        Gain::Damage => format!("{figure}\u{a0}⚔"),
        Gain::Block => format!("{figure}\u{a0}⛨"),
        Gain::Gold => format!("{figure}\u{a0}¤"),
        Gain::Heal => format!("{figure}\u{a0}♥"),
        _ => gain(line.gain, line.amount),
    }
}

/// Where a score comes from, source by source.
pub fn breakdown(score: &Score) -> Vec<String> {
    let chips = |wanted: fn(Source) -> bool| -> i32 {
        let lines = score.lines.iter().filter(|line| line.gain == Gain::Chips && wanted(line.source));
        lines.map(|line| line.amount).sum()
    };
    let mut parts = Vec::new();
    if score.hand.is_some() {
        parts.push(tr!("duel.hand_part", chips = chips(|source| matches!(source, Source::Hand(_)))));
        parts.push(tr!("duel.pips_part", chips = chips(|source| matches!(source, Source::Die(_)))));
    }
    for lines in score.lines.chunk_by(|a, b| a.source == b.source) {
        let source = match lines[0].source {
            Source::Hand(_) | Source::Die(_) => continue,
            Source::Relic(relic) => name(relic),
            Source::Walker => tr!("walker.title"),
            Source::Champion(person) => name(person),
            Source::Skill(skill) => name(skill),
            Source::Material(material) => name(material),
            Source::Law(law) => law_name(law),
            Source::Combo(combo) => name(combo),
            Source::Status(element) => name(element),
            Source::Consumable(item) => name(item),
        };
        let of_a_kind = lines.chunk_by(|a, b| a.gain == b.gain && a.gain != Gain::DamagePercent);
        let sums = of_a_kind.map(|same| line(&Line { amount: same.iter().map(|line| line.amount).sum(), ..same[0] }));
        parts.push(format!("{source} {}", sentences(sums.map(Some))));
    }
    parts
}

pub fn rules(rules: &[Rule], mode: Mode) -> String {
    super::sentences(rules.iter().map(|one| rule(one, mode)))
}

fn rule(rule: &Rule, mode: Mode) -> String {
    let in_mode = |amount| if rule.gain == Gain::Gold { gold_in(mode, amount) } else { amount };
    let mut text = gain(rule.gain, in_mode(rule.amount));
    if let Some(count) = &rule.per {
        let group = if rule.every.is_some() { "every" } else { "per" };
        text = tr!(
            key(group, count),
            gain = text,
            n = rule.every.unwrap_or(1),
            coin = gold_in(mode, 1),
            faces = faces(count)
        );
    }
    if let Some(most) = rule.most {
        text = tr!("duel.most", gain = text, most = figure(rule.gain, in_mode(most)));
    }
    if let Some(most) = rule.most_a_duel {
        text = tr!("duel.most_a_duel", gain = text, most = most);
    }
    text = match &rule.when {
        Some(Condition::Contains(hand)) => tr!("duel.contains", gain = text, hand = word("hand", *hand)),
        Some(Condition::OneOf(hands)) => {
            tr!("duel.one_of", gain = text, hands = join(hands.iter().map(|&hand| word("hand", hand)), ", "))
        }
        Some(Condition::AtLeast(least, count)) => {
            let least = if matches!(count, Count::Earned) { gold_in(mode, *least) } else { *least };
            tr!(key("at_least", count), gain = text, least = least, faces = faces(count))
        }
        Some(Condition::AtMost(most, count)) => tr!(key("at_most", count), gain = text, most = most),
        Some(Condition::Without(count)) => tr!(key("without", count), gain = text, faces = faces(count)),
        None => text,
    };
    tr!(key("trigger", rule.on), rule = text)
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

pub fn consumable(item: Id<ConsumableDef>, mode: Mode) -> String {
    let effect = match &item.effect {
        Effect::Boost(boosts) => tr!("duel.effect.boost", rules = rules(boosts, mode)),
        Effect::CountTwice(face) => tr!("duel.effect.count_twice", face = face),
        Effect::Flip => tr!("duel.effect.flip"),
        Effect::Lock => tr!("duel.effect.lock"),
        Effect::Rerolls(amount) => tr!("duel.effect.rerolls", amount = amount),
        Effect::Nudge(step) => tr!(if *step > 0 { "duel.effect.raise" } else { "duel.effect.lower" }),
        Effect::Paint => tr!("duel.effect.paint"),
        Effect::Imbue(element) => tr!("duel.effect.imbue", element = name(*element)),
        Effect::Inflict(element, amount) => {
            tr!("duel.effect.inflict", element = name(*element), status = status(*element, *amount))
        }
        Effect::Stun => tr!("duel.effect.stun"),
        Effect::Cleanse(amount) => tr!("duel.effect.cleanse", amount = amount),
        Effect::Heal(amount) => tr!("duel.effect.heal", amount = amount),
    };
    let cost = if item.effect.waits_for_strike() { "duel.effect.cost_after" } else { "duel.effect.cost" };
    let uses = if item.reusable { "duel.effect.reusable" } else { "duel.effect.single" };
    sentences([Some(effect), (item.hp_cost > 0).then(|| tr!(cost, hp = item.hp_cost)), Some(tr!(uses))])
}

pub fn status(element: Id<ElementDef>, amount: i32) -> String {
    sentences([
        Some(tr!(key("ailment", element.ailment), amount = amount)),
        (element.lingers > 0).then(|| tr!("duel.ailment.lingers", percent = element.lingers)),
    ])
}
