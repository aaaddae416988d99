// A gamepad that the page takes for a real one.
import { expect } from "@playwright/test";

/** The standard mapping. */
const BUTTONS = { A: 0, B: 1, LB: 4, RB: 5, Select: 8, Start: 9, up: 12, down: 13, left: 14, right: 15 };
/** Pads are polled, so a press has to last a moment. */
const FRAME = 16;

export async function plugIn(player, index = 0, mapping = "standard") {
  const pad = await player.page.evaluateHandle(([index, mapping]) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads ??= [null, null, null, null];
    navigator.getGamepads = () => window.pads;
    window.pads[index] = { index, connected: true, mapping, axes: [0, 0, 0, 0], buttons };
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pads[index] }));
    return window.pads[index];
  }, [index, mapping]);

  return {
    async press(...names) {
      for (const name of names) {
        for (const pressed of [true, false]) {
          await pad.evaluate((pad, [number, pressed]) => (pad.buttons[number].pressed = pressed), [BUTTONS[name], pressed]);
          await player.wait(FRAME);
        }
      }
    },
    async tilt(x, y) {
      await pad.evaluate((pad, axes) => (pad.axes = axes), [x, y, 0, 0]);
      await player.wait(FRAME);
    },
    async moveTo(control, button = "down") {
      const isThere = () => control.evaluate((control) => control === document.activeElement);
      for (let presses = 0; presses < 40 && !(await isThere()); presses++) await this.press(button);
      await expect(control).toBeFocused();
    },
    unplug: () =>
      pad.evaluate((gamepad) => {
        window.pads[gamepad.index] = null;
        dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
      }),
  };
}
