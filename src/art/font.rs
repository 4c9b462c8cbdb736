//! Glyph metrics, shared by layout and rendering so that measured text is drawn text.

use super::Sprite;
use super::gallery::GALLERY;
use super::pack::{Glyph, STEPS_PER_UNIT, UNITS_PER_EM};

/// Characters that are drawn as icons within a line of text.
const SYMBOLS: [(char, &str); 9] = [
    ('¤', "icon.gold"),
    ('◆', "icon.stone"),
    ('✦', "icon.spark_flame"),
    ('♥', "icon.heart"),
    ('★', "icon.star"),
    ('⚔', "icon.sword"),
    ('⛨', "icon.shield"),
    ('⚄', "icon.die"),
    ('→', "glyph.arrow"),
];
pub(super) const SYMBOL_EMS: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
    Display,
    Italic,
    /// Its glyphs are strokes of a pencil, with nothing to fill.
    Hand,
}

impl Weight {
    /// The width of the round pen that goes over each outline, in ems. It softens the corners of printed type.
    pub(super) fn pen_ems(self) -> f32 {
        match self {
            Weight::Regular | Weight::Italic => 0.02,
            Weight::Bold => 0.022,
            Weight::Display => 0.046,
            Weight::Hand => 0.085,
        }
    }

    /// This weight, or the one that stands in for it where it lacks `character`.
    pub(super) fn covering(self, character: char) -> Weight {
        match self {
            _ if find(character, self).is_some() => self,
            Weight::Hand => Weight::Italic.covering(character),
            _ => Weight::Bold,
        }
    }
}

pub(super) fn symbol(character: char) -> Option<Sprite> {
    SYMBOLS.iter().find(|(known, _)| *known == character).and_then(|(_, name)| Sprite::named(name))
}

fn find(character: char, weight: Weight) -> Option<&'static Glyph> {
    let font = &GALLERY.pack.fonts[weight as usize];
    font.binary_search_by_key(&u32::from(character), |glyph| glyph.character).ok().map(|index| &font[index])
}

pub(super) fn glyph(character: char, weight: Weight) -> &'static Glyph {
    find(character, weight)
        .or_else(|| find(character, weight.covering(character)))
        .or_else(|| find('?', weight))
        .expect("the font has all of ASCII")
}

pub fn can_draw(character: char) -> bool {
    character == '\n' || symbol(character).is_some() || find(character, Weight::Bold).is_some()
}

/// How far a character moves the pen, in ems.
pub fn advance(character: char, weight: Weight) -> f32 {
    if !character.is_ascii() && symbol(character).is_some() {
        return SYMBOL_EMS;
    }
    f32::from(glyph(character, weight).advance_steps) / STEPS_PER_UNIT / UNITS_PER_EM
}

pub fn width(text: &str, weight: Weight, size: f32) -> f32 {
    text.chars().map(|character| advance(character, weight)).sum::<f32>() * size
}
