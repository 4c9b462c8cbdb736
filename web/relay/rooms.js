// Rooms of two seats. A seat belongs to whoever has its key, and is known to others by the key's fingerprint.

import { REFUSALS } from "./limits.js";

/**
 * @typedef {import("ws").WebSocket} Socket
 * @typedef {{ fingerprint: string, socket: Socket | null }} Seat
 * @typedef {{ name: string, seats: Seat[], paired: boolean, address: string | null, activeAt: number }} Room
 * @typedef {{ code: string, fingerprint: string, friend: string | null, opens: boolean, address: string | null }} Visitor
 */

export class Rooms {
  /** @param {import("./limits.js").Limits} limits */
  constructor(limits) {
    this.limits = limits;
    /** @type {Map<string, Room>} */
    this.byName = new Map();
    /** @type {Map<string, number>} */
    this.countByAddress = new Map();
  }

  /**
   * @param {Visitor} visitor
   * @returns {{ room: Room, seat: Seat } | import("./limits.js").Refusal}
   */
  admit(visitor) {
    const { fingerprint, friend } = visitor;
    const name = this.nameFor(visitor);
    const room = this.byName.get(name) ?? this.open(name, visitor);
    if (Array.isArray(room)) return room;
    for (const wanted of friend ? [fingerprint, friend] : [fingerprint]) {
      if (room.seats.length < 2 && !seatOf(room, wanted)) room.seats.push({ fingerprint: wanted, socket: null });
    }
    room.paired ||= friend !== null;
    const seat = seatOf(room, fingerprint);
    return seat ? { room, seat } : REFUSALS.full;
  }

  /**
   * After a restart a stranger may reach the code first. Two who know each other then meet beside it.
   * @param {Visitor} visitor
   */
  nameFor({ code, fingerprint, friend }) {
    if (!friend) return code;
    const beside = [code, ...[fingerprint, friend].sort()].join(" ");
    const isStranger = (/** @type {Seat} */ seat) => seat.fingerprint !== fingerprint && seat.fingerprint !== friend;
    return this.byName.has(beside) || this.byName.get(code)?.seats.some(isStranger) ? beside : code;
  }

  /**
   * @param {string} name
   * @param {Visitor} visitor
   * @returns {Room | import("./limits.js").Refusal}
   */
  open(name, { opens, friend, address }) {
    if (!opens && !friend) return REFUSALS.noRoom;
    if (this.byName.size >= this.limits.rooms) return REFUSALS.noSpace;
    if (address !== null) {
      const count = this.countByAddress.get(address) ?? 0;
      if (count >= this.limits.roomsPerAddress) return REFUSALS.tooManyRooms;
      this.countByAddress.set(address, count + 1);
    }
    const room = { name, seats: [], paired: false, address, activeAt: performance.now() };
    this.byName.set(name, room);
    return room;
  }

  /**
   * An empty room waits for a host who is sending its link. A pair needs none kept, since either can open it again.
   * @param {Room} room
   * @param {Seat} seat
   */
  vacate(room, seat) {
    seat.socket = null;
    if (!room.paired && seat !== room.seats[0]) room.seats.pop();
    if (room.paired && room.seats.every(({ socket }) => socket === null)) this.close(room);
  }

  /** @param {Room} room */
  close(room) {
    if (this.byName.get(room.name) !== room) return;
    this.byName.delete(room.name);
    if (room.address === null) return;
    const count = (this.countByAddress.get(room.address) ?? 1) - 1;
    if (count > 0) this.countByAddress.set(room.address, count);
    else this.countByAddress.delete(room.address);
  }

  closeIdle() {
    for (const room of this.byName.values()) {
      if (performance.now() - room.activeAt < this.limits.idleSeconds * 1000) continue;
      room.seats.forEach(({ socket }) => socket?.close(...REFUSALS.idle));
      this.close(room);
    }
  }
}

/**
 * @param {Room} room
 * @param {string} fingerprint
 */
const seatOf = (room, fingerprint) => room.seats.find((seat) => seat.fingerprint === fingerprint);
