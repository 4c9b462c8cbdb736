// Assembles the site: node bundle.js WASM GL_JS OUT_DIR. WASM is a .wasm or a .wasm.xz.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";

const [wasm, glJs, out] = process.argv.slice(2);
/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const glue = buildSync({ entryPoints: [inProject("web/page/glue.js")], bundle: true, minify: true, format: "esm", write: false });

const loader = transformSync(readFileSync(glJs, "utf8"), { minify: true, logLevel: "silent" });
const files = { "game.wasm": readFileSync(wasm), "gl.js": loader.code, "glue.js": glue.outputFiles[0].text };

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
let page = readFileSync(inProject("web/page/index.html"), "utf8");
for (const [name, contents] of Object.entries(files)) {
  // A hash in each name keeps a cached loader from ever meeting a newer game.
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  const hashed = name.replace(".", `.${hash}.`) + (name === "game.wasm" && wasm.endsWith(".xz") ? ".xz" : "");
  writeFileSync(join(out, hashed), contents);
  page = page.replace(`"${name}"`, `"${hashed}"`);
}
writeFileSync(join(out, "index.html"), page);
copyFileSync(inProject("CREDITS.md"), join(out, "CREDITS.md"));
