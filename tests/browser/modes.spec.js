// The mode picker and Custom.
import { expect, test } from "./support/player.js";

const card = (player, title) => player.dialog.getByRole("button", { name: new RegExp(`^${title} \\S`) });
const field = (player, role, label) => player.dialog.getByRole(role, { name: new RegExp(`^${label}`) }).first();

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.openModes();
});

const CARDS = {
  presets: ["Dots", "Super", "Rush", "Roam", "Arcade", "Classic"],
  combinations: ["Wormholes", "Brickyard", "Hedges", "Two heads", "Hunt", "Midnight", "Feast"],
};
for (const [group, titles] of Object.entries(CARDS)) {
  test(`each card of the ${group} shows its board, and opens a game that Space starts`, async ({ player }) => {
    for (const title of titles) {
      await player.unfold();
      await expect(card(player, title).locator(".snake").first()).toBeVisible();
      await card(player, title).click();
      await player.wait(16);
      await expect(player.button(title)).toBeVisible();
      await player.press("Space");
      await player.sees({ status: "running" });
      await player.openModes();
      await expect(card(player, title)).toHaveAttribute("aria-current", "true");
    }
  });
}

test("a game against rivals is behind Together, and Space starts it", async ({ player }) => {
  const players = player.dialog.getByRole("group", { name: "Players" });
  await player.menu("Together");
  await players.getByRole("button", { name: "1" }).click();
  await player.click("Start the match");
  await expect(player.button("Rivals")).toBeVisible();
  await player.press("Space");
  await player.sees({ status: "running" });
  await player.menu("Together");
  await expect(players.getByRole("button", { name: "1" })).toHaveAttribute("aria-pressed", "true");
});

test("speed, board size and foods are one press each, and are remembered", async ({ player }) => {
  await player.unfold();
  await player.click("Fast", "Large", "5");
  await player.open();
  await player.sees({ size: "25x22", food: expect.stringMatching(/^(\S+ ){4}\S+$/) });
  await player.press("Space");
  await player.wait(180);
  await player.sees({ tick: 3 });
  await player.openModes();
  await player.unfold();
  for (const name of ["Fast", "Large", "5"]) await expect(player.button(name)).toHaveAttribute("aria-pressed", "true");
});

test.describe("Custom", () => {
  test.beforeEach(async ({ player }) => {
    await player.click("Custom");
    await player.dialog.getByText("More", { exact: true }).click();
  });

  test("has a field for every key", async ({ player }) => {
    const labels = `Name, Edges, Maze, Portals, Bricks, Bonus, Poison, Two heads, Running food, Dark, Locks, Boxes, Arrows,
      Patrols, Based on, Exact size, Game number, Time a step, Speed-up, Length, Start, Growth, Foods, First foods,
      No food by the edge, Wide mouth, Body, Tail, Second chance, Goal, Players, Rivals, Strength, Autopilot, Brawl,
      Rounds to win, Shy food, Courses, One line, Puzzle, Par, Stars, Gravity`.split(/,\s+/);
    const fields = player.dialog.locator("label:has(input, select)");
    await expect(fields).toHaveText(labels.map((label) => new RegExp(`^${label}`)));
  });

  test("previews each change, and gives a link to the same game", async ({ player, friend }) => {
    await field(player, "textbox", "Exact size").fill("12 × 10");
    await field(player, "textbox", "Game number").fill("7");
    await field(player, "combobox", "Rivals").selectOption("2");
    await field(player, "switch", "Poison").check();
    await expect(player.dialog.locator(".outcome .snake")).toHaveCount(3);
    await player.share();
    await friend.open((await player.dialog.getByRole("textbox", { name: "Link" }).inputValue()).split("\n").at(-1));
    await friend.sees({ size: "12x10", seed: "7", snakes: [{}, {}, {}] });
    await player.click("Back", "Play");
    await friend.sees(await player.state());
  });

  test("refuses a bad value or combination with its reason, until it is mended", async ({ player }) => {
    await field(player, "textbox", "Time a step").fill("5");
    await expect(player.alert).toContainText("“Time a step” can’t be “5”");
    await field(player, "textbox", "Time a step").fill("step");
    await field(player, "combobox", "Players").selectOption("2");
    await expect(player.alert).toContainText("Two players need a clock");
    await expect(player.button("Play")).toBeDisabled();

    await field(player, "combobox", "Players").selectOption("1");
    await player.click("Play");
    await player.press("up");
    await player.sees({ tick: 1 });
  });

  test("lets Tab go on from a field that was changed", async ({ player }) => {
    await field(player, "textbox", "Exact size").fill("12x10");
    await player.press("Tab");
    await expect(field(player, "textbox", "Game number")).toBeFocused();
  });

  test("lets a name be typed with the letters that steer", async ({ page, player }) => {
    await field(player, "textbox", "Name").click();
    await page.keyboard.type("wasp rd");
    await player.click("Play");
    await expect(player.button("wasp rd")).toBeVisible();
    await player.sees({ status: "ready" });
  });
});
