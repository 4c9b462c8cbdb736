// Mirrors the game's controls and state onto the page, for scripts and screen readers.

/**
 * @typedef {{ id: string, label: string, pressed: boolean | null, rect: number[] }} Control
 * @typedef {{ label: string, text: string, rect: number[] }} Field
 * @typedef {{ screen: string, dialog: string | null, language: string, busy: string | null, can_go_back: boolean,
 *   room: string | null, is_split: boolean, status: string, focus: string | null, controls: Control[], field: Field | null }} Mirror
 */

const container = /** @type {HTMLElement} */ (document.getElementById("controls"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const input = /** @type {HTMLInputElement} */ (document.getElementById("field"));
/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** @type {string | null} */
let gameFocus = null;

/** @param {(message: object) => void} send */
export function listenToControls(send) {
  /** @param {Event} event */
  const idOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.id;
  container.addEventListener("click", (event) => send({ activate: idOf(event) }));
  input.addEventListener("input", () => send({ typed: input.value }));
  container.addEventListener("focusin", (event) => {
    if (idOf(event) !== gameFocus) send({ focus: idOf(event) });
  });
}

/**
 * Screen readers speak again when an attribute is set, even to the value that it had.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {number[]} rect */
const placed = ([left, top, width, height]) => `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;

/** @param {Field | null} field */
function showField(field) {
  input.hidden = field === null;
  if (field === null) return;
  setAttribute(input, "aria-label", field.label);
  setAttribute(input, "placeholder", field.label);
  setAttribute(input, "style", placed(field.rect));
  if (document.activeElement !== input) input.value = field.text;
}

/**
 * Buttons are kept from one frame to the next, so that the focus stays on them.
 * @param {Control[]} controls
 */
function showControls(controls) {
  const wanted = new Set(controls.map((control) => control.id));
  for (const [id, button] of buttons) {
    if (!wanted.has(id)) {
      button.remove();
      buttons.delete(id);
    }
  }
  controls.forEach(({ id, label, pressed, rect }, index) => {
    const button = buttons.get(id) ?? document.createElement("button");
    buttons.set(id, button);
    setAttribute(button, "data-id", id);
    setAttribute(button, "aria-label", label);
    setAttribute(button, "aria-pressed", pressed === null ? null : String(pressed));
    setAttribute(button, "style", placed(rect));
    if (container.children[index] !== button) container.insertBefore(button, container.children[index] ?? null);
  });
}

/** @param {Mirror} mirror */
export function show(mirror) {
  showControls(mirror.controls);
  showField(mirror.field);
  gameFocus = mirror.focus;
  if (gameFocus !== null) buttons.get(gameFocus)?.focus({ preventScroll: true });
  if (status.textContent !== mirror.status) status.textContent = mirror.status;
  setAttribute(document.documentElement, "lang", mirror.language);
  setAttribute(document.body, "data-busy", mirror.busy);
  setAttribute(document.body, "data-dialog", mirror.dialog);
  setAttribute(document.body, "data-split", mirror.is_split ? "" : null);
  setAttribute(document.body, "data-room", mirror.room);
  setAttribute(document.body, "data-screen", mirror.screen);
}
