import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { readDataset } from "../src/swebench/dataset.ts";
import { rangesOf } from "../src/swebench/patch.ts";
import { score } from "../src/swebench/score.ts";
import { shareOf } from "../src/swebench/summary.ts";

const CART = "def total(prices):\n    return sum(prices)\n\n\ndef discount(price):\n    return price\n";

/** The fix and a rename follow the base commit, so only a run at the base can find cart.py. */
function setUp(layout = "acme__shop") {
  const repo = testRepo(
    { "cart.py": CART, "mail.py": "def send(address):\n    pass\n" },
    { plugins: [fileURLToPath(new URL("..", import.meta.url))] },
  );
  const base = repo.git("rev-parse", "HEAD");
  repo.commit({ "cart.py": null, "basket.py": CART });
  const clone = path.join(repo.home, "repos", layout);
  repo.git("clone", "--quiet", ...(layout.endsWith(".git") ? ["--bare"] : []), ".", clone);
  const row = {
    instance_id: "hit",
    repo: "acme/shop",
    base_commit: base,
    problem_statement: "discount ignores the price",
    gold_files: ["cart.py"],
    gold_ranges: { "cart.py": [[6, 6]] },
  };
  const save = (rows) => {
    writeFiles(repo.home, {
      "set.jsonl": typeof rows === "string" ? rows : rows.map((each) => JSON.stringify(each)).join("\n"),
    });
    return path.join(repo.home, "set.jsonl");
  };
  const bench = (rows, ...flags) =>
    repo.bb("bench", "swebench", "--cwd", repo.home, "--dataset", save(rows), "--repos", "repos", ...flags);
  const json = async (rows, ...flags) => JSON.parse((await bench(rows, "--json", ...flags)).stdout);
  return { row, clone, save, bench, json };
}

describe("bench swebench", () => {
  it("scores both arms at the base commit, lists the losses, and leaves the clone alone", async () => {
    const { row, clone, bench, json } = setUp();
    const rows = [row, { ...row, instance_id: "miss", problem_statement: "send needs an address" }];
    const { arms, losses } = await json(rows);
    for (const arm of [arms.pinpoint, arms.bm25])
      for (const name of ["Acc@1", "Function@1", "Lines@3000"])
        expect(arm.measures[name]).toMatchObject({ hits: 1, of: 2 });
    expect(losses).toEqual([{ id: "miss", toBm25: [] }]);
    expect(fs.readdirSync(clone).toSorted()).toEqual([".git", "basket.py", "mail.py"]);
    expect((await bench(rows)).stdout).toMatch(/Acc@1 +50\.0 \(9\.5-90\.5\)[^]*miss +none +none +cart\.py/);
  });

  it("resumes, but not for an issue that has changed", async () => {
    const { row, json } = setUp();
    const rows = [row, { ...row, instance_id: "second" }];
    expect((await json(rows, "--limit", "1")).resumed).toBe(0);
    expect((await json(rows)).resumed).toBe(1);
    expect((await json([row, { ...rows[1], gold_files: ["mail.py"] }])).resumed).toBe(1);
    expect((await json(rows, "--fresh")).resumed).toBe(0);
  });

  it.each(["Acme/Shop", "acme+shop", "SHOP", "shop.git"])("finds a clone at %s", async (layout) => {
    const { row, json } = setUp(layout);
    expect((await json([row])).issues[0].pinpoint.fileRank).toBe(1);
  });

  it.each([
    [() => "", "holds no issues"],
    [(row) => `${JSON.stringify(row)}\n{oops`, "Line 2 of"],
    [(row) => [{ ...row, problem_statement: undefined }], "has no problem_statement"],
    [(row) => [{ ...row, gold_ranges: { "cart.py": [6] } }], "gold_ranges"],
    [(row) => [{ ...row, base_commit: "--all" }], "not a commit id"],
    [(row) => [row, row], "lists hit twice"],
    [(row) => [{ ...row, repo: "acme/other" }], "no clone of acme/other"],
    [(row) => [{ ...row, base_commit: "a".repeat(40) }], "commits are missing: aaaaaaaaaaaa"],
  ])("names the cause of bad input (%#)", async (rowsOf, cause) => {
    const { row, bench } = setUp();
    expect(await bench(rowsOf(row))).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
  });

  it("takes the gold from a patch, in a JSON array with a byte order mark", () => {
    const { row, save } = setUp();
    const patch =
      "--- a/cart.py\n+++ b/cart.py\n@@ -1,2 +1,3 @@\n def total(prices):\n+    check()\n     return sum(prices)\n@@ -5,2 +6,2 @@\n def discount(price):\n-    return price\n+    return 0\n--- /dev/null\n+++ b/new.py\n@@ -0,0 +1 @@\n+x\n";
    const [issue] = readDataset(save(`\uFEFF${JSON.stringify([{ ...row, gold_files: undefined, patch }])}`));
    expect(issue).toMatchObject({
      goldFiles: ["cart.py"],
      goldRanges: {
        "cart.py": [
          [1, 1],
          [6, 6],
        ],
      },
    });
  });
});

it("counts a brief that passes its budget as a miss, and needs every gold file", () => {
  const brief = { regions: [{ path: "a", startLine: 1, endLine: 9 }], tokens: 3001 };
  const issue = { goldFiles: ["a", "c"], goldRanges: { a: [[2, 3]] } };
  const outcome = score(
    issue,
    { file: () => undefined },
    { files: ["a", "b", "c"], functions: [], briefs: [brief, brief], milliseconds: 0 },
  );
  expect(outcome).toMatchObject({ fileRank: 3, quoted: [false, true] });
});

it("gives Wilson's interval", () => {
  expect(shareOf(Array.from({ length: 263 }, (_, at) => at < 81))).toMatchObject({
    percent: 30.8,
    low: 25.5,
    high: 36.6,
  });
});

it("reads the names that git quotes in a patch", () => {
  const names = String.raw`n\303\251.py q\"r.py é\t.py`.split(" ");
  const patch = names.map(
    (name) => `diff --git "a/${name}" "b/${name}"\n--- "a/${name}"\n+++ "b/${name}"\n@@ -1 +1 @@\n-a\n+b\n`,
  );
  expect(Object.keys(rangesOf(patch.join("")))).toEqual(["né.py", 'q"r.py', "é\t.py"]);
});
