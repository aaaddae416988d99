// The first ten minutes, and the worlds as places.
import { holdBack } from "./support/download.js";
import { levelNamed } from "./support/journey.js";
import { contrast, photograph } from "./support/pixels.js";
import { expect, PHONE, test } from "./support/player.js";
import { eatAndCrash } from "./support/runs.js";
import { follow } from "./support/screens.js";

test.use(PHONE);

const visible = (scope) => scope.locator(":is(button, a):visible");

test("a first result has one main button, the next goal, the journey and the puzzle, and the rest behind More", async ({ player }) => {
  await player.open();
  await expect(player.page.getByRole("list", { name: "Medals" })).toContainText("Bronze at 3");
  await eatAndCrash(player, 1);
  await expect(player.result).toContainText("Next goal: Bronze at 3.");
  await expect(visible(player.result)).toHaveText(["Play again", "Journey", "Today’s puzzle", ""]);
  await player.click("More");
  await expect(visible(player.result)).toHaveCount(9);
  await player.click("Today’s puzzle");
  await player.sees({ puzzle: "100" });
});

test("a medal earns a cap, and the snake wears it in its own colour after a reload", async ({ player }) => {
  await player.open();
  await eatAndCrash(player, 3);
  await expect(player.result).toContainText("Bronze medal");
  await player.click("Your snake", "Cap", "Green", "Melon", "Crown takes 180 stars.");
  await expect(player.notice("180 stars")).toBeVisible();
  await player.open();

  await expect(player.board.locator(".outfit")).toHaveAttribute("href", "#wear-cap");
  await expect(player.board.locator("use[href='#food-melon']").first()).toBeAttached();
  const [x, y] = (await player.state()).head.split(",").map(Number);
  const colourAt = await photograph(player);
  const [red, green, blue] = colourAt(x - 1.5, y);
  expect(green).toBeGreaterThan(2 * Math.max(red, blue));
  expect(contrast([red, green, blue], colourAt(x, y + 3))).toBeGreaterThan(3);

  await player.menu("Records");
  await expect(player.dialog.getByRole("group", { name: "Your bests" }).getByRole("button")).toHaveCount(17);
  await expect(player.dialog.getByRole("button", { name: /^Classic Bronze \d+ Silver at 13$/ })).toBeVisible();
  await player.dialog.getByRole("button", { name: /^Hunt/ }).click();
  await expect(player.page.locator("header")).toContainText("Hunt");
});

test("every world has all of its drawings, and so has every outfit and fruit", async ({ page, player }) => {
  await player.open();
  for (const door of ["Journey", "Your snake"]) {
    await player.menu(door);
    await expect(player.dialog.locator(".scene")).toHaveCount(9);
    const missing = await page.locator("use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id)));
    expect(missing).toEqual([]);
  }
});

test("scenery comes after the game without moving the board, and holds still for a clock or a pause", async ({ page, player }) => {
  const request = holdBack(page);
  await page.goto("./#daily");
  const before = await player.board.boundingBox();
  await expect(page.locator(".scenery")).toHaveCount(0);
  (await request)();
  await expect(page.locator(".scenery .prop")).toHaveCount(2);
  expect(await player.board.boundingBox()).toEqual(before);

  const moving = () => page.locator(".scenery").evaluate((it) => it.getAnimations({ subtree: true }).filter(({ playState }) => playState === "running").length);
  await expect.poll(moving).toBe(2);
  await player.press("Space");
  await expect.poll(moving).toBe(0);
  await follow(player, levelNamed("porch").link);
  await player.press("Space");
  await player.sees({ status: "running" });
  await expect.poll(moving).toBe(2);
  await player.press("p");
  await expect.poll(moving).toBe(0);
  await player.set("Reduce motion");
  await player.press("Space");
  await player.sees({ status: "running" });
  expect(await moving()).toBe(0);
});

test("Make has levels to start from", async ({ player }) => {
  await player.open();
  await player.menu("Make", "Locked door", "Check");
  await expect(player.dialog).toContainText("can be solved");
});
