#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout runs the workspace's own build; an installed copy has only dist/.
const built = ["../packages/cli/dist/bin.js", "../dist/dist/bin.js"]
  .map((file) => new URL(file, import.meta.url))
  .find((file) => existsSync(file));

if (built) await import(built.href);
else {
  process.stderr.write('bundlebox is not built yet.\nRun "npm run setup" in its folder.\n');
  process.exitCode = 2;
}
