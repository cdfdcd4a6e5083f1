import { describe, expect, it } from "vitest";
import { estimateTokens } from "../../packages/kernel/src/index.ts";
import { onlyGit } from "../support/bb.ts";
import { at, reply, SONNET, usageRepo } from "../support/transcripts.ts";

const SOURCE = Array.from({ length: 150 }, (_, n) => `export const field${n} = ${n};\n`).join("");

/** Sessions that each read one file three times, with a model that counts 1.5 tokens for each of ours. */
function withSessions(sessions: number) {
  const repo = usageRepo({ "a.js": SOURCE });
  const step = Math.round(1.5 * estimateTokens(SOURCE)) + 20;
  for (let session = 0; session < sessions; session++) {
    const lines = [0, 1, 2, 3].flatMap((turn) => {
      const id = `m${session}-${turn}`;
      const content =
        turn < 3 ? [{ type: "tool_use", id, name: "Read", input: { file_path: `${repo.root}/a.js` } }] : [];
      const results = content.map(() => ({
        type: "user",
        timestamp: at(`10:0${turn}:01`),
        message: { content: [{ type: "tool_result", tool_use_id: id, content: SOURCE }] },
      }));
      const usage = { input_tokens: 9000 + turn * step };
      return [reply(id, `10:0${turn}:00`, 20, { sessionId: `s${session}`, content, usage }), ...results];
    });
    repo.claude(`s${session}`, lines);
  }
  return repo;
}

describe("bb tokens calibrate", () => {
  it("measures churn and the estimator, and projections use them once applied", async () => {
    const repo = withSessions(5);
    expect((await repo.json("tokens", "calibrate")).measures).toMatchObject([
      { key: "estimate_scale", measured: 1.5, samples: 15 },
      { key: "churn_factor", measured: 3, samples: 5 },
    ]);
    expect(await repo.json("context", "a.js")).toMatchObject({ churn: 2.4, scale: 1 });
    await repo.bb("tokens", "calibrate", "--apply");
    const { projected, overhead, brief, payload, reserve } = await repo.json("context", "a.js");
    expect(projected).toBe(Math.round(overhead + (brief + payload * 3) * 1.5 + reserve));
    expect(repo.git("status", "--short")).toBe("");

    repo.inHome(".bundlebox/config.json", { budget: { churn_factor: 2 } });
    expect(await repo.json("context", "a.js")).toMatchObject({ churn: 2, scale: 1.5 });
    expect((await repo.bb("tokens", "calibrate")).stdout).toMatch(/churn_factor.*your own setting wins/);
  });

  it("saves nothing from too few samples", async () => {
    expect(await withSessions(2).json("tokens", "calibrate", "--apply")).toMatchObject({
      measures: [
        { measured: null, samples: 6 },
        { measured: null, samples: 2 },
      ],
      path: null,
    });
  });

  it.for([
    ["{", "is damaged"],
    [{ version: 1, values: { lanes: { custom_command: "evil" } } }, "is damaged"],
    [{ version: 1, values: { budget: { churn_factor: -1 } } }, "budget.churn_factor"],
    [{ version: 2 }, "newer version"],
  ])("refuses the calibration %j", async ([content, cause]) => {
    const repo = usageRepo({ "a.js": "", ".bundlebox/var/calibration.json": content });
    expect(await repo.bb("context", "a.js")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("bb tokens profile", () => {
  it("falls back on the sessions' first prompts when the agent sends the recorder nothing", async () => {
    const repo = withSessions(2);
    repo.env.PATH = onlyGit(repo);
    expect(await repo.bb("tokens", "profile", "--agent", "claude", "--probe")).toMatchObject({ exitCode: 2 });
    repo.inHome("bin/claude", "#!/bin/sh\necho 'Please log in'; exit 1\n");
    expect(await repo.json("tokens", "profile", "--agent", "claude", "--probe", "--write")).toMatchObject({
      probed: null,
      probeFailure: expect.stringContaining("Please log in"),
      firstPrompt: { tokens: 9000, sessions: 2 },
    });
    expect((await repo.json("context", "a.js")).overhead).toBe(9000);
  });
});

describe("bb tokens prices", () => {
  it("finds a model by any of its names, with its tiers and the table's date", async () => {
    expect(await usageRepo().json("tokens", "prices", `anthropic/${SONNET}`)).toMatchObject({
      date: expect.stringMatching(/^\d{4}-/),
      models: [
        {
          tiers: [
            { input: 3, cacheRead: 0.3, cacheWrite: 3.75, hourCacheWrite: 6, output: 15 },
            { above: 200_000, input: 6 },
          ],
        },
      ],
    });
  });

  it("shows the user's own, and names a bad one", async () => {
    const repo = usageRepo({
      ".bundlebox/config.json": { tokens: { prices: { house: { input: 2, output: 9 } } } },
    });
    expect((await repo.bb("tokens", "prices", "house")).stdout).toMatch(/house \(yours\) +2 +2 +2 +2 +9/);
    expect(await repo.bb("tokens", "prices", "nobody")).toMatchObject({ exitCode: 2 });
    repo.write({ ".bundlebox/config.json": { tokens: { prices: { house: { input: 2 } } } } });
    expect((await repo.bb("tokens", "prices")).stderr).toContain("tokens.prices.house.output");
  });
});

it("bb tokens ledger reads only what has changed", async () => {
  const repo = withSessions(2);
  expect(await repo.json("tokens", "ledger")).toMatchObject({
    found: 2,
    read: 2,
    agents: [{ agent: "claude", sessions: 2, replies: 8 }],
  });
  expect(await repo.json("tokens", "ledger", "--since", "1d")).toMatchObject({
    found: 2,
    read: 0,
    agents: [],
  });
});
