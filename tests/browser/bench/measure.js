// What the figures share.

/** Hands `measure` a page in a new profile, with an empty cache and storage. */
export async function withPage(browser, site, options, measure) {
  const context = await browser.newContext({ baseURL: site.url, locale: "en-US", ...options });
  try {
    const page = await context.newPage();
    return await measure(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median of each measure. They take turns, so that a busy spell falls on all alike. */
export async function medians(rounds, measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export async function metrics(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

export const verdict = (isMet, budget) => `${isMet ? "meets" : "MISSES"} the budget of ${budget}`;

export const ratio = (value, base, budget) =>
  `${(value / base).toFixed(2)} ×: ${verdict(value / base <= budget, `${budget} ×`)}`;

export const percent = (share) => `${(share * 100).toFixed(1)}%`;

export const hasScenery = async (page) => (await page.locator(".scenery").count()) > 0;
