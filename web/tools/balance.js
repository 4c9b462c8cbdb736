// Prints the figures of docs/contributors/balance.md, and fails if one misses its target: node balance.js [PATTERN]
// PATTERN picks sections by their titles. The variables GAME and DATA name another binary and another data/ folder.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const GAMES = 200;
/** The data is tuned on the seeds from 1, so these are others. */
const FIRST_SEED = 100_001;
const MODES = ["journey", "short", "tactics", "dice", "lane"];
const CLASSES = ["cartographer", "pieczetarz", "pielgrzym", "komiwojazer", "tropiciel"].map((id) => `class.${id}`);
const ARCHETYPES = ["gambler", "strategist", "bruiser", "trickster", "elementalist", "wanderer"];
const LORDS = ["sera", "voss", "kira"];
const COMPANIES = ["usual", "outriders", "shield_bearers", "coven", "mourners", "draughtsmen", "poachers", "pedlars", "levy"];
/** A flag with its default value changes nothing, so those runs are shared. */
const DEFAULTS = new RegExp(` --\\w+ (${CLASSES[0]}|${ARCHETYPES[0]}|${LORDS[0]}|${COMPANIES[0]})`, "g");
/** No act may hold more than this percent of a mode's losses. */
const MOST_LOSSES_IN_AN_ACT = 50;
/** The seconds that a person is assumed to take for each command and each turn, and on the road for each battle. */
const PACE = { skirmish: [5, 20], duel: [1.5, 4], road: { journey: 45, dice: 15 } };

/**
 * @typedef {{in_a_win: number, commands: number, turns?: number, seconds?: number, lost_percent: number}} Battles
 * @typedef {{games: number, wins: number, stuck: number, walker_xp: number, losses_by_act: Record<string, number>,
 *   level_after: Record<string, number>, battles: Record<string, Battles>, losses_by_battle: Record<string, number>,
 *   content: Record<string, Record<string, {taken: number, won: number}>>, fallen: Record<string, number>, turns_changed_by_marks_percent: number}} Result
 */

/** @type {Map<string, Result>} */
const results = new Map();

/** @param {string} flags */
function sim(flags, games = GAMES) {
  const wanted = `--games ${games} --seed ${FIRST_SEED} ${flags.replace(DEFAULTS, "")}`;
  const data = process.env.DATA ? ["--data", process.env.DATA] : [];
  const args = ["sim", ...data, ...wanted.split(" ")];
  /** @type {Result} */
  const result =
    results.get(wanted) ?? JSON.parse(execFileSync(process.env.GAME ?? "target/release/three-roads", args).toString());
  if (result.stuck > 0) throw new Error(`${result.stuck} games are stuck: ${flags}`);
  results.set(wanted, result);
  return result;
}

/** @param {string} flags */
const winRate = (flags) => (100 * sim(flags).wins) / GAMES;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
const spread = (values) => Math.max(...values) - Math.min(...values);

/** @param {string} label @param {number} value @param {number} low @param {number} high */
function report(label, value, low, high) {
  const met = value >= low && value <= high;
  console.log(`  ${label}: ${Number(value.toFixed(1))} (${low} to ${high})${met ? "" : "  MISSED"}`);
  if (!met) process.exitCode = 1;
}

/** @param {string} flags @param {number} low @param {number} high */
function winsByMode(flags, low, high) {
  for (const mode of MODES) report(mode, winRate(`--mode ${mode} ${flags}`), low, high);
}

/** @param {string[]} modes @param {string} flag @param {string[]} choices */
function evenChoices(modes, flag, choices) {
  for (const mode of modes) {
    const rates = choices.map((choice) => winRate(`--mode ${mode} --bot casual --${flag} ${choice}`));
    report(`${mode}: ${choices.map((choice, at) => `${choice} ${rates[at]}`).join(", ")}; apart`, spread(rates), 0, 15);
  }
}

/** The casual bot takes each opening blessing about equally often. */
function blessings() {
  /** @type {{id: string, from?: string}[]} */
  const rows = JSON.parse(readFileSync(`${process.env.DATA ?? "data"}/run/blessings.json`, "utf8"));
  const ids = rows.filter((row) => !row.from).map((row) => row.id);
  for (const mode of ["journey", "tactics"]) {
    const { blessing } = sim(`--mode ${mode} --bot casual --report`, GAMES * ids.length).content;
    const rates = ids.map((id) => Math.round((100 * blessing[id].won) / blessing[id].taken));
    report(`${mode}: ${ids.map((id, at) => `${id} ${rates[at]}`).join(", ")}; apart`, spread(rates), 0, 25);
  }
}

function routes() {
  const rates = ["skirmish", "duel", "siege"].map((kind) => {
    const flags = `--mode journey --bot casual --prefer ${kind}`;
    report(`${kind}, wins ${winRate(flags)}: level after Act 2`, sim(flags).level_after.act2, 10, 14.9);
    report(`${kind}: level after Act 3`, sim(flags).level_after.act3, 15, 19.9);
    return winRate(flags);
  });
  report("from the worst to the best", spread(rates), 0, 15);
}

function losses() {
  for (const mode of ["journey", "tactics", "dice"]) {
    const byAct = sim(`--mode ${mode} --bot casual`).losses_by_act;
    const counts = Object.values(byAct);
    report(`${mode}: ${JSON.stringify(byAct)}; most`, (100 * Math.max(...counts)) / sum(counts), 0, MOST_LOSSES_IN_AN_ACT);
  }
}

