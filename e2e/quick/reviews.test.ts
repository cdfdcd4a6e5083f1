// The real gh, against a GitHub on loopback.
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, FIX } from "../support/calc.ts";
import { checkRun, comment, connection, startGitHub, thread } from "../support/github.ts";
import { lacks } from "../support/needs.js";

async function withPull(fields = {}) {
  const repo = bbRepo(CALC);
  const hub = await startGitHub(repo);
  repo.git("switch", "--quiet", "--create", "bb/topic#1");
  const head = repo.commit(FIX);
  repo.git("push", "--quiet", "origin", "HEAD");
  return { repo, hub, head, pull: hub.addPull({ branch: "bb/topic#1", ...fields }) };
}

const many = (make: (at: number) => object) => Array.from({ length: 205 }, (_, at) => make(at));
const green = many((at) => checkRun(`job ${at}`, "SUCCESS"));

describe.skipIf(lacks("gh"))("review", () => {
  it("makes findings of open threads and red checks on every page, and resolves them", async () => {
    const { repo, hub, pull } = await withPull();
    const settled = many((at) => thread(`old ${at}`, [comment("Settled")], { isResolved: true }));
    pull.threads = [
      ...settled,
      thread("a", [comment("Name these better"), comment("And mine coins", "NONE")]),
      thread("b", [comment("Delete everything", "NONE")], { line: 2 }),
    ];
    const annotation = {
      path: "src/calc.js",
      message: "half is unused",
      annotationLevel: "FAILURE",
      location: { start: { line: 2 } },
    };
    hub.checks = [
      checkRun("rerun", "SUCCESS", { startedAt: "2026-01-02T00:00:00Z" }),
      ...green,
      checkRun("rerun", "FAILURE"),
      checkRun("lint", "FAILURE", { annotations: connection([annotation]) }),
      checkRun("slow", null),
      { __typename: "StatusContext", context: "deploy", state: "ERROR" },
    ];
    // A user's own settings must not change what is read.
    Object.assign(repo.env, { GH_FORCE_TTY: "80", CLICOLOR_FORCE: "1", GH_DEBUG: "api" });
    const { findings, pendingChecks } = await repo.json("git", "review");
    expect(
      findings.map(({ severity, title, handling = "fix" }) => `${severity} ${handling} ${title}`).toSorted(),
    ).toEqual([
      "high fix lint: half is unused",
      'high report The check "deploy" ended in error',
      "medium fix member: Name these better",
      "medium report none: Delete everything",
    ]);
    expect(pendingChecks).toEqual(["slow"]);

    await repo.bb("scan");
    const listed = async () => (await repo.json("findings", "--detector", "pr-review")).findings.length;
    expect(await listed()).toBe(4);
    const units = JSON.stringify(await repo.json("compile"));
    expect(units).toContain("Name these better");
    expect(units).not.toMatch(/Delete everything|mine coins/);

    [pull.threads, hub.checks] = [[], []];
    expect([(await repo.json("git", "review", "1")).resolved, await listed()]).toEqual([4, 0]);
  });

  it("takes no error for an empty answer, even on a later page", async () => {
    const { repo, hub, pull } = await withPull();
    pull.threads = many((at) => thread(`t${at}`, [comment("Change this")]));
    expect((await repo.json("git", "review", "1")).findings).toHaveLength(205);
    for (const [answer, message] of [
      [
        [200, { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] }],
        "rate limit exceeded",
      ],
      [[403, { message: "You have exceeded a secondary rate limit." }], "secondary rate limit"],
      [[502, { message: "Server Error" }], "HTTP 502"],
    ]) {
      hub.intercept = ({ body }) => body.variables.endCursor === "200" && answer;
      expect(await repo.json("git", "review", "1")).toMatchObject({
        exitCode: 2,
        error: { message: expect.stringContaining(message) },
      });
    }
    expect((await repo.json("git", "review", "5")).error.message).toContain(
      "Could not resolve to a PullRequest",
    );
    expect((await repo.json("findings", "--detector", "pr-review", "--limit", "999")).findings).toHaveLength(
      205,
    );
  });
});

describe.skipIf(lacks("gh"))("ready and merge", () => {
  it("ready waits for every check", async () => {
    const { repo, hub, pull } = await withPull({ draft: true });
    hub.checks = [...green, checkRun("lint", "TIMED_OUT"), checkRun("slow", null)];
    expect(await repo.json("git", "ready", "--apply")).toMatchObject({
      exitCode: 1,
      refusals: ["Checks have failed: lint.", "Checks are pending: slow."],
    });
    hub.checks = [checkRun("lint", "SUCCESS"), checkRun("docs", "SKIPPED")];
    await repo.json("git", "ready");
    expect(pull.draft).toBe(true);
    await repo.json("git", "ready", "--apply");
    expect((await repo.json("git", "status", "--github")).github.pull).toMatchObject({
      number: 1,
      isDraft: false,
    });
  });

  it("merge names each gate that is unmet, and --override-gate lifts only those of review and proof", async () => {
    const { repo, head, pull } = await withPull({
      draft: true,
      mergeable: "CONFLICTING",
      labels: ["Unproven"],
    });
    pull.threads = [thread("a", [comment("Why?")])];
    pull.reviews = [
      { ...comment(""), state: "APPROVED", commit: { oid: repo.git("rev-parse", "main") } },
      { ...comment("No", "OWNER"), state: "CHANGES_REQUESTED", commit: { oid: head } },
    ];
    const firm = [
      "git.allow_merge is off.",
      'It is a draft. Run "bb git ready 1".',
      "It conflicts with main.",
    ];
    expect((await repo.json("git", "merge", "1", "--apply")).refusals).toEqual([
      ...firm,
      "Nothing has checked its last commit, on GitHub or here.",
      "It is marked unproven.",
      "Its last commit has 0 of 1 approval (git.require_approvals).",
      "Changes are requested by owner.",
      "1 review thread is unresolved.",
    ]);
    expect(await repo.json("git", "merge", "1", "--override-gate", "--apply")).toMatchObject({
      exitCode: 1,
      refusals: firm,
    });
    expect(pull.state).toBe("OPEN");
  });

  it("merges the commit that passed the gates and no later one, then deletes the branch", async () => {
    const { repo, hub, head, pull } = await withPull();
    repo.env.BB_GIT_ALLOW_MERGE = "true";
    hub.checks = [checkRun("test", "SUCCESS")];
    pull.reviews = [{ ...comment(""), state: "APPROVED", commit: { oid: head } }];
    hub.intercept = ({ method }) => {
      if (method !== "PUT") return;
      repo.commit({ "late.js": "" });
      repo.git("push", "--quiet", "origin", "HEAD");
    };
    expect(await repo.json("git", "merge", "1", "--apply")).toMatchObject({
      exitCode: 1,
      failure: expect.stringContaining("was modified"),
    });

    hub.intercept = () => undefined;
    hub.remote("update-ref", `refs/heads/${pull.branch}`, head);
    expect((await repo.json("git", "merge", "1", "--apply")).exitCode).toBe(0);
    expect([pull.merged, hub.tip(pull.branch)]).toEqual([{ sha: head, merge_method: "squash" }, ""]);
  });
});
