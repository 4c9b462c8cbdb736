//! Packs the SVG sheets and the fonts' outlines, and lists the languages.
//!
//! What the first move does not need goes into `packs/`. The desktop game embeds those too, and a page fetches them.

mod font;
mod hand;
mod languages;
mod outline;
#[path = "../../src/art/pack.rs"]
mod pack;
mod part;
mod sheet;

use nanoserde::SerBin;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The pack, with what is still to be written into its columns.
#[derive(Default)]
struct Draft {
    pack: pack::Pack,
    outlines: Vec<outline::Outline>,
    layers: Vec<[u16; 3]>,
}

impl Draft {
    fn to_pack(&self) -> pack::Pack {
        let mut pack = self.pack.clone();
        self.outlines.iter().for_each(|outline| outline.write(&mut pack));
        pack.layers = [0, 1, 2].map(|column| encode_indices(self.layers.iter().map(|layer| layer[column].into())));
        pack
    }
}

fn main() {
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/hand.svg");
    println!("cargo::rerun-if-changed=data/text");
    let out = PathBuf::from(env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    // A language that was removed must not leave its pack.
    fs::remove_dir_all(out.join("packs")).ok();
    fs::create_dir(out.join("packs")).expect("OUT_DIR should be writable");
    let write = |name: &str, contents: &[u8]| fs::write(out.join(name), contents).expect("OUT_DIR should be writable");
    let embeds_packs = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target != "wasm32");

    let languages = languages::find_all(Path::new("data/text"));
    write("languages.rs", languages::to_rust(&languages, embeds_packs).as_bytes());
    for language in &languages {
        write(&language.pack_path(), language.pack().as_bytes());
    }

    let mut draft = Draft::default();
    let sheets = sheet::read_all(Path::new("assets/art"));
    let firsts = fs::read_to_string("assets/art/first.txt").expect("the list of first sprites should exist");
    sheets.iter().for_each(|sheet| sheet.add_to(&mut draft, &|name| is_listed(&firsts, name)));
    font::add_all(&mut draft, &languages::characters(&languages));
    hand::add_all(&mut draft, Path::new("assets/hand.svg"));
    let first = draft.to_pack();
    sheets.iter().for_each(|sheet| sheet.add_to(&mut draft, &|name| !is_listed(&firsts, name)));
    let later = beyond(&first, draft.to_pack()).serialize_bin();
    write("first-art", &first.serialize_bin());
    write("later-art", if embeds_packs { &later } else { &[] });
    write("packs/art", &later);
}

fn is_listed(list: &str, name: &str) -> bool {
    list.lines().any(|line| line.strip_suffix('*').map_or(line == name, |start| name.starts_with(start)))
}

/// What `whole` adds to the ends of the columns of `first`.
fn beyond(first: &pack::Pack, mut whole: pack::Pack) -> pack::Pack {
    pack::Pack {
        verbs: whole.verbs.split_off(first.verbs.len()),
        deltas: [0, 1].map(|column| whole.deltas[column].split_off(first.deltas[column].len())),
        layers: [0, 1, 2].map(|column| whole.layers[column].split_off(first.layers[column].len())),
        transforms: whole.transforms.split_off(first.transforms.len()),
        styles: whole.styles.split_off(first.styles.len()),
        paints: whole.paints.split_off(first.paints.len()),
        sprites: whole.sprites.split_off(first.sprites.len()),
        fonts: Default::default(),
    }
}

/// The index of `value` in `table`, which gains it if it is new.
fn intern<T: PartialEq>(table: &mut Vec<T>, value: T) -> u16 {
    let index = table.iter().position(|known| *known == value).unwrap_or_else(|| {
        table.push(value);
        table.len() - 1
    });
    index.try_into().expect("a pack table holds at most 65,536 entries")
}

fn encode_indices(indices: impl Iterator<Item = u32>) -> Vec<u8> {
    let (mut bytes, mut unseen, mut previous) = (Vec::new(), 0, 0);
    for index in indices {
        let codes = [(unseen, pack::UNSEEN), (previous, pack::SAME), (previous + 1, pack::FOLLOWING)];
        push_varint(
            &mut bytes,
            codes.iter().find(|(meaning, _)| *meaning == index).map_or(pack::LITERAL + index, |code| code.1),
        );
        (unseen, previous) = (unseen.max(index + 1), index);
    }
    bytes
}

fn push_varint(bytes: &mut Vec<u8>, mut value: u32) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}
