import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, FIX } from "../support/calc.ts";
import { runHook } from "../support/hooks.ts";

const GATES = `- [ ] G1: add returns the sum\n  CHECK: echo >> "$HOME/runs"; cat src/calc.js\n  EXPECT: a + b\n`;

function stop(repo, session = "s1"): string | undefined {
  const payload = { session_id: session, transcript_path: "t", cwd: repo.root, hook_event_name: "Stop" };
  return JSON.parse(runHook(repo, ["claude"], payload).stdout || "{}").reason;
}

it("sends an agent back a bounded number of times, only while approved gates are unmet, and runs nothing", async () => {
  const repo = bbRepo({
    ...CALC,
    "GATES.md": GATES,
    ".bundlebox/config.json": { finish: { stop_limit: 1 } },
  });
  expect(stop(repo)).toBeUndefined();
  await repo.bb("finish", "approve");
  expect([stop(repo), stop(repo)]).toEqual([expect.stringContaining("GATES.md G1 failed"), undefined]);
  expect(fs.readFileSync(path.join(repo.home, "runs"), "utf8")).toBe("\n");

  repo.write(FIX);
  await repo.bb("finish", "check");
  expect(stop(repo)).toBeUndefined();
  repo.write({ "later.js": "" });
  expect(stop(repo)).toContain("G1 stale");
  repo.write({ "GATES.md": "Nothing to see.\n" });
  expect(stop(repo, "s2")).toContain("There is no gate");
  repo.write({ "GATES.md": `${GATES}ABANDON: G1 it cannot be done\n` });
  expect(stop(repo, "s3")).toBeUndefined();
});

it("gives Cursor a follow-up, unless its user aborted the turn or the hook is off", async () => {
  const repo = bbRepo({ ...CALC, "GATES.md": GATES });
  await repo.bb("finish", "approve");
  const payload = { conversation_id: "c", hook_event_name: "stop", workspace_roots: [repo.root] };
  const answer = (status: string) => JSON.parse(runHook(repo, ["cursor"], { ...payload, status }).stdout);
  expect([answer("aborted"), answer("completed")]).toEqual([
    {},
    { followup_message: expect.stringContaining("reminder 1 of 3") },
  ]);
  repo.env.BB_FINISH_STOP_HOOK = "false";
  expect(answer("completed")).toEqual({});
});

it("drafts gates from the project's checks, which cannot be approved until the task's own is written", async () => {
  const repo = bbRepo({
    ...CALC,
    ".bundlebox/config.json": { kernel: { gates: { ".": { test: "true || false" } } } },
  });
  const file = path.join(repo.root, "GATES.md");
  await repo.bb("finish", "init");
  expect(fs.existsSync(file)).toBe(false);
  await repo.bb("finish", "init", "--apply");
  expect((await repo.json("finish", "init", "--apply")).error.message).toBe("GATES.md exists.");
  expect((await repo.json("finish", "approve")).error.message).toContain("G1 still holds <fill in>");
  repo.write({ "GATES.md": fs.readFileSync(file, "utf8").replace(/- \[ \] G1[^]*?\n\n/, GATES), ...FIX });
  expect((await repo.json("finish", "lint")).warnings).toEqual([]);
  expect((await repo.json("finish", "approve")).gates.slice(0, 2)).toMatchObject([
    { state: "met" },
    { state: "met", title: "The tests pass" },
  ]);
});
