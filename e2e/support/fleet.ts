import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { expect, onTestFinished, vi } from "vitest";
import { BIN } from "./bb.ts";
import { start } from "./processes.ts";
import { startRedis } from "./redis.js";
import { installTally, planTally } from "./tally-plan.js";

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

/** Gives a repository a remote, a Redis, and a way to start workers that share no folder with it or each other. */
export async function withFleet(repo, { lockSeconds = 30, tls = undefined } = {}) {
  const scratch = path.dirname(repo.root);
  const [remote, tally] = [path.join(scratch, "remote.git"), path.join(scratch, "tally")];
  repo.git("clone", "--quiet", "--bare", ".", remote);
  repo.git("remote", "add", "origin", remote);
  const redis = await startRedis(path.join(scratch, "redis"), tls);
  onTestFinished(redis.kill);
  installTally(repo.home);
  fs.mkdirSync(tally);
  Object.assign(repo.env, {
    BB_WORKERS_REDIS_URL: redis.url,
    BB_WORKER_KEY: "a key that only these tests use",
    BB_WORKERS_LOCK_S: String(lockSeconds),
    TALLY_DIR: tally,
    TALLY_NAME: "local",
  });

  const startWorker = async (name: string, { env = {}, flags = [], repos = [remote] } = {}) => {
    const home = path.join(scratch, name);
    writeFiles(home, { ".gitconfig": fs.readFileSync(path.join(repo.home, ".gitconfig")) });
    installTally(home);
    const { PATH, BB_KERNEL, BB_WORKERS_REDIS_URL, BB_WORKER_KEY, BB_WORKERS_LOCK_S, TALLY_DIR } = repo.env;
    const shared = { PATH, BB_KERNEL, BB_WORKERS_REDIS_URL, BB_WORKER_KEY, BB_WORKERS_LOCK_S, TALLY_DIR };
    const argv = [BIN, "worker", "--name", name, ...repos.flatMap((url) => ["--repo", url]), ...flags];
    // Whatever agents this machine has are never offered.
    if (!flags.includes("--agents")) argv.push("--agents", "tally");
    const worker = start(process.execPath, argv, {
      cwd: home,
      env: { ...shared, HOME: home, TALLY_NAME: name, ...env },
    });
    onTestFinished(async () => {
      worker.child.kill("SIGKILL");
      await worker.done;
    });
    await until(() => expect(worker.output.stderr).toMatch(/Serving|error:/));
    expect(worker.output.stderr).not.toContain("error:");
    return { ...worker, home };
  };

  const rows = (file: string) =>
    (fs.existsSync(path.join(tally, file))
      ? fs.readFileSync(path.join(tally, file), "utf8").trim().split("\n")
      : []
    ).map((line) => {
      const [task, worker, pid] = line.split(" ");
      return { task, worker, pid: Number(pid) };
    });

  return Object.assign(repo, {
    redis,
    remote,
    startWorker,
    plan: async (lanes: number, maxParallel = lanes, check?) =>
      planTally(await repo.host(), repo.git("rev-parse", "HEAD"), lanes, maxParallel, check),
    calls: () => rows("calls"),
    held: () => rows("held"),
    finished: () => rows("finished"),
    hold: (name: string, isHeld = true) => writeFiles(tally, { [`hold-${name}`]: isHeld ? "" : null }),
  });
}
