import { fingersOn } from "./support/fingers.js";
import { PHONE, expect, test, textFile, times } from "./support/player.js";

const SMALL = ["......", ">A...*", "......", "......"];
const CORNER = ["###..###", "#>>A..*#", "#......#", "###..###"];
const CORNER_FILE = `Tight corner\ntick: 100\nedges: wrap\n\n${CORNER.join("\n")}\n`;

const canvas = (player) => player.page.getByRole("application");

async function centreOf(player, x, y, columns = SMALL[0].length) {
  const frame = await canvas(player).boundingBox();
  const cell = frame.width / columns;
  return { x: frame.x + (x + 0.5) * cell, y: frame.y + (y + 0.5) * cell, cell };
}

async function paint(player, tool, ...cells) {
  await player.click(tool);
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await centreOf(player, ...cell);
    await player.page.mouse.move(x, y);
    if (index === 0) await player.page.mouse.down();
  }
  await player.page.mouse.up();
}

async function expectMap(player, rows) {
  await player.click("My levels", "Level as text");
  const text = await player.dialog.getByRole("textbox").inputValue();
  expect(text.split("\n").filter((line) => line && !line.includes(":"))).toEqual(rows);
  await player.click("Close");
}

/** Files are read in the background, and the canvas takes a level's proportions once it is in. */
async function untilShown(player, rows) {
  const proportions = () => canvas(player).boundingBox().then(({ width, height }) => width / height);
  await expect.poll(proportions).toBeCloseTo(rows[0].length / rows.length, 1);
}

async function openSmallLevel(player) {
  await player.open("#edit");
  await player.drop(`tick: step\n${SMALL.join("\n")}`);
  await untilShown(player, SMALL);
}

test.describe("drawing", () => {
  test.beforeEach(({ player }) => openSmallLevel(player));

  test("the mouse paints with every tool, and the work survives a reload", async ({ player }) => {
    await paint(player, "Wall", [0, 0], [5, 0]);
    await paint(player, "Erase", [2, 0]);
    await paint(player, "Food", [4, 2]);
    await paint(player, "Poison", [5, 3]);
    await paint(player, "Portal", [3, 1]);
    await paint(player, "Portal", [3, 3]);
    await paint(player, "Snake", [0, 3], [0, 2], [2, 2]);
    await player.reload();
    await expectMap(player, ["##.###", "...1.*", ">>A.*.", "^..1.!"]);
  });

  test("the keyboard paints while Space is held, erases, and hears where it is", async ({ page, player }) => {
    await canvas(player).focus();
    await player.press("down", "down");
    await page.keyboard.down("Space");
    await player.press("right", "right");
    await page.keyboard.up("Space");
    await expect(page.locator("[aria-live]", { hasText: "2,2 Wall" })).toHaveCount(1);
    await player.press("left", "Delete", "down");
    await expectMap(player, ["......", ">A...*", "#.#...", "......"]);
  });

  test("a stroke or a resize is one step of undo and redo", async ({ player }) => {
    await paint(player, "Wall", [0, 3], [3, 3]);
    await player.click("Wider", "Taller");
    await expectMap(player, [".......", ">A...*.", ".......", "####...", "......."]);
    await player.press(...times(3, "Control+z"));
    await expectMap(player, SMALL);
    await player.click("Redo");
    await expectMap(player, SMALL.with(3, "####.."));
  });

  test("it points at food that can't be reached, and at a lone portal", async ({ page, player }) => {
    await paint(player, "Wall", [4, 0], [4, 3]);
    await expect(player.notice("can’t reach the marked food")).toBeVisible();
    const [mark, food] = [await page.locator(".flawed").boundingBox(), await centreOf(player, 5, 1)];
    expect(mark.x + mark.width / 2).toBeCloseTo(food.x, -1);
    expect(mark.y + mark.height / 2).toBeCloseTo(food.y, -1);

    await paint(player, "Portal", [2, 2]);
    await player.click("Try it");
    await expect(player.alert).toContainText("Portal 1 needs exactly two ends");
  });

  test("a level can be tried, as practice, and come back from with its history", async ({ player }) => {
    await paint(player, "Wall", [3, 1]);
    await player.click("Try it");
    await player.press("right", "right");
    await expect(player.result).toContainText("You ran into a wall.");
    await player.click("Back to the editor", "Undo");
    await expectMap(player, SMALL);
  });

  test("levels are named, listed, opened again, and deleted only on a second press", async ({ player }) => {
    await player.click("Rules");
    await player.dialog.getByRole("textbox", { name: /^Name/ }).fill("First");
    await player.click("Close", "My levels", "Save this level", "New level");
    await player.reload();
    await player.click("My levels", "First");
    await expectMap(player, SMALL);
    await player.click("My levels", "Delete");
    await expect(player.button("First")).toBeVisible();
    await player.click("Delete it?");
    await expect(player.button("First")).toHaveCount(0);
  });

  test("opening another level puts unsaved work in the list", async ({ player }) => {
    await paint(player, "Wall", [0, 0]);
    await player.click("My levels", "New level", "My levels", "Level");
    await expectMap(player, SMALL.with(0, "#....."));
  });
});

