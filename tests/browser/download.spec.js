import { DOWNLOAD_BUDGET, firstVisit } from "./support/download.js";
import { expect, test } from "./support/test.js";

/** Today's size, with 1% for other toolchains. It only ever goes down, and goes once the budget is met. */
const NO_MORE_THAN_TODAY = 299_000;

test("a first visit has not grown, the service worker's fetches included", async ({ page, site }) => {
  const { bytes, answers } = await firstVisit(page, site);
  console.log(`First visit: ${bytes} bytes gzipped, against a budget of ${DOWNLOAD_BUDGET}`);
  expect(bytes, answers.join("\n")).toBeLessThanOrEqual(NO_MORE_THAN_TODAY);
});

test("KNOWN TO FAIL: a first visit is within the download budget", async ({ page, site }) => {
  const { bytes } = await firstVisit(page, site);
  test.fail(true, "docs/performance.md says where the bytes are");
  expect(bytes).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
});
