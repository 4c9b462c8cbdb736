// Saves that several files of tests start from.

import { prepare } from "../tools/prepare.js";

/** The same save with animations at the menu's fastest speed. */
export function hurried(save) {
  const file = JSON.parse(save);
  file.data.profile.settings.pace_percent = 400;
  return JSON.stringify(file);
}

export const skirmishStart = () => prepare({ setup: { mode: "journey" } });

/** With foes enough for two attacks. */
export const skirmishInContact = () => prepare({ setup: { mode: "journey", seed: 2 }, until: { next: "attack" } });

export const duelStart = () => prepare({ setup: { mode: "dice" }, until: { phase: "duel" } });

/** It opens paused, with coins for several summons. */
export const siegeUnderWay = () =>
  prepare({
    setup: { mode: "lane" },
    until: { phase: "siege", next: "wait", skip: 20 },
    patch: { "/runs/lane/game/battle/siege/view/fields/0/purse/coins": 200 },
  });
