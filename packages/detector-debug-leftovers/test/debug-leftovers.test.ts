import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import fixer from "../src/strip-debug-line.ts";

const js = (...body: string[]) =>
  `export function total(cart) {\n${body.map((line) => `  ${line}\n`).join("")}  return cart.sum;\n}\n`;
const py = (...body: string[]) =>
  `def total(cart):\n${body.map((line) => `    ${line}\n`).join("")}    return cart.sum\n`;
const declined = (path: string, text: string, line: number, says: RegExp) => ({
  files: { [path]: text },
  findings: [{ path, line }],
  says,
});

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a comment or a string": {
      "a.js": js("// console.log(cart);", 'run("debugger;");'),
      "a.py": py('"""', "breakpoint()", '"""'),
    },
    "a message for the user": {
      "a.js": js('console.log("The cart is ready for checkout", cart.id);'),
      "a.py": py("print(cart)"),
    },
    "progress and errors": {
      "a.js": js(
        'console.log("Checkout complete");',
        "console.log(`Done with ${cart.id}`);",
        "console.log(errors);",
      ),
    },
    "output that only starts like a marker": {
      "a.py": py(
        'print("XXXL shirts are out")',
        'print("HERE IS YOUR RECEIPT")',
        'print("DEBUG mode is on: beware")',
      ),
    },
    "a long call that ends in a computed value": {
      "a.js": js(`console.log(${'"username", u, '.repeat(12)}f(x));`),
    },
    "a dump that is captured": { "a.php": "<?php\nob_start();\nvar_dump($v);\necho ob_get_clean();\n" },
    "a tagged log line": { "a.js": js("console.log(`[cart] ${cart.id}`);") },
    "a print that is meant for development": {
      "a.js": js("if (!isProduction) {", "  console.log(link);", "  flush();", "}"),
      "b.js": js('if (process.env.NODE_ENV === "development") {', "  console.log(link);", "  flush();", "}"),
    },
    "a guarded print": { "a.js": js("if (options.verbose) {", "  console.log(cart);", "  flush();", "}") },
    "an error's handler": {
      "a.js": js("try {", "  a();", "} catch (error) {", "  console.log(error);", "  b();", "}"),
    },
    "a function that is there to print": { "a.js": "export function say(text) {\n  console.log(text);\n}\n" },
    "what a linter is told to allow": {
      "a.js": js("// eslint-disable-next-line no-console", "console.log(cart);"),
    },
    "tests, examples and scripts": {
      "test/a.js": js("debugger;"),
      "examples/a.js": js("debugger;"),
      "scripts/a.js": js("debugger;"),
    },
    "a program's output": { "package.json": { bin: "a.js" }, "out.js": js("console.log(cart);") },
    "a script": { "a.js": "const total = 1;\nconsole.log(total);\n" },
    "Rust's inline tests": {
      "a.rs": "#[cfg(test)]\nmod tests {\n    fn a() {\n        dbg!(1);\n    }\n}\n",
    },
  },
  flagged: {
    JavaScript: {
      files: {
        "a.js": js("debugger;", 'console.log("cart", cart); // look', "console.log(", '  "DEBUG",', ");"),
      },
      findings: [
        { path: "a.js", line: 2, precision: "exact", handling: "fixer" },
        { path: "a.js", line: 3, precision: "probe" },
        { path: "a.js", line: 4, endLine: 6 },
      ],
      fixed: { "a.js": js() },
    },
    "Python, with the debugger's import": {
      files: {
        "a.py": `import pdb\n${py("pdb.set_trace()", 'print(f"{cart=}")')}`,
        "b.py": py("import ipdb; ipdb.set_trace()", "breakpoint()"),
      },
      findings: [
        { path: "a.py", line: 3 },
        { path: "a.py", line: 4 },
        { path: "b.py", line: 2 },
        { path: "b.py", line: 3 },
      ],
      fixed: { "a.py": py(), "b.py": py() },
    },
    "Rust, Ruby and PHP": {
      files: {
        "a.rs": "fn a(x: u8) -> u8 {\n    dbg!(&x);\n    x\n}\n",
        "b.rb": "def a\n  binding.pry\n  1\nend\n",
        "c.php": "<?php\n$a = 1;\nvar_dump($a);\necho $a;\n",
      },
      findings: [
        { path: "a.rs", line: 2 },
        { path: "b.rb", line: 2 },
        { path: "c.php", line: 3 },
      ],
      fixed: {
        "a.rs": "fn a(x: u8) -> u8 {\n    x\n}\n",
        "b.rb": "def a\n  1\nend\n",
        "c.php": "<?php\n$a = 1;\necho $a;\n",
      },
    },
    "arguments that do something": declined(
      "a.js",
      js('console.log("DEBUG", cart.pop());'),
      2,
      /may do something/,
    ),
    "a call inside a template": declined(
      "a.js",
      js("console.log(`DEBUG ${cart.pop()}`);"),
      2,
      /may do something/,
    ),
    ...Object.fromEntries(
      [
        "`DEBUG ${save({ cart })}`",
        '`DEBUG ${cart ? "none" : cart.shift()}`',
        '"DEBUG", cart?.()',
        '"DEBUG", ...cart',
        '"DEBUG", cart`a`',
        '"DEBUG", cart.n = 1',
      ].map((values) => [
        `the arguments ${values}`,
        declined("a.js", js(`console.log(${values});`), 2, /may do something/),
      ]),
    ),
    "the body of an elseif without braces": declined(
      "a.php",
      "<?php\nif ($a)\n  a();\nelseif ($b)\n  var_dump($b);\nsave($a, $b);\n",
      5,
      /all that its block holds/,
    ),
    "the last read of a Go variable that has a namesake": declined(
      "a.go",
      'package a\nfunc a() int {\n\tn := b(1)\n\tn = 2\n\tprintln("DEBUG", n)\n\treturn 1\n}\nfunc b(n int) int {\n\treturn n\n}\n',
      5,
      /n would be left unused/,
    ),
    "the body of an if without braces": declined(
      "a.js",
      js("if (cart.isEmpty)", "  debugger;"),
      3,
      /all that its block holds/,
    ),
    "the whole of a Python block": declined(
      "a.py",
      py("if cart.empty:", "    breakpoint()"),
      3,
      /all that its block holds/,
    ),
    "a shared line": declined("a.js", js("debugger; cart.sum++;"), 2, /shares its line/),
    "lines that would join": declined(
      "a.js",
      js("const a = cart", "debugger;", "[a].map(b)"),
      3,
      /would join/,
    ),
    "the last use of a variable": declined(
      "a.js",
      js("const seen = 1;", 'console.log("DEBUG", seen);'),
      3,
      /seen would be left unused/,
    ),
    "a value that is used": declined("a.rs", "fn a(x: u8) -> u8 {\n    dbg!(x)\n}\n", 2, /its value is used/),
    "the last use of a Go import": declined(
      "a.go",
      'package a\nimport "fmt"\nfunc a() int {\n\tfmt.Println("here")\n\treturn 1\n}\n',
      4,
      /fmt would be left unused/,
    ),
  },
});
