import { expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, CHECK, FIX } from "../support/calc.ts";
import { writeSession } from "../support/claude-session.ts";

const EVAL = ".bundlebox/frames/evals/clean.json";
const NO_OPEN_FINDING = {
  source: "findings",
  where: [["status", "eq", "open"]],
  metric: { fn: "count" },
  threshold: { op: "eq", value: 0 },
  empty: "zero",
};

it("keeps a red eval's finding until the eval holds or is gone", async () => {
  const repo = bbRepo({ "a.txt": "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n", [EVAL]: NO_OPEN_FINDING });
  const ours = async () =>
    (await repo.json("findings")).findings.filter(({ detector }) => detector === "frames");
  const scanAndJudge = async () => {
    await repo.bb("scan", "--only", "merge-markers");
    return (await repo.bb("frames", "eval")).exitCode;
  };
  expect(await scanAndJudge()).toBe(1);
  const [finding] = await ours();
  expect((await repo.bb("explain", finding.id)).stdout).toContain("a.txt");
  expect(JSON.stringify((await repo.json("compile")).units)).not.toContain(finding.id);

  repo.write({ [EVAL]: "{" });
  expect([await scanAndJudge(), await ours()]).toMatchObject([2, [{ id: finding.id }]]);

  repo.write({ [EVAL]: NO_OPEN_FINDING, "a.txt": "a\n" });
  expect([await scanAndJudge(), await ours()]).toEqual([0, []]);

  repo.write({ [EVAL]: { ...NO_OPEN_FINDING, threshold: { op: "gt", value: 0 } } });
  expect([await scanAndJudge(), await ours()]).toMatchObject([1, [{ id: finding.id }]]);
  repo.write({ [EVAL]: null });
  expect([await scanAndJudge(), await ours()]).toEqual([0, []]);
});

it("gives what the other reports give", async () => {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  writeSession(repo, "one", [{}, {}]);
  writeSession(repo, "two", [{}]);
  const { lane } = await repo.work(FIX, { flags: ["--check", CHECK] });
  const rows = async (...argv) => (await repo.json("frames", "show", ...argv)).rows;

  const { total } = await repo.json("session", "list");
  for (const source of ["sessions", "usage"])
    expect(await rows(source, "--agg", "output:sum:output,usd:sum:cost_usd")).toEqual([
      { output: 300, usd: expect.closeTo(total.costUsd, 9) },
    ]);
  expect(await rows("lanes", "--where", "planned:gt:1h")).toMatchObject([
    { id: lane.id, status: "proven", attempts: 1, tokens: null },
  ]);
  expect(await rows("entries", "--where", "type:eq:lane.finished")).toHaveLength(1);
  for (const { name } of (await repo.json("frames")).sources)
    expect((await repo.bb("frames", "show", name, "--describe")).exitCode, name).toBe(0);
});
