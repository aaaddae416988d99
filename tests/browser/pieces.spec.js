// Each piece and each twist that brings one, played by keys and by swipes.
import { fingersOn } from "./support/fingers.js";
import { clickCell, edit, mapOf, textOf } from "./support/levels.js";
import { contrast, photograph } from "./support/pixels.js";
import { PHONE, TICK, expect, test, times } from "./support/player.js";
import { pick, title } from "./support/runs.js";

const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const FLOOR = ["........", "........", ".......*"];
const RIGHT = "right";

const cellOf = (text) => text.split(/[,x]/).map(Number);

/** Makes steps in a game without a clock. */
const HANDS = {
  keys: async (player) => (...ways) => player.press(...ways),
  swipes: async (player) => {
    const fingers = await fingersOn(player.page);
    return async (...ways) => {
      for (const way of ways) await fingers.swipe({ x: 195, y: 500 }, ...WAYS[way].map((sign) => sign * 45));
    };
  },
};

/** A map's first row, the moves with what each leaves on the board, and how it ends. */
const PIECES = {
  "a key opens one lock": [
    ">AKLL...",
    [[RIGHT], { keys: "", locks: "3,0 4,0", carried: 1 }],
    [[RIGHT], { locks: "4,0", carried: 0 }],
    [[RIGHT], "You ran into a lock without a key."],
  ],
  "a box is pushed until it is stuck": [
    ">A$.#...",
    [[RIGHT], { boxes: "3,0", head: "2,0" }],
    [[RIGHT], "You ran into a box that couldn’t move."],
  ],
  "a plate holds a gate open": [
    ">AOG..G.",
    [[], { gates: "3,0 6,0" }],
    [[RIGHT], { gates: "" }],
    [times(3, RIGHT), { gates: "3,0 6,0", head: "5,0" }],
    [[RIGHT], "You ran into a shut gate."],
  ],
  "a one-way allows no turn, and no way in against it": [
    ">AE.W...",
    [[RIGHT, "down"], { head: "3,0" }],
    [[RIGHT], "You met an arrow from the wrong side."],
  ],
  "thin ice leaves a hole": [
    ">A%.....",
    [[RIGHT, RIGHT], { holes: "" }],
    [["down"], { holes: "2,0" }],
    [["left", "up"], "You fell through the ice."],
  ],
  "a patrol walks to and fro": [
    ">A....H#",
    [[RIGHT], { patrols: "6,0" }],
    [[RIGHT], { patrols: "5,0" }],
    [[RIGHT, RIGHT], "You met a patrol."],
  ],
};

/** The page's interface, in which both the board and a snake have `keys`. */
async function stateOf(player) {
  const carried = Number(await player.board.locator(".snake").first().getAttribute("data-keys"));
  return { ...(await player.state()), carried };
}

/** The shortest way to a cell that goes round the body and the cells to `avoid`. */
function wayTo({ head, heading, size }, target, avoid) {
  const [width, height] = cellOf(size);
  const neck = cellOf(head).map((at, axis) => at - WAYS[heading][axis]).join();
  const [paths, seen] = [[[head]], new Set([head, neck, ...avoid])];
  for (const [cell, ...ways] of paths) {
    if (cell === target) return ways;
    for (const [way, [dx, dy]] of Object.entries(WAYS)) {
      const [x, y] = [cellOf(cell)[0] + dx, cellOf(cell)[1] + dy];
      if (x < 0 || y < 0 || x >= width || y >= height || seen.has(`${x},${y}`)) continue;
      seen.add(`${x},${y}`);
      paths.push([`${x},${y}`, ...ways, way]);
    }
  }
  throw new Error(`there is no way to ${target}`);
}

/** The cells on which a drawing lies. */
function cellsOf(player, sprite) {
  return player.board.locator(`g[transform] > g > use[href="${sprite}"]`).evaluateAll((uses) =>
    uses.map((use) => {
      const { e, f } = use.closest("g[transform]").transform.baseVal.consolidate().matrix;
      return `${Math.floor(e / 100)},${Math.floor(f / 100)}`;
    }),
  );
}

