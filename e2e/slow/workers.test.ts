import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { buildOf, connect, queueName, repositoryOf } from "../../packages/lib-fleet/src/index.ts";
import { bbRepo } from "../support/bb.ts";
import { call, MODELS, scriptedModel } from "../support/builtin.js";
import { until, withFleet } from "../support/fleet.ts";
import { isRunning, startBb } from "../support/processes.ts";
import { freePort, PASSWORD } from "../support/redis.js";

const RUN = ["run", "--executor", "bullmq", "--apply"];
const fleetRepo = (options = {}) => withFleet(bbRepo({ "README.md": "A project.\n" }), options);

/** Fails where a run would wait for good. */
const eventually = (run: Promise<unknown>) => until(() => run);

it.for([
  "https://example.com/Team/app.git",
  "https://user:token@example.com:8443/team/app/",
  "git@example.com:team/app.git",
  "ssh://git@example.com/team/app",
])("knows %s as one repository", (url) => {
  expect(repositoryOf(url, "/")).toBe("example.com/team/app");
});

describe("workers", () => {
  it("names what is wrong before anything is queued, and leaves the plan unused", async () => {
    const repo = await fleetRepo();
    const { runId } = await repo.plan(1);
    const refusal = async (env = {}, ...flags) => {
      const before = { ...repo.env };
      Object.assign(repo.env, env);
      const { exitCode, error, stderr } = await repo.json(...RUN, ...flags);
      Object.assign(repo.env, Object.fromEntries(Object.keys(env).map((name) => [name, before[name]])));
      expect([exitCode, /hunter2|word-of-redis/.test(stderr)]).toEqual([2, false]);
      return error.message;
    };

    expect(await refusal()).toBe("No worker is running.");
    await repo.startWorker("w1");
    const nowhere = `redis://:hunter2@127.0.0.1:${await freePort()}`;
    expect(await refusal({ BB_WORKERS_REDIS_URL: nowhere })).toMatch(/\[masked\]@127.+ECONNREFUSED/);
    expect(await refusal({ BB_WORKERS_REDIS_URL: "redis://:hunter2#@host" })).toContain(
      "not a Redis address",
    );
    const wrong = repo.redis.url.replace(encodeURIComponent(PASSWORD), "hunter2");
    expect(await refusal({ BB_WORKERS_REDIS_URL: wrong })).toContain("WRONGPASS");
    expect(await refusal({ BB_WORKER_KEY: undefined })).toBe("BB_WORKER_KEY is not set.");
    expect(await refusal({ BB_WORKER_KEY: "a key of some other team" })).toBe(
      "No worker has this key; 1 has another.",
    );
    expect(await refusal({}, "--agent", "codex")).toContain("has the agent codex; they have tally");
    expect(await refusal({ BB_WORKERS_REMOTE: "fork" })).toContain('none named "fork"');
    repo.git("remote", "add", "fork", "https://user:hunter2@example.com/fork.git");
    expect(await refusal({ BB_WORKERS_REMOTE: "fork" })).toContain("No worker serves example.com/fork;");
    const judge = {
      name: "judge",
      version: "2.0.0",
      type: "module",
      bundlebox: { api: 1, taps: { finish: { entry: "./t.js" } } },
    };
    writeFiles(repo.home, {
      ".bundlebox/plugins/judge/package.json": judge,
      ".bundlebox/plugins/judge/t.js": "export default () => [];",
    });
    expect(await refusal()).toContain("only this machine has judge@2.0.0");
    expect((await repo.json("worker", "status")).workers).toMatchObject([{ name: "w1", matches: false }]);
    writeFiles(repo.home, { ".bundlebox/plugins/judge": null });
    repo.commit({ "local.txt": "" });
    await repo.plan(1);
    expect(await refusal()).toContain("is on no branch of the remote origin");

    expect(repo.calls()).toEqual([]);
    expect((await repo.json(...RUN, "--plan", runId)).lanes).toMatchObject([{ status: "proven" }]);
  });

  it("refuses a job that is unsigned, altered, moved or for another repository", async () => {
    const repo = await fleetRepo();
    await repo.startWorker("w1");
    await repo.plan(1);
    await repo.bb(...RUN);
    const host = await repo.host();
    const fleet = await connect(host);
    onTestFinished(fleet.close);
    const name = queueName("tally", repositoryOf(repo.remote, "/"), buildOf(host));
    const queue = fleet.queue(name);
    const [real] = await queue.getCompleted();
    const order = fleet.unseal(`${name} ${real.id}`, real.data);
    const jobs = {
      unsigned: order,
      altered: fleet.seal(`${name} altered`, order).replace("test -e", "touch x"),
      moved: real.data,
      foreign: fleet.seal(`${name} foreign`, { ...order, repository: "example.com/other" }),
      stale: fleet.seal(`${name} stale`, { ...order, expires: 1 }),
    };
    for (const [jobId, data] of Object.entries(jobs)) await queue.add("lane", data, { jobId });
    await until(async () => expect(await queue.getFailedCount()).toBe(5));
    expect(Object.fromEntries((await queue.getFailed()).map((job) => [job.id, job.failedReason]))).toEqual({
      ...Object.fromEntries(
        ["unsigned", "altered", "moved"].map((id) => [id, expect.stringContaining("not signed")]),
      ),
      foreign: expect.stringContaining("not on this worker's list"),
      stale: expect.stringContaining("expired"),
    });
    expect(repo.calls()).toHaveLength(1);
  });

  it("finishes its lane at SIGTERM, and takes no other", async () => {
    const repo = await fleetRepo();
    const first = await repo.startWorker("w1");
    repo.hold("w1");
    await repo.plan(2);
    const run = repo.json(...RUN);
    await until(() => expect(repo.calls()).toHaveLength(1));
    first.child.kill("SIGTERM");
    await until(async () =>
      expect(await repo.json("worker", "status")).toMatchObject({
        waiting: 1,
        workers: [{ isDraining: true }],
      }),
    );
    repo.hold("w1", false);
    expect(await first.done).toMatchObject({
      exitCode: 0,
      stdout: "The worker has stopped, after 1 lane.\n",
    });
    await repo.startWorker("w2");
    expect((await run).lanes).toMatchObject(
      ["w1", "w2"].map((worker) => ({ worker, status: "proven", attempts: 1 })),
    );
  });

  it("does not pay again for an attempt whose worker died while judging it", async () => {
    const repo = await fleetRepo({ lockSeconds: 2 });
    const first = await repo.startWorker("w1");
    const judging = path.join(first.home, "judging");
    await repo.plan(
      1,
      1,
      (task) => `test -e ${task}.txt && if [ "$HOME" = ${first.home} ]; then touch ${judging}; sleep 600; fi`,
    );
    const run = repo.json(...RUN);
    await until(async () => {
      const saved = (await repo.host()).ledger.read({ types: ["lane.committed"] });
      expect([fs.existsSync(judging), saved.length]).toEqual([true, 1]);
    });
    first.child.kill("SIGKILL");
    await repo.startWorker("w2");
    const { lanes } = await run;
    expect(lanes).toMatchObject([
      { status: "proven", worker: "w2", attempts: 1, decisions: [{ attempt: 1 }] },
    ]);
    expect([repo.calls().length, repo.git("show", `${lanes[0].branch}:task-0.txt`)]).toEqual([1, "w1"]);
  });

  it("keeps a dead coordinator's lanes for `run --resume`, and from any other command", async () => {
    const repo = await fleetRepo();
    await repo.startWorker("w1");
    repo.hold("w1");
    const {
      lanes: [{ id }],
    } = await repo.plan(1);
    const run = startBb(repo, ...RUN);
    await until(() => expect(repo.calls()).toHaveLength(1));
    run.child.kill("SIGKILL");
    await run.done;
    expect((await repo.json("lanes", "list")).lanes).toMatchObject([{ reason: "detached" }]);
    expect((await repo.json("work", "--continue", id, "More", "--apply")).error.message).toContain(
      "is with the workers",
    );
    expect(isRunning(repo.calls()[0].pid)).toBe(true);
    repo.hold("w1", false);
    expect((await repo.json("run", "--resume", "--apply")).lanes).toMatchObject([
      { status: "proven", attempts: 1 },
    ]);
  });

  it("keeps a finished attempt when Redis and its worker are gone for good", async () => {
    const repo = await fleetRepo();
    const worker = await repo.startWorker("w1");
    await repo.plan(
      1,
      1,
      (task) => `test -e ${task}.txt && if [ "$HOME" = ${worker.home} ]; then sleep 600; fi`,
    );
    const run = startBb(repo, ...RUN);
    const { ledger } = await repo.host();
    await until(() => expect(ledger.read({ types: ["lane.committed"] })).toHaveLength(1));
    for (const { child } of [run, worker]) child.kill("SIGKILL");
    await Promise.all([run.done, repo.redis.kill()]);
    expect((await repo.json("run", "--resume")).executor).toBe("bullmq");
    const { lanes } = await repo.json("run", "--resume", "--executor", "local", "--apply");
    expect([lanes[0].status, lanes[0].worker, repo.calls().length]).toEqual(["proven", undefined, 1]);
  });

  it("waits out a remote that goes away with an attempt in hand", async () => {
    const repo = await fleetRepo();
    await repo.startWorker("w1");
    repo.hold("w1");
    await repo.plan(1);
    const run = repo.json(...RUN);
    await until(() => expect(repo.held()).toHaveLength(1));
    const refusals = path.join(repo.home, "refusals");
    writeFiles(repo.remote, {
      "hooks/pre-receive": `#!/bin/sh\necho >> ${refusals}\n[ $(wc -l < ${refusals}) -gt 1 ]\n`,
    });
    repo.hold("w1", false);
    expect((await run).lanes).toMatchObject([{ status: "proven", attempts: 1 }]);
  });

  it("gives up on a remote that accepts a connection and says nothing", async () => {
    const repo = await fleetRepo();
    await repo.startWorker("w1");
    await repo.plan(1);
    const silent = http.createServer(() => {});
    await once(silent.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void silent.close().closeAllConnections());
    repo.git("config", `url.http://127.0.0.1:${silent.address().port}/.insteadOf`, repo.remote);
    const { exitCode, error } = await eventually(repo.json(...RUN));
    expect([exitCode, error.message, repo.calls()]).toEqual([2, expect.stringContaining("no answer"), []]);
  });

  it("gives up when the last worker with the lane's agent dies, though another serves the repository", async () => {
    const repo = await fleetRepo({ lockSeconds: 2 });
    const able = await repo.startWorker("w1");
    await repo.startWorker("other", {
      env: { BB_LANES_CUSTOM_COMMAND: "true" },
      flags: ["--agents", "custom"],
    });
    repo.hold("w1");
    await repo.plan(1);
    const run = repo.json(...RUN);
    await until(() => expect(repo.calls()).toHaveLength(1));
    able.child.kill("SIGKILL");
    // The coordinator is in this process, so its minute can pass in three seconds.
    const [now, diedAt] = [Date.now, Date.now()];
    const clock = vi.spyOn(Date, "now").mockImplementation(() => diedAt + 20 * (now() - diedAt));
    const { exitCode, error } = await eventually(run).finally(() => clock.mockRestore());
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining("No worker that can run these")]);
    await repo.startWorker("w2");
    expect((await repo.json("run", "--resume", "--apply")).lanes).toMatchObject([
      { status: "proven", worker: "w2" },
    ]);
  });

  it("holds a lone lane to half of the day's budget, and says so", async () => {
    const api = await scriptedModel(MODELS[0], [call("read", { path: "README.md" })]);
    onTestFinished(api.close);
    const repo = await fleetRepo();
    await repo.startWorker("w1", { env: api.env, flags: ["--agents", "builtin"] });
    await repo.plan(1);
    repo.env.BB_LANES_DAILY_BUDGET_USD = "0.04";
    const { lanes } = await repo.json(...RUN, "--agent", "builtin");
    expect(lanes).toMatchObject([
      { reason: "over-budget", agentSaid: expect.stringContaining("$0.0200 allowed by its share") },
    ]);
  });

  it("spends nothing on a remote that refuses its pushes", async () => {
    const repo = await fleetRepo();
    writeFiles(repo.remote, { "hooks/pre-receive": "#!/bin/sh\necho read-only >&2; exit 1\n" });
    await repo.startWorker("w1");
    await repo.plan(1);
    const { lanes } = await repo.json(...RUN);
    expect(lanes).toMatchObject([
      { reason: "lost", attempts: 0, evidence: [{ summary: expect.stringContaining("read-only") }] },
    ]);
  });

  it("works over TLS, and only with a certificate that it trusts", async () => {
    const repo = bbRepo({ "README.md": "" });
    const tls = { cert: path.join(repo.home, "cert.pem"), key: path.join(repo.home, "key.pem") };
    const request =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -addext subjectAltName=IP:127.0.0.1".split(" ");
    execFileSync("openssl", [...request, "-out", tls.cert, "-keyout", tls.key], { stdio: "ignore" });
    await withFleet(repo, { tls });
    await repo.startWorker("w1", { env: { NODE_EXTRA_CA_CERTS: tls.cert } });
    await repo.plan(1);
    expect((await startBb(repo, ...RUN).done).stderr).toContain("self-signed certificate");
    repo.env.NODE_EXTRA_CA_CERTS = tls.cert;
    expect(await startBb(repo, ...RUN).done).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("rediss://[masked]@"),
    });
  });
});
