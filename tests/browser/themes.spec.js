import { documentOf, exportOf } from "./support/documents.js";
import { LEVELS, levelNamed } from "./support/journey.js";
import { contrast, photograph } from "./support/pixels.js";
import { expect, test, times } from "./support/player.js";

test.use({ viewport: { width: 480, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

const THEMES = ["Garden, light", "Garden, dark", "Dots", "Super", "Rush", "Roam", "Arcade", "LCD", "High contrast"];

const SAMPLER = {
  tick: "step",
  bonus: "on",
  seed: 1,
  map: [">>>>>v..", "v<<<<<..", ">>A*****", "........", "*.!.#...", "........", "........"],
};
/** Between cells, where nothing can appear. */
const GROUND = [3.45, 5.45];

/** Points spread evenly over a whole cell. */
const SPOTS = Array.from({ length: 10 }, (_, index) => index / 10 - 0.45).flatMap((x, _, all) => all.map((y) => [x, y]));

/** Earns the bonus of `SAMPLER`, then checks its picture by lightness alone, as someone who sees no colour would. */
async function expectLegible(player) {
  await player.press(...times(5, "right"));
  const bonus = (await player.state()).bonus.split(",").map(Number);
  const at = await photograph(player);
  const standsOut = (x, y, ratio = 3) => contrast(at(x, y), at(...GROUND)) >= ratio;
  const things = { head: [7, 2], body: [3, 1], food: [0, 4], poison: [2, 4], wall: [4, 4], bonus };
  const outlines = new Map();
  for (const [name, [x, y]] of Object.entries(things)) {
    const clearSpots = SPOTS.filter(([dx, dy]) => standsOut(x + dx, y + dy));
    expect.soft(clearSpots.length, `the ${name} has 3:1 contrast`).toBeGreaterThan(SPOTS.length / 8);

    const outline = SPOTS.map(([dx, dy]) => standsOut(x + dx, y + dy, 1.5));
    for (const [other, its] of outlines) {
      const differences = outline.filter((isInside, spot) => isInside !== its[spot]);
      expect.soft(differences.length, `the ${name} and the ${other} differ by shape`).toBeGreaterThan(SPOTS.length / 10);
    }
    outlines.set(name, outline);
  }
  expect.soft(standsOut(3.5, 1.12), "the body is joined along its path").toBe(true);
  expect.soft(contrast(at(3, 0.5), at(3, 1.25)), "there is a gap between lanes").toBeGreaterThan(2);
}

for (const theme of THEMES) {
  test(`in ${theme}, a coil can be read and everything differs by shape`, async ({ player }) => {
    await player.play(SAMPLER);
    await player.set("Theme", theme);
    await expectLegible(player);
  });
}

const PIECES = { key: "K", lock: "L", box: "$", plate: "O", gate: "G", "one-way": "E", ice: "%", patrol: "H", exit: "@" };

test("in every theme, each piece stands out from the ground and differs from the others", async ({ player }) => {
  await player.play({ tick: "step", goal: "exit", map: [">A.......", ".........", Object.values(PIECES).join(""), "........."] });
  for (const theme of THEMES) {
    await player.set("Theme", theme);
    const [at, pictures] = [await photograph(player), new Map()];
    for (const [x, name] of Object.keys(PIECES).entries()) {
      const picture = SPOTS.map(([dx, dy]) => at(x + dx, 2 + dy));
      const clearSpots = picture.filter((spot) => contrast(spot, at(4.45, 0.45)) >= 3);
      expect.soft(clearSpots.length, `in ${theme}, the ${name} has 3:1 contrast`).toBeGreaterThan(SPOTS.length / 8);
      for (const [other, its] of pictures) {
        const differences = picture.filter((spot, index) => contrast(spot, its[index]) >= 2);
        expect.soft(differences.length, `in ${theme}, the ${name} and the ${other} differ`).toBeGreaterThan(SPOTS.length / 10);
      }
      pictures.set(name, picture);
    }
  }
});

test("forced colours replace the theme's, and the board can still be read", async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await player.play(SAMPLER);
  expect((await photograph(player))(...GROUND)).toEqual([0, 0, 0]);
  await expectLegible(player);
});

test("each of four snakes has a head of its own shape", async ({ player }) => {
  await player.play({ map: [">>A.....", ">>B.....", ">>C.....", ">>D....*"] });
  const shapes = await player.board.locator(".snake .head").evaluateAll((heads) =>
    heads.map((head) => [...head.querySelectorAll("use")].map((use) => use.getAttribute("href")).join()),
  );
  expect(new Set(shapes).size).toBe(4);
});

test("Garden follows the system's light or dark setting", async ({ page, player }) => {
  await player.play(SAMPLER);
  const darkness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return contrast((await photograph(player))(...GROUND), [255, 255, 255]);
  };
  expect(await darkness("light")).toBeLessThan(2);
  expect(await darkness("dark")).toBeGreaterThan(7);
});

test("each preset has its own theme, until the player chooses one for good", async ({ page, player }) => {
  const root = page.locator("html");
  await player.open();
  await expect(root).toHaveAttribute("data-theme", "garden");
  for (const mode of ["dots", "super", "rush", "roam", "arcade"]) {
    await page.goto(`./#play?mode=${mode}`);
    await expect(root).toHaveAttribute("data-theme", mode);
  }
  await player.set("Theme", "LCD");
  await player.play({ mode: "dots" });
  await expect(root).toHaveAttribute("data-theme", "lcd");
});

test("dark lights the surroundings of heads and food, and hides the rest", async ({ player }) => {
  await player.play({ dark: "on", start: "2,2", feed: "14,2" });
  const at = await photograph(player);
  const farAway = at(9, 12);
  expect(contrast(at(3, 3), farAway)).toBeGreaterThan(3);
  expect(contrast(at(14.45, 2.45), farAway)).toBeGreaterThan(3);
});

test("a long snake is drawn on all of its cells and no others, as it moves and after it flips", async ({ player }) => {
  const lanes = times(4, [">>>>>>>>>>>v", "v<<<<<<<<<<<"]).flat();
  const empty = "............";
  await player.play({ tick: "step", flip: "on", feed: "11,11", map: [empty, ...lanes, ">A.......*..", empty, empty] });
  const cells = Array.from({ length: 12 * 12 }, (_, index) => [index % 12, Math.floor(index / 12)]);
  for (const keys of [[], times(7, "right"), ["right"], ["left", "left"]]) {
    await player.press(...keys);
    const [at, { length, food, alive }] = [await photograph(player), await player.state()];
    const painted = cells.filter((cell) => contrast(at(...cell), [255, 255, 255]) > 2 && cell.join() !== food);
    expect([painted.length, alive]).toEqual([length, true]);
  }
  await player.sees({ length: 99, heading: "left" });
});

const lightness = (colour) => contrast(colour, [0, 0, 0]);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("in LCD a snake that lies along a wall is told from it", async ({ player }) => {
  await player.play({ tick: "step", map: ["######", ">>>>A.", "......", ".....*"] });
  await player.set("Theme", "LCD");
  const at = await photograph(player);
  const [wall, snake] = [0, 1].map((row) => mean(SPOTS.map(([dx, dy]) => lightness(at(2 + dx, row + dy)))));
  expect(wall / snake).toBeGreaterThan(1.5);
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark" });

  test("the glacier's ground is no hole", async ({ player }) => {
    await player.open(levelNamed("frozen-lake").link);
    await player.press("right");
    await player.wait(5 * 190);
    const [hole, at] = [(await player.state()).holes.split(" ")[0].split(",").map(Number), await photograph(player)];
    expect(contrast(at(2, 2), at(...hole))).toBeGreaterThan(2);
  });

  test("the map's current level has its stars on the same ground as any other", async ({ player }) => {
    await player.open("#journey");
    await player.drop(exportOf({ journey: documentOf("journey", LEVELS.map(({ id }) => ["level", id, 2])) }));
    const ground = (link) => link.evaluate((link) => getComputedStyle(link).backgroundColor);
    const current = player.dialog.locator("a[aria-current][data-stars='2']");
    expect(await ground(current)).toBe(await ground(player.dialog.locator("a[data-level]").last()));
  });
});

test("a food that adds several cells says so", async ({ player }) => {
  await player.open(levelNamed("growth-spurt").link);
  await expect(player.board.locator(".growth").first()).toHaveText(/^\+[2-9]$/);
});
