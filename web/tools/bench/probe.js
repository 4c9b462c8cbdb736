// Counts the game's frames and draw calls from within the page, and can take over its clock.

/**
 * @typedef {object} Probe
 * @property {{ at: number, draws: number }[]} frames Each frame that the game has drawn, by the real clock.
 * @property {number} step If not 0, the game's clock moves by this many milliseconds a frame, however long that took.
 * @property {() => void} runFrame Runs the frame that the game has asked for, without waiting for the screen.
 */

/**
 * Runs in the page before the game, so it can use nothing outside itself. Every GL call is still made, but into one
 * pixel of a hidden canvas: filling a phone's screen in software would allow only a few frames a second.
 */
export function installProbe() {
  const [request, cancel, realNow] = [requestAnimationFrame, cancelAnimationFrame, Date.now];
  let [now, draws, handle] = [realNow(), 0, 0];
  /** @type {FrameRequestCallback | undefined} */
  let asked;
  /** @type {Probe} */
  const probe = {
    frames: [],
    step: 0,
    runFrame() {
      const frame = asked;
      if (!frame) return;
      cancel(handle);
      [asked, draws, now] = [undefined, 0, now + probe.step];
      console.timeStamp("frame");
      frame(performance.now());
      console.timeStamp("drawn");
      probe.frames.push({ at: performance.now(), draws });
    },
  };
  Object.assign(window, { probe });
  Date.now = () => (probe.step > 0 ? now : (now = realNow()));
  window.requestAnimationFrame = (callback) => {
    // gl.js's callback is a global. The others are the driver's.
    if (callback !== Reflect.get(window, "animation")) return request(callback);
    asked = callback;
    return (handle = request(probe.runFrame));
  };

  /**
   * @param {any} owner
   * @param {string} method
   * @param {(call: (...values: any[]) => any, values: any[]) => unknown} wrapper
   */
  function wrap(owner, method, wrapper) {
    const real = owner[method];
    owner[method] = function (/** @type {any[]} */ ...values) {
      return wrapper(real.bind(this), values);
    };
  }
  /** @type {Parameters<typeof wrap>[2]} */
  const counted = (draw, values) => (draws++, draw(...values));
  const gl = WebGLRenderingContext.prototype;
  for (const method of ["drawArrays", "drawElements"]) wrap(gl, method, counted);
  wrap(gl, "getExtension", (get, [name]) => {
    const extension = get(name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    for (const method of ["drawArraysInstancedANGLE", "drawElementsInstancedANGLE"]) wrap(extension, method, counted);
    return extension;
  });
  for (const method of ["viewport", "scissor"]) wrap(gl, method, (set) => set(0, 0, 1, 1));
  wrap(WebAssembly, "instantiate", (instantiate, [wasm, imports]) => {
    if (imports?.env?.storage_write) wrap(imports.env, "storage_write", (write, values) => [write(...values), console.timeStamp("saved")][0]);
    return instantiate(wasm, imports);
  });
  addEventListener("DOMContentLoaded", () => document.querySelector("canvas")?.style.setProperty("opacity", "0"));
}

/**
 * The probe of a page that was opened with `installProbe`.
 * @param {import("../visit.js").Visit} visit
 */
export const probeOf = (visit) => visit.page.evaluateHandle(() => /** @type {Probe} */ (Reflect.get(window, "probe")));

/**
 * The frames drawn during `work`, from Chromium's trace, in milliseconds of the page's thread's CPU time, which other
 * programs disturb little. `saved` is the time from the frame's start to the end of its last write, if it wrote.
 * @param {import("./figure.js").Site} site
 * @param {import("../visit.js").Visit} visit
 * @param {() => Promise<unknown>} work
 */
export async function traceFrames({ browser }, visit, work) {
  await browser.startTracing(visit.page, { categories: ["devtools.timeline"] });
  await work();
  /** @type {{ name: string, ts: number, tts: number, args: { data: { message: string } } }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  /** @type {{ cpu: number, wall: number, saved?: number }[]} */
  const frames = [];
  let start, saved;
  for (const event of events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts)) {
    const mark = event.args.data.message;
    if (mark === "frame") [start, saved] = [event, undefined];
    if (!start) continue;
    const cpu = (event.tts - start.tts) / 1000;
    if (mark === "saved") saved = cpu;
    if (mark === "drawn") frames.push({ cpu, wall: (event.ts - start.ts) / 1000, saved });
  }
  return frames;
}
