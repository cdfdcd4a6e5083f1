import { testDetector } from "@bundlebox/testkit";
import fixer from "../src/drop-dead-export.ts";
import detector from "../src/index.ts";

const TOOLS = "export function used() {}\nexport function spare() {}\n";
const USER = 'import { used } from "./tools.js";\nused();\n';
const app = { "src/main.js": USER, "src/tools.js": TOOLS };
const LIBRARY = {
  "pyproject.toml": '[build-system]\nrequires = ["hatchling"]\n',
  "pkg/__init__.py": "from .tools import used\n",
};

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a package's entry point, built from source": {
      ...app,
      "package.json": { name: "a", exports: { "./tools": "./dist/tools.js" } },
    },
    "a wildcard export": { ...app, "package.json": { name: "a", exports: { "./*": "./dist/*.js" } } },
    "what an entry point passes on": { ...app, "src/index.js": 'export * from "./tools.js";\n' },
    "use by another workspace package": {
      "packages/a/package.json": { name: "a" },
      "packages/a/main.js": USER,
      "packages/a/tools.js": TOOLS,
      "packages/b/b.js": 'import { spare } from "a/tools.js";\n',
    },
    "a module handled as one value": {
      ...app,
      "src/all.js": 'import * as tools from "./tools.js";\nregister(tools);\n',
    },
    "a module loaded by a computed name": {
      "main.js": 'import "./plugins/csv.js";\nimport(`./plugins/${name}.js`);\n',
      "plugins/csv.js": TOOLS,
    },
    "use in a file that is not parsed": {
      ...app,
      "src/App.vue": "<script>import { spare } from '@/tools'</script>\n",
    },
    "a bundler's entry": { ...app, "vite.config.js": 'export default { entry: "src/tools.js" };\n' },
    "a framework's route": {
      "package.json": { dependencies: { next: "15" } },
      "app/cart/page.js": TOOLS,
      "app/other.js": 'import { used } from "./cart/page.js";\n',
    },
    "a name marked public": {
      ...app,
      "src/tools.js": "export function used() {}\n/** @public */\nexport function spare() {}\n",
    },
    "a type that its own file uses": {
      "main.ts": 'import { used } from "./a";\n',
      "a.ts": "export type Size = number;\nexport function used(size: Size) {}\n",
    },
    "a Python library's public name": { ...LIBRARY, "pkg/tools.py": "def used(): pass\ndef spare(): pass\n" },
    "a Python name used in its own file": {
      ...LIBRARY,
      "pkg/tools.py": "def used(): _inner()\ndef _inner(): pass\n",
    },
    "what a decorator or a base class registers": {
      "main.py": "import views\n",
      "views.py": "@route\ndef home(): pass\nclass Shop(Model): pass\n",
    },
    "Go's exported names, and a sibling's use": {
      "a.go": "package a\nfunc Open() {}\nfunc shut() {}\n",
      "b.go": "package a\nvar _ = shut\n",
    },
  },
  flagged: {
    "an export that nothing names": {
      files: { ...app, "CHANGELOG.md": "Added spare.\n" },
      findings: [{ path: "src/tools.js", line: 2, title: "Possibly unused: spare", precision: "heuristic" }],
      says: /delete it whole/,
    },
    "one behind a namespace and a private barrel": {
      files: {
        "main.js": 'import * as lib from "./all.js";\nlib.used();\n',
        "all.js": 'export * from "./tools.js";\n',
        "tools.js": TOOLS,
      },
      findings: [{ path: "tools.js", line: 2 }],
    },
    "one that only calls itself": {
      files: {
        ...app,
        "src/tools.js": "export function used() {}\nexport function spare() {\n  spare();\n}\n",
      },
      findings: [{ path: "src/tools.js", line: 2, rule: "unused" }],
    },
    "one that only its own file uses": {
      files: { ...app, "src/tools.js": "export const LIMIT = 3;\nexport const used = () => LIMIT;\n" },
      findings: [{ path: "src/tools.js", line: 1, severity: "info" }],
      fixed: { "src/tools.js": "const LIMIT = 3;\nexport const used = () => LIMIT;\n" },
    },
    "one that shares its statement": {
      files: { ...app, "src/tools.js": "export const LIMIT = 3,\n  used = () => LIMIT;\n" },
      findings: [{ path: "src/tools.js", line: 1 }],
      says: /other names too/,
    },
    CommonJS: {
      files: {
        "main.js": 'const tools = require("./tools");\ntools.used();\n',
        "tools.js": "exports.used = () => {};\nexports.spare = () => {};\n",
      },
      findings: [{ path: "tools.js", line: 2 }],
    },
    "a private name of a Python library": {
      files: { ...LIBRARY, "pkg/tools.py": "def used(): pass\ndef _spare(): pass\n" },
      findings: [{ path: "pkg/tools.py", line: 2 }],
    },
    "any name of a Python application": {
      files: { "main.py": "from tools import used\n", "tools.py": "def used(): pass\nclass Spare: pass\n" },
      findings: [{ path: "tools.py", line: 2 }],
    },
    "Go's unexported and internal names": {
      files: {
        "a.go": "package a\n// shut shuts.\nfunc shut() {}\n",
        "internal/b/b.go": "package b\nfunc Open() {}\n",
      },
      findings: [
        { path: "a.go", line: 3 },
        { path: "internal/b/b.go", line: 2 },
      ],
    },
  },
});
