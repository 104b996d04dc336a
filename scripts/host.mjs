// Serves a built site for the tests and the benchmark: on loopback, under a sub-path, with no special headers.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.mjs";

const PREFIX = "/course/week-3";

/**
 * @param {string} [folder]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function hostSite(folder = join(root, "dist")) {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${PREFIX}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${PREFIX}/`, close: () => server.close().closeAllConnections() };
}
