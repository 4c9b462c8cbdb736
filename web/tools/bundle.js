// Assembles the site: node bundle.js WASM GL_JS OUT_DIR [RELAY]. WASM is a .wasm or a .wasm.xz.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { buildSync, transformSync } from "esbuild";

const [wasm, glJs, out, relay] = process.argv.slice(2);
/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
/** @param {string | Buffer} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/**
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 */
function script(name, options) {
  const entryPoints = [inProject(`web/page/${name}`)];
  return buildSync({ ...options, entryPoints, bundle: true, minify: true, write: false }).outputFiles[0].text;
}

/** The page's own sentences, by the code of each language that has them. */
function pageTexts() {
  const files = readdirSync(inProject("data/text")).map((code) => [code, inProject(`data/text/${code}/page.json`)]);
  const present = files.filter(([, file]) => existsSync(file));
  return Object.fromEntries(present.map(([code, file]) => [code, JSON.parse(readFileSync(file, "utf8")).page]));
}

const icon = readFileSync(inProject("assets/art/app-icon.svg"), "utf8");
/** @param {number} value */
const png = (value) => new Resvg(icon, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } }).render().asPng();

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const game = readFileSync(wasm);
let page = readFileSync(inProject("web/page/index.html"), "utf8").replace("WASM_BYTES", String(game.length));
if (relay) page = page.replace('name="relay" content=""', () => `name="relay" content="${encodeURI(relay)}"`);
let manifest = readFileSync(inProject("web/page/manifest.json"), "utf8");

/**
 * A hash in each name keeps a cached file from ever meeting a newer game. Returns the name with it.
 * @param {string} name
 * @param {string | Buffer} contents
 */
function publish(name, contents, suffix = "") {
  const hashed = name.replace(".", `.${hashOf(contents)}.`) + suffix;
  writeFileSync(join(out, hashed), contents);
  [page, manifest] = [page, manifest].map((text) => text.replaceAll(`"${name}"`, `"${hashed}"`));
  return hashed;
}

const files = [
  publish("game.wasm", game, wasm.endsWith(".xz") ? ".xz" : ""),
  publish("gl.js", transformSync(readFileSync(glJs, "utf8"), { minify: true, logLevel: "silent" }).code),
  publish("glue.js", script("glue.js", { format: "esm", define: { PAGE_TEXTS: JSON.stringify(pageTexts()) } })),
  publish("icon.svg", icon),
  publish("icon-192.png", png(192)),
];
// Only installing fetches the large icon.
publish("icon-512.png", png(512));
writeFileSync(join(out, "manifest.json"), manifest);
writeFileSync(join(out, "index.html"), page);
const site = { version: hashOf(page + manifest), files };
writeFileSync(join(out, "worker.js"), script("worker.js", { define: { SITE: JSON.stringify(site) } }));
copyFileSync(inProject("CREDITS.md"), join(out, "CREDITS.md"));
