// Rooms, through a real Mosquitto. The clock runs, as the pages must keep time with each other.
import AxeBuilder from "@axe-core/playwright";
import { findBlemishes } from "./support/blemishes.js";
import { watchForFaults } from "./support/faults.js";
import { PHONE, Player, expect } from "./support/player.js";
import { scan } from "./support/qr.js";
import { startRelay } from "./support/relay.js";
import { test as base } from "./support/test.js";

const SOON = { timeout: 20_000 };

const test = base.extend({
  async relay({ site }, use) {
    const relay = await startRelay(site);
    await use(relay);
    await relay.stop();
  },

  /** Opens a link on a new phone. */
  async phone({ browser, site }, use) {
    const phones = [];
    await use(async (link) => {
      const context = await browser.newContext({ ...PHONE, baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" });
      phones.push([context, await watchForFaults(context, site.origin)]);
      const player = new Player(await context.newPage());
      await player.open(link);
      return player;
    });
    for (const [context] of phones) await context.close();
    expect(phones.flatMap(([, faults]) => faults)).toEqual([]);
  },
});

const linkOf = (host) => host.page.locator("#room-link").getAttribute("href", SOON);
const seats = (player) => player.page.getByRole("list", { name: "Seats" }).getByRole("listitem");
const own = async (player) => player.board.locator(".snake").nth(Number(await player.board.getAttribute("data-seat")));
const steps = async (player) => Number(await player.board.getAttribute("data-tick"));

async function gather(phone, count) {
  const players = [await phone("#room")];
  while (players.length < count) {
    players.push(await phone(await linkOf(players[0])));
    await expect(seats(players[0]).filter({ hasText: "Guest" })).toHaveCount(players.length - 1, SOON);
  }
  return players;
}

async function start(players, choose) {
  await players[0].page.getByText("Set up").click();
  await choose(players[0].page);
  await players[0].page.locator("#room-start").click();
  for (const player of players) await expect(player.board).toHaveAttribute("data-status", /running|over|won/, SOON);
}

/** Nobody who goes straight on comes to the end of this. */
const openEdges = (page) => page.getByRole("combobox", { name: "Twist" }).selectOption({ label: "Open edges" });

async function expectToSteer(player, watcher) {
  const seat = Number(await player.board.getAttribute("data-seat"));
  await expect(async () => {
    const way = /up|down/.test(await (await own(player)).getAttribute("data-heading")) ? "left" : "up";
    await player.press(way);
    await expect(watcher.board.locator(".snake").nth(seat)).toHaveAttribute("data-heading", way, { timeout: 2000 });
    await expect(watcher.page.locator(".room-remark")).not.toContainText("bot", { timeout: 2000 });
  }).toPass(SOON);
}

test("four phones scan in, play a match to the same end, and have a rematch; a fifth is turned away", async ({ phone, relay }) => {
  test.slow();
  relay.delayMs = () => 25 + 25 * Math.random();
  const players = await gather(phone, 4);
  const [host, guest] = players;
  expect(await scan(host)).toBe(await linkOf(host));
  await guest.page.getByRole("textbox", { name: "Your name" }).fill("<b>Annabel");
  await expect(seats(players[3]).nth(1)).toContainText("<b>Annabel", SOON);
  await expect(guest.page.locator("#room-start")).toHaveCount(0);
  const fifth = await phone(await linkOf(host));
  await expect(fifth.alert).toContainText("This room is full", SOON);
  await fifth.page.close();

  await start(players, async (page) => {
    await page.getByRole("button", { name: "Last alive" }).click();
    await page.getByRole("group", { name: "Rounds to win" }).getByRole("button", { name: "1" }).click();
  });
  // A round is drawn if the last two crash together.
  await expect(async () => {
    if (await host.button("Next round").isVisible()) await host.click("Next round");
    await guest.press("up");
    await players[2].press("down");
    await expect(host.button("Rematch")).toBeVisible({ timeout: 2500 });
  }).toPass({ timeout: 90_000 });
  for (const [seat, player] of players.entries()) {
    await expect(player.board).toHaveAttribute("data-seat", `${seat}`);
    await expect(player.result).toContainText(/takes? the match/, SOON);
    expect(await player.runLink()).toBe(await host.runLink());
  }
  await expect(guest.button("Waiting for the host")).toBeDisabled();
  expect(Buffer.concat(relay.heard).includes("Annabel")).toBe(false);

  await host.click("Rematch");
  for (const player of players) await expect(player.result).toBeHidden(SOON);
});

test("a reload of the guest or the host, and a restart of the broker, lose nobody's seat", async ({ phone, relay }) => {
  test.slow();
  const [host, guest] = await gather(phone, 2);
  await start([host, guest], openEdges);
  for (const [seat, player, other] of [[1, guest, host], [0, host, guest]]) {
    await player.reload();
    await expect(player.board).toHaveAttribute("data-seat", `${seat}`, SOON);
    await expectToSteer(player, other);
  }

  await relay.stop();
  await expect(guest.page.locator(".room-remark")).toContainText("Reconnecting", SOON);
  const stoppedAt = await steps(guest);
  await relay.start();
  await expect.poll(() => steps(guest), SOON).toBeGreaterThan(stoppedAt + 3);
  await expectToSteer(guest, host);

  relay.delayMs = () => 100;
  await expect(host.page.locator(".room-remark")).toHaveText("The line is slow.", SOON);
});

test("nothing of rooms is fetched or contacted until one is opened, and its lobby fits any window", async ({ phone, relay, site }) => {
  const host = await phone("#menu");
  await host.menu("Together", "A device each");
  await expect(host.button("Open a room")).toBeVisible();
  expect([relay.sockets, site.log.filter(({ path }) => path.includes("rooms"))]).toEqual([0, []]);
  await host.click("Open a room");
  const link = await linkOf(host);
  await expect(host.page).toHaveURL(link);
  await host.page.getByText("Set up").click();
  for (const [width, height] of [[320, 568], [844, 390], [1280, 720]]) {
    await host.page.setViewportSize({ width, height });
    expect(await host.page.evaluate(findBlemishes), `${width}`).toEqual([]);
  }
  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);

  await host.click("Leave the room");
  await expect(host.board).toBeVisible();
  const [late, cut] = [await phone(link), await phone(link.slice(0, -2))];
  await expect(cut.alert).toContainText("cut short");
  await expect(late.alert).toContainText("The room has ended", SOON);
  await relay.stop();
  await expect(late.alert).toContainText("The relay can’t be reached", SOON);
});

test("a site with no relay offers links and no room", async ({ phone, site }) => {
  const player = await phone("#room");
  await expect(player.alert).toContainText("This site has no relay");
  await player.click("Leave the room");
  await player.menu("Together", "A device each");
  await expect.poll(() => site.log.filter(({ path }) => path.endsWith("relays.txt")).length).toBe(2);
  await expect(player.dialog.getByRole("heading", { level: 3 })).toHaveText(["By link, at any time"]);
});
