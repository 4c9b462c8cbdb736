use super::book::{BOSSES, Book, EFFECTS, REGIONS};
use super::instrument::Instrument;
use super::render::level;
use super::score::Score;
use super::*;
use std::collections::BTreeSet;
use strum::VariantArray;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// With `SOUND_DUMP` set to a folder, leaves the samples there to be listened to.
fn dump(name: String, samples: &[f32]) {
    let Some(folder) = std::env::var_os("SOUND_DUMP") else { return };
    let (size, rate) = (2 * samples.len() as u32, SAMPLE_RATE as u32);
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[16, 0x1_0001, rate, 2 * rate, 0x10_0002]);
    let mut wav = [&b"RIFF"[..], &words(&[36 + size]), b"WAVEfmt ", &format, b"data", &words(&[size])].concat();
    wav.extend(samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()));
    std::fs::write(std::path::Path::new(&folder).join(name + ".wav"), wav).unwrap();
}

fn names(book: Book) -> impl Iterator<Item = &'static str> {
    book.entries().map(|(name, _)| name)
}

/// Every arrangement in every region, and every boss, at each level of danger in turn.
fn many_tunes() -> Vec<Tune> {
    let mut dangers = Danger::VARIANTS.iter().copied().cycle();
    let mut tunes = vec![Tune::HOME];
    for &arrangement in &Arrangement::VARIANTS[1..] {
        tunes.extend(names(REGIONS).zip(&mut dangers).map(|(region, danger)| Tune::new(arrangement, region, danger)));
        dangers.next();
    }
    for ((boss, region), danger) in names(BOSSES).zip(names(REGIONS).collect::<Vec<_>>().iter().cycle()).zip(dangers) {
        tunes.push(Tune::new(Arrangement::Boss, region, danger).against(boss));
    }
    tunes
}

#[test]
fn every_tune_has_sections_and_loops_without_a_seam_a_gap_or_clipping() {
    for tune in many_tunes() {
        assert!(tune.score().unwrap().sections.len() >= 2, "{tune:?}");
        assert_eq!(Tune::from(u32::from(tune)), tune);
        let samples = tune.samples();
        dump(format!("tune-{:?}-{:08x}", tune.arrangement, u32::from(tune)), &samples);
        assert!((30..45).contains(&(samples.len() / SAMPLE_RATE)), "{tune:?}");
        assert!(peak(&samples) < 0.9, "{tune:?} peaks at {}", peak(&samples));
        assert!(samples.chunks_exact(SAMPLE_RATE).all(|second| level(second) > 0.04), "{tune:?} has a gap");
        let ending = &samples[samples.len() - 500..];
        let steepest = ending.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        assert!((samples[0] - ending[499]).abs() <= 1.5 * steepest, "{tune:?} clicks as it loops");
    }
}

#[test]
fn every_section_of_the_road_and_the_battles_gains_parts_with_each_level_of_danger() {
    for &arrangement in &Arrangement::VARIANTS[1..] {
        let score = Tune::new(arrangement, "beber", Danger::Calm).score().unwrap();
        let length = score.steps() / score.sections.len();
        let heard: BTreeSet<_> = score.notes.iter().map(|note| (note.start / length, note.danger)).collect();
        assert_eq!(heard.len(), score.sections.len() * Danger::VARIANTS.len(), "{arrangement:?}");
    }
}

#[test]
fn every_cue_and_voice_has_a_sound_of_its_own_that_neither_clips_nor_clicks() {
    let mut heard = Vec::new();
    for clip in (0..Clip::count()).map(Clip) {
        assert_eq!(clip.score().err(), None, "{clip:?}");
        let samples = clip.samples();
        dump(format!("clip-{}", clip.0), &samples);
        assert!((0.04..0.9).contains(&peak(&samples)), "{clip:?} peaks at {}", peak(&samples));
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.002, "{clip:?}");
        assert!(!heard.contains(&samples), "{clip:?} is another's");
        heard.push(samples);
    }
    assert_eq!(EFFECTS.count(), Cue::VARIANTS.len(), "a score has no cue");
}

