import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { startTimeOf } from "@bundlebox/lib-process";
import getPort from "get-port";
import { describe, expect, it, onTestFinished } from "vitest";
import { runbook, SERVICES } from "./support.ts";

const api = async (more = {}) => ({
  id: "api",
  cmd: "node server.cjs",
  port: await getPort(),
  health: "/health",
  ...more,
});
const states = ({ services }) => Object.fromEntries(services.map(({ id, state }) => [id, state]));
const PATIENT = { timeout: 60_000 };
const untilDead = (repo, id) =>
  expect.poll(async () => states(await repo.json("status"))[id], PATIENT).toBe("dead");

describe("up", () => {
  it("only plans without --apply, with secrets masked", async () => {
    const repo = runbook([await api({ env: { DATABASE_URL: "postgres://app:Zq81kPw02xLm@db/app" } })]);
    const { stdout } = await repo.bb("runbook", "up");
    expect(stdout).toContain("app:[masked]@db/app node server.cjs");
    expect(states(await repo.json("status"))).toEqual({ api: "down" });
  });

  it("returns when the service answers, keeps it on a second call, and stops it", async () => {
    const service = await api({ env: { MODE: 7 } });
    const repo = runbook([service]);
    const up = await repo.json("up", "--wait", "--apply");
    expect(up).toMatchObject({
      exitCode: 0,
      services: [{ state: "up", url: `http://localhost:${service.port}` }],
    });
    expect(await (await fetch(up.services[0].url)).json()).toMatchObject({
      MODE: "7",
      BB_PORT_API: `${service.port}`,
    });
    expect((await repo.json("up", "--wait", "--apply")).services[0].pid).toBe(up.services[0].pid);
    expect((await repo.json("status")).services[0].memoryBytes).toBeGreaterThan(2 ** 20);
    expect(repo.git("status", "--porcelain", "--untracked-files=all")).not.toContain("var/");

    expect((await repo.json("down", "--apply")).exitCode).toBe(0);
    await expect(fetch(up.services[0].url)).rejects.toThrow("fetch failed");
  });

  it("does not take an open port for health, and `wait` sees it recover", async () => {
    const repo = runbook([await api()], { hold: "" });
    await repo.json("up", "--apply");
    await expect
      .poll(async () => (await repo.json("status")).services[0].cause, PATIENT)
      .toContain("answers 503");
    expect(await repo.json("wait", "--timeout", "0.1")).toMatchObject({
      exitCode: 1,
      services: [{ state: "unhealthy" }],
    });
    repo.write({ hold: null });
    expect(await repo.json("wait")).toMatchObject({ exitCode: 0, services: [{ state: "up" }] });
  });

  it("gives up on a health check that hangs", async () => {
    const repo = runbook([await api({ health: "/hang" })]);
    await repo.json("up", "--apply");
    await expect
      .poll(async () => (await repo.json("wait", "--timeout", "0.1")).services[0].cause, PATIENT)
      .toContain("/hang: no whole answer");
  });

  it("shows why a service died, and starts nothing after it", async () => {
    const repo = runbook([{ id: "db", cmd: "echo no licence; exit 7", port: await getPort() }, await api()]);
    expect(await repo.json("up", "--wait", "--apply")).toMatchObject({
      exitCode: 1,
      services: [
        { state: "dead", exitCode: 7, output: "no licence" },
        { state: "down", cause: "not started, since db is not up" },
      ],
    });
    expect((await repo.json("status")).exitCode).toBe(1);
  });

  it("starts nothing after a failure, even a service that ran before", async () => {
    const repo = runbook([
      { id: "db", cmd: "exit 7", port: await getPort() },
      { id: "job", cmd: "echo >> starts" },
    ]);
    await repo.json("up", "job", "--apply");
    await untilDead(repo, "job");
    expect(states(await repo.json("up", "--wait", "--apply"))).toEqual({ db: "dead", job: "down" });
    expect(fs.readFileSync(path.join(repo.root, "starts"), "utf8")).toBe("\n");
  });

  it("masks a declared secret in what a service last printed", async () => {
    const env = { API_KEY: "plain-sailing" };
    const repo = runbook([{ id: "db", cmd: "echo refused $API_KEY; exit 1", port: await getPort(), env }]);
    expect((await repo.json("up", "--wait", "--apply")).services[0].output).toBe("refused [masked]");
  });

  it("refuses a port that something else holds, and moves with --port", async () => {
    const service = await api();
    const other = net.createServer((socket) => socket.destroy()).listen(service.port, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const repo = runbook([service]);
    const refused = await repo.json("up", "--wait", "--apply");
    expect(refused).toMatchObject({ exitCode: 1, services: [] });
    expect(refused.refusals[0]).toContain(`Port ${service.port} of "api" is in use`);
    expect(states(await repo.json("status"))).toEqual({ api: "occupied" });

    const port = await getPort();
    const moved = await repo.json("up", "--wait", "--port", `${port}`, "--apply");
    expect(moved.services).toMatchObject([{ state: "up", port }]);
  });

  it("refuses more memory than is free, unless forced", async () => {
    const repo = runbook([{ id: "big", cmd: "sleep 600", memory: "900T" }]);
    const refused = await repo.json("up", "--apply");
    expect([refused.exitCode, refused.refusals[0]]).toEqual([1, expect.stringContaining("is free")]);
    expect(states(await repo.json("status"))).toEqual({ big: "down" });
    expect(states(await repo.json("up", "--force", "--wait", "--apply"))).toEqual({ big: "up" });
  });

  it("starts one group, and one copy when asked twice at once", async () => {
    const sleeper = (id, more = {}) => ({ id, cmd: `echo >> ${id}.starts; sleep 600`, ...more });
    const repo = runbook([sleeper("a", { group: "back" }), sleeper("b"), sleeper("c")], {}, { back: ["b"] });
    await Promise.all([1, 2].map(() => repo.json("up", "back", "--wait", "--apply")));
    expect(states(await repo.json("status"))).toEqual({ a: "up", b: "up", c: "down" });
    await expect.poll(() => fs.readFileSync(path.join(repo.root, "a.starts"), "utf8"), PATIENT).toBe("\n");
    expect((await repo.json("up", "bakc")).error.fix).toBe('Did you mean "back"?');
  });

  it.each([
    [{ id: "a", cmd: "x", prot: 1 }, 'services[0].prot is not a field. Did you mean "port"?'],
    [{ id: "../a", cmd: "x" }, "services[0].id must be up to 64"],
    [{ id: "a", cmd: "x", health: "/up" }, 'needs a "port"'],
    [{ id: "a", cmd: "x", memory: "lots" }, "must be a size"],
    [{ id: "a", cmd: "x", cwd: "gone" }, "gone, is not a folder"],
  ])("names the fault in %j", async (service, message) => {
    const { exitCode, error } = await runbook([service]).json("up");
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining(message)]);
    expect(error.message).toContain(SERVICES);
  });
});

