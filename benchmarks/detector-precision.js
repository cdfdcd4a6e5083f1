// Draws a sample of each detector's findings, and counts those that detectors/labels.json calls true.
// Usage: node benchmarks/detector-precision.js [--each N] CLONE...
// The draw is the findings with the lowest ids, which are hashes, taken from each repository in turn.
// A finding without a label is listed, and fails the run.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { createBundlebox } from "@bundlebox/core";

const { values: options, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: { each: { type: "string", default: "16" } },
});
if (clones.length === 0) throw new Error("usage: detector-precision.js [--each N] CLONE...");

/** By "OWNER__NAME ID": true, or the reason why the finding is false. */
const { labels } = JSON.parse(fs.readFileSync(new URL("detectors/labels.json", import.meta.url), "utf8"));

/** @type {(clone: string) => Promise<object[]>} */
async function findingsOf(clone) {
  const distribution = new URL("../packages/cli", import.meta.url);
  const host = await createBundlebox({ cwd: clone, distribution });
  const { findings } = await host.call("scan", {});
  host.close();
  const sorted = findings.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return sorted.map((finding, at) => ({
    ...finding,
    key: `${path.basename(host.root)} ${finding.id}`,
    turn: sorted.slice(0, at).filter(({ detector }) => detector === finding.detector).length,
  }));
}

const findings = [];
for (const clone of clones) findings.push(...(await findingsOf(clone)));

const unlabelled = [];
console.log("| Detector | Found | True in the sample |\n| --- | ---: | ---: |");
for (const detector of [...new Set(findings.map((finding) => finding.detector))].toSorted()) {
  const found = findings.filter((finding) => finding.detector === detector);
  const sample = found.toSorted((a, b) => a.turn - b.turn).slice(0, Number(options.each));
  unlabelled.push(...sample.filter(({ key }) => !(key in labels)));
  const right = sample.filter(({ key }) => labels[key] === true).length;
  console.log(`| ${detector} | ${found.length} | ${right} of ${sample.length} |`);
}
if (unlabelled.length > 0) {
  console.log('\nNot labelled yet; "bb explain ID" shows each:');
  for (const { key, path: file, line, title } of unlabelled) console.log(`${key} ${file}:${line} ${title}`);
  process.exitCode = 1;
}
