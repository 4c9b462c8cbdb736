// A gamepad, through a stand-in for the browser's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, useBrowser } from "./harness.js";

const [A, B, RIGHT_SHOULDER, START] = [0, 1, 5, 9];
const open = useBrowser();

function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [window.pad];
  document.hasFocus = () => true;
  window.dispatchEvent(new Event("gamepadconnected"));
}

async function press(visit, button) {
  for (const pressed of [true, false]) {
    await visit.page.evaluate(
      ([index, down]) =>
        new Promise((resolve) => {
          window.addEventListener("pad-changed", () => resolve(undefined), { once: true });
          window.pad.buttons[index].pressed = down;
        }),
      [button, pressed],
    );
    await visit.settle();
  }
}

test("a pad opens the menu, closes it, and rolls the dice", async () => {
  const visit = await open({ link: "mode=dice&seed=7" });
  await visit.page.evaluate(plugIn);
  await press(visit, START);
  await assertShows(visit, "duel", "menu");
  await press(visit, B);
  await assertShows(visit, "duel");
  const focused = () => visit.page.evaluate(() => document.activeElement?.getAttribute("data-id"));
  for (let steps = 0; steps < 30 && (await focused()) !== "roll"; steps++) await press(visit, RIGHT_SHOULDER);
  await press(visit, A);
  assert.equal((await visit.stored("dice")).battle.duel.view.rolled, true);
});
