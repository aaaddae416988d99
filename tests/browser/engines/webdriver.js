// As much of WebDriver as one game needs. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const KEYS = { Space: " ", End: "\uE010", L: "\uE012", U: "\uE013", R: "\uE014", D: "\uE015" };

/** Calls `attempt` until it stops throwing. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Starts a driver and its browser. `onEnd` is handed each thing that has to be undone. */
export async function launch({ driver, capabilities, env }, onEnd) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { env: { ...process.env, ...env }, stdio: "ignore" });
  onEnd(() => child.kill());

  async function call(method, path, body) {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  await eventually(() => call("GET", "/status"));
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  onEnd(() => call("DELETE", `/session/${sessionId}`));
  const command = (name, body = {}) => call("POST", `/session/${sessionId}/${name}`, body);

  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (read) => command("execute/sync", { script: `return (${read})()`, args: [] }),
    press(...names) {
      const actions = names.flatMap((name) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] })));
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    /** Clicks the button with these words, once there is one. */
    click: (words) =>
      eventually(async () => {
        const element = await command("element", { using: "xpath", value: `//button[normalize-space()="${words}"]` });
        await command(`element/${Object.values(element)[0]}/click`);
      }),
    drag(from, to) {
      const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
      const actions = [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
