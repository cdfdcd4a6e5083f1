import fs from "node:fs";
import { expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, FIX, NEW_TEST, source, suite } from "../support/calc.ts";
import { startBb } from "../support/processes.ts";

it("merges proven lanes one at a time, and sets aside one that conflicts or turns the gates red", async () => {
  const repo = bbRepo({ ...CALC, "package.json": {} });
  const lane = async (edits, ...flags: string[]) => (await repo.work(edits, { flags })).lane;
  const adds = await lane({ ...FIX, ...NEW_TEST });
  const clashes = await lane({ "src/calc.js": source({ add: "b + a" }), ...NEW_TEST });
  // It is right alone and merges cleanly, but relies on the bug.
  const relies = await lane(
    {
      "src/gap.js": 'exports.gap = require("./calc.js").add;\n',
      "test/gap.test.js": suite(
        'test("gap", () => assert.strictEqual(require("../src/gap.js").gap(5, 3), 2));',
      ),
    },
    "--check",
    "test -e src/gap.js",
  );
  const notes = await lane({ "src/notes.js": "" }, "--check", "test -e src/notes.js");
  const unproven = await lane({ "src/notes.js": "", "src/other.js": "" });
  expect([adds, clashes, relies, notes, unproven].map(({ status }) => status)).toEqual([
    "proven",
    "proven",
    "proven",
    "proven",
    "unproven",
  ]);

  const state = () => [
    repo.git("rev-parse", "HEAD"),
    repo.git("status", "--porcelain"),
    repo.git("worktree", "list"),
  ];
  repo.write({ "mine.txt": "" });
  const before = state();
  const result = await repo.json("integrate", "--apply");
  expect(result).toMatchObject({
    exitCode: 1,
    merged: [adds.id, notes.id],
    setAside: [
      { id: clashes.id, reason: "conflict", detail: "in src/calc.js" },
      { id: relies.id, reason: "red", detail: expect.stringContaining("test/gap.test.js: gap") },
    ],
  });
  expect(repo.git("diff", "--name-only", "main", result.branch).split("\n")).toEqual([
    "src/calc.js",
    "src/notes.js",
    "test/add.test.js",
  ]);
  expect(state()).toEqual(before);

  repo.git("merge", "--quiet", result.branch);
  const branches = repo.git("branch");
  expect(await repo.json("integrate", adds.id, unproven.id, clashes.id, "--apply")).toMatchObject({
    branch: null,
    setAside: [{ reason: "unproven" }, { reason: "conflict" }],
  });
  expect([repo.git("branch"), fs.existsSync(`${repo.root}/mine.txt`)]).toEqual([branches, true]);
});

it("blames no lane when it is interrupted, and leaves no branch or worktree", async () => {
  const repo = bbRepo({ ...CALC, "package.json": {} });
  const check = 'if test -e "$HOME/hang"; then touch "$HOME/hanging"; sleep 600; fi; test -e src/notes.js';
  await repo.work({ "src/notes.js": "" }, { flags: ["--check", check] });
  fs.writeFileSync(`${repo.home}/hang`, "");
  const state = () => [repo.git("branch"), repo.git("worktree", "list")];
  const before = state();
  const { child, done } = startBb(repo, "integrate", "--apply");
  await expect.poll(() => fs.existsSync(`${repo.home}/hanging`), { timeout: 120_000 }).toBe(true);
  child.kill("SIGINT");
  const { stdout, stderr } = await done;
  expect(stdout + stderr).toMatch(/interrupted/i);
  expect(stdout).not.toContain("set aside");
  expect(state()).toEqual(before);
});
