// Playwright can only tap, so drags go through the DevTools protocol. They reach the page as a
// touch screen's would, with the browser's own scrolling and zooming in play.

export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const touching = new Map();
  const send = (type, touchPoints = [...touching.values()]) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  return {
    async land({ x, y }, id = 0) {
      touching.set(id, { x, y, id });
      await send("touchStart");
    },
    async slide(dx, dy, id = 0) {
      const moves = 3;
      for (let move = 0; move < moves; move++) {
        const { x, y } = touching.get(id);
        touching.set(id, { x: x + dx / moves, y: y + dy / moves, id });
        await send("touchMove");
      }
    },
    async lift() {
      // A finger that lifts while it moves makes a fling, and Chromium takes the next tap for stopping it.
      await new Promise((resolve) => setTimeout(resolve, 150));
      touching.clear();
      await send("touchEnd");
    },
    async swipe(from, dx, dy) {
      await this.land(from);
      await this.slide(dx, dy);
      await this.lift();
    },
  };
}
