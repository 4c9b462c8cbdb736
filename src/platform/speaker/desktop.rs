//! A thread that takes the game's orders and synthesises, beside the device's own, which mixes.

#[cfg(target_os = "linux")]
use super::alsa::open_device;
use crate::sound::{Clip, Effect, Mix, Mixer};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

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

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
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
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let heard = mixer.clone();
    let _device = open_device(move |output| lock(&heard).fill(output))?;
    let mut clips = vec![None; Clip::count()];
    for order in [Order::Mix(mix), first].into_iter().chain(orders) {
        match order {
            Order::Mix(mix) => {
                let last = std::mem::replace(&mut lock(&mixer).mix, mix);
                if let Some(tune) = mix.tune.filter(|_| mix.tune != last.tune) {
                    // Effects must not queue behind a tune.
                    let mixer = mixer.clone();
                    thread::spawn(move || {
                        let samples = tune.samples().into();
                        lock(&mixer).start_tune(tune, samples);
                    });
                }
            }
            Order::Play(effect) => {
                let samples = clips[effect.clip.0].get_or_insert_with(|| Arc::from(effect.clip.samples()));
                lock(&mixer).start_effect(Arc::clone(samples), effect.speed());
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
