import { defineConfig } from "vitest/config";

// Tests import source, while plugins load from their bundles as they do for users. An export condition
// would not do: vitest passes it on to Node, which would then hand the bundles TypeScript too.
const alias = [
  { find: /^@bundlebox\/([\w-]+)$/, replacement: `${import.meta.dirname}/packages/$1/src/index.ts` },
];

// These limits only catch a hang; no test asserts on time.
const project = (name: string, include: string[], testTimeout: number): object => ({
  resolve: { alias },
  test: {
    name,
    include,
    testTimeout,
    hookTimeout: testTimeout,
    isolate: false,
    server: { deps: { external: [/\/dist\//, /\/bb-test-/] } },
  },
});

export default defineConfig({
  test: {
    globalSetup: "e2e/support/name-skipped.js",
    maxWorkers: "100%",
    projects: [
      project("quick", ["{packages,examples}/*/test/**/*.test.ts", "e2e/quick/*.test.ts"], 180_000),
      project("slow", ["e2e/slow/*.test.ts"], 1_500_000),
    ],
  },
});
