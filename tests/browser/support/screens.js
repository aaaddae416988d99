// Every screen and dialog, each with the way to it. None needs a clock, so they hold still.
import { FROZEN_EXPORT, FROZEN_LEVELS, FROZEN_RUNS } from "./frozen.js";
import { EVERY_STAR, levelNamed } from "./journey.js";
import { BUFFET, expect, playLink, textFile, times } from "./player.js";
import { sharedLink } from "./runs.js";

const PUZZLE = {
  name: "Puzzle",
  tick: "step",
  goal: "exit",
  map: ["....#...", ">AK*LEG@", "....#%%.", ".$.Q#%%.", "....#.H.", "..#.#..."],
};

/** Follows a link within the page, which is quicker than loading it again. */
export async function follow(player, link) {
  await player.page.evaluate((link) => {
    const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    history.replaceState(null, "", "#");
    location.hash = link;
    return followed.then(() => {});
  }, link);
}

/** In the order of one visit: each starts where the one before has left off. */
export const SCREENS = {
  "ready": (player) => player.open(),
  "bad link": (player) => follow(player, "#play?tick=1"),
  "running": async (player) => {
    await follow(player, playLink(BUFFET));
    await player.press("right");
  },
  "paused": (player) => player.press("p"),
  "handing over": (player) => player.menu("Autopilot"),
  "continue": (player) => player.click("Keep playing", "New game"),
  "result": (player) => player.scoreAndCrash(3),
  "result, more": (player) => player.click("More"),
  "name": async (player) => {
    await player.wait(500);
    await player.click("Share");
  },
  "share": async (player) => {
    await player.click("Without a name");
    await expect(player.dialog.getByRole("status")).toBeVisible();
  },
  "menu": (player) => player.menu(),
  "your snake": (player) => player.menu("Your snake", "Green", "Cherries"),
  "records": (player) => player.click("Back", "Records"),
  "erase": (player) => player.click("Erase…"),
  "settings": (player) => player.click("Back", "Settings"),
  "move": (player) => player.click("Move to another device"),
  "help": (player) => player.click("Back", "Back", "Help"),
  "about": (player) => player.click("Back", "About"),
  "games": (player) => player.menu("Play"),
  "every game": (player) => player.unfold(),
  "custom": (player) => player.click("Custom"),
  "custom, more": (player) => player.dialog.locator("summary").click(),
  "daily": (player) => player.menu("Daily"),
  "today's daily": (player) => player.click("Today’s run"),
  "daily's result": async (player) => {
    await player.press("Space");
    while (!(await player.result.isVisible())) await player.wait(3000);
  },
  "a friend's daily": async (player) => {
    await player.wait(500);
    const link = await sharedLink(player);
    for (const name of ["W".repeat(20), "Grandma", "小明"]) await follow(player, `${link.slice(link.indexOf("#"))}&by=${name}`);
  },
  "friends": async (player) => {
    await player.menu("Daily");
    await player.dialog.getByRole("region", { name: "Friends" }).scrollIntoViewIfNeeded();
  },
  "three ghosts": (player) => player.click("Race them all"),
  "together": (player) => player.menu("Together"),
  "a device each": (player) => player.click("A device each"),
  "a match": (player) => player.click("On this device", "Start the match"),
  "a match's end": async (player) => {
    await follow(player, playLink({ rivals: 3, brawl: "on", goal: 1, rounds: 1, tick: "step", seed: 1, feed: "0,0" }));
    while (!(await player.result.isVisible())) await player.press("up", "left", "down", "right");
  },
  "splits": async (player) => {
    await follow(player, playLink({ goal: 5, board: "13x19", start: "2,1", feed: "3,1 4,1 5,1 6,1 7,1" }));
    await player.press("right");
    await player.tick(5);
  },
  "result at the bottom": async (player) => {
    await follow(player, playLink({ tick: "step", board: "13x19", start: "6,17", maze: "random", portals: 1, seed: 1 }));
    await player.press("down", "down");
  },
  "watch": async (player) => {
    await follow(player, FROZEN_RUNS.classic.link);
    await player.press("End");
  },
  "race": (player) => player.click("Race this run"),
  "four snakes": (player) => follow(player, playLink({ players: 2, rivals: 2, goal: 25, name: "W".repeat(60) })),
  "autopilot": async (player) => {
    await follow(player, playLink({ tick: 2000 }));
    await player.menu("Autopilot");
    await player.click("Pause");
  },
  "pieces": (player) => follow(player, playLink(PUZZLE)),
  "exit reached": (player) => player.press(...times(6, "right")),
  "a friend's level": (player) => follow(player, FROZEN_LEVELS.at(-1).link),
  "a puzzle": (player) => follow(player, levelNamed("garden-door").link),
  "a hint": async (player) => {
    await player.press("up", "h");
    await expect(player.board.locator(".hint")).toHaveCount(1);
  },
  "stars won": async (player) => {
    await follow(player, levelNamed("porch").link);
    await player.press(...levelNamed("porch").moves);
  },
  "map": (player) => player.click("Map"),
  "gravity": (player) => follow(player, levelNamed("magma-chamber").link),
  "a first hint": (player) => player.press("h"),
  "today's puzzle": (player) => player.menu("Today’s puzzle"),
  "past puzzles": (player) => player.openModes(),
  "make": (player) => player.wait(500).then(() => player.menu("Make")),
  "editor": (player) => follow(player, "#edit"),
  "editor's pieces": async (player) => {
    if (await player.button("Pieces").isVisible()) await player.click("Pieces");
  },
  "level's rules": (player) => player.click("Gate", "Rules"),
  "levels": (player) => player.click("Close", "My levels", "Save this level"),
  "level as text": (player) => player.click("Level as text"),
  "trying a level": (player) => player.click("Close", "Try it"),
  "check": async (player) => {
    await follow(player, levelNamed("sluice").link);
    await player.click("Remix", "Check");
    await expect(player.button("Show the moves")).toBeVisible();
  },
  "pad": async (player) => {
    await follow(player, playLink({ mode: "super" }));
    await player.set("On-screen pad");
  },
  "notice over a pad": (player) => player.drop("not a level").then(() => expect(player.alert).toBeVisible()),
  "two pads": (player) => follow(player, playLink({ players: 2 })),
  "imported records": async (player) => {
    await player.menu("Records");
    await player.upload("Import", textFile(FROZEN_EXPORT));
    await expect(player.notice("merged")).toBeVisible();
  },
  "journey's end": async (player) => {
    await player.upload("Import", textFile(EVERY_STAR));
    await expect(player.notice("New stars")).toBeVisible();
    await player.menu("Journey’s end");
  },
  "a puzzle with a pad": (player) => follow(player, levelNamed("porch").link),
};

/** Calls `inspect` on each screen, once it has come to rest. */
export async function tour(player, inspect) {
  for (const [name, goThere] of Object.entries(SCREENS)) {
    await goThere(player);
    await player.page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
    await inspect(name);
  }
}
