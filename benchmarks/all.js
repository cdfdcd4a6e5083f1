// Measures every benchmark of docs/benchmarks.md, one after another, and prints their tables.
// Usage: node benchmarks/all.js --clones DIR --data DIR [--only a,b] [--jscpd PATH] [--ast-grep PATH]
// --clones holds full clones, named OWNER__NAME, which are only read. --data holds the three localisation sets.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { git, scratch } from "./timing.js";

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({
  options: { clones: text, data: text, only: text, jscpd: text, "ast-grep": text },
});
if (!values.clones || !values.data) throw new Error("usage: all.js --clones DIR --data DIR [--only a,b]");
const [clones, data] = [path.resolve(values.clones), path.resolve(values.data)];

/** The commit at which each is measured. */
const PINS = JSON.parse(fs.readFileSync(new URL("repositories.json", import.meta.url), "utf8"));

/** A scratch checkout at its pinned commit. @type {(name: string) => string} */
function at(name) {
  const [repository, commit] = Object.entries(PINS).find(([each]) => each.endsWith(`/${name}`));
  const folder = path.join(scratch, repository.replace("/", "__"));
  if (fs.existsSync(folder)) return folder;
  git(
    scratch,
    "clone",
    "--quiet",
    "--shared",
    "--no-checkout",
    path.join(clones, path.basename(folder)),
    folder,
  );
  git(folder, "checkout", "--quiet", "--detach", commit);
  return folder;
}
/** @type {(names: string) => string[]} */
const each = (names) => names.split(" ").map(at);

/** @type {(argv: string[], stdout?: number | "ignore") => void} */
function node(argv, stdout) {
  const env = { ...process.env, BB_HOME: path.join(scratch, "home") };
  const { status } = spawnSync(process.execPath, argv, { cwd: ROOT, env, stdio: ["ignore", stdout ?? 1, 2] });
  if (status !== 0) throw new Error(`${argv.join(" ")} failed`);
}
/** @type {(name: string, ...args: string[]) => void} */
const script = (name, ...args) => node([`benchmarks/${name}.js`, ...args]);
/** @type {(name: string) => string} */
const set = (name) => path.join(data, `${name}.jsonl`);

/** @type {Record<string, () => void>} */
const BENCHMARKS = {
  proof() {
    for (const [name, commit] of [
      ["express", "18e5985b"],
      ["flask", "e82db2ca"],
      ["express", "9d8223d9"],
    ])
      script("replay-commit", at(name), commit);
  },
  accuracy() {
    const commits = path.join(scratch, "commits.jsonl");
    const sources = each("ripgrep jackson-core axios darkreader gson grpc-go mockito pytest fd tokio");
    node(["benchmarks/commit-tasks.js", "25", ...sources], fs.openSync(commits, "w"));
    script("fit-ranker", "--repos", clones, ...["verified", "lite", "multilingual"].map(set), commits);
    for (const name of ["verified", "multilingual"])
      node([
        "bin/bb.js",
        "bench",
        "swebench",
        "--dataset",
        set(name),
        "--repos",
        clones,
        "--quiet",
        "--cwd",
        at("express"),
      ]);
  },
  pinpoint() {
    const flags = ["--ast-grep", values["ast-grep"] ?? "ast-grep", "--runs", "3"];
    script("pinpoint-speed", at("django"), ...flags, "--kernel", "native");
    script("pinpoint-speed", at("django"), ...flags, "--kernel", "portable", "--copies", "1");
  },
  brief() {
    for (const cwd of each("express flask")) {
      node(["bin/bb.js", "bench", "init", "--from-git", "--quiet", "--cwd", cwd], "ignore");
      node(["bin/bb.js", "bench", "run", "--quiet", "--cwd", cwd]);
      git(cwd, "clean", "-fdxq");
    }
  },
  tokens: () =>
    script("token-accuracy", ...each("flask express ripgrep mockito gitleaks fmt dayjs es6tutorial book-ja")),
  precision: () => script("detector-precision", ...each("form caddy just dub starlette jotai scrapy cobra")),
  recall: () =>
    script(
      "detector-recall",
      "--seed",
      "4",
      ...each("express vite changesets darkreader flask django go-zero ripgrep"),
    ),
  fixes: () => script("fix-gates", ...each("darkreader vite go-zero")),
  scan() {
    const flags = [at("django"), "--jscpd", values.jscpd ?? "jscpd"];
    script("scan-speed", ...flags, "--kernel", "native");
    script("scan-speed", ...flags, "--kernel", "portable", "--runs", "1");
  },
  hooks: () => script("hook-speed", at("django"), "15"),
  requests: () => script("agent-requests"),
  usage: () => script("usage-speed"),
  builtin: () => script("builtin-cost"),
  tape: () => script("tape-speed", at("django")),
  load: () => script("load-speed"),
  logs() {
    const samples = git(at("loghub"), "ls-files", "*_2k.log")
      .trim()
      .split("\n")
      .map((file) => path.join(at("loghub"), file));
    const access = path.join(at("examples"), "Common Data Formats/apache_logs/apache_logs");
    const named = ["OpenSSH", "HDFS", "Apache"].map((name) =>
      path.join(at("loghub"), name, `${name}_2k.log`),
    );
    script("log-folding", ...named, access, [...samples, access].join());
  },
  pipeline: () => script("pipeline-speed", at("django")),
  workers() {
    script("worker-speed");
    script("worker-speed", "--lanes", "8", "--seconds", "10", "--runs", "1");
  },
};

for (const name of values.only?.split(",") ?? Object.keys(BENCHMARKS)) {
  const started = Date.now();
  console.log(`\n## ${name}\n`);
  try {
    if (!BENCHMARKS[name]) throw new Error(`Use one of: ${Object.keys(BENCHMARKS).join(", ")}.`);
    BENCHMARKS[name]();
    console.log(`\n(${Math.round((Date.now() - started) / 1000)} s)`);
  } catch (error) {
    console.log(`NOT MEASURED: ${error.message}`);
    process.exitCode = 1;
  }
}
