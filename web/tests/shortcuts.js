// Scripts that spare a test the work that it does not look at, or let it listen. Each runs in the page, so it
// can use nothing outside itself.

/** Every GL call is still made and checked, but into one pixel of a hidden canvas. Filling it in software is slow. */
export function drawOnePixel() {
  for (const method of ["viewport", "scissor"]) {
    const set = WebGLRenderingContext.prototype[method];
    WebGLRenderingContext.prototype[method] = function () {
      set.call(this, 0, 0, 1, 1);
    };
  }
  addEventListener("DOMContentLoaded", () => document.querySelector("canvas")?.style.setProperty("opacity", "0"));
}

/** In a browser with no Web Audio, the game does not synthesise its clips. */
export function staySilent() {
  delete window.AudioContext;
}

/**
 * While a visit waits for the game, each frame plays a tenth of a second, the most that the game takes at once.
 * Time passes as usual during a gesture, so a tap never turns into a long press.
 */
export function hurryWaits() {
  let skippedSeconds = 0;
  addEventListener("visit-waits", () => (skippedSeconds += 0.1));
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (wasm, imports) => {
    const now = imports?.env?.now;
    if (now) imports.env.now = () => now() + skippedSeconds;
    return instantiate(wasm, imports);
  };
}

/** Notes each audio context and each clip that is started. */
export function eavesdrop() {
  const heard = (window.heard = { contexts: [], clips: [] });
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    const audible = this.buffer.getChannelData(0).some((sample) => sample > 0.03);
    if (audible) heard.clips.push(this.loop ? "tune" : "effect");
    start.apply(this, when);
  };
}
