// Plays a duel through #controls alone.

/**
 * Makes one move: holds the dice that score, rerolls the rest while it can, and strikes.
 * @param {import("../../tools/visit.js").Visit} visit
 */
export async function step(visit) {
  const { controls } = await visit.state();
  const [roll, strike] = ["roll", "strike"].map((id) => controls.find((control) => control.id === id));
  if (controls.some((control) => control.id === "continue")) return visit.tap("continue");
  if (controls.some((control) => control.id === "sacrifice")) return visit.tap("sacrifice");
  if (controls.some((control) => control.id === "reveal")) return visit.tap("reveal");
  if (!strike) return visit.tap("roll");

  // Whoever is aimed at stands guard, and then the turn is struck as it lies.
  const guards = controls.filter((control) => control.id.startsWith("guard-"));
  const aimedAt = guards.find((guard) => /^Guard (?!with)/.test(guard.label));
  if (aimedAt) return visit.tap(aimedAt.id);
  if (guards.some((guard) => guard.pressed)) return visit.tap("strike");

  // A hexed die cannot be held, or costs HP to reroll, so its turn is struck as it lies.
  const dice = controls.filter((control) => control.id.startsWith("die-"));
  if (dice.some((die) => /Locked|Frozen|Burning|Tossed/.test(die.label))) return visit.tap("strike");
  /** @param {{ label: string }} die */
  const scores = (die) => die.label.endsWith("scoring");
  if (!roll || strike.label.includes("lethal") || dice.every(scores)) return visit.tap("strike");
  const misplaced = dice.find((die) => die.pressed !== scores(die));
  return visit.tap(misplaced?.id ?? "roll");
}
