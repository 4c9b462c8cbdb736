//! Share codes: set-ups that are the same for everyone.
//!
//! A code is a version, the set-up as one number, and two check characters, in Crockford's base 32.

use super::content::walker::Stance;
use super::setup::{Setup, WAVE_COUNTS};
use super::terms::{Difficulty, Mode, TOP_RUNG};
use strum::VariantArray;

pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u64 = 2;
/// The longest holds a seed of 32 bits and every field.
const LENGTHS: std::ops::RangeInclusive<usize> = 12..=20;
/// The largest prime that two characters hold. It catches any one wrong character, and any two swapped.
const CHECK_MODULUS: u64 = 1021;

// A code numbers these by their places. The data's rows may be reordered; these may only be added to.
const CLASSES: [&str; 5] =
    ["class.cartographer", "class.pieczetarz", "class.pielgrzym", "class.komiwojazer", "class.tropiciel"];
const ARCHETYPES: [&str; 6] = ["gambler", "strategist", "bruiser", "trickster", "elementalist", "wanderer"];
const LORDS: [&str; 3] = ["sera", "voss", "kira"];
const TWISTS: [&str; 8] =
    ["gold_rush", "stampede", "iron_hides", "mana_tide", "high_stakes", "giants", "thin_purse", "close_quarters"];
const COMPANIES: [&str; 9] =
    ["usual", "outriders", "shield_bearers", "coven", "mourners", "draughtsmen", "poachers", "pedlars", "levy"];
const CHALLENGES: [&str; 20] = [
    "no_sixes",
    "small_folk",
    "ink_everywhere",
    "hold_fast",
    "blind_mans_buff",
    "miser",
    "just_us",
    "turtle",
    "restless",
    "landslide",
    "not_a_penny",
    "never_twice",
    "wildfire",
    "volley",
    "narrow_gate",
    "blood_dice",
    "unbroken",
    "four_at_most",
    "bare_hands",
    "no_way_back",
];

/// The digits of the number, lowest first, and how many values each has. Those that are mostly 0 come last, which
/// keeps a usual code short. What is left over is room for later fields.
const RADICES: [u128; 14] = [1 << 32, 8, 8, 8, 8, 4, 32, 128, 8, 32, 32, 64, 2, 2];
/// Version 1 has no stance or twist, and its seed comes last.
const RADICES_1: [u128; 8] = [4, 3, 5, 6, 3, 3, 111, 1 << 32];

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
    let place = |names: &[&str], name| names.iter().position(|known| *known == name).unwrap_or(0);
    let fields = [
        setup.seed as usize,
        setup.mode as usize,
        place(&CLASSES, setup.class.as_str()),
        place(&ARCHETYPES, setup.archetype.as_str()),
        place(&LORDS, setup.lord.as_str()),
        WAVE_COUNTS.iter().position(|&waves| waves == setup.waves).unwrap_or(0),
        setup.rung.into(),
        setup.points as usize,
        setup.stance.map_or(0, |stance| stance as usize + 1),
        setup.twist.map_or(0, |twist| place(&TWISTS, twist.as_str()) + 1),
        place(&COMPANIES, setup.company.as_str()),
        setup.challenge.map_or(0, |challenge| place(&CHALLENGES, challenge.as_str()) + 1),
        setup.endless.into(),
        usize::from(setup.seats - 1),
    ];
    spell(fields.iter().zip(RADICES).rfold(0, |number, (&field, radix)| number * radix + field as u128))
}

fn spell(mut number: u128) -> String {
    let mut digits = vec![VERSION];
    while number > 0 || digits.len() + 2 < *LENGTHS.start() {
        digits.push((number % 32) as u64);
        number /= 32;
    }
    let check = checksum(&digits);
    digits.extend([check / 32, check % 32]);
    let group = |digits: &[u64]| digits.iter().map(|&digit| char::from(ALPHABET[digit as usize])).collect::<String>();
    digits.chunks(4).map(group).collect::<Vec<_>>().join("-")
}

pub fn meant_digit(typed: char) -> char {
    match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    }
}

/// Takes a code in either case, with any spaces or dashes, O for 0 and I or L for 1; or a whole link with one in it.
pub fn decode(text: &str) -> Result<Setup, CodeError> {
    let text = text.split_once("code=").map_or(text, |(_, rest)| rest);
    let text = text.split(['&', '#']).next().unwrap_or(text);
    let digit = |typed: char| {
        ALPHABET
            .iter()
            .position(|&known| char::from(known) == meant_digit(typed))
            .map(|digit| digit as u64)
            .ok_or(CodeError::Character(typed))
    };
    let digits = text.chars().filter(|&typed| !typed.is_whitespace() && !"-–—".contains(typed)).map(digit);
    let digits = digits.collect::<Result<Vec<u64>, _>>()?;
    let (body, &[high, low]) =
        digits.split_last_chunk().filter(|_| digits.len() >= *LENGTHS.start()).ok_or(CodeError::TooShort)?;
    let number = || body[1..].iter().rfold(0, |number, &digit| number * 32 + u128::from(digit));
    match (checksum(body) == high * 32 + low, body[0]) {
        (true, version) if version > VERSION => Err(CodeError::Newer),
        _ if digits.len() > *LENGTHS.end() => Err(CodeError::TooLong),
        // Its check holds, so what this version does not know was added by a later one.
        (true, VERSION) => split(number(), RADICES).and_then(unpack).ok_or(CodeError::Newer),
        (true, 1) => split(number(), RADICES_1).map(upgrade).and_then(unpack).ok_or(CodeError::Mistyped),
        _ => Err(CodeError::Mistyped),
    }
}

