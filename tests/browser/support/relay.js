// A real Mosquitto on loopback, which a site's server passes `relay` on to.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { REPOSITORY } from "./server.js";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startRelay(site) {
  const port = await freePort();
  let broker;
  const relay = {
    /** On each trip to or from the broker. */
    delayMs: () => 0,
    /** All that pages have been sent. */
    heard: [],
    sockets: 0,

    async start() {
      broker = spawn("scripts/relay", [`${port}`], { cwd: REPOSITORY, stdio: ["ignore", "inherit", "inherit"] });
      while (!(await isListening(port))) {
        if (broker.exitCode !== null) throw new Error("Mosquitto did not start. Its reason is above.");
        await sleep(50);
      }
    },

    async stop() {
      if (broker.kill()) await once(broker, "exit");
    },
  };

  site.addRelay((request, page) => {
    relay.sockets++;
    const upstream = connect({ port, host: "127.0.0.1", noDelay: true });
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET / HTTP/1.1\r\n${headers.join("")}\r\n`);
    upstream.on("data", (bytes) => relay.heard.push(bytes));
    for (const [from, to] of [[page, upstream], [upstream, page]]) {
      let inOrder = Promise.resolve();
      from.on("data", (bytes) => (inOrder = Promise.all([inOrder, sleep(relay.delayMs())]).then(() => void to.write(bytes))));
      for (const end of ["error", "end", "close"]) from.on(end, () => to.destroy());
    }
  });
  await relay.start();
  return relay;
}

async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  const isUp = await once(socket, "connect").then(() => true, () => false);
  socket.destroy();
  return isUp;
}
