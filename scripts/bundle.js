// Bundles each package alone into its own dist. What it lists as a dependency stays external;
// its devDependencies are compiled in, which roughly halves start-up. Arguments name the folders to build.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { bundleForHooks } from "./bundle-for-hooks.js";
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
  if (forHooks.length > 0) await bundleForHooks(folder, forHooks, requireBuiltins);

  // What runs in a browser becomes dist/page.js and dist/page.css.
  const page = path.join(folder, "src/page/main.tsx");
  if (fs.existsSync(page)) {
    await build({ entryPoints: { page }, outdir: dist, bundle: true, minify: true, logLevel: "warning" });
  }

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
const named = process.argv.slice(2);
const names = named.length > 0 ? named : fs.readdirSync(packages);
await Promise.all(names.map((name) => bundle(path.join(packages, name))));
