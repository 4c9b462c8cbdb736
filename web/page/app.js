// What makes the page an app: the offline copy, the back button, and the device's settings.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** As many as dialogs lie over one another. */
const MOST_SPARES = 6;
/** Whether the back button has something in the game to close. */
let canGoBack = false;
/** Android's back button skips a page's entries if it has added one that no touch asked for. */
let touched = false;
/** How many spare entries lie between the page's own and the present one. */
const depth = () => Number(history.state?.spare ?? 0);
let lastDepth = depth();

/**
 * Keeps spare entries in the history while there is something to close, for the back button to use up.
 * @param {boolean} closable
 */
export function guardHistory(closable) {
  canGoBack = closable;
  if (!closable || !touched || depth() >= MOST_SPARES) return;
  touched = false;
  lastDepth = depth() + 1;
  history.pushState({ ...history.state, spare: lastDepth }, "");
}

/** @param {(message: object) => void} send */
function followBackButton(send) {
  for (const type of ["pointerup", "keydown", "click"]) window.addEventListener(type, () => (touched = true), { capture: true });
  window.addEventListener("popstate", () => {
    const wentBack = depth() < lastDepth;
    [lastDepth, touched] = [depth(), false];
    if (wentBack && canGoBack) send({ key: "Escape" });
    // With nothing to close, the spare entries and the page are left together.
    else if (wentBack) history.back();
  });
}

/**
 * The loop may be asleep when the daily run changes.
 * @param {() => void} wake
 */
export function wakeAtMidnight(wake) {
  setTimeout(() => (wake(), wakeAtMidnight(wake)), new Date().setHours(24, 0, 0, 50) - Date.now());
}

/**
 * Zooming, or moving to another monitor, may leave the canvas its size in CSS pixels.
 * @param {() => void} refit
 */
export function followDensity(refit) {
  let fitted = 0;
  const check = () => {
    if (fitted === devicePixelRatio) return;
    fitted = devicePixelRatio;
    matchMedia(`(resolution: ${fitted}dppx)`).addEventListener("change", check, { once: true });
    refit();
  };
  check();
  // Not every change is announced, and a touch must not be placed by the old density.
  for (const type of ["pointerdown", "pointermove", "keydown"]) window.addEventListener(type, check, { capture: true });
}

/** @param {(message: object | string) => void} send */
export function behaveAsApp(send) {
  followBackButton(send);
  reducedMotion.addEventListener("change", () => send("system"));
  window.addEventListener("languagechange", () => send("system"));
  // Some browsers ask the player, so this waits until they are playing.
  const played = new Promise((resolve) => ["pointerup", "keyup", "pad-changed"].forEach((type) => window.addEventListener(type, resolve)));
  played.then(() => navigator.storage?.persist?.()).catch(() => {});
}

/**
 * An update is only fetched. The running game goes on with the files of its own version, and is never reloaded.
 * @param {(message: string) => void} send
 */
export async function keepOffline(send) {
  const workers = navigator.serviceWorker;
  // Outside HTTPS and localhost there are none, and the game plays online only.
  const registration = await workers?.register("worker.js").catch(() => undefined);
  if (!registration) return;
  let installed = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (installed) send("updated");
    installed = true;
  });
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
