// Plays the clips that src/sound/ synthesises, and gives the game the imports of src/platform/speaker/web.rs.

const NO_TUNE = -1;
/** A tune is several megabytes. This many is enough for one at each level of danger. */
const TUNES_KEPT = 3;

/** @type {{ sampleRate: number, clipCount: number, fadeSeconds: number } | undefined} */
let format;
let mix = { tune: NO_TUNE, music: 0, effects: 0 };
/** @type {{ context: AudioContext, music: GainNode, effects: GainNode, worker: Worker } | undefined} */
let audio;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();
/** @type {Map<number, AudioBuffer | null>} The oldest first. A tune is null while the worker makes it. */
const tunes = new Map();
/** @type {{ tune: number, began: number, source: AudioBufferSourceNode, fader: GainNode } | undefined} */
let playing;

/** The worker's whole program. It is sent as text, so it can use nothing outside itself. */
function synthesiser() {
  /**
   * @type {{ memory: WebAssembly.Memory, render_clip(clip: number): number, render_tune(tune: number): number,
   *   rendered_samples(): number }}
   */
  let game;
  onmessage = ({ data }) => {
    if (data instanceof WebAssembly.Module) {
      // Synthesis calls none of the game's imports.
      const env = Object.fromEntries(WebAssembly.Module.imports(data).map(({ name }) => [name, () => {}]));
      game = /** @type {typeof game} */ (new WebAssembly.Instance(data, { env }).exports);
    } else {
      const length = data.isTune ? game.render_tune(data.number) : game.render_clip(data.number);
      const address = game.rendered_samples();
      const samples = new Float32Array(game.memory.buffer, address, length).slice();
      postMessage({ ...data, samples }, { transfer: [samples.buffer] });
    }
  };
}

/** @param {number} tune */
function order(tune) {
  if (tunes.has(tune)) return;
  tunes.set(tune, null);
  for (const old of [...tunes.keys()].slice(0, -TUNES_KEPT)) tunes.delete(old);
  audio?.worker.postMessage({ isTune: true, number: tune });
}

/**
 * Whether two tunes differ only in their last byte, which is the danger.
 * @param {number} first
 * @param {number} second
 */
const areInStep = (first, second) => first >> 8 === second >> 8;

/**
 * @param {WebAssembly.Module} game
 * @param {NonNullable<typeof format>} format
 */
function open(game, { sampleRate, clipCount }) {
  const context = new AudioContext({ sampleRate });
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 3, ratio: 16 });
  const [music, effects] = [mix.music, mix.effects].map((gain) => new GainNode(context, { gain }));
  for (const bus of [music, effects]) bus.connect(limiter);
  limiter.connect(context.destination);
  const worker = new Worker(URL.createObjectURL(new Blob([`(${synthesiser})()`], { type: "text/javascript" })));
  worker.onmessage = ({ data: { isTune, number, samples } }) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    if (!isTune) clips.set(number, buffer);
    else if (tunes.has(number)) tunes.set(number, buffer);
    followTune();
  };
  worker.postMessage(game);
  audio = { context, music, effects, worker };
  for (let number = 0; number < clipCount; number++) worker.postMessage({ isTune: false, number });
  followTune();
}

/** Cross-fades to the mix's tune, as soon as the worker has made it. A change of danger does not lose the beat. */
function followTune() {
  if (!audio || !format || playing?.tune === mix.tune) return;
  if (mix.tune !== NO_TUNE) order(mix.tune);
  const buffer = tunes.get(mix.tune);
  const inStep = playing && areInStep(playing.tune, mix.tune) ? playing : undefined;
  if (inStep && !buffer) return;
  const now = audio.context.currentTime;
  const pace = format.fadeSeconds / 3;
  playing?.fader.gain.setTargetAtTime(0, now, pace);
  playing?.source.stop(now + 2 * format.fadeSeconds);
  playing = undefined;
  if (!buffer) return;
  const source = new AudioBufferSourceNode(audio.context, { buffer, loop: true });
  const fader = new GainNode(audio.context, { gain: 0 });
  const began = inStep?.began ?? now;
  fader.gain.setTargetAtTime(1, now, pace);
  source.connect(fader).connect(audio.music);
  source.start(now, (now - began) % buffer.duration);
  playing = { tune: mix.tune, began, source, fader };
}

/** @type {typeof importObject.env} */
export const soundImports = {
  sound_open: (sampleRate, clipCount, fadeSeconds) => void (format = { sampleRate, clipCount, fadeSeconds }),
  sound_mix(tune, music, effects) {
    mix = { tune, music, effects };
    audio?.music.gain.setTargetAtTime(music, audio.context.currentTime, 0.02);
    audio?.effects.gain.setTargetAtTime(effects, audio.context.currentTime, 0.02);
    followTune();
  },
  sound_play(clip, playbackRate) {
    const buffer = clips.get(clip);
    // A suspended context would save effects up, and play them all at once.
    if (!buffer || audio?.context.state !== "running") return;
    const source = new AudioBufferSourceNode(audio.context, { buffer, playbackRate });
    source.connect(audio.effects);
    source.start();
  },
  sound_vibrate: (milliseconds) => void (audio && navigator.vibrate?.(milliseconds)),
};

/**
 * Starts sound at the first tap or key, and keeps it to a visible tab.
 * @param {WebAssembly.Module} game
 */
export function listenForSound(game) {
  const resume = () => void audio?.context.resume().catch(() => {});
  const unlock = () => {
    // Not every key or touch counts as the player's consent.
    if (!format || !window.AudioContext || navigator.userActivation?.isActive === false) return;
    if (!audio) open(game, format);
    // A phone may suspend sound at any time, as for a call, and gives it back only within a gesture.
    resume();
  };
  for (const gesture of ["touchend", "mouseup", "click", "keydown", "pad-changed"]) window.addEventListener(gesture, unlock, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? audio?.context.suspend() : resume()));
}
