// The real relay, as a program of its own on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../relay/main.js", import.meta.url));

/** @param {string[]} launcher What comes before `node`, such as a program that pins it to a core. */
export async function startRelay(launcher = []) {
  const [program, ...options] = [...launcher, process.execPath, MAIN, "127.0.0.1", "0"];
  const child = spawn(program, options);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await once(child.stdout, "data");
  const url = /** @type {string} */ (output.match(/ws:\S+/)?.[0]);
  return {
    url,
    pid: child.pid,
    /** All that it has printed. */
    output: () => output,
    kill: () => child.kill("SIGKILL"),
  };
}
