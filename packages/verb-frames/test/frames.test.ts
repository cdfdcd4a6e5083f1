import path from "node:path";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const JOBS = [
  { team: "red", name: "a", cost: 1, at: daysAgo(30) },
  { team: "red", name: "=1+1", cost: 3, at: daysAgo(2) },
  { team: "red", name: "x'); DROP TABLE frame; --", cost: -10, at: daysAgo(1) },
  { team: "blue", name: "<b>a|b</b>", cost: 20, at: daysAgo(1) },
  { team: "blue", name: "100%: done", at: daysAgo(0) },
];

/** A third party's plugin, whose rows the test may change. */
function jobsRepo(rows = JOBS) {
  const folder = path.join(testRepo().home, "jobs");
  writeFiles(folder, {
    "package.json": {
      name: "jobs",
      type: "module",
      bundlebox: { api: 1, frames: { jobs: { summary: "Jobs", entry: "./jobs.js" } } },
    },
    "jobs.js": `import fs from "node:fs";
      export default { columns: { team: "text", name: "text", cost: "number", at: "time" },
        rows: (host) => JSON.parse(fs.readFileSync(host.root + "/jobs.json", "utf8")) };`,
  });
  const repo = testRepo({ "jobs.json": rows }, { plugins: [path.join(import.meta.dirname, ".."), folder] });
  const json = async (...argv: string[]) => {
    const { stdout, ...rest } = await repo.bb("--json", "frames", ...argv);
    return { ...rest, ...JSON.parse(stdout) };
  };
  const judged = async (written: object | string) => {
    repo.write({
      ".bundlebox/frames/evals/one.json":
        typeof written === "string" ? written : { source: "jobs", ...written },
    });
    const { evals, ...rest } = await json("eval");
    return { ...evals[0], ...rest };
  };
  return { ...repo, json, judged };
}

describe("show", () => {
  it("filters by the column's type, and takes every value as a value", async () => {
    const { json } = jobsRepo();
    const cases = {
      "cost:gt:2": [1, 3],
      "cost:<=:1": [0, 2],
      "cost:ne:3": [0, 2, 3, 4],
      "cost:in:1, 20": [0, 3],
      "cost:unknown": [4],
      "at:lt:7d": [0],
      "name:contains:%:": [4],
      "name:starts:<B": [3],
      "name:eq:x'); DROP TABLE frame; --": [2],
      "name:eq:' OR ''='": [],
    };
    for (const [filter, expected] of Object.entries(cases)) {
      const { rows } = await json("show", "jobs", "--where", filter);
      expect(
        rows.map(({ name }) => name),
        filter,
      ).toEqual(expected.map((at) => JOBS[at].name));
    }
  });

  it("groups, and never gives part of a total as the whole", async () => {
    const { json } = jobsRepo();
    const flags = ["--group", "team", "--agg", "n:count,total:sum:cost,mid:median:cost", "--sort", "total"];
    expect((await json("show", "jobs", ...flags)).rows).toEqual([
      { team: "red", n: 3, total: -6, mid: 1 },
      { team: "blue", n: 2, total: null, mid: null },
    ]);
    expect((await json("show", "jobs", ...flags, "--where", "cost:known")).rows[1].total).toBe(20);
  });

  it("sorts, limits, and says what a comparison could not place", async () => {
    const shown = await jobsRepo().json(
      "show",
      "jobs",
      "--where",
      "cost:gt:0",
      "--sort",
      "cost:desc",
      "--cols",
      "cost",
      "--limit",
      "2",
    );
    expect(shown).toMatchObject({ rows: [{ cost: 20 }, { cost: 3 }], total: 3, undecided: 1 });
    expect(shown.stderr).toContain("a compared value is unknown: 1 row");
  });

  it("describes each column", async () => {
    expect((await jobsRepo().json("show", "jobs", "--describe", "--cols", "cost")).rows).toEqual([
      { column: "cost", unknown: 1, distinct: 4, min: -10, median: 2, mean: 3.5, max: 20 },
    ]);
  });

  it("keeps text as text in CSV and Markdown, and a negative number a number", async () => {
    const { bb } = jobsRepo();
    const printed = async (format) =>
      (await bb("frames", "show", "jobs", "--cols", "name,cost", "--format", format)).stdout;
    expect((await printed("csv")).split("\n").slice(2, 4)).toEqual([
      "'=1+1,3",
      "x'); DROP TABLE frame; --,-10",
    ]);
    expect(await printed("markdown")).toContain(String.raw`| \<b\>a\|b\</b\> | 20 |`);
  });

  it("names each mistake", async () => {
    const { bb } = jobsRepo();
    for (const [flags, message] of [
      ["job", '"jobs"'],
      ["jobs --where cots:gt:1", '"cost"'],
      ["jobs --where cost", "status:eq:open"],
      ["jobs --where cost:above:1", 'no operator "above"'],
      ["jobs --where cost:gt:1,5", '"1,5" is not one'],
      ["jobs --where cost:gt:", "is not one"],
      ["jobs --where at:gt:soon", "must be a time"],
      ["jobs --where constructor:eq:1", "no column"],
      ["jobs --agg n:sum:name", "needs numbers"],
      ["jobs --agg n:sum", "needs a column"],
      ["jobs --group team --agg Team:count", "Two columns"],
      ["jobs --group team --sort cost", 'no column "cost"'],
    ]) {
      const { exitCode, stderr } = await bb("frames", "show", ...flags.split(" "));
      expect([exitCode, stderr], flags).toEqual([2, expect.stringContaining(message)]);
    }
  });
});

