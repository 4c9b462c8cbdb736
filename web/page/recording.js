// The recording of the run on screen, put together from storage, since a game that has stopped can write none.

import { read } from "./storage.js";

/** As in `src/save/saves.rs`. */
const LOG_PAGE = 64;

/** Returns an empty text if there is no run, or its saves cannot be read. */
export function lastRecording() {
  try {
    const slot = Number(read("slot") ?? 0);
    const open = (/** @type {string} */ key) => JSON.parse(read(slot > 0 ? `slot${slot + 1}-${key}` : key) ?? "");
    const mode = open("profile").data.playing;
    const saved = open(`run-${mode}`);
    const { id, game, log } = saved.data;
    const pages = Array.from({ length: log.earlier / LOG_PAGE }, (_, page) => open(`log-${mode}-${page}`).data);
    const commands = log.is_whole ? [...pages.flat(), ...log.latest] : null;
    const data = { rules: log.rules, setup: log.setup, loadout: log.loadout, commands, state: { id, game, log: null } };
    return JSON.stringify({ ...saved, kind: "recording", data });
  } catch {
    return "";
  }
}
