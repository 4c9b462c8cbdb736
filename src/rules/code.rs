//! Share codes and the daily run: set-ups that are the same for everyone.
//!
//! A code is a version, the set-up as one number, and two check characters, in Crockford's base 32.

use super::content::{Def, Id};
use super::setup::{Difficulty, Mode, Setup, WAVE_COUNTS};
use strum::VariantArray;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u64 = 1;
const LENGTHS: std::ops::RangeInclusive<usize> = 12..=14;
/// The largest prime that two characters hold. It catches any one wrong character, and any two swapped.
const CHECK_MODULUS: u64 = 1021;

// Version 1's digits. The data's rows may be reordered or added to; these may not.
const CLASSES: [&str; 5] =
    ["class.cartographer", "class.pieczetarz", "class.pielgrzym", "class.komiwojazer", "class.tropiciel"];
const ARCHETYPES: [&str; 6] = ["gambler", "strategist", "bruiser", "trickster", "elementalist", "wanderer"];
const LORDS: [&str; 3] = ["sera", "voss", "kira"];
/// Mode, difficulty, class, archetype, lord, waves and points. The seed takes what is left.
const RADICES: [u64; 7] = [4, 3, 5, 6, 3, 3, 111];

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CodeError {
    Character(char),
    TooShort,
    TooLong,
    Mistyped,
    Newer,
}

fn checksum(digits: &[u64]) -> u64 {
    digits.iter().fold(7, |sum, digit| (sum * 37 + digit) % CHECK_MODULUS)
}

pub fn encode(setup: Setup) -> String {
    let place = |names: &[&str], name| names.iter().position(|known| *known == name).unwrap_or(0) as u64;
    let fields = [
        setup.mode as u64,
        setup.difficulty as u64,
        place(&CLASSES, setup.class.as_str()),
        place(&ARCHETYPES, setup.archetype.as_str()),
        place(&LORDS, setup.lord.as_str()),
        WAVE_COUNTS.iter().position(|&waves| waves == setup.waves).unwrap_or(0) as u64,
        setup.points.into(),
    ];
    let mut number =
        fields.iter().zip(RADICES).rfold(u64::from(setup.seed), |number, (field, radix)| number * radix + field);
    let mut digits = vec![VERSION];
    while number > 0 || digits.len() + 2 < *LENGTHS.start() {
        digits.push(number % 32);
        number /= 32;
    }
    let check = checksum(&digits);
    digits.extend([check / 32, check % 32]);
    let group = |digits: &[u64]| digits.iter().map(|&digit| char::from(ALPHABET[digit as usize])).collect::<String>();
    [&digits[..4], &digits[4..8], &digits[8..]].map(group).join("-")
}

/// Takes a code in either case, with any spaces or dashes, O for 0 and I or L for 1; or a whole link with one in it.
pub fn decode(text: &str) -> Result<Setup, CodeError> {
    let text = text.split_once("code=").map_or(text, |(_, rest)| rest.split(['&', '#']).next().unwrap_or(rest));
    let digit = |typed: char| {
        let meant = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        ALPHABET
            .iter()
            .position(|&known| char::from(known) == meant)
            .map(|digit| digit as u64)
            .ok_or(CodeError::Character(typed))
    };
    let digits = text.chars().filter(|&typed| !typed.is_whitespace() && !"-–—".contains(typed)).map(digit);
    let digits = digits.collect::<Result<Vec<u64>, _>>()?;
    let (body, &[high, low]) =
        digits.split_last_chunk().filter(|_| digits.len() >= *LENGTHS.start()).ok_or(CodeError::TooShort)?;
    match (checksum(body) == high * 32 + low, body[0]) {
        (true, version) if version > VERSION => Err(CodeError::Newer),
        _ if digits.len() > *LENGTHS.end() => Err(CodeError::TooLong),
        (true, VERSION) => {
            unpack(body[1..].iter().rfold(0, |number, digit| number * 32 + digit)).ok_or(CodeError::Mistyped)
        }
        _ => Err(CodeError::Mistyped),
    }
}

fn unpack(mut number: u64) -> Option<Setup> {
    let [mode, difficulty, class, archetype, lord, waves, points] = RADICES.map(|radix| {
        let field = number % radix;
        number /= radix;
        field as usize
    });
    Some(Setup {
        mode: Mode::VARIANTS[mode],
        seed: number.try_into().ok()?,
        difficulty: Difficulty::VARIANTS[difficulty],
        class: CLASSES[class].parse().ok()?,
        points: points as u32,
        archetype: ARCHETYPES[archetype].parse().ok()?,
        lord: LORDS[lord].parse().ok()?,
        waves: WAVE_COUNTS[waves],
    })
}

