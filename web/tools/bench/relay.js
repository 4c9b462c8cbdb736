// The relay on one core, under a thousand rooms that all play.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket } from "ws";
import { startRelay } from "../relay-process.js";
import { summarise, timing } from "./figure.js";

const ROOMS = 1000;
const TURN_MILLISECONDS = 200;
const WARMING_MILLISECONDS = 5000;
const MEASURED_MILLISECONDS = 30_000;
const MOST_MEGABYTES = 200;
/** Each seat gives an order in one turn of so many, and one room a second meets again and sends its siege. */
const TURNS_PER_ORDER = 7;
const TURNS_PER_HASH = 5;

/**
 * A turn as src/online/message.rs writes it.
 * @param {number} number
 */
function turn(number) {
  const orders = number % TURNS_PER_ORDER ? undefined : [{ command: { merge: { cell: 11 } }, meant_for: "frost_sprite" }];
  const hash = number % TURNS_PER_HASH ? undefined : "9f2c4e71b08d3a65";
  return Buffer.from(JSON.stringify({ turn: [1, { orders, wish: { speed: 1, pause: false }, hash }] }));
}

/**
 * @param {string} url
 * @param {number} room
 * @param {number[]} delays Gains the milliseconds that each message took.
 */
async function fillRoom(url, room, delays) {
  /** @type {{ socket: WebSocket, sentAt: number[] }[]} */
  const seats = [];
  for (const name of ["host", "guest"]) {
    const socket = new WebSocket(`${url}/ROOM${room}?key=${name.padEnd(16, "0")}&open`);
    seats.push({ socket, sentAt: [] });
    await once(socket, "message");
  }
  seats.forEach(({ socket }, index) =>
    socket.on("message", (_, isBinary) => isBinary && delays.push(performance.now() - (seats[1 - index].sentAt.shift() ?? 0))),
  );
  return seats;
}

/** @param {import("./figure.js").Bench} bench */
export async function relay({ saves }) {
  const fullest = [...saves.values()].map((save) => JSON.stringify(Object.values(JSON.parse(save).data.runs)[0]?.game.battle?.siege ?? ""));
  const state = Buffer.from(fullest.reduce((longest, siege) => (siege.length > longest.length ? siege : longest)));
  const server = await startRelay(process.platform === "linux" ? ["taskset", "--cpu-list", "0"] : []);
  /** @type {number[]} */
  const delays = [];
  /** @type {Awaited<ReturnType<typeof fillRoom>>} */
  const seats = [];
  try {
    for (let room = 0; room < ROOMS; room++) seats.push(...(await fillRoom(server.url, room, delays)));
    const turns = Array.from({ length: TURNS_PER_ORDER * TURNS_PER_HASH }, (_, number) => turn(number));
    const start = performance.now();
    let sent = 0;
    // The seats take their turns evenly spread, as those of unrelated rooms would.
    const sending = setInterval(() => {
      for (const due = ((performance.now() - start) / TURN_MILLISECONDS) * seats.length; sent < due; sent++) {
        const { socket, sentAt } = seats[sent % seats.length];
        const meetsAgain = sent % (TURNS_PER_HASH * seats.length + 1) === 0;
        sentAt.push(performance.now());
        socket.send(meetsAgain ? state : turns[(Math.floor(sent / seats.length) + sent) % turns.length]);
      }
    }, 1);
    await pause(WARMING_MILLISECONDS);
    delays.length = 0;
    await pause(MEASURED_MILLISECONDS);
    clearInterval(sending);
    await pause(TURN_MILLISECONDS);
    const lost = seats.reduce((sum, { sentAt }) => sum + sentAt.length, 0);
    const megabytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)], { encoding: "utf8" })) / 1024;
    return [
      timing(`The relay's delay, ${ROOMS} rooms on one core`, summarise(delays), 20),
      { name: "  Its memory", measured: `${megabytes.toFixed(0)} MB`, target: `under ${MOST_MEGABYTES} MB`, met: megabytes < MOST_MEGABYTES },
      { name: "  Messages that never arrived", measured: `${lost} of ${sent}`, target: "none", met: lost === 0 },
    ];
  } finally {
    seats.forEach(({ socket }) => socket.terminate());
    server.kill();
  }
}
