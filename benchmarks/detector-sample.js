// Draws a random sample of each detector's findings, and prints each with its code for someone to label.
// Usage: node benchmarks/detector-sample.js [--only a,b] [--each N] [--lines N] CLONE...
// The draw is the findings with the lowest ids, which are hashes, taken from each repository in turn.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { createBundlebox } from "@bundlebox/core";
import { triage } from "@bundlebox/lib-findings";

const { values: options, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    each: { type: "string", default: "20" },
    lines: { type: "string", default: "8" },
  },
});
if (clones.length === 0)
  throw new Error("usage: detector-sample.js [--only a,b] [--each N] [--lines N] CLONE...");

/** By detector and by whether triage promotes it. */
const strata = new Map();
for (const clone of clones) {
  const host = await createBundlebox({
    cwd: clone,
    distribution: new URL("../packages/cli", import.meta.url),
  });
  const { findings } = await host.call("scan", { only: options.only?.split(",") });
  for (const finding of findings.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const name = `${finding.detector}${triage(finding, host.config).decision === "promote" ? ", promoted" : ""}`;
    const stratum = strata.get(name) ?? [];
    strata.set(name, stratum);
    stratum.push({
      ...finding,
      root: host.root,
      turn: stratum.filter(({ root }) => root === host.root).length,
    });
  }
  host.close();
}

function excerpt(root, file, line, endLine = line) {
  const lines = fs
    .readFileSync(path.join(root, file), "utf8")
    .split("\n")
    .slice(line - 1, endLine);
  return lines
    .slice(0, Number(options.lines))
    .map((text) => `    ${text.trim().slice(0, 120)}`)
    .join("\n");
}

for (const [name, findings] of [...strata].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
  console.log(`\n# ${name}: ${findings.length}`);
  for (const finding of findings.toSorted((a, b) => a.turn - b.turn).slice(0, Number(options.each))) {
    const { id, root, path: file, line, endLine, title, evidence } = finding;
    console.log(`${path.basename(root)} ${id} ${file}:${line} ${title} | ${evidence.split("\n", 1)[0]}`);
    if (endLine > line) console.log(excerpt(root, file, line, endLine));
  }
}
