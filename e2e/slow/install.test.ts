// Installs what is committed, as a stranger would, and runs the main job from outside the checkout.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, vi } from "vitest";
import { bbRepo, ROOT } from "../support/bb.ts";
import { CALC, FIX, NEW_TEST } from "../support/calc.ts";
import { start, strangersEnv, succeed } from "../support/processes.ts";

const WORK = ["work", "Make add return the sum", "--apply", "--json"];

function project() {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  repo.agent({ ...FIX, ...NEW_TEST });
  return repo;
}

async function expectMainJob(repo, prefix: string, kernel: string) {
  const bb = (...argv: string[]) =>
    succeed(path.join(prefix, "bin/bb"), argv, {
      cwd: repo.root,
      env: { ...repo.env, BB_KERNEL: undefined },
    });
  expect(JSON.parse((await bb(...WORK)).stdout).lanes).toMatchObject([{ status: "proven" }]);
  expect((await bb("doctor")).stdout).toMatch(new RegExp(`kernel +${kernel}`));

  await bb("wire", "--agents", "claude", "--apply");
  const read = (file: string) => JSON.parse(fs.readFileSync(path.join(repo.root, file), "utf8"));
  const options = { cwd: repo.root, env: { ...repo.env, BB_KERNEL: undefined }, encoding: "utf8" } as const;
  const input = JSON.stringify({
    session_id: "s",
    hook_event_name: "UserPromptSubmit",
    prompt: "Make add in calc.js return the sum",
  });
  const [{ command }] = read(".claude/settings.local.json").hooks.UserPromptSubmit[0].hooks;
  expect(execFileSync("sh", ["-c", command], { ...options, input })).toContain("src/calc.js");
  const server = read(".mcp.json").mcpServers.bundlebox;
  const { child, output, done } = start(server.command, server.args, { ...options, stdio: "pipe" });
  const params = { name: "bb_skeleton", arguments: { file: "src/calc.js" } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`);
  await vi.waitUntil(() => output.stdout, 60_000);
  child.stdin.end();
  expect((await done).stdout).toContain("exports.half");
}

/** A scaffold passes its own test, and works once it is packed and added. */
async function expectScaffolds(repo, prefix: string) {
  const env = { ...repo.env, PATH: `${prefix}/bin:${repo.env.PATH}`, npm_config_offline: "true" };
  const shell = (line: string) => succeed("sh", ["-ec", line], { cwd: repo.home, env });
  await shell("bb plugins new distribution ours --apply; cd ours; npm install; npm test");
  await shell("bb plugins new detector notes --apply; cd notes; npm test; npm pack --pack-destination ..");
  await shell("rm -r notes; bb plugins add ./notes-0.1.0.tgz --apply");
  repo.write({ "late.js": "// DO NOT SHIP\n" });
  expect((await shell("bb scan --only notes --cwd ../repo")).stdout).toContain("late.js");
}

describe("installing", () => {
  it("from the tarball needs no network and no scripts, and brings the native kernel, the API and its types", async () => {
    const repo = project();
    const env = strangersEnv({ withCargo: true });
    await succeed("npm", ["pack", "--pack-destination", repo.home], { cwd: ROOT, env });
    const tarball = path.join(
      repo.home,
      fs.readdirSync(repo.home).find((name) => name.endsWith(".tgz")),
    );
    const offline = ["--offline", "--ignore-scripts", tarball];
    await succeed("npm", ["install", "--global", "--prefix", `${repo.home}/prefix`, ...offline], {
      cwd: repo.home,
      env,
    });
    await expectMainJob(repo, `${repo.home}/prefix`, "native");
    await expectScaffolds(repo, `${repo.home}/prefix`);

    const app = path.join(repo.home, "app");
    const use =
      'import { createBundlebox } from "bundlebox";\nconst bb = await createBundlebox({ cwd: "../../repo" });\n';
    writeFiles(app, {
      "package.json": { type: "module" },
      "use.js": `${use}console.log((await bb.call("pinpoint", { task: "add" })).files[0].path);\n`,
      "typed.ts": `${use}export const line: number | undefined = (await bb.call("scan")).findings[0]?.line;\n// @ts-expect-error\nawait bb.call("scan", { only: 1 });\n`,
    });
    await succeed("npm", ["install", ...offline], { cwd: app, env });
    expect((await succeed(process.execPath, ["use.js"], { cwd: app, env: repo.env })).stdout).toBe(
      "src/calc.js\n",
    );
    await succeed(
      path.join(ROOT, "node_modules/.bin/tsc"),
      ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck", "typed.ts"],
      { cwd: app, env },
    );
  });

  it("from a git URL works without Rust", async () => {
    const repo = project();
    const prefix = path.join(repo.home, "prefix");
    await succeed("npm", ["install", "--global", "--prefix", prefix, `git+file://${ROOT}`], {
      cwd: repo.home,
      env: strangersEnv(),
    });
    await expectMainJob(repo, prefix, "portable");
  });

  it("is not needed in a fresh clone, where npm start does the set-up and says what it left out", async () => {
    const repo = project();
    const clone = path.join(repo.home, "a clone");
    execFileSync("git", ["clone", "--quiet", ROOT, clone]);
    expect(await start(process.execPath, ["bin/bb.js"], { cwd: clone }).done).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("npm run setup"),
    });

    const env = {
      ...strangersEnv(),
      BB_HOME: `${repo.home}/.bundlebox`,
      BB_LANES_CUSTOM_COMMAND: `cp -R ${repo.home}/edits/. .`,
    };
    const { stdout, stderr } = await succeed(
      "npm",
      ["start", "--silent", "--", ...WORK, "--cwd", "../../repo"],
      { cwd: clone, env },
    );
    expect(JSON.parse(stdout).lanes).toMatchObject([{ status: "proven" }]);
    expect(stderr).toContain("cargo was not found");
  });
});
