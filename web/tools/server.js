// Serves a folder: node server.js DIR HOST PORT

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/**
 * @param {string} folder
 * @param {{ host?: string, port?: number, base?: string }} options `base` is the sub-path to serve it under.
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export function serve(folder, { host = "127.0.0.1", port = 0, base = "/" } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    return files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}${base}`, server });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, host, port] = process.argv.slice(2);
  serve(folder, { host, port: Number(port) }).then(
    ({ url }) => console.log(`Three Roads is at ${url} (Ctrl+C stops it)`),
    (error) => {
      console.error(`Cannot serve on ${host}:${port}: ${error.message}`);
      process.exit(1);
    },
  );
}
