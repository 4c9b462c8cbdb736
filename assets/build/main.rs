//! Packs the SVG sheets and the font's outlines into one file that the game embeds.

mod font;
mod outline;
#[path = "../../src/art/pack.rs"]
mod pack;
mod sheet;

use nanoserde::SerBin;
use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=assets/art");
    let mut pack = pack::Pack::default();
    sheet::add_all(&mut pack, Path::new("assets/art"));
    font::add_all(&mut pack);
    let out = Path::new(&env::var("OUT_DIR").expect("cargo sets OUT_DIR")).join("art.bin");
    fs::write(out, pack.serialize_bin()).expect("the art pack should be writable");
}

/// The index of `value` in `table`, which gains it if it is new.
fn intern<T: PartialEq>(table: &mut Vec<T>, value: T) -> u16 {
    let index = table.iter().position(|known| *known == value).unwrap_or_else(|| {
        table.push(value);
        table.len() - 1
    });
    index.try_into().expect("a pack table holds at most 65,536 entries")
}
