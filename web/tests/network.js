// A network on loopback between browsers and the real relay, which a test can slow, cut and restart.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { startRelay } from "../tools/relay-process.js";

/** Each way takes `delay` and up to `jitter` more, in milliseconds. */
export async function openNetwork({ delay = 0, jitter = 0 } = {}) {
  let relay = await startRelay();
  const lines = new Set();

  function carry(from, to) {
    let queue = Promise.resolve();
    const later = (act) => {
      const due = new Promise((resolve) => setTimeout(resolve, delay + Math.random() * jitter));
      queue = queue.then(() => due).then(act);
    };
    from.setNoDelay().on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.destroy())).on("error", () => {});
  }

  const server = createServer((near) => {
    const far = connect(Number(new URL(relay.url).port), "127.0.0.1");
    lines.add(near.on("close", () => lines.delete(near)));
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    connections: () => lines.size,
    output: () => relay.output(),
    cutNewest: () => [...lines].at(-1).destroy(),
    async restartRelay() {
      relay.kill();
      relay = await startRelay();
    },
    close() {
      relay.kill();
      server.close();
      lines.forEach((line) => line.destroy());
    },
  };
}
