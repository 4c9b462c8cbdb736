//! A room's code, and the key of a seat.

use crate::rules::code::{ALPHABET, meant_digit};

/// Each character holds five bits, so a room is one among 2^60.
pub const CODE_LENGTH: usize = 12;
pub const KEY_LENGTH: usize = 26;
/// A link may name a room of its own choosing.
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=32;

pub fn spell(random: &[u8]) -> String {
    random.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// In fours, to be read aloud.
pub fn grouped(code: &str) -> String {
    let characters: Vec<char> = code.chars().collect();
    characters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
}

/// Takes a code in either case, with any spaces or dashes, O for 0 and I or L for 1; or a whole link with one in it.
pub fn read(text: &str) -> Option<String> {
    let text = text.split_once("room=").map_or(text, |(_, rest)| rest.split(['&', '#', '\n']).next().unwrap_or(rest));
    let code: String =
        text.chars().filter(|&typed| !typed.is_whitespace() && !"-–—_.".contains(typed)).map(meant_digit).collect();
    (LENGTHS.contains(&code.len()) && code.chars().all(|digit| digit.is_ascii_alphanumeric())).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        let typed =
            ["7k01-m2pq-zz9a", " 7KOl m2pq–ZZ9A.\n", "Join me! https://example.org/play/?room=7K01-M2PQ-ZZ9A&lang=pl"];
        for text in typed {
            assert_eq!(read(text).as_deref(), Some("7K01M2PQZZ9A"), "{text}");
        }
        assert_eq!(grouped("7K01M2PQZZ9A"), "7K01-M2PQ-ZZ9A");
    }

    #[test]
    fn nothing_but_letters_and_digits_reaches_the_relays_address() {
        for text in ["", "abc", "ABCD/EFGH", "ABCD?open=1", "żółw", &"A".repeat(33)] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn every_character_of_a_new_code_is_as_likely_as_any_other() {
        let spelt = spell(&Vec::from_iter(0..=u8::MAX));
        assert!(ALPHABET.iter().all(|&digit| spelt.matches(char::from(digit)).count() == 8));
    }
}
