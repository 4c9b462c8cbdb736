// Plays a skirmish through #controls alone.

/** @param {{ label: string }} control */
function tileOf({ label }) {
  const [, column, row] = label.match(/(?:^|at )([A-Z])(\d+)/);
  return [column.charCodeAt(0), Number(row)];
}

function distance(one, other) {
  const [[x, y], [otherX, otherY]] = [one, other].map(tileOf);
  return Math.abs(x - otherX) + Math.abs(y - otherY);
}

/**
 * Makes one tap: selects a unit, attacks a foe within reach or else walks towards one and waits, and ends the turn.
 * @param {import("../../tools/visit.js").Visit} visit
 */
export async function step(visit) {
  const { controls, dialog } = await visit.state();
  const all = (prefix) => controls.filter((control) => control.id.startsWith(prefix));
  const named = (id) => controls.find((control) => control.id === id);
  if (dialog === "fall") return visit.tap("continue");
  if (dialog === "end-turn") return visit.tap("confirm");

  const confirmation = named("begin") ?? named("attack");
  if (confirmation) return visit.tapAt(confirmation);
  if (!all("unit-").some((unit) => unit.pressed)) {
    return visit.tapAt(all("unit-").find((unit) => !unit.label.endsWith(", done")) ?? named("end-turn"));
  }

  const foes = all("foe-");
  const gap = (tile) => Math.min(...foes.map((foe) => distance(tile, foe)));
  const target = foes.find((foe) => foe.label.endsWith("within reach"));
  // Only a unit that has not moved yet offers Back.
  const [nearest] = named("back") ? all("tile-").sort((one, other) => gap(one) - gap(other)) : [];
  return visit.tapAt(target ?? nearest ?? named("seize") ?? named("escape") ?? named("visit") ?? named("wait"));
}
