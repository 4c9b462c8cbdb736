// The picture that a run ends in, saved and shared.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { prepare } from "../tools/prepare.js";
import { useBrowser } from "./harness.js";

const open = useBrowser();
const finishedRun = () => prepare({ setup: { mode: "dice" }, until: { phase: "result" } });

/** Runs in the page. The first share goes through, and the browser refuses any after it. */
function shareOnce() {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (window.shared) throw new DOMException("", "NotAllowedError");
    window.shared = [file.name, file.type];
  };
}

async function downloadedBy(visit, id) {
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.tap(id)]);
  assert.equal(download.suggestedFilename(), "three-roads-run.png");
  return readFileSync(await download.path());
}

test("a run's picture is saved as a PNG, shared as one, and downloaded if sharing is refused", async () => {
  const visit = await open({ save: finishedRun(), scripts: [shareOnce] });
  await visit.tap("picture");
  const png = await downloadedBy(visit, "save-picture");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 950, 1520]);
  assert.ok(png.length > 200_000, "it is blank");

  await visit.tap("share-picture");
  await visit.page.waitForFunction(() => window.shared);
  assert.deepEqual(await visit.page.evaluate(() => window.shared), ["three-roads-run.png", "image/png"]);
  assert.ok((await downloadedBy(visit, "share-picture")).equals(png));
});
