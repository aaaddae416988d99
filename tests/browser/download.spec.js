import { DOWNLOAD_BUDGET, firstVisit } from "./support/download.js";
import { expect, test } from "./support/test.js";

test("a first visit is within the download budget, the service worker's fetches included", async ({ page, site }) => {
  const { bytes, answers } = await firstVisit(page, site);
  console.log(`First visit: ${bytes} bytes gzipped, against a budget of ${DOWNLOAD_BUDGET}`);
  expect(bytes, answers.join("\n")).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
});
