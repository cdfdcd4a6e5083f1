// The ranker's steps are not exported by its package, so they are compiled here from the same source.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOT } from "../../scripts/workspace.js";

const SOURCES = {
  "lib-locate": [
    "history",
    "locate",
    "model",
    "passes",
    "roles",
    "survey",
    "signals/confidence",
    "signals/spans",
    "task/task",
  ],
  "lib-brief": ["task-brief", "task-ground"],
  "verb-bench": [
    "o200k",
    "swebench/dataset",
    "swebench/plain",
    "swebench/score",
    "swebench/subjects",
    "swebench/summary",
  ],
};

export async function loadInternals() {
  const inPackage = (...segments) => path.join(ROOT, "packages", ...segments);
  const exported = Object.entries(SOURCES).flatMap(([name, files]) =>
    files.map((file) => `export * from ${JSON.stringify(inPackage(name, "src", `${file}.ts`))};`),
  );
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bb-ranker-"));
  const outfile = path.join(folder, "internals.mjs");
  await build({
    stdin: {
      contents: `${exported.join("\n")} export { languageOf } from "@bundlebox/kernel"; export { createBundlebox } from "@bundlebox/core"; export { readBlobs } from "@bundlebox/lib-git"; export { decodeText } from "@bundlebox/lib-text"; export { readHistory } from "@bundlebox/lib-locate";`,
      resolveDir: ROOT,
    },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    banner: {
      js: `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);`,
    },
    plugins: [
      {
        name: "workspace",
        setup: ({ onResolve }) =>
          onResolve({ filter: /^@bundlebox\// }, ({ path: specifier }) => {
            const [, name, entry = "index"] = specifier.split("/");
            if (name === "lib-locate") return { path: inPackage(name, "src/index.ts") };
            return { path: pathToFileURL(inPackage(name, `dist/${entry}.js`)).href, external: true };
          }),
      },
    ],
  });
  try {
    return await import(pathToFileURL(outfile).href);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
