import { testDetector } from "@bundlebox/testkit";
import { expect } from "vitest";
import detector from "../src/index.ts";
import fixer from "../src/normalize-todo-marker.ts";

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a marker in a string or a name": { "a.js": 'const TODO = "// TODO: later";\n' },
    "a comment that only speaks of one": { "a.py": "# Count each TODO item.\n# todo lists are sorted\n" },
    "commented-out code": { "a.js": "// todo: state.todo,\n" },
    "a format": { "a.go": "package a\n// XXX-XXXX is the format.\n" },
    "vendored code": { "vendor/a.js": "// TODO: theirs\n" },
  },
  flagged: {
    "each folder once, in any language": {
      files: {
        "src/a.rs": "// TODO one\nfn a() {} /* FIXME: two */\n",
        "src/b.py": "x = 1  # TODO(team): three\n",
        "test/c.js": "/**\n * Text.\n * HACK: four\n */\n",
      },
      findings: [
        { path: "src/a.rs", line: 1, title: "3 markers under src/: 1 FIXME, 2 TODO", handling: "report" },
        { path: "test/c.js", line: 3, evidence: "test/c.js:3 HACK: four" },
      ],
    },
    "a long one, with a secret masked before it is cut": {
      files: { "a.js": `// TODO ${"move it ".repeat(6)}postgres://app:madeupPw123xyz@db.internal/app\n` },
      findings: [{ path: "a.js", line: 1, evidence: expect.stringContaining("app:[masked]") }],
    },
    "a marker in small letters": {
      files: { "a.js": 'a("todo: x"); // todo: later\n' },
      findings: [
        { path: "a.js", line: 1, rule: "census" },
        { path: "a.js", line: 1, rule: "spelling" },
      ],
      fixed: { "a.js": 'a("todo: x"); // TODO: later\n' },
    },
  },
});
