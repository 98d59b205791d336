// A static host on loopback, which serves the game under a path and with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PATH = "/some/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export class Host {
  folder = join(ROOT, "target/web");
  /** Says whether a file is refused, as by a connection that has dropped. */
  drops = (_name) => false;
  /** The bytes of each file that has been served. */
  served = new Map();

  static async start() {
    const host = new Host();
    host.server = createServer((request, response) => host.#answer(request, response));
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    host.url = `http://127.0.0.1:${host.server.address().port}${PATH}`;
    return host;
  }

  async #answer(request, response) {
    const path = new URL(request.url, this.url).pathname;
    const name = path.slice(PATH.length) || "index.html";
    if (this.drops(name)) return response.destroy();
    const file = path.startsWith(PATH) && (await readFile(join(this.folder, name)).catch(() => false));
    if (!file) return response.writeHead(404).end();
    this.served.set(name, file.length);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(file);
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
