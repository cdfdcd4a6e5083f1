// Times a view and searches in process, on tapes of two lengths, against `node -e 0`.
// Usage: node benchmarks/tape-speed.js FOLDER_OF_TEXT [ENTRIES]
import fs from "node:fs";
import path from "node:path";
import { createBundlebox } from "@bundlebox/core";
import { openTape } from "@bundlebox/lib-turn";
import { git, medians, scratch, time } from "./timing.js";

const [source, entries = "1000000"] = process.argv.slice(2);
if (!source) throw new Error("usage: tape-speed.js CLONE [ENTRIES]");
const ENTRIES_PER_ANCHOR = 200;
const QUERIES = {
  "a common word": "self",
  "two words": "return queryset",
  "a word in the first entry": "aardvark",
  "a typo": "querysett",
  Chinese: "发票",
};

/** @type {(cwd: string) => ReturnType<typeof createBundlebox>} */
const hostIn = (cwd) => createBundlebox({ cwd, env: { HOME: cwd } });

/** The tape's text is the clone's own lines, three to an entry. */
async function fill(/** @type {number} */ count) {
  const lines = git(source, "grep", "-hI", "-e", "[a-z]", "--", "*.py", "*.txt").split("\n");
  const folder = fs.mkdtempSync(path.join(scratch, "tape-"));
  git(folder, "init", "--quiet");
  const host = await hostIn(folder);
  const tape = await openTape(host, "long");
  for (let start = 0; start < count; start += 1000) {
    const items = Array.from({ length: 1000 }, (_, offset) => {
      const at = start + offset;
      if (at % ENTRIES_PER_ANCHOR === 1)
        return { kind: "anchor", name: `phase-${at}`, summary: "Done so far" };
      const from = (at * 7919) % lines.length;
      return {
        kind: "message",
        role: "user",
        text: at === 0 ? "aardvark 修复发票总额" : lines.slice(from, from + 3).join("\n"),
      };
    });
    await tape.append(...items);
  }
  host.close();
  return folder;
}

/** Runs in a process of its own, so that its memory is the reader's alone. */
async function measure(/** @type {string} */ folder) {
  const tape = await openTape(await hostIn(folder), "long");
  const cases = [
    ["View", async () => (await tape.view()).entries],
    ...Object.entries(QUERIES).map(([title, query]) => [`Search for ${title}`, () => tape.search(query)]),
  ];
  const results = {};
  for (const [title, run] of cases) {
    const times = [];
    for (let round = 0; round < 11; round++) {
      const started = performance.now();
      if ((await run()).length === 0) throw new Error(`${title} found nothing`);
      times.push(performance.now() - started);
    }
    results[title] = times.toSorted((a, b) => a - b)[5];
  }
  console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1000 }));
}

if (source === "--measure") await measure(entries);
else {
  const folders = [await fill(10_000), await fill(Number(entries))];
  const [short, long] = folders.map((folder) =>
    JSON.parse(time(scratch, [process.execPath, import.meta.filename, "--measure", folder]).stdout),
  );
  const [{ ms: bare }] = medians(11, [() => time(scratch, [process.execPath, "-e", "0"])]);
  console.log(
    `node -e 0: ${bare.toFixed(0)} ms\n\n| Measure | 10,000 entries | ${Number(entries).toLocaleString("en")} |\n|---|--:|--:|`,
  );
  for (const title of Object.keys(long.results))
    console.log(
      `| ${title} | ${[short, long].map(({ results }) => `${results[title].toFixed(1)} ms, ${(results[title] / bare).toFixed(2)}×`).join(" | ")} |`,
    );
  console.log(`| Peak memory | ${short.megabytes.toFixed(0)} MB | ${long.megabytes.toFixed(0)} MB |`);
}
