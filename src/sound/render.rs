//! Plays a score into samples.

use super::SAMPLE_RATE;
use super::score::{Note, Score};

/// Long enough for the last note and its echo to die away.
const TAIL: usize = 3 * SAMPLE_RATE;
/// In samples. They share no factor, so their repeats blur into a room.
const ECHO_DELAYS: [usize; 5] = [1_693, 2_311, 3_067, 4_201, 6_007];
const ECHO_FEEDBACK: f32 = 0.55;
/// The root mean square of every tune, so that none is louder than the next, and what each level of danger adds.
const TUNE_LEVEL: f32 = 0.12;
const DANGER_LEVEL: f32 = 0.012;
const INAUDIBLE: f32 = 0.0005;

pub fn once(score: &Score) -> Vec<f32> {
    let mut samples = perform(score);
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > INAUDIBLE).unwrap_or(0));
    samples
}

/// What rings on past the end is heard at the start, so the loop has no seam.
pub fn looped(mut score: Score, danger: usize) -> Vec<f32> {
    score.notes.retain(|note| note.danger <= danger);
    let mut samples = perform(&score);
    let tail = samples.split_off(position(&score, score.steps()));
    add(&mut samples, &tail, 1.0);
    let gain = (TUNE_LEVEL + DANGER_LEVEL * danger as f32) / level(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

pub fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| f64::from(sample * sample)).sum::<f64>() / samples.len() as f64).sqrt() as f32
}

fn position(score: &Score, step: usize) -> usize {
    (step as f32 * score.step_seconds * SAMPLE_RATE as f32) as usize
}

fn perform(score: &Score) -> Vec<f32> {
    let end = score.notes.iter().map(|note| note.start + note.steps).fold(score.steps(), usize::max);
    let mut samples = vec![0.0; position(score, end) + TAIL];
    let sound_of = |note: &Note| (note.instrument.name, note.semitones, note.steps);
    let mut waiting = score.notes.clone();
    // Most notes come many times, and are synthesised once.
    while let Some(&first) = waiting.first() {
        let sound = first.instrument.play(first.hertz(), first.steps as f32 * score.step_seconds);
        for note in waiting.extract_if(.., |note| sound_of(note) == sound_of(&first)) {
            // No player strikes twice alike.
            let touch = 1.0 - 0.04 * (note.start * 3 % 5) as f32;
            add(&mut samples[position(score, note.start)..], &sound, note.gain * touch);
        }
    }
    add_echo(&mut samples, score.echo);
    samples
}

fn add(samples: &mut [f32], sound: &[f32], gain: f32) {
    for (sample, added) in samples.iter_mut().zip(sound) {
        *sample += added * gain;
    }
}

fn add_echo(samples: &mut [f32], strength: f32) {
    if strength == 0.0 {
        return;
    }
    let dry = samples.to_vec();
    for delay in ECHO_DELAYS {
        let (mut line, mut dulled) = (vec![0.0; delay], 0.0);
        for (wet, dry) in samples.chunks_mut(delay).zip(dry.chunks(delay)) {
            for ((wet, dry), delayed) in wet.iter_mut().zip(dry).zip(&mut line) {
                dulled += (*delayed - dulled) * 0.4;
                *delayed = dry + dulled * ECHO_FEEDBACK;
                *wet += dulled * strength * 0.4;
            }
        }
    }
}
