// Files that move between the browser and the desktop, and a browser that will not store.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, replay } from "../tools/prepare.js";
import { ON_X11, openDesktop } from "./desktop.js";
import { assertShows, useBrowser } from "./harness.js";
import { duelStart, siegeUnderWay } from "./saves.js";

const ROLL = { duel: "roll" };
const END_TURN = { skirmish: "end_turn" };
const open = useBrowser();

async function exported(visit) {
  await visit.tap("menu");
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.tap("export")]);
  assert.equal(download.suggestedFilename(), "three-roads-save.json");
  return readFileSync(await download.path(), "utf8");
}

const exportedHash = async (visit) => replay(await exported(visit), []).hash;

test("a duel's export has the hash that play gives for the same commands", async () => {
  const visit = await open({ link: "mode=dice&seed=7" });
  for (const id of ["roll", "roll", "strike"]) await visit.tap(id);
  assert.equal(await exportedHash(visit), replay({ mode: "dice", seed: 7 }, [ROLL, ROLL, { duel: "strike" }]).hash);
});

test("the menu's recording of a reloaded run plays back on the desktop build", async () => {
  const visit = await open({ link: "mode=dice&seed=7" });
  await visit.tap("roll");
  await visit.reload();
  await visit.tap("strike");
  await visit.tap("menu");
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.tap("record")]);
  assert.equal(download.suggestedFilename(), "three-roads-recording.json");
  const recording = readFileSync(await download.path(), "utf8");
  const commands = [ROLL, { duel: "strike" }];
  assert.deepEqual(JSON.parse(recording).data.commands, commands.map((command) => ({ seat: "player", tick: 0, command })));
  assert.equal(replay(recording, []).hash, replay({ mode: "dice", seed: 7 }, commands).hash);
});

test("a skirmish's export has the hash that play gives after the same enemy phases", async () => {
  const visit = await open({ link: "mode=journey&seed=1" });
  for (let turns = 0; turns < 2; turns++) {
    await visit.tap("end-turn");
    if (await visit.find("confirm")) await visit.tap("confirm");
  }
  assert.equal(await exportedHash(visit), replay({ mode: "journey", seed: 1 }, [END_TURN, END_TURN]).hash);
});

test("a cut-short import is refused and changes nothing, and a whole one is then taken", async () => {
  const visit = await open({ save: duelStart() });
  const storage = () => visit.store();
  const [before, other] = [await storage(), siegeUnderWay()];
  await visit.importFile(other.slice(0, other.length / 2));
  await assertShows(visit, "duel", "problem");
  await visit.tap("okay");
  assert.deepEqual(await storage(), before);

  await visit.importFile(other);
  await visit.tap("replace");
  await assertShows(visit, "siege");
});

test("a profile goes from the browser to the desktop, is played there, and comes back as Notepad saves it", ON_X11, async (context) => {
  const [first, desktop] = [await open({ link: "mode=dice&seed=7" }), await openDesktop(context)];
  await first.tap("roll");
  const sent = await exported(first);
  await first.close();
  // With no file dialog, this is the file that the menu imports and exports.
  const file = join(desktop.home, "three-roads-save.json");
  writeFileSync(file, sent);
  const game = () => desktop.saved("run-dice")?.game;
  await desktop.run([], async ({ until }) => {
    await desktop.send(["key", "Escape", "i"]);
    await until(game, ["key", "y"]);
    await until(() => game().battle.duel.view.rerolls_used > 0, ["key", "r"]);
  });
  // An export with no dialog writes over nothing.
  const next = join(desktop.home, "three-roads-save (1).json");
  await desktop.run([], async ({ until }) => {
    await desktop.send(["key", "Escape", "x"]);
    await until(() => existsSync(next));
  });
  assert.equal(readFileSync(file, "utf8"), sent);
  const back = JSON.parse(readFileSync(next, "utf8"));
  const played = replay(sent, Array(game().battle.duel.view.rerolls_used).fill(ROLL)).game;
  assert.deepEqual([back.data.profile, back.data.runs.dice.game], [JSON.parse(sent).data.profile, played]);

  const indented = JSON.stringify(back, null, 2).replaceAll("\n", "\r\n");
  const second = await open();
  await second.importFile(Buffer.from(`\ufeff${indented}`, "utf16le"));
  await second.tap("replace");
  assert.deepEqual(JSON.parse(await exported(second)), back);
});

test("games that the desktop build recorded end with the same hashes in the browser", async (context) => {
  const visit = await open();
  const count = process.env.SOAK ? 60 : 4;
  let commands = 0;
  for (let seed = 0; seed < count; seed++) {
    const mode = ["journey", "tactics", "dice", "lane"][seed % 4];
    const [difficulty, points] = [["normal", 0], ["hard", 50], ["lunatic", 100]][seed % 3];
    const flags = Object.entries({ mode, seed, difficulty, points, bot: seed % 5 === 4 ? "random" : "casual" });
    const recording = execFileSync(BINARY, ["record", ...flags.map(([name, value]) => `--${name}=${value}`)], { maxBuffer: 1 << 26 });
    await visit.importFile(recording);
    // The game refuses a recording whose hash is not its own.
    assert.equal((await visit.state()).dialog, "import", (await visit.state()).status);
    await visit.tap("replace");
    const { data } = JSON.parse(recording);
    assert.deepEqual(await visit.stored(mode), replay(String(recording), []).game, String(flags));
    commands += data.commands.length;
  }
  context.diagnostic(`${count} games, ${commands} commands`);
});

test("with storage blocked, the game warns once, plays on and can still export", async () => {
  const visit = await open();
  await visit.page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: deny });
    IDBFactory.prototype.open = deny;
  });
  await visit.go("mode=dice&seed=7");
  await assertShows(visit, "duel", "save-trouble");
  assert.match((await visit.state()).status, /cannot save.*denies access/);
  await visit.tap("okay");
  await visit.tap("roll");
  await assertShows(visit, "duel");
  assert.equal(await exportedHash(visit), replay({ mode: "dice", seed: 7 }, [ROLL]).hash);
});
