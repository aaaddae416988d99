// Fills the time until the WebAssembly is here, and keeps what the player does meanwhile.
{
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  const firstBoard = /** @type {HTMLTemplateElement} */ (document.querySelector("template")).content;

  let [hasPlayed, isStored] = [false, false];
  try {
    hasPlayed = Object.keys(localStorage).some((key) => key.startsWith("snake:"));
    isStored = Boolean(navigator.serviceWorker?.controller);
  } catch {
    // A sandboxed frame may not even ask, and the game will find nothing there either.
  }

  // Only the game can tell where a link, a history entry or a save leads, and what that looks like.
  const isFirstGame = !hasPlayed && !location.hash && !history.state && firstBoard.hasChildNodes();
  const root = document.documentElement.dataset;
  root.scheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  if (isFirstGame) {
    root.theme = "garden";
    firstBoard.querySelectorAll(`[lang]:not([lang="${loading.lang}"])`).forEach((words) => words.remove());
    loading.replaceChildren(firstBoard);
  }
  if (!hasPlayed && !isStored) loading.querySelector("p:empty")?.append(loading.dataset.words ?? "");
  // A stored game is here so soon that the wordmark would only flicker.
  loading.hidden = isStored && !isFirstGame;

  /** @type {Event[]} The game reads them with its own key map and its own idea of a swipe. */
  let kept = [];
  const waiting = new AbortController();
  const keep = (/** @type {Event} */ event) => kept.push(event);
  for (const type of ["keydown", "pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, keep, waiting);
  }
  // The snake must not set off behind the back of a player who has gone elsewhere.
  addEventListener("blur", () => (kept = []), waiting);

  addEventListener("snake:started", () => {
    waiting.abort();
    // A run that was left is never taken up unseen.
    if (document.querySelector("#board[data-status=ready]") && !document.hidden) kept.forEach((event) => dispatchEvent(event));
  });
}
