// Plants faults in scratch copies of real repositories, and counts those that each detector finds.
// Usage: node benchmarks/detector-recall.js [--only a,b] [--seeds N] [--seed TEXT] CLONE...
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { createBundlebox } from "@bundlebox/core";
import { codeLinesOf, isOwnCode } from "@bundlebox/lib-detect";
import { openProject } from "@bundlebox/lib-scan";
import { SEEDS } from "./detectors/seeds.js";
import { SNIPPETS } from "./detectors/snippets.js";

const { values: options, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    seeds: { type: "string", default: "10" },
    seed: { type: "string", default: "1" },
  },
});
if (clones.length === 0)
  throw new Error("usage: detector-recall.js [--only a,b] [--seeds N] [--seed TEXT] CLONE...");
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-recall-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const VERBS = ["format", "merge", "check", "build", "parse", "resolve", "count", "render"];
const NOUNS = [
  "invoice",
  "harbour",
  "ledger",
  "parcel",
  "voucher",
  "orchard",
  "beacon",
  "quarry",
  "lantern",
  "saddle",
];

/** What a seed works with: the scratch copy, and random choices that depend only on `key`. */
function bedOf(host, git, sources, view, key) {
  let draws = 0;
  const below = (limit) => createHash("sha1").update(`${key} ${draws++}`).digest().readUInt32BE() % limit;
  const pick = (items) => (items.length > 0 ? items[below(items.length)] : undefined);
  const [extension] = Object.keys(SNIPPETS).toSorted((a, b) => filesWith(b).length - filesWith(a).length);
  function filesWith(ending) {
    return sources.filter((file) => file.path.endsWith(`.${ending}`));
  }
  const used = new Set();
  const read = (file) => fs.readFileSync(path.join(host.root, file), "utf8");
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(path.join(host.root, file)), { recursive: true });
    fs.writeFileSync(path.join(host.root, file), text);
  };
  const name = () => {
    const words = [pick(VERBS), pick(NOUNS), pick(NOUNS)];
    const joined = /py|rs/.test(extension)
      ? words.join("_")
      : words.join(" ").replaceAll(/ (.)/g, (_, first) => first.toUpperCase());
    return used.has(joined) ? name() : (used.add(joined), joined);
  };
  return {
    below,
    pick,
    read,
    write,
    name,
    extension,
    snippets: SNIPPETS[extension],
    paths: view.paths,
    text: (length) => Array.from({ length }, () => pick(ALPHABET)).join(""),
    roleOf: (file) => view.file(file)?.role,
    append: (file, text) => (write(file, `${read(file)}\n\n${text}`), file),
    codeLines: (file, first, last) =>
      sources
        .find((each) => each.path === file)
        .code.slice(first - 1, last)
        .filter((line) => /[a-z]/i.test(line)).length,
    source(isFit = () => true) {
      const file = pick(filesWith(extension).filter((each) => !used.has(each) && isFit(each)));
      return (used.add(file), file);
    },
    deadWorktree() {
      const folder = path.join(scratch, name());
      git("worktree", "add", "--quiet", "--no-checkout", "--detach", folder);
      fs.rmSync(folder, { recursive: true });
      return folder;
    },
    importResult(uri) {
      const results = [
        {
          ruleId: "seeded",
          message: { text: "Seeded" },
          locations: [{ physicalLocation: { artifactLocation: { uri } } }],
        },
      ];
      const file = path.join(scratch, "seed.sarif");
      fs.writeFileSync(
        file,
        JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: name() } }, results }] }),
      );
      return host.call("scan", { import: [file] });
    },
    most: filesWith(extension).length,
  };
}

const totals = new Map(
  (options.only?.split(",") ?? Object.keys(SEEDS)).map((name) => [name, { seeded: 0, found: 0 }]),
);
for (const clone of clones) {
  const root = path.join(scratch, path.basename(path.resolve(clone)));
  execFileSync("git", ["clone", "--quiet", "--shared", clone, root]);
  const git = (...args) => execFileSync("git", args, { cwd: root });
  const host = await createBundlebox({
    cwd: root,
    distribution: new URL("../packages/cli", import.meta.url),
  });
  const { view, readAll } = await openProject(host);
  const { importersOf } = await view.imports();
  const own = await readAll(
    view.files.filter((file) => isOwnCode(file) && file.lineCount > 0).map((file) => file.path),
  );
  const sources = own.map((file) => ({
    path: file.path,
    isImported: importersOf(file.path).length > 0,
    declarations: file.outline().declarations,
    code: codeLinesOf(file),
  }));

  for (const [detector, total] of totals) {
    const bed = bedOf(host, git, sources, view, `${options.seed} ${path.basename(root)} ${detector}`);
    const planted = [];
    for (let seed = 0; seed < Math.min(Number(options.seeds), bed.most >> 1); seed++)
      planted.push(await SEEDS[detector](bed));
    const { findings, errors } = await host.call("scan", { only: [detector] });
    if (errors.length > 0) throw new Error(errors[0].message);
    const missed = planted.filter((isReport) => isReport && !findings.some(isReport)).length;
    total.seeded += planted.filter(Boolean).length;
    total.found += planted.filter(Boolean).length - missed;
    const changed =
      git("status", "--porcelain", "-uall")
        .toString()
        .match(/(?<=^...).+/gm) ?? [];
    const silent = changed.filter(
      (file) =>
        !findings.some((each) => each.path === file || each.related?.some((other) => other.path === file)),
    );
    if (missed > 0)
      console.error(`${path.basename(root)}: ${detector} missed ${missed}: ${silent.join(" ")}`);
    git("reset", "--quiet", "--hard");
    git("clean", "-dfq");
  }
  host.close();
}

console.log("| Detector | Seeded | Found | Recall |\n|---|--:|--:|--:|");
for (const [detector, { seeded, found }] of totals)
  console.log(`| ${detector} | ${seeded} | ${found} | ${((100 * found) / seeded).toFixed(0)}% |`);
