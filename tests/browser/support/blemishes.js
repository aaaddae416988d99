/** Runs in the page, and describes whatever is off the screen, too small or in the way. */
export function findBlemishes() {
  const blemishes = [];
  const dialog = document.querySelector("dialog[open]") ?? document.querySelector(".lobby");
  const board = document.querySelector("[role=application]");
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const name = (element) => `${element.localName} “${(element.ariaLabel ?? element.textContent).slice(0, 30)}”`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .about") && box(element).height > 0;
  const isControl = (element) => element.matches("button, a, select, textarea, input");

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) blemishes.push("the page scrolls");
  const parts = [...(dialog ?? document.querySelector("main")).querySelectorAll("button, a, select, textarea, input, h2, h3, p")].filter(isShown);

  for (const part of dialog ? [dialog, ...parts] : [board, ...parts]) {
    const { left, right, top, bottom } = box(part);
    const frame = dialog && part !== dialog ? box(dialog) : new DOMRect(0, 0, innerWidth, innerHeight);
    if (left < frame.left - 1 || right > frame.right + 1) blemishes.push(`${name(part)} sticks out sideways`);
    // A dialog's contents may scroll up and down.
    if ((!dialog || part === dialog) && (top < -1 || bottom > innerHeight + 1)) blemishes.push(`${name(part)} is cut off`);
    if (part.matches("button") && part.scrollWidth > part.clientWidth + 1) blemishes.push(`${name(part)} overflows`);
    if (part.matches("p, button") && part.scrollHeight > part.clientHeight + 4 && !part.closest(".scoreboard")) blemishes.push(`${name(part)} is too tall`);
    // A switch is pressed by its whole label.
    const target = box(part.matches("[role=switch]") ? part.labels[0] : part);
    if (isControl(part) && Math.min(target.width, target.height) < 43.9) blemishes.push(`${name(part)} is under 44 px`);
  }
  for (const words of (dialog ?? document).querySelectorAll("button span, .door b, .scoreboard span, .figures span, .tools button")) {
    if (!isShown(words) || !words.textContent.trim() || words.closest(".standing .name")) continue;
    if (parseFloat(getComputedStyle(words).fontSize) < 11) blemishes.push(`${name(words)} is under 11 px`);
    const frame = words.closest(".door, .result, .play > header");
    const [{ left, right, top, bottom }, outer] = [box(words), frame ? box(frame) : box(words)];
    const sticksOut = left < outer.left - 1 || right > outer.right + 1 || top < Math.max(outer.top, 0) - 6 || bottom > outer.bottom + 6;
    if (sticksOut && !(dialog && top < 0)) blemishes.push(`${name(words)} runs out of its frame`);
  }
  if (dialog) return blemishes;

  // Only a name that a player has made up may be too long.
  const title = document.querySelector("button.title span");
  const isCut = title && (title.scrollWidth > title.clientWidth + 1 || title.scrollHeight > title.clientHeight + 4);
  if (isCut && title.textContent.length < 25) blemishes.push(`${name(title)} is cut short`);
  for (const button of document.querySelectorAll(".result :is(button, a)")) {
    if (box(button).right > box(button.closest(".result")).right - 1) blemishes.push(`${name(button)} runs through the card's edge`);
  }

  if (Math.max(box(board).width, box(board).height) < Math.min(innerWidth, innerHeight) / 2) blemishes.push("the board is small");
  const head = board.querySelector(".snake .head");
  for (const card of document.querySelectorAll(".cards > *")) {
    if (head && overlap(box(card), box(head))) blemishes.push(`${name(card)} covers the head`);
  }
  for (const [index, part] of parts.entries()) {
    if (!part.closest(".cards") && overlap(box(part), box(board))) blemishes.push(`${name(part)} covers the board`);
    for (const other of parts.slice(index + 1)) {
      if ((isControl(part) || isControl(other)) && !part.contains(other) && overlap(box(part), box(other))) {
        blemishes.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  }
  return blemishes;
}
