// Data that its format allows and JavaScript cannot hold.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { bbRepo, BIN } from "../support/bb.ts";

const LEVELS = 50_000;
// On one line, a file would be set aside as minified.
const DEEP = "[\n".repeat(LEVELS) + "]\n".repeat(LEVELS);
const CODE = {
  "package.json": { scripts: { test: "node a.js" } },
  "a.js": 'import "./b.js";\nimport "x";\n',
  "b.js": "export {};\n",
  "a.py": "import os\n",
  "src/lib.rs": "use x::y;\n",
};
const dotted = Array.from({ length: LEVELS }, () => "a").join(".");

it.for([
  ["YAML", { "pnpm-workspace.yaml": `packages:\n${"- ".repeat(LEVELS)}a\n` }],
  ["JSONC", { "tsconfig.json": `{"extends": ${DEEP}}` }],
  [
    "JSON",
    {
      "package.json": `{"name": "x", "exports": ${DEEP}, "workspaces": ${DEEP}, "scripts": {"test": "node a.js"}}`,
    },
  ],
  ["TOML", { "Cargo.toml": `a = ${DEEP}\n`, "pyproject.toml": `a = ${DEEP}\n` }],
  [
    "TOML keys",
    { "Cargo.toml": `[package.name.${dotted}]\n`, "pyproject.toml": `[project.scripts.${dotted}]\n` },
  ],
])("works beside a manifest that is 50,000 levels deep: %s", { timeout: 120_000 }, ([, files]) => {
  const repo = bbRepo({ ...CODE, ...files });
  for (const argv of [["gates"], ["scan"], ["pinpoint", "Fix a.js"], ["snapgen", "build"]]) {
    // In a process of its own, since the engine may abort.
    const options = {
      cwd: repo.root,
      env: repo.env,
      encoding: "utf8",
      timeout: 25_000,
      killSignal: "SIGKILL",
    };
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...argv], options);
    const overflow = /.*call stack.*/.exec(stdout + stderr)?.[0];
    expect.soft({ argv, status, overflow }, stderr).toEqual({ argv, status: 0 });
  }
});

it("refuses a whole number that would be sent rounded", async () => {
  const body = '{\n"id": 9007199254740993}';
  const repo = bbRepo({
    ".bundlebox/simulate/big.json": `{"request": {"method": "POST", "path": "/", "body": ${body}}}`,
    ".bundlebox/cookbook/me/persona.json": {},
    ".bundlebox/cookbook/me/scenarios/a/big.json": `{"steps": [{"do": "POST /", "body": ${body}}]}`,
  });
  const server = http.createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const base = `http://127.0.0.1:${server.address().port}`;
  for (const argv of [
    ["simulate", "run", "big", "--base", base],
    ["cookbook", "check"],
  ]) {
    const { stdout, stderr } = await repo.bb(...argv);
    expect.soft(stdout + stderr).toMatch(/big\.json:2.*9007199254740993.*rounded/);
  }
});
