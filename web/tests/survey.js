// The games that a line of commands passes through, for the tests that kill the game on its way.

import { replay } from "../tools/prepare.js";

/** Every game according to `play`, with the key that leads on from it. `keys` has one for each kind of command to give. */
export function survey(save, keys, mostSteps) {
  const [commands, steps] = [[], []];
  for (;;) {
    const { game, legal } = replay(save, commands);
    const next = Object.keys(keys).flatMap((kind) => legal.filter((entry) => entry.kind === kind))[0];
    steps.push({ game, key: keys[next?.kind] });
    // It goes on past the last step that is used, for keys that were already on their way.
    if (!next || steps.length > 2 * mostSteps) return steps;
    commands.push(next.command);
  }
}
