// A plain file host on loopback: gzip, ten minutes of caching, and 404 for anything missing.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** By the hash of their content, and shared by every host, as the wasm is slow to compress. */
const zippedFiles = new Map();

function zip(body) {
  const hash = createHash("sha1").update(body).digest("hex");
  if (!zippedFiles.has(hash)) zippedFiles.set(hash, gzipSync(body));
  return zippedFiles.get(hash);
}

/**
 * Serves `folder` under `base`. Change `site.folder` to deploy another build, set `site.down` to
 * drop every connection, and add to `site.pages` to serve a text at a path. `site.intercept` sees
 * each request first, and takes it over by returning anything truthy.
 */
export async function host({ folder = process.env.SITE ?? "dist", base = "/games/noughts/" } = {}) {
  const site = { folder, down: false, intercept: null, pages: {}, served: [], missing: [] };
  const server = createServer(async (request, response) => {
    if (site.down) return request.socket.destroy();
    if (site.intercept?.(request, response)) return;
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(base) && join(site.folder, path.slice(base.length));
    const body = site.pages[path] ?? (file && (await readFile(file).catch(() => null)));
    if (!body) {
      site.missing.push(path);
      return response.writeHead(404).end();
    }
    const zipped = zip(body);
    site.served.push({ path, bytes: zipped.length });
    response.writeHead(200, {
      "cache-control": "max-age=600",
      "content-encoding": "gzip",
      "content-type": TYPES[extname(path)] ?? "text/plain",
    });
    response.end(zipped);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = site.origin + base;
  /** Ends every request that is still waiting for an answer. */
  site.hangUp = () => server.closeAllConnections();
  site.close = () => {
    site.hangUp();
    server.close();
  };
  return site;
}
