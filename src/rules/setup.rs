//! What makes one run differ from another before any command is given.

use super::content::Id;
use super::content::company::{Lordship, PersonId};
use super::content::duel::ArchetypeDef;
use super::content::run::{ChallengeId, CompanyId, Decree, Form, OmenId, RungId, Site};
use super::content::siege::TwistDef;
use super::content::walker::{Stance, WALKER, WalkerClassId};
use super::daily::{self, Period};
use super::modifier::{self, Modifier};
use super::require;
use super::terms::{Difficulty, Mode, TOP_RUNG};
use serde::{Deserialize, Serialize};

pub const WAVE_COUNTS: [u32; 3] = [20, 40, 80];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Setup {
    pub mode: Mode,
    pub seed: u32,
    pub rung: u8,
    pub class: WalkerClassId,
    /// Tree points.
    pub points: u32,
    pub archetype: Id<ArchetypeDef>,
    /// The lord who goes with Edric.
    pub lord: PersonId,
    /// The length of Lantern Road.
    pub waves: u32,
    /// `None` is the class's own.
    pub stance: Option<Stance>,
    /// Bends every siege.
    pub twist: Option<Id<TwistDef>>,
    pub company: CompanyId,
    pub challenge: Option<ChallengeId>,
    /// The road goes on past its end.
    pub endless: bool,
    /// Two people hold Lantern Road's two fields.
    pub seats: u8,
}

/// A set-up as it is given and saved. What is left out has its default.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    mode: Option<Mode>,
    seed: Option<u32>,
    difficulty: Option<Difficulty>,
    rung: Option<u32>,
    class: Option<WalkerClassId>,
    points: Option<u32>,
    archetype: Option<Id<ArchetypeDef>>,
    lord: Option<PersonId>,
    waves: Option<u32>,
    stance: Option<Stance>,
    twist: Option<Id<TwistDef>>,
    company: Option<CompanyId>,
    challenge: Option<ChallengeId>,
    endless: Option<bool>,
    seats: Option<u32>,
}

impl From<Setup> for Written {
    fn from(setup: Setup) -> Written {
        Written {
            mode: Some(setup.mode),
            seed: Some(setup.seed),
            difficulty: Difficulty::named(setup.rung),
            rung: Some(setup.rung.into()),
            class: Some(setup.class),
            points: Some(setup.points),
            archetype: Some(setup.archetype),
            lord: Some(setup.lord),
            waves: Some(setup.waves),
            stance: setup.stance,
            twist: setup.twist,
            company: Some(setup.company),
            challenge: setup.challenge,
            endless: Some(setup.endless),
            seats: Some(setup.seats.into()),
        }
    }
}

impl TryFrom<Written> for Setup {
    type Error = String;

    fn try_from(given: Written) -> Result<Setup, String> {
        let mode = given.mode.or(given.challenge.map(|challenge| challenge.mode)).ok_or("missing field `mode`")?;
        let usual = Setup::new(mode, given.seed.unwrap_or(1));
        let setup = Setup {
            rung: rung_of(given.rung, given.difficulty)?,
            class: given.class.unwrap_or(usual.class),
            points: given.points.unwrap_or(usual.points),
            archetype: given.archetype.unwrap_or(usual.archetype),
            lord: given.lord.unwrap_or(usual.lord),
            waves: given.waves.unwrap_or(usual.waves),
            stance: given.stance,
            twist: given.twist,
            company: given.company.unwrap_or(usual.company),
            endless: given.endless.unwrap_or(usual.endless),
            seats: seats_of(given.seats)?,
            ..usual
        };
        Ok(given.challenge.map_or(setup, |challenge| setup.under(challenge)))
    }
}

fn rung_of(rung: Option<u32>, difficulty: Option<Difficulty>) -> Result<u8, String> {
    let named = difficulty.unwrap_or_default();
    let rung = rung.unwrap_or(named.rung().into());
    require(rung <= TOP_RUNG.into(), &format!("rung must be from 0 to {TOP_RUNG}, not {rung}"))?;
    let conflict = format!("the difficulty {} is rung {}, not rung {rung}", <&str>::from(named), named.rung());
    require(difficulty.is_none() || rung == u32::from(named.rung()), &conflict)?;
    Ok(rung as u8)
}

fn seats_of(seats: Option<u32>) -> Result<u8, String> {
    let seats = seats.unwrap_or(1);
    require((1..=2).contains(&seats), "seats must be 1 or 2").map(|()| seats as u8)
}

fn first_row<T: super::content::Def>() -> Id<T> {
    Id::all().next().expect("no table is empty")
}

impl Period {
    /// The class and the archetype take turns.
    pub fn setup(self, mode: Mode, day: u32) -> Setup {
        let turn = self.first_day(day) / self.days();
        Setup {
            class: daily::in_turn(Id::all(), turn),
            archetype: daily::in_turn(Id::all(), turn),
            ..Setup::new(mode, self.seed(day))
        }
    }
}

impl Setup {
    /// Each is also a flag and a URL parameter.
    pub const FIELDS: [&str; 15] = [
        "mode",
        "seed",
        "difficulty",
        "rung",
        "class",
        "points",
        "archetype",
        "lord",
        "waves",
        "stance",
        "twist",
        "company",
        "challenge",
        "endless",
        "seats",
    ];

