import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { onlyGit, ROOT } from "../support/bb.ts";
import { CHECK, FIX, source } from "../support/calc.ts";
import { shell, writeSession } from "../support/claude-session.ts";
import { CONFLICT, factoryRepo, gears } from "../support/factory.ts";
import { lacks } from "../support/needs.js";

const conflicts = (amount: number) =>
  Object.fromEntries(Array.from({ length: amount }, (_, n) => [`old/${n}.txt`, CONFLICT]));

it.skipIf(lacks("pytest"))("the expert passes its own tests", () => {
  const { status, stdout } = spawnSync("pytest", ["-q"], {
    cwd: path.join(ROOT, "packages/expert-bridge/python"),
  });
  expect(status, String(stdout)).toBe(0);
});

describe.skipIf(lacks("python3"))("buckmaster", () => {
  it("sends a detector to the back as its findings are dismissed, then holds them", async () => {
    const repo = factoryRepo({ ...conflicts(12), "README.md": "See [the guide](docs/gone.md).\n" });
    repo.env.BB_DETECTORS_PROMOTE_AT = "low";
    const { findings } = await repo.json("scan", "--only", "merge-markers,doc-links");
    const old = findings.filter((finding) => finding.path.startsWith("old/")).map(({ id }) => id);
    const order = async () => [
      ...new Set((await repo.json("compile")).units.map((unit) => unit.findings[0].detector)),
    ];
    const dismiss = async (ids) => {
      await repo.bb("findings", "dismiss", ...ids, "--reason", "A fixture");
      return (await repo.json("buckmaster")).detectors;
    };

    expect(await dismiss(old.slice(0, 2))).toMatchObject([{ missed: 2, confidence: null }]);
    expect(await order()).toEqual(["merge-markers", "doc-links"]);
    await dismiss(old.slice(2, 4));
    // Triage reads the ledger, and needs no Python.
    const { PATH } = repo.env;
    repo.env.PATH = onlyGit(repo);
    expect(await order()).toEqual(["doc-links", "merge-markers"]);
    expect((await repo.bb("explain", old[5])).stdout).toContain("merge-markers has held 0 and missed 4");
    repo.env.PATH = PATH;
    await dismiss(old.slice(4));
    expect(await order()).toEqual(["doc-links"]);
  });

  it("counts a lane for or against its detector, but not an agent's own breakdown", async () => {
    const repo = factoryRepo();
    for (const [edits, ending] of [
      [{ "notes.txt": `${CONFLICT}more\n` }],
      [{}, "exit 127"],
      [{ "notes.txt": "a\n" }],
    ]) {
      repo.agent(edits, ending);
      await repo.turn("intake", "--force");
      await repo.bb("run", "--apply");
    }
    expect((await repo.json("buckmaster", "outcomes")).detectors).toMatchObject([{ held: 1, missed: 1 }]);
  });

  it("tells the next brief what broke a lane, within the cap, until that is forgotten", async () => {
    const repo = factoryRepo();
    const { lane } = await repo.work({ "src/calc.js": source({ add: "a + b", half: "a / 3" }) });
    const briefs = async () => [
      (await repo.json("compile", "Make add return the sum")).units[0].brief,
      (await repo.json("pinpoint", "Make add return the sum")).brief,
    ];
    const { claims } = await repo.json("buckmaster", "memory");
    expect(claims).toMatchObject([{ tier: "episodic", strength: 0.5, sources: [`lane ${lane.id}`] }]);
    for (const brief of await briefs()) expect(brief).toMatch(/# Lessons from earlier work\n.+\n- .+halves/);
    expect((await repo.json("buckmaster", "recall", "notes.txt")).claims).toEqual([]);
    const { tokens } = await repo.json("buckmaster", "recall", "src/calc.js");
    repo.env.BB_EXPERT_RECALL_TOKENS = String(tokens - 1);
    expect((await briefs()).join()).not.toContain("# Lessons");
    repo.env.BB_EXPERT_RECALL_TOKENS = undefined;
    await repo.bb("buckmaster", "forget", claims[0].id);
    await repo.bb("buckmaster");
    expect((await briefs()).join()).not.toContain("# Lessons");
  });

  it("lets the model skip an optional stage once real episodes have borne it out", async () => {
    const idle = Array.from({ length: 3 }, () => ({ verb: "recom list", optional: true }));
    const repo = factoryRepo(gears({ name: "g", stages: [...idle, { verb: "pipeline runs" }] }));
    for (let run = 0; run < 30; run++) await repo.turn("g");
    expect(await repo.turn("g")).not.toContain("unlikely");
    expect(await repo.json("buckmaster", "model")).toMatchObject({ steers: true });
    expect(await repo.turn("g")).toBe(`${"recom_list unlikely, ".repeat(3)}pipeline_runs ran`);
    expect((await repo.json("buckmaster", "graph")).edges).toContainEqual(
      expect.objectContaining({ from: "recom list", to: "pipeline runs", count: 31 }),
    );
  });

  it("gives no advice on too little, and imports nothing of the repository's", async () => {
    const repo = factoryRepo({ "json.py": "raise SystemExit('hijacked')\n", ".python-version": "0.0\n" });
    repo.env.PYTHONPATH = repo.root;
    writeSession(repo, "s1", ["Go", ...Array(5).fill(shell("make")), "[Request interrupted by user]"]);
    const learnt = await repo.json("buckmaster");
    expect(learnt).toMatchObject({ verdict: "not enough evidence", recommendations: [], lessons: 0 });
    expect(learnt.signals).toContainEqual(expect.objectContaining({ name: "interrupts", count: 1 }));
    expect((await repo.bb("lathe")).stdout).toContain("not enough evidence");
  });
});

it.for([
  ["exec sleep 100", "gave no answer in 1 s"],
  ["echo hello", "printed no JSON. It said: hello"],
  ["echo Traceback >&2; exit 1", "broke down. It said: Traceback"],
  ["exec yes 0123456789012345678901234567890123456789012345678901234567890123456789", "printed without end"],
  [`echo '{"protocol": 2}'`, "does not speak protocol 1"],
  [`echo '{"protocol": 1, "result": 7}'`, "gave an answer of the wrong shape"],
])("an expert that does `%s` is a named error, and nothing is stored", async ([body, cause]) => {
  const repo = factoryRepo();
  writeFiles(repo.home, { python: `#!/bin/sh\n${body}\n` });
  Object.assign(repo.env, {
    BB_PYTHON: `${repo.home}/python`,
    BB_EXPERT_TIMEOUT_S: body.includes("sleep") ? "1" : "60",
  });
  const { exitCode, error } = await repo.json("buckmaster", "outcomes");
  expect([exitCode, error.message]).toEqual([
    2,
    expect.stringContaining(`expert, asked for "confidence", ${cause}`),
  ]);
  expect((await repo.host()).ledger.read({ stream: "expert" })).toEqual([]);
});

it("lathe drafts a script that holds no argument, and runs only when asked", async () => {
  const repo = factoryRepo();
  const routine = [
    shell("cd . && git add -A"),
    shell("ls"),
    shell("git commit -m swordfish 2>&1 | tail -1"),
    shell("git status"),
  ];
  for (const id of ["s1", "s2", "s3"]) writeSession(repo, id, ["Ship it", ...routine]);
  const { sequences } = await repo.json("lathe");
  expect(sequences).toMatchObject([
    { support: 3, evidence: ["s1", "s2", "s3"].map((session) => ({ session })) },
  ]);
  const { files } = await repo.json("lathe", "build", "--apply");
  const texts = files.map((file) => fs.readFileSync(path.join(repo.root, file), "utf8"));
  expect(
    texts.map((text) => /claude s1, claude s2, claude s3/.test(text) && !text.includes("swordfish")),
  ).toEqual(Array(5).fill(true));
  expect(texts.join()).toContain("--apply -- '<arguments of git add>' '<arguments of git commit>'`");

  repo.write({ "new.txt": "" });
  const run = (...args) => repo.json("scripts", "run", sequences[0].tag, "--apply", "--", ...args);
  expect((await run()).output).toContain("'<arguments of git commit>'");
  repo.env.BB_UNATTENDED = "1";
  expect((await run("-A", "-m x")).error.message).toContain("is not marked to run unattended");
  repo.env.BB_UNATTENDED = undefined;
  expect(await run("-A", "-m 'Two $(words)'")).toMatchObject({ failure: null });
  expect(repo.git("log", "-1", "--format=%s")).toBe("Two $(words)");
});

describe("bridge", () => {
  it("packs what is known, and sends it once as an ordinary lane", async () => {
    const repo = factoryRepo();
    const earlier = await repo.work({ "src/calc.js": source({ add: "a + b", half: "a / 3" }) });
    await repo.turn("intake");
    const flags = ["--reason", "exhausted", "--files", "notes.txt,src/calc.js", "--acceptance", CHECK];
    const { id, folder } = await repo.json("bridge", "draft", "Make add return the sum", ...flags);
    const brief = fs.readFileSync(path.join(repo.root, folder, "brief.md"), "utf8");
    for (const part of [
      "Make add return",
      "notes.txt:1",
      `Lane ${earlier.lane.id}`,
      "scan, compile, route",
      CHECK,
    ])
      expect(brief).toContain(part);

    repo.agent(FIX, 'cp "$1" "$HOME/prompt"');
    await repo.bb("bridge", "send", id, "--run", "--spend");
    const states = async () => (await repo.json("bridge", "list")).calls.map(({ state }) => state);
    expect(await states()).toEqual(["drafted"]);
    repo.env.BB_LANES_DAILY_BUDGET_USD = "1";
    await repo.bb("bridge", "send", id, "--apply");
    expect(await states()).toEqual(["refused"]);
    repo.env.BB_LANES_DAILY_BUDGET_USD = undefined;
    expect((await repo.json("bridge", "send", id, "--apply")).lanes).toMatchObject([{ status: "proven" }]);
    expect(fs.readFileSync(path.join(repo.home, "prompt"), "utf8")).toContain(brief.split("# Checks")[0]);
    expect(await states()).toEqual(["done"]);
    expect((await repo.json("bridge", "send", id, "--apply")).error.message).toContain("has been sent");
  });

  it("refuses a call that was drafted at another commit", async () => {
    const repo = factoryRepo();
    await repo.bb("bridge", "draft", "Make add return the sum");
    repo.commit();
    expect((await repo.json("bridge", "send", "--apply")).error.message).toContain(
      "drafted at another commit",
    );
  });
});
