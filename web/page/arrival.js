// What the page can tell of a visit before the game has loaded.

/** A test in `src/app/link.rs` holds this to the game's own list. */
const LEADING_PARAMETERS = "code room mode seed difficulty rung class points archetype lord waves stance twist company challenge endless seats".split(" ");

/** The game leaves a key in localStorage at every start. A browser that denies access has kept nothing. */
export function isNewcomer() {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("three-roads/"));
  } catch {
    return true;
  }
}

/** Whether the link names a run or a room. Parameters that a site adds for its own ends do not count. */
export const linkLeadsOn = () => [...new URLSearchParams(location.search).keys()].some((name) => LEADING_PARAMETERS.includes(name));
