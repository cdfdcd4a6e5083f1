import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, vi } from "vitest";
import { BIN, onlyGit } from "../support/bb.ts";
import { CONFLICT, factoryRepo, gears, script, scriptStage } from "../support/factory.ts";
import { startGitHub } from "../support/github.ts";
import { lacks } from "../support/needs.js";

describe("pipeline run", () => {
  it("runs intake at once, and again only what a change reaches", async () => {
    const repo = factoryRepo();
    expect(await repo.turn("intake")).toBe("scan ran, compile ran, route ran");
    expect(await repo.turn("intake")).toBe("scan fresh, compile fresh, route fresh");
    repo.commit({ "more.txt": CONFLICT });
    expect(await repo.turn("intake")).toBe("scan ran, compile ran, route ran");
    const { findings } = await repo.json("findings");
    await repo.bb("findings", "dismiss", ...findings.map(({ id }) => id), "--reason", "Examples");
    expect(await repo.turn("intake")).toBe("scan fresh, compile ran, route gated");
    repo.env.BB_DETECTORS_PROMOTE_AT = "low";
    expect(await repo.turn("intake")).toBe("scan ran, compile ran, route gated");
    expect((await repo.json("frames", "show", "episodes")).rows).toHaveLength(15);
    expect((await repo.json("pipeline", "runs")).runs[1]).toMatchObject({
      status: "passed",
      ran: 1,
      skipped: 2,
    });
  });

  it("runs a fresh stage again when its product is gone, or its inputs cannot be seen", async () => {
    const fresh = (tag, more) => scriptStage(tag, { skip_if_fresh: true, ...more });
    const repo = factoryRepo({
      ...gears({
        name: "g",
        stages: [fresh("a", { inputs: ["src"], produces: ["made"] }), fresh("b", { inputs: ["made"] })],
      }),
      ...script("a", "touch made"),
      ...script("b"),
      ".gitignore": "made\n",
    });
    await repo.turn("g", "--apply");
    repo.write({ "test/other.txt": "" });
    expect(await repo.turn("g", "--apply")).toBe("a fresh, b ran");
    for (const change of [{ made: null }, { "src/new.js": "" }]) {
      repo.write(change);
      expect(await repo.turn("g", "--apply")).toBe("a ran, b ran");
    }
  });

  it.for([".", "./", "/", "./src/", "/src"])("watches the input %s", async (input) => {
    const stages = [{ verb: "lanes list", skip_if_fresh: true, inputs: [input] }];
    const repo = factoryRepo(gears({ name: "g", stages }));
    expect([await repo.turn("g"), await repo.turn("g")]).toEqual(["lanes_list ran", "lanes_list fresh"]);
    repo.write({ "src/calc.js": "" });
    expect(await repo.turn("g")).toBe("lanes_list ran");
  });

  it("lists a gear's runs by its name in any case", async () => {
    const repo = factoryRepo(gears({ name: "Nightly", stages: [{ verb: "lanes list" }] }));
    await repo.turn("Nightly");
    expect((await repo.json("pipeline", "runs", "Nightly")).runs).toMatchObject([{ ran: 1 }]);
  });

  it("stops a failing stage's dependants, and resumes without doing anything twice", async () => {
    const repo = factoryRepo({
      ...gears(
        {
          name: "g",
          stages: [scriptStage("a"), scriptStage("x", { optional: true }), scriptStage("b")],
          chain: ["h"],
        },
        { name: "h", stages: [scriptStage("c")] },
      ),
      ...script("a"),
      ...script("x", "exit 1"),
      ...script("b", 'test -e "$HOME/mended"'),
      ...script("c"),
    });
    expect((await repo.bb("pipeline", "run", "g")).stdout).toContain("pipeline run g --apply");
    expect(repo.ran()).toEqual([]);
    expect((await repo.bb("pipeline", "run", "g", "--apply")).exitCode).toBe(1);
    expect(await repo.turn("g", "--apply")).toBe("a resumed, x failed, b failed, c blocked");
    writeFiles(repo.home, { mended: "" });
    expect(await repo.turn("g", "--apply")).toBe("a resumed, x failed, b ran, c ran");
    expect(await repo.turn("g", "--apply")).toBe("a ran, x failed, b ran, c ran");
    expect(repo.ran().join("")).toBe(["axb", "xb", "xbc", "axbc"].join(""));
  });

  it("lets no run overlap another, and resumes one that was killed", async () => {
    const repo = factoryRepo({
      ...gears({ name: "g", stages: [scriptStage("a"), scriptStage("b")] }),
      ...script("a"),
      ...script("b", 'while [ -e "$HOME/hold" ]; do sleep 0.1; done'),
    });
    writeFiles(repo.home, { hold: "" });
    const first = spawn(process.execPath, [BIN, "pipeline", "run", "g", "--apply"], {
      cwd: repo.root,
      env: repo.env,
    });
    await vi.waitFor(() => expect(repo.ran()).toEqual(["a", "b"]), { timeout: 30_000 });
    expect(await repo.turn("intake")).toBe("Another gear is running in this repository.");
    first.kill("SIGKILL");
    await once(first, "exit");
    writeFiles(repo.home, { hold: null });
    expect(await repo.turn("g", "--apply")).toBe("a resumed, b ran");
  });

  it("runs a stage whose gate is unknown, unless it would spend", async () => {
    const stages = [
      { verb: "scan", flags: { only: ["merge-markers"], fail_on: "critical", debug: false } },
      { verb: "findings", name: "none", when: "scan.findings > 0" },
      { verb: "findings", name: "maybe", when: "none.findings > 0" },
      { verb: "work", args: ["Fix add"], when: "none.findings > 0" },
    ];
    const repo = factoryRepo({ "notes.txt": "", ...gears({ name: "g", stages }) });
    expect(await repo.turn("g", "--apply")).toBe("scan ran, none gated, maybe ran, work gated");
  });

  it("says before it starts that a gear can spend, and then runs its lanes", async () => {
    const run = { verb: "run", args: ["--plan", "{route.runId}"] };
    const repo = factoryRepo(gears({ name: "all", chain: ["intake", "go"] }, { name: "go", stages: [run] }));
    repo.agent({ "notes.txt": "a\n" });
    const warning = 'The gear all can spend: "run" starts a model.';
    expect((await repo.bb("pipeline", "run", "all")).stdout).toContain(warning);
    expect((await repo.json("lanes", "list")).lanes).toEqual([]);
    const { stderr, stdout, exitCode } = await repo.bb("pipeline", "run", "all", "--apply", "--quiet");
    expect([exitCode, stderr, stdout]).toEqual([
      0,
      expect.stringContaining(warning),
      expect.stringContaining("proven"),
    ]);
  });

  it.skipIf(lacks("gh"))("pays once for a plan, however often `pr` is run", async () => {
    const repo = factoryRepo();
    const hub = await startGitHub(repo);
    repo.agent({ "notes.txt": "a\n" }, 'echo agent >> "$HOME/ran"');
    expect(await repo.turn("pr", "--apply")).toBe("scan ran, compile ran, route ran, run ran");
    expect(await repo.turn("pr", "--apply")).toBe("scan fresh, compile fresh, route fresh, run fresh");
    expect([repo.ran(), hub.pulls.length]).toEqual([["agent"], 1]);
  });

  it("skips an optional stage on the model's word only three times in a row", async () => {
    const stages = [{ verb: "lanes list", optional: true }, { verb: "recom list" }];
    const repo = factoryRepo(gears({ name: "g", stages }));
    await repo.turn("g");
    const chances = stages.flatMap(({ verb }) =>
      [true, false].map((wasUseful) => ({ verb, wasUseful, hasCheckoutChanged: false, chance: 0.02 })),
    );
    (await repo.host()).ledger.append("expert", "expert.model", { steers: true, chances });
    const turns = [];
    while (turns.length < 4) turns.push(await repo.turn("g"));
    expect(turns).toEqual([
      ...Array(3).fill("lanes_list unlikely, recom_list ran"),
      "lanes_list ran, recom_list ran",
    ]);
  });

  it.for([
    [{ chain: ["h"] }, "The gears chain in a circle: g → h → g."],
    [{ chain: ["intak"] }, 'Did you mean "intake"?'],
    [{ stage: { verb: "scna" } }, 'stage 2: There is no command "scna".'],
    [{ stage: { verb: "scan", flags: ["--onyl", "x"] } }, 'Did you mean "--only"?'],
    [{ stage: { verb: "scan", flags: { format: "xml" } } }, "--format must be one of"],
    [{ stage: { verb: "explain" } }, '"explain" needs <id>'],
    [{ stage: { verb: "scan", when: "b.ok" } }, '"b.ok" names no earlier stage.'],
    [{ stage: { verb: "scan", when: "a.ok =" } }, "is no gate"],
    [{ stage: { verb: "scan", optinal: true } }, 'Did you mean "optional"?'],
    [{ stage: { verb: "scan", args: ["--cwd", ".."] } }, "Leave --cwd out."],
    [{ stage: { verb: "pipeline run g" } }, "A stage cannot run a gear."],
  ])("refuses %j before anything runs", async ([{ chain, stage }, message]) => {
    const own = { name: "g", stages: [scriptStage("a"), ...(stage ? [stage] : [])], chain };
    const repo = factoryRepo({ ...gears(own, { name: "h", chain: ["g"] }), ...script("a") });
    const { exitCode, stderr } = await repo.bb("pipeline", "run", "g", "--apply");
    expect([exitCode, stderr, repo.ran()]).toEqual([2, expect.stringContaining(message), []]);
  });
});

