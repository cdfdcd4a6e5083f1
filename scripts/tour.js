// From a scan to a plan, on a copy of examples/shop. It starts no agent and spends nothing.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ROOT, runNode } from "./workspace.js";

const shop = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "bb-tour-")), "shop");
fs.cpSync(path.join(ROOT, "examples/shop"), shop, { recursive: true });

const git = (/** @type {string[]} */ ...args) =>
  execFileSync(
    "git",
    ["-c", "user.name=Tour", "-c", "user.email=tour@example.com", "-c", "commit.gpgsign=false", ...args],
    { cwd: shop },
  );

// A real conflict, committed unresolved. It is made here so that this repository holds none.
const shipping = path.join(shop, "src/shipping.js");
const conflict = [
  "<".repeat(7),
  " HEAD\nconst FREE_FROM_CENTS = 5000;\n",
  "=".repeat(7),
  "\n$&\n",
  ">".repeat(7),
  " winter-sale",
].join("");
fs.writeFileSync(shipping, fs.readFileSync(shipping, "utf8").replace(/^const FREE_FROM_CENTS.*$/m, conflict));
fs.appendFileSync(path.join(shop, "README.md"), "\nShipping rules are in [shipping.js](lib/shipping.js).\n");
git("init", "--quiet");
git("add", "--all");
git("commit", "--quiet", "--no-verify", "--message", "A small shop");

const TASK = "A discount of more than 100 percent makes the cart total negative";
const STEPS = [
  { why: "Find work. Detectors parse the files; no model is called.", argv: ["scan"] },
  {
    why: "Pack what is worth an agent's time into units, each with a brief and a budget.",
    argv: ["compile"],
  },
  { why: "Group the units into lanes: a worktree, a branch and a session each.", argv: ["route"] },
  { why: "See exactly what would run. Only --apply starts the agent.", argv: ["run"] },
  { why: "A task in words is located the same way. This is the whole brief.", argv: ["pinpoint", TASK] },
];

for (const { why, argv } of STEPS) {
  process.stdout.write(
    `\n# ${why}\n$ bb ${argv.map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" ")}\n\n`,
  );
  runNode([path.join(ROOT, "bin/bb.js"), ...argv], { cwd: shop });
}
process.stdout.write(`
# That was all free. With Claude Code installed, this has the conflict resolved and proven:
npm start -- run --apply --cwd ${shop}

# And this does a task in a repository of yours:
npm start -- work "<task>" --apply --cwd <your repo>
`);
