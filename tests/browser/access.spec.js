import AxeBuilder from "@axe-core/playwright";
import { BUFFET, LAWN, TICK, expect, test } from "./support/player.js";
import { tour } from "./support/screens.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

test.describe("axe finds nothing", () => {
  test.use({ stopsClock: false });
  test.slow();

  for (const colorScheme of ["light", "dark"]) {
    test(`on any screen or dialog, ${colorScheme}`, async ({ page, player }) => {
      await page.emulateMedia({ colorScheme });
      await tour(player, async (screen) => expect.soft(await violations(page), screen).toEqual([]));
    });
  }

  test("on a result, in any theme", async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.play(BUFFET);
    await player.scoreAndCrash(1);
    for (const theme of ["Dots", "Super", "Rush", "Roam", "Arcade", "LCD", "High contrast"]) {
      await player.set("Theme", theme);
      expect.soft(await violations(page), theme).toEqual([]);
    }
  });
});

test.describe("the live region", () => {
  const region = (page) => page.locator("#announcer[aria-live=polite]");

  test("announces the score, a pause and the result", async ({ page, player }) => {
    await player.play({ ...BUFFET, tick: TICK });
    await player.press("right");
    await expect(region(page)).toHaveText("Score 1.");
    await player.press("p");
    await expect(region(page)).toContainText("Paused");
    await player.press("up");
    await player.tick(3);
    await expect(region(page)).toContainText("You ran into the edge. Score 1.");
  });

  test("is silent through steps in which nothing happens", async ({ page, player }) => {
    await player.play(LAWN);
    await player.press("right");
    const changes = await region(page).evaluateHandle((region) => {
      const changes = [];
      new MutationObserver(() => changes.push(region.textContent)).observe(region, { subtree: true, childList: true, characterData: true });
      return changes;
    });
    await player.tick(4);
    expect(await changes.jsonValue()).toEqual([]);
  });

  test("with tick: step, says where the food is and what lies each way", async ({ page, player }) => {
    await player.play({ tick: "step", map: [".....", ">A..#", ".....", ".!.*."] });
    for (const words of ["Food: Right 2, Down 2.", "Right: Wall in 3.", "Up: Edge in 2.", "Down: Poison in 2."]) {
      await expect(region(page)).toContainText(words);
    }
    await player.press("right");
    await expect(region(page)).toContainText("Food: Right 1, Down 2.");
  });
});

test.describe("the focus", () => {
  test("is visible at every stop, and Tab leads out of the page", async ({ page, player }) => {
    await player.open();
    const stops = [];
    do {
      await player.press("Tab");
      stops.push(
        await page.evaluate(() => {
          const { activeElement: stop, body } = document;
          return stop === body ? "out" : getComputedStyle(stop).outlineStyle;
        }),
      );
    } while (stops.at(-1) !== "out" && stops.length < 30);
    expect(stops.length).toBeGreaterThan(await page.locator(".toolbar button").count());
    expect(stops).not.toContain("none");
    expect(stops.at(-1)).toBe("out");
  });

  test("goes into a dialog, back to the button that led on, and then to the board, so that Space resumes", async ({ player }) => {
    await player.open();
    await player.press("up");
    await player.button("Menu").press("Enter");
    await player.wait(16);
    await expect(player.dialog.locator(":focus")).toHaveCount(1);
    await player.button("Records").press("Enter");
    await expect(player.dialog.getByRole("heading", { name: "Records" })).toBeFocused();
    await player.button("Back").press("Enter");
    await expect(player.button("Records")).toBeFocused();
    await player.press("Escape");
    await expect(player.board).toBeFocused();
    await player.press("Space");
    await player.sees({ status: "running" });
  });
});
