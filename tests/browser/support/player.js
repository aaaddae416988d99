// A person at the page: real keys and touches go in, and the page's interface comes out.
import { readFile } from "node:fs/promises";
import { playLink, untilLoaded } from "./game.js";
import { watchForFaults } from "./faults.js";
import { test as base, expect } from "./test.js";

export { expect, playLink };

/** The tick of `classic`, in milliseconds. */
export const TICK = 135;
/** The clock stands still at this time until a test moves it, so no test races the snake. */
export const NOON = new Date("2027-03-10T12:00:00Z");
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `classic`, whose head starts at 4,7, with its food out of the way. */
export const LAWN = { seed: 1, feed: "0,0" };
/** One key makes one step: each of five to the right eats, and the top edge is two steps up. */
export const BUFFET = { tick: "step", start: "4,1", feed: "5,1 6,1 7,1 8,1 9,1 0,14" };

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

const DOORS = ["Journey", "Daily", "Play", "Your snake", "Together", "Make"];

/** What a result or the menu may keep a press away. */
const BEHIND_MORE = ["Share", "Send it back", "Rewind", "Undo", "Race best", "Same seed", "New seed", "About", "New game", "Autopilot", "Full screen"];

export const times = (count, item) => Array(count).fill(item);

export const textFile = (contents) => ({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });

export class Player {
  constructor(page) {
    this.page = page;
    this.board = page.locator("#board");
    this.dialog = page.getByRole("dialog");
    this.alert = page.getByRole("alert");
    this.result = page.getByRole("region", { name: "Result" });
  }

  /** Loads the page afresh. An address that differs only after the `#` would not. */
  async open(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(link.startsWith("http") ? link : `./${link}`);
    await untilLoaded(this.page);
  }

  async play(description) {
    await this.open(playLink(description));
    await expect(this.alert).toHaveCount(0);
  }

  async reload() {
    await this.page.reload();
    await untilLoaded(this.page);
  }

  /** Takes directions for the arrows, and Playwright's names for any other key. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(ARROWS[key] ?? key);
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  tick(count = 1) {
    return this.wait(count * TICK);
  }

  /** The heading after each of the next ticks. */
  async headings(count) {
    const headings = [];
    while (headings.length < count) {
      await this.tick();
      headings.push((await this.state()).heading);
    }
    return headings;
  }

  /** A whole game of `BUFFET`. */
  async scoreAndCrash(score) {
    await this.press(...times(score, "right"), "up", "up");
    await this.sees({ status: "over", score });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  notice(text) {
    return this.page.getByRole("status").filter({ hasText: text });
  }

  /** Presses each of these buttons in turn; inside the dialog, while one is open. */
  async click(...names) {
    for (const name of names) {
      const scope = (await this.dialog.isVisible()) ? this.dialog : this.page;
      const button = scope.getByRole("button", { name, exact: true });
      if (BEHIND_MORE.includes(name) && !(await button.isVisible())) await this.showMore();
      await button.click();
    }
  }

  /** With the clock stopped, a first press where Menu was counts as the second half of a double tap. */
  async showMore() {
    const scope = (await this.dialog.isVisible()) ? this.dialog : this.page;
    const more = scope.getByRole("button", { name: "More", exact: true, expanded: false });
    for (let presses = 0; presses < 2 && (await more.isVisible()); presses++) await more.click();
  }

  /** Presses a Share button, and answers the question that a first share asks. */
  async share({ button = "Share", name = "" } = {}) {
    await this.click(button);
    const field = this.dialog.getByRole("textbox", { name: "Your name" });
    if (!(await field.isVisible())) return;
    await field.fill(name);
    await this.click(name ? "Share" : "Without a name");
  }

  /** The button that leads to the other games is named after the one on the page. */
  openModes() {
    return this.page.locator("header [aria-haspopup=dialog]").click();
  }

  /** Opens the menu, and presses each of these in turn. A door goes by its title. */
  async menu(...names) {
    if (await this.dialog.isVisible()) await this.click("Close");
    await this.page.locator(".toolbar [aria-haspopup=dialog]").click();
    const [first, ...rest] = names;
    if (DOORS.includes(first)) await this.dialog.locator(".door-front").filter({ has: this.page.getByText(first, { exact: true }) }).click();
    await this.click(...(DOORS.includes(first) ? rest : names));
  }

  /** Turns a switch of the settings on, or chooses from one of their lists. */
  async set(label, option) {
    await this.menu("Settings");
    if (option) await this.dialog.getByRole("combobox", { name: label }).selectOption({ label: option });
    else await this.dialog.getByRole("switch", { name: label }).check();
    await this.press("Escape");
    await expect(this.dialog).toBeHidden();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFile(await download.path(), "utf8");
  }

  async upload(label, file) {
    const opener = this.dialog.getByText(label, { exact: true });
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), opener.click()]);
    await chooser.setFiles(file);
  }

  async drop(contents) {
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], "file.txt"));
      return transfer;
    }, contents);
    await this.page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  }

  async watch() {
    if (!(await this.page.locator("#run-link").isVisible())) await this.click("More");
    await this.page.locator("#run-link").click();
  }

  /** Opens each heading in the dialog that is shut. */
  async unfold() {
    for (const summary of await this.dialog.locator("summary").all()) {
      if (!(await summary.evaluate((summary) => summary.parentElement.open))) await summary.click();
    }
  }

  runLink() {
    return this.page.locator("#run-link").getAttribute("href");
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The page's interface, with player one's snake spread into it. */
  state() {
    return this.board.evaluate((board) => {
      const snakes = [...board.querySelectorAll(".snake")].map(({ dataset }) => ({
        head: dataset.head,
        heading: dataset.heading,
        length: Number(dataset.length),
        score: Number(dataset.score),
        alive: JSON.parse(dataset.alive),
      }));
      const number = (id) => Number(document.getElementById(id).textContent);
      const tick = Number(board.dataset.tick);
      return { ...board.dataset, ...snakes[0], snakes, tick, score: number("score"), best: number("best") };
    });
  }

  sees(expected) {
    return expect.poll(() => this.state()).toMatchObject(expected);
  }
}

export const test = base.extend({
  // Offline play has specs of its own, and a worker would store the whole site again for each test.
  serviceWorkers: "block",

  /** Set to false where the page, or a tool inside it, needs time to pass by itself. */
  stopsClock: [true, { option: true }],

  player: async ({ page, stopsClock }, use) => {
    if (stopsClock) await page.clock.pauseAt(NOON);
    await use(new Player(page));
  },

  /** Opens another tab, which shares the player's storage and clock. */
  newTab: ({ player }, use) => use(async () => new Player(await player.page.context().newPage())),

  /** Someone else, in a browser profile that has never seen the game. */
  friend: async ({ newProfile }, use) => use(await newProfile()),

  newProfile: async ({ browser, site }, use) => {
    const profiles = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      profiles.push({ context, faults: await watchForFaults(context, site.origin) });
      await context.clock.pauseAt(NOON);
      return new Player(await context.newPage());
    });
    await Promise.all(profiles.map(({ context }) => context.close()));
    expect(profiles.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
