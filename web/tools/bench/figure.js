// What the parts of the benchmark share.

/**
 * A line of the table. One without `met` has no target, and only explains its neighbour.
 * @typedef {{ name: string, measured: string, target?: string, met?: boolean }} Figure
 * @typedef {{ median: number, p99: number, worst: number, samples: number }} Summary
 * @typedef {Awaited<ReturnType<typeof import("../visit.js").openSite>>} Site
 * @typedef {{ site: Site, saves: Map<string, string> }} Bench `saves` has what `three-roads bench --saves` wrote, by name.
 */

export const DENSE_PHONE = { width: 390, height: 844, touch: true, density: 3 };

/**
 * @param {number[]} values
 * @returns {Summary}
 */
export function summarise(values) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  const sorted = values.toSorted((a, b) => a - b);
  const [median, p99, worst] = [50, 99, 100].map((percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1]);
  return { median, p99, worst, samples: sorted.length };
}

/**
 * A time, whose 99th percentile is held to the limit if there is one.
 * @param {string} name
 * @param {Summary} summary
 * @param {number} [limit]
 * @returns {Figure}
 */
export function timing(name, { median, p99, worst, samples }, limit) {
  const measured = `median ${median.toFixed(2)}, p99 ${p99.toFixed(2)}, worst ${worst.toFixed(2)} ms, of ${samples}`;
  return limit ? { name, measured, target: `p99 under ${limit} ms`, met: p99 < limit } : { name, measured };
}
