import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { boundRepo, policy } from "./support.ts";

const SCORES = "--acceptance 0.9 --influence -0.2 --risk 0.1 --cost 0.2 --threshold 0.5".split(" ");
const STEP = {
  contract: { id: "PHASE-001", acceptance_checks: [{ id: "tests", accepted_provenance: ["verified"] }] },
  evidence: {
    acceptance: [{ check_id: "tests", passed: true, provenance: "verified", details: "SOURCE_TEXT" }],
    token_usage: { value: 0, provenance: "observed" },
  },
  criteria: { threshold: 0.7 },
};

it("prints JSON, steers on stderr, and exits 0 whatever it decides", async () => {
  const { exitCode, stdout, stderr } = await boundRepo({}).bb(
    "bound",
    "evaluate",
    "--action",
    "a",
    "--goal",
    "g",
    ...SCORES,
  );
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("RETRY: ")]);
  expect(JSON.parse(stdout)).toMatchObject({
    score: expect.closeTo(0.4),
    influence_component: -0.2,
    decision: "RETRY",
  });
});

it.for(["scores", "contracts", "policies"])("takes a vector's input from %s", async (kind) => {
  const [line] = fs
    .readFileSync(path.join(import.meta.dirname, `../../lib-verdict/test/vectors/${kind}.jsonl`), "utf8")
    .split("\n");
  const { input, expected } = JSON.parse(line);
  const repo = boundRepo({});
  repo.stdin = `\uFEFF${JSON.stringify(input, null, "\t").replaceAll("\n", "\r\n")}`;
  expect(await repo.bound("evaluate", "--input", "-")).toMatchObject(expected);
});

it.for([
  [["--acceptance", "1"], "needs --influence, --risk, --cost, --threshold"],
  [[...SCORES, "--risk", "2"], "--risk"],
  [[...SCORES, "--weight", "2", "--risk-weight", "3"], 'both "weight" and "weights"'],
  [["--input", "a.txt"], "holds no object"],
  [["--input", "a.txt", "--threshold", "1"], "does not go with --input"],
] as const)("refuses %j", async ([argv, message]) => {
  expect(await boundRepo().bound("evaluate", ...argv)).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining(message) },
  });
});

describe("in a run", () => {
  it("takes all that is supplied as claimed, and records no check's output", async () => {
    const repo = boundRepo({ "step.json": STEP });
    await repo.bound("run", "start", "Task");
    expect((await repo.bound("evaluate", "--input", "step.json")).decision).toBe("ACCEPT");
    expect(await repo.bound("evaluate", "--input", "step.json", "--run", "latest")).toMatchObject({
      candidate_decision: "ACCEPT",
      decision: "RETRY",
      next_action: "retry",
      assurance: "claimed",
    });
    const seen = await repo.bound("inspect", "--only-unverified");
    expect(seen).toMatchObject({
      coverage: { verified: 0, total: 1, percent: 0 },
      evidence: { collected: [{ provenance: "claimed" }] },
    });
    const { folder } = await repo.bound("export");
    expect(fs.readFileSync(path.join(folder, "events.jsonl"), "utf8")).not.toMatch(/SOURCE_TEXT|"observed"/);
  });

  it("keeps BOUND's files in BOUND_RUNS_DIR, even outside git, and finishes once", async () => {
    const repo = boundRepo({});
    fs.rmSync(path.join(repo.root, ".git"), { recursive: true });
    repo.env.BOUND_RUNS_DIR = "runs";
    const id = (await repo.bb("bound", "run", "start", "Task", "--metadata", "a=b=c")).stdout.trim();
    const { lineage } = await repo.bound("evaluate", ...SCORES, "--run", id, "--step", "PHASE-007");
    expect(
      await repo.bound("outcome", "--run", id, "--step", lineage.step_id, "--decision", "RETRY"),
    ).toMatchObject({
      next_action: "retry",
      reason_code: "RETRIED",
    });
    expect((await repo.bound("outcome", "--step", "PHASE-008", "--decision", "RETRY")).exitCode).toBe(1);
    expect(await repo.bound("run", "finish", id, "--status", "failed")).toMatchObject({
      unaccepted: ["PHASE-007"],
    });
    expect((await repo.bound("run", "finish", id)).exitCode).toBe(1);

    const read = (name: string) => fs.readFileSync(path.join(repo.root, "runs", id, name), "utf8");
    expect(JSON.parse(read("run.json"))).toMatchObject({
      run_id: expect.stringMatching(/^run_[0-9a-f]{20}$/),
      status: "failed",
      step_count: 1,
      incomplete: false,
      latest_decision: "RETRY",
      latest_assurance: "claimed",
      metadata: { a: "b=c" },
    });
    const events = read("events.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(events.map(({ event }) => event).join(" ")).toBe(
      "run_started step_started evaluation_recorded evaluation.completed decision.gated outcome_recorded action.reported run_finished",
    );
    expect(events.at(-1)).toMatchObject({
      reason_code: "RUN_FAILED",
      sequence: 8,
      parent_event_id: events[6].event_id,
    });
  });

  it("records nothing under BOUND_LINEAGE_DISABLED, and refuses a run that it does not know", async () => {
    const repo = boundRepo();
    repo.env.BOUND_LINEAGE_DISABLED = "1";
    const { run_id } = await repo.bound("run", "start", "Task");
    expect(await repo.bound("evaluate", ...SCORES, "--run", run_id)).toMatchObject({
      exitCode: 0,
      decision: "RETRY",
    });
    repo.env.BOUND_LINEAGE_DISABLED = undefined;
    expect((await repo.bound("run", "list")).runs).toEqual([]);
    expect((await repo.bound("inspect", run_id)).exitCode).toBe(1);
  });
});

describe("policy", () => {
  it("is explained, and hashed by its meaning", async () => {
    const repo = boundRepo({
      ...policy({
        budgets: { tokens: { hard_limit: 9 } },
        risk_checks: [{ id: "secrets", on_failure: "rollback" }],
      }),
      "same.yaml":
        "# Ours\r\nrisk_checks:\r\n- {on_failure: rollback, id: secrets}\r\nbudgets: {tokens: {hard_limit: 9.0}}\r\npolicy: {version: 1, id: house}\r\n",
    });
    expect((await repo.bound("policy", "hash", "same.yaml")).hash).toBe(
      (await repo.bound("policy", "hash")).hash,
    );
    expect((await repo.bb("bound", "policy", "explain")).stdout).toMatch(
      /secrets.*failed: rollback[^]*tokens +from 9: replan/,
    );
    expect((await repo.bound("policy", "validate")).warnings).toEqual([expect.stringContaining('"secrets"')]);
  });

  it("exits 1 when invalid, naming the line", async () => {
    const repo = boundRepo({ "bound-policy.yaml": "policy: {id: a, version: '1'}\npolicy: {}\n" });
    expect(await repo.bound("policy", "validate")).toMatchObject({
      exitCode: 1,
      error: { message: expect.stringContaining("bound-policy.yaml:2") },
    });
  });
});
