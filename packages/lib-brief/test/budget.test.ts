import { describe, expect, it } from "vitest";
import { project, splitToFit } from "../src/budget.ts";

const config = {
  budget: {
    max_tokens: 160_000,
    tight_at: 0.78,
    churn_factor: 2.4,
    estimate_scale: 1,
    anchor_widen: 0.45,
    overhead_tokens: 0,
    reserve_output: 30_000,
    reserve_by_kind: { fix: 12_000 },
  },
};
const files = (sizes: Record<string, number>) =>
  Object.entries(sizes).map(([path, tokens]) => ({ path, tokens }));

describe("the budget", () => {
  it("charges a quoted region in full and the rest of its file in part", () => {
    const projection = project(config, "fix", 500, [{ path: "a", tokens: 11_000, quotedTokens: 1000 }]);
    expect(projection).toMatchObject({ payload: 5500, projected: 25_000 + 500 + 13_200 + 12_000 });
  });

  it.for([
    [{ a: 36_583 }, "FITS"],
    [{ a: 36_584 }, "TIGHT"],
    [{ a: 51_250 }, "TIGHT"],
    [{ a: 51_251 }, "HEAVY"],
    [{ a: 51_250, b: 1 }, "SPLIT"],
  ] as const)("calls %j %s", ([sizes, fit]) => {
    expect(project(config, "fix", 0, files(sizes)).fit).toBe(fit);
  });

  it("splits by folder, and breaks a folder only when it is too big", () => {
    const parts = splitToFit(
      config,
      "fix",
      0,
      files({ "a/1": 15_000, "b/1": 30_000, "a/2": 15_000, "b/2": 20_000, "c/1": 5000 }),
    );
    expect(parts.map((part) => part.map(({ path }) => path))).toEqual([
      ["a/1", "a/2", "c/1"],
      ["b/1"],
      ["b/2"],
    ]);
  });
});
