// Prints the gzipped size of a site, and fails above its limits: node size.js DIR

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 2_000_000;
const FIRST_MOVE_BUDGET_BYTES = 1_100_000;
/** The game's code alone is over that budget. Until it is met, CI keeps the figure from growing past this. */
const FIRST_MOVE_CEILING_BYTES = 1_560_000;
/** Each translation adds one more. */
const MOST_FILES = 9;

/** `web/tests/start.test.js` makes the first move with no other file. */
export const FIRST_MOVE_FILES = /^(index\.html|glue\.|game\.)/;

/** @param {{ bytes: number }[]} files */
const bytesOf = (files) => files.reduce((sum, file) => sum + file.bytes, 0);

/** @param {string} folder */
export function weigh(folder) {
  const files = readdirSync(folder).map((name) => ({ name, bytes: gzipSync(readFileSync(join(folder, name))).length }));
  const first = bytesOf(files.filter(({ name }) => FIRST_MOVE_FILES.test(name)));
  const count = files.filter(({ name }) => name.startsWith("art.") || !name.includes(".pack")).length;
  const limits = [
    { name: "Bytes before the first move, gzipped", value: first, most: FIRST_MOVE_BUDGET_BYTES, ceiling: FIRST_MOVE_CEILING_BYTES },
    { name: "Bytes in all, gzipped", value: bytesOf(files), most: BUDGET_BYTES, ceiling: BUDGET_BYTES },
    { name: "Files, but for translations", value: count, most: MOST_FILES, ceiling: MOST_FILES },
  ];
  return { files, limits };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { files, limits } = weigh(process.argv[2]);
  for (const { name, bytes } of files) console.log(`${String(bytes).padStart(9)}  ${name}`);
  for (const { name, value, most, ceiling } of limits) {
    console.log(`${name}: ${value}, of a budget of ${most}${value > most ? ", which is MISSED" : ""}`);
    if (value > ceiling) {
      console.error(`That is ${value - ceiling} more than CI allows.`);
      process.exitCode = 1;
    }
  }
}
