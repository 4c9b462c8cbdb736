// The desktop build's window, input and folder of saves.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { BINARY, replay } from "../tools/prepare.js";
import { BARE, ON_X11, openDesktop, scratchFolder } from "./desktop.js";

const SETUP = { mode: "journey", seed: 1 };
const FLAGS = ["--mode", "journey", "--seed", "1"];
// End turn, and then the button of the dialog that asks because nobody has acted.
const END_TURN_CLICKS = [["1210", "680"], ["800", "455"]].flatMap((point) => ["mousemove", ...point, "click", "1"]);

const gameAt = (turn) => replay(SETUP, Array(turn - 1).fill({ skirmish: "end_turn" })).game;
const savedTurn = (desktop) => desktop.saved("run-journey")?.game.battle.skirmish.board.turn ?? 0;

function assertSavesMatchPlay(desktop) {
  const turn = savedTurn(desktop);
  assert.deepEqual(desktop.saved("run-journey").game, gameAt(turn));
  assert.deepEqual(desktop.saved("run-journey.previous").game, gameAt(turn - 1));
}

test("the desktop game saves a click, goes on by keyboard after a restart, and outlives a damaged save", ON_X11, async (context) => {
  const desktop = await openDesktop(context);
  await desktop.run(FLAGS, ({ until }) => until(() => savedTurn(desktop) > 1, END_TURN_CLICKS));
  assertSavesMatchPlay(desktop);
  const first = savedTurn(desktop);
  await desktop.run([], ({ until }) => until(() => savedTurn(desktop) > first, ["key", "e"]));
  assertSavesMatchPlay(desktop);

  const [last, file] = [savedTurn(desktop), join(desktop.folder, "run-journey.json")];
  truncateSync(file, 100);
  const damaged = readFileSync(file, "utf8");
  await desktop.run([], ({ until }) => until(() => existsSync(file) && readFileSync(file, "utf8") !== damaged));
  assert.deepEqual(desktop.saved("run-journey").game, gameAt(last - 1));
  assert.equal(readFileSync(join(desktop.folder, "run-journey.damaged.json"), "utf8"), damaged);
});

test("a second window stops the first, which takes the game back as the second left it", ON_X11, async (context) => {
  const desktop = await openDesktop(context);
  await desktop.run(FLAGS, async (first) => {
    await first.until(() => savedTurn(desktop) === 1);
    await desktop.run([], ({ until }) => until(() => savedTurn(desktop) > 1, ["key", "e"]));
    const [turn, holder] = [savedTurn(desktop), desktop.saved("holder")];
    // Were the first still playing, these would end its own turn 1 and save that.
    await first.until(() => desktop.saved("holder") !== holder, ["key", "e", "e", "p"]);
    await first.until(() => savedTurn(desktop) > turn, ["key", "e"]);
  });
  assertSavesMatchPlay(desktop);
});

test("the close button closes an idle window, and a running siege is saved as it stood", ON_X11, async (context) => {
  const desktop = await openDesktop(context);
  await desktop.run([], async ({ until, exitCode, isAsleep }) => {
    await until(isAsleep);
    await desktop.askToClose();
    await until(() => exitCode() === 0);
  });
  await desktop.run(["--mode", "lane"], async ({ until, exitCode }) => {
    const tick = () => desktop.saved("run-lane")?.game.battle.siege.view.tick;
    await until(() => tick() > 0, ["key", "s"]);
    await pause(1000);
    const saved = tick();
    await desktop.askToClose();
    await until(() => exitCode() === 0);
    assert.ok(tick() > saved);
  });
});

test("with no display it says so in one line, and saves nothing", ON_X11, (context) => {
  const saves = join(scratchFolder(context), "saves");
  const { status, stdout, stderr } = spawnSync(BINARY, ["--save-dir", saves], { env: BARE, encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
  assert.match(stderr, /^three-roads: no display[^\n]*\n$/);
  assert.equal(existsSync(saves), false);
});
