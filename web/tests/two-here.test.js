// Two players at one screen, on a site with no relay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./harness.js";

const visitGame = useBrowser();
const LINK = "mode=lane&seats=2&seed=3";
const summons = async (visit) => (await visit.stored("lane")).battle.siege.view.fields.map((field) => field.summons);

test("two fingers at once on a tablet summon for two purses", async () => {
  const visit = await visitGame({ link: LINK }, { width: 600, height: 768, touch: true });
  const fingers = [await visit.find("summon"), await visit.find("summon.second")];
  await visit.gesture([["touchStart", fingers.slice(0, 1)], ["touchStart", fingers], ["touchEnd", []]]);
  assert.deepEqual(await summons(visit), [1, 1]);
});

test("on a wide screen one has the mouse while the other has the arrows and Enter", async () => {
  const visit = await visitGame({ link: LINK }, { width: 1280, height: 720, touch: false });
  await visit.page.focus("[data-id='summon.second']");
  await visit.settle();
  await visit.tap("summon");
  for (const key of ["Enter", "0", "s"]) await visit.page.keyboard.press(key);
  await visit.settle();
  assert.deepEqual(await summons(visit), [2, 2]);
});

test("with no relay the game offers one device, and a room's link opens no socket", async () => {
  const refuseSockets = () => (window.WebSocket = function () {
    console.error("a socket was opened");
  });
  const visit = await visitGame({ link: "room=7K01M2PQZZ9A", scripts: [refuseSockets] });
  assert.match((await visit.state()).status, /has no relay/);
  for (const id of ["okay", "mode-lane"]) await visit.tap(id);
  const offered = (await visit.state()).controls.map(({ id }) => id).filter((id) => id.startsWith("players-"));
  assert.deepEqual(offered, ["players-alone", "players-here"]);
});
