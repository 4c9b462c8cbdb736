// Passes bytes between the two seats of a room. It reads none of them, stores nothing and logs nothing.
//
// Binary frames are the players'. Text frames are the relay's own notices: "seat 0" or "seat 1", "met FINGERPRINT",
// "alone", and a "beat" each second, by which a page can tell a quiet line from a dead one.

import { createHash } from "node:crypto";
import { WebSocketServer } from "ws";
import { Allowance, LIMITS, REFUSALS } from "./limits.js";
import { Rooms } from "./rooms.js";

const CODE = /^[0-9A-Z]{4,32}$/;
const KEY = /^[0-9A-Za-z]{16,64}$/;
/** Beats go out in slices, so that a full relay never stops for all of them at once. */
const SLICES = 20;
const BEATS_PER_PING = 5;

/** @param {string} address */
const isLoopback = (address) => /^(::ffff:)?127\.|^::1$/.test(address);

/**
 * Only a proxy on this machine is believed about where a visitor is. With none named, the visitor is the machine itself.
 * @param {import("node:http").IncomingMessage} request
 */
function addressOf(request) {
  const direct = request.socket.remoteAddress ?? "";
  const forwarded = String(request.headers["x-forwarded-for"] ?? "").split(",").at(-1)?.trim();
  return isLoopback(direct) ? forwarded || null : direct;
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @returns {import("./rooms.js").Visitor | null}
 */
function visitorOf(request) {
  const [path, query] = (request.url ?? "").split("?");
  const given = new URLSearchParams(query);
  const [code, key, friend] = [path.slice(path.lastIndexOf("/") + 1), given.get("key") ?? "", given.get("friend")];
  if (!CODE.test(code) || !KEY.test(key) || (friend !== null && !KEY.test(friend))) return null;
  const fingerprint = createHash("sha256").update(key).digest("hex").slice(0, 32);
  return { code, fingerprint, friend, opens: given.has("open"), address: addressOf(request) };
}

/**
 * @param {Rooms} rooms
 * @param {import("ws").WebSocket} socket
 * @param {import("./rooms.js").Visitor | null} visitor
 */
function seatVisitor(rooms, socket, visitor) {
  const admitted = visitor ? rooms.admit(visitor) : REFUSALS.malformed;
  if (Array.isArray(admitted)) return socket.close(...admitted);
  const { room, seat } = admitted;
  const friend = () => room.seats.find((other) => other !== seat);
  seat.socket?.close(...REFUSALS.replaced);
  seat.socket = socket;
  room.activeAt = performance.now();
  socket.send(`seat ${room.seats.indexOf(seat)}`);
  const present = friend();
  room.paired ||= Boolean(present?.socket);
  socket.send(present?.socket ? `met ${present.fingerprint}` : "alone");
  present?.socket?.send(`met ${seat.fingerprint}`);

  const { messagesPerSecond, bytesPerSecond, burstSeconds, unreadBytes } = rooms.limits;
  const [messages, bytes] = [messagesPerSecond, bytesPerSecond].map((rate) => new Allowance(rate, burstSeconds));
  // ws answers each ping, so they count too.
  socket.on("ping", () => messages.spend(1) || socket.close(...REFUSALS.tooFast));
  socket.on("message", (/** @type {Buffer} */ data, isBinary) => {
    if (seat.socket !== socket || socket.readyState !== socket.OPEN) return;
    if (!isBinary) return socket.close(...REFUSALS.malformed);
    if (!messages.spend(1) || !bytes.spend(data.length)) return socket.close(...REFUSALS.tooFast);
    const reader = friend()?.socket;
    if (!reader) return;
    room.activeAt = performance.now();
    if (reader.bufferedAmount > unreadBytes) reader.terminate();
    else reader.send(data);
  });
  socket.on("close", () => {
    if (seat.socket !== socket) return;
    friend()?.socket?.send("alone");
    rooms.vacate(room, seat);
  });
}

/**
 * Answers every WebSocket that reaches the server. The last part of its path is the room's code.
 * @param {import("node:http").Server} server
 * @param {Partial<import("./limits.js").Limits>} [changed]
 * @returns {() => void} Stops it.
 */
export function attachRelay(server, changed = {}) {
  const rooms = new Rooms({ ...LIMITS, ...changed });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: rooms.limits.messageBytes, clientTracking: false });
  /** @type {Map<import("ws").WebSocket, number>[]} Each socket, with when it last answered a ping. */
  const slices = Array.from({ length: SLICES }, () => new Map());
  let [visits, steps] = [0, 0];
  server.on("upgrade", (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const slice = slices[visits++ % SLICES].set(socket, performance.now());
      // ws has already closed the socket with the code that names the fault.
      socket.on("error", () => {});
      socket.on("pong", () => slice.set(socket, performance.now()));
      socket.on("close", () => slice.delete(socket));
      seatVisitor(rooms, socket, visitorOf(request));
    }),
  );
  const beat = setInterval(() => {
    const [slice, round] = [steps % SLICES, Math.floor(steps++ / SLICES)];
    for (const [socket, answeredAt] of slices[slice]) {
      if (performance.now() - answeredAt > rooms.limits.silentSeconds * 1000) socket.terminate();
      socket.send("beat");
      if (round % BEATS_PER_PING === 0) socket.ping();
    }
    if (slice === 0) rooms.closeIdle();
  }, 1000 / SLICES).unref();
  return () => {
    clearInterval(beat);
    slices.forEach((slice) => slice.forEach((_, socket) => socket.terminate()));
  };
}
