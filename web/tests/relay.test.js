// The relay's rooms and limits, over real sockets on loopback.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { WebSocket } from "ws";
import { LIMITS } from "../relay/limits.js";
import { attachRelay } from "../relay/relay.js";

/** Returns a function that sends a visitor to a relay, which lasts as long as the test. */
async function openRelay(context, limits) {
  const server = createServer();
  const stop = attachRelay(server, limits);
  context.after(() => (stop(), server.close()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (code, name, claim = "", options = {}) => {
    const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}/relay/${code}?key=${name.padEnd(16, "0")}${claim}`, options);
    const messages = on(socket, "message");
    const closed = once(socket, "close").then(([number, reason]) => `${number} ${reason}`.trim());
    async function next() {
      const [data, isBinary] = (await messages.next()).value;
      return isBinary ? data : String(data) === "beat" ? next() : String(data);
    }
    return { socket, next, closed, leave: () => (socket.close(), closed) };
  };
}

/** Two who have met. Each has the fingerprint of the other as `friend`. */
async function pair(visit, code = "ROOM") {
  const host = visit(code, "host", "&open");
  assert.deepEqual([await host.next(), await host.next()], ["seat 0", "alone"]);
  const guest = visit(code, "guest");
  assert.equal(await guest.next(), "seat 1");
  for (const side of [host, guest]) side.friend = (await side.next()).replace("met ", "");
  return [host, guest];
}

test("bytes pass unchanged between the two seats of a room, and to no other room", async (context) => {
  const visit = await openRelay(context);
  const [[host, guest], [, stranger]] = [await pair(visit), await pair(visit, "ELSEWHERE")];
  const bytes = Buffer.from([0, 255, 10, 128]);
  host.socket.send(bytes);
  assert.deepEqual(await guest.next(), bytes);
  guest.socket.send(Buffer.alloc(LIMITS.messageBytes));
  assert.equal((await host.next()).length, LIMITS.messageBytes);
  assert.equal(await Promise.race([stranger.next(), once(stranger.socket, "ping").then(() => "nothing")]), "nothing");
});

test("a room waits for a host who has gone to send its link", async (context) => {
  const visit = await openRelay(context);
  const host = visit("ROOM", "host", "&open");
  await host.next();
  await host.leave();
  const guest = visit("ROOM", "guest");
  assert.deepEqual([await guest.next(), await guest.next()], ["seat 1", "alone"]);
  assert.equal(await visit("ROOM", "host", "&open").next(), "seat 0");
  assert.match(await guest.next(), /^met /);
});

test("a third visitor is refused, even while a seat is dropped and with all that the friend knows", async (context) => {
  const visit = await openRelay(context);
  const [host, guest] = await pair(visit);
  const full = "4003 the room has two players already";
  assert.equal(await visit("ROOM", "third").closed, full);
  await guest.leave();
  assert.equal(await host.next(), "alone");
  for (const key of ["third", host.friend]) assert.equal(await visit("ROOM", key, "&open").closed, full);
  const sly = visit("ROOM", "third", `&friend=${guest.friend}`);
  assert.deepEqual([await sly.next(), await sly.next()], ["seat 0", "alone"]);
  assert.equal(await visit("ROOM", "guest", `&friend=${guest.friend}`).next(), "seat 1");
  assert.equal(await host.next(), `met ${host.friend}`);
});

test("after a restart two friends meet again, whoever has reached their code first", async (context) => {
  const [before, beforeGuest] = await pair(await openRelay(context));
  for (const isSquatted of [false, true]) {
    const visit = await openRelay(context);
    if (isSquatted) await visit("ROOM", "third", "&open").next();
    const guest = visit("ROOM", "guest", `&friend=${beforeGuest.friend}`);
    assert.deepEqual([await guest.next(), await guest.next()].at(-1), "alone");
    if (!isSquatted) assert.match(await visit("ROOM", "third", "&open").closed, /^4003/);
    visit("ROOM", "host", `&friend=${before.friend}`);
    assert.equal(await guest.next(), `met ${beforeGuest.friend}`);
  }
});

test("a key that comes again takes its seat from the old connection", async (context) => {
  const visit = await openRelay(context);
  const [host, guest] = await pair(visit);
  visit("ROOM", "guest", `&friend=${guest.friend}`);
  assert.match(await guest.closed, /^4007/);
  assert.equal(await host.next(), `met ${host.friend}`);
});

test("a code that nobody has opened, a malformed request and text are each refused by name", async (context) => {
  const visit = await openRelay(context);
  assert.equal(await visit("NOSUCHROOM", "guest").closed, "4002 no room has this code");
  for (const [code, key] of [["room", "a"], ["A".repeat(33), "a"], ["ROOM", "a".repeat(65)], ["", "a"]]) {
    assert.equal(await visit(code, key, "&open").closed, "4001 not a request of this relay");
  }
  const [host] = await pair(visit);
  host.socket.send("met somebody");
  assert.match(await host.closed, /^4001/);
});

test("a message that is too large, and messages or bytes that come too fast, close that seat alone", async (context) => {
  const visit = await openRelay(context);
  const { messageBytes, messagesPerSecond, burstSeconds } = LIMITS;
  const floods = [
    ["LARGE", 1, messageBytes + 1, "1009"],
    ["MANY", 3 * messagesPerSecond * burstSeconds, 1, "4005 too many messages"],
    ["HEAVY", 8, messageBytes, "4005 too many messages"],
  ];
  for (const [code, count, bytes, refusal] of floods) {
    const [host, guest] = await pair(visit, code);
    for (let sent = 0; sent < count; sent++) guest.socket.send(Buffer.alloc(bytes));
    assert.equal(await guest.closed, refusal);
    let passed = 0;
    while ((await host.next()) !== "alone") passed++;
    assert.ok(passed < count);
  }
});

test("rooms are limited in all and for each address, and one that closes makes way", async (context) => {
  const visit = await openRelay(context, { rooms: 3, roomsPerAddress: 1 });
  const from = (address) => ({ headers: { "X-Forwarded-For": `anything, ${address}` } });
  assert.equal(await visit("FIRST", "a", "&open", from("visitor-a")).next(), "seat 0");
  assert.equal(await visit("SECOND", "a", "&open", from("visitor-a")).closed, "4008 this address has too many rooms");
  assert.equal(await visit("SECOND", "b", "&open", from("visitor-b")).next(), "seat 0");
  const [host, guest] = await pair(visit);
  assert.equal(await visit("FOURTH", "c", "&open").closed, "4004 the relay has too many rooms");
  await guest.leave();
  await host.next();
  await host.leave();
  // The relay learns of the close a moment after the visitor does.
  const tryOpen = () => ((late) => Promise.race([late.next(), late.closed]))(visit("FOURTH", "c", "&open"));
  for (let tries = 0; (await tryOpen()) !== "seat 0"; tries++) assert.ok(tries < 100);
});

test("an idle room is closed, and so is a connection that answers no ping", async (context) => {
  const visit = await openRelay(context, { idleSeconds: 0.2 });
  const [host] = await pair(visit);
  assert.equal(await host.closed, "4006 the room was idle for too long");
  assert.match(await visit("ROOM", "third").closed, /^4002/);

  const deaf = (await openRelay(context, { silentSeconds: 0.2 }))("ROOM", "host", "&open", { autoPong: false });
  assert.equal(await deaf.closed, "1006");
});
