// Times `bb runbook logs --file` on 40,000 lines of each log, and compares its memory at ten times that.
// A shorter log is repeated. Files joined by commas count as one log.
//
//   node benchmarks/log-folding.js LOG[,LOG…]…
import fs from "node:fs";
import path from "node:path";
import { medians, scratch, time } from "./timing.js";

const LINES = 40_000;
const BB = [
  process.execPath,
  "--require",
  path.join(import.meta.dirname, "report-memory.cjs"),
  path.join(import.meta.dirname, "../bin/bb.js"),
];

/** @type {(file: string) => import("./timing.js").Run} */
const fold = (file) => {
  // A known failure in the log makes the exit code 1.
  const argv = ["sh", "-c", '"$@"; [ $? -lt 2 ]', "sh", ...BB, "runbook", "logs", "--json", "--file", file];
  return time(scratch, argv);
};

console.log("| Log | Its own lines | Signatures | Time | × `node -e 0` | Memory | At 400,000 lines |");
for (const names of process.argv.slice(2).map((list) => list.split(","))) {
  const own = names.flatMap((name) => fs.readFileSync(name, "utf8").split(/\r?\n/).filter(Boolean));
  const text = Array.from({ length: LINES }, (_, at) => `${own[at % own.length]}\n`).join("");
  fs.writeFileSync(path.join(scratch, "once.log"), text);
  fs.writeFileSync(path.join(scratch, "tenfold.log"), text.repeat(10));

  const [ours, bare] = medians(7, [
    () => fold("once.log"),
    () => time(scratch, [process.execPath, "-e", "0"]),
  ]);
  const { logs, signatures, omitted } = JSON.parse(ours.stdout);
  if (logs[0].lines !== LINES) throw new Error(`it read ${logs[0].lines} lines`);
  const cells = [
    names.length > 1 ? `${names.length} logs joined` : path.basename(names[0]),
    Math.min(own.length, LINES),
    signatures.length + omitted.signatures,
    `${ours.ms.toFixed(0)} ms`,
    `${(ours.ms / bare.ms).toFixed(1)}×`,
    `${ours.megabytes.toFixed(0)} MB`,
    `${fold("tenfold.log").megabytes.toFixed(0)} MB`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