describe("down", () => {
  it("ends children that left the group or ignore SIGTERM, even when the file is broken", async () => {
    const daemon = `const child = require("child_process").spawn("sh", ["-c", "trap '' TERM; echo $$ > pid; sleep 600"], { detached: true, stdio: "ignore" }); child.unref();`;
    const repo = runbook([{ id: "tree", cmd: "node daemon.cjs; sleep 600" }], { "daemon.cjs": daemon });
    await repo.json("up", "--apply");
    const pid = () => Number(fs.readFileSync(path.join(repo.root, "pid"), "utf8"));
    await expect.poll(pid, PATIENT).toBeGreaterThan(1);
    repo.write({ [SERVICES]: "{" });
    expect(await repo.json("down", "--apply")).toMatchObject({
      exitCode: 0,
      services: [{ id: "tree", left: [] }],
    });
    expect(startTimeOf(pid())).toBeUndefined();
  });

  it.each(["another start time", "the same start time"])(
    "spares a process that has the pid and %s",
    async (kind) => {
      const repo = runbook([{ id: "gone", cmd: "true" }]);
      await repo.json("up", "--apply");
      await untilDead(repo, "gone");
      const bystander = spawn("sleep", ["600"], { detached: true, env: { PATH: process.env.PATH } });
      onTestFinished(() => void bystander.kill());
      const file = path.join(repo.root, ".bundlebox/var/runbook/main/gone.started");
      const leader = {
        pid: bystander.pid,
        started: kind === "another start time" ? "1" : startTimeOf(bystander.pid),
      };
      fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, "utf8")), leader }));

      expect(states(await repo.json("status"))).toEqual({ gone: "dead" });
      expect((await repo.json("down", "--apply")).services).toEqual([{ id: "gone", processes: 0, left: [] }]);
      expect(startTimeOf(bystander.pid)).toBeDefined();
    },
  );

  it("ignores a record that it did not write", async () => {
    const record = { id: "x", groups: [], tag: "", since: "2026-01-01T00:00:00Z", boot: 1, logStart: 0 };
    const repo = runbook([], { ".bundlebox/var/runbook/main/x.started": record });
    expect((await repo.json("down")).services).toEqual([]);
    repo.write({ ".bundlebox/var/runbook/main/x.started": null });
  });
});

describe("init", () => {
  it.each([
    [
      { "package.json": { scripts: { start: "node server.cjs" } } },
      [{ id: "web", cmd: "npm run start", port: 3000 }],
    ],
    [
      { Procfile: "\uFEFFweb: gunicorn app\r\n# note\r\nrelease: migrate\r\njobs: rq worker\r\n" },
      [
        { id: "web", cmd: "gunicorn app", port: 3000 },
        { id: "jobs", cmd: "rq worker" },
      ],
    ],
  ])("declares what %j starts, once", async (files, services) => {
    const repo = runbook(undefined, files);
    expect((await repo.json("init")).services).toEqual(services);
    expect(JSON.parse(fs.readFileSync(path.join(repo.root, SERVICES), "utf8")).services).toEqual(services);
    expect((await repo.json("init")).error.message).toContain("already there");
  });
});

it("shows services and the end of their logs in the console, without moving the offset", async () => {
  const repo = runbook([await api()]);
  expect((await repo.json("up", "--wait", "--apply")).services).toMatchObject([{ state: "up" }]);
  const host = await repo.host();
  const [{ rows }] = await (await host.load("panels", "services"))(host);
  expect(rows[0].cells.slice(0, 2)).toEqual([{ text: "up", tone: "good" }, "api"]);
  expect(rows[0].details[0].rows[0].cells[2]).toBe("GET /health 200");
  expect((await repo.json("logs")).signatures).toMatchObject([{ signature: "GET /health 200" }]);
});
