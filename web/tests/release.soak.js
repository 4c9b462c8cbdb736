// What a player downloads or installs runs with nothing of the checkout. `./build.sh soak release` builds the archives first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, openSite } from "../tools/visit.js";
import { BARE, openDesktop, scratchFolder } from "./desktop.js";

const CHECKOUT = new URL("../..", import.meta.url);
const inCheckout = (path) => fileURLToPath(new URL(path, CHECKOUT));

function unpack(context, pattern) {
  const [folder, archive] = [scratchFolder(context), readdirSync(inCheckout("dist")).find((name) => pattern.test(name))];
  execFileSync("tar", ["-xzf", inCheckout(`dist/${archive}`), "-C", folder]);
  assert.ok(["LICENSE", "CREDITS.md"].every((name) => readdirSync(folder).includes(name)));
  return folder;
}

async function assertRuns(context, binary) {
  const desktop = await openDesktop(context, binary);
  const output = (program, ...flags) => execFileSync(program, flags, { cwd: desktop.home, env: BARE, encoding: "utf8" });
  assert.doesNotMatch(output("ldd", binary), /asound|not found/);
  assert.ok(JSON.parse(output(binary, "check")).counts.class > 0);
  assert.equal(JSON.parse(output(binary, "sim", "--mode=journey", "--games=2")).stuck, 0);
  const hasRolled = () => desktop.saved("run-dice")?.game.battle.duel.view.rolled;
  await desktop.run(["--mode=dice"], ({ until }) => until(hasRolled, ["key", "r"]));
}

test("the desktop archive runs", async (context) => {
  await assertRuns(context, join(unpack(context, /^three-roads-linux-.*\.tar\.gz$/), "three-roads"));
});

test("the web archive plays", async (context) => {
  const site = await openSite(unpack(context, /^three-roads-web\.tar\.gz$/));
  context.after(() => site.close());
  const visit = await site.visit(PHONE, { link: "mode=dice" });
  await visit.tap("roll");
  assert.deepEqual([(await visit.stored("dice")).battle.duel.view.rolled, visit.console], [true, []]);
});

test("cargo install --git builds the last commit without ALSA's headers, and it runs", async (context) => {
  const root = scratchFolder(context);
  const flags = ["install", "--git", CHECKOUT.href, "--root", root, "--target-dir", inCheckout("target")];
  // A crate that needs a system library finds it through pkg-config, which here finds nothing.
  execFileSync("cargo", flags, { cwd: root, env: { ...process.env, PKG_CONFIG: "false" }, stdio: "inherit" });
  await assertRuns(context, join(root, "bin", "three-roads"));
});
