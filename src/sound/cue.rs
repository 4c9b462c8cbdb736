//! The names by which screens ask for sound.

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
            Cue::Refuse | Cue::Block | Cue::SummonEpic | Cue::TreeNode | Cue::Rewrite => 10,
            Cue::Hit | Cue::Merge | Cue::Forge | Cue::LevelUp => 18,
            Cue::Hurt | Cue::Death | Cue::BigHand | Cue::SummonLegendary => 28,
            Cue::Crit | Cue::Triumph | Cue::Victory => 45,
            Cue::Boss | Cue::Mythic | Cue::Defeat => 80,
            _ => 0,
        }
    }

    /// The same effect, so many notes up a five-note scale.
    pub fn raised(self, notes: usize) -> Effect {
        const SEMITONES: [u8; 11] = [0, 2, 5, 7, 10, 12, 14, 17, 19, 22, 24];
        Effect { cue: self, semitones: SEMITONES[notes.min(SEMITONES.len() - 1)] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub cue: Cue,
    pub semitones: u8,
}

impl Effect {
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

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Tune {
    Home,
    Map,
    Skirmish,
    Duel,
    Siege,
    Boss,
}
