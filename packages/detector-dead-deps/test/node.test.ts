import { type Files, testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import remove from "../src/remove-dead-dep.ts";

const listOf = (names: string) => Object.fromEntries(names.split(" ").map((name) => [name, "^1"]));
const json = (data: object) => `${JSON.stringify(data, null, 2)}\n`;
const app = (names: string, files: Files = {}, more = {}): Files => ({
  "package.json": json({ dependencies: listOf(names), ...more }),
  "index.js": "export {};\n",
  ...files,
});
const tools = (names: string, scripts: object, files: Files = {}): Files => ({
  "package.json": json({ devDependencies: listOf(names), scripts }),
  ...files,
});
const npmLock = (packages: object) => ({ "package-lock.json": { lockfileVersion: 3, packages } });
const at = (line: number, name: string, path = "package.json") => ({
  path,
  line,
  title: `${name} is declared but never used`,
});

testDetector(detector, {
  fixers: [remove],
  clean: {
    "every form of import": app("aa @b/bb cc dd ee", {
      "a.ts": 'import "aa/sub";\nrequire.resolve("@b/bb");\nawait import(`cc`);\n',
      "a.scss": '@import "~dd/main";\n',
      "a.html": '<script src="/node_modules/ee/a.js"></script>\n',
    }),
    "a path joined from parts": app("@oxc/core", { "a.js": 'join("node_modules", "@oxc", "core");\n' }),
    "a computed name": app("engine-one", { "a.js": "require(`engine-${kind}`);\n" }),
    "commands in scripts and CI": tools(
      "rimraf npm-run-all @biomejs/biome cspell",
      { a: "run-s b && biome check", b: "rimraf dist" },
      { ".github/workflows/a.yml": "run: npx cspell .\n" },
    ),
    "a command that the lockfile names": app(
      "oddly",
      npmLock({ "node_modules/oddly": { bin: { zap: "a.js" } } }),
      { scripts: { a: "zap" } },
    ),
    "any tool, while a script runs a command of unknown origin": tools("oddly", { a: "zap src" }),
    "a command that code starts": tools("rimraf", { a: "node ." }, { "a.js": 'execSync("rimraf dist");\n' }),
    "a tool with a config file": tools("nodemon", { a: "node ." }, { "nodemon.json": "{}" }),
    "short forms in config": tools(
      "eslint-plugin-import-x @babel/preset-env babel-loader postcss-nested",
      { a: "node ." },
      {
        ".eslintrc": '{ "extends": "plugin:import-x/errors" }',
        ".babelrc": '{ "presets": ["@babel/env"] }',
        "postcss.config.js": 'export default { plugins: { "postcss-nested": {} } };\n',
      },
    ),
    "a peer in npm's lockfile": app(
      "host",
      npmLock({ "node_modules/a": { peerDependencies: { host: "1" } } }),
    ),
    "a peer in pnpm's lockfile": app("host", {
      "pnpm-lock.yaml":
        "lockfileVersion: '9.0'\npackages:\n  a@1.0.0:\n    peerDependencies:\n      host: '1'\n",
    }),
    "a peer of an installed package": app("aa host", {
      "a.js": 'import "aa";\n',
      ".gitignore": "#\nnode_modules\n",
      "node_modules/aa/package.json": { peerDependencies: { host: "1" } },
    }),
    "a pin of what another package asks for": {
      ...app("aa", {
        "a.js": 'import "aa";\nimport "bb";\n',
        ...npmLock({ "node_modules/aa": { dependencies: { cc: "1" } } }),
      }),
      "package.json": { dependencies: { ...listOf("aa bb"), cc: "1.0.1" } },
    },
    "drivers and compilers": app("knex pg sass", { "a.js": 'import "knex";\n', "a.scss": "a {}\n" }),
    "types, global or of a package in use": app("aa @types/aa @types/chrome", { "a.ts": 'import "aa";\n' }),
    "the root's dependency that a member uses": app("aa", {
      "p/package.json": {},
      "p/a.js": 'import "aa";\n',
    }),
    "a member's dependency that is hoisted to another": {
      "p/package.json": { dependencies: listOf("aa") },
      "p/a.js": "export {};\n",
      "q/package.json": {},
      "q/a.js": 'import "aa";\n',
    },
    "a host's plugins": app("extra", { "p/package.json": { name: "extra", keywords: ["host-plugin"] } }),
    "a package that only brings others along": { "package.json": { dependencies: listOf("aa") } },
    "a fixture": { "test/a/package.json": { dependencies: listOf("aa") }, "test/a/a.js": "export {};\n" },
  },
  flagged: {
    "a name that is only a word, a prefix or history": {
      files: app("once used", {
        "a.js": '// Runs once.\nimport "once-more";\nimport "used";\nconst once = 1;\n',
        "README.md": "Run it once.\n",
        "CHANGELOG.md": 'Dropped `require("once")`.\n',
      }),
      findings: [at(3, "once")],
      fixed: { "package.json": json({ dependencies: listOf("used") }) },
    },
    "neighbours at both ends of a list": {
      files: app("aa bb used yy zz", { "a.js": 'import "used";\n' }),
      findings: [at(3, "aa"), at(4, "bb"), at(6, "yy"), at(7, "zz")],
      fixed: { "package.json": json({ dependencies: listOf("used") }) },
    },
    "a whole list, with its types": {
      files: app("@types/aa aa"),
      findings: [at(3, "@types/aa"), at(4, "aa")],
      fixed: { "package.json": json({ dependencies: {} }) },
    },
    "a tool that no script runs": {
      files: tools("mocha rimraf", { test: "NODE_ENV=test mocha" }, { "a.js": 'log("rimraf is gone");\n' }),
      findings: [at(4, "rimraf")],
      fixed: {
        "package.json": json({ devDependencies: listOf("mocha"), scripts: { test: "NODE_ENV=test mocha" } }),
      },
    },
    "a member's copy of what only its sibling uses, and declines for the lockfile": {
      files: {
        "pnpm-lock.yaml": "lockfileVersion: '9.0'\npackages:\n  aa@1.0.0: {}\n",
        "p/package.json": { dependencies: listOf("aa") },
        "p/a.js": "export {};\n",
        "q/package.json": { dependencies: listOf("aa") },
        "q/a.js": 'import "aa";\n',
      },
      findings: [at(3, "aa", "p/package.json")],
      says: /run `cd p && pnpm remove aa`/,
    },
    "an entry that was never locked": {
      files: app("aa", npmLock({})),
      findings: [at(3, "aa")],
      fixed: { "package.json": json({ dependencies: {} }) },
    },
  },
});
