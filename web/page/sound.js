// Plays the clips that src/sound/ synthesises, and gives the game the imports of src/platform/speaker/web.rs.

const NO_TUNE = -1;

/** @type {{ sampleRate: number, cues: number, fadeSeconds: number } | undefined} */
let format;
let mix = { tune: NO_TUNE, music: 0, effects: 0 };
/** @type {{ context: AudioContext, music: GainNode, effects: GainNode, worker: Worker } | undefined} */
let audio;
/** @type {Map<number, AudioBuffer | null>} A clip is null while the worker makes it. */
const clips = new Map();
/** @type {{ tune: number, source: AudioBufferSourceNode, fader: GainNode } | undefined} */
let playing;

/** The worker's whole program. It is sent as text, so it can use nothing outside itself. */
function synthesiser() {
  /** @type {{ memory: WebAssembly.Memory, render_clip(clip: number): number, rendered_clip(): number }} */
  let game;
  onmessage = ({ data }) => {
    if (typeof data === "number") {
      const length = game.render_clip(data);
      const address = game.rendered_clip();
      const samples = new Float32Array(game.memory.buffer, address, length).slice();
      postMessage({ clip: data, samples }, { transfer: [samples.buffer] });
    } else {
      // Synthesis calls none of the game's imports.
      const env = Object.fromEntries(WebAssembly.Module.imports(data).map(({ name }) => [name, () => {}]));
      game = /** @type {typeof game} */ (new WebAssembly.Instance(data, { env }).exports);
    }
  };
}

/** @param {number} clip */
function order(clip) {
  if (clips.has(clip)) return;
  clips.set(clip, null);
  audio?.worker.postMessage(clip);
}

/**
 * @param {WebAssembly.Module} game
 * @param {NonNullable<typeof format>} format
 */
function open(game, { sampleRate, cues }) {
  const context = new AudioContext({ sampleRate });
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 3, ratio: 16 });
  const [music, effects] = [mix.music, mix.effects].map((gain) => new GainNode(context, { gain }));
  for (const bus of [music, effects]) bus.connect(limiter);
  limiter.connect(context.destination);
  const worker = new Worker(URL.createObjectURL(new Blob([`(${synthesiser})()`], { type: "text/javascript" })));
  worker.onmessage = ({ data: { clip, samples } }) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    clips.set(clip, buffer);
    followTune();
  };
  worker.postMessage(game);
  audio = { context, music, effects, worker };
  for (let clip = 0; clip < cues; clip++) order(clip);
  followTune();
}

/** Cross-fades to the mix's tune, as soon as the worker has made it. */
function followTune() {
  if (!audio || !format || playing?.tune === mix.tune) return;
  const now = audio.context.currentTime;
  const pace = format.fadeSeconds / 3;
  playing?.fader.gain.setTargetAtTime(0, now, pace);
  playing?.source.stop(now + 2 * format.fadeSeconds);
  playing = undefined;
  if (mix.tune === NO_TUNE) return;
  order(mix.tune);
  const buffer = clips.get(mix.tune);
  if (!buffer) return;
  const source = new AudioBufferSourceNode(audio.context, { buffer, loop: true });
  const fader = new GainNode(audio.context, { gain: 0 });
  fader.gain.setTargetAtTime(1, now, pace);
  source.connect(fader).connect(audio.music);
  source.start();
  playing = { tune: mix.tune, source, fader };
}

/** @type {typeof importObject.env} */
export const soundImports = {
  sound_open: (sampleRate, cues, fadeSeconds) => void (format = { sampleRate, cues, fadeSeconds }),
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
  for (const gesture of ["touchend", "mouseup", "click", "keydown"]) window.addEventListener(gesture, unlock, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? audio?.context.suspend() : resume()));
}
