// A smoke test in Firefox and in WebKit, each through its own WebDriver, in a window on a virtual display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { serve } from "../tools/server.js";
import { SITE } from "../tools/visit.js";
import { openDesktop } from "./desktop.js";
import { eavesdrop } from "./shortcuts.js";

const PATIENCE_MILLISECONDS = 60_000;
// Left alone, Firefox calls on its makers' servers.
const QUIET = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "webgl.force-enabled": true,
};
const BROWSERS = [
  { name: "Firefox", program: "geckodriver", capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: QUIET } } },
  { name: "WebKit", program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function openBrowser(context, { program, capabilities }) {
  const session = { programs: [] };
  // Registered first, so that the browser ends before its display and its home do.
  context.after(async () => {
    await session.driver?.quit();
    await Promise.all(session.programs.map((child) => child.kill() && once(child, "exit")));
  });
  const [{ env }, port] = [await openDesktop(context), await freePort()];
  // With no sound device, a browser's sound never starts. This one discards what it is given.
  const speaker = join(env.HOME, "speaker");
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${speaker}`];
  const options = { env: { ...env, PULSE_SERVER: `unix:${speaker}` }, stdio: "ignore" };
  session.programs.push(spawn("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules.map((module) => `--load=${module}`)], options));
  session.programs.push(spawn(program, [`--port=${port}`], options));
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, PATIENCE_MILLISECONDS);
  session.driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  return session.driver;
}

for (const browser of BROWSERS) {
  test(`${browser.name} starts, moves in each battle, sounds, reloads, and plays offline`, async (context) => {
    const driver = await openBrowser(context, browser);
    const { url, server } = await serve(SITE);
    context.after(() => server.close());
    context.diagnostic(`${browser.name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    const shows = async (selector) => {
      const found = await driver.wait(until.elementLocated(By.css(`#failure:not([hidden]), ${selector}`)), PATIENCE_MILLISECONDS, selector);
      assert.notEqual(await found.getAttribute("id"), "failure", await found.getText());
    };
    const holds = (script) => driver.wait(() => driver.executeScript(`return ${script}`), PATIENCE_MILLISECONDS, script);
    const click = async (id) => {
      const control = `document.querySelector("body:not([data-busy]) [data-id^=${id}]")`;
      const { x, y, width, height } = await holds(`${control}?.getBoundingClientRect().toJSON()`);
      await driver.actions({ async: true }).move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 }).click().perform();
    };
    const labels = (id) => driver.executeScript(`return [...document.querySelectorAll("[data-id^=${id}]")].map((it) => it.getAttribute("aria-label"))`);

    await driver.get(url);
    await driver.executeScript(`(${eavesdrop})()`);
    await click("play");
    await shows("body[data-screen=skirmish]");
    for (const id of ["unit-0", "tile-"]) await click(id);
    await shows("[data-id=undo]");
    await holds(`heard.contexts[0]?.state === "running" && heard.clips.includes("tune")`);
    for (const id of ["undo", "menu"]) await click(id);
    await holds(`heard.clips.includes("effect")`);

    await driver.get(`${url}?mode=lane&seed=1`);
    await shows("body[data-screen=siege]");
    // WebKit is told that it may lose its saves only outside a battle, so no dialog is in the way.
    await click("summon");
    await shows("[data-id^=cell-]");

    await driver.get(`${url}?mode=dice&seed=7`);
    await click("roll");
    await shows("body:not([data-busy]) [data-id=strike]");
    const dice = await labels("die-");
    await driver.navigate().refresh();
    await shows("[data-id=strike]");
    assert.deepEqual(await labels("die-"), dice);

    await holds("navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')");
    server.close().closeAllConnections();
    await driver.get(`${url}?lang=pl`);
    await shows("html[lang=pl] [data-id=strike]");
    await click("strike");
    await shows("body:not([data-busy]) [data-id=roll], body[data-screen=loot], [data-id=continue]");
  });
}
