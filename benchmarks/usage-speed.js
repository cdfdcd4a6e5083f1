// Times whole `bb session list` processes against ccusage, which takes turns with them, on the same transcripts.
// Both must give what the scripted API billed. Memory is measured with GNU time.
// Usage: node benchmarks/usage-speed.js [--megabytes N]... [--kernel native|portable]... [--runs N]
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { medians, report, scratch, time, timeWithMemory } from "./timing.js";
import { grow, record } from "./transcript-corpus.js";

const { values: options } = parseArgs({
  options: {
    megabytes: { type: "string", multiple: true, default: ["200", "2000"] },
    kernel: { type: "string", multiple: true, default: ["native", "portable"] },
    runs: { type: "string", default: "5" },
  },
});
const manifest = createRequire(import.meta.url).resolve("ccusage/package.json");
const launcher = path.join(manifest, "../src/cli.js");
const binary = createRequire(manifest).resolve(
  `@ccusage/ccusage-${process.platform}-${process.arch}/bin/ccusage`,
);
// The launcher makes the binary executable.
console.log(time(scratch, [process.execPath, launcher, "--version"]).stdout.trim());

const recordings = [
  await record("claude", path.join(scratch, "claude")),
  await record("codex", path.join(scratch, "codex")),
];
const corpus = { home: path.join(scratch, "home"), bytes: 0, sessions: 0, replies: 0, billed: {} };

/** @param {string[]} program */
function ccusage(...program) {
  const run = timeWithMemory(scratch, [...program, "daily", "--json", "--offline"], { HOME: corpus.home });
  const { totals } = JSON.parse(run.stdout);
  const {
    inputTokens: input,
    cacheReadTokens: cacheRead,
    cacheCreationTokens: cacheWrite,
    outputTokens: output,
  } = totals;
  assert.deepEqual({ input, cacheRead, cacheWrite, output }, corpus.billed);
  return run;
}

/** @param {string} kernel */
function bb(kernel) {
  const argv = [
    process.execPath,
    path.join(ROOT, "bin/bb.js"),
    "session",
    "list",
    "--all",
    "--by",
    "day",
    "--json",
  ];
  const run = timeWithMemory(scratch, argv, { HOME: corpus.home, BB_KERNEL: kernel });
  assert.deepEqual(JSON.parse(run.stdout).total.used, corpus.billed);
  return run;
}

const forget = () => fs.rmSync(path.join(corpus.home, ".bundlebox"), { recursive: true, force: true });

for (const megabytes of options.megabytes) {
  grow(corpus, recordings, megabytes * 1e6);
  console.log(`\n${megabytes} MB: ${corpus.sessions} sessions, ${corpus.replies} replies\n`);
  console.log("| Kernel | Measure | bb | ccusage | Ratio | Target |\n|---|---|--:|--:|--:|---|");
  for (const kernel of options.kernel) {
    const [peer, bare, first, later, grown] = medians(Number(options.runs), [
      () => ccusage(process.execPath, launcher),
      () => ccusage(binary),
      () => (forget(), bb(kernel)),
      () => bb(kernel),
      () => (grow(corpus, recordings, corpus.bytes + 1), bb(kernel)),
    ]);
    report(kernel, "First read", first.ms, peer.ms, "ms", "1.5×");
    report(kernel, "Later report", later.ms, peer.ms, "ms", "0.5×");
    report(kernel, "After a new session", grown.ms, peer.ms, "ms", "0.5×");
    report(kernel, "First read, against the bare binary", first.ms, bare.ms, "ms", "");
    report(kernel, "Later report, against the bare binary", later.ms, bare.ms, "ms", "");
    report(kernel, "Memory of the first read", first.megabytes, bare.megabytes, "MB", "250 MB");
  }
}