for (const [hand, takeUp] of Object.entries(HANDS)) {
  test.describe(`by ${hand}`, () => {
    if (hand === "swipes") test.use(PHONE);

    for (const [name, [row, ...stages]] of Object.entries(PIECES)) {
      test(name, async ({ player }) => {
        await player.play({ tick: "step", length: 2, map: [row, ...FLOOR] });
        const go = await takeUp(player);
        for (const [ways, expected] of stages) {
          await go(...ways);
          if (typeof expected === "string") await expect(player.result).toContainText(expected);
          else await expect.poll(() => stateOf(player)).toMatchObject(expected);
        }
      });
    }

    test("the exit opens once the food is eaten, and the fewest moves are the best", async ({ page, player }) => {
      await player.play({ tick: "step", goal: "exit", map: [">A@.", ".*..", "....", "...."] });
      const go = await takeUp(player);
      await go(RIGHT);
      await expect(player.result).toContainText("You reached the exit with food still left.");
      await player.click("Play again");
      await go("down");
      await expect(page.locator(".progress")).toHaveText("Exit open · 1 move");
      await go(RIGHT, "up");
      await player.sees({ status: "won" });
      await expect(player.result.locator(".figures")).toHaveText("3 Moves");
      await expect(page.locator(".best")).toHaveText("Best 3 moves", { useInnerText: true });
    });

    test("with locks, the food needs its key", async ({ player }) => {
      await player.play({ tick: "step", seed: 1, locks: "on", board: "10x10", length: 2 });
      const [go, { keys, food, locks }] = [await takeUp(player), await player.state()];
      expect(locks).toBe(food);
      await go(...wayTo(await player.state(), keys, [food]));
      await expect(player.board.locator(".carried")).toBeVisible();
      await go(...wayTo(await player.state(), food, []));
      await expect.poll(() => stateOf(player)).toMatchObject({ score: 1, carried: 0 });
    });

    test("with boxes, the food comes out on a plate", async ({ player }) => {
      await player.play({ tick: "step", seed: 1, boxes: "on", board: "11x11", length: 2, start: "1,5", feed: "6,5" });
      const [go, [plate]] = [await takeUp(player), await cellsOf(player, "#plate")];
      for (const axis of [0, 1]) {
        const now = await player.state();
        const haul = cellOf(plate)[axis] - cellOf(now.food)[axis];
        if (haul === 0) continue;
        const way = Object.keys(WAYS).find((way) => WAYS[way][axis] === Math.sign(haul));
        const behind = cellOf(now.food).map((at, index) => at - WAYS[way][index]).join();
        await go(...wayTo(now, behind, [now.food]), ...times(Math.abs(haul), way));
      }
      await player.sees({ boxes: "", food: plate, score: 0 });
      await go((await player.state()).heading);
      await player.sees({ score: 1 });
    });

    for (const [twist, sprite] of [["arrows", "#one-way"], ["patrols", "#patrol"]]) {
      test(`with ${twist}, meals bring them`, async ({ player }) => {
        await player.play({ tick: "step", seed: 1, [twist]: "on", start: "4,1", feed: "5,1 6,1 7,1 8,1 9,1 0,14" });
        const drawn = player.board.locator(`use[href="${sprite}"]`);
        await expect(drawn).toHaveCount(0);
        await (await takeUp(player))(...times(5, RIGHT));
        await player.sees({ score: 5 });
        await expect(drawn.first()).toBeVisible();
      });
    }
  });
}

test("each twist has a card, and a switch in Custom", async ({ page, player }) => {
  await player.open();
  for (const [card, label] of [["Locksmith", "Locks"], ["Warehouse", "Boxes"], ["Traffic", "Arrows"], ["Hedgehogs", "Patrols"]]) {
    await pick(player, card);
    await expect(title(player)).toHaveText(card);
    await expect(page).toHaveURL(new RegExp(`${label.toLowerCase()}=on`));
    await player.menu("Play", "Custom");
    await expect(player.dialog.getByRole("switch", { name: new RegExp(`^${label}`) })).toBeChecked();
  }
});

for (const [reducedMotion, glides] of [["no-preference", true], ["reduce", false]]) {
  test(`with ${reducedMotion} for motion, a pushed box ${glides ? "glides" : "jumps"}`, async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion });
    await player.play({ map: [">A$.....", ...FLOOR] });
    await player.press(RIGHT);
    await player.wait(TICK / 2);
    const x = await player.board.locator(".mover").evaluate((box) => box.transform.baseVal.consolidate().matrix.e);
    if (glides) expect(Math.abs(x - 300)).toBeLessThan(25);
    else expect(x).toBe(350);
  });
}

test("a reload, a replay, a rewind and a ghost all have the pieces as they were", async ({ player, friend }) => {
  await player.play({ tick: "step", map: [">AK%$...", ".......H", ...FLOOR] });
  await player.press(...times(4, RIGHT));
  const { boxes, holes, patrols, carried } = await stateOf(player);
  expect([boxes, holes, carried]).toEqual(["6,0", "3,0", 1]);
  await player.reload();
  expect(await stateOf(player)).toMatchObject({ boxes, holes, patrols, carried });

  await player.press("up");
  await friend.open(await player.runLink());
  await friend.press("End", "left");
  await expect.poll(() => stateOf(friend)).toMatchObject({ boxes, holes, patrols, carried });
  await friend.click("Race this run");
  await friend.press("down", "down", RIGHT);
  await friend.sees({ keys: "2,0", boxes: "4,0" });
  await expect(friend.board.locator(".ghost .carried")).toBeVisible();
  await expect(friend.board.locator(".ghost-boxes > path")).toHaveAttribute("d", /^M500 0h100/);

  await player.click("Rewind");
  await player.sees({ keys: "2,0", boxes: "4,0", holes: "" });
});

test("in the dark a key glows, and a lock is hidden", async ({ player }) => {
  await player.play({ dark: "on", map: [">A............", ...times(2, ".............."), "*........K...L"] });
  const at = await photograph(player);
  expect(contrast(at(9.4, 3.4), at(11, 1))).toBeGreaterThan(3);
  expect(contrast(at(13, 3.3), at(11, 1))).toBeLessThan(1.1);
});

test.describe("the editor, on the narrowest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("paints every piece from a tray that leaves the level where it is", async ({ page, player }) => {
    const rows = [">A.......", ".........", ".........", "........."];
    await edit(player, "tick: step", rows);
    const frame = await page.getByRole("application").boundingBox();
    for (const [x, tool] of ["Exit", "Key", "Lock", "Box", "Plate", "Gate", "One-way", "Thin ice", "Patrol"].entries()) {
      await player.button("Pieces").tap();
      expect(await page.getByRole("application").boundingBox()).toEqual(frame);
      await player.button(tool).tap();
      await clickCell(player, x, 2, { columns: 9 });
    }
    expect(await mapOf(player)).toEqual(rows.with(2, "@KL$OGE%H"));
    expect(await textOf(player)).toContain("goal: exit");
  });

  test("says why a map can't work", async ({ player }) => {
    await edit(player, "tick: step", ["......", ">A.G.*", "......", "......"]);
    await expect(player.notice("A gate needs a plate")).toBeVisible();
    await edit(player, "tick: step", ["......", ">A.L.*", "......", "......"]);
    await expect(player.notice("can’t get a key for the marked locks")).toBeVisible();
  });
});
