// A plain static host: files from a sub-folder, gzip, ETags, and 404 for the rest. It sets no cache lifetime.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

/** The release build under test. */
export const DIST = path.resolve(process.env.SNAKE_DIST ?? path.join(REPOSITORY, "dist"));

export const FOLDER = "/games/snake/";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Gzipped bodies by ETag, so that the time to compress is in no measurement but the first. */
const gzipped = new Map();

/** Serves `directory` at `url`, on a port of its own and so with storage and caches of its own. */
export async function serve(directory = DIST) {
  const mounts = new Map([[FOLDER, directory]]);
  const log = [];
  const sockets = new Set();
  let hasRelay = false;

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (hasRelay && pathname === `${FOLDER}relays.txt`) return void response.end("relay\n");
    const { status, headers, body } = await answer(mounts, pathname, request.headers);
    log.push({ path: pathname, status, bytes: body?.length ?? 0 });
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    url: origin + FOLDER,
    /** Every answer so far: its path, status and the bytes of its body. */
    log,
    /** Replaces what a folder holds, or adds a folder. */
    deploy: (directory, folder = FOLDER) => mounts.set(folder, directory),
    /** Lists a relay, and hands over each WebSocket. */
    addRelay(onUpgrade) {
      hasRelay = true;
      server.on("upgrade", onUpgrade).on("upgrade", (_, socket) => sockets.add(socket));
    },
    stop() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(resolve).closeAllConnections());
    },
  };
}

async function answer(mounts, pathname, requestHeaders) {
  const folder = [...mounts.keys()].find((folder) => pathname.startsWith(folder));
  if (!folder) return { status: 404 };
  const file = path.join(mounts.get(folder), pathname.slice(folder.length) || "index.html");
  const content = await readFile(file).catch(() => null);
  if (!content) return { status: 404 };

  const etag = `"${createHash("sha1").update(content).digest("hex")}"`;
  if (requestHeaders["if-none-match"] === etag) return { status: 304, headers: { etag } };

  if (!gzipped.has(etag)) gzipped.set(etag, gzipSync(content));
  const type = TYPES[path.extname(file)] ?? "application/octet-stream";
  return { status: 200, headers: { etag, "content-type": type, "content-encoding": "gzip" }, body: gzipped.get(etag) };
}
