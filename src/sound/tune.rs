//! The music: a region's theme, arranged for what is going on, with more parts as danger grows.

use super::book::{BOSSES, REGIONS};
use super::render;
use super::score::Score;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Arrangement {
    Home,
    Road,
    Skirmish,
    Duel,
    Siege,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Danger {
    Calm,
    Pressed,
    Desperate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune {
    pub arrangement: Arrangement,
    pub danger: Danger,
    /// Their places in their books.
    region: usize,
    boss: usize,
}

impl Tune {
    pub const HOME: Tune = Tune { arrangement: Arrangement::Home, danger: Danger::Calm, region: 0, boss: 0 };

    /// A region that has no theme of its own gets the first.
    pub fn new(arrangement: Arrangement, region: &str, danger: Danger) -> Tune {
        Tune { arrangement, danger, region: REGIONS.find(region).unwrap_or(0), boss: 0 }
    }

    /// A boss that has no motif of its own gets the first.
    pub fn against(self, boss: &str) -> Tune {
        Tune { arrangement: Arrangement::Boss, boss: BOSSES.find(boss).unwrap_or(0), ..self }
    }

    /// They differ in danger at most, so one can take over from the other without losing the beat.
    pub fn is_in_step_with(self, other: Tune) -> bool {
        Tune { danger: other.danger, ..self } == other
    }

    pub(super) fn score(self) -> Result<Score, String> {
        let arrangement = match self.arrangement {
            Arrangement::Home => include_str!("../../assets/sound/home.txt"),
            Arrangement::Road => include_str!("../../assets/sound/road.txt"),
            Arrangement::Skirmish => include_str!("../../assets/sound/skirmish.txt"),
            Arrangement::Duel => include_str!("../../assets/sound/duel.txt"),
            Arrangement::Siege => include_str!("../../assets/sound/siege.txt"),
            Arrangement::Boss => include_str!("../../assets/sound/boss.txt"),
        };
        Score::parse(&[REGIONS.score(self.region), BOSSES.score(self.boss), arrangement].concat())
    }

    /// One turn of the loop. Too slow to call between two frames.
    pub fn samples(self) -> Vec<f32> {
        render::looped(self.score().expect("the tests parse every tune"), self.danger as usize)
    }
}

/// For the page, which knows a tune only as a number. The last byte is the danger.
impl From<Tune> for u32 {
    fn from(Tune { arrangement, danger, region, boss }: Tune) -> u32 {
        u32::from_be_bytes([arrangement as u8, region as u8, boss as u8, danger as u8])
    }
}

impl From<u32> for Tune {
    fn from(number: u32) -> Tune {
        let [arrangement, region, boss, danger] = number.to_be_bytes().map(usize::from);
        Tune { arrangement: Arrangement::VARIANTS[arrangement], danger: Danger::VARIANTS[danger], region, boss }
    }
}
