// A plain static server on loopback, for the browser tests and the benchmarks.
// The first part of a path is any name, so the page always runs under a sub-path. A few names
// change how it is served.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const root = new URL("../../", import.meta.url);

/** Wasm is left out on purpose: some course platforms do not know its type either. */
const types = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".js", "text/javascript"],
]);

/** @returns {string} The policy that the manual promises will work. */
function documentedPolicy() {
  const manual = readFileSync(new URL("docs/embedding.md", root), "utf8");
  return /^Content-Security-Policy: (.*)$/m.exec(manual)?.[1] ?? "default-src 'none'";
}

/** By address, so that a benchmark does not time the packing. @type {Map<string, Buffer>} */
const packed = new Map();

/** @param {import("node:http").IncomingMessage} request @param {import("node:http").ServerResponse} response @param {boolean} compresses */
async function respond(request, response, compresses) {
  const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
  const [, site, path] = /^\/([^/]+)\/((?:dist|docs)\/.*)$/.exec(pathname) ?? [];
  if (!path) {
    response.writeHead(200, { "content-type": "text/html" });
    response.end('<!doctype html><title>Host</title><link rel="icon" href="data:,">');
    return;
  }
  const file = path.endsWith("/") ? `${path}index.html` : path;
  /** @type {Buffer | null} */
  let body = await readFile(new URL(["released", "latest"].includes(site) ? `target/${site}/${file}` : file, root)).catch(() => null);
  response.setHeader("content-type", types.get(extname(file)) ?? "application/octet-stream");
  if (site === "strict") response.setHeader("content-security-policy", documentedPolicy());
  if (site === "workers") response.setHeader("content-security-policy", `${documentedPolicy()}; worker-src blob:`);
  if (body && compresses) {
    packed.set(pathname, packed.get(pathname) ?? gzipSync(body));
    body = packed.get(pathname) ?? body;
    response.setHeader("content-encoding", "gzip");
  }
  if (body) response.setHeader("content-length", body.length);
  if (site === "cors") response.setHeader("access-control-allow-origin", "*");
  response.writeHead(body ? 200 : 404).end(body);
}

/** @returns {Promise<{origin: string, close: () => void}>} */
export async function serve({ compresses = false } = {}) {
  const server = createServer((request, response) => respond(request, response, compresses));
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
