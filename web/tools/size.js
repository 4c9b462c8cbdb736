// Prints the gzipped size of a site, and fails above the budget: node size.js DIR

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const BUDGET_BYTES = 2_000_000;
export const MOST_FILES = 10;

/** @param {string} folder */
export function weigh(folder) {
  const files = readdirSync(folder).map((name) => ({ name, bytes: gzipSync(readFileSync(join(folder, name))).length }));
  return { files, total: files.reduce((sum, file) => sum + file.bytes, 0) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { files, total } = weigh(process.argv[2]);
  for (const { name, bytes } of files) console.log(`${String(bytes).padStart(9)}  ${name}`);
  console.log(`${String(total).padStart(9)}  bytes gzipped, of a budget of ${BUDGET_BYTES}`);
  if (total > BUDGET_BYTES) {
    console.error(`The site is ${total - BUDGET_BYTES} bytes over its budget.`);
    process.exit(1);
  }
  if (files.length > MOST_FILES) {
    console.error(`The site has more than ${MOST_FILES} files.`);
    process.exit(1);
  }
}
