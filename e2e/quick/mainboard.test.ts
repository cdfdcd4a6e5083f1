import fs from "node:fs";
import path from "node:path";
import { testRepo } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo, BIN, onlyGit, ROOT } from "../support/bb.ts";
import { CALC } from "../support/calc.ts";
import { bookmarks, seed } from "../support/running.ts";

const PLAYBOOK = ".bundlebox/failsafe/playbook.json";
const states = (rows) => Object.fromEntries(rows.map(({ id, state }) => [id, state]));
const up = (repo) => repo.bb("runbook", "up", "--wait", "--apply");
const recorded = async (repo) =>
  (await repo.json("findings", "--detector", "mainboard")).findings.map(
    ({ data, severity }) => `${data.category} ${severity}`,
  );

describe("mainboard", () => {
  it("shows six views of a running service, and resolves a finding only when it sees it gone", async () => {
    const repo = await bookmarks();
    await seed(repo);
    const server = repo.read("src/server.js");
    repo.write({
      "src/server.js": server.replace("list(user())", "list({ id: 1 })").replace("ok: true", "ok: 1"),
      ".bundlebox/simulate/lost.json": {
        request: { path: "/lost" },
        levels: [{ concurrency: 1, seconds: 0.1 }],
      },
    });
    await up(repo);
    const board = await repo.json("mainboard", "run");
    expect(states(board.views)).toEqual({
      runbook: "ok",
      cookbook: "red",
      scoreyard: "red",
      clockwork: "red",
      redline: "red",
      cyberrender: "red",
    });
    expect(board.exitCode).toBe(1);
    expect(board.views[4].observations).toMatchObject([
      { title: "GET /bookmarks answers 200 without credentials", path: "PRD.md" },
    ]);
    expect(board.views[2].summary).toBe("the-page 50%, bookmarks 78%, accounts 100%");
    expect(await recorded(repo)).toEqual([
      "SECURITY high",
      "SCORE medium",
      "SCORE medium",
      "COVERAGE medium",
    ]);
    expect((await repo.json("mainboard")).views).toEqual(board.views);
    expect((await repo.json("failsafe")).failures.slice(0, 2)).toMatchObject([
      { source: "scenarios", severity: "high", title: expect.stringContaining("5 red steps") },
      { source: "load", evidence: expect.stringMatching(/^404: \d+$/) },
    ]);

    await repo.bb("runbook", "down", "--apply");
    const blind = await repo.json("mainboard", "run", "--only", "cookbook,redline");
    expect([blind.exitCode, states(blind.views)]).toEqual([2, { cookbook: "unknown", redline: "unknown" }]);
    expect(await recorded(repo)).toContain("SECURITY high");

    repo.write({ "src/server.js": server });
    await up(repo);
    expect((await repo.json("mainboard", "run", "--only", "redline")).exitCode).toBe(0);
    expect(await recorded(repo)).not.toContain("SECURITY high");
  });

  it.each(["info", "low"])("is red for a red step of %s severity too", async (severity) => {
    const steps = [{ static: { file: "a.txt", contains_text: "b" } }];
    const repo = bbRepo({
      "a.txt": "a",
      ".bundlebox/cookbook/a/persona.json": {},
      ".bundlebox/cookbook/a/scenarios/s/text.json": { severity, steps },
    });
    const { exitCode, views } = await repo.json("mainboard", "run", "--only", "cookbook");
    expect([exitCode, states(views)]).toEqual([1, { cookbook: "red" }]);
  });

  it("does not let redline ask an address off this machine that only the repository names", async () => {
    const repo = bbRepo({
      ".bundlebox/cookbook/a/persona.json": { base: "https://shop.invalid", headers: { authorization: "x" } },
      ".bundlebox/cookbook/a/scenarios/s/me.json": { steps: [{ do: "GET /me", expect: { status: 200 } }] },
    });
    repo.env.BB_PROD = "1";
    const { exitCode, views } = await repo.json("mainboard", "run", "--only", "redline", "--target", "prod");
    expect([exitCode, views[0].summary]).toEqual([2, expect.stringContaining("is not this machine")]);
  });

  it("names the first stage that does not hold, and its command closes it", async () => {
    const repo = await bookmarks();
    repo.env.PATH = [onlyGit(repo), path.dirname(process.execPath)].join(path.delimiter);
    const closed = [];
    await up(repo);
    for (
      let { first } = await repo.json("mainboard", "gaps");
      first.id !== "agent";
      { first } = await repo.json("mainboard", "gaps")
    ) {
      expect(closed).not.toContain(first.id);
      closed.push(first.id);
      const quick =
        { simulation: ["--levels", "1", "--seconds", "0.1"], scenarios: ["--rpm", "0"] }[first.id] ?? [];
      await repo.bb(...first.command.split(" "), ...quick);
    }
    expect(closed).toEqual(["genesis", "situation", "orient", "scenarios", "simulation", "pinpoint"]);

    repo.write({ "PRD.md": "GET /other\n", ".bundlebox/cookbook/prd/scenarios/x.json": "{" });
    expect(states((await repo.json("mainboard", "gaps")).stages)).toMatchObject({
      genesis: "gap",
      corpus: "gap",
      ship: "gap",
    });
  });
});

