// Works the level editor.
import { expect } from "./player.js";

export const SMALL = ["......", ">A...*", "......", "......"];

const canvas = (player) => player.page.getByRole("application");

/** Opens the editor on a level that is dropped on it. `settings` are the lines above the map. */
export async function edit(player, settings = "tick: step", rows = SMALL) {
  if (!player.page.url().includes("#edit")) await player.open("#edit");
  await player.drop(`${settings}\n${rows.join("\n")}`);
  await expect.poll(() => mapOf(player)).toEqual(rows);
}

export async function clickCell(player, x, y, { columns = SMALL[0].length, button = "left" } = {}) {
  const cell = (await canvas(player).boundingBox()).width / columns;
  await canvas(player).click({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell }, button });
}

/** The open level, as text. */
export async function textOf(player) {
  await player.click("My levels", "Level as text");
  const text = await player.dialog.getByRole("textbox").inputValue();
  await player.click("Close");
  return text;
}

export const mapOf = async (player) => (await textOf(player)).split("\n").filter((line) => line && !line.includes(":"));

/** A field of Custom or of a level's Rules, with "More" unfolded. */
export async function field(player, label, role = "textbox") {
  await expect(player.dialog.getByRole("textbox", { name: /^Name/ })).toBeVisible();
  for (const folded of await player.dialog.locator("details:not([open]) > summary").all()) await folded.click();
  return player.dialog.getByRole(role, { name: new RegExp(`^${label}`) });
}

export async function rename(player, name) {
  await player.click("Rules");
  await player.dialog.getByRole("textbox", { name: /^Name/ }).fill(name);
  await player.click("Close");
}
