// What the relay allows, and how it says no. docs/hosting.md states all of it.

/** @typedef {typeof LIMITS} Limits */
export const LIMITS = {
  messageBytes: 128 * 1024,
  /** For each connection. It may spend `burstSeconds` of either at once. */
  messagesPerSecond: 30,
  bytesPerSecond: 64 * 1024,
  burstSeconds: 4,
  /** What may wait for a connection that does not read. */
  unreadBytes: 512 * 1024,
  rooms: 2000,
  roomsPerAddress: 20,
  idleSeconds: 30 * 60,
  /** A connection that answers no ping for this long is dropped. */
  silentSeconds: 20,
};

/** @typedef {[code: number, reason: string]} Refusal */
/** @satisfies {Record<string, Refusal>} The game knows these by their codes. ws itself refuses a large message, with 1009. */
export const REFUSALS = {
  malformed: [4001, "not a request of this relay"],
  noRoom: [4002, "no room has this code"],
  full: [4003, "the room has two players already"],
  noSpace: [4004, "the relay has too many rooms"],
  tooFast: [4005, "too many messages"],
  idle: [4006, "the room was idle for too long"],
  replaced: [4007, "the seat was taken up from elsewhere"],
  tooManyRooms: [4008, "this address has too many rooms"],
};

/** A token bucket. */
export class Allowance {
  /**
   * @param {number} perSecond
   * @param {number} burstSeconds
   */
  constructor(perSecond, burstSeconds) {
    this.perSecond = perSecond;
    this.most = perSecond * burstSeconds;
    this.left = this.most;
    this.since = performance.now();
  }

  /**
   * Returns whether there was so much to spend.
   * @param {number} amount
   */
  spend(amount) {
    const now = performance.now();
    this.left = Math.min(this.most, this.left + ((now - this.since) / 1000) * this.perSecond) - amount;
    this.since = now;
    return this.left >= 0;
  }
}
