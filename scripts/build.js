import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isInstalled, readJson, ROOT, runNode, runTool, toolEnvironment } from "./workspace.js";

const INSTALL_STAMP = path.join(ROOT, "node_modules/.installed");
const ADDON = path.join(ROOT, `packages/kernel-native/kernel-${process.platform}-${process.arch}.node`);

/** Set-up talks on standard error, so that `npm start -- scan --json` prints only JSON. */
const say = (/** @type {string} */ text) => process.stderr.write(`${text}\n`);

/**
 * Installs and builds whatever is out of date.
 * @param {{ verbose?: boolean }} [options]
 */
export function setUp({ verbose = false } = {}) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    say(`bundlebox needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
    process.exit(2);
  }
  const isFirstRun = install();
  turbo(["bundle", "declarations"]);

  if (!isInstalled("cargo")) {
    if (verbose || isFirstRun)
      say(
        "cargo was not found, so the native kernel is not built. The portable one gives the same answers, more slowly.",
      );
    return;
  }
  if (!fs.existsSync(ADDON))
    say("Building the native kernel with cargo; the first build takes a few minutes.");
  if (!turbo(["addon"], true))
    say("The native kernel did not build. The portable one gives the same answers, more slowly.");
  else if (verbose || isFirstRun) say("The native kernel is built.");
}

function install() {
  const lockfile = createHash("sha256")
    .update(fs.readFileSync(path.join(ROOT, "pnpm-lock.yaml")))
    .digest("hex");
  if (fs.existsSync(INSTALL_STAMP) && fs.readFileSync(INSTALL_STAMP, "utf8") === lockfile) return false;

  const launcher = process.env.npm_execpath;
  if (!launcher) {
    say('Run this through npm, as "npm run setup".');
    process.exit(2);
  }
  say("Installing dependencies.");
  const { packageManager } = readJson(path.join(ROOT, "package.json"));
  const pnpm = /pnpm[^/\\]*$/.test(launcher)
    ? []
    : ["exec", "--yes", `--package=${packageManager}`, "--", "pnpm"];
  runNode([launcher, ...pnpm, "install", "--frozen-lockfile", "--prod=false", "--reporter=append-only"], {
    // Without CI, pnpm stops to ask before it replaces a node_modules that npm made.
    env: { ...toolEnvironment(), CI: "true" },
    stdio: "pipe",
  });
  fs.writeFileSync(INSTALL_STAMP, lockfile);
  return true;
}

/**
 * @param {string[]} tasks
 * @param {boolean} [mayFail]
 */
function turbo(tasks, mayFail) {
  return runTool("turbo", "turbo", ["run", ...tasks, "--output-logs=errors-only"], {
    stdio: "pipe",
    mayFail,
  });
}
