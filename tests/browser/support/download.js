import { open, untilStoredOffline } from "./game.js";

/** In bytes, gzipped. */
export const DOWNLOAD_BUDGET = 480_000;

/** All that a first visit downloads. It is counted at the server, so a file sent twice counts twice. */
export async function firstVisit(page, site) {
  const earlier = site.log.length;
  await open(page);
  await untilStoredOffline(page);
  const log = site.log.slice(earlier);
  return {
    bytes: log.reduce((sum, answer) => sum + answer.bytes, 0),
    answers: log.map(({ status, bytes, path }) => `${status} ${String(bytes).padStart(6)} ${path}`),
  };
}
