// The way out of this repository: versions, a registry, the installer and updates.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { expect, it, onTestFinished } from "vitest";
import { bbRepo, ROOT } from "../support/bb.ts";
import { CALC, FIX, NEW_TEST } from "../support/calc.ts";
import { until } from "../support/fleet.ts";
import { start, strangersEnv, succeed } from "../support/processes.ts";
import { freePort } from "../support/redis.js";

const readJson = (file: string) => JSON.parse(fs.readFileSync(file, "utf8"));

async function startRegistry(folder: string) {
  const url = `http://127.0.0.1:${await freePort()}`;
  const config = {
    storage: "./storage",
    uplinks: {},
    max_body_size: "100mb",
    packages: { "**": { access: "$all", publish: "$all" } },
    log: { level: "error" },
  };
  writeFiles(folder, { "config.yaml": config });
  await succeed("npm", ["install", "--prefix", folder, "--ignore-scripts", "verdaccio@6.8.0"], {
    env: strangersEnv(),
  });
  const argv = ["node_modules/verdaccio/bin/verdaccio", "--config", "config.yaml", "--listen", url];
  const { child } = start(process.execPath, argv, { cwd: folder, env: {} });
  onTestFinished(() => void child.kill());
  await until(async () => expect((await fetch(`${url}/-/ping`)).ok).toBe(true));
  return url;
}

it("versions and publishes every package, from which the example distribution proves a task", async () => {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  repo.agent({ ...FIX, ...NEW_TEST });
  const [registry, clone] = [await startRegistry(`${repo.home}/registry`), `${repo.home}/clone`];
  // Our scope goes to that registry alone, whatever this machine's own settings say.
  const npmrc = `@bundlebox:registry=${registry}\n${registry.slice("http:".length)}/:_authToken=unused\n`;
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  writeFiles(clone, {
    ".npmrc": npmrc,
    ".changeset/trial.md": '---\n"@bundlebox/cli": patch\n---\n\nA trial release.\n',
  });
  const inClone = (line: string) => succeed("sh", ["-ec", line], { cwd: clone, env: strangersEnv() });
  await inClone("git checkout --quiet -B main; npm run setup; npm run version-packages");
  const { version } = readJson(`${clone}/package.json`);
  expect((await inClone(`node scripts/release-notes.js v${version}`)).stdout).toContain("A trial release.");
  await inClone(
    `npm_config_registry=${registry} PATH="$PWD/node_modules/.bin:$PATH" changeset publish --no-git-tag`,
  );
  expect(fs.readdirSync(`${repo.home}/registry/storage/@bundlebox`)).toEqual(
    fs.readdirSync(`${clone}/packages`),
  );

  const fixit = `${repo.home}/fixit`;
  fs.cpSync(`${ROOT}/examples/distribution/src`, `${fixit}/src`, { recursive: true });
  const manifest = fs
    .readFileSync(`${ROOT}/examples/distribution/package.json`, "utf8")
    .replaceAll("workspace:*", version);
  writeFiles(fixit, { ".npmrc": npmrc, "package.json": manifest });
  await succeed("npm", ["install", "--ignore-scripts", "--no-audit"], { cwd: fixit, env: strangersEnv() });
  const work = [`${fixit}/src/fixit.js`, "work", "Make add return the sum", "--apply", "--json"];
  const { stdout } = await succeed(process.execPath, work, { cwd: repo.root, env: repo.env });
  expect(JSON.parse(stdout).lanes).toMatchObject([{ status: "proven" }]);
});

it("installs from a git URL, takes a native kernel, and updates from there alone, asking once a day", async () => {
  const repo = bbRepo();
  const [source, prefix] = [`${repo.home}/the source`, `${repo.home}/my prefix`];
  repo.git("clone", "--quiet", ROOT, source);
  const env = { ...strangersEnv(), BB_HOME: `${repo.home}/.bundlebox` };
  const bb = async (...argv: string[]) =>
    JSON.parse((await start(`${prefix}/bin/bb`, [...argv, "--json"], { cwd: repo.root, env }).done).stdout);
  await succeed("sh", [`${ROOT}/install.sh`, `file://${source}`, prefix], { cwd: repo.home, env });

  expect(await bb("kernel")).toMatchObject({ kind: "portable" });
  expect((await bb("kernel", "install", `${ROOT}/README.md`, "--apply")).error.message).toContain(
    "cannot be used here",
  );
  await bb(
    "kernel",
    "install",
    `${ROOT}/packages/kernel-native/kernel-${process.platform}-${process.arch}.node`,
    "--apply",
  );
  expect((await bb("selftest")).trials.filter(({ state }) => state !== "passed")).toEqual([]);
  const { file } = await bb("kernel");
  fs.rmSync(path.join(path.dirname(file), "../detector-big-file/dist/index.js"));
  expect((await bb("selftest")).trials.filter(({ state }) => state === "failed")).toMatchObject([
    { name: "detectors" },
  ]);

  expect(await bb("update")).toMatchObject({ kind: "git", isCurrent: true });
  repo.git("-C", source, "commit", "--quiet", "--allow-empty", "--message", "Newer");
  expect(await bb("update")).toMatchObject({ isCurrent: true });
  const checks = `${repo.home}/.bundlebox/update-checks`;
  for (const name of fs.readdirSync(checks)) fs.utimesSync(path.join(checks, name), 1, 1);
  const latest = repo.git("-C", source, "rev-parse", "HEAD");
  expect(await bb("update")).toMatchObject({ isCurrent: false, latest });
  expect(await bb("update", "--apply")).toEqual({ updated: true, revision: latest });
  expect((await bb("selftest")).trials.filter(({ state }) => state === "failed")).toEqual([]);
});
