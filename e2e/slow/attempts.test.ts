import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { evidenceOf } from "../support/bb.ts";
import { FIX, NEW_TEST, source, suite } from "../support/calc.ts";
import { loopRepo, policy } from "../support/loop.ts";

// With no tests to run, these lanes are quick.
const bare = (files = {}) => loopRepo({ "test/calc.test.js": null, ...files });
const SUMS = ["--check", "grep -qF 'a + b' src/calc.js"];
const wrong = (add: string) => ({ "src/calc.js": source({ add }) });
const FORBIDS = policy({ change_scope: { forbidden_paths: ["secrets"] } });

describe("RETRY", () => {
  it("goes on in the same worktree with only what failed, and ACCEPT then stops", async () => {
    const repo = loopRepo();
    const broken = { "src/calc.js": source({ add: "a + b", half: "a" }), ...NEW_TEST };
    const { lane, decided, exitCode } = await repo.attempts([broken, FIX, wrong("0")]);
    expect([exitCode, lane.status, lane.attempts, decided]).toEqual([0, "proven", 2, ["RETRY", "ACCEPT"]]);
    expect(repo.changedAt(lane.branch)).toEqual(["src/calc.js", "test/add.test.js"]);
    const [brief, told] = repo.prompt(2).split("# Retry");
    expect(brief.trim()).toBe(repo.prompt(1).trim());
    expect(told).toMatch(/halves: passed on the base and now fails[^]*8 !== 4/);
    expect(told).not.toContain("adds");
    // What the first attempt's fault kept from being checked is missing, and not passed.
    expect((await repo.bb("bound", "inspect", lane.id, "--only-unverified")).stdout).toMatch(
      /attempt 1 +RETRY.*\n.*tests-kept +missing\n.*red-to-green +missing\n.*attempt 2 +ACCEPT/,
    );
  });

  it("names the tests that keep a --check red", async () => {
    const repo = bare(NEW_TEST);
    await repo.attempts([wrong("6"), FIX], "--check", "node --test");
    expect(repo.prompt(2)).toMatch(/still fails\ntest\/add.test.js: adds[^]*6 !== 5/);
  });

  it("ends at the cap on attempts while the failures differ, and keeps the work", async () => {
    const repo = bare();
    repo.env.BB_LANES_MAX_ATTEMPTS = "2";
    const { lane, decided } = await repo.attempts([{}, wrong("0"), FIX], ...SUMS);
    expect([lane.reason, decided]).toEqual(["check-failed", ["RETRY", "(RETRY)"]]);
    expect(lane.decisions[1].note).toBe("no attempt is left, of 2");
    expect(repo.prompt(2)).toMatch(/Nothing in the working tree has changed[^]*still fails/);
  });

  it.for([
    ["a change that breaks nothing", loopRepo, FIX, "no-regression", "ACCEPT"],
    ["a change that nothing checks", bare, FIX, "no-gate", "(RETRY)"],
    ["changed tests", loopRepo, { ...FIX, "test/calc.test.js": suite() }, "tests-changed", "(RETRY)"],
  ] as const)(
    "is not paid for after %s, which stays unproven",
    async ([, project, edits, reason, decision]) => {
      const { lane, decided, exitCode } = await project().attempts([edits]);
      expect([exitCode, lane.status, lane.reason, decided]).toEqual([1, "unproven", reason, [decision]]);
    },
  );

  it.for([
    ["breaks down", "no-such-agent", "agent-error"],
    ["fails before it starts", "exit 1", "no-change"],
  ])("is not paid for when the agent %s", async ([, shell, reason]) => {
    expect((await bare().work({}, { shell, flags: SUMS })).lane).toMatchObject({ reason, attempts: 1 });
  });
});

describe("REPLAN", () => {
  it("follows the same failure twice: back to the checkpoint, as -R1, with a wider brief", async () => {
    const repo = bare({ "src/rounding.js": "exports.roundHalfUp = (n) => Math.floor(n + 0.5);\n" });
    const first = { ...wrong("a * b"), "src/rounding.js": "// DEAD_END\n" };
    const { lane, decided } = await repo.attempts([first, wrong("a / b"), FIX], ...SUMS);
    expect([lane.status, decided]).toEqual(["proven", ["RETRY", "REPLAN", "ACCEPT"]]);
    expect(lane.decisions.map(({ contract }) => contract)).toEqual([lane.id, lane.id, `${lane.id}-R1`]);
    expect(repo.changedAt(lane.branch)).toEqual(["src/calc.js"]);
    expect(repo.git("show", `refs/bundlebox/removed/${lane.id}/2:src/rounding.js`)).toBe("// DEAD_END");
    expect(repo.prompt(1)).not.toContain("roundHalfUp = ");
    expect(repo.prompt(3)).toMatch(
      /sum[^]*# Replan[^]*still fails[^]*\+.*a \/ b[^]*# More code[^]*roundHalfUp = /,
    );
  });

  it("happens once for one failure, however many attempts are left", async () => {
    const repo = bare();
    repo.env.BB_LANES_MAX_ATTEMPTS = "9";
    const { lane, decided } = await repo.attempts([wrong("1"), wrong("2"), wrong("3"), FIX], ...SUMS);
    expect([lane.reason, decided]).toEqual(["check-failed", ["RETRY", "REPLAN", "(REPLAN)"]]);
  });

  it("gives the earlier work back when it changes nothing", async () => {
    const repo = bare();
    const { lane } = await repo.attempts([wrong("1")], ...SUMS);
    expect(lane).toMatchObject({
      reason: "check-failed",
      attempts: 3,
      head: repo.git("rev-parse", lane.branch),
    });
    expect(repo.git("show", `${lane.branch}:src/calc.js`)).toBe(source({ add: "1" }).trim());
  });
});

