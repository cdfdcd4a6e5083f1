// Bundles each package alone into its own dist. What it lists as a dependency stays external;
// its devDependencies are compiled in, which roughly halves start-up.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { readJson, ROOT } from "./workspace.js";

// Bundled CommonJS code still calls require() for Node's own modules.
const REQUIRE_SHIM = `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __builtin = require;`;

/**
 * Importing one of Node's modules evaluates all of its lazy exports, such as Web Crypto, which require() does not.
 * Each importer gets a stand-in of its own, since a shared one would become one more chunk to load.
 * @type {import("esbuild").Plugin}
 */
const requireBuiltins = {
  name: "require-builtins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path: name, kind, importer }) =>
      kind === "import-statement"
        ? { path: name, suffix: `?${importer}`, namespace: "builtin", sideEffects: false }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "builtin" }, async ({ path: name }) => ({
      contents: Object.keys(await import(name))
        .map((key) => {
          const value = `/* @__PURE__ */ (() => __builtin("${name}")${key === "default" ? "" : `.${key}`})()`;
          return key === "default" ? `export default ${value};` : `export const ${key} = ${value};`;
        })
        .join("\n"),
    }));
  },
};

/** @type {import("esbuild").Plugin} */
const keepDynamicImports = {
  name: "keep-dynamic-imports",
  setup: (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ kind, path: target }) =>
      kind === "dynamic-import" || kind === "require-resolve"
        ? { path: target.replace(/\.ts$/, ".js"), external: true }
        : undefined,
    ),
};

/**
 * Code that is compiled in from another of our packages must still find that package's own dependencies.
 * @type {import("esbuild").Plugin}
 */
const resolveFromOrigin = {
  name: "resolve-from-origin",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
      const [origin] = path.relative(path.join(ROOT, "packages"), file).split(path.sep);
      const contents = fs
        .readFileSync(file, "utf8")
        .replaceAll(
          "createRequire(import.meta.url)",
          `createRequire(require.resolve("@bundlebox/${origin}"))`,
        );
      return { contents, loader: "ts" };
    }),
};

/**
 * What runs on every tool call of an agent is one CommonJS file that holds all it imports statically,
 * since starting the ES module loader would take most of its time.
 * @param {string} folder
 * @param {string[]} entries
 */
function bundleForHooks(folder, entries) {
  return build({
    entryPoints: entries.map((name) => path.join(folder, "src", `${name}.ts`)),
    outdir: path.join(folder, "dist"),
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    conditions: ["@bundlebox/source"],
    minifyWhitespace: true,
    minifySyntax: true,
    footer: { js: "module.exports = module.exports.default ?? module.exports;" },
    plugins: [keepDynamicImports, resolveFromOrigin],
    logLevel: "warning",
  });
}

/** @param {string} folder */
async function bundle(folder) {
  const manifest = readJson(path.join(folder, "package.json"));
  // Every "./dist/x.js" that package.json names is built from src/x.ts.
  const entries = new Set(JSON.stringify(manifest).match(/(?<="\.\/dist\/)[\w-]+(?=\.js")/g));
  if (entries.size === 0) return;

  const dist = path.join(folder, "dist");
  for (const name of fs.existsSync(dist) ? fs.readdirSync(dist) : []) {
    if (name !== "types") fs.rmSync(path.join(dist, name), { recursive: true });
  }
  await build({
    entryPoints: [...entries].map((name) => path.join(folder, "src", `${name}.ts`)),
    outdir: dist,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    minifySyntax: true,
    define: { __filename: "import.meta.filename" },
    legalComments: "linked",
    banner: { js: REQUIRE_SHIM },
    external: ["typescript", ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })],
    plugins: [requireBuiltins],
    logLevel: "warning",
  });

  const forHooks = [...new Set(JSON.stringify(manifest).match(/(?<="\.\/dist\/)[\w-]+(?=\.cjs")/g))];
  if (forHooks.length > 0) await bundleForHooks(folder, forHooks);

  // The grammar packages are 97 MB with their sources; only their wasm ships.
  for (const name of Object.keys(manifest.devDependencies ?? {}).filter((key) =>
    key.startsWith("tree-sitter-"),
  )) {
    const grammar = path.join(folder, "node_modules", name);
    for (const file of fs.readdirSync(grammar).filter((entry) => /(?<!_only)\.wasm$/.test(entry))) {
      fs.copyFileSync(path.join(grammar, file), path.join(dist, file));
    }
  }
}

const packages = path.join(ROOT, "packages");
await Promise.all(fs.readdirSync(packages).map((name) => bundle(path.join(packages, name))));
