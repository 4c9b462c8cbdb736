// Assembles the site: node bundle.js PARTS_DIR OUT_DIR [RELAY]
// PARTS_DIR has gl.js, game.wasm and a NAME.pack for each pack. All but the first may be packed, and then end in .xz.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { buildSync, transformSync } from "esbuild";

const [parts, out, relay] = process.argv.slice(2);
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
const partNames = readdirSync(parts).sort();
const wasmName = partNames.filter((name) => name.startsWith("game."))[0];
const game = readFileSync(join(parts, wasmName));
const PAGE_TEXTS = JSON.stringify(pageTexts());
/** @type {Record<string, string>} */
const blanks = {
  WASM_BYTES: String(game.length),
  ICON: `data:image/svg+xml,${encodeURIComponent(icon)}`,
  COVER_DRAWINGS: readFileSync(inProject("web/page/cover.svg"), "utf8"),
  COVER_SCRIPT: script("cover.js", { define: { PAGE_TEXTS } }),
};
let page = readFileSync(inProject("web/page/index.html"), "utf8").replace(new RegExp(Object.keys(blanks).join("|"), "g"), (blank) => blanks[blank]);
if (relay) page = page.replace('name="relay" content=""', () => `name="relay" content="${encodeURI(relay)}"`);
let manifest = readFileSync(inProject("web/page/manifest.json"), "utf8");

/**
 * A hash in each name keeps a cached file from ever meeting a newer game. Returns the name with it.
 * @param {string} name
 * @param {string | Buffer} contents
 */
function publish(name, contents) {
  const hashed = name.replace(".", `.${hashOf(contents)}.`);
  writeFileSync(join(out, hashed), contents);
  [page, manifest] = [page, manifest].map((text) => text.replaceAll(`"${name.replace(/\.xz$/, "")}"`, `"${hashed}"`));
  return hashed;
}

const packNames = partNames.filter((name) => name.includes(".pack"));
const packs = Object.fromEntries(packNames.map((name) => [name.split(".")[0], publish(name, readFileSync(join(parts, name)))]));
// The glue uses the loader's globals, so the two are one script.
const loader = transformSync(readFileSync(join(parts, "gl.js"), "utf8"), { minify: true, logLevel: "silent" }).code;
const glue = script("glue.js", { define: { PAGE_TEXTS, PACKS: JSON.stringify(packs) } });
const named = [publish(wasmName, game), publish("glue.js", loader + glue), publish("icon-192.png", png(192))];
// Only installing fetches the large icon.
publish("icon-512.png", png(512));
writeFileSync(join(out, "manifest.json"), manifest);
writeFileSync(join(out, "index.html"), page);
const site = { version: hashOf(page + manifest), named, files: [...named, ...Object.values(packs)] };
writeFileSync(join(out, "worker.js"), script("worker.js", { define: { SITE: JSON.stringify(site) } }));
copyFileSync(inProject("CREDITS.md"), join(out, "CREDITS.md"));
