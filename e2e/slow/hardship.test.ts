// Killed writers, crowds of hooks, full disks, damaged caches and awkward checkouts.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeFiles } from "@bundlebox/testkit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bbRepo, BIN, ROOT } from "../support/bb.ts";
import { CALC, CHECK, FIX } from "../support/calc.ts";
import { CONFLICT } from "../support/factory.ts";
import { claudeSession } from "../support/hooks.ts";
import { start, startBb } from "../support/processes.ts";

const TASK = "Make add in calc.js return the sum";
const WORK = ["work", TASK, "--check", CHECK, "--apply"];

function calc(files = {}) {
  const repo = bbRepo({ "package.json": {}, ...CALC, "notes.txt": CONFLICT, ...files });
  repo.agent(FIX);
  return repo;
}

/** Appends until it is killed, and prints each id once `append` has returned. */
const WRITER = `
  import fs from "node:fs";
  const { createBundlebox } = await import(${JSON.stringify(path.join(ROOT, "packages/core/dist/index.js"))});
  const { ledger } = await createBundlebox();
  const seen = { name: "seen", version: 1, types: ["finding.resolved"], apply: (rows, { data }) => rows.set(data.id, data.id) };
  for (let n = 0; ; n++) {
    const id = process.argv[1] + "-" + n;
    ledger.append("writers", "finding.resolved", { root: "x".repeat(n % 7 * 900), id });
    fs.writeSync(1, id + "\\n");
    if (n % 5 === 0) ledger.project(seen, id);
  }`;

it("keeps every acknowledged entry through 200 kills of its writers", async () => {
  const repo = calc();
  const acknowledged: string[] = [];
  const delays = fc.sample(fc.nat(40), { seed: 1, numRuns: 200 }).entries();
  const killWriters = async () => {
    for (const [writer, delay] of delays) {
      const argv = ["--input-type=module", "--eval", WRITER, `w${writer}`];
      const { child, done } = start(process.execPath, argv, { cwd: repo.root, env: repo.env });
      // Every tenth dies as it starts up, where the first may be making the file.
      await (writer % 10 === 0
        ? sleep(40 + delay * 2)
        : Promise.race([once(child.stdout, "data"), done]).then(() => sleep(delay)));
      child.kill("SIGKILL");
      const { exitCode, stdout, stderr } = await done;
      expect([exitCode, stderr]).toEqual([null, ""]);
      acknowledged.push(...stdout.split("\n").slice(0, -1));
    }
  };
  await Promise.all([killWriters(), killWriters(), killWriters()]);

  const stored = (await repo.host()).ledger.read({ stream: "writers" }).map(({ data }) => data.id);
  const distinct = new Set(stored);
  expect(acknowledged.length).toBeGreaterThanOrEqual(180);
  expect([acknowledged.filter((id) => !distinct.has(id)), distinct.size]).toEqual([[], stored.length]);
  expect((await repo.bb("ledger", "verify")).exitCode).toBe(0);
});

it("loses nothing of 32 hooks beside a scan and a run", async () => {
  const repo = calc({ "long.js": "// A line that makes this file worth guarding.\n".repeat(100) });
  const sessions = Array.from({ length: 32 }, (_, at) => `s${at}`);
  const hook = (session_id: string, event: object) => {
    const { child, done } = start(process.execPath, [BIN, "hook", "claude"], {
      cwd: repo.root,
      env: repo.env,
      stdio: "pipe",
    });
    child.stdin.end(JSON.stringify({ session_id, cwd: repo.root, ...event }));
    return done;
  };
  const read = { tool_name: "Read", tool_input: { file_path: path.join(repo.root, "long.js") } };
  for (const session_id of sessions) claudeSession(repo, { session_id }).read("long.js");

  const [scan, work, ...hooks] = await Promise.all([
    startBb(repo, "scan", "--json").done,
    startBb(repo, ...WORK, "--json").done,
    ...sessions.map((session) => hook(session, { hook_event_name: "PreToolUse", ...read })),
  ]);
  expect(JSON.parse(scan.stdout).findings[0].path).toBe("notes.txt");
  expect(JSON.parse(work.stdout).lanes).toMatchObject([{ status: "proven" }]);
  expect(hooks.map(({ stdout }) => stdout.includes("deny"))).toEqual(Array(32).fill(true));
  const answered = (await repo.host()).ledger.read({ types: ["agent.answered"] });
  expect(answered.map(({ data }) => data.session).toSorted()).toEqual(sessions.toSorted());
  expect((await repo.bb("ledger", "verify")).exitCode).toBe(0);
});

