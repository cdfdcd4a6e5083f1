// Times `bb pipeline run intake` against a full scan, and unchanged against a bare Node, on a scratch copy of a repository.
// Usage: node benchmarks/pipeline-speed.js CLONE [--kernel native|portable] [--runs N]
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { git, medians, report, scratch, SETTLING_MS, time } from "./timing.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kernel: { type: "string", multiple: true, default: ["native", "portable"] },
    runs: { type: "string", default: "5" },
  },
});
if (!positionals[0]) throw new Error("usage: pipeline-speed.js CLONE [--kernel K] [--runs N]");

const repo = path.join(scratch, "repo");
git(scratch, "clone", "--quiet", "--shared", path.resolve(positionals[0]), repo);
await sleep(SETTLING_MS);
git(repo, "status");
const forget = () => fs.rmSync(path.join(repo, ".bundlebox"), { recursive: true, force: true });

console.log("| Kernel | Measure | intake | Peer | Ratio | Target |\n|---|---|--:|--:|--:|---|");
for (const kernel of options.kernel) {
  const bb = (...words) =>
    time(repo, [process.execPath, path.join(ROOT, "bin/bb.js"), ...words, "--json"], { BB_KERNEL: kernel });
  const intake = (expected) => {
    const run = bb("pipeline", "run", "intake");
    if (JSON.parse(run.stdout).stages.some(({ status }) => status !== expected))
      throw new Error(`Not every stage was "${expected}".`);
    return run;
  };
  const [scan, first, again, node] = medians(Number(options.runs), [
    () => (forget(), bb("scan")),
    () => (forget(), intake("ran")),
    () => intake("skipped"),
    () => time(repo, [process.execPath, "-e", "0"]),
  ]);
  report(kernel, "No cache, against a full scan", first.ms, scan.ms, "ms", "1.2×");
  report(kernel, "Unchanged, against `node -e 0`", again.ms, node.ms, "ms", "12×");
}
