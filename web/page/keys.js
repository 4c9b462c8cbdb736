// The keyboard and the clipboard. gl.js goes by where a key lies, not by what it says, and does not know Cmd.

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));

/**
 * Tab, typing, and Enter or Space on a mirrored control work as they do on any page. Two players at one keyboard have
 * one of those two keys each.
 * @param {KeyboardEvent} event
 */
function isForGame({ key, target, ctrlKey, metaKey, altKey, isComposing }) {
  if (ctrlKey || metaKey || altKey || isComposing) return false;
  if (target === field) return key === "Escape";
  if (target instanceof HTMLButtonElement && ["Enter", " "].includes(key)) return "split" in document.body.dataset;
  return /^(Arrow\w+|Escape|Enter|[ \w])$/.test(key);
}

/** @param {(message: object) => void} send */
export function listenToKeys(send) {
  window.addEventListener("keydown", (event) => {
    const isArrow = /^Arrow/.test(event.key);
    // A held key would click a focused button again and again.
    if (event.repeat && event.target !== field && ["Enter", " "].includes(event.key)) event.preventDefault();
    if (!isForGame(event)) return;
    // These would scroll a page that embeds the game, or click a button.
    if (isArrow || ["Enter", " "].includes(event.key)) event.preventDefault();
    if (isArrow || !event.repeat) send({ key: event.key });
  });
  // A phone's keyboard may send no Enter key, but it does submit a form.
  field.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ key: "Enter" });
  });
  // gl.js cancels every paste that reaches the window.
  document.addEventListener("paste", (event) => {
    event.stopPropagation();
    if (!field.hidden) field.focus();
  });
}
