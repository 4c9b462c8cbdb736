// Gamepads. A page hears of no press, so it polls them, but wakes the game only when one changes.

/** A stick at rest trembles within this. */
const NOISE = 0.2;
const STEP_PERCENT = 5;
const STANDARD_BUTTONS = 16;
/** The buttons as bits, and the four axes in percent. */
const AT_REST = [0, [0, 0, 0, 0]];

/** @param {number} axis */
const steadied = (axis) => (Math.abs(axis) < NOISE ? 0 : Math.round((100 * axis) / STEP_PERCENT) * STEP_PERCENT);

/** @param {Gamepad} pad */
function stateOf({ buttons, axes }) {
  const bits = buttons.slice(0, STANDARD_BUTTONS).reduce((all, { pressed }, index) => all | (Number(pressed) << index), 0);
  return [bits, [0, 1, 2, 3].map((index) => steadied(axes[index] ?? 0))];
}

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));
  } catch {
    // A page that embeds the game may forbid them.
    return [];
  }
}

/** @param {(message: object) => void} send */
export function listenToPads(send) {
  /** @type {Map<number, string>} What the game last heard of each pad. */
  const sent = new Map();
  let isPolling = false;

  /**
   * @param {number} number
   * @param {unknown[]} state
   */
  function report(number, state) {
    if (String(state) === (sent.get(number) ?? String(AT_REST))) return;
    sent.set(number, String(state));
    send({ pad: [number, ...state] });
    window.dispatchEvent(new Event("pad-changed"));
  }

  function poll() {
    const pads = connectedPads();
    const heard = document.hasFocus() ? pads : [];
    for (const number of sent.keys()) if (!heard.some((pad) => pad.index === number)) report(number, AT_REST);
    for (const pad of heard) report(pad.index, stateOf(pad));
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  window.addEventListener("gamepadconnected", () => isPolling || poll());
  // One may have been announced while the game loaded.
  poll();
}
