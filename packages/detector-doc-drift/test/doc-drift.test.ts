import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import fixer from "../src/sync-doc-counts.ts";

const tree = {
  "package.json": { name: "shop", scripts: { build: "", lint: "", test: "" } },
  "packages/rule-a/index.js": "",
  "packages/rule-b/index.js": "",
  "packages/rule-c/index.js": "",
  "packages/core/index.js": "",
  "test/a.test.js": "",
  "test/b.test.js": "",
  "test/c.test.js": "",
};
const readme = (text: string) => ({ ...tree, "README.md": `${text}\n` });
const corrected = (from: string, to: string) => ({
  files: readme(from),
  findings: [{ path: "README.md", line: from.split("\n").length }],
  fixed: { "README.md": `${to}\n` },
});

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "true counts": readme("This repository has four packages. Shop ships with 3 rules."),
    "a kind of file that is also a key of every object": readme("The project has two constructor files."),
    "an instruction": readme("Write two tests. Add two packages."),
    "a supposition": readme("If the project has two packages, build both. Your project has 2 scripts."),
    "a count of only some": readme("There are two packages that publish. The project has two main packages."),
    "a count of something else": readme("The parser has two rules. There are two ways."),
    code: readme("```\nThis repository has two packages.\n```"),
    "the reader's project, in a manual": { ...tree, "docs/guide.md": "The project has two packages.\n" },
    "the reader's script": readme("## Usage\n\nThen `npm run deploy`."),
    "a script that exists, or stands for many": {
      ...tree,
      "CONTRIBUTING.md": "`npm run lint` or `npm run test:<name>`\n",
    },
  },
  flagged: {
    "a number in words": corrected(
      "# Shop\n\nThis repository contains two packages.",
      "# Shop\n\nThis repository contains four packages.",
    ),
    "siblings with a prefix": corrected(
      "Shop ships with **2** built-in rules.",
      "Shop ships with **3** built-in rules.",
    ),
    scripts: corrected("There are 2 npm scripts.", "There are 3 npm scripts."),
    "test files": corrected("The suite has 2 test files.", "The suite has 3 test files."),
    "files of a kind in a folder": corrected(
      "`packages/` holds 5 `.js` files.",
      "`packages/` holds 4 `.js` files.",
    ),
    "a number that its list repeats": {
      files: readme("This project has two rules: a and b."),
      findings: [{ path: "README.md", line: 1, title: "It says two, and the tree has 3 (packages/rule-*)" }],
      says: /more of the sentence/,
    },
    "a script that is gone": {
      files: { ...tree, "AGENTS.md": "Check with:\n\n```sh\nnpm run lint\nnpm run check\n```\n" },
      findings: [{ path: "AGENTS.md", line: 5, evidence: "npm run check" }],
    },
  },
});