    pub fn new(mode: Mode, seed: u32) -> Setup {
        Setup {
            mode,
            seed,
            rung: 0,
            class: first_row(),
            points: 0,
            archetype: first_row(),
            lord: PersonId::all()
                .find(|person| person.lord == Some(Lordship::Free))
                .expect("validation found a free lord"),
            waves: WAVE_COUNTS[0],
            stance: None,
            twist: None,
            company: CompanyId::usual(),
            challenge: None,
            endless: false,
            seats: 1,
        }
    }

    /// With whatever the challenge fixes.
    pub fn under(self, challenge: ChallengeId) -> Setup {
        Setup {
            mode: challenge.mode,
            archetype: challenge.archetype.unwrap_or(self.archetype),
            stance: challenge.stance.or(self.stance),
            challenge: Some(challenge),
            ..self
        }
    }

    pub fn difficulty(self) -> Difficulty {
        Difficulty::at(self.rung)
    }

    /// The rule of a daily or a weekly Short Road.
    pub fn omen(self) -> Option<OmenId> {
        daily::omen(self.seed).filter(|_| self.mode == Mode::ShortRoad)
    }

    pub fn decrees(self) -> Vec<&'static Decree> {
        modifier::decrees(&self.rules()).collect()
    }

    /// The site, or an event if it is banned.
    pub fn allowed(self, site: Site) -> Site {
        if self.decrees().contains(&&Decree::Never(site)) { Site::Event } else { site }
    }

    /// The rules that it lays on a run: its challenge or omen, its company, and each rung up to its own.
    pub fn rules(self) -> Vec<Modifier> {
        let form = Form::of(self.mode);
        let mut rules: Vec<Modifier> = self.challenge.map(Modifier::Challenge).into_iter().collect();
        rules.extend(self.omen().map(Modifier::Omen));
        rules.extend((self.company != CompanyId::usual()).then_some(Modifier::Company(self.company, form)));
        rules.extend(RungId::up_to(self.rung).map(|rung| Modifier::Rung(rung, form)));
        rules
    }

    /// Reads a set-up from flags or URL parameters.
    pub fn from_fields(fields: &[(String, String)]) -> Result<Setup, String> {
        let mut object = serde_json::Map::new();
        for (name, text) in fields {
            let value = match name.as_str() {
                "seed" | "waves" | "points" | "rung" => {
                    let most = if name == "rung" { TOP_RUNG.into() } else { u32::MAX };
                    let refusal = |_| format!("{name} must be a whole number from 0 to {most}, not {text:?}");
                    text.parse::<u32>().map_err(refusal)?.into()
                }
                "seats" => text.parse::<u32>().map_err(|_| "seats must be 1 or 2")?.into(),
                "endless" => {
                    text.parse::<bool>().map_err(|_| format!("endless must be true or false, not {text:?}"))?.into()
                }
                _ => text.as_str().into(),
            };
            object.insert(name.clone(), value);
        }
        let setup: Setup = super::from_json(&object.into())?;
        setup.validate().map(|()| setup)
    }

    pub fn validate(&self) -> Result<(), String> {
        let second_lord = self.lord.lord.is_some_and(|lordship| lordship != Lordship::Leader);
        require(second_lord, &format!("{} cannot be the second lord", self.lord.as_str()))?;
        require(self.points <= WALKER.top_level, &format!("points must be at most {}", WALKER.top_level))?;
        let has_two_fields = self.mode == Mode::LanternRoad && self.challenge.is_none();
        require(self.seats == 1 || has_two_fields, "only Lantern Road, with no challenge, has two seats")?;
        require(WAVE_COUNTS.contains(&self.waves), "waves must be 20, 40 or 80")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::rules::{from_text, to_json};

    #[test]
    fn a_difficulty_is_a_rung_and_the_two_may_not_disagree() {
        let rung = |fields: &str| from_text::<Setup>(&format!(r#"{{"mode":"dice",{fields}}}"#)).map(|setup| setup.rung);
        assert_eq!(rung(r#""difficulty":"lunatic""#), Ok(14));
        assert_eq!(rung(r#""difficulty":"hard","rung":7"#), Ok(7));
        assert!(rung(r#""difficulty":"hard","rung":9"#).unwrap_err().contains("hard is rung 7, not rung 9"));
        assert!(rung(r#""rung":21"#).unwrap_err().contains("from 0 to 20"));
        for setup in (0..=TOP_RUNG).map(|rung| Setup { rung, ..Setup::new(Mode::DiceRoad, 1) }) {
            assert_eq!(from_text(&to_json(&setup)), Ok(setup));
        }
    }

    #[test]
    fn a_challenge_fixes_what_it_names_and_nothing_else() {
        let setup: Setup =
            from_text(r#"{"mode":"lane","archetype":"bruiser","seed":5,"challenge":"hold_fast"}"#).unwrap();
        assert_eq!((setup.mode, setup.archetype, setup.seed), (Mode::DiceRoad, id("strategist"), 5));
        assert_eq!(from_text(r#"{"seed":5,"challenge":"hold_fast"}"#), Ok(setup));
    }
}
