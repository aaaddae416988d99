// Keyboards other than the US one that Playwright types on.

/** What the places that differ from a US keyboard's type. */
export const AZERTY = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m", KeyM: "," };
export const COLEMAK = { KeyE: "f", KeyR: "p", KeyT: "g", KeyP: ";", KeyS: "r", KeyD: "s", KeyF: "t", KeyG: "d" };

/** Call it before the page opens. It gives a function that presses the key with a sign on it. */
export async function useLayout(player, differences) {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [`Key${letter.toUpperCase()}`, letter]);
  const layout = Object.entries({ ...Object.fromEntries(letters), ...differences });
  await player.page.addInitScript((layout) => (navigator.keyboard.getLayoutMap = async () => new Map(layout)), layout);
  return (sign) => pressKey(player, { key: sign, code: layout.find(([, typed]) => typed === sign)[0] });
}

export async function pressKey(player, { key, code }) {
  const devtools = await player.page.context().newCDPSession(player.page);
  for (const type of ["rawKeyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code });
}
