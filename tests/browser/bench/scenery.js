// What a world's scenery and tune cost: the games of `tick` and `frames`, in the plain garden and in the Meadow.
import { documentOf } from "../support/documents.js";
import { playOurs, STRAIGHT_ON } from "./drawing.js";
import { slowedGame } from "./frames.js";
import { medians, percent, ratio, verdict } from "./measure.js";

const ROUNDS = 5;

export async function scenery({ browser, site }) {
  const localStorage = [{ name: "snake:options", value: documentOf("options", [["board", "meadow"]]) }];
  const meadow = { storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] } };
  const compare = (play, figure) =>
    medians(ROUNDS, [{}, meadow].map((options) => async () => {
      const sample = await play(options);
      if (sample.hasScenery !== (options === meadow)) throw new Error("The game was not where it should be");
      return sample[figure];
    }));

  const still = await compare((options) => playOurs(browser, site, STRAIGHT_ON, { ...options, reducedMotion: "reduce" }), "perTick");
  const gliding = await compare((options) => playOurs(browser, site, STRAIGHT_ON, options), "perTick");
  const late = await compare((options) => slowedGame(browser, site, options), "late");
  const ticks = (how, [plain, dressed]) =>
    `${dressed.toFixed(2)} ms a tick ${how}, against ${plain.toFixed(2)} ms: ${ratio(dressed, plain, 1.1)}`;
  return [
    ticks("with reduced motion", still),
    ticks("gliding", gliding),
    `${percent(late[1])} of frames late, against ${percent(late[0])}: ${verdict(late[1] <= 0.01, "1%")}`,
  ];
}
