//! Packs the SVG sheets and the fonts' outlines into one file that the game embeds, and lists the languages.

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

fn main() {
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/hand.svg");
    println!("cargo::rerun-if-changed=data/text");
    let out = PathBuf::from(env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    let languages = languages::find_all(Path::new("data/text"));
    fs::write(out.join("languages.rs"), languages::to_rust(&languages)).expect("the list should be writable");
    let mut draft = Draft::default();
    sheet::add_all(&mut draft, Path::new("assets/art"));
    font::add_all(&mut draft, &languages::characters(&languages));
    hand::add_all(&mut draft, Path::new("assets/hand.svg"));
    let Draft { mut pack, outlines, layers } = draft;
    outlines.iter().for_each(|outline| outline.write(&mut pack));
    pack.layers = [0, 1, 2].map(|column| encode_indices(layers.iter().map(|layer| layer[column].into())));
    fs::write(out.join("art.bin"), pack.serialize_bin()).expect("the art pack should be writable");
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
