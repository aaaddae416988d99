// A debug build panics where a release build carries on, as on an overflow or a failed `debug_assert!`.
import { rampage } from "../monkey/rampage.js";
import { expect, test as base } from "../support/player.js";
import { tour } from "../support/screens.js";
import { playEveryPart } from "../support/whole-game.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: ({}, use) => use({ url: process.env.SNAKE_SERVED_AT, origin: new URL(process.env.SNAKE_SERVED_AT).origin }),
});

test("no screen causes a panic", ({ player, faults }) => tour(player, (screen) => expect(faults, screen).toEqual([])));

test.describe(() => {
  test.use({ hasTouch: true });

  test("random actions cause no panic and no stuck screen", ({ page, faults }) => rampage(page, faults, { actions: 1000, seed: 2 }));
});

test("a game, a journey level and a hint work", ({ player }) => playEveryPart(player));

test("a guest joins a room through the relay that scripts/serve has started", async ({ browser, site }) => {
  const [host, guest] = [await browser.newPage(), await browser.newPage()];
  await host.goto(`${site.url}#room`);
  await guest.goto(await host.locator("#room-link").getAttribute("href", { timeout: 30_000 }));
  await expect(guest.getByRole("status")).toContainText("You’re in", { timeout: 30_000 });
  await host.locator("#room-start").click();
  await expect(guest.locator("#board")).toHaveAttribute("data-status", "running", { timeout: 30_000 });
  await Promise.all([host.close(), guest.close()]);
});
