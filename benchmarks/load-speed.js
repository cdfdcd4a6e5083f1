// The request rate of `bb simulate` beside wrk and autocannon, at 32 connections on loopback. Each takes its turn on
// the same server: one of Node's, which is the limit for any quick client, and nginx, which shows the client's own.
//
//   node benchmarks/load-speed.js [ROUNDS]      needs wrk and nginx on PATH
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { git, scratch, time } from "./timing.js";

const ROUNDS = Number(process.argv[2] ?? 5);
const [CONNECTIONS, SECONDS] = ["32", "3"];
const BB = path.join(import.meta.dirname, "../bin/bb.js");
const AUTOCANNON = createRequire(import.meta.url).resolve("autocannon/autocannon.js");

/** @type {Record<string, (port: number) => string[]>} */
const SERVERS = {
  "node:http": (port) => [
    process.execPath,
    "-e",
    `require("node:http").createServer((_, response) => response.end("ok")).listen(${port}, "127.0.0.1")`,
  ],
  nginx(port) {
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path .;`,
    );
    const server = `server { listen 127.0.0.1:${port}; location / { return 200 ok; } }`;
    fs.writeFileSync(
      path.join(scratch, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; events {}
       http { access_log off; keepalive_requests 100000000; ${temporary.join(" ")} ${server} }`,
    );
    return ["nginx", "-p", scratch, "-e", "stderr", "-c", "nginx.conf"];
  },
};

/** @type {(kernel: string) => (url: string) => number} */
const simulate = (kernel) => (url) => {
  const flags = ["--base", url, "--levels", CONNECTIONS, "--seconds", SECONDS, "--json"];
  const { stdout } = time(scratch, [process.execPath, BB, "simulate", "run", ...flags], {
    BB_KERNEL: kernel,
  });
  const [{ rps, errors }] = JSON.parse(stdout).levels;
  if (errors > 0) throw new Error(`${errors} requests failed`);
  return rps;
};

/** @type {Record<string, (url: string) => number>} */
const CLIENTS = {
  // One thread, as ours has, which leaves the server a core.
  wrk: (url) =>
    Number(
      /Requests\/sec:\s+([\d.]+)/.exec(
        time(scratch, ["wrk", "-t1", "-c", CONNECTIONS, "-d", SECONDS, url]).stdout,
      )?.[1],
    ),
  autocannon: (url) =>
    JSON.parse(
      time(scratch, [process.execPath, AUTOCANNON, "-j", "-c", CONNECTIONS, "-d", SECONDS, url]).stdout,
    ).requests.average,
  "simulate, native": simulate("native"),
  "simulate, portable": simulate("portable"),
};

/** @returns {Promise<number>} */
async function freePort() {
  const holder = net.createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = /** @type {net.AddressInfo} */ (holder.address());
  await once(holder.close(), "close");
  return port;
}

git(scratch, "init", "--quiet");
console.log("| Server | Client | Requests a second | × wrk | × autocannon |");
for (const [name, argvOn] of Object.entries(SERVERS)) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const [program, ...words] = argvOn(port);
  const server = spawn(program, words, { stdio: "inherit" });
  try {
    while (!(await fetch(url).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error(`${name} did not start`);
      await sleep(50);
    }
    time(scratch, ["wrk", "-t1", "-d1", url]);
    const rounds = Array.from({ length: ROUNDS }, () => Object.values(CLIENTS).map((run) => run(url)));
    const rates = rounds[0].map(
      (_, at) => rounds.map((round) => round[at]).toSorted((a, b) => a - b)[ROUNDS >> 1],
    );
    for (const [at, client] of Object.keys(CLIENTS).entries()) {
      const ratios = rates.slice(0, 2).map((peer) => `${(rates[at] / peer).toFixed(2)}×`);
      console.log(`| ${[name, client, Math.round(rates[at]), ...ratios].join(" | ")} |`);
    }
  } finally {
    server.kill();
  }
}
