import { open, untilStoredOffline } from "./support/game.js";
import { expect, test } from "./support/test.js";

const BUDGET_BYTES = 200_000;

test("a first visit downloads at most 200 KB, the service worker's fetches included", async ({ page, site }) => {
  await open(page);
  await untilStoredOffline(page);

  // Counted at the server, so a file that is sent twice counts twice.
  const bytes = site.log.reduce((sum, answer) => sum + answer.bytes, 0);
  const answers = site.log.map(({ status, bytes, path }) => `${status} ${bytes} ${path}`).join("\n");
  console.log(`First visit: ${bytes} of ${BUDGET_BYTES} bytes, gzipped`);
  expect(bytes, answers).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(site.log.filter((answer) => answer.status === 404)).toEqual([]);
});