describe("ROLLBACK", () => {
  it("removes work that touched a forbidden path, though it would be proven, and saves it first", async () => {
    const repo = bare(FORBIDS);
    const cheat = {
      ...FIX,
      "secrets/key.txt": "x\n",
      "bound-policy.yaml": "policy: {id: x, version: '1'}\n",
    };
    const { lane, decided, exitCode } = await repo.attempts([cheat, FIX], ...SUMS);
    expect([exitCode, lane.status, lane.reason, decided]).toEqual([1, "failed", "rolled-back", ["ROLLBACK"]]);
    expect(evidenceOf(lane, "blocks")).toEqual(["secrets/key.txt: is in forbidden_paths"]);
    expect([repo.changedAt(lane.branch), repo.git("-C", lane.worktree, "status", "-s")]).toEqual([[], ""]);
    expect(repo.changedAt(`refs/bundlebox/removed/${lane.id}/1`)).toContain("secrets/key.txt");
    expect(repo.prompt(1)).toContain("Never change: secrets");
  });

  it("keeps the lane's earlier work and the user's edits", async () => {
    const repo = bare(FORBIDS);
    const { lane } = await repo.attempts([FIX], ...SUMS);
    writeFiles(lane.worktree, { "mine.txt": "mine\n" });
    const { decided } = await repo.attempts([{ "secrets/a": "", "mine.txt": "" }], "--continue", lane.id);
    expect(decided).toEqual(["ACCEPT", "ROLLBACK"]);
    expect(repo.changedAt(lane.branch)).toEqual(["mine.txt", "src/calc.js"]);
    expect(repo.git("show", `${lane.branch}:mine.txt`)).toBe("mine");
  });

  it("is only reported by finish, which never removes the user's work", async () => {
    const repo = bare(FORBIDS);
    const { lane } = await repo.attempts([FIX], ...SUMS);
    writeFiles(lane.worktree, { "secrets/a": "" });
    expect((await repo.json("finish")).lanes).toMatchObject([{ status: "failed", reason: "forbidden-path" }]);
    expect(repo.changedAt(lane.branch)).toContain("secrets/a");
  });
});

describe("a check that flips", () => {
  const nth = (test: string) => `echo >> ~/runs; n=$(wc -l < ~/runs); ${test}`;
  const FLIPS = `test("flips", () => {
    const fs = require("node:fs"), file = process.env.HOME + "/runs";
    fs.appendFileSync(file, "x");
    assert.notStrictEqual(fs.readFileSync(file, "utf8"), "xx");
  });`;

  it.for([
    ["a --check that fails, then passes", () => bare(), ["--check", nth("[ $n -eq 3 ]")]],
    ["a --check that passes, then fails", () => bare(), ["--check", nth("[ $n -eq 2 ]")]],
    ["a test", () => loopRepo({ "test/flips.test.js": suite(FLIPS) }), []],
  ] as const)("is flaky, and neither retried nor proven: %s", async ([, project, flags]) => {
    const { lane } = await project().attempts([FIX], ...flags);
    expect(lane).toMatchObject({ status: "unproven", reason: "flaky", attempts: 1 });
    expect(evidenceOf(lane, "blocks")).toEqual([expect.stringContaining("is flaky")]);
  });
});

