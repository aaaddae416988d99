// Puts the browser's storage in a given state. It takes a page of the site to be open.

/** Leaves no room for one more character. */
export function fillStorage(player) {
  return player.page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
}

/** Stores `entries` while the game isn't running, as an earlier visit would have left them. */
export async function store(player, entries) {
  await player.page.goto("./icon.svg");
  await player.page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
}