describe("env", () => {
  it.skipIf(lacks("python3"))("builds every artefact, and again one that was deleted", async () => {
    const repo = factoryRepo();
    const missing = async (...argv) =>
      (await repo.json("env", ...argv)).artefacts.flatMap(({ name, isPresent }) => (isPresent ? [] : name));
    expect(await missing("up")).toHaveLength(9);
    expect(await missing("up", "--apply")).toEqual([]);
    fs.rmSync(path.join(repo.root, ".bundlebox/out"), { recursive: true });
    expect(await missing()).toEqual(["tables", "oversight", "automation", "console"]);
    expect(await missing("up", "--apply")).toEqual([]);
  });

  it("runs no stage of the repository's own without consent", async () => {
    const repo = factoryRepo({ ...gears({ name: "watch", stages: [scriptStage("a")] }), ...script("a") });
    expect([(await repo.bb("env", "up", "--apply")).stderr, repo.ran()]).toEqual([
      expect.stringContaining("no consent"),
      [],
    ]);
  });

  it("builds all but the memory without Python, and says what to install", async () => {
    const repo = factoryRepo();
    repo.env.PATH = onlyGit(repo);
    const { exitCode, artefacts, failures } = await repo.json("env", "up", "--apply");
    expect(artefacts.filter(({ isPresent }) => !isPresent)).toMatchObject([{ name: "memory" }]);
    expect([exitCode, failures]).toMatchObject([1, [{ why: expect.stringContaining("Install Python 3.9") }]]);
  });
});

