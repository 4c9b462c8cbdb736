// Prepares saves through the `play` subcommand.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BINARY = fileURLToPath(new URL("../../target/debug/three-roads", import.meta.url));
const SEEDS_TO_TRY = 60;

/**
 * Sends lines to `play`, and returns its answers.
 * @param {object[]} requests
 * @returns {any[]}
 */
export function play(requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const output = execFileSync(BINARY, ["play"], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

/**
 * Runs `use` with the path of a file in a folder that is removed afterwards.
 * @template T
 * @param {(path: string) => T} use
 */
export function withScratchFile(use) {
  const folder = mkdtempSync(join(tmpdir(), "three-roads-"));
  try {
    return use(join(folder, "save.json"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The text of an export of the casual bot's game at `until`, from the first seed that gets there.
 * @param {{ setup?: { mode: string, seed?: number }, prologue?: string, until?: object, patch?: Record<string, unknown>,
 *   append?: Record<string, unknown[]>, then?: unknown[] }} scene
 */
export function prepare({ setup = { mode: "journey" }, prologue, until = {}, patch = {}, append = {}, then = [] }) {
  const save = withScratchFile((file) => {
    const first = setup.seed ?? 1;
    for (let seed = first; seed < first + SEEDS_TO_TRY; seed++) {
      const way = prologue ? [{ prologue }] : [{ new: { ...setup, seed } }, { bot: { until } }];
      const answers = play([...way, { save: file }]);
      if (answers.every((answer) => !answer.error)) return JSON.parse(readFileSync(file, "utf8"));
    }
    throw new Error(`No seed reaches ${JSON.stringify(until)}`);
  });
  for (const [pointer, value] of Object.entries(patch)) {
    const keys = pointer.split("/").slice(1);
    keys.slice(0, -1).reduce((parent, key) => parent[key], save.data)[keys[keys.length - 1]] = value;
  }
  for (const [pointer, items] of Object.entries(append)) {
    pointer.split("/").slice(1).reduce((parent, key) => parent[key], save.data).push(...items);
  }
  if (then.length > 0) save.data.runs[setup.mode].game = replay(JSON.stringify(save), then).game;
  return JSON.stringify(save);
}

/**
 * What `play` makes of some commands, from a set-up or from the text of an export.
 * @param {object | string} start
 * @param {unknown[]} commands
 * @returns {{ hash: string, legal: { kind: string, command: unknown }[], game: any }}
 */
export function replay(start, commands) {
  return withScratchFile((file) => {
    if (typeof start === "string") writeFileSync(file, start);
    const opening = typeof start === "string" ? { load: file } : { new: start };
    const answers = play([opening, ...commands.map((command) => ({ do: command })), { save: file }]);
    const refusal = answers.find((answer) => answer.error);
    if (refusal) throw new Error(refusal.error);
    const { profile, runs } = JSON.parse(readFileSync(file, "utf8")).data;
    const { hash, legal } = answers[answers.length - 1];
    return { hash, legal, game: runs[profile.playing].game };
  });
}
