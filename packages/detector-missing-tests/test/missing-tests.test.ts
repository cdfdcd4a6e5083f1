import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import fixer from "../src/scaffold-test.ts";

const TAX = "export function taxOf(price) {}\n";
const tested = {
  "src/cart.js": "export function total() {}\n",
  "test/checkout.test.js": 'import { total } from "../src/cart.js";\n',
};

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a file that tests reach through others": {
      ...tested,
      "src/cart.js": 'import { taxOf } from "./tax.js";\nexport function total() {}\n',
      "src/tax.js": TAX,
    },
    "one that a test names through a barrel": {
      ...tested,
      "src/tax.js": TAX,
      "src/index.js": 'export * from "./tax.js";\n',
      "test/a.js": "lib.taxOf(1);\n",
    },
    "a program that tests start": {
      "src/cli.js": 'import { taxOf } from "./tax.js";\n',
      "src/tax.js": TAX,
      "test/run.js": 'import "node:child_process";\n',
    },
    "a file with no function": { ...tested, "src/rates.js": "export const RATE = 1;\n" },
    "a Go package with a test": {
      "cart/a.go": "package cart\nfunc A() {}\n",
      "cart/b_test.go": "package cart\n",
    },
    "a Rust module that a tested parent calls": {
      "Cargo.toml": '[package]\nname = "a"\n',
      "src/lib.rs": "mod tax;\nfn a() { tax::tax_of() }\n#[test]\nfn b() {}\n",
      "src/tax.rs": "pub fn tax_of() {}\n",
    },
    "Rust's inline tests": { "src/a.rs": "fn a() {}\n#[cfg(test)]\nmod tests {}\n" },
  },
  flagged: {
    "a file that no test reaches": {
      files: { ...tested, "src/tax.js": `\n${TAX}`, "src/main.js": 'import { taxOf } from "./tax.js";\n' },
      findings: [{ path: "src/tax.js", line: 2, kind: "write" }],
      says: /test\/checkout\.test\.js[^]*test\("taxOf"[^]*not written/,
    },
    "one that a tested barrel only passes on": {
      files: {
        ...tested,
        "src/tax.js": TAX,
        "src/index.js": 'export * from "./tax.js";\n',
        "test/a.js": 'import "../src/index.js";\n',
      },
      findings: [{ path: "src/tax.js", line: 1 }],
    },
    "a project with no tests, once": {
      files: { "a.py": "def a(): pass\n", "b.py": "def b(): pass\n" },
      findings: [{ path: "a.py", line: 1, title: "The project has no tests" }],
    },
  },
});
