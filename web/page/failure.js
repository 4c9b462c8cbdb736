// The overlay that shows when the game cannot go on. Its words cannot come from the game's own text files.

const overlay = /** @type {HTMLElement} */ (document.getElementById("failure"));

export const hasStopped = () => !overlay.hidden;

/** @param {string} cause */
export function fail(cause) {
  // Later errors follow from the first, and would bury it.
  if (hasStopped()) return;
  console.error(cause);
  const [reload, copy, title] = overlay.querySelectorAll("button");
  const { screen, dialog } = document.body.dataset;
  const report = [cause, `screen: ${screen} ${dialog ?? ""}`, import.meta.url, navigator.userAgent].join("\n");
  overlay.querySelector("pre")?.append(cause);
  reload.addEventListener("click", () => location.reload());
  // The way out, if opening the run is what fails.
  title.addEventListener("click", () => location.assign("?screen=title"));
  copy.addEventListener("click", () => copyText(report));
  if ((screen ? document.documentElement.lang : navigator.language).startsWith("pl")) {
    overlay.querySelectorAll("[data-pl]").forEach((element) => (element.textContent = element.getAttribute("data-pl")));
  }
  overlay.hidden = false;
  reload.focus();
}

/**
 * Where a browser refuses, the text is shown, to be copied by hand.
 * @param {string} text
 */
export function copyText(text) {
  const show = () => prompt(document.title, text);
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(show);
}
