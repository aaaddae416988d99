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
      touching.clear();
      await send("touchEnd");
    },
    async tap(at) {
      await this.land(at);
      await this.lift();
    },
    /** In 100 ms by the events' own clock, and lifted at full speed, so that a browser may take it for a fling. */
    async flick({ x, y }, dx, dy) {
      const [start, moves] = [Date.now() / 1000 - 0.1, 6];
      for (let move = 0; move <= moves + 1; move++) {
        const share = Math.min(move / moves, 1);
        const type = move === 0 ? "touchStart" : move > moves ? "touchEnd" : "touchMove";
        const touchPoints = move > moves ? [] : [{ x: x + dx * share, y: y + dy * share }];
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + share / 10 });
      }
    },
    async swipe(from, dx, dy) {
      await this.land(from);
      await this.slide(dx, dy);
      await this.lift();
    },
  };
}
