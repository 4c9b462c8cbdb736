// What the page promises to links, scripts and screen readers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../tools/prepare.js";
import { PHONE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";
import { duelStart, siegeUnderWay } from "./saves.js";

const ROLL = { duel: "roll" };
const open = useBrowser();

test("a link starts its run, resumes it, and asks before replacing another", async () => {
  const setup = { mode: "dice", seed: 7 };
  const visit = await open({ link: "mode=dice&seed=7" });
  assert.deepEqual(await visit.stored("dice"), replay(setup, []).game);
  await visit.tap("roll");
  const { game: rolled } = replay(setup, [ROLL]);

  await visit.page.goto("about:blank");
  await visit.go("mode=dice&seed=7");
  await assertShows(visit, "duel");
  assert.deepEqual(await visit.stored("dice"), rolled);

  await visit.go("mode=dice&seed=8");
  await assertShows(visit, "duel", "replace-run");
  await visit.tap("keep");
  assert.deepEqual(await visit.stored("dice"), rolled);

  await visit.go("mode=dice&seed=9");
  await visit.tap("replace");
  assert.deepEqual(await visit.stored("dice"), replay({ ...setup, seed: 9 }, []).game);
});

test("a bad link names its fault, and starts nothing", async () => {
  const visit = await open({ link: "mode=chess" });
  await assertShows(visit, "title", "problem");
  assert.match((await visit.state()).status, /chess/);
  await visit.tap("okay");
  await assertShows(visit, "title");
  assert.deepEqual(await visit.store(), {});
});

test("a download that fails, is cut short or is damaged says so, and going back recovers", async () => {
  const visit = await open();
  const address = await visit.page.$eval("#wasm", (link) => link.href);
  const whole = Buffer.from(await (await fetch(address)).arrayBuffer());
  const faults = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 404 }),
    (route) => route.fulfill({ body: "" }),
    (route) => route.fulfill({ body: "<p>Sign in to use this network</p>" }),
    (route) => route.fulfill({ body: whole.subarray(0, -100) }),
    (route) => route.fulfill({ body: whole.map((byte, index) => (index === 100_000 ? ~byte : byte)) }),
  ];
  for (const fault of faults) {
    await visit.page.route(address, fault);
    await assert.rejects(visit.reload(), /The game could not be downloaded/);
    await visit.page.unroute(address);
  }
  await Promise.all([visit.page.waitForEvent("load"), visit.page.click("#failure button")]);
  await visit.settle();
  await assertShows(visit, "title");
  visit.console.length = 0;
});

test("?lang picks the page's language, which a reload keeps", async () => {
  const visit = await open();
  const language = () => visit.page.getAttribute("html", "lang");
  assert.equal(await language(), "en");
  await visit.go("lang=pl");
  assert.equal(await language(), "pl");
  await visit.reload();
  assert.equal(await language(), "pl");
});

test("data-busy is present while a command plays out, and #status says what happened", async () => {
  const visit = await open({ save: duelStart() });
  const { status } = await visit.state();
  const changes = await visit.page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() => seen.push(document.body.dataset.busy === "")).observe(document.body, { attributeFilter: ["data-busy"] });
    return seen;
  });
  await visit.tap("roll");
  assert.deepEqual(await changes.jsonValue(), [true, false]);
  assert.equal(await visit.page.getAttribute("#status", "aria-live"), "polite");
  const spoken = (await visit.state()).status;
  assert.notEqual(spoken, status);
  assert.match(spoken, /[1-6]/);
});

test("a running siege is not busy", async () => {
  const visit = await open({ save: siegeUnderWay() });
  await visit.tap("unpause");
  await visit.settle(true);
  assert.ok(await visit.find("pause"));
  assert.equal(await visit.page.getAttribute("body", "data-busy"), null);
});

test("mirrored controls are labelled, let touches through, and take Enter as a tap", async () => {
  const save = siegeUnderWay();
  const visit = await open({ save });
  const { controls } = await visit.state();
  assert.deepEqual(controls.filter(({ id, label }) => !id || !label), []);
  assert.equal(new Set(controls.map(({ id }) => id)).size, controls.length);
  const pointerEvents = await visit.page.$$eval("#controls button", (all) => all.map((one) => getComputedStyle(one).pointerEvents));
  assert.deepEqual(new Set(pointerEvents), new Set(["none"]));

  await visit.page.focus("#controls [data-id=summon]");
  await visit.page.keyboard.press("Enter");
  await visit.settle();
  assert.deepEqual(await visit.stored("lane"), replay(save, [{ siege: "summon" }]).game);
});

test("an error that is not the game's own does not stop it", async () => {
  const visit = await open({ link: "mode=dice&seed=7" });
  await visit.page.addScriptTag({ content: "setTimeout(() => { throw new Error('an extension'); }); Promise.reject(0);" });
  await visit.tap("roll");
  assert.ok((await visit.find("strike")) && visit.console.some((line) => line.includes("an extension")));
  visit.console.length = 0;
});

test("a new pixel density redraws the canvas sharp, and taps still land", async () => {
  const visit = await open({ link: "mode=dice&seed=7", picture: true });
  const session = await visit.page.context().newCDPSession(visit.page);
  await session.send("Emulation.setDeviceMetricsOverride", { width: 390, height: 844, deviceScaleFactor: 2, mobile: false });
  await visit.tap("roll");
  assert.equal(await visit.page.$eval("canvas", (canvas) => canvas.width), 780);
  assert.ok(await visit.find("strike"));
});

test("the daily card turns over at the player's midnight, with no touch", async () => {
  const visit = await open({}, { ...PHONE, options: { timezoneId: "Europe/Warsaw", reducedMotion: "reduce" } });
  await visit.page.clock.install({ time: new Date("2027-03-01T23:58:00+01:00") });
  await visit.reload();
  await visit.tap("seeds");
  await visit.settle(true);
  const { label } = await visit.find("daily-dice");
  await visit.page.clock.fastForward("03:00");
  await visit.page.waitForFunction((old) => document.querySelector("[data-id=daily-dice]").ariaLabel !== old, label);
  await visit.tap("daily-dice");
  assert.equal((await visit.stored("dice")).run.setup.seed, 20270302);
});

test("a copy that the browser refuses is not called copied", async () => {
  const visit = await open({ link: "mode=dice&seed=7" });
  await visit.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))));
  for (const id of ["menu", "share"]) await visit.tap(id);
  await visit.page.waitForFunction(() => document.getElementById("status").textContent.includes("could not be copied"));
});
