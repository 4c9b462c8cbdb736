// What build.sh does on machines that lack something. Each is a PATH of stand-ins, so nothing is fetched or installed.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./desktop.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BASICS = ["bash", "sh", "sed", "touch", "mkdir", "chmod", "env", "grep"];
const OLD_RUST = { rustc: 'echo "rustc 1.63.0"', cargo: "" };

/** Runs `steps` with only these programs, each of which says how it was called and then runs its script. */
function setUp(context, programs, steps) {
  const home = scratchFolder(context);
  for (const name of BASICS) symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(home, name));
  for (const [name, script] of Object.entries({ uname: "echo Linux", cc: "", ...programs })) {
    writeFileSync(join(home, name), `#!/bin/sh\necho "${name} $*" >&2\n${script}\n`, { mode: 0o755 });
  }
  const script = `set -euo pipefail; source web/tools/setup.sh; ${steps}`;
  return spawnSync(join(home, "bash"), ["-c", script], { cwd: ROOT, env: { HOME: home, PATH: home }, encoding: "utf8" });
}

test("an old Rust is passed over for a new one from rustup, or else from conda-forge", (context) => {
  const { status, stdout } = setUp(context, { ...OLD_RUST, rustup: "" }, 'need_rust; echo "$RUSTUP_TOOLCHAIN"');
  assert.deepEqual([status, stdout], [0, "1.96.0\n"]);
  const conda = setUp(context, { ...OLD_RUST, micromamba: 'mkdir -p "$5"' }, 'need_rust; echo "$PATH"');
  assert.match(conda.stdout, /^[^:]*three-roads\/toolchain\/bin:/);
});

test("with neither Rust nor micromamba, rustup goes into the cache", (context) => {
  const installer = 'mkdir -p "$CARGO_HOME/bin"; cd "$CARGO_HOME/bin"; echo "#!/bin/sh" >rustup; chmod +x rustup';
  const { status, stdout } = setUp(context, { curl: `echo '${installer}'` }, 'need_rust; echo "$RUSTUP_TOOLCHAIN $PATH"');
  assert.equal(status, 0);
  assert.match(stdout, /^1\.96\.0 [^:]*three-roads\/cargo\/bin:/);
});

test("what cannot be set up is named with the one command to run", (context) => {
  const cases = [
    [{}, "need_rust", /again: curl .* \| sh\n$/],
    [{ curl: "exit 6" }, "need_rust", /again: curl .* \| sh\n$/],
    [{ ...OLD_RUST, rustup: "exit 1" }, "need_rust", /again: rustup update stable/],
    [{ uname: "echo Darwin" }, "need_node", /again: brew install node\n$/],
    [{ sudo: '"$@"', "apt-get": "exit 100" }, "need xz xz-utils xz", /again: sudo apt-get install xz-utils\n$/],
  ];
  for (const [programs, step, advice] of cases) {
    const { status, stderr } = setUp(context, programs, step);
    assert.equal(status, 1, step);
    assert.match(stderr, advice);
  }
});

test("macOS gets its tools from Homebrew, and needs no virtual display", (context) => {
  const { status, stderr } = setUp(context, { uname: "echo Darwin", brew: "" }, "need xz xz-utils xz; need_virtual_display");
  assert.deepEqual([status, stderr.match(/^brew.*/gm)], [0, ["brew install xz"]]);
});
