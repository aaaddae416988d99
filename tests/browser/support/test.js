// Playwright's `test`, with a server for each test and a watch on what no test may cause.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Fails the test on any fault in the list. A test that means to cause one takes it out. */
  faults: [
    async ({ context, site }, use) => {
      const faults = await watchForFaults(context, site.origin);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** A list that grows with each uncaught error, panic, policy violation and request to another origin. */
export async function watchForFaults(context, origin) {
  const faults = [];
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
  context.on("console", (message) => {
    if (/^fault: |panicked at/.test(message.text())) faults.push(message.text().replace(/^fault: /, ""));
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`another origin: ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("snake:fatal", () => console.error("fault: panic"));
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`fault: policy: ${event.effectiveDirective} blocked ${event.blockedURI}`);
    });
  });
  return faults;
}
