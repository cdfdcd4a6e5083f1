import path from "node:path";
import type { Files } from "@bundlebox/testkit";
import { collectEvidence } from "../../packages/lib-bound/src/index.ts";
import { readPolicy } from "../../packages/lib-verdict/src/index.ts";
import { bbRepo, ROOT } from "./bb.ts";

const SPENT = { retries: 0, tool_calls: null, tokens: 50, runtime_seconds: 1, usd: null };

/** Returns what writes some files in a scratch repository, and runs one collector there. */
export async function collectorOf(settings: object, changes: object[] = []) {
  const repo = bbRepo();
  const host = await repo.host();
  const tools = ["e2e", "."].map((folder) => path.join(ROOT, folder, "node_modules/.bin"));
  const env = {
    ...repo.env,
    PATH: [...tools, repo.env.PATH].join(path.delimiter),
    PYTHONDONTWRITEBYTECODE: "1",
    EXTRA: "1",
  };
  const policy = readPolicy({
    policy: { id: "p", version: "1" },
    collectors: { it: { timeout_seconds: 150, ...settings } },
    acceptance_checks: [{ id: "check", collector: "it" }],
  });
  return async (files: Files = {}) => {
    repo.write(files);
    const { acceptance } = await collectEvidence(host, policy, {
      root: repo.root,
      env,
      goal: "GOAL",
      changes,
      spent: SPENT,
    });
    return acceptance[0];
  };
}

export const PASSED = { passed: true, status: "passed", provenance: "verified" };
export const FAILED = { passed: false, status: "failed", provenance: "verified" };
export const INVALID = { passed: null, status: "invalid", provenance: "missing" };
export const EMPTY = { passed: false, status: "unverified" };
