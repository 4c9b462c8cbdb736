// Two real browsers, the desktop game and the real relay, on loopback.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import jsQR from "jsqr";
import { PHONE, SITE, openSite } from "../tools/visit.js";
import { ON_X11, openDesktop } from "./desktop.js";
import { openNetwork } from "./network.js";
import { step } from "./players/siege.js";
import { drawOnePixel, staySilent } from "./shortcuts.js";

const SHORTCUTS = [drawOnePixel, staySilent];
/** All that the browser says of a line that has been cut. */
const CUT_LINE = /WebSocket connection to .* failed/;

let network, site;
before(async () => {
  network = await openNetwork({ delay: 60, jitter: 30 });
  site = await openSite(SITE, network.url);
});
after(async () => {
  await site.close();
  network.close();
});

async function arrive(context, link, { scripts = SHORTCUTS, options } = {}) {
  const visit = await site.visit({ ...PHONE, options }, { link, scripts });
  context.after(async () => {
    await visit.close();
    assert.deepEqual(visit.console.filter((line) => !CUT_LINE.test(line)), []);
  });
  return visit;
}

const inRoom = (state, ...visits) => Promise.all(visits.map(({ page }) => page.waitForSelector(`body[data-room=${state}]`)));
const isTold = ({ page }, words) => page.waitForFunction((wanted) => document.getElementById("status").textContent.includes(wanted), words);
const endOf = ({ page }) => page.evaluate(() => window.ended);

/** Keeps the siege as it is saved when it ends, since a tap that was meant for Summon may then leave it. */
function keepTheEnd() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (text, key) {
    const siege = key === "run-lane" && JSON.parse(text).data.game.battle?.siege;
    if (siege?.view?.outcome) window.ended ??= siege;
    return put.call(this, text, key);
  };
}

/** Plays by touch until this wave, or the end. */
async function play(visit, untilWave) {
  while (!(await endOf(visit))) {
    const { controls } = await visit.state();
    const find = (prefix) => controls.find(({ id }) => id.startsWith(prefix));
    const wave = Number(find("term-wave")?.label.match(/\d+/)[0]);
    if (wave >= untilWave) return;
    // Once the field is full, upgrades are all that coins can buy.
    const upgrade = wave >= 10 && !find("merge-") && (find("buy-") ?? (!find("summon") && !find("upgrades")?.pressed && find("upgrades")));
    // The siege moves on under the finger, so a tap may open a dialog.
    const choice = find("close") || upgrade;
    await (choice ? visit.tapAt(choice) : step(visit));
  }
}

/** A headless page is never hidden, so this one is told that it is, and gets no frames meanwhile. */
function letHide() {
  let hidden = false;
  const held = [];
  const { requestAnimationFrame } = window;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  window.requestAnimationFrame = (frame) => requestAnimationFrame((time) => (hidden ? held.push(frame) : frame(time)));
  window.setHidden = (now) => {
    hidden = now;
    document.dispatchEvent(new Event("visibilitychange"));
    held.splice(0).forEach(window.requestAnimationFrame);
  };
}

const setHidden = ({ page }, hidden) => page.evaluate((now) => window.setHidden(now), hidden);

/** What a camera would read off the screen. */
async function scan({ page }) {
  const picture = (await page.screenshot()).toString("base64");
  const pixels = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  }, picture);
  return jsQR(pixels, PHONE.width, PHONE.height)?.data;
}

test("a room is opened by touch, waits while its host is in another app, is joined by its QR code, and refuses a third", async (context) => {
  const options = { permissions: ["clipboard-read", "clipboard-write"] };
  const host = await arrive(context, "", { scripts: [staySilent, letHide], options });
  for (const id of ["mode-lane", "players-online"]) await host.tap(id);
  assert.equal(network.connections(), 0);
  await host.tap("start");
  await isTold(host, "Waiting for your friend");
  await inRoom("waiting", host);
  const link = await scan(host);
  assert.match(link, new RegExp(`^${site.url}\\?room=[0-9A-Z]{12}$`));
  await host.tap("invite");
  await isTold(host, "Copied");
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), link);

  await setHidden(host, true);
  const guest = await arrive(context, link.split("?")[1]);
  await isTold(guest, "when your friend comes back");
  await setHidden(host, false);
  await inRoom("playing", host, guest);
  assert.equal((await guest.state()).screen, "siege");

  await setHidden(host, true);
  await inRoom("lost", guest);
  await isTold(await arrive(context, link.split("?")[1]), "This room is full");
});

test("through delay, a cut, a reload, a hidden tab and a restarted relay, two browsers end 20 waves alike", { timeout: 600_000 }, async (context) => {
  const link = "room=TWENTYWAVES&mode=lane&seats=2&seed=3&points=100&twist=gold_rush";
  const host = await arrive(context, link, { scripts: [...SHORTCUTS, keepTheEnd, letHide] });
  await isTold(host, "Waiting for your friend");
  const guest = await arrive(context, link, { scripts: [...SHORTCUTS, keepTheEnd] });
  const players = [host, guest];
  await inRoom("playing", ...players);

  const playUntil = (wave) => Promise.all(players.map((visit) => play(visit, wave)));
  const mishaps = [
    [2, () => network.cutNewest()],
    [4, () => guest.page.reload()],
    [6, () => network.restartRelay()],
    [8, () => setHidden(host, true).then(() => inRoom("lost", guest)).then(() => guest.wait(120)).then(() => setHidden(host, false))],
  ];
  for (const [wave, happen] of mishaps) {
    await playUntil(wave);
    await Promise.all([Promise.any(players.map((visit) => inRoom("lost", visit))), happen()]);
    await inRoom("playing", ...players);
  }
  await playUntil(Infinity);

  const [ours, theirs] = await Promise.all(players.map(endOf));
  assert.deepEqual(ours, theirs);
  context.diagnostic(`The siege was ${ours.view.outcome} in wave ${ours.view.wave}.`);
  assert.ok(ours.view.wave > 10, "the game has outlasted every mishap and its first boss");
  assert.equal(network.output().trim().split("\n").length, 1, "the relay has printed only where it is");
});

test("the desktop game and a browser play each other", ON_X11, async (context) => {
  const host = await arrive(context, "room=CROSSPLAY&mode=lane&seed=3");
  await isTold(host, "Waiting for your friend");
  const desktop = await openDesktop(context);
  const summons = () => desktop.saved("run-lane")?.game.battle.siege.view.fields.map((field) => field.summons) ?? [];
  await desktop.run(["--relay", network.url, "--room", "cross-play"], async ({ until }) => {
    await inRoom("playing", host);
    await host.tap("summon");
    await until(() => summons()[0] === 1 && summons()[1] > 0, ["key", "s"]);
    await host.page.waitForSelector("[data-id^=ally-]", { state: "attached" });
    // Long enough for several hashes to be compared.
    await host.page.waitForSelector("[data-id=term-wave][aria-label*=': 2 / 20']", { state: "attached" });
    assert.equal((await host.state()).room, "playing");
    assert.doesNotMatch((await host.state()).status, /drifted/);
  });
  await inRoom("lost", host);
});