#[test]
fn a_phrase_is_stretched_to_bars_of_seven_or_eight() {
    let lengths = |metre: &str| {
        let score = Score::parse(&format!("bar = 1 - 2 3 - 5 in {metre}; pipe 9 0 bar")).unwrap();
        score.notes.iter().map(|note| note.steps).collect::<Vec<_>>()
    };
    assert_eq!([lengths("7"), lengths("8")], [[2, 1, 2, 2], [2, 2, 2, 2]]);
}

#[test]
fn a_part_repeats_holds_and_follows_the_chords() {
    let score = Score::parse("mode dorian; riff = 13 - . 5,; section 8 1 4; pluck 50 1 ~ riff").unwrap();
    let notes: Vec<_> = score.notes.iter().map(|note| (note.start, note.steps, note.semitones)).collect();
    assert_eq!(notes, [(0, 2, 12), (0, 2, 15), (3, 1, 7), (4, 2, 17), (4, 2, 21), (7, 1, 12)]);
}

#[test]
fn a_faulty_statement_is_named() {
    for fault in ["kazoo 9 0 1", "pluck 9 0 8", "pluck 9 0 1 2 3", "pluck 9 0", "section 8", "mode lydian"] {
        assert_eq!(Score::parse(&format!("section 8 1; {fault}")).err(), Some(format!("cannot read '{fault}'")));
    }
}

#[test]
fn a_note_is_in_tune() {
    let second = &Instrument::named("pipe").unwrap().play(440.0, 2.0)[SAMPLE_RATE..2 * SAMPLE_RATE];
    let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((439..=441).contains(&cycles), "{cycles}");
}

#[test]
fn the_gate_thins_a_barrage_and_keeps_what_matters_most() {
    let mut gate = Gate::new();
    let shots: usize = (0..60).map(|frame| gate.admit(f64::from(frame) / 60.0, &[Cue::Shot.into(); 9]).len()).sum();
    assert_eq!(shots, 7);
    let crowd = [Cue::Tap, Cue::Mythic, Cue::Pop, Cue::Merge, Cue::Coins].map(Effect::from);
    assert_eq!(gate.admit(2.0, &crowd), [Cue::Mythic, Cue::Merge, Cue::Coins].map(Effect::from));
}

#[test]
fn the_mixer_fades_one_tune_into_the_next_and_plays_an_effect_once() {
    let (mut mixer, mut output) = (Mixer::default(), vec![0.0; 2 * SAMPLE_RATE]);
    for (tune, value) in [(Tune::HOME, 0.1), (Tune::new(Arrangement::Road, "plenny", Danger::Calm), -0.1)] {
        mixer.mix = Mix::new(Some(tune), 100, 100);
        mixer.start_tune(tune, [value; 7].into());
        mixer.fill(&mut output);
        assert!(output.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.0001));
        assert!((output[output.len() - 1] - value).abs() < 0.001);
    }
    mixer.start_effect([0.5; 100].into(), 2.0);
    mixer.fill(&mut output);
    assert_eq!(output.iter().filter(|&&sample| sample > 0.0).count(), 50);
}

#[test]
fn more_danger_is_heard_once_it_is_ready_and_does_not_lose_the_beat() {
    let (mut mixer, mut output) = (Mixer::default(), vec![0.0; 2 * SAMPLE_RATE]);
    let [calm, desperate] =
        [Danger::Calm, Danger::Desperate].map(|danger| Tune::new(Arrangement::Duel, "beber", danger));
    let beat = |loudness: f32| (0..7).map(|step| if step == 0 { loudness } else { 0.0 }).collect();
    let mut last_beat = |mixer: &mut Mixer| {
        mixer.fill(&mut output);
        output
            .iter()
            .enumerate()
            .rfind(|(_, sample)| **sample != 0.0)
            .map(|(at, sample)| (at % 7, (sample * 100.0).round()))
    };
    mixer.mix = Mix::new(Some(calm), 100, 100);
    mixer.start_tune(calm, beat(0.1));
    assert_eq!(last_beat(&mut mixer), Some((0, 10.0)));
    mixer.mix.tune = Some(desperate);
    // Two seconds are one sample short of a whole number of beats.
    assert_eq!(last_beat(&mut mixer), Some((1, 10.0)));
    mixer.start_tune(desperate, beat(0.2));
    assert_eq!(last_beat(&mut mixer), Some((2, 20.0)));
}
