// Times whole `bb pinpoint` processes against peers that take turns with them, on a scratch copy of a repository.
// Usage: node benchmarks/pinpoint-speed.js CLONE [--ast-grep PATH] [--kernel native|portable] [--runs N] [--copies N]
// ast-grep is the npm package @ast-grep/cli. Name its own binary, since the package's launcher adds a start of Node.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { git, medians, report, scratch, SETTLING_MS, time } from "./timing.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "ast-grep": { type: "string", default: "ast-grep" },
    kernel: { type: "string", multiple: true, default: ["native", "portable"] },
    runs: { type: "string", default: "5" },
    copies: { type: "string", default: "10" },
  },
});
if (!positionals[0])
  throw new Error("usage: pinpoint-speed.js CLONE [--ast-grep PATH] [--kernel K] [--runs N] [--copies N]");
const [runs, copies] = [Number(options.runs), Number(options.copies)];
const astGrep = /[\\/]/.test(options["ast-grep"]) ? path.resolve(options["ast-grep"]) : options["ast-grep"];

const TASK = `QuerySet.union() with values_list() and order_by() raises an error

When a combined queryset is ordered by a column that values_list() leaves out, the compiler fails with
"ORDER BY term does not match any column in the result set". It should add the column to each select.`;

/** @typedef {import("./timing.js").Run} Run */

/** @type {(repo: string, kernel: string, nodeFlags?: string[]) => Run} */
const pinpoint = (repo, kernel, nodeFlags = []) =>
  time(repo, [process.execPath, ...nodeFlags, path.join(ROOT, "bin/bb.js"), "pinpoint", TASK, "--json"], {
    BB_KERNEL: kernel,
  });

/** @type {(repo: string, kernel: string) => Run} */
function firstPinpoint(repo, kernel) {
  fs.rmSync(path.join(repo, ".bundlebox"), { recursive: true, force: true });
  return pinpoint(repo, kernel, ["--require", path.join(ROOT, "benchmarks/report-memory.cjs")]);
}

/**
 * Each copy of a file ends in its own number of blank lines, or the index would read only one of them.
 * @param {string} repo
 */
function multiply(repo) {
  const tree = path.join(scratch, "copies");
  const files = git(repo, "ls-files", "-z")
    .split("\0")
    .filter((file) => fs.lstatSync(path.join(repo, file)).isFile());
  for (let copy = 0; copy < copies; copy++) {
    for (const file of files) {
      const target = path.join(tree, `copy${copy}`, file);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(
        target,
        Buffer.concat([fs.readFileSync(path.join(repo, file)), Buffer.alloc(copy, "\n")]),
      );
    }
  }
  git(tree, "init", "--quiet");
  git(tree, "-c", "core.compression=0", "add", "--all", "--force");
  return tree;
}

const repo = path.join(scratch, "repo");
git(scratch, "clone", "--quiet", "--shared", path.resolve(positionals[0]), repo);
const many = copies > 1 ? multiply(repo) : undefined;
await sleep(SETTLING_MS);

const fileCount = git(repo, "ls-files", "-z").split("\0").length - 1;
console.log(
  `${fileCount} files; Node ${process.version}; ${time(repo, [astGrep, "--version"]).stdout.trim()}`,
);
console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0].model}; load ${os.loadavg()[0].toFixed(1)}\n`,
);
console.log("| Kernel | Measure | bb | Compared with | Ratio | Target |\n|---|---|--:|--:|--:|---|");
for (const kernel of options.kernel) {
  const [first, outline] = medians(runs, [
    () => firstPinpoint(repo, kernel),
    () => time(repo, [astGrep, "outline", "-j", "2", "."]),
  ]);
  report(kernel, "First run, against ast-grep", first.ms, outline.ms, "ms", "1.5×");
  report(kernel, "First run's memory, against the limit", first.megabytes, 400, "MB", "1×");

  const edited = path.join(repo, JSON.parse(first.stdout).files[0].path);
  const [warm, bare] = medians(runs * 3, [
    () => pinpoint(repo, kernel),
    () => time(repo, [process.execPath, "-e", "0"]),
  ]);
  report(kernel, "Later run, against `node -e 0`", warm.ms, bare.ms, "ms", "12×");
  const [afterEdit, bareAgain] = medians(runs * 3, [
    () => (fs.appendFileSync(edited, "\n"), pinpoint(repo, kernel)),
    () => time(repo, [process.execPath, "-e", "0"]),
  ]);
  report(kernel, "After editing the best-ranked file", afterEdit.ms, bareAgain.ms, "ms", "16×");

  if (!many) continue;
  const large = firstPinpoint(many, kernel);
  const [largeWarm] = medians(runs, [() => pinpoint(many, kernel)]);
  const limit = `${copies * 1.2}×`;
  report(kernel, `${copies} copies: first run, against one`, large.ms, first.ms, "ms", limit);
  report(kernel, `${copies} copies: its memory`, large.megabytes, first.megabytes, "MB", limit);
  report(kernel, `${copies} copies: later run`, largeWarm.ms, warm.ms, "ms", limit);
}
