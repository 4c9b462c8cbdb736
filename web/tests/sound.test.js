// When the page makes sound, and when it must not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./harness.js";
import { eavesdrop } from "./shortcuts.js";

const open = useBrowser();

test("sound waits for a tap, and stops while the tab is hidden", async () => {
  const visit = await open({ sound: true, scripts: [eavesdrop] });
  const { page } = visit;
  const reaches = (state) => page.waitForFunction((state) => window.heard.contexts[0].state === state, state);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  assert.equal(await page.evaluate(() => window.heard.contexts.length), 0);

  await visit.tap("menu");
  await reaches("running");
  await page.waitForFunction(() => window.heard.clips.includes("tune"));
  await visit.tap("effects-down");
  assert.equal(await page.evaluate(() => window.heard.clips.at(-1)), "effect");

  await setHidden(true);
  await reaches("suspended");
  await setHidden(false);
  await reaches("running");
  assert.equal(await page.evaluate(() => window.heard.contexts.length), 1);
});

test("a blow vibrates the phone, unless the menu says not to", async () => {
  const visit = await open({ link: "mode=dice&seed=7", sound: true });
  await visit.page.evaluate(() => {
    window.vibrations = [];
    navigator.vibrate = (milliseconds) => window.vibrations.push(milliseconds) > 0;
  });
  const vibrationsOf = async (...ids) => {
    for (const id of ids) await visit.tap(id);
    return visit.page.evaluate(() => window.vibrations.splice(0).length);
  };
  assert.equal(await vibrationsOf("menu", "vibration", "resume", "roll", "strike"), 0);
  assert.ok((await vibrationsOf("menu", "vibration", "resume", "roll", "strike")) > 0);
});
