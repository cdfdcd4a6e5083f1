import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import fixer from "../src/plan-block-lift.ts";

const repeat = (count: number, text: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => text(at)).join("");
const word = (at: number) => at.toString(26).replaceAll(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const logic = (name: string, lines = 12, message = "failed") =>
  `function ${name}(order) {\n  if (!order) throw new Error("${message}");\n${repeat(lines, (at) => `  const total_${word(at)} = add(order.${word(at)});\n`)}}\n`;
const table = `export default {\n${repeat(30, (at) => `  ${word(at)}: "${at}",\n`)}};\n`;
const imports = repeat(20, (at) => `import { ${word(at)} } from "${word(at)}";\n`);
const messages = (language: string) =>
  repeat(14, (at) => `const m_${word(at)} = say("${language} ${at}");\n`);

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a short repeat": { "a.js": logic("a", 5), "b.js": logic("b", 5) },
    tables: { "a.js": table, "b.js": table },
    imports: { "a.js": imports, "b.js": imports },
    "blocks that share only their shape": { "a.js": messages("hello"), "b.js": messages("hallo") },
    "tests and examples": { "a.js": logic("a"), "test/a.js": logic("b"), "examples/a.js": logic("c") },
    "what .gitattributes calls generated": {
      ".gitattributes": "# built\nout/** linguist-generated\n",
      "a.js": logic("a"),
      "out/a.js": logic("a"),
    },
  },
  flagged: {
    "a copy with other comments, spacing and messages": {
      files: {
        "a.js": logic("a"),
        "b.js": `\n${logic("b", 12, "broke").replace(" = add", " =  add").replace("\n  const", "\n  // Sum.\n  const")}`,
      },
      findings: [
        {
          path: "b.js",
          line: 3,
          endLine: 16,
          severity: "low",
          title: "13 lines repeat a.js",
          related: [{ path: "a.js", startLine: 2, endLine: 14 }],
        },
      ],
      says: /in a and b\. Neither file imports[^]*- if \(!order\) throw new Error\("failed"\);\n\+ .*"broke"/,
    },
    "a long copy within one file": {
      files: { "a.js": logic("a", 30) + logic("b", 30) },
      findings: [{ path: "a.js", line: 35, severity: "medium", rule: "same" }],
    },
    "a long copy in another package, mildly": {
      files: {
        "a/package.json": {},
        "a/a.js": logic("a", 30),
        "b/package.json": {},
        "b/b.js": logic("b", 30),
      },
      findings: [{ path: "b/b.js", line: 2, severity: "low" }],
    },
  },
});
