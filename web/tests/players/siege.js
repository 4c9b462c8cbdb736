// Plays a siege through #controls alone.

const WAIT_FRAMES = 3;
// Upgrades are worth their price once a summon costs this much.
const DEAR_SUMMON = 30;
const TOP_UPGRADE_LEVEL = 3;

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
  const upgrade = controls.find(({ id, label }) => /^buy-(common|epic)/.test(id) && firstNumber(label) < TOP_UPGRADE_LEVEL);
  const dear = summon && firstNumber(summon.label) >= DEAR_SUMMON;
  // A summon closes the trays, so every third one is preceded by a look at each.
  const browsing = summon && firstNumber(summon.label) % 3 === 0;

  const choice = [
    speed && firstNumber(speed.label) < 4 && speed,
    find("merge"),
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
