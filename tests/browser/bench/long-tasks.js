import { setTimeout as sleep } from "node:timers/promises";
import { verdict } from "./measure.js";

/** The browser reports only tasks of over 50 ms. */
export function noteLongTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: "longtask" });
}

export async function longestTask(page, budget, act) {
  await page.evaluate(() => (window.longTasks = []));
  await act();
  await sleep(500);
  const longest = await page.evaluate(() => Math.max(0, ...window.longTasks.map((task) => task.duration)));
  return `${longest > 0 ? `the longest task ${longest} ms` : "no task over 50 ms"}: ${verdict(longest <= budget, `${budget} ms`)}`;
}
