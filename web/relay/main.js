// Runs a relay alone: node main.js HOST PORT

import { createServer } from "node:http";
import { attachRelay } from "./relay.js";

const [host, port] = process.argv.slice(2);
const server = createServer((_, response) => response.end("This is a relay for Three Roads.\n"));
attachRelay(server);
server.once("error", (error) => {
  console.error(`Cannot relay on ${host}:${port}: ${error.message}`);
  process.exit(1);
});
server.listen(Number(port), host, () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`The relay is at ws://${host.includes(":") ? `[${host}]` : host}:${address.port} (Ctrl+C stops it)`);
});