describe("evals", () => {
  const RED = [["team", "eq", "red"]];
  const atMost = (value) => ({ threshold: { op: "<=", value } });
  const COUNT = { fn: "count" };

  it("are held, red or skipped", async () => {
    const { judged } = jobsRepo();
    const cases = [
      [{ where: RED, metric: { fn: "max", col: "cost" }, ...atMost(3) }, "held", 3],
      [{ where: RED, metric: { fn: "max", col: "cost" }, threshold: { op: "lt", value: 3 } }, "red", 3],
      [{ metric: { fn: "ratio", num: RED }, ...atMost(0.5) }, "red", 0.6],
      [
        {
          where: RED,
          metric: { fn: "ratio", num: "cost", den: [["name", "in", ["a", "=1+1"]]] },
          ...atMost(0),
        },
        "held",
        -3,
      ],
      [{ metric: { fn: "ratio", num: RED, den: [["team", "eq", "none"]] }, ...atMost(1) }, "skipped", null],
      [{ metric: { fn: "sum", col: "cost" }, ...atMost(100) }, "skipped", null],
      [{ where: [["cost", "gt", 50]], metric: COUNT, empty: "zero", ...atMost(0) }, "skipped", null],
      [{ where: [["cost", "gt", 10]], metric: COUNT, ...atMost(0) }, "red", 1],
      [{ where: [["team", "eq", "none"]], metric: COUNT, ...atMost(0) }, "skipped", null],
      [{ where: [["team", "eq", "none"]], metric: COUNT, empty: "zero", ...atMost(0) }, "held", 0],
    ];
    for (const [written, state, value] of cases)
      expect(await judged(written), JSON.stringify(written)).toMatchObject({
        state,
        value,
        exitCode: state === "red" ? 1 : 0,
      });
  });

  it("give the worst rows as a finding's evidence", async () => {
    const written = {
      where: RED,
      metric: { fn: "max", col: "cost" },
      ...atMost(2),
      severity: "high",
      why: "Too dear.",
      evidence_cols: ["name"],
    };
    const { findings } = await jobsRepo().judged(written);
    expect(findings).toMatchObject([
      {
        detector: "frames",
        severity: "high",
        path: ".bundlebox/frames/evals/one.json",
        fixHint: "Too dear.",
      },
    ]);
    expect(findings[0].evidence).toMatch(
      /^The max of cost in jobs is 3, and must be at most 2\.\n3 rows matched:\nname\n=1\+1\na\n/,
    );
  });

  it("read the same with a BOM, CRLF and comments", async () => {
    const text =
      '\uFEFF{ // ours\r\n"source": "jobs", "metric": {"fn": "count"}, "threshold": {"op": "eq", "value": 5},\r\n}';
    expect(await jobsRepo().judged(text)).toMatchObject({ state: "held", value: 5 });
  });

  it("report a faulty file, in check as in eval, and run the rest", async () => {
    const repo = jobsRepo();
    repo.write({ ".bundlebox/frames/evals/sound.json": { source: "jobs", metric: COUNT, ...atMost(9) } });
    for (const [written, message] of [
      ['{\n"source": }', "one.json:2"],
      [{ metric: COUNT, treshold: {} }, '"threshold"'],
      [{ metric: { fn: "sum", col: "cots" }, ...atMost(1) }, '"cost"'],
      [{ metric: { fn: "max", col: "at" }, ...atMost(1) }, "needs numbers"],
      [{ metric: { fn: "ratio" }, ...atMost(1) }, '"num"'],
      [{ metric: COUNT, where: ["team", "eq", "red"], ...atMost(1) }, "[column, operator, value]"],
      [{ metric: COUNT, evidence_cols: ["nmae"], ...atMost(1) }, '"name"'],
    ]) {
      expect(await repo.judged(written)).toMatchObject({
        state: "error",
        exitCode: 2,
        summary: expect.stringContaining(message),
      });
      expect(await repo.json("check")).toMatchObject({
        exitCode: 2,
        evals: [{ problem: expect.stringContaining(message) }, { problem: null }],
      });
    }
    expect(await repo.json("eval", "sound")).toMatchObject({ exitCode: 0, evals: [{ state: "held" }] });
  });
});
