//! Every instrument is a few dying sine waves and a breath of filtered noise, which leaves nothing to sound harsh.

use super::SAMPLE_RATE;
use std::f32::consts::TAU;

const RATE: f32 = SAMPLE_RATE as f32;
const VIBRATO_HERTZ: f32 = 5.2;
const HIGHEST_PARTIAL_HERTZ: f32 = 7000.0;

/// A multiple of the note's pitch, its level, and the seconds in which it falls to about a third.
type Partial = (f32, f32, f32);

pub struct Instrument {
    pub name: &'static str,
    partials: &'static [Partial],
    /// The middle of its band, its level and its decay, as for a partial.
    noise: Partial,
    attack_seconds: f32,
    /// How long it rings on after the note's end.
    release_seconds: f32,
    vibrato: f32,
    /// The note starts off pitch by this share, and slides home.
    bend: f32,
}

const PLAIN: Instrument = Instrument {
    name: "",
    partials: &[],
    noise: (1.0, 0.0, 1.0),
    attack_seconds: 0.003,
    release_seconds: 0.15,
    vibrato: 0.0,
    bend: 0.0,
};

#[rustfmt::skip]
static INSTRUMENTS: [Instrument; 16] = [
    Instrument { name: "pluck", release_seconds: 0.7, noise: (5.0, 0.2, 0.008),
        partials: &[(1.0, 0.7, 0.6), (2.0, 0.4, 0.35), (3.0, 0.24, 0.2), (4.01, 0.13, 0.12), (5.02, 0.08, 0.07), (7.03, 0.04, 0.04)], ..PLAIN },
    Instrument { name: "pipe", attack_seconds: 0.04, release_seconds: 0.13, vibrato: 0.005, bend: -0.015, noise: (4.0, 0.07, 0.2),
        partials: &[(1.0, 0.7, 4.0), (2.0, 0.2, 2.5), (3.0, 0.13, 2.0), (4.0, 0.03, 1.0)] },
    Instrument { name: "horn", attack_seconds: 0.045, vibrato: 0.003, bend: -0.025,
        partials: &[(1.0, 0.55, 3.0), (2.0, 0.4, 2.0), (3.0, 0.26, 1.4), (4.0, 0.15, 1.0), (5.0, 0.08, 0.7), (6.0, 0.04, 0.5)], ..PLAIN },
    Instrument { name: "bell", release_seconds: 1.1,
        partials: &[(1.0, 0.75, 0.8), (2.005, 0.3, 0.45), (3.01, 0.12, 0.25), (4.2, 0.1, 0.1), (5.43, 0.05, 0.05)], ..PLAIN },
    Instrument { name: "pad", attack_seconds: 0.4, release_seconds: 0.7, vibrato: 0.002,
        partials: &[(1.0, 0.55, 9.0), (1.004, 0.25, 9.0), (1.996, 0.25, 7.0), (2.005, 0.15, 7.0), (3.003, 0.12, 5.0)], ..PLAIN },
    Instrument { name: "reed", attack_seconds: 0.025, release_seconds: 0.1, vibrato: 0.004,
        partials: &[(1.0, 0.6, 3.0), (3.0, 0.36, 2.0), (5.0, 0.18, 1.4), (7.0, 0.07, 0.9)], ..PLAIN },
    // Three vowels, which slide into each note as a voice does.
    Instrument { name: "hum", attack_seconds: 0.02, release_seconds: 0.08, vibrato: 0.007, bend: -0.06,
        partials: &[(1.0, 0.8, 4.0), (2.0, 0.25, 3.0), (3.0, 0.05, 2.0)], ..PLAIN },
    Instrument { name: "aah", attack_seconds: 0.012, release_seconds: 0.05, vibrato: 0.007, bend: -0.1,
        partials: &[(1.0, 0.4, 1.0), (2.0, 0.4, 1.0), (3.0, 0.45, 0.6), (4.0, 0.3, 0.5), (5.0, 0.1, 0.3)], ..PLAIN },
    Instrument { name: "eeh", attack_seconds: 0.012, release_seconds: 0.05, vibrato: 0.007, bend: 0.1,
        partials: &[(1.0, 0.75, 1.0), (2.0, 0.15, 1.0), (7.0, 0.14, 0.4), (8.0, 0.17, 0.4), (9.0, 0.1, 0.3)], ..PLAIN },
    // Its overtones carry the line on a phone, which cannot sound the note itself.
    Instrument { name: "bass", attack_seconds: 0.01,
        partials: &[(1.0, 0.65, 1.2), (2.0, 0.45, 0.7), (3.0, 0.25, 0.4), (4.0, 0.14, 0.25), (6.0, 0.05, 0.12)], ..PLAIN },
    Instrument { name: "drum", release_seconds: 0.3, bend: 0.9, noise: (2.0, 0.4, 0.02),
        partials: &[(0.25, 0.8, 0.11), (0.5, 0.35, 0.06), (0.9, 0.2, 0.035)], ..PLAIN },
    Instrument { name: "snare", bend: 0.3, noise: (6.0, 1.0, 0.05), partials: &[(0.67, 0.4, 0.035)], ..PLAIN },
    Instrument { name: "shaker", attack_seconds: 0.012, noise: (14.0, 1.0, 0.03), ..PLAIN },
    Instrument { name: "swish", attack_seconds: 0.06, noise: (3.5, 2.0, 0.07), ..PLAIN },
    Instrument { name: "wood", attack_seconds: 0.001, noise: (6.0, 0.25, 0.005),
        partials: &[(2.0, 0.9, 0.022), (5.1, 0.25, 0.01)], ..PLAIN },
    Instrument { name: "drip", bend: -0.55, partials: &[(2.0, 1.0, 0.05)], ..PLAIN },
];

