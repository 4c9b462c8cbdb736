//! ALSA, loaded at run time, so that the game builds without its headers and starts without its library.

use super::BLOCK;
use crate::sound::SAMPLE_RATE;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;

type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut *mut c_void, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(*mut c_void, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(*mut c_void, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(*mut c_void, c_int, c_int) -> c_int;

/// It stays open for the rest of the process.
struct Device {
    pcm: *mut c_void,
    write: Write,
    recover: Recover,
}

// SAFETY: ALSA lets any thread use a handle, one at a time.
unsafe impl Send for Device {}

/// Plays what `fill` gives until the device fails.
pub fn open_device(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<JoinHandle<()>> {
    let mut device = Device::open()?;
    Some(thread::spawn(move || {
        let mut block = [0.0; BLOCK];
        while device.play(&block) {
            fill(&mut block);
            // A dummy device never makes its writer wait, and would keep a whole core busy.
            thread::sleep(Duration::from_millis(2));
        }
    }))
}

/// ALSA would otherwise print why there is no device.
extern "C" fn ignore_error() {}

impl Device {
    fn open() -> Option<Device> {
        // SAFETY: the types are those of alsa/pcm.h, but for the handler, which may ignore its arguments under the C
        // convention. The library is never unloaded, so its functions stay valid.
        unsafe {
            let alsa = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
            alsa.get::<SetErrorHandler>(b"snd_lib_error_set_handler").ok()?(ignore_error);
            let (open, set_params) =
                (alsa.get::<Open>(b"snd_pcm_open").ok()?, alsa.get::<SetParams>(b"snd_pcm_set_params").ok()?);
            let (write, recover) = (*alsa.get(b"snd_pcm_writei").ok()?, *alsa.get(b"snd_pcm_recover").ok()?);
            let (mut pcm, channels, rate, resample) = (std::ptr::null_mut(), 1, SAMPLE_RATE as c_uint, 1);
            let ready = open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0
                && set_params(
                    pcm,
                    FORMAT_S16_LE,
                    ACCESS_RW_INTERLEAVED,
                    channels,
                    rate,
                    resample,
                    LATENCY_MICROSECONDS,
                ) == 0;
            ready.then_some(Device { pcm, write, recover })
        }
    }

    /// Waits for room in the device. Returns whether it still works.
    fn play(&mut self, block: &[f32; BLOCK]) -> bool {
        let samples = block.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le());
        // SAFETY: the handle is open, and ALSA reads `BLOCK` samples during the call.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr().cast(), BLOCK as c_ulong);
            written >= 0 || (self.recover)(self.pcm, written as c_int, 1) == 0
        }
    }
}
