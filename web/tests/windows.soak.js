// The archive for Windows, under Wine on a virtual display. `./build.sh soak windows` builds it first.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { BINARY } from "../tools/prepare.js";
import { openDesktop } from "./desktop.js";

const ARCHIVE = fileURLToPath(new URL("../../dist/three-roads-windows-x86_64.zip", import.meta.url));
const PATIENCE_SECONDS = 120;
// Rust takes its random bytes from this library of Windows 10, which Wine lacks before version 9.
const RANDOM_BYTES = `
  #include <windows.h>
  #include <ntsecapi.h>
  __declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) { return RtlGenRandom(bytes, length); }`;

test("the game for Windows plays the same games, opens its window, and saves a move that it then resumes", async (context) => {
  const running = {};
  const killAll = () => ["--kill", "--wait"].forEach((flag) => spawnSync("wineserver", [flag], running));
  // Registered first, so that Wine ends before its folder is removed.
  context.after(() => running.env && killAll());
  const desktop = await openDesktop(context);
  const { home } = desktop;
  // Without the overrides, Wine offers to download its own browser and .NET.
  const env = (running.env = { ...desktop.env, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" });
  const output = (program, flags, input) => execFileSync(program, flags, { env, cwd: home, input, encoding: "utf8", stdio: ["pipe", "pipe", "ignore"] });
  output("unzip", [ARCHIVE]);
  const version = output("wine", ["--version"]).trim();
  context.diagnostic(version);
  if (parseInt(version.replace("wine-", "")) < 9) output("x86_64-w64-mingw32-gcc", ["-shared", "-o", "bcryptprimitives.dll", "-x", "c", "-"], RANDOM_BYTES);

  const game = join(home, "three-roads.exe");
  const sim = ["sim", "--mode=journey", "--games=3"];
  assert.equal(JSON.parse(output("wine", [game, ...sim])).hash, JSON.parse(output(BINARY, sim)).hash);

  const duel = () => desktop.saved("run-dice")?.game.battle.duel.view;
  for (const [key, isDone] of [["r", () => duel()?.rolled], ["s", () => duel().turn > 1]]) {
    const window = spawn("wine", [game, "--save-dir", "saves", "--mode=dice", "--seed=7"], { env, cwd: home, stdio: "ignore" });
    for (let seconds = 0; !isDone(); seconds++) {
      assert.ok(seconds < PATIENCE_SECONDS && window.exitCode === null, `${key} did nothing`);
      await pause(1000);
      // With no window manager, only a click gives the window the keyboard. It is on the sky, where it opens nothing.
      await desktop.send(["mousemove", "30", "90", "click", "1", "key", key]);
    }
    killAll();
  }
  assert.deepEqual(readdirSync(desktop.folder).filter((name) => name.includes("damaged")), []);
});
