import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";
import { onTestFinished } from "vitest";

export async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    for (const socket of sockets) socket.destroy();
    server.close();
  };
  onTestFinished(close);
  return { base: `http://127.0.0.1:${server.address().port}`, sockets, close };
}

/** The handler also gets the request's number, from 1. */
export async function serve(handle) {
  let total = 0;
  const served = await listen(http.createServer((request, response) => handle(request, response, ++total)));
  return { ...served, total: () => total };
}

export const serveBytes = (answer) =>
  listen(net.createServer((socket) => socket.on("data", () => answer(socket))));

export function simulate(kernel?: string, files = {}) {
  const plugins = ["..", "../../verb-scan"].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));
  const repo = testRepo({}, { plugins });
  repo.write(files);
  repo.env.BB_KERNEL = kernel;
  const json = async (...argv: string[]) => {
    const { exitCode, stdout, stderr } = await repo.bb("--json", ...argv);
    return { exitCode, stderr, ...JSON.parse(stdout) };
  };
  /** Ends by count, so that it is the same on a busy machine. */
  const run = (base: string, requests: number, ...flags: string[]) =>
    json("simulate", "run", "--base", base, "--seconds", "60", "--max-requests", `${requests}`, ...flags);
  return Object.assign(repo, { json, run });
}