it("says that the disk is full, damages nothing, and goes on once there is room", async () => {
  const repo = calc({
    "README.md": "See [the cart](lib/calc.js).\n",
    "prose.md": `We did it in order to ship.\n\n${"Plain words.\n".repeat(900)}`,
  });
  const disk = path.join(repo.home, "disk");
  const commands = [
    "scan",
    "fix --apply",
    `work '${TASK}' --apply`,
    "wire --agents claude --apply",
    "env up --apply",
    "console build",
    "slop fix prose.md --apply",
    "init",
  ];
  const steps = `mkdir ${disk}; mount -t tmpfs -o size=4m none ${disk}; cp -R . ${disk}/repo; cd ${disk}/repo
    bb() { '${process.execPath}' '${BIN}' "$@"; }
    bb scan --only todo-census >/dev/null; cat /dev/zero >../filler 2>/dev/null
    ${commands.map((line) => `bb ${line} 2>&1 >/dev/null; echo "=== $?"`).join("\n")}
    rm ../filler; git status --porcelain; bb ledger verify >/dev/null && bb scan >/dev/null && echo sound`;
  const { stdout } = await start("unshare", ["--map-root-user", "--mount", "sh", "-c", steps], {
    cwd: repo.root,
    env: repo.env,
  }).done;
  const parts = stdout.split(/^=== \d+\n/m);
  expect(parts.pop(), stdout).toBe("sound\n");
  expect(
    parts.map((said) => /disk is full|no space left/i.test(said) && !said.includes("--debug")),
    stdout,
  ).toEqual(commands.map(() => true));
});

it.for([
  ["noise", (bytes: Buffer) => bytes.map((byte, at) => (at % 97 === 50 ? byte ^ 0x55 : byte))],
  ["half", (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1)],
  ["nothing", () => ""],
])("rebuilds caches that are left with %s", async ([, damage]) => {
  const repo = calc();
  const answers = async () => [
    (await repo.json("scan")).findings,
    await repo.json("pinpoint", TASK),
    await repo.json("arc", "lookup", "add"),
  ];
  await answers();
  const before = await answers();
  const cache = path.join(repo.root, ".bundlebox/var/cache");
  const files = fs.readdirSync(cache, { recursive: true }).map((name) => path.join(cache, name));
  expect(files.length).toBeGreaterThan(5);
  for (const file of files.filter((each) => fs.statSync(each).isFile()))
    fs.writeFileSync(file, damage(fs.readFileSync(file)));
  expect(await answers()).toEqual(before);
});

describe("an awkward checkout goes from a scan to a taken lane, and quotes nothing from outside it", () => {
  const ODD = {
    "-rf.js": "exports.dashedName = () => 1;\n",
    "my 文档/合计 it's.js": "exports.wideName = () => 1;\n",
  };
  const CHECKOUTS = {
    "in a folder with a dash, a space and CJK": (_repo, clone) => clone("-my 项目"),
    shallow: (_repo, clone) => clone("shallow", "--depth=1"),
    "sparse and partial"(repo, clone) {
      repo.git("config", "uploadpack.allowFilter", "true");
      const folder = clone("sparse", "--sparse", "--filter=blob:none");
      repo.git("-C", folder, "sparse-checkout", "set", "src", "test", "my 文档");
      return folder;
    },
    detached: (repo) => (repo.git("switch", "--quiet", "--detach"), repo.root),
    "with a submodule"(repo, clone) {
      repo.git("config", "--global", "protocol.file.allow", "always");
      repo.git("submodule", "--quiet", "add", clone("library"), "vendor/library");
      repo.commit();
      return repo.root;
    },
  };

  it.for(Object.entries(CHECKOUTS))("%s", async ([name, make]) => {
    const repo = calc({
      ...ODD,
      "docs/guide.md": "# Guide\n",
      "docs/demo.js": 'require("../src/calc.js");\n',
      "README.md": "See [the guide](docs/guide.md).\n",
    });
    writeFiles(repo.home, { "outside/calc.js": "exports.add = 'OUTSIDE the sum';\n" });
    fs.symlinkSync(path.join(repo.home, "outside/calc.js"), path.join(repo.root, "src/add.js"));
    fs.symlinkSync(path.join(repo.home, "outside"), path.join(repo.root, "src/sum"));
    repo.commit();
    const clone = (folder: string, ...flags: string[]) => {
      repo.git("clone", "--quiet", ...flags, `file://${repo.root}`, path.join(repo.home, folder));
      return path.join(repo.home, folder);
    };
    const cwd = make(repo, clone);
    const bb = async (...argv: string[]) => {
      const result = await repo.json("--cwd", cwd, ...argv);
      expect(JSON.stringify(result)).not.toContain("OUTSIDE");
      return result;
    };

    const { findings, errors } = await bb("scan");
    expect(errors).toHaveLength(name.startsWith("sparse") ? 4 : 0);
    const serious = findings.filter(
      ({ detector }) => !/orphan|dead-exports|missing-tests|worktree/.test(detector),
    );
    expect(serious.map((finding) => finding.path)).toEqual(["notes.txt"]);
    for (const [file, text] of Object.entries(ODD))
      expect((await bb("pinpoint", `Change ${/\.(\w+)/.exec(text)[1]}`)).regions[0].path).toBe(file);
    await bb("snapgen", "skeleton", "src/add.js");
    await bb("pinpoint", "add the sum", "--files", "src/sum/calc.js");
    expect((await bb("compile", "Make add return the sum")).units[0].scope).toContain("src/calc.js");
    const { lanes } = await bb(...WORK);
    expect(lanes).toMatchObject([{ status: "proven" }]);
    expect(repo.git("-C", cwd, "diff", "--name-only", "HEAD", lanes[0].branch)).toBe("src/calc.js");
    const taken = await bb("lanes", "take", "--apply");
    expect(taken.error?.message ?? "taken").toMatch(name === "detached" ? /taken|branch/ : /^taken$/);
  });
});
