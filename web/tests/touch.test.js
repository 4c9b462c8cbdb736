// What fingers do, on purpose and by accident.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare, replay } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";
import { siegeUnderWay, skirmishStart } from "./saves.js";

const SUMMON = { siege: "summon" };
const open = useBrowser();

test("from a first visit, the first battle move takes three taps", async () => {
  const visit = await open();
  await assertShows(visit, "title");
  await visit.tapAt(await visit.find("play"));
  await assertShows(visit, "skirmish");
  await visit.tapAt(await visit.find("unit-0"));
  const tile = await visit.find("tile-");
  await visit.tapAt(tile);
  const [leader] = (await visit.stored("journey")).battle.skirmish.board.fighters;
  assert.equal(`tile-${leader.at.join("-")}`, tile.id);
});

const doubleTap = (visit, control) => visit.gesture(Array(2).fill([["touchStart", [control]], ["touchEnd", []]]).flat());

test("a double tap on Erase asks and does not answer, and one on Summon summons twice", async () => {
  const save = siegeUnderWay();
  const visit = await open({ save });
  await doubleTap(visit, await visit.find("summon"));
  assert.deepEqual(await visit.stored("lane"), replay(save, [SUMMON, SUMMON]).game);
  for (const id of ["menu", "to-title", "slots"]) await visit.tap(id);
  await doubleTap(visit, await visit.find("erase"));
  await assertShows(visit, "title", "erase");
  assert.ok(await visit.stored("lane"));
});

test("a finger taps while a thumb rests on the screen", async () => {
  const save = siegeUnderWay();
  const visit = await open({ save });
  const [thumb, finger] = [await visit.find("menu"), await visit.find("summon")];
  await visit.gesture([["touchStart", [thumb]], ["touchStart", [thumb, finger]], ["touchEnd", []]]);
  await assertShows(visit, "siege");
  assert.deepEqual(await visit.stored("lane"), replay(save, [SUMMON]).game);
});

test("repeated fast taps on a chosen map node start one battle", async () => {
  const save = prepare({ setup: { mode: "dice" }, until: { phase: "map" } });
  const visit = await open({ save });
  const node = await visit.find("node-/Duel");
  await visit.tapAt(node);
  await visit.settle(true);
  await visit.gesture(Array(6).fill([["touchStart", [node]], ["touchEnd", []]]).flat());
  assert.equal((await visit.state()).screen, "duel");
  const travel = { road: { travel: Number(node.id.replace("node-", "")) } };
  assert.deepEqual(await visit.stored("dice"), replay(save, [travel]).game);
});

test("a tap shorter than a frame counts once", async () => {
  const save = siegeUnderWay();
  const visit = await open({ save });
  // Only events sent within one task are sure to have no frame between them.
  await visit.page.evaluate(({ x, y }) => {
    const target = document.querySelector("canvas");
    const changedTouches = [new Touch({ identifier: 0, target, clientX: x, clientY: y })];
    for (const type of ["touchstart", "touchend"]) target.dispatchEvent(new TouchEvent(type, { changedTouches, cancelable: true }));
  }, await visit.find("summon"));
  await visit.settle();
  assert.deepEqual(await visit.stored("lane"), replay(save, [SUMMON]).game);
});

test("a cancelled touch does nothing, and the next tap works", async () => {
  const save = siegeUnderWay();
  const visit = await open({ save });
  const summon = await visit.find("summon");
  await visit.gesture([["touchStart", [summon]], ["touchCancel", []]]);
  assert.deepEqual(await visit.stored("lane"), replay(save, []).game);
  await visit.tapAt(summon);
  assert.deepEqual(await visit.stored("lane"), replay(save, [SUMMON]).game);
});

test("a dialog swallows the tap beneath it", async () => {
  const visit = await open({ save: siegeUnderWay() });
  const speed = await visit.find("speed");
  await visit.tap("missions");
  assert.equal(await visit.find("speed"), undefined);
  await visit.tapAt(speed);
  await assertShows(visit, "siege");
  assert.equal((await visit.find("speed")).label, speed.label);
  await visit.tapAt(speed);
  assert.notEqual((await visit.find("speed")).label, speed.label);
});

test("a long press inspects a unit, and its release is no tap", async () => {
  const visit = await open({ save: skirmishStart() });
  await visit.gesture([["touchStart", [await visit.find("unit-0")]]]);
  await visit.page.waitForSelector("body[data-dialog=fighter]");
  await visit.gesture([["touchEnd", []]]);
  await assertShows(visit, "skirmish", "fighter");
  await visit.page.keyboard.press("Escape");
  await visit.settle();
  assert.equal((await visit.find("unit-0")).pressed, false);
});

test("a pinch zooms the board in and out, and selects nothing", async () => {
  const visit = await open({ save: skirmishStart() });
  const unit = await visit.find("unit-0");
  const fingers = (spread) => [-spread, spread].map((offset) => ({ x: unit.x + offset, y: unit.y }));
  const pinch = (from, to) => visit.gesture([["touchStart", fingers(from)], ["touchMove", fingers(to)], ["touchEnd", []]]);

  await pinch(40, 60);
  const zoomed = await visit.find("unit-0");
  assert.ok(Math.abs(zoomed.width - unit.width * 1.5) <= 2, `${unit.width} px became ${zoomed.width}`);
  assert.equal(zoomed.pressed, false);
  await pinch(80, 20);
  assert.deepEqual(await visit.find("unit-0"), unit);
});
