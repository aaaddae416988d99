// Names in links, and the friends' tables.
import { readFileSync } from "node:fs";
import { follow } from "./support/screens.js";
import { BUFFET, expect, PHONE, test } from "./support/player.js";
import { setDate, sharedLink, sharedText } from "./support/runs.js";

/** A date and the moves that win its puzzle, for one week. */
const WEEK = readFileSync(new URL("../journey/week.txt", import.meta.url), "utf8").trim().split("\n").map((line) => line.split(" "));
const WAYS = { U: "up", R: "right", D: "down", L: "left" };

const fragmentOf = (message) => message.slice(message.lastIndexOf("#"));
const friendsOf = (player) => player.dialog.getByRole("region", { name: "Friends" });

/** A try that is left after a few steps counts like any other. */
async function tryDaily(player, steps) {
  await follow(player, "#daily");
  await player.press("r", "Space");
  await player.tick(steps);
  await player.press("r");
}

/** From the Daily page, where the puzzle's Share comes before the run's. */
async function shareRun(player, name) {
  await player.menu("Daily");
  await player.dialog.getByRole("button", { name: "Share" }).last().click();
  if (name) await player.dialog.getByRole("textbox", { name: "Your name" }).fill(name).then(() => player.press("Enter"));
  const text = await player.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await player.click("Close");
  return text;
}

async function tables(player) {
  await player.menu("Daily");
  const rows = await friendsOf(player).getByRole("row").allTextContents();
  return rows.map((row) => row.replace(" you", ""));
}

test("four clean profiles pass a week of both dailies round, and all four tables agree", async ({ newProfile, site }) => {
  test.slow();
  const names = ["Mia", "Tom", "小明", "<i>Zoë</i> & co."];
  const [players, chat] = [[], []];
  for (const [place, name] of names.entries()) {
    const player = await newProfile({ reducedMotion: "reduce" });
    players.push(player);
    await player.open(site.url);
    for (const [day, [date, moves]] of WEEK.entries()) {
      await setDate(player, date);
      for (let tries = 0; tries <= (place + day) % 2; tries++) await tryDaily(player, 1 + 3 * ((place + day + tries) % 4));
      chat.push(await shareRun(player, day === 0 && name));
      await follow(player, "#puzzle");
      if ((place + day) % 3 === 0) {
        await player.press("h");
        await expect(player.board.locator(".hint")).toHaveCount(1);
      }
      await player.press(...[...moves].map((letter) => WAYS[letter]));
      await player.wait(600);
      chat.push(await sharedText(player));
    }
  }
  const [opens, ...paste] = players;
  for (const message of chat) await follow(opens, fragmentOf(message));
  for (const player of paste) {
    await player.menu("Daily");
    await friendsOf(player).getByRole("textbox").fill(chat.map((message) => `[09:41] Someone: ${message}`).join("\n"));
    await player.wait(500);
    await expect(player.notice("Results added to the table: 42.")).toBeVisible();
  }

  const all = [];
  for (const player of players) all.push(await tables(player));
  expect(all[0]).toHaveLength(10);
  expect(all[0].filter((row) => row.includes("of 7 played"))).toHaveLength(4);
  expect(all[0].join()).toContain("<i>Zoë</i> & co.");
  expect(all).toEqual(Array(4).fill(all[0]));
});

test("friends are raced together under their names, and one is removed", async ({ player, friend, site }) => {
  await friend.open(site.url);
  await tryDaily(friend, 3);
  const link = (await shareRun(friend, "Mia")).split("\n").at(-1);
  await player.open(link);
  await expect(player.notice("Mia’s result is in your table.")).toBeVisible();
  await player.open(link.replace("by=Mia", "by=Tom"));
  await player.click("Friends", "Race them all");
  await expect(player.board.locator(".ghost")).toHaveCount(2);
  await expect(player.board.locator(".ghosts-name")).toHaveText(["Mia", "Tom"]);
  await player.sees({ status: "ready", snakes: [{}] });

  await player.menu("Daily", "Remove Tom");
  await expect(friendsOf(player).getByRole("rowheader")).toHaveText(["Mia", "Mia", "You"]);
});

test("a name is changed in Settings, and an empty one leaves links without", async ({ player }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(1);
  expect(await sharedLink(player, { name: "Mia" })).toMatch(/&by=Mia$/);
  await player.menu("Settings");
  await player.dialog.getByRole("textbox", { name: "Your name" }).fill("");
  await player.click("Close");
  expect(await sharedLink(player)).toBe(await player.runLink());
});

test.describe(() => {
  test.use(PHONE);

  test("Together offers a phone two seats, and says how to play by link", async ({ player }) => {
    await player.open();
    await player.menu("Together");
    await expect(player.dialog.getByRole("group", { name: "Players" }).getByRole("button")).toHaveText(["1", "2"]);
    await player.click("A device each", "Friends");
    await expect(friendsOf(player)).toBeVisible();
  });
});
