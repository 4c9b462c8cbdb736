// The archive for itch.io, in a frame on another site's page, as itch.io shows it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../tools/server.js";
import { openSite } from "../tools/visit.js";
import { scratchFolder } from "./desktop.js";
import { drawOnePixel, staySilent } from "./shortcuts.js";

const ARCHIVE = fileURLToPath(new URL("../../dist/three-roads-itch.zip", import.meta.url));
const FRAME = 'width="390" height="700" allow="autoplay; fullscreen *; gamepad"';

test("the zip plays in a frame of another origin, by touch and by key, and keeps its run", { skip: !existsSync(ARCHIVE) && "a quick build has no archive" }, async (context) => {
  const [game, host] = [scratchFolder(context), scratchFolder(context)];
  execFileSync("unzip", ["-q", ARCHIVE, "-d", game]);
  const site = await openSite(game);
  context.after(() => site.close());
  writeFileSync(join(host, "index.html"), `<link rel="icon" href="data:,"><iframe src="${site.url}index.html?v=1" ${FRAME}></iframe>`);
  const { url, server } = await serve(host);
  context.after(() => server.close());

  const visit = await site.visit({ width: 500, height: 800, touch: true }, { stays: true, scripts: [drawOnePixel, staySilent] });
  const { page } = visit;
  const frame = page.frameLocator("iframe");
  const shows = (selector) => frame.locator(selector).first().waitFor({ state: "attached" });
  const tap = async (id) => {
    await shows("body:not([data-busy], [data-loading])");
    const { x, y, width, height } = await frame.locator(`[data-id^=${id}]`).first().boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  // Another name for this machine is another site.
  await page.goto(url.replace("127.0.0.1", "localhost"));
  await tap("play");
  await shows("body[data-screen=skirmish]");
  for (const id of ["unit-0", "tile-"]) await tap(id);
  await shows("body:not([data-busy]) [data-id=undo]");

  await page.reload();
  await shows("body[data-screen=skirmish] [data-id=undo]");
  await tap("menu");
  await shows("body[data-dialog=menu]");
  await page.keyboard.press("Escape");
  await shows("body:not([data-dialog])");
  assert.deepEqual(visit.console, []);
});
