// The device's settings, its back button, a second tab, and assistive technology.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";

const open = useBrowser();

test("axe-core finds nothing on the title, in a dialog with a field, at home or in any battle", async () => {
  const visit = await open();
  const audit = async () => {
    await visit.page.evaluate(axe.source);
    const { violations } = await visit.page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  };
  await audit();
  for (const taps of [["seeds"], ["close", "home"]]) {
    for (const id of taps) await visit.tap(id);
    await audit();
  }
  for (const mode of ["journey", "dice", "lane"]) {
    await visit.go(`mode=${mode}`);
    await audit();
  }
});

test("the language and reduced motion come from the device", async () => {
  const visit = await open({ picture: true }, { ...PHONE, options: { locale: "pl-PL", reducedMotion: "reduce" } });
  assert.equal(await visit.page.getAttribute("html", "lang"), "pl");
  await visit.page.waitForTimeout(500);
  const first = await visit.page.screenshot();
  await visit.page.waitForTimeout(400);
  assert.ok(first.equals(await visit.page.screenshot()), "the title moves");
});

test("the back button closes a dialog, then Home, and only then leaves", async () => {
  const visit = await open();
  const back = async (selector) => {
    await visit.page.evaluate(() => history.back());
    await visit.page.waitForSelector(selector, { state: "attached" });
  };
  for (const id of ["home", "menu"]) await visit.tap(id);
  await back("body[data-screen=home]:not([data-dialog])");
  await visit.settle();
  await back("body[data-screen=title]");
  await visit.settle();
  for (const id of ["menu", "close"]) await visit.tap(id);
  await Promise.all([visit.page.waitForURL("about:blank"), visit.page.evaluate(() => history.back())]);
});

test("a second tab stops the first, which can take the game back as the second left it", async () => {
  const first = await open({ link: "mode=dice&seed=7" });
  const second = await first.secondTab();
  await second.tap("roll");
  await first.page.bringToFront();
  await first.tap("play-here");
  await assertShows(first, "duel");
  assert.ok(await first.find("strike"));
});
