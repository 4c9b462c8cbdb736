//! Reads the notation that `docs/contributors/sound.md` describes.

use super::instrument::Instrument;

/// The D above middle C. Everything is in D, so that effects agree with whatever tune is playing.
const TONIC_HERTZ: f32 = 293.665;
const MIXOLYDIAN: [i32; 7] = [0, 2, 4, 5, 7, 9, 10];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
const AEOLIAN: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    /// Above the tonic.
    pub semitones: i32,
    pub start: usize,
    pub steps: usize,
    pub gain: f32,
    /// It is heard only from this much danger up.
    pub danger: usize,
}

impl Note {
    pub fn hertz(&self) -> f32 {
        TONIC_HERTZ * (self.semitones as f32 / 12.0).exp2()
    }
}

#[derive(Default)]
pub struct Score {
    pub step_seconds: f32,
    pub echo: f32,
    pub notes: Vec<Note>,
    pub sections: Vec<Section>,
    mode: [i32; 7],
    /// Of the parts that are being read.
    danger: usize,
}

pub struct Section {
    start: usize,
    steps: usize,
    /// The roots of the chords, which share its length equally.
    roots: Vec<i32>,
}

type Phrase<'a> = (&'a str, Vec<&'a str>);

impl Score {
    pub fn parse(text: &str) -> Result<Score, String> {
        let mut score = Score { mode: MIXOLYDIAN, ..Score::default() };
        let mut phrases = Vec::new();
        for statement in text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split(';')) {
            let words: Vec<&str> = statement.split_whitespace().filter(|word| *word != "|").collect();
            let read = match words[..] {
                [name, "=", ref steps @ ..] => {
                    phrase(&expand(steps, &phrases)).map(|steps| phrases.push((name, steps)))
                }
                _ => score.read(&expand(&words, &phrases)),
            };
            read.ok_or_else(|| format!("cannot read '{}'", statement.trim()))?;
        }
        Ok(score)
    }

    /// The length of all its sections.
    pub fn steps(&self) -> usize {
        self.sections.last().map_or(0, |section| section.start + section.steps)
    }

    fn read(&mut self, words: &[&str]) -> Option<()> {
        let number = |word: &str| word.parse::<i32>().ok();
        match *words {
            [] => {}
            ["mode", "mixolydian"] => self.mode = MIXOLYDIAN,
            ["mode", "dorian"] => self.mode = DORIAN,
            ["mode", "aeolian"] => self.mode = AEOLIAN,
            ["step", milliseconds] => self.step_seconds = number(milliseconds)? as f32 / 1000.0,
            ["echo", percent] => self.echo = number(percent)? as f32 / 100.0,
            ["section", steps, ref chords @ ..] => {
                let (steps, roots) = (usize::try_from(number(steps)?).ok()?, degrees(&chords.concat())?);
                steps.checked_rem(roots.len()).filter(|&left_over| left_over == 0)?;
                self.sections.push(Section { start: self.steps(), steps, roots });
                self.danger = 0;
            }
            ["danger", level] => self.danger = level.parse().ok()?,
            [instrument, percent, octave, ref steps @ ..] => {
                let (instrument, gain) = (Instrument::named(instrument)?, number(percent)? as f32 / 100.0);
                let semitones = 12 * number(octave)?;
                let tonic = Note { instrument, semitones, start: 0, steps: 1, gain, danger: self.danger };
                let following = steps.strip_prefix(&["~"]);
                self.add_part(tonic, following.unwrap_or(steps), following.is_some())?;
            }
            _ => return None,
        }
        Some(())
    }

    /// Repeats the part to fill its section, which it must do exactly.
    fn add_part(&mut self, tonic: Note, part: &[&str], follows_chords: bool) -> Option<()> {
        let whole = Section { start: 0, steps: part.len(), roots: vec![0] };
        let section = self.sections.last().unwrap_or(&whole);
        section.steps.checked_rem(part.len()).filter(|&left_over| left_over == 0)?;
        let mut sounding = self.notes.len();
        for step in 0..section.steps {
            let word = part[step % part.len()];
            if word == "-" {
                self.notes[sounding..].iter_mut().for_each(|note| note.steps += 1);
                continue;
            }
            sounding = self.notes.len();
            let root = if follows_chords { section.roots[step * section.roots.len() / section.steps] } else { 0 };
            for degree in degrees(word.trim_matches('.'))?.into_iter().map(|degree| degree + root) {
                let semitones = tonic.semitones + 12 * degree.div_euclid(7) + self.mode[degree.rem_euclid(7) as usize];
                self.notes.push(Note { semitones, start: section.start + step, ..tonic });
            }
        }
        Some(())
    }
}

/// A phrase that ends with `in 7` or `in 8` has its bars of six stretched, by holding the last step of their halves.
fn phrase<'a>(words: &[&'a str]) -> Option<Vec<&'a str>> {
    let (steps, held_after) = match words {
        [steps @ .., "in", "7"] => (steps, 6),
        [steps @ .., "in", "8"] => (steps, 3),
        [.., "in", _] => return None,
        _ => return Some(words.to_vec()),
    };
    Some(steps.chunks(held_after).flat_map(|steps| steps.iter().copied().chain(["-"])).collect())
}

fn expand<'a>(words: &[&'a str], phrases: &[Phrase<'a>]) -> Vec<&'a str> {
    let mut steps = Vec::new();
    for &word in words {
        match phrases.iter().find(|(name, _)| *name == word) {
            Some((_, phrase)) => steps.extend_from_slice(phrase),
            None => steps.push(word),
        }
    }
    steps
}

/// The degrees in a word such as `5,13'`, with the tonic as 0.
fn degrees(word: &str) -> Option<Vec<i32>> {
    let mut degrees = Vec::new();
    for sign in word.bytes() {
        match sign {
            b'1'..=b'7' => degrees.push(i32::from(sign - b'1')),
            b'\'' => *degrees.last_mut()? += 7,
            b',' => *degrees.last_mut()? -= 7,
            _ => return None,
        }
    }
    Some(degrees)
}
