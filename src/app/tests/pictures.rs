//! Every row of every table has its picture, and the first screens have theirs in the first pack.

use crate::app::driver::Driver;
use crate::art::{Shape, Sprite};
use crate::platform::MemoryStorage;
use crate::rules::content::company::{ClassId, ItemDef, ItemKind, PersonId};
use crate::rules::content::{self, Source};
use crate::screens::terrain_sprite;
use crate::text::describe::people;
use serde_json::Value;
use std::collections::BTreeSet;

/// Tables of rules and lists, which the screens show in words or by the pictures of what they name.
const UNPICTURED: [&str; 12] = [
    "memory",
    "mission",
    "glossary",
    "quest",
    "cluster",
    "tree_node",
    "combo",
    "encounter",
    "loot_table",
    "shelf",
    "map",
    "person_title",
];

fn sprites(source: &Source, row: &Value) -> Vec<String> {
    let id = row["id"].as_str().unwrap();
    match (source.name, row["sprite"].as_str()) {
        (_, Some(sprite)) => vec![sprite.to_owned()],
        ("item", _) => match content::id::<ItemDef>(id).kind {
            ItemKind::SkillScroll(skill) => vec![skill.key()],
            ItemKind::ArtScroll(art) => vec![art.key()],
            _ => vec![source.key(id)],
        },
        ("event", _) => {
            let choices = row["choices"].as_array().unwrap().iter().map(|choice| &choice["sprite"]);
            choices.chain([&row["host"]]).map(|name| name.as_str().unwrap().to_owned()).collect()
        }
        ("person", _) => {
            let faces = ["", ".glad", ".fierce", ".sad"].map(|mood| format!("face.{id}{mood}"));
            faces.into_iter().chain([format!("class.{}", row["class"].as_str().unwrap())]).collect()
        }
        ("lieutenant", _) => vec![row["figure"].as_str().unwrap().to_owned()],
        ("region", _) => {
            let scenery = row["scenery"].as_array().unwrap().iter().map(|name| name.as_str().unwrap().to_owned());
            scenery.chain([format!("backdrop.{id}")]).collect()
        }
        ("terrain", _) => vec![terrain_sprite(content::id(id))],
        ("element", _) => vec![format!("icon.{id}")],
        // A material is a die's colour.
        ("material", _) if !row["color"].is_null() => Vec::new(),
        _ => vec![source.key(id)],
    }
}

#[test]
fn no_row_of_any_table_lacks_its_sprite() {
    let mut wanted = Vec::new();
    for source in content::load(&|_, built_in| Ok(built_in.to_owned())).unwrap() {
        if !source.ids().is_empty() && !UNPICTURED.contains(&source.name) {
            let rows: Vec<Value> = serde_json::from_str(source.built_in).unwrap();
            wanted.extend(rows.iter().flat_map(|row| sprites(source, row)));
        }
    }
    assert!(wanted.len() > 400);
    wanted.retain(|name| Sprite::named(name).is_none());
    assert_eq!(wanted, [""; 0]);
}

#[test]
fn every_person_has_a_figure_of_their_own_in_every_class() {
    for class in ClassId::all() {
        for person in PersonId::all() {
            let name = people::figure(person, class);
            assert!(Sprite::named(&name).is_some_and(|own| Some(own) != Sprite::named(&class.key())), "{name}");
        }
    }
}

#[test]
fn a_newcomers_first_screens_need_nothing_of_the_later_pack() {
    let mut later = BTreeSet::new();
    let mut look_at = |driver: &Driver| {
        for placed in &driver.ui().frame().shapes {
            if let Shape::Sprite { sprite, .. } | Shape::Backdrop { sprite, .. } = placed.shape {
                later.extend(sprite.name_if_later());
            }
        }
    };
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    look_at(&driver);
    for id in ["play", "unit-", "tile-"] {
        driver.tap(id);
        look_at(&driver);
    }
    assert!(later.is_empty(), "assets/art/first.txt lacks {later:?}");
}
