// What makes the page an app: the offline copy, the back button, and the device's settings.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the back button has something in the game to close. */
const canGoBack = () => "dialog" in document.body.dataset || document.body.dataset.screen === "home";

/** Keeps one spare entry in the history while there is something to close, for the back button to use up. */
export function guardHistory() {
  if (canGoBack() && !history.state?.spare) history.pushState({ ...history.state, spare: true }, "");
}

/** @param {(message: string) => void} send */
export function behaveAsApp(send) {
  window.addEventListener("popstate", () => {
    if (history.state?.spare) return;
    if (!canGoBack()) return history.back();
    send("back");
    // What was closed may have been one of two.
    requestAnimationFrame(() => requestAnimationFrame(guardHistory));
  });
  reducedMotion.addEventListener("change", () => send("system"));
  window.addEventListener("languagechange", () => send("system"));
  // Some browsers ask the player, so this waits until they are playing.
  window.addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
  keepOffline(send);
}

/**
 * An update is only fetched. The running game has all that it needs, and is never reloaded.
 * @param {(message: string) => void} send
 */
async function keepOffline(send) {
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