/** @param {string} kind @param {Battles} battles */
function minutesOf(kind, { commands, turns = 0, seconds }) {
  const [perCommand, perTurn] = kind === "skirmish" ? PACE.skirmish : PACE.duel;
  return (seconds ?? commands * perCommand + turns * perTurn) / 60;
}

/** @param {"journey" | "dice"} mode */
function minutesOfWin(mode) {
  const kinds = Object.entries(sim(`--mode ${mode} --bot casual`).battles);
  return sum(kinds.map(([kind, battles]) => battles.in_a_win * (minutesOf(kind, battles) + PACE.road[mode] / 60)));
}

function lengths() {
  const { battles, walker_xp } = sim("--mode journey --bot casual");
  console.log(`  ${JSON.stringify(battles)}, ${walker_xp} Walker XP`);
  report("a skirmish", minutesOf("skirmish", battles.skirmish), 4, 6);
  report("a duel", minutesOf("duel", battles.duel), 1, 2);
  report("a siege", minutesOf("siege", battles.siege), 3, 4);
  report("a won Journey", minutesOfWin("journey"), 60, 90);
  report("a won Dice Road", minutesOfWin("dice"), 20, 30);
}

/** What the pencil and the marks are worth, and where the casual bot's Journeys go wrong. */
function oneGame() {
  /** @param {string} flags */
  const journeys = (flags) => sim(`--mode journey ${flags}`, 2 * GAMES);
  const [casual, expert] = [journeys("--bot casual --report"), journeys("--bot expert --report")];
  /** @param {number} games */
  const percent = (games) => (100 * games) / casual.games;
  report("the casual bot wins", percent(casual.wins), 20, 60);
  report("the expert wins", percent(expert.wins), percent(casual.wins), 100);
  report("points lost without the pencil", percent(expert.wins - journeys("--bot expert --without pencil").wins), 10, 100);
  report("points lost without marks", percent(expert.wins - journeys("--bot expert --without marks").wins), 20, 100);
  report("turns that marks change", expert.turns_changed_by_marks_percent, 25, 100);
  for (const [kind, battles] of Object.entries(casual.battles)) {
    report(`lost runs that a ${kind} ended`, (100 * (casual.losses_by_battle[kind] ?? 0)) / (casual.games - casual.wins), 0, 50);
    report(`each ${kind} is lost`, battles.lost_percent, 0, 20);
  }
  report("runs that lose a bearer", percent(casual.fallen.duel), 1, 50);
}

/** The expert's wins on every rung, with 100 points. */
function ladder() {
  for (const mode of MODES) {
    const rates = Array.from({ length: 21 }, (_, rung) => winRate(`--mode ${mode} --bot expert --points 100 --rung ${rung}`));
    /** @param {number} apart */
    const drops = (apart) => rates.slice(apart).map((rate, below) => rates[below] - rate);
    report(`${mode}: ${rates.join(" ")}; rung 20`, rates[20], 2, 25);
    report(`${mode}: the steepest step`, Math.max(...drops(1)), 0, 15);
    report(`${mode}: the least drop over five rungs`, Math.min(...drops(5)), 100 / GAMES, 100);
  }
}

/** @param {string[]} args */
const ask = (...args) => JSON.parse(execFileSync(process.env.GAME ?? "target/release/three-roads", args).toString());

function challenges() {
  for (const id of ask("check").ids.challenge) report(id, winRate(`--challenge ${id} --bot casual --points 50`), 100 / GAMES, 100);
}

/** @type {Record<string, () => void>} */
const SECTIONS = {
  "One game: percents of 400 Journeys": oneGame,
  "Percent won: random, Normal": () => winsByMode("--bot random", 0, 1.5),
  "Percent won: casual, Normal": () => winsByMode("--bot casual", 25, 50),
  "Percent won: expert, Normal": () => winsByMode("--bot expert", 65, 90),
  "Percent won: expert, Hard, 50 points": () => winsByMode("--bot expert --difficulty hard --points 50", 35, 60),
  "Percent won: expert, Lunatic, 100 points": () => winsByMode("--bot expert --difficulty lunatic --points 100", 10, 35),
  "The ladder: percent won": ladder,
  "Challenges: percent won": challenges,
  "A career: the longest wait for something new": () => report("runs", ask("career").longest_wait, 1, 3),
  "Archetypes: points apart": () => evenChoices(["journey", "dice"], "archetype", ARCHETYPES),
  "Classes: points apart": () => evenChoices(MODES, "class", CLASSES),
  "Second lords: points apart": () => evenChoices(["journey", "tactics"], "lord", LORDS),
  "Companies: points apart": () => evenChoices(MODES, "company", COMPANIES),
  "Blessings: points apart": blessings,
  "Routes of a Journey that prefers one battle": routes,
  "Losses: percent in one act": losses,
  "Estimated minutes of play": lengths,
  "Percent won with two seats": () => {
    report("casual", winRate("--mode lane --seats 2 --bot casual"), 25, 50);
    report("expert", winRate("--mode lane --seats 2 --bot expert"), 65, 90);
  },
  "Longer Lantern Roads": () => {
    for (const flags of ["casual --waves 40", "casual --waves 80", "expert --waves 40", "expert --waves 80"]) {
      console.log(`  ${flags}: ${winRate(`--mode lane --bot ${flags}`)}`);
    }
  },
};

for (const [title, measure] of Object.entries(SECTIONS)) {
  if (!new RegExp(process.argv[2] ?? "").test(title)) continue;
  console.log(title);
  measure();
}
