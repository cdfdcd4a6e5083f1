// Times whole `bb scan` processes against jscpd, which takes turns with them, on a scratch copy of a repository.
// Usage: node benchmarks/scan-speed.js CLONE [--jscpd PATH] [--kernel native|portable] [--runs N]
// Name jscpd's own binary, since its npm launcher adds a start of Node. Memory is measured with GNU time.
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { git, medians, report, scratch, SETTLING_MS, time, timeWithMemory } from "./timing.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    jscpd: { type: "string", default: "jscpd" },
    kernel: { type: "string", multiple: true, default: ["native", "portable"] },
    runs: { type: "string", default: "5" },
  },
});
if (!positionals[0]) throw new Error("usage: scan-speed.js CLONE [--jscpd PATH] [--kernel K] [--runs N]");
const jscpd = /[\\/]/.test(options.jscpd) ? path.resolve(options.jscpd) : options.jscpd;

const repo = path.join(scratch, "repo");
git(scratch, "clone", "--quiet", "--shared", path.resolve(positionals[0]), repo);
await sleep(SETTLING_MS);
// Until git has refreshed its index once, a fresh clone's files all look touched.
git(repo, "status");
const measured = (argv, env) => timeWithMemory(repo, argv, env);
const forget = () => fs.rmSync(path.join(repo, ".bundlebox"), { recursive: true, force: true });

console.log(`${time(repo, [jscpd, "--version"]).stdout.trim()}\n`);
console.log("| Kernel | Measure | bb | jscpd | Ratio | Target |\n|---|---|--:|--:|--:|---|");
for (const kernel of options.kernel) {
  const scan = (...flags) => {
    const run = measured([process.execPath, path.join(ROOT, "bin/bb.js"), "scan", "--json", ...flags], {
      BB_KERNEL: kernel,
    });
    const result = JSON.parse(run.stdout);
    if (result.errors.length > 0) throw new Error(result.errors[0].message);
    return { ...run, result };
  };
  let edited;
  const [peer, clones, full, again] = medians(Number(options.runs), [
    () => measured([jscpd, ".", "--reporters", "silent"]),
    () => {
      forget();
      const run = scan("--only", "duplicate-blocks");
      edited = path.join(repo, run.result.findings[0].path);
      return run;
    },
    () => (forget(), scan()),
    () => (fs.appendFileSync(edited, "\n"), scan()),
  ]);
  report(kernel, "duplicate-blocks, no cache", clones.ms, peer.ms, "ms", "1×");
  report(kernel, "Its memory", clones.megabytes, peer.megabytes, "MB", "0.5×");
  report(kernel, "Full scan, no cache", full.ms, peer.ms, "ms", "2×");
  report(kernel, "Rescan after one edit", again.ms, peer.ms, "ms", "0.4×");
}
