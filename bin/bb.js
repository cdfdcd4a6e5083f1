#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout runs the workspace's own build; an installed copy has only dist/.
const built = ["../packages/cli/dist/bin.js", "../dist/dist/bin.js"]
  .map((file) => new URL(file, import.meta.url))
  .find((file) => existsSync(file));
const [command, ...rest] = process.argv.slice(2);

if (!built) {
  process.stderr.write('bundlebox is not built yet.\nRun "npm run setup" in its folder.\n');
  process.exitCode = 2;
} else if (command === "hook" && rest[0] && !rest.some((word) => /^-(?!-scope$)/.test(word))) {
  // An agent runs this on every tool call, so it branches off before the command line loads.
  const { createRequire } = await import("node:module");
  const { fileURLToPath } = await import("node:url");
  createRequire(built)("@bundlebox/lib-hook/run")([...rest, "--from", fileURLToPath(new URL("..", built))]);
} else await import(built.href);
