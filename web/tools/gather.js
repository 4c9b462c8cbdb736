// Puts the parts of a web build into one folder, for the bundler: node gather.js CARGO_REPORT WASM OUT_DIR
// CARGO_REPORT is what the build printed with --message-format json.

import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const [report, wasm, out] = process.argv.slice(2);
const messages = readFileSync(report, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const artifactOf = (/** @type {string} */ name) => messages.find(({ target }) => target?.name === name);

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
copyFileSync(wasm, join(out, "game.wasm"));
// The loader must be the one of the miniquad that was compiled in.
copyFileSync(join(dirname(artifactOf("miniquad").manifest_path), "js/gl.js"), join(out, "gl.js"));

const game = artifactOf("three-roads").package_id;
const packs = join(messages.find((message) => message.out_dir && message.package_id === game).out_dir, "packs");
for (const name of readdirSync(packs)) copyFileSync(join(packs, name), join(out, `${name}.pack`));
