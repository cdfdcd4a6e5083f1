import { describe, expect, it } from "vitest";
import { readPhases } from "../src/plan-file.ts";
import { boundRepo, policy } from "./support.ts";

const PLAN = "# Plan\n## Phase 1: Say b\nCheck: `grep b a.txt`\n## Phase 2: Say c\nCheck: `grep c a.txt`\n";

async function started(files = {}, ...argv: string[]) {
  const repo = boundRepo({ "a.txt": "a\n", "PLAN.md": PLAN, ...files });
  const { run_id } = await repo.bound("run", "start", "Say | <b>more</b>", "--plan", "PLAN.md", ...argv);
  const verify = (edits = {}) => (repo.write(edits), repo.bound("verify"));
  return { repo, run_id, verify };
}

it("takes a plan's phases through all four decisions, keeping what was said apart from what was seen", async () => {
  const { repo, verify } = await started(policy({ change_scope: { forbidden_paths: ["keys"] } }));
  expect(await verify()).toMatchObject({
    decision: "RETRY",
    failing: [{ check_id: "check-1", source: "grep b a.txt (exit 1)" }],
  });
  await repo.bound("outcome", "--decision", "ACCEPT");
  expect((await verify({ "a.txt": "x\n" })).decision).toBe("REPLAN");
  await repo.bound("rollback", "--execute");
  expect(await verify({ "a.txt": "b\n" })).toMatchObject({
    contract_id: "PHASE-001-R1",
    decision: "ACCEPT",
    assurance: "verified",
    open_phases: ["PHASE-002"],
  });
  // Neither the policy nor the plan can be changed once the run has started.
  const cheat = { "a.txt": "c\n", "keys/a": "", "bound-policy.yaml": null, "PLAN.md": "" };
  expect(await verify(cheat)).toMatchObject({ exitCode: 0, contract_id: "PHASE-002", decision: "ROLLBACK" });
  await repo.bound("rollback", "--execute");
  expect([repo.git("status", "-s"), repo.git("diff", "-U0")]).toEqual([
    " M a.txt",
    expect.stringMatching(/\+b$/),
  ]);

  const { stdout } = await repo.bb("bound", "inspect");
  expect(stdout.replaceAll(/\b(run|cp|sha256)[_:]\w+/g, "$1")).toMatchInlineSnapshot(`
    "run  incomplete  Say | <b>more</b>
    ├─ PHASE-001  Say b
    │  ├─ attempt 1  RETRY  S 0.00 against T 0.90, 1 of 2 checks pass, assurance verified
    │  │  ├─ check-1  failed  verified, grep b a.txt (exit 1)
    │  │  ├─ no-repeat  passed  verified
    │  │  ├─ reported: continue  claimed
    │  │  └─ observed: retry  not as reported
    │  └─ attempt 2  REPLAN  S -1.20 against T 0.90, 0 of 2 checks pass, assurance verified
    │     ├─ check-1  failed  verified, grep b a.txt (exit 1)
    │     ├─ no-repeat  failed  verified
    │     └─ observed: replan  restored cp; what it removed is in cp
    ├─ PHASE-001-R1  Say b
    │  └─ attempt 3  ACCEPT  S 1.00 against T 0.90, 2 of 2 checks pass, assurance verified
    │     └─ check-1, no-repeat  passed  verified
    └─ PHASE-002  Say c
       └─ attempt 1  ROLLBACK  S 1.00 against T 0.90, ACCEPT by the score alone, 2 of 2 checks pass, assurance verified
          ├─ check-1, no-repeat  passed  verified
          ├─ keys/a is in forbidden_paths  forces ROLLBACK
          └─ observed: rollback  restored cp; what it removed is in cp
    8 of 8 checks have verified evidence.
    Policy house 1, sha256

    Next: bb bound report run
    "
  `);
  const report = (await repo.bound("report")).markdown;
  expect(report).toContain("| Task | Say \\| \\<b\\>more\\</b\\> |");
  expect(report).toContain("| 1 | PHASE-001 | RETRY | continue | retry | retry was called for |");
  expect(report).toMatch(/\| Retries \| 0 \(observed\) \| None.*\n\| Tool calls \| unavailable \| None/);

  const host = await repo.host();
  const [{ rows }] = await (await host.load("panels", "decisions"))(host);
  expect(rows[0].cells[3]).toBe("RETRY → REPLAN → ACCEPT → ROLLBACK");
  expect(rows[0].details[0].nodes).toEqual((await host.call("bound inspect")).tree);
});