/// The year, month and day, `day` days after 1 January 1970.
pub fn date(mut day: u32) -> [u32; 3] {
    for year in 1970_u32.. {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        for (month, length) in (1..).zip([31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            if day < length {
                return [year, month, day + 1];
            }
            day -= length;
        }
    }
    unreachable!("the years outlast any count of days")
}

/// Its seed is the date, as in 20261225. The class and the archetype take turns.
pub fn daily(mode: Mode, day: u32) -> Setup {
    fn in_turn<T: Def>(day: u32) -> Id<T> {
        Id::all().nth(day as usize % Id::<T>::all().count()).expect("no table is empty")
    }
    let [year, month, of_month] = date(day);
    Setup { class: in_turn(day), archetype: in_turn(day), ..Setup::new(mode, year * 10_000 + month * 100 + of_month) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::company::PersonId;
    use crate::rules::content::id;
    use crate::rules::random::Rng;

    fn any_setup(rng: &mut Rng) -> Setup {
        fn any<T: Def>(rng: &mut Rng) -> Id<T> {
            *rng.pick(&Id::all().collect::<Vec<_>>()).unwrap()
        }
        let lords: Vec<_> =
            PersonId::all().filter(|&lord| Setup { lord, ..Setup::new(Mode::Dice, 0) }.validate().is_ok()).collect();
        Setup {
            mode: *rng.pick(Mode::VARIANTS).unwrap(),
            seed: [0, rng.below(1_000_000) as u32, u32::MAX - rng.below(1_000_000) as u32][rng.below(3)],
            difficulty: *rng.pick(Difficulty::VARIANTS).unwrap(),
            class: any(rng),
            points: rng.between(0, crate::rules::content::walker::WALKER.top_level as i32) as u32,
            archetype: any(rng),
            lord: *rng.pick(&lords).unwrap(),
            waves: *rng.pick(&WAVE_COUNTS).unwrap(),
        }
    }

    #[test]
    fn every_set_up_comes_back_however_its_code_is_typed() {
        let mut rng = Rng::seeded(1);
        for setup in (0..2000).map(|_| any_setup(&mut rng)) {
            let code = encode(setup);
            let sloppy = code.to_lowercase().replace('-', "  ").replace('0', "O").replace('1', "l");
            for typed in [&code, &sloppy, &format!("https://example.org/?code={code}&lang=pl")] {
                assert_eq!(decode(typed), Ok(setup), "{typed}");
            }
        }
    }

    #[test]
    fn one_wrong_character_or_two_swapped_are_always_refused() {
        let mut rng = Rng::seeded(2);
        for code in (0..40).map(|_| encode(any_setup(&mut rng)).replace('-', "").into_bytes()) {
            for index in 0..code.len() {
                let wrong = ALPHABET.iter().map(|&letter| [&code[..index], &[letter], &code[index + 1..]].concat());
                let mut swapped = code.clone();
                swapped.swap(index, (index + 1).min(code.len() - 1));
                for typed in wrong.chain([swapped]).filter(|typed| *typed != code) {
                    assert_eq!(decode(&String::from_utf8(typed).unwrap()), Err(CodeError::Mistyped));
                }
            }
        }
    }

    #[test]
    fn a_refusal_names_its_reason() {
        let typed = ["", "1234", "1U00-0000-0000", "1000-0000-0000-0000", "1ż"];
        let reasons = [
            CodeError::TooShort,
            CodeError::TooShort,
            CodeError::Character('U'),
            CodeError::TooLong,
            CodeError::Character('ż'),
        ];
        assert_eq!(typed.map(|typed| decode(typed).unwrap_err()), reasons);
    }

    #[test]
    fn a_code_of_version_1_keeps_its_meaning() {
        let setup = Setup {
            difficulty: Difficulty::Hard,
            class: id("class.pielgrzym"),
            points: 50,
            archetype: id("bruiser"),
            lord: id("kira"),
            ..Setup::new(Mode::Journey, 123_456)
        };
        assert_eq!(encode(setup), "1MHR-07B9-10X4");
    }

    #[test]
    fn the_daily_seed_is_the_date() {
        assert_eq!([0, 11_016, 20_812].map(|day| daily(Mode::Journey, day).seed), [19_700_101, 20_000_229, 20_261_225]);
    }
}