describe("scripts", () => {
  it("checks needs first and products afterwards, and passes arguments as text", async () => {
    const header = "# @needs git, notes.txt no-such-tool $TOKEN\n# @produces out.txt";
    const repo = factoryRepo({
      ...script("needy", "", header),
      ...script("idle", "", "# @produces out.txt"),
      "tools/say.js": '// @TAG Say\r\nconsole.log(process.argv.slice(2).join("|"));\r\n',
    });
    expect((await repo.bb("scripts", "run", "needy", "--apply")).stderr).toContain(
      "needs no-such-tool, $TOKEN, and",
    );
    expect(await repo.json("scripts", "run", "idle", "--apply")).toMatchObject({
      failure: "it did not produce out.txt",
    });
    expect(repo.ran()).toEqual(["idle"]);
    const said = await repo.json("scripts", "run", "say", "--apply", "--", "$(touch x) y", "--json");
    expect(said.output).toBe("$(touch x) y|--json");
  });

  it.for([
    ["#!/bin/sh\r\n# @tag a\r\n", "LF line ends"],
    ["#!/bin/sh\r# @tag a\recho a\r", "end in CR alone"],
    ["#!/usr/bin/env perl\r# @tag a\rprint 1;\r", "end in CR alone"],
    ["# @tag a\n# @need git\n", '@need is not known. Did you mean "needs"?'],
    ["# @tag a\n# @safe maybe\n", "@safe must be true or false"],
  ])("names what is wrong with %j", async ([text, cause]) => {
    const repo = factoryRepo({ "scripts/a.sh": text });
    expect((await repo.bb("scripts", "run", "a", "--apply")).stderr).toContain(cause);
  });
});
