// One browser for a file of tests, and a clean console for every visit.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { PHONE, openSite } from "../tools/visit.js";
import { drawOnePixel, hurryWaits, staySilent } from "./shortcuts.js";

/**
 * Returns a function that makes a first visit, which ends with the test.
 * The game fills its canvas only for a visit that asks for `picture`, and plays sound only for one that asks for `sound`.
 */
export function useBrowser() {
  let site;
  const visits = [];
  before(async () => (site = await openSite()));
  after(() => site.close());
  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map((visit) => visit.close()));
    assert.deepEqual(ended.flatMap((visit) => visit.console), [], "the console is not clean");
  });
  return async ({ picture, sound, scripts = [], ...start } = {}, device = PHONE) => {
    const shortcuts = [hurryWaits];
    if (!picture) shortcuts.push(drawOnePixel);
    if (!sound) shortcuts.push(staySilent);
    const visit = await site.visit(device, { ...start, scripts: [...shortcuts, ...scripts] });
    visits.push(visit);
    return visit;
  };
}

/** Asserts which screen is up, and which dialog if any. */
export async function assertShows(visit, screen, dialog) {
  const state = await visit.state();
  assert.deepEqual({ screen: state.screen, dialog: state.dialog }, { screen, dialog });
}
