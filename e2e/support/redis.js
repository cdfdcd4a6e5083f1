// A real Redis on a free loopback port, with a password and its append-only file on.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";

export const PASSWORD = "p@ss/word-of-redis";

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `tls` holds the paths of a certificate and its key. */
export async function startRedis(folder, tls) {
  fs.mkdirSync(folder, { recursive: true });
  const port = await freePort();
  const listening = tls
    ? [
        "--port",
        0,
        "--tls-port",
        port,
        "--tls-cert-file",
        tls.cert,
        "--tls-key-file",
        tls.key,
        "--tls-auth-clients",
        "no",
      ]
    : ["--port", port];
  const flags = [
    ...listening,
    "--bind",
    "127.0.0.1",
    "--dir",
    folder,
    "--requirepass",
    PASSWORD,
    "--appendonly",
    "yes",
  ];
  let child;
  const redis = {
    url: `redis${tls ? "s" : ""}://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    start: () =>
      new Promise((resolve, reject) => {
        let log = "";
        child = spawn("redis-server", flags.map(String)).on("exit", () => reject(new Error(log)));
        child.stdout.on("data", (chunk) => (log += chunk).includes("Ready to accept") && resolve());
      }),
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await redis.start();
  return redis;
}
