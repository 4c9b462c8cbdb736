// Prints the gzipped size of a site, and fails above the budget: node size.js DIR

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 1_000_000;
const MOST_FILES = 10;

const folder = process.argv[2];
let total = 0;
for (const name of readdirSync(folder)) {
  const bytes = gzipSync(readFileSync(join(folder, name))).length;
  total += bytes;
  console.log(`${String(bytes).padStart(9)}  ${name}`);
}
console.log(`${String(total).padStart(9)}  bytes gzipped, of a budget of ${BUDGET_BYTES}`);
if (total > BUDGET_BYTES) {
  console.error(`The site is ${total - BUDGET_BYTES} bytes over its budget.`);
  process.exit(1);
}
if (readdirSync(folder).length > MOST_FILES) {
  console.error(`The site has more than ${MOST_FILES} files.`);
  process.exit(1);
}
