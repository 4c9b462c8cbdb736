//! A thread that takes the game's orders and synthesises, beside the device's own, which mixes.

#[cfg(target_os = "linux")]
use super::alsa::open_device;
use crate::sound::{Cue, Effect, Mix, Mixer, Tune};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use strum::VariantArray;

enum Order {
    Mix(Mix),
    Play(Effect),
}

/// With no device the thread ends, and orders go nowhere.
pub struct Output(Sender<Order>);

impl Output {
    pub fn new() -> Output {
        let (sender, orders) = channel();
        thread::spawn(move || serve(&orders));
        Output(sender)
    }

    pub fn set_mix(&mut self, mix: Mix) {
        self.0.send(Order::Mix(mix)).ok();
    }

    pub fn play(&mut self, effect: Effect) {
        self.0.send(Order::Play(effect)).ok();
    }

    pub fn vibrate(&mut self, _milliseconds: u32) {}
}

#[derive(Default)]
struct Studio {
    mixer: Mutex<Mixer>,
    tunes: [OnceLock<Arc<[f32]>>; Tune::VARIANTS.len()],
}

impl Studio {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start_tune(&self, tune: Tune) {
        let samples = self.tunes[tune as usize].get_or_init(|| tune.samples().into());
        self.mixer().start_tune(tune, samples.clone());
    }
}

fn serve(orders: &Receiver<Order>) -> Option<()> {
    // As in a browser, nothing sounds until the player has done something.
    let mut mix = Mix::default();
    let first = loop {
        match orders.recv().ok()? {
            Order::Mix(latest) => mix = latest,
            played => break played,
        }
    };
    let studio = Arc::new(Studio::default());
    let heard = studio.clone();
    let _device = open_device(move |output| heard.mixer().fill(output))?;
    let mut effects = vec![None; Cue::VARIANTS.len()];
    for order in [Order::Mix(mix), first].into_iter().chain(orders) {
        match order {
            Order::Mix(mix) => {
                studio.mixer().mix = mix;
                if let Some(tune) = mix.tune {
                    // Effects must not queue behind a tune.
                    let studio = studio.clone();
                    thread::spawn(move || studio.start_tune(tune));
                }
            }
            Order::Play(effect) => {
                let samples = effects[effect.cue as usize].get_or_insert_with(|| Arc::from(effect.cue.samples()));
                studio.mixer().start_effect(Arc::clone(samples), effect.speed());
            }
        }
    }
    Some(())
}

#[cfg(not(any(target_os = "linux", feature = "tinyaudio")))]
fn open_device(_fill: impl FnMut(&mut [f32])) -> Option<thread::JoinHandle<()>> {
    None
}

#[cfg(all(not(target_os = "linux"), feature = "tinyaudio"))]
fn open_device(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<tinyaudio::OutputDevice> {
    let sample_rate = crate::sound::SAMPLE_RATE;
    let mut mono = vec![0.0; 2 * super::BLOCK];
    let format = tinyaudio::OutputDeviceParameters { sample_rate, channels_count: 2, channel_sample_count: mono.len() };
    let fill_both = move |stereo: &mut [f32]| {
        fill(&mut mono);
        stereo.chunks_mut(2).zip(&mono).for_each(|(pair, &sample)| pair.fill(sample));
    };
    tinyaudio::run_output_device(format, fill_both).ok()
}
