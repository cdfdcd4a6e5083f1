import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo, ROOT } from "../support/bb.ts";
import { CALC, FIX, NEW_TEST } from "../support/calc.ts";
import { start } from "../support/processes.ts";

const run = (repo, script: string, ...argv: string[]) =>
  start(process.execPath, [path.join(ROOT, script), ...argv], { cwd: repo.root, env: repo.env }).done;

/** Every package that installing this one would bring. */
function closureOf(folder: string, found = new Set<string>()): Set<string> {
  const { dependencies = {} } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies).filter(
    (key) => key.startsWith("@bundlebox/") && !found.has(key),
  )) {
    closureOf(path.join(folder, "node_modules", name), found.add(name));
  }
  return found;
}

describe("the examples", () => {
  it("detector-plugin works from the user's plugin folder with no dependencies, from a scan to a proven lane", async () => {
    const repo = bbRepo({ "src/a.js": "it.only(1);\n" });
    fs.cpSync(
      path.join(ROOT, "examples/detector-plugin"),
      path.join(repo.home, ".bundlebox/plugins/focused"),
      { recursive: true, filter: (file) => !file.endsWith("node_modules") },
    );
    repo.agent({ "src/a.js": "it(1);\n" });
    expect((await repo.json("scan", "--only", "focused-tests")).findings).toMatchObject([
      { path: "src/a.js", line: 1 },
    ]);
    await repo.bb("compile");
    await repo.bb("route");
    expect((await repo.json("run", "--apply")).lanes).toMatchObject([{ status: "proven" }]);
  });

  it("distribution proves a task under its own name", async () => {
    const repo = bbRepo({ "package.json": {}, ...CALC });
    repo.agent({ ...FIX, ...NEW_TEST });
    const { exitCode, stdout } = await run(
      repo,
      "examples/distribution/src/fixit.js",
      "work",
      "Make add return the sum",
      "--apply",
    );
    expect({ exitCode, stdout }).toEqual({ exitCode: 0, stdout: expect.stringContaining("  proven  ") });
    // It has no `lanes` verb, so it must not point at one.
    expect(stdout).not.toMatch(/\bbb |lanes take/);
  });

  it("distribution holds nothing else", async () => {
    const plugins = [...closureOf(path.join(ROOT, "examples/distribution"))].filter((name) =>
      /\/(verb|adapter|detector|executor)-/.test(name),
    );
    const expected = [
      "adapter-custom",
      "executor-local",
      "verb-compile",
      "verb-finish",
      "verb-route",
      "verb-run",
      "verb-work",
    ];
    expect(plugins.toSorted()).toEqual(expected.map((name) => `@bundlebox/${name}`));

    const repo = bbRepo(CALC);
    const fixit = (...argv: string[]) => run(repo, "examples/distribution/src/fixit.js", ...argv);
    const help = (await fixit("--help")).stdout;
    expect(help).toContain("Usage: fixit <command>");
    expect([...new Set(help.match(/(?<=^ {2})[a-z]+/gm))].toSorted()).toEqual([
      "compile",
      "completion",
      "finish",
      "route",
      "run",
      "work",
    ]);
    expect((await fixit("scan")).stderr).toContain('There is no command "scan"');
    expect((await fixit("work", "Fix add", "--agent", "claude")).stderr).toContain(
      'There is no agent "claude"',
    );
  });

  it("programmatic plans a run through the API", async () => {
    const repo = bbRepo({ "src/a.js": "it.only(1);\n" });
    const { stdout } = await run(repo, "examples/programmatic/src/plan-findings.js", repo.root);
    expect(stdout).toMatch(
      /^found focused-tests at src\/a.js:1\nwould work on bb\/\w+-L1: Close 1 focused-tests finding in src\/a.js\n$/,
    );
  });

  it("shop is toured from a scan to a plan", async () => {
    const repo = bbRepo();
    Object.assign(repo.env, { TMPDIR: repo.home, BB_LANES_AGENT: "auto" });
    const { exitCode, stdout } = await run(repo, "scripts/tour.js");
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/Unresolved merge conflict[^]*FITS[^]*wave 1[^]*claude -p[^]*## src\/cart.js/);
  });
});