it("reads every verb that is not installed as unknown", async () => {
  const repo = testRepo(
    { a: "" },
    { plugins: ["verb-mainboard", "verb-failsafe"].map((name) => path.join(ROOT, "packages", name)) },
  );
  const host = await repo.host();
  const [{ views }, { stages, first }] = [await host.call("mainboard"), await host.call("mainboard gaps")];
  expect([...views, ...stages].map(({ state }) => state)).toEqual(Array(16).fill("unknown"));
  expect(first).toBeNull();
  const { failures, unseen } = await host.call("failsafe");
  expect(failures).toEqual([]);
  expect(unseen).toContainEqual({ source: "window", why: '"monitor" is not installed.' });
  expect((await repo.bb("failsafe")).stdout).toContain("Nothing that could be seen is failing.");
});

describe("failsafe", () => {
  it("matches a dead service to the playbook, whose operation brings it back", async () => {
    const repo = await bookmarks();
    repo.write({ "src/server.js": `import "./settings.js";\n${repo.read("src/server.js")}` });
    await up(repo);
    const status = await repo.json("failsafe");
    expect(status.exitCode).toBe(1);
    expect(status.failures[0]).toMatchObject({
      source: "services",
      why: expect.stringContaining("module"),
      command: "runbook up web --wait --apply",
    });

    const cmd = `echo 'console.error("ERROR disk is slow")' > src/settings.js && node ${JSON.stringify(BIN)} runbook up --wait --apply`;
    repo.write({
      [PLAYBOOK]: {
        failures: [{ id: "no-settings", match: "cannot find .*settings", why: "Not set up.", op: "set-up" }],
        ops: [{ id: "set-up", cmd }],
      },
    });
    expect((await repo.json("failsafe")).failures[0]).toMatchObject({
      known: "no-settings",
      why: "Not set up.",
      command: "failsafe run set-up",
    });
    expect((await repo.bb("failsafe", "run", "set-up")).stdout).toContain("src/settings.js");
    expect(fs.existsSync(path.join(repo.root, "src/settings.js"))).toBe(false);
    expect((await repo.json("failsafe", "run", "set-up", "--apply")).exitCode).toBe(0);

    expect((await repo.json("runbook", "status")).services[0].state).toBe("up");
    expect((await repo.json("failsafe")).failures[0]).toMatchObject({
      source: "logs",
      title: "web logged 1 error",
      evidence: "ERROR disk is slow",
    });
    // Looking has not used the lines up.
    expect((await repo.json("runbook", "logs")).signatures.map(({ example }) => example)).toContain(
      "ERROR disk is slow",
    );
  });

  it("tells of a failed lane and a red eval, even with a broken playbook", async () => {
    const repo = bbRepo(CALC);
    await repo.work({ "a.txt": "a" }, { flags: ["--check", "false"] });
    repo.write({
      [PLAYBOOK]: { failures: [{ id: "a", match: "(", op: "b" }] },
      ".bundlebox/frames/evals/busy.json": {
        source: "lanes",
        metric: { fn: "count" },
        threshold: { op: ">=", value: 5 },
        why: "Too idle.",
      },
    });
    const { failures, unseen } = await repo.json("failsafe");
    expect(failures.slice(0, 2)).toMatchObject([
      { source: "evals", why: "Too idle." },
      { source: "lanes", title: expect.stringContaining("is failed (check-failed)") },
    ]);
    expect(unseen.at(-1)).toMatchObject({
      source: "playbook",
      why: expect.stringContaining("playbook.json:5: failures[0].match must be a regular expression"),
    });
  });

  it("runs a destructive operation only with --force, and stops one that hangs", async () => {
    const repo = bbRepo({
      data: "kept",
      [PLAYBOOK]: {
        ops: [
          { id: "wipe", cmd: "rm data", destructive: true },
          { id: "hang", cmd: "sleep 600" },
        ],
      },
    });
    expect((await repo.json("failsafe", "run", "wipe", "--apply")).error.fix).toContain("--force");
    expect(repo.git("status", "--porcelain")).toBe("");
    await repo.bb("failsafe", "run", "wipe", "--force", "--apply");
    expect(repo.git("status", "--porcelain")).toBe(" D data");
    const hung = await repo.bb("failsafe", "run", "hang", "--timeout", "0.2", "--apply");
    expect([hung.exitCode, hung.stdout]).toEqual([1, expect.stringContaining("was stopped")]);
  });
});
