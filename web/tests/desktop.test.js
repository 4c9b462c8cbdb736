// The desktop build, on a virtual display and with no sound device.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { BINARY, replay } from "../tools/prepare.js";

const SETUP = { mode: "journey", seed: 1 };
// End turn, and then the button of the dialog that asks because nobody has acted.
const END_TURN_CLICKS = [["1210", "680"], ["800", "405"]].flatMap((point) => ["mousemove", ...point, "click", "1"]);
const POLL_MILLISECONDS = 250;
const MOST_POLLS = 240;
// Nothing of the user's session: no display, no sound server, and no ALSA device.
const BARE = { PATH: process.env.PATH, ALSA_CONFIG_PATH: "/dev/null" };

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "three-roads-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function startDisplay(context) {
  const options = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return `:${String(number).trim()}`;
}

const readGame = (folder, name) => JSON.parse(readFileSync(join(folder, name), "utf8")).data.game;

function savedTurn(folder) {
  try {
    return readGame(folder, "run-journey.json").battle.skirmish.board.turn;
  } catch (error) {
    if (error.code === "ENOENT") return 0;
    throw error;
  }
}

/** Opens the game, repeats `input` until the save is past `turn`, and closes it. A busy screen takes no orders. */
async function endTurn({ folder, env }, flags, input, turn) {
  const game = spawn(BINARY, ["--save-dir", folder, ...flags], { env });
  const closed = once(game, "close");
  let output = "";
  for (const stream of [game.stdout, game.stderr]) stream.on("data", (text) => (output += text));
  try {
    for (let polls = 0; savedTurn(folder) <= turn; polls++) {
      assert.ok(polls < MOST_POLLS && game.exitCode === null, `the turn did not end. ${output}`);
      execFileSync("xdotool", input, { env });
      await pause(POLL_MILLISECONDS);
    }
  } finally {
    game.kill();
    await closed;
  }
  assert.equal(output, "");
}

function assertSavesMatchPlay(folder) {
  const gameAt = (turn) => replay(SETUP, Array(turn - 1).fill({ skirmish: "end_turn" })).game;
  const turn = savedTurn(folder);
  assert.deepEqual(readGame(folder, "run-journey.json"), gameAt(turn));
  assert.deepEqual(readGame(folder, "run-journey.previous.json"), gameAt(turn - 1));
}

test("the desktop game takes a click, saves it, and after a restart goes on by keyboard", async (context) => {
  const folder = scratchFolder(context);
  const desktop = { folder, env: { ...BARE, HOME: folder, DISPLAY: await startDisplay(context) } };
  await endTurn(desktop, ["--mode", "journey", "--seed", "1"], END_TURN_CLICKS, 1);
  assertSavesMatchPlay(folder);
  await endTurn(desktop, [], ["key", "e"], savedTurn(folder));
  assertSavesMatchPlay(folder);
});

test("with no display it says so in one line, and saves nothing", (context) => {
  const saves = join(scratchFolder(context), "saves");
  const { status, stdout, stderr } = spawnSync(BINARY, ["--save-dir", saves], { env: BARE, encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
  assert.match(stderr, /^three-roads: no display[^\n]*\n$/);
  assert.equal(existsSync(saves), false);
});
