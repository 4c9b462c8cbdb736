// Plays a siege through #controls alone.

const WAIT_FRAMES = 3;
// Upgrades are worth their price once a summon costs this much.
const DEAR_SUMMON = 30;
const TOP_UPGRADE_LEVEL = 3;
// With fewer stacks than this there is an empty cell, whatever a boss has closed.
const ROOMY_FIELD = 9;

/** @param {string} label */
const firstNumber = (label) => Number(label.match(/\d+/)?.[0]);

/**
 * Makes one sensible move, or waits a moment if there is none.
 * @param {import("../../tools/visit.js").Visit} visit
 */
export async function step(visit) {
  const { controls, dialog } = await visit.state();
  /** @param {string} prefix */
  const find = (prefix) => controls.find((control) => control.id.startsWith(prefix));
  const [speed, summon, lucky, upgrades] = ["speed", "summon", "lucky", "upgrades"].map(find);
  const pencil = find("pencil");
  const cells = controls.filter(({ id }) => id.startsWith("cell-"));
  const hasModel = cells.some(({ label }) => /Common|Rare|Epic/.test(label));
  const canCopy = !summon && pencil?.label.startsWith("Pencil: Draw") && hasModel && cells.length < ROOMY_FIELD;
  const upgrade = controls.find(({ id, label }) => /^buy-(common|epic)/.test(id) && firstNumber(label) < TOP_UPGRADE_LEVEL);
  const dear = summon && firstNumber(summon.label) >= DEAR_SUMMON;
  // A summon closes the trays, so every third one is preceded by a look at each.
  const browsing = summon && firstNumber(summon.label) % 3 === 0;

  const choice = [
    speed && firstNumber(speed.label) < 4 && speed,
    find("merge-"),
    // The prologue's clock waits for a copy and an order.
    find("draw"),
    pencil?.pressed && (cells.find(({ label }) => label.startsWith("Empty")) ?? cells[0]),
    canCopy && pencil,
    find("order"),
    !summon && controls.find(({ id, label }) => id.startsWith("captain-") && label.includes(":")),
    find("roll-rare"),
    dear && upgrade,
    browsing && lucky?.pressed && dear && upgrades,
    browsing && !lucky?.pressed && !upgrades?.pressed && lucky,
    summon,
    upgrades?.pressed && upgrades,
    find("unpause"),
  ].find(Boolean);
  if (choice && !dialog) await visit.tapAt(choice);
  else await visit.wait(WAIT_FRAMES);
}
