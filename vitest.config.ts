import { defineConfig } from "vitest/config";

// Imports resolve to source, while plugins load from their bundles as they do for users.
const conditions = ["@bundlebox/source", "node"];

// These limits only catch a hang; no test asserts on time.
const project = (name: string, include: string[], testTimeout: number): object => ({
  ssr: { resolve: { conditions } },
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
      project("quick", ["packages/*/test/**/*.test.ts", "e2e/quick/*.test.ts"], 180_000),
      project("slow", ["e2e/slow/*.test.ts"], 1_500_000),
    ],
  },
});