test.describe("files", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  const WAYS_IN = {
    "opened, as UTF-16 with Windows line ends": async (player) => {
      await player.click("My levels");
      await player.upload("Open a file", textFile(Buffer.from(`\ufeff${CORNER_FILE.replaceAll("\n", "\r\n")}`, "utf16le")));
      await expect(player.dialog).toBeHidden();
    },
    "dropped": (player) => player.drop(CORNER_FILE),
    "pasted from a chat": async (player) => {
      await player.page.evaluate((text) => navigator.clipboard.writeText(text), `\`\`\`\n${CORNER_FILE}\`\`\``);
      await player.press("ControlOrMeta+v");
    },
  };
  for (const [way, bringIn] of Object.entries(WAYS_IN)) {
    test(`a level is ${way}, and saved as text again`, async ({ player }) => {
      await player.open("#edit");
      await bringIn(player);
      await untilShown(player, CORNER);
      await player.click("My levels", "Level as text");
      const saved = await player.download("Save as a file");
      for (const part of ["Tight corner", "tick: 100", "edges: wrap", CORNER.join("\n")]) expect(saved).toContain(part);
    });
  }

  test("a faulty file names its line and cause, and changes nothing", async ({ player }) => {
    await openSmallLevel(player);
    await player.drop(CORNER_FILE.replace("#......#", "#.....#"));
    await expect(player.alert).toHaveText("Line 7: Row 3 of the map is 7 wide, but row 1 is 8.");
    await expectMap(player, SMALL);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer draws a level, plays it, and a friend opens its link", async ({ page, player, friend }) => {
    await player.open();
    await player.button("Menu").tap();
    await player.dialog.getByRole("button", { name: /^Make/ }).tap();
    await player.button("New level").tap();
    const fingers = await fingersOn(page);
    const top = await centreOf(player, 5, 4, 11);
    await fingers.swipe(top, 0, 6 * top.cell);

    const runIntoTheWall = async (someone) => {
      await someone.board.tap();
      await someone.tick(4);
      await someone.sees({ status: "over", head: "4,7" });
      await expect(someone.result).toContainText("You ran into a wall.");
    };
    await player.button("Try it").tap();
    await runIntoTheWall(player);
    await player.button("Back to the editor").tap();
    await player.button("Share").tap();
    await player.button("Without a name").tap();
    await friend.open((await player.dialog.getByRole("textbox", { name: "Link" }).inputValue()).split("\n").at(-1));
    await runIntoTheWall(friend);
  });
});

test("leaving the editor in mid-stroke, with the focus on the canvas, leads to a game", async ({ page, player }) => {
  await player.open("#edit");
  await expect(page.getByRole("application")).toBeFocused();
  await page.keyboard.down("Space");
  await player.button("Back to the game").dispatchEvent("click");
  await player.sees({ status: "ready" });
});
