// Times whole runs of lanes whose agent only waits: on one worker, on four, and on this machine. It needs redis-server.
// Usage: node benchmarks/worker-speed.js [--lanes N] [--seconds S] [--runs N]
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { startRedis } from "../e2e/support/redis.js";
import { installTally, planTally } from "../e2e/support/tally-plan.js";
import { createBundlebox } from "../packages/cli/dist/index.js";
import { ROOT } from "../scripts/workspace.js";
import { git, scratch, time } from "./timing.js";

const { values } = parseArgs({
  options: {
    lanes: { type: "string", default: "12" },
    seconds: { type: "string", default: "5" },
    runs: { type: "string", default: "3" },
  },
});
const [lanes, seconds, runs] = [values.lanes, values.seconds, values.runs].map(Number);
const BB = [process.execPath, path.join(ROOT, "bin/bb.js")];
const [repo, remote] = [path.join(scratch, "repo"), path.join(scratch, "remote.git")];

git(scratch, "init", "--quiet", repo);
fs.writeFileSync(path.join(repo, "README.md"), "A project.\n");
git(repo, "add", ".");
git(repo, "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "commit", "--quiet", "-m", "Start");
git(scratch, "clone", "--quiet", "--bare", repo, remote);
git(repo, "remote", "add", "origin", remote);
installTally(scratch);
const redis = await startRedis(path.join(scratch, "redis"));
const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  BB_WORKERS_REDIS_URL: redis.url,
  BB_WORKER_KEY: "a key that only this benchmark uses",
  TALLY_DIR: scratch,
  TALLY_SECONDS: String(seconds),
};

/** @type {(name: string) => Promise<import("node:child_process").ChildProcess>} */
async function startWorker(name) {
  const home = path.join(scratch, name);
  installTally(home);
  const argv = [BB[1], "worker", "--name", name, "--agents", "tally", "--repo", remote, "--quiet"];
  const child = spawn(BB[0], argv, { cwd: home, env: { ...env, HOME: home }, stdio: "ignore" });
  const host = await createBundlebox({ cwd: home, env });
  while (!(await host.call("worker status")).workers.some((worker) => worker.name === name))
    if (child.exitCode !== null) throw new Error(`The worker ${name} did not start.`);
  return child;
}

/** With no workers, the lanes run here one at a time. @type {(workers: number) => Promise<number>} */
async function secondsFor(workers) {
  const children = await Promise.all(Array.from({ length: workers }, (_, at) => startWorker(`w${at}`)));
  const host = await createBundlebox({ cwd: repo, env });
  await planTally(host, git(repo, "rev-parse", "HEAD").trim(), lanes, workers ? lanes : 1);
  host.close();
  try {
    return time(repo, [...BB, "run", "--executor", workers ? "bullmq" : "local", "--apply"], env).ms / 1000;
  } finally {
    await Promise.all(children.map((child) => (child.kill(), once(child, "exit"))));
  }
}

try {
  const rounds = [];
  while (rounds.length < runs) rounds.push([await secondsFor(0), await secondsFor(1), await secondsFor(4)]);
  const [local, one, four] = [0, 1, 2].map(
    (at) => rounds.map((round) => round[at]).toSorted((a, b) => a - b)[runs >> 1],
  );
  console.log(
    "| Executor | Time | Against one worker | Beyond the agent, for each lane |\n|---|--:|--:|--:|",
  );
  for (const [name, total, slots] of [
    ["Local, one at a time", local, 1],
    ["One worker", one, 1],
    ["Four workers", four, 4],
  ]) {
    const overhead = ((total * slots) / lanes - seconds) * 1000;
    console.log(
      `| ${name} | ${total.toFixed(1)} s | ${(one / total).toFixed(2)}× | ${overhead.toFixed(0)} ms |`,
    );
  }
} finally {
  await redis.kill();
}
