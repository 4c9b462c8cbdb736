//! The names by which screens ask for sound.

use super::book::{BOSSES, EFFECTS, VOICES};
use super::render;
use super::score::Score;
use strum::{IntoStaticStr, VariantArray};

/// An effect. When too many come at once, those later in this list are the ones heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Shot,
    Spell,
    Pop,
    Tap,
    Step,
    Hold,
    Guard,
    Roll,
    Score,
    Multiply,
    Travel,
    /// Somebody with no voice of their own. `Effect::voice_of` gives everyone else's.
    Voice,
    Refuse,
    Miss,
    Block,
    Hit,
    Hurt,
    Heal,
    Curse,
    Magic,
    Undo,
    Coins,
    Gain,
    Forge,
    Upgrade,
    Fail,
    Phase,
    Threat,
    Death,
    Crit,
    Summon,
    SummonRare,
    SummonEpic,
    SummonLegendary,
    Merge,
    Rub,
    Rewrite,
    TreeNode,
    Wave,
    BigHand,
    Ignite,
    LevelUp,
    Promotion,
    Shatter,
    Triumph,
    Boss,
    Mythic,
    Defeat,
    Victory,
}

impl Cue {
    /// The least time between two of it.
    pub(super) fn rest_seconds(self) -> f64 {
        match self {
            Cue::Shot | Cue::Pop => 0.14,
            Cue::Spell | Cue::Heal | Cue::Curse | Cue::Phase | Cue::Threat => 0.3,
            Cue::Wave | Cue::Boss | Cue::Defeat | Cue::Victory => 0.8,
            _ => 0.04,
        }
    }

    pub fn vibration_milliseconds(self) -> u32 {
        match self {
            Cue::Refuse | Cue::Block | Cue::SummonEpic | Cue::TreeNode | Cue::Rewrite | Cue::Rub => 10,
            Cue::Hit | Cue::Merge | Cue::Forge | Cue::LevelUp => 18,
            Cue::Hurt | Cue::Death | Cue::BigHand | Cue::SummonLegendary => 28,
            Cue::Crit | Cue::Triumph | Cue::Victory | Cue::Ignite | Cue::Promotion => 45,
            Cue::Boss | Cue::Mythic | Cue::Defeat | Cue::Shatter => 80,
            _ => 0,
        }
    }

    /// The same effect, so many notes up a five-note scale.
    pub fn raised(self, notes: usize) -> Effect {
        const SEMITONES: [u8; 11] = [0, 2, 5, 7, 10, 12, 14, 17, 19, 22, 24];
        Effect { cue: self, clip: Clip(self as usize), semitones: SEMITONES[notes.min(SEMITONES.len() - 1)] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub cue: Cue,
    pub clip: Clip,
    pub semitones: u8,
}

impl Effect {
    /// What is heard as a person or a boss speaks.
    pub fn voice_of(speaker: &str) -> Effect {
        let voice = VOICES.find(speaker).or_else(|| Some(VOICES.count() + BOSSES.find(speaker)?));
        Effect { clip: Clip(voice.map_or(Cue::Voice as usize, |voice| CUES + voice)), ..Cue::Voice.into() }
    }

    /// How much faster than written it is played.
    pub fn speed(self) -> f32 {
        (f32::from(self.semitones) / 12.0).exp2()
    }
}

impl From<Cue> for Effect {
    fn from(cue: Cue) -> Effect {
        cue.raised(0)
    }
}

/// What the synthesiser makes once for an effect. They are numbered with the cues first, then people's voices, then bosses'.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip(pub usize);

const CUES: usize = Cue::VARIANTS.len();
/// A boss speaks its motif, quickly.
const BOSS_SPEECH: &str = "mode aeolian; step 55; echo 30; voice 20 -1 motif";

impl Clip {
    pub fn count() -> usize {
        CUES + VOICES.count() + BOSSES.count()
    }

    pub(super) fn score(self) -> Result<Score, String> {
        match Cue::VARIANTS.get(self.0) {
            Some(cue) => Score::parse(EFFECTS.score(EFFECTS.find(cue.into()).ok_or("it has no score")?)),
            None => match (self.0 - CUES).checked_sub(VOICES.count()) {
                Some(boss) => Score::parse(&[BOSSES.score(boss), BOSS_SPEECH].concat()),
                None => Score::parse(VOICES.score(self.0 - CUES)),
            },
        }
    }

    pub fn samples(self) -> Vec<f32> {
        render::once(&self.score().expect("the tests parse every clip"))
    }
}
