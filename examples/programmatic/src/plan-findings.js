// Usage: node plan-findings.js REPOSITORY
// Scans with one more detector than `bb` has, and prints what a run would do. It spends nothing.
import { fileURLToPath } from "node:url";
import { createBundlebox } from "@bundlebox/cli";

const bb = await createBundlebox({
  cwd: process.argv[2],
  plugins: [fileURLToPath(new URL("../../detector-plugin", import.meta.url))],
});

try {
  const { findings } = await bb.call("scan");
  for (const { detector, path, line } of findings) console.log(`found ${detector} at ${path}:${line}`);

  const { units } = await bb.call("compile");
  if (units.length > 0) {
    const { runId } = await bb.call("route");
    // With { apply: true } as a third argument this would start the agent and return the verdicts.
    const { lanes } = await bb.call("run", { plan: runId });
    for (const { title, branch } of lanes) console.log(`would work on ${branch}: ${title}`);
  }
} finally {
  bb.close();
}
