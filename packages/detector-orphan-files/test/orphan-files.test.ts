import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import fixer from "../src/plan-orphan-disposition.ts";

const MODULE = "export const parse = () => {};\n";
const csv = { "plugins/csv.js": MODULE };

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "a file that a template import may load": {
      ...csv,
      "main.js": "await import(`./plugins/${name}.js`);\n",
    },
    "one that a joined path may load": {
      ...csv,
      "main.js": 'require(path.join(__dirname, "plugins", name));\n',
    },
    "one that a glob loads": { ...csv, "main.js": 'import.meta.glob("./plugins/*.js");\n' },
    "a Python plugin": {
      "main.py": 'import_module(f"shop.plugins.{name}")\n',
      "shop/plugins/csv.py": "def parse(): pass\n",
    },
    "a package that walks itself": {
      "checks/__init__.py": "register_all(__path__[0])\n",
      "checks/tabs.py": "def register(): pass\n",
    },
    "a module named in settings": {
      "settings.py": 'BACKEND = "shop.mailer.Backend"\n',
      "shop/mailer.py": "class Backend: pass\n",
    },
    "a package's entry, binary and script": {
      "package.json": {
        main: "dist/core.js",
        bin: { a: "./tool.js" },
        scripts: { seed: "tsx db/seed.ts --all" },
      },
      "src/core.ts": MODULE,
      "tool.js": MODULE,
      "db/seed.ts": MODULE,
    },
    "one that a page names": {
      ...csv,
      "index.html": '<script type="module" src="/plugins/csv.js"></script>\n',
    },
    "one imported through an alias": {
      ...csv,
      "tsconfig.json": { compilerOptions: { paths: { "~/*": ["./*"] } } },
      "main.ts": 'import "~/plugins/csv";\n',
    },
    "a framework's pages": {
      "package.json": { dependencies: { nuxt: "3" } },
      "composables/useCart.ts": MODULE,
    },
    "a folder of files that are all loaded some other way": {
      "rules/a.js": MODULE,
      "rules/b.js": MODULE,
      "rules/c.js": MODULE,
    },
    "a tool's own file": { "vitest.workspace.js": 'export default ["packages/*"];\n' },
    "a program": { "report.py": 'if __name__ == "__main__":\n    pass\n' },
    "a Rust module declared in a macro": {
      "src/lib.rs": "cfg_net! {\n    pub mod net;\n}\n",
      "src/net/mod.rs": "fn a() {}\n",
    },
    "a Go package that anyone may import": { "go.mod": "module m\n", "cart/cart.go": "package cart\n" },
  },
  flagged: {
    "a module outside a loader's folder": {
      files: {
        ...csv,
        "main.js": "await import(`./plugins/${name}.js`);\n",
        "old.js": `import "./helper.js";\n${MODULE}`,
        "helper.js": MODULE,
        "CHANGELOG.md": "Added old.js\n",
      },
      findings: [{ path: "old.js", line: 1, precision: "heuristic", evidence: "2 lines, declaring parse" }],
      says: /never been committed[^]*Only it imports helper\.js/,
    },
    "a Python module": {
      files: { "shop/__init__.py": "", "shop/old.py": "def a(): pass\n" },
      findings: [{ path: "shop/old.py", line: 1 }],
    },
    "a Rust file that no mod declares": {
      files: {
        "Cargo.toml": '[package]\nname = "a"\n',
        "src/lib.rs": "mod net;\n",
        "src/net.rs": "fn a() {}\n",
        "src/old.rs": "fn a() {}\n",
      },
      findings: [{ path: "src/old.rs", line: 1 }],
    },
    "a Go package that is the internal folder itself": {
      files: {
        "go.mod": "module m\n",
        "main.go": "package main\n\nvar l = 1\n",
        "internal/a.go": "package internal\n",
      },
      findings: [{ path: "internal/a.go", line: 1, rule: "package" }],
    },
    "an internal Go package, once": {
      files: {
        "go.mod": "module m\n",
        "internal/old/a.go": "package old\n",
        "internal/old/b.go": "package old\n",
      },
      findings: [{ path: "internal/old/a.go", line: 1, rule: "package" }],
    },
  },
});
