// The benchmarks take too long to run here, and nothing else notices when an internal export that they use goes.
import fs from "node:fs";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { loadInternals } from "../../benchmarks/ranker/internals.js";
import { ROOT } from "../../scripts/workspace.js";

const othersStayOut = {
  name: "others-stay-out",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === "entry-point" || path.startsWith("@bundlebox/") ? undefined : { external: true },
    ),
};

it("finds every name that a benchmark imports", async () => {
  const { errors } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["benchmarks/*.js"],
    outdir: "unwritten",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    logLevel: "silent",
    plugins: [othersStayOut],
  }).catch((failure) => failure);
  expect(errors.map(({ location, text }) => `${location?.file}: ${text}`)).toEqual([]);
});

it("finds every step of the ranker that its fitting calls", async () => {
  const scripts = [
    "fit-ranker.js",
    ...fs.readdirSync(`${ROOT}/benchmarks/ranker`).map((name) => `ranker/${name}`),
  ];
  const called = scripts.flatMap(
    (script) => fs.readFileSync(`${ROOT}/benchmarks/${script}`, "utf8").match(/(?<=\bbb\.)\w+/g) ?? [],
  );
  expect(called).toContain("locate");
  expect(Object.keys(await loadInternals())).toEqual(expect.arrayContaining(called));
});