impl Instrument {
    pub fn named(name: &str) -> Option<&'static Instrument> {
        INSTRUMENTS.iter().find(|instrument| instrument.name == name)
    }

    /// One note, which begins and ends in silence.
    pub fn play(&self, hertz: f32, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; ((seconds + self.release_seconds) * RATE) as usize];
        for &partial in self.partials.iter().filter(|partial| partial.0 * hertz < HIGHEST_PARTIAL_HERTZ) {
            self.add_partial(&mut samples, hertz, partial);
        }
        add_noise(&mut samples, hertz, self.noise);
        let (attack, release, length) = (self.attack_seconds * RATE, self.release_seconds * RATE, samples.len());
        for (index, sample) in samples.iter_mut().enumerate() {
            let fall = ((length - index) as f32 / release).min(1.0);
            *sample *= (index as f32 / attack).min(1.0) * fall * fall;
        }
        samples
    }

    /// Turns a shrinking vector, which costs far less than a sine for each sample. Its pitch is set once a millisecond.
    fn add_partial(&self, samples: &mut [f32], hertz: f32, (multiple, level, decay_seconds): Partial) {
        let (mut x, mut y, decay) = (level, 0.0, decay_per_sample(decay_seconds));
        for (milliseconds, block) in samples.chunks_mut(SAMPLE_RATE / 1000).enumerate() {
            let time = milliseconds as f32 / 1000.0;
            if time > 10.0 * decay_seconds {
                break;
            }
            let waver = self.vibrato * (time * 2.5).min(1.0) * (TAU * VIBRATO_HERTZ * time).sin();
            let pitch = hertz * multiple * (1.0 + waver + self.bend * (-time / 0.025).exp());
            let (sin, cos) = (TAU * pitch / RATE).sin_cos();
            for sample in block {
                (x, y) = ((x * cos - y * sin) * decay, (x * sin + y * cos) * decay);
                *sample += y;
            }
        }
    }
}

fn add_noise(samples: &mut [f32], hertz: f32, (multiple, mut level, decay_seconds): Partial) {
    let (smoothing, decay) = (1.0 - (-TAU * hertz * multiple / RATE).exp(), decay_per_sample(decay_seconds));
    // A narrower band holds less of the noise.
    level *= 2.0 / smoothing.sqrt();
    let (mut random, mut stages) = (hertz.to_bits(), [0.0; 3]);
    for sample in samples.iter_mut().take((10.0 * decay_seconds * RATE) as usize) {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        stages[0] += (random as i32 as f32 / i32::MAX as f32 - stages[0]) * smoothing;
        stages[1] += (stages[0] - stages[1]) * smoothing;
        stages[2] += (stages[1] - stages[2]) * smoothing;
        level *= decay;
        *sample += (stages[1] - stages[2]) * level;
    }
}

fn decay_per_sample(seconds: f32) -> f32 {
    (-1.0 / (seconds * RATE)).exp()
}