it("does not close a phase on a claim, nor blame the step for the user's earlier edits or the checks' litter", async () => {
  const repo = boundRepo({
    "a.txt": "a\n",
    "PLAN.md": PLAN,
    ...policy({ change_scope: { allowed_paths: ["a.txt"] } }),
  });
  repo.write({ "mine.txt": "" });
  await repo.bound("run", "start", "Task", "--plan", "PLAN.md", "--check", "touch litter");
  await repo.bound(
    "evaluate",
    ..."--acceptance 1 --influence 0 --risk 0 --cost 0 --threshold 0 --run latest".split(" "),
  );
  expect(await repo.bound("verify")).toMatchObject({ contract_id: "PHASE-001", decision: "RETRY" });
  repo.write({ "a.txt": "b\n" });
  expect((await repo.bound("verify")).decision).toBe("ACCEPT");
});

it("refuses to verify with no check, and does not pass zero tests", async () => {
  const repo = boundRepo();
  await repo.bound("run", "start", "Task");
  expect((await repo.bound("verify")).error.message).toContain("has no check");
  await repo.bound("run", "start", "Task", "--check", "node --test");
  expect(await repo.bound("verify")).toMatchObject({
    decision: "RETRY",
    failing: [{ status: "unverified" }],
  });
});

describe("revalidate", () => {
  it("says same, then stale once files or the policy change, and keeps each answer", async () => {
    const { repo, run_id, verify } = await started();
    expect(await repo.bound("revalidate")).toMatchObject({ exitCode: 1, verdict: "not-reproducible" });
    await verify({ "a.txt": "b\n" });
    expect(await repo.bound("revalidate")).toMatchObject({ exitCode: 0, verdict: "same" });
    repo.write(policy({}));
    expect((await repo.bound("revalidate")).evaluations).toMatchObject([
      {
        verdict: "stale",
        reasons: [expect.stringContaining("files have changed"), "bound-policy.yaml has changed"],
      },
    ]);
    const entries = (await repo.host()).ledger.read({ stream: `bound:${run_id}` });
    expect(entries.flatMap(({ data }) => data.verdict ?? [])).toEqual(["not-reproducible", "same", "stale"]);
  });

  it.for([
    ["inconsistent", (event) => ({ ...event, result: { ...event.result, decision: "ACCEPT" } })],
    ["not-reproducible", (event) => ({ ...event, inputs: null })],
  ] as const)("says %s of a record that does not replay", async ([verdict, alter]) => {
    const { repo, run_id, verify } = await started();
    await verify();
    const { ledger } = await repo.host();
    const { data } = ledger.read({ stream: `bound:${run_id}` }).find((entry) => entry.data.inputs);
    ledger.append(`bound:${run_id}`, "bound.event", alter(data));
    expect(await repo.bound("revalidate")).toMatchObject({ exitCode: 1, verdict });
  });
});

describe("a plan", () => {
  it("is read as people write it", () => {
    const text = [
      "## Overview\nGoal: not a phase's",
      "## PHASE-001 — Parse `dates`\n**Goal:** Read them all.\n### Acceptance\n- [ ] Checks: `a | b`, ``c `d` ``",
      "```\n## Phase 9\nCheck: `quoted`\n```",
      "Phase 2.1) Print\n---\n## Notes\nGoal: nor this",
    ].join("\n\n");
    expect(readPhases(text.replaceAll("\n", "\r\n"), "PLAN.md")).toEqual([
      { id: "PHASE-001", title: "Parse dates", goal: "Read them all.", checks: ["a | b", "c `d` "] },
      { id: "PHASE-002.1", title: "Print", goal: "Print", checks: [] },
    ]);
  });

  it.for([
    ["# Plan", "has no phase"],
    ["#\u00A0Phase 1\n# Phase 2", "is not a heading"],
    ["# Phase 1\n# Notes\nCheck: `true`", "PLAN.md:3: this check is in no phase"],
    ["# Phase 1\n# PHASE-001", "PLAN.md:2: PHASE-001 is there twice"],
    ["# Phase 1\nCheck: npm test", "PLAN.md:2: a check of PHASE-001 names no command"],
  ])("is refused with its cause: %j", ([text, message]) => {
    expect(() => readPhases(text, "PLAN.md")).toThrow(message);
  });
});