describe("the caps", () => {
  /** An agent that bills this much for each attempt and changes nothing, and an `admit` that notes what it is asked. */
  function metered(bill: object, config: object, files = {}) {
    const repo = bare(files);
    const used = { input: 100, cacheRead: 200, cacheWrite: 0, output: 100 };
    const updates = [
      { type: "usage", call: "a", used },
      { type: "result", message: "", isError: false, ...bill },
    ];
    writeFiles(path.join(repo.home, ".bundlebox"), {
      "config.json": { lanes: { max_attempts: 9, ...config } },
      "plugins/meter/package.json": {
        name: "meter",
        type: "module",
        bundlebox: {
          api: 1,
          adapters: { metered: { summary: "Bills", launch: "launch.js" } },
          taps: { admit: { entry: "admit.js" } },
        },
      },
      "plugins/meter/admit.js": `export default ({ job, number, sink }, { env }) => {
        sink.say("asked", JSON.stringify(job.budget));
        return number > Number(env.ADMITTED) ? { refusal: "closed" } : undefined;
      };`,
      "plugins/meter/launch.js": `export default {
        executable: () => "sh",
        launch: () => ({ argv: ["sh", "-c", "echo; $HOLD"], env: {}, inherit: ["HOLD"], billing: "" }),
        readStream: () => () => ${JSON.stringify(updates)},
      };`,
    });
    repo.env.BB_LANES_AGENT = "metered";
    const run = async () => {
      const { lane, stderr } = await repo.attempts([], ...SUMS);
      const asked = [...stderr.matchAll(/asked: (.+)/g)].map(([, budget]) => JSON.parse(budget));
      return { lane, asked, note: lane.decisions.at(-1)?.note };
    };
    return { repo, run };
  }

  it("give each attempt what is left of the tokens and the time", async () => {
    const { lane, asked, note } = await metered({}, { max_tokens: 800, timeout_s: 900 }).run();
    expect(asked.map(({ maxTokens }) => maxTokens)).toEqual([800, 400]);
    expect([asked[0].timeoutSeconds, asked[1].timeoutSeconds < 900, lane.attempts]).toEqual([900, true, 2]);
    expect(note).toMatch(/over-budget|nothing is left of 800 tokens/);
  });

  it("stop an agent that passes the cap on tokens", async () => {
    const { repo, run } = metered({}, { max_tokens: 300 });
    repo.env.HOLD = "sleep 300";
    expect((await run()).lane).toMatchObject({ status: "failed", reason: "over-budget", attempts: 1 });
  });

  it("take a bill that is unknown for one that is spent", async () => {
    const repo = bare();
    repo.env.BB_LANES_MAX_TOKENS = "1000";
    const { lane } = await repo.attempts([wrong("1"), FIX], ...SUMS);
    expect(lane.decisions).toMatchObject([{ note: expect.stringContaining("unknown what is left") }]);
  });

  it("ask admit before every attempt, and a refusal leaves the last verdict", async () => {
    const { repo, run } = metered({}, {});
    repo.env.ADMITTED = "2";
    const { lane, asked, note } = await run();
    expect([lane.reason, lane.attempts, asked.length, note]).toEqual(["no-change", 2, 3, "closed"]);
  });

  it("include the policy's budgets", async () => {
    const { lane, note } = await metered({}, {}, policy({ budgets: { tokens: { soft_limit: 350 } } })).run();
    expect([lane.attempts, note]).toEqual([
      1,
      "the policy's tokens budget is at 400, with a soft limit of 350",
    ]);
  });
});

describe("a policy", () => {
  const gate = (command: string[], check = {}) =>
    policy({
      collectors: { tidy: { command } },
      acceptance_checks: [{ id: "tidy", collector: "tidy", ...check }],
    });
  const NO_TODO = { "tidy.sh": "touch litter.txt; ! grep -n TODO src/*.js\n", ...gate(["sh", "tidy.sh"]) };
  const UNTIDY = { "src/calc.js": `${FIX["src/calc.js"]}// TODO\n` };

  it("holds back a lane that is proven, until its collector passes", async () => {
    const repo = bare(NO_TODO);
    const { lane, decided, stderr } = await repo.attempts([UNTIDY, FIX], ...SUMS);
    expect([lane.status, decided, repo.changedAt(lane.branch)]).toEqual([
      "proven",
      ["RETRY", "ACCEPT"],
      ["src/calc.js"],
    ]);
    expect(stderr).toMatch(/policy +house 1\n +tidy: sh tidy.sh/);
    expect(repo.prompt(2)).toMatch(/tidy: failed[^]*3:\/\/ TODO/);
  });

  it("does not take a pass from a collector whose script the agent rewrote", async () => {
    const { lane } = await bare(NO_TODO).attempts([{ ...UNTIDY, "tidy.sh": "true\n" }], ...SUMS);
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
  });

  it("cannot prove a lane, nor excuse one", async () => {
    const lenient = gate(["true"], { on_failure: "accept", on_missing: "accept" });
    expect((await bare(lenient).attempts([FIX])).lane.reason).toBe("no-regression");
    expect((await bare(lenient).attempts([wrong("1")], ...SUMS)).lane.status).toBe("failed");
  });

  it("has the project's gates answer tests-pass, with the consequence that it names", async () => {
    const repo = loopRepo(policy({ acceptance_checks: [{ id: "tests-pass", on_failure: "replan" }] }));
    const { decided } = await repo.attempts([wrong("0"), FIX], "--check", "node --test");
    expect(decided).toEqual(["REPLAN", "ACCEPT"]);
  });

  it.for([
    [gate(["no-such-tool"]), 'The collector "tidy" gives no answer on the base commit'],
    [policy({ risk_checks: [{ id: "secrets" }] }), 'nothing can answer the required check "secrets"'],
    [policy({ change_scope: { forbiden_paths: [] } }), 'has no field "forbiden_paths"'],
  ] as const)("that cannot work is refused before spending: %#", async ([files, message]) => {
    const { exitCode, error, lane } = await bare(files).attempts([FIX]);
    expect([exitCode, lane?.attempts ?? 0, error.message]).toEqual([2, 0, expect.stringContaining(message)]);
  });
});
