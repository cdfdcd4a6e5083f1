// behind-proxy.js HEADROOM VARIABLE AGENT [ARGS...]: runs an agent with VARIABLE pointing at a proxy of its own.
// Both are in the attempt's process tree, so whatever ends the attempt ends the proxy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";

const START_TIMEOUT_MS = 120_000;
const CANNOT_START = 127;

const [headroom = "", variable = "", agent = "", ...agentArguments] = process.argv.slice(2);
const port = await getPort({ host: "127.0.0.1" });
const address = `http://127.0.0.1:${port}`;
const upstream = process.env[variable];
const flags = [
  ["proxy", "--host", "127.0.0.1", "--port", String(port), "--no-telemetry", "--stateless"],
  // Rewriting earlier turns would break the provider's prompt cache, and a cached reply would be billed as a real one.
  ["--mode", "cache", "--no-cache"],
  upstream ? ["--anthropic-api-url", upstream] : [],
].flat();

let complaint = "";
const proxy = spawn(headroom, flags, { stdio: ["ignore", "ignore", "pipe"] });
proxy.stderr.on("data", (chunk) => (complaint = `${complaint}${chunk}`.slice(-500)));
process.on("exit", () => proxy.kill());

const isUp = (): Promise<boolean> =>
  fetch(`${address}/livez`, { signal: AbortSignal.timeout(2000) }).then(
    ({ ok }) => ok,
    () => false,
  );
for (const deadline = Date.now() + START_TIMEOUT_MS; !(await isUp()); await sleep(200)) {
  if (proxy.exitCode === null && proxy.signalCode === null && Date.now() < deadline) continue;
  process.stderr.write(`${complaint.trim()}\nThe headroom proxy did not start, so the agent was not run.\n`);
  process.exit(CANNOT_START);
}

const child = spawn(agent, agentArguments, {
  stdio: "inherit",
  env: { ...process.env, [variable]: address },
});
const [exitCode] = (await once(child, "exit")) as [number | null];
process.exit(exitCode ?? 1);
