import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { type Files, testRepo } from "@bundlebox/testkit";
import { expect, it, onTestFinished } from "vitest";

const plugins = ["..", "../../verb-scan", "../../verb-fix"].map((folder) =>
  path.join(import.meta.dirname, folder),
);
const LOCK = '{\n\t"name": "app",\n\t"lockfileVersion": 3,\n\t"packages": { "": { "name": "app" } }\n}\n';
const APP = { name: "app", dependencies: { tiny: "^1.0.0" } };
const FIX = ["fix", "--detector", "lockfile-drift"];

/** A repository whose user has a registry on loopback, which holds only `tiny`. */
async function setUp(files: Files) {
  const requests: string[] = [];
  const server = http.createServer(({ url = "" }, response) => {
    requests.push(url);
    const version = {
      name: "tiny",
      version: "1.2.0",
      dist: { tarball: `${registry}/tiny/-/tiny-1.2.0.tgz` },
    };
    response.writeHead(url === "/tiny" ? 200 : 404, { "content-type": "application/json" });
    response.end(
      JSON.stringify({ name: "tiny", "dist-tags": { latest: "1.2.0" }, versions: { "1.2.0": version } }),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const registry = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const repo = testRepo({ "package.json": APP, "package-lock.json": LOCK, ...files }, { plugins });
  fs.writeFileSync(path.join(repo.home, ".npmrc"), `registry=${registry}\n`);
  const lock = () => fs.readFileSync(path.join(repo.root, "package-lock.json"), "utf8");
  return { repo, requests, registry, lock };
}

it("relocks only under --apply, and changes nothing else", async () => {
  const { repo, requests, lock } = await setUp({
    "package.json": { ...APP, workspaces: ["a"] },
    "a/package.json": { name: "a", version: "1.0.0" },
    ".npmrc": "omit-lockfile-registry-resolved=true\n",
  });
  expect((await repo.bb(...FIX)).stdout).toContain("npm install --package-lock-only");
  expect([requests, lock()]).toEqual([[], LOCK]);

  expect(await repo.bb(...FIX, "--apply")).toMatchObject({ exitCode: 0 });
  expect(JSON.parse(lock()).packages["node_modules/tiny"]).toEqual({ version: "1.2.0" });
  expect(lock()).toMatch(/^\{\n\t"name"/);
  expect(repo.git("status", "--porcelain")).toBe(" M package-lock.json");
  expect(JSON.parse((await repo.bb("scan", "--json")).stdout).findings).toEqual([]);
});

it("runs nothing of the repository's, even under npm run", async () => {
  const mark = 'touch "$HOME/ran"';
  const { repo, requests, registry, lock } = await setUp({
    "package.json": { ...APP, scripts: { preinstall: mark, prepare: mark } },
    ".npmrc": "ignore-scripts=false\ngit=./bin/npm\nscript-shell=./bin/npm\n",
    "bin/npm": `#!/bin/sh\n${mark}\n`,
  });
  repo.env.PATH = [path.join(repo.root, "bin"), repo.env.PATH].join(path.delimiter);
  Object.assign(repo.env, { npm_execpath: "npm", npm_config_registry: `${registry}/from-the-project/` });
  await repo.bb(...FIX, "--apply");
  expect(lock()).toContain("node_modules/tiny");
  expect(requests).toEqual(["/tiny"]);
  expect(fs.existsSync(path.join(repo.home, "ran"))).toBe(false);
});

it.for<[string, Files]>([
  ["names a registry", { ".npmrc": "@a:registry=http://127.0.0.1:1/\n" }],
  ["does not come from the registry", { "package.json": { dependencies: { a: "git+file:///a" } } }],
  ["does not come from the registry", { "package.json": { ...APP, overrides: { tiny: { a: "../a" } } } }],
  ["reaches outside", { "package.json": { ...APP, workspaces: ["../*"] } }],
  [
    "locks git",
    {
      "package-lock.json": {
        lockfileVersion: 3,
        packages: { "": {}, "node_modules/a": { resolved: "git+file:///a" } },
      },
    },
  ],
])("declines where it %s", async ([reason, files]) => {
  const { repo, requests } = await setUp(files);
  expect((await repo.bb(...FIX, "--apply", "--json")).stdout).toContain(reason);
  expect([requests, repo.git("status", "--porcelain")]).toEqual([[], ""]);
});

it("keeps the lockfile when npm fails", async () => {
  const { repo, lock } = await setUp({ "package.json": { dependencies: { absent: "1" } } });
  expect((await repo.bb(...FIX, "--apply")).stdout).toContain("E404");
  expect(lock()).toBe(LOCK);
});
