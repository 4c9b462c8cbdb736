//! Every table of the data that a player meets, in the words that the game uses elsewhere.

use crate::rules::book::{self, Row};
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{ClassId, ItemId, PersonId};
use crate::rules::content::duel::{FoeDef, Move, Scale};
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::{AffixId, BossId, RegionId};
use crate::rules::content::siege::{GuardianDef, RaiderDef};
use crate::rules::content::skirmish::TerrainId;
use crate::rules::content::{Def, Id};
use crate::rules::duel::Ware;
use crate::rules::terms::{BattleKind, Mode};
use crate::screens::cards::{art_card, blessing_card, item_card, skill_card};
use crate::screens::{cards, common};
use crate::text::describe::{self, effect, join, people, siege};
use crate::text::{name, tr, word};
use crate::ui::{Card, Look, theme};
use strum::VariantArray;

/// An id, a picture, and its entries.
pub type Shelf = (&'static str, &'static str, fn() -> Vec<(Row, Card)>);

pub const SHELVES: [Shelf; 18] = [
    ("people", "folk.ranger", || all(person)),
    ("classes", "class.paladin", || all(class)),
    ("items", "home.lord_equipment_1", || all(|item: ItemId| item_card(&Item::new(item), None))),
    ("skills", "folk.scholar", || all(skill_card)),
    ("arts", "title.war_road", || all(art_card)),
    ("terrain", "home.lord_growth_2", || all(terrain)),
    ("relics", "title.dice_road", || all(|relic| cards::kit_ware_card(Ware::Relic(relic), Mode::Journey))),
    ("consumables", "item.elixir", || all(|item| cards::kit_ware_card(Ware::Consumable(item), Mode::Journey))),
    ("foes", "monster.wolf", || all(foe)),
    ("guardians", "guardian.elder_treant", || all(guardian)),
    ("raiders", "monster.slime", || all(raider)),
    ("affixes", "affix.raging", || all(affix)),
    ("bosses", "boss.rat_king", || all(boss)),
    ("events", "scene.campfire", || all(event)),
    ("regions", "home.paymaster_2", || all(region)),
    ("blessings", "folk.priest", || all(blessing_card)),
    ("walkers", "folk.walker", || all(|class| common::class_card(class, None))),
    ("archetypes", "archetype.gambler", || all(archetype)),
];

fn all<T: Def>(card: fn(Id<T>) -> Card) -> Vec<(Row, Card)> {
    Id::all().map(|id| (book::row(id), card(id))).collect()
}

fn person(person: PersonId) -> Card {
    let own = format!("{}: {}", people::trait_name(person), people::trait_rule(person));
    Card::new(people::figure(person, person.class), name(person), join([people::about(person), own], "\n"))
}

fn event(event: RoadEventId) -> Card {
    let words = tr!(format!("event_text.{}", event.as_str()), who = tr!("consequence.somebody"));
    Card::new(&event.host, name(event), words)
}

fn class(class: ClassId) -> Card {
    let unit = Unit::of_class(class);
    let stats =
        join(unit.stats.nonzero().map(|(stat, value)| format!("{}\u{a0}{value}", word("stat", stat))), "\u{a0}· ");
    let origin = class.promotes_from.map(|base| tr!("codex.promoted", class = name(base))).unwrap_or_default();
    let skills = join(
        class.skills.iter().map(|&(skill, level)| tr!("codex.skill_at", skill = name(skill), level = level)),
        ", ",
    );
    Card::new(class.key(), name(class), join([origin, describe::company::proficiencies(&unit), stats, skills], "\n"))
}

fn terrain(terrain: TerrainId) -> Card {
    let sprite = common::terrain_sprite(terrain);
    Card::new(sprite, name(terrain), join([effect::terrain(terrain), effect::move_costs(terrain)], "\n"))
        .look(Look::tinted(theme::GREEN))
}

fn foe(foe: Id<FoeDef>) -> Card {
    let mut moves: Vec<Move> = Vec::new();
    for &intent in foe.phases.iter().flat_map(|phase| &phase.moves) {
        moves.extend((!moves.contains(&intent)).then_some(intent));
    }
    let (plain, cunning): (Vec<Move>, _) = moves.into_iter().partition(|it| it.scheme.is_none() && it.damage > 0);
    let blow =
        |it: &Move| if it.hits > 1 { format!("⚔{} ×{}", it.damage, it.hits) } else { format!("⚔{}", it.damage) };
    let moves =
        [join(plain.iter().map(blow), " · ")].into_iter().chain(cunning.into_iter().map(describe::duel::intent));
    let health: i32 = foe.phases.iter().map(|phase| phase.hp).sum();
    let law = foe.law.map(|law| describe::duel::law(law, Mode::Journey));
    let quirks = foe.quirks.iter().map(|quirk| describe::duel::quirk(quirk, Scale::PLAIN, Mode::Journey));
    Card::new(&foe.sprite, name(foe), join(moves.chain(law).chain(quirks), "\n")).tag(format!("♥{health}"))
}

fn affix(affix: AffixId) -> Card {
    let form = |&kind| {
        format!("{}: {}", word("battle", kind), describe::sight::affix(affix, kind, Scale::PLAIN, Mode::Journey))
    };
    Card::new(affix.key(), name(affix), join(BattleKind::VARIANTS.iter().map(form), "\n"))
}

fn guardian(guardian: Id<GuardianDef>) -> Card {
    let skill = format!("{}: {}", siege::skill_name(guardian), siege::tabled_strike(&guardian, &guardian.skill));
    let talent = guardian.talent.map(siege::talent).unwrap_or_default();
    let recipe = join(guardian.recipe.iter().map(|&part| name(part)), " + ");
    Card::new(guardian.key(), name(guardian), join([siege::role(guardian), talent, skill, recipe], "\n"))
        .tag(word("siege.tier", guardian.tier))
}

fn raider(raider: Id<RaiderDef>) -> Card {
    let figures = tr!("codex.raider", health = raider.health, armour = raider.armour, resolve = raider.resolve);
    let habits = raider.quirk.map(siege::quirk).into_iter().chain(raider.assault.map(siege::assault));
    Card::new(&raider.sprite, name(raider), join([figures].into_iter().chain(habits), "\n"))
}

fn boss(boss: BossId) -> Card {
    let tricks = join(boss.tricks.iter().map(effect::trick), " ");
    Card::new(boss.key(), name(boss), tricks).tag(name(boss.region)).look(Look::PLAIN.mirrored(true))
}

fn region(region: RegionId) -> Card {
    let look = Look::tinted(common::Scenery::of(region).foliage);
    Card::new(&region.scenery[0], name(region), word("region_help", region.as_str())).look(look)
}

fn archetype(archetype: Id<crate::rules::content::duel::ArchetypeDef>) -> Card {
    Card::new(archetype.key(), name(archetype), word("title.style", archetype.as_str()))
        .tag(format!("♥{}", archetype.hp))
}
