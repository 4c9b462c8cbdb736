// The desktop game on a virtual display, with no sound device.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import x11 from "x11";
import { BINARY } from "../tools/prepare.js";

const POLL_MILLISECONDS = 100;
const PATIENCE_MILLISECONDS = 60_000;
// Nothing of the user's session: no display, no file dialog, no sound server, and no ALSA device.
export const BARE = { PATH: process.env.PATH, ALSA_CONFIG_PATH: "/dev/null", DBUS_SESSION_BUS_ADDRESS: "disabled:" };

/** The options of a test that opens the desktop's window. */
export const ON_X11 = { skip: process.platform !== "linux" && "it needs Xvfb" };

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "three-roads-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A display and a folder of saves, which last as long as the test. */
export async function openDesktop(context, binary = BINARY) {
  const options = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  const home = scratchFolder(context);
  return new Desktop(binary, home, { ...BARE, HOME: home, DISPLAY: `:${String(number).trim()}` });
}

class Desktop {
  constructor(binary, home, env) {
    Object.assign(this, { binary, home, env, folder: join(home, "saves") });
  }

  /** Leaves an export for the next start to take, as it does an import that a kill cut short. */
  import(save) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, "import.json"), save);
  }

  /** The data under a key, found as the game finds it. A file that is only half written throws. */
  saved(key) {
    for (const name of [`${key}.json`, `${key}.previous.json`]) {
      try {
        const contents = JSON.parse(readFileSync(join(this.folder, name), "utf8"));
        return contents.data ?? contents;
      } catch (error) {
        if (error.code !== "ENOENT") throw error;
      }
    }
  }

  /** @param {string[]} input Arguments of xdotool. */
  send(input) {
    return promisify(execFile)("xdotool", input, { env: this.env });
  }

  /** Does what a window manager does for the close button. */
  async askToClose() {
    const { stdout } = await this.send(["search", "--name", "Three Roads"]);
    const { client } = await promisify(x11.createClient)({ display: this.env.DISPLAY });
    const atom = (name) => promisify(client.InternAtom).call(client, false, name);
    const [window, message] = [parseInt(stdout), Buffer.alloc(32)];
    // A ClientMessage of 32-bit words.
    message.set([33, 32]);
    [window, await atom("WM_PROTOCOLS"), await atom("WM_DELETE_WINDOW")].forEach((word, index) => message.writeUInt32LE(word, 4 + 4 * index));
    client.SendEvent(window, false, 0, message);
    await promisify(client.close).call(client);
  }

  /** Opens a window for the length of `use`, and then kills it. It must print nothing. */
  async run(flags, use) {
    const game = spawn(this.binary, ["--save-dir", this.folder, ...flags], { env: { ...this.env, PATH: this.home }, cwd: this.home });
    const [closed, holder] = [once(game, "close"), this.saved("holder")];
    const runTimes = [];
    let output = "";
    for (const stream of [game.stdout, game.stderr]) stream.on("data", (text) => (output += text));
    /** Repeats `input`, which is or returns the arguments of xdotool, until `done`, since a busy screen takes no orders. */
    const until = async (done, input) => {
      for (const start = Date.now(); !done(); await pause(POLL_MILLISECONDS)) {
        assert.ok(Date.now() - start < PATIENCE_MILLISECONDS && game.exitCode === null, `never ${done}. ${output}`);
        if (input) await this.send(typeof input === "function" ? input() : input);
      }
    };
    /** Whether the loop has not run for the last ten times that this was asked. */
    const isAsleep = () => {
      runTimes.push(readFileSync(`/proc/${game.pid}/schedstat`, "utf8"));
      return runTimes.at(-1) === runTimes.at(-10);
    };
    try {
      await until(() => this.saved("holder") !== holder);
      await use({ until, kill: () => game.kill("SIGKILL"), isKilled: () => game.killed, exitCode: () => game.exitCode, isAsleep });
    } finally {
      game.kill("SIGKILL");
      await closed;
    }
    assert.equal(output, "");
  }
}
