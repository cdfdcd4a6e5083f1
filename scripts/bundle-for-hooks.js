// What an agent waits for on each event is one CommonJS file that holds all it imports, our own libraries
// included: starting the ES module loader, and resolving each package, would take most of its time.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { readJson, ROOT } from "./workspace.js";

const PACKAGES = path.join(ROOT, "packages");

// `require.resolve` would start the ES module resolver to read the package's `exports`.
const PRELUDE = `"use strict";
const __builtin = require, __entries = {};
const __entryOf = (name) => __entries[name] ??= require("fs").realpathSync.native(
  require.resolve.paths(name).map((folder) => folder + "/" + name + "/dist/index.js").find(require("fs").existsSync));`;

/** @param {string} file */
const packageOf = (file) => path.relative(PACKAGES, file).split(path.sep)[0] ?? "";

/**
 * Code that is compiled in from another package still finds that package's files and dependencies.
 * @param {string} own
 * @returns {import("esbuild").Plugin}
 */
const inline = (own) => ({
  name: "inline",
  setup({ onLoad, onResolve }) {
    const entryOf = (/** @type {string} */ name) =>
      name === own ? "__filename" : `__entryOf("@bundlebox/${name}")`;
    onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
      const url = `require("url").pathToFileURL(${entryOf(packageOf(file))}).href`;
      return { contents: fs.readFileSync(file, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
    });
    onResolve({ filter: /^[^.]|\.cjs$/ }, ({ path: target, kind, importer, namespace }) => {
      const origin = packageOf(importer);
      // A package that the entry imports dynamically is the way to keep something rare out of the file.
      const isLeftOut = origin === own && kind !== "import-statement";
      if (isLeftOut || namespace === "dependency") return { path: target, external: true };
      if (origin === ".." || target.startsWith("@bundlebox/")) return undefined;
      const { dependencies = {} } = readJson(path.join(PACKAGES, origin, "package.json"));
      return target in dependencies
        ? { path: target, namespace: "dependency", pluginData: origin }
        : undefined;
    });
    onLoad({ filter: /./, namespace: "dependency" }, ({ path: target, pluginData }) => ({
      contents: `module.exports = require("module").createRequire(${entryOf(pluginData)})("${target}");`,
    }));
  },
});

/**
 * @param {string} folder
 * @param {string[]} entries
 * @param {import("esbuild").Plugin} requireBuiltins
 */
export function bundleForHooks(folder, entries, requireBuiltins) {
  return build({
    entryPoints: entries.map((name) => path.join(folder, "src", `${name}.ts`)),
    outdir: path.join(folder, "dist"),
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    conditions: ["@bundlebox/source"],
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    minifySyntax: true,
    banner: { js: PRELUDE },
    footer: { js: "module.exports = module.exports.default ?? module.exports;" },
    plugins: [requireBuiltins, inline(path.basename(folder))],
    logLevel: "warning",
  });
}