/// The score to beat that a friend's link carries.
pub fn score_in(link: &str) -> Option<u64> {
    link.split_once("&score=")?.1.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// `None` if something is left over.
fn split<const N: usize>(mut number: u128, radices: [u128; N]) -> Option<[usize; N]> {
    let fields = radices.map(|radix| {
        let field = number % radix;
        number /= radix;
        field as usize
    });
    (number == 0).then_some(fields)
}

fn upgrade([mode, difficulty, class, archetype, lord, waves, points, seed]: [usize; 8]) -> [usize; 14] {
    let rung = Difficulty::VARIANTS[difficulty].rung().into();
    [seed, mode, class, archetype, lord, waves, rung, points, 0, 0, 0, 0, 0, 0]
}

fn unpack(fields: [usize; 14]) -> Option<Setup> {
    let [seed, mode, class, archetype, lord, waves, rung, points, stance, twist, company, challenge, endless, guests] =
        fields;
    let setup = Setup {
        mode: *Mode::VARIANTS.get(mode)?,
        seed: seed as u32,
        rung: Some(rung as u8).filter(|&rung| rung <= TOP_RUNG)?,
        class: CLASSES.get(class)?.parse().ok()?,
        points: points as u32,
        archetype: ARCHETYPES.get(archetype)?.parse().ok()?,
        lord: LORDS.get(lord)?.parse().ok()?,
        waves: *WAVE_COUNTS.get(waves)?,
        stance: if stance > 0 { Some(*Stance::VARIANTS.get(stance - 1)?) } else { None },
        twist: if twist > 0 { Some(TWISTS.get(twist - 1)?.parse().ok()?) } else { None },
        company: COMPANIES.get(company)?.parse().ok()?,
        challenge: None,
        endless: endless > 0,
        seats: 1 + guests as u8,
    };
    let setup = if challenge > 0 { setup.under(CHALLENGES.get(challenge - 1)?.parse().ok()?) } else { setup };
    setup.validate().is_ok().then_some(setup)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::company::PersonId;
    use crate::rules::content::{Def, Id, id};
    use crate::rules::random::Rng;

    fn any_setup(rng: &mut Rng) -> Setup {
        fn any<T: Def>(rng: &mut Rng) -> Id<T> {
            *rng.pick(&Id::all().collect::<Vec<_>>()).unwrap()
        }
        let lords: Vec<_> = PersonId::all()
            .filter(|&lord| Setup { lord, ..Setup::new(Mode::DiceRoad, 0) }.validate().is_ok())
            .collect();
        let setup = Setup {
            mode: *rng.pick(Mode::VARIANTS).unwrap(),
            seed: [0, rng.below(1_000_000) as u32, u32::MAX - rng.below(1_000_000) as u32][rng.below(3)],
            rung: rng.below(21) as u8,
            class: any(rng),
            points: rng.between(0, crate::rules::content::walker::WALKER.top_level as i32) as u32,
            archetype: any(rng),
            lord: *rng.pick(&lords).unwrap(),
            waves: *rng.pick(&WAVE_COUNTS).unwrap(),
            stance: rng.pick(Stance::VARIANTS).copied().filter(|_| rng.percent(50)),
            twist: Some(any(rng)).filter(|_| rng.percent(50)),
            company: any(rng),
            challenge: None,
            endless: rng.percent(50),
            seats: 1,
        };
        let seats = if setup.mode == Mode::LanternRoad { rng.between(1, 2) as u8 } else { 1 };
        if rng.percent(50) { setup.under(any(rng)) } else { Setup { seats, ..setup } }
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
        let typed = ["", "1234", "1U00-0000-0000", "1000-0000-0000-0000-0000-0000", "1ż"];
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
    fn a_code_of_every_version_keeps_its_meaning() {
        let setup = Setup {
            rung: 7,
            class: id("class.pielgrzym"),
            points: 50,
            archetype: id("bruiser"),
            lord: id("kira"),
            ..Setup::new(Mode::Journey, 123_456)
        };
        assert_eq!(decode("1MHR-07B9-10X4"), Ok(setup));
        let setup = Setup { stance: Some(Stance::Slip), twist: Some(id("giants")), ..setup };
        assert_eq!(encode(setup), "20JR-3000-J4E4-BDFF");
        let for_two = Setup { seats: 2, ..Setup::new(Mode::LanternRoad, 9) };
        assert_eq!(decode(&encode(for_two)), Ok(for_two));
    }

    #[test]
    fn a_code_that_uses_the_room_for_later_fields_is_from_a_newer_version() {
        let (sixth_mode, later_field) = (5 << 32, RADICES.iter().product::<u128>());
        for number in [sixth_mode, later_field, 2 * later_field - 1] {
            assert_eq!(decode(&spell(number)), Err(CodeError::Newer));
        }
    }
}
