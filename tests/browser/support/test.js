// Playwright's `test`, with a server for each test and a watch on what no test may cause.
import { test as base, expect } from "@playwright/test";
import { watchForFaults } from "./faults.js";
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
