import { open, untilStoredOffline } from "./game.js";

/** A tripwire for all that a first game needs, in bytes, gzipped. It is there to catch an accident. */
export const DOWNLOAD_BUDGET = 550_000;

/** The later parts of the program, and what they share. */
export const LATER = /\/(split|chunk)_\w+\.wasm$/;
export const SOLVER = /\/(worker\.js|solver\.js|solver_bg\.wasm)$/;
const comesLater = ({ path }) => LATER.test(path) || SOLVER.test(path);

/** All that a first visit downloads. It is counted at the server, so a file sent twice counts twice. */
export async function firstVisit(page, site) {
  const earlier = site.log.length;
  await open(page);
  await untilStoredOffline(page);
  const log = site.log.slice(earlier);
  const sum = (answers) => answers.reduce((bytes, answer) => bytes + answer.bytes, 0);
  return {
    firstGame: sum(log.filter((answer) => !comesLater(answer))),
    later: sum(log.filter(comesLater)),
    answers: log.map(({ status, bytes, path }) => `${status} ${String(bytes).padStart(6)} ${path}`),
  };
}

/** Holds back the later parts. It resolves when the first is asked for, with a function that lets them all go on. */
export function holdBack(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return new Promise((resolve) =>
    page.route(LATER, (route) => {
      resolve(release);
      return released.then(() => route.continue());
    }),
  );
}
