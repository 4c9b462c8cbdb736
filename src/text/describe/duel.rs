//! The duel in words.

use crate::rules::content::Id;
use crate::rules::content::dice::{
    Condition, ConsumableDef, Count, Effect, ElementDef, Gain, Hand, Move, Rule, Scheme,
};
use crate::rules::dice::{Command, Event, Kit, Line, Refusal, Score, Source, Stance, View, Ware, gold_in};
use crate::rules::setup::Mode;
use crate::text::{name, signed, tr, word};

fn key(group: &str, variant: impl Into<&'static str>) -> String {
    format!("duel.{group}.{}", variant.into())
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn command(view: &View, command: &Command) -> String {
    match *command {
        Command::Roll => tr!(if view.rolled { "duel.reroll" } else { "duel.roll" }),
        Command::Hold(index) if view.dice[index].stance == Stance::Free => {
            tr!("duel.command.hold", die = die(view, index))
        }
        Command::Guard(index) if view.dice[index].stance != Stance::Guard => {
            tr!("duel.command.guard", die = die(view, index))
        }
        Command::Hold(index) | Command::Guard(index) => tr!("duel.command.free", die = die(view, index)),
        Command::Target(index) => tr!("duel.command.target", foe = name(view.foes[index].def)),
        Command::Use(using) => sentences([
            Some(tr!("duel.command.use", item = name(using.item))),
            using.die.map(|index| format!("({})", die(view, index))),
            using.face.map(|face| tr!("duel.command.to_face", face = face)),
        ]),
        Command::Strike => tr!("duel.strike"),
        Command::Undo => tr!("undo"),
    }
}

pub fn ware_name(ware: Ware) -> String {
    match ware {
        Ware::Relic(relic) => name(relic),
        Ware::Level(hand) => tr!("duel.ware.level", hand = word("hand", hand)),
        Ware::Consumable(item) => name(item),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    word("duel.refusal", refusal)
}

pub fn die(view: &View, index: usize) -> String {
    let die = view.dice[index];
    let plain = tr!("duel.die", number = index + 1, face = die.face);
    die.element.map_or(plain.clone(), |element| format!("{plain}, {}", name(element)))
}

pub fn hand(kit: &Kit, hand: Option<Hand>) -> String {
    match hand {
        Some(hand) if kit.level(hand) > 1 => tr!("duel.level", hand = word("hand", hand), level = kit.level(hand)),
        Some(hand) => word("hand", hand),
        None => tr!("duel.no_hand"),
    }
}

/// `None` for what is shown and not told.
pub fn event(view: &View, event: &Event) -> Option<String> {
    let named = |foe: usize| name(view.foes[foe].def);
    Some(match *event {
        Event::Rolled { .. } => {
            let faces = sentences(view.dice.iter().map(|die| Some(die.face.to_string())));
            tr!("duel.event.rolled", faces = faces, hand = hand(&view.kit, view.score().hand))
        }
        Event::Used(using) => tr!("duel.event.used", item = name(using.item)),
        Event::Scored(_) => return None,
        Event::Hit { foe, damage, .. } => tr!("duel.event.hit", foe = named(foe), damage = damage),
        Event::PhaseBroken { foe } => tr!("duel.event.broken", foe = named(foe)),
        Event::Slain { foe } => tr!("duel.event.slain", foe = named(foe)),
        Event::Attacked { foe, damage, blocked } => {
            tr!("duel.event.attacked", foe = named(foe), damage = damage, blocked = blocked)
        }
        Event::Schemed { foe, scheme: done } => format!("{}: {}", named(foe), scheme(done)),
        Event::Paid { hp } => tr!("duel.event.paid", hp = hp),
        Event::Grew => tr!("duel.event.grew"),
        Event::Undone => tr!("duel.event.undone"),
    })
}

fn scheme(scheme: Scheme) -> String {
    tr!(key("move", scheme), amount = scheme.amount())
}

/// A scheme in a word or two.
pub fn cry(scheme: Scheme) -> String {
    tr!(key("cry", scheme), amount = scheme.amount())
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
    if gain == Gain::DamagePercent { format!("×{}", amount as f32 / 100.0) } else { signed(amount) }
}

fn gain(gain: Gain, amount: i32) -> String {
    tr!(key("gain", gain), amount = figure(gain, amount))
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
    sentences(rules.iter().map(|one| Some(rule(one, mode))))
}

fn rule(rule: &Rule, mode: Mode) -> String {
    let in_mode = |amount| if rule.gain == Gain::Gold { gold_in(mode, amount) } else { amount };
    let mut text = gain(rule.gain, in_mode(rule.amount));
    if let Some(count) = &rule.per {
        text = tr!(key("per", count), gain = text, faces = faces(count));
    }
    if let Some(most) = rule.most {
        text = tr!("duel.most", gain = text, most = figure(rule.gain, in_mode(most)));
    }
    text = match &rule.when {
        Some(Condition::Contains(hand)) => tr!("duel.contains", gain = text, hand = word("hand", *hand)),
        Some(Condition::AtLeast(least, count)) => {
            tr!(key("at_least", count), gain = text, least = least, faces = faces(count))
        }
        None => text,
    };
    tr!(key("trigger", rule.on), rule = text)
}

fn faces(count: &Count) -> String {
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
