// Hosts with habits of their own, each in front of the plain one.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { FOLDER } from "./server.js";

export const redirectsToIndex = (path) => path === FOLDER && { status: 302, headers: { location: `${FOLDER}index.html` } };

export const hasNoFolderIndex = (path) => path === FOLDER && { status: 404 };

/** `/portal` shows the game in a frame that may run scripts and do nothing else. */
export const framesTheGame = (path) =>
  path === "/portal" && {
    status: 200,
    headers: { "content-type": "text/html" },
    body: `<iframe sandbox="allow-scripts" src="${FOLDER}" width="900" height="650"></iframe>`,
  };

export const dropsDotfiles = (path) => path.includes("/.") && { status: 404 };

export const knowsNoWasm = (path) => path.endsWith(".wasm") && { headers: { "content-type": "application/octet-stream" } };

/** Serves what `site` does, unless `habit` has an answer for the path. One without a status only changes headers. */
export async function host(site, habit) {
  const server = createServer((request, response) => {
    const own = habit(new URL(request.url, site.origin).pathname);
    if (own.status) return response.writeHead(own.status, own.headers).end(own.body);
    get(site.origin + request.url, { headers: request.headers }, (answer) => {
      // A sandboxed frame has no origin, so its scripts need this header.
      const headers = { ...answer.headers, "access-control-allow-origin": "*", ...own.headers };
      answer.pipe(response.writeHead(answer.statusCode, headers));
    }).on("error", () => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: origin + FOLDER, stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()) };
}
