// Serves the site with its relay: node server.js DIR HOST PORT

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { attachRelay } from "../relay/relay.js";

/**
 * @param {string} folder
 * @param {{ host?: string, port?: number, base?: string, relay?: string }} options `base` is the sub-path to serve it
 *   under, and `relay` the address that the page is told in place of its own.
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export function serve(folder, { host = "127.0.0.1", port = 0, base = "/", relay } = {}) {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    if (!relay || !["/", "/index.html"].includes(request.url.split("?")[0])) return files(request, response);
    const page = readFileSync(join(folder, "index.html"), "utf8").replace(/(?<=name="relay" content=")[^"]*/, relay);
    return response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" }).end(page);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}${base}`, server });
    });
  });
}

/**
 * Where other devices reach a server that listens on every interface.
 * @param {string} url
 */
function urlsOnNetwork(url) {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [];
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return interfaces.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => `http://${address}:${port}/`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, host, port] = process.argv.slice(2);
  serve(folder, { host, port: Number(port), relay: "relay" }).then(
    ({ url, server }) => {
      attachRelay(server);
      console.log(`Three Roads is at ${url} (Ctrl+C stops it)`);
      urlsOnNetwork(url).forEach((other) => console.log(`Phones on this network open ${other}`));
      if (host === "127.0.0.1") console.log("For phones on this network, add --host 0.0.0.0");
    },
    (error) => {
      console.error(`Cannot serve on ${host}:${port}: ${error.message}`);
      process.exit(1);
    },
  );
}
