// Presses, taps, swipes, resizes and follows links at random. A seed fixes its choices, though not
// how they fall among the game's ticks.
import { FROZEN_RUNS } from "../support/frozen.js";
import { playLink } from "../support/game.js";

const named = (key, windowsVirtualKeyCode, more) => ({ key, code: key, windowsVirtualKeyCode, ...more });
const letter = (key, more) => named(key, key.toUpperCase().charCodeAt(0), { code: `Key${key.toUpperCase()}`, ...more });
const [CONTROL, SHIFT] = [{ modifiers: 2 }, { modifiers: 8 }];

const STEERING = [
  ...["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].map((key, index) => named(key, 37 + index)),
  ...[..."wasd"].map((key) => letter(key, { text: key })),
];
const OTHER_KEYS = [
  named(" ", 32, { code: "Space", text: " " }),
  named("Enter", 13, { text: "\r" }),
  named("9", 57, { code: "Digit9", text: "9" }),
  named("Tab", 9, SHIFT),
  ...Object.entries({ Backspace: 8, Tab: 9, Escape: 27, End: 35, Home: 36 }).map(([key, code]) => named(key, code)),
  ...[..."prx"].map((key) => letter(key, { text: key })),
  ...[..."zy"].map((key) => letter(key, CONTROL)),
];
const WINDOWS = [[320, 568], [390, 844], [844, 390], [1280, 720], [1920, 1080], [568, 320]];
/** Smaller than the layout is made for: the page must survive it, but need not be usable in it. */
const TINY_WINDOW = [240, 240];
const LINKS = Object.values(FROZEN_RUNS).map((run) => run.link);
const BURST = 60;
/** Drawing few pixels leaves the time to the game. */
const SCREEN = { deviceScaleFactor: 0.25, mobile: false };
const CONTROLS = "button, a, input, select, textarea, summary";

const SWITCHES = ["bricks", "bonus", "poison", "flip", "flee", "dark", "pilot", "locks", "boxes", "arrows", "patrols", "brawl", "shy", "courses"];
const EVERY_PIECE = ["....K...H...", ".>>A..$.O...", "..%%%...Q.U.", ".N.E.S.W....", "##L##G###...", "..*.........", "............"];
const EXIT_LEVEL = playLink({ tick: 50, goal: "exit", map: EVERY_PIECE.with(-1, ".....@......") });
const SETTINGS = {
  mode: ["classic", "dots", "super", "rush", "roam", "arcade"],
  board: ["4x4", "5x9", "12x12", "100x100", "fit"],
  tick: [20, 20, 50, "step"],
  length: [2, 12],
  grow: [1, 10],
  foods: [3, "all"],
  goal: [1, "2s"],
  map: [EVERY_PIECE],
  edges: ["wrap"],
  body: ["pass"],
  maze: ["random", "rooms"],
  portals: [1, 4],
  players: [2, 4],
  rounds: [1, 2],
  rivals: [1, 3],
  ...Object.fromEntries(SWITCHES.map((key) => [key, ["on"]])),
};

export class Monkey {
  #page;
  #devtools;
  #state;
  #window = WINDOWS[3];
  #unanswered = [];

  constructor(page, devtools, seed) {
    this.#page = page;
    this.#devtools = devtools;
    this.#state = seed;
  }

  /** Does one thing, and says what. */
  async act() {
    if (this.#unanswered.length >= BURST) await this.settle();
    const roll = this.#below(10_000);
    if (roll < 6500) return this.#press(STEERING);
    if (roll < 8700) return this.#press(OTHER_KEYS);
    if (roll < 9150) return this.#clickControl();
    if (roll < 9450) return this.#touch([this.#point()]);
    if (roll < 9800) return this.#touch([this.#point(), this.#point(), this.#point()]);
    if (roll < 9860) return this.#resize(this.#pick([...WINDOWS, TINY_WINDOW]));
    if (roll < 9998) return this.#followLink();
    return this.#reload();
  }

  /** Waits until the page has taken all the input so far. */
  async settle() {
    await Promise.all(this.#unanswered.splice(0));
  }

  async leaveTinyWindow() {
    if (this.#window === TINY_WINDOW) await this.#resize(WINDOWS[0]);
  }

  /** A linear congruential generator, read from its high bits, which are its best. */
  #below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  #pick(choices) {
    return choices[this.#below(choices.length)];
  }

  #point() {
    return { x: this.#below(this.#window[0]), y: this.#below(this.#window[1]) };
  }

  /** Input is sent in bursts: waiting for each event to be answered would take a frame apiece. */
  #send(command, parameters) {
    this.#unanswered.push(this.#devtools.send(`Input.${command}`, parameters));
  }

  #press(keys) {
    const key = this.#pick(keys);
    for (const type of ["keyDown", "keyUp"]) this.#send("dispatchKeyEvent", { type, ...key });
    return `press ${key.code}`;
  }

  async #clickControl() {
    const { x, y, name } = await this.#page.evaluate(
      ([selector, roll]) => {
        const front = document.querySelector("dialog[open]") ?? document;
        const controls = [...front.querySelectorAll(selector)].filter((control) => control.checkVisibility());
        const control = controls[roll % controls.length];
        control.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = control.getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2, name: control.textContent.slice(0, 40) };
      },
      [CONTROLS, this.#below(1e6)],
    );
    for (const type of ["mousePressed", "mouseReleased"]) {
      this.#send("dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
    }
    return `click ${name}`;
  }

  #touch(points) {
    const send = (type, touchPoints) => this.#send("dispatchTouchEvent", { type, touchPoints });
    send("touchStart", [points[0]]);
    for (const point of points.slice(1)) send("touchMove", [point]);
    send("touchEnd", []);
    return `touch ${points.map(({ x, y }) => `${x},${y}`).join(" ")}`;
  }

  async #resize(size) {
    const [width, height] = (this.#window = size);
    // Playwright's own resizing refuses a window that the monkey has made full-screen.
    await this.#devtools.send("Emulation.setDeviceMetricsOverride", { width, height, ...SCREEN });
    return `resize ${width}x${height}`;
  }

  async #reload() {
    await this.settle();
    await this.#page.reload();
    await this.#page.getByRole("main").waitFor();
    return "reload";
  }

  async #followLink() {
    const link = this.#below(8) === 0 ? this.#damaged(this.#link()) : this.#link();
    await this.#page.evaluate((link) => (location.hash = link), link);
    return `follow ${link}`;
  }

  #link() {
    const settings = Object.entries(SETTINGS).filter(() => this.#below(4) === 0);
    const game = playLink(Object.fromEntries(settings.map(([key, values]) => [key, this.#pick(values)])));
    const run = this.#pick(LINKS);
    return this.#pick([game, game, game, game, run, run.replace("watch", "race"), EXIT_LEVEL, "#edit", "#daily", "#journey", "#journey?level=porch", "#journey?level=dead-weight", "#puzzle", "#"]);
  }

  #damaged(link) {
    const at = this.#below(link.length);
    return link.slice(0, at) + this.#pick(["%", "&", "=", "蛇", ""]) + link.slice(at + 1 + this.#below(3));
  }
}
