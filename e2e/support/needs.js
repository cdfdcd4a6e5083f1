import { spawnSync } from "node:child_process";
import fs from "node:fs";

const runs = (program, ...args) => spawnSync(program, args, { stdio: "ignore" }).status === 0;

const PROBES = {
  "the native kernel": () =>
    fs.existsSync(
      new URL(
        `../../packages/kernel-native/kernel-${process.platform}-${process.arch}.node`,
        import.meta.url,
      ),
    ),
  cargo: () => runs("cargo", "--version"),
  gh: () => runs("gh", "--version"),
  go: () => runs("go", "version"),
  "util-linux script": () => runs("script", "--version"),
  python3: () => runs("python3", "--version"),
  pytest: () => runs("pytest", "--version"),
};

const known = new Map();

/** For `it.skipIf(lacks("go"))`. */
export function lacks(need) {
  if (!known.has(need)) known.set(need, !PROBES[need]());
  return known.get(need);
}

export function whatIsLacking() {
  return Object.keys(PROBES).filter(lacks);
}
