// The longest that the page is held up by years of records, or by many levels.
import { documentOf } from "../support/documents.js";
import { expectStatus, open, playLink, steer } from "../support/game.js";
import { longestTask, noteLongTasks } from "./long-tasks.js";
import { withPage } from "./measure.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

const DAY_MS = 86_400_000;
const FIRST_DAY = 20_850;
const range = (count) => [...Array(count).keys()];

/** A year's challenges are played once for their tables' headings. Other years copy those, and the tables are then filled. */
async function storeYearsOfPlay(page, years) {
  await page.evaluate(async (dates) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    for (const link of dates) {
      location.hash = link;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      for (const code of ["Space", "KeyP"]) await pause().then(() => dispatchEvent(new KeyboardEvent("keydown", { code })));
    }
  }, [
    ...range(365).map((day) => `#daily?date=${new Date((FIRST_DAY + day) * DAY_MS).toISOString().slice(0, 10)}`),
    ...range(40).map((kind) => playLink({ tick: 100 + kind })),
  ]);
  const stored = await page.evaluate(() => localStorage["snake:records"]);
  const unescaped = (field) => field.replaceAll("\\n", "\n");
  const played = stored.split("\n").filter((line) => line.startsWith("kind\t")).map((line) => line.split("\t").map(unescaped));
  const ofYear = (year) => (kind) => kind.with(1, kind[1].replace(/seed: (\d+)/, (_, seed) => `seed: ${Number(seed) + year}`));
  const kinds = range(years).flatMap((year) => played.filter((kind) => year === 0 || kind[1].includes("seed")).map(ofYear(year)));
  const id = (number) => 10n ** 18n + BigInt(number);
  const run = (table, number) => ["run", id(table * 100 + number), (FIRST_DAY + (table % 365)) * DAY_MS + number, 40 - number, 60_000, 400, false];
  const rows = [
    ...range(3 * 365 * years).map((visit) => ["totals", id(visit), 4, 80, 240_000, 43]),
    ...range(365 * years).map((day) => ["day", FIRST_DAY + 364 - day, 40, true, true]),
    ...kinds.flatMap((kind, table) => [kind, ...range(kind[1].includes("seed") ? 5 : 30).map((number) => run(table, number))]),
  ];
  const records = documentOf("records", rows);
  await page.evaluate((records) => {
    localStorage.clear();
    localStorage["snake:records"] = records;
  }, records);
  return `${kinds.length} tables in ${Math.round(records.length / 1000)} KB`;
}

export const year = (bench) => afterYears(bench, 1);
export const decade = (bench) => afterYears(bench, 10);

const afterYears = ({ browser, site }, years) =>
  withPage(browser, site, { serviceWorkers: "block" }, async (page) => {
    await page.addInitScript(noteLongTasks);
    await page.addInitScript((ahead) => {
      const Today = Date;
      window.Date = class extends Today {
        constructor(...values) {
          super(...(values.length > 0 ? values : [Today.now() + ahead]));
        }
      };
    }, (FIRST_DAY + 364) * DAY_MS - Date.now());
    await open(page);
    const lines = [await storeYearsOfPlay(page, years)];
    const note = async (what, act) => lines.push(`${what}: ${await longestTask(page, 100, act)}`);
    await page.goto("about:blank");
    await note("opening the page", () => open(page));
    await note("a game's first steps", () => steer(page, "R"));
    await note("its result", () => expectStatus(page, "over"));
    await note("the menu", () => button(page, "Menu").click());
    await note("Records", () => button(page, "Records").click());
    return lines;
  });

export async function levels({ browser, site }) {
  const lines = [];
  const text = (id) => `name: Level ${id}\n\n>A${".".repeat(15)}\n${"..#..*...........\n".repeat(14)}`;
  for (const count of [100, 1000]) {
    await withPage(browser, site, { serviceWorkers: "block" }, async (page) => {
      const entries = range(count).map((id) => [`snake:level:${id + 1}`, documentOf("level", [["level", text(id), Date.now() - id, false]])]);
      await page.addInitScript((entries) => Object.assign(localStorage, entries) && null, Object.fromEntries(entries));
      await page.addInitScript(noteLongTasks);
      await open(page);
      lines.push(`${count} levels, the menu: ${await longestTask(page, 100, () => button(page, "Menu").click())}`);
      lines.push(`${count} levels, My levels: ${await longestTask(page, 100, () => page.locator("[data-opens=Levels]").click())}`);
    });
  }
  return lines;
}
