//! What people say, and what is said of them.

use super::{effect, join};
use crate::rules::company::Unit;
use crate::rules::content::company::{ClassId, Gender, PersonId, TitleId};
use crate::rules::run::Run;
use crate::rules::run::people::{Death, Pair, Titled};
use crate::rules::terms::BattleKind;
use crate::text::{name, tr, word};

/// Everyone has this many lines for a level, and as many for a critical hit.
const LINES_IN_TURN: usize = 2;

/// When somebody speaks. A number picks among the lines that take turns, and may be any count that rises.
#[derive(Clone, Copy)]
pub enum Occasion {
    Join,
    Level(usize),
    Promotion,
    Critical(usize),
    LastStand,
    Bond,
    Title,
    /// This friend has fallen.
    Mourn(PersonId),
    Fall,
}

fn key(person: PersonId, part: &str) -> String {
    format!("voice.{}.{part}", person.as_str())
}

pub fn line(person: PersonId, occasion: Occasion) -> String {
    let in_turn = |part: &str, count: usize| tr!(key(person, &format!("{part}_{}", count % LINES_IN_TURN + 1)));
    match occasion {
        Occasion::Join => tr!(key(person, "join")),
        Occasion::Level(count) => in_turn("level", count),
        Occasion::Promotion => tr!(key(person, "promotion")),
        Occasion::Critical(count) => in_turn("critical", count),
        Occasion::LastStand => tr!(key(person, "last_stand")),
        Occasion::Bond => tr!(key(person, "bond")),
        Occasion::Title => tr!(key(person, "title")),
        Occasion::Mourn(friend) => tr!(key(person, "mourn"), friend = name(friend)),
        Occasion::Fall => tr!(key(person, "fall")),
    }
}

/// Within the language's quotation marks.
pub fn quoted(words: &str) -> String {
    tr!("people.quoted", words = words)
}

/// The name of their portrait's sprite.
pub fn face(person: PersonId) -> String {
    format!("face.{}", person.as_str())
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mood {
    Glad,
    Fierce,
    Sad,
}

/// The name of their portrait with another expression.
pub fn face_in(person: PersonId, mood: Mood) -> String {
    format!("{}.{}", face(person), <&str>::from(mood))
}

/// The name of the sprite of a person in a class.
pub fn figure(person: PersonId, class: ClassId) -> String {
    format!("{}+{}", class.key(), person.as_str())
}

/// A person as themselves, or a nameless unit as its class.
pub fn figure_of(unit: &Unit) -> String {
    unit.person.map_or_else(|| unit.class.key(), |person| figure(person, unit.class))
}

pub fn about(person: PersonId) -> String {
    tr!(key(person, "about"))
}

pub fn epitaph(person: PersonId) -> String {
    tr!(key(person, "epitaph"))
}

pub fn trait_name(person: PersonId) -> String {
    tr!(key(person, "trait"))
}

/// Such as "Trait: Waste Not".
pub fn trait_heading(person: PersonId) -> String {
    tr!("people.trait", name = trait_name(person))
}

pub fn trait_rule(person: PersonId) -> String {
    tr!("people.trait_rule", name = name(person), rule = effect::passive(&person.own_trait))
}

/// A text that a language may word for each gender, beside its `*`.
fn gendered(group: &str, gender: Gender) -> String {
    format!("{group}.{}", <&str>::from(gender))
}

pub fn with_title(name: &str, gender: Gender, title: TitleId) -> String {
    tr!(gendered(&title.key(), gender), name = name)
}

/// Such as "Wren the Unmissing".
pub fn titled(Titled { person, title }: Titled) -> String {
    with_title(&name(person), person.gender, title)
}

/// With the title that they go by, if they have one.
pub fn titled_name(run: &Run, person: PersonId) -> String {
    match run.people.title(person) {
        Some(title) => titled(Titled { person, title }),
        None => name(person),
    }
}

pub fn new_title(new: Titled) -> String {
    tr!("people.new_title", name = titled(new))
}

/// Such as "Critical hits: 3".
pub fn title_reason(run: &Run, Titled { person, title }: Titled) -> String {
    format!("{}: {}", word("exploit", title.exploit), run.people.times(person, title.exploit))
}

pub fn bond([one, other]: Pair) -> String {
    tr!("people.bond", one = name(one), other = name(other))
}

pub fn has_fallen(person: PersonId) -> String {
    tr!(gendered("people.has_fallen", person.gender), name = name(person))
}

pub fn fell_in(person: PersonId, battle: BattleKind) -> String {
    tr!(gendered(&format!("people.fell.{}", <&str>::from(battle)), person.gender))
}

/// Such as "Fell in a duel · The Reeve · Plenny · Act 1".
pub fn death(death: Death) -> String {
    let boss = death.boss.map(name).unwrap_or_default();
    join([fell_in(death.person, death.battle), boss, name(death.region), word("act", death.act)], " · ")
}
