import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import fixer from "../src/plan-file-split.ts";

const repeat = (count: number, text: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => text(at)).join("");
const functions = (count: number) =>
  repeat(count, (at) => `function step${at}() {\n  return step${at + 1}();\n}\n`);
const small = { "b.js": functions(3), "c.js": functions(3), "d.js": functions(3) };

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a tree whose files are all long": {
      "a.js": functions(150),
      "b.js": functions(140),
      "c.js": functions(130),
      "d.js": functions(160),
    },
    "a long table": { ...small, "a.js": `export default [\n${repeat(900, (at) => `  ${at},\n`)}];\n` },
    "a file that is mostly documentation": {
      ...small,
      "a.py": repeat(20, (at) => `def f${at}():\n    """\n${"    Text.\n".repeat(40)}    """\n`),
    },
    "Rust's inline tests": {
      ...small,
      "a.rs": `#[cfg(test)]\nmod tests {\n${repeat(200, (at) => `    fn t${at}() {\n        a();\n    }\n`)}}\n`,
    },
    "a long test": { ...small, "test/a.js": functions(400) },
  },
  flagged: {
    "a file past the bar, and one far past it": {
      files: {
        ...small,
        "a.js": functions(140),
        "huge.js": functions(400),
        "e.js": 'require("./huge.js");\n',
      },
      findings: [
        {
          path: "huge.js",
          line: 1,
          severity: "medium",
          title: "1,200 lines of code in 400 functions, 133 times the median file",
        },
        { path: "a.js", line: 1, severity: "low" },
      ],
      says: /- 1,200 lines: step0 \(1-3\), step1[^]*must keep working: e\.js/,
    },
  },
});
