// Photographs the scenes of tests/scenes/: node shots.js OUT_DIR [NAME_PATTERN [SIZE...]]

import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { prepare } from "./prepare.js";
import { PHONE, openSite } from "./visit.js";

const SCENES = fileURLToPath(new URL("../../tests/scenes", import.meta.url));
const SIZES = ["360x640", "390x844", "844x390", "768x1024", "1920x1080"];
// Long enough for a dialog to fade in and for floating numbers to go.
const POSE_MILLISECONDS = 500;
// Enough for a backdrop to be painted at its new size.
const SHARPENING_FRAMES = 16;

const [out, pattern = "", ...askedSizes] = process.argv.slice(2);
const scenes = readdirSync(SCENES)
  .flatMap((file) => JSON.parse(readFileSync(join(SCENES, file), "utf8")))
  // Only the desktop draws its own screen after a panic, and only the Rust tests can speak for a relay or a friend.
  .filter((scene) => !scene.panics && !scene.relay && !scene.guest && new RegExp(pattern).test(scene.name));
if (scenes.length === 0) throw new Error(`No scene's name matches ${pattern}`);

function refuseWrites() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

mkdirSync(out, { recursive: true });
const site = await openSite();
try {
  for (const scene of scenes) {
    const visit = await site.visit(PHONE, { save: (scene.setup ?? scene.prologue) && prepare(scene) });
    if (scene.full) await visit.page.addInitScript(refuseWrites);
    if (scene.tablet) await visit.resize(768, 1024);
    if (scene.link) await visit.go(scene.link);
    for (const id of scene.taps ?? []) await visit.tap(id);
    if (scene.twice) await visit.secondTab();
    if (scene.import) await visit.importFile(scene.import);
    await visit.page.waitForTimeout(POSE_MILLISECONDS);
    for (const size of askedSizes.length > 0 ? askedSizes : SIZES) {
      const [width, height] = size.split("x").map(Number);
      await visit.resize(width, height);
      for (let frame = 0; frame < SHARPENING_FRAMES; frame++) await visit.settle();
      await visit.page.screenshot({ path: join(out, `${scene.name}-${size}.png`) });
    }
    console.log(scene.name, ...visit.console);
    await visit.close();
  }
} finally {
  await site.close();
}
