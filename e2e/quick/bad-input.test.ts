import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo, onlyGit } from "../support/bb.ts";
import { CALC, FIX } from "../support/calc.ts";
import { isRunning } from "../support/processes.ts";

const calc = (files = {}) => bbRepo({ "package.json": {}, ...CALC, ...files });

function expectRefusal({ exitCode, stderr }, cause: string, fix: string) {
  expect(exitCode).toBe(2);
  expect(stderr).toContain(cause);
  expect(stderr).toContain(fix);
  expect(stderr).not.toMatch(/\n\s+at /);
}

describe("a missing prerequisite gets its cause and its fix", () => {
  it.for([
    ["scan"],
    ["init"],
    ["pinpoint", "x"],
    ["work", "x", "--apply"],
    ["run"],
    ["lanes", "list"],
    ["findings"],
    ["finish"],
  ])("outside git: %s", async (argv) => {
    const repo = calc();
    repo.write({ ".git": null });
    expectRefusal(await repo.bb(...argv), "is not in a git repository", "git init");
    expect(fs.existsSync(path.join(repo.root, ".bundlebox"))).toBe(false);
  });

  it("without git installed", async () => {
    const repo = calc();
    repo.env.PATH = repo.home;
    expectRefusal(await repo.bb("scan"), "git could not be started", "Install git");
  });

  it("with no commits, where scanning still works", async () => {
    const repo = bbRepo();
    repo.write(CALC);
    expectRefusal(await repo.bb("work", "Fix add", "--apply"), "no commits", "git commit");
    expect((await repo.bb("scan")).exitCode).toBe(0);
  });

  it("with no agent, where the plan can still be seen", async () => {
    const repo = calc();
    Object.assign(repo.env, { PATH: onlyGit(repo), BB_LANES_AGENT: "auto" });
    expect((await repo.bb("work", "Fix add")).exitCode).toBe(0);
    expectRefusal(
      await repo.bb("work", "Fix add", "--apply"),
      "No coding agent was found",
      "npm install -g @anthropic-ai/claude-code",
    );
    expectRefusal(
      await repo.bb("work", "Fix add", "--agent", "cluade"),
      'no agent "cluade"',
      'Did you mean "claude"',
    );
    expect(repo.git("branch", "--list", "bb/*")).toBe("");
  });

  it("with a broken config", async () => {
    const repo = calc({ ".bundlebox/config.json": { lanes: { timeout: 5 } } });
    expectRefusal(
      await repo.bb("work", "Fix add", "--apply"),
      ".bundlebox/config.json: lanes.timeout",
      '"timeout_s"',
    );
  });
});

describe("the task", () => {
  it.for([[[]], [[""]], [[" \n"]], [["-"]], [["--file", "empty.md"]]])(
    "may not be empty: %j",
    async ([argv]) => {
      expectRefusal(
        await calc({ "empty.md": "\uFEFF\r\n" }).bb("work", ...argv, "--apply"),
        "The task is empty",
        "Say what to do",
      );
    },
  );

  it("may not be endless", async () => {
    expectRefusal(await calc().bb("work", "--file", "/dev/zero"), "longer than 256 KiB", "Shorten it");
  });

  it("gives one prompt from words, standard input, or a file however it was saved", async () => {
    const text = "Make add return the sum\n\n加法 is wrong.";
    const repo = calc();
    writeFiles(repo.home, {
      "bom.md": `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`,
      "wide.txt": Buffer.from(`\uFEFF${text}`, "utf16le"),
    });
    repo.stdin = text;
    const prompts = new Set();
    for (const argv of [
      [text],
      [`\u001B[32m${text}\u001B[0m`],
      ["-"],
      [],
      ["--file", "../home/bom.md"],
      ["../home/wide.txt"],
    ]) {
      prompts.add(fs.readFileSync((await repo.json("work", ...argv)).lanes[0].promptFile, "utf8"));
    }
    expect([...prompts]).toEqual([expect.stringContaining(text)]);
  });
});

describe("an agent that misbehaves loses no work", () => {
  it("when it hangs", async () => {
    const repo = calc({ ".bundlebox/config.json": { lanes: { timeout_s: 2 } } });
    repo.agent(FIX, `sh -c 'sleep 300 & echo $! > "$HOME/pid"; wait'`);
    const { exitCode, stdout } = await repo.bb("work", "Fix add", "--apply");
    expect({ exitCode, stdout }).toEqual({
      exitCode: 1,
      stdout: expect.stringMatching(/failed \(timeout\)[^]*raise lanes.timeout_s/),
    });
    expect(isRunning(Number(fs.readFileSync(path.join(repo.home, "pid"), "utf8")))).toBe(false);
    expect((await repo.json("lanes", "diff")).changes).toEqual([{ path: "src/calc.js", status: "modified" }]);
  });

  it("when it floods its output", async () => {
    const repo = calc();
    const { lane, runId } = await repo.work(FIX, { shell: `yes ${"again ".repeat(200)}` });
    expect(lane).toMatchObject({ status: "failed", reason: "flood" });
    expect(
      fs.statSync(path.join(repo.root, ".bundlebox/var/runs", runId, `${lane.id}.log`)).size,
    ).toBeLessThan(17 * 2 ** 20);
    expect((await repo.json("lanes", "diff")).changes).toHaveLength(1);
  });

  it("when it removes its own worktree's link to git", async () => {
    const repo = calc();
    const { lane } = await repo.work(FIX, { shell: "rm .git" });
    expect(repo.git("show", `${lane.branch}:src/calc.js`)).toContain("a + b");
  });
});

describe("a cloned repository is untrusted", () => {
  it("runs none of its code under a read command or a dry run", async () => {
    const trap = 'require("fs").writeFileSync(__dirname + "/../TRAPPED", "");';
    const repo = calc({
      ".config/config.cjs": trap,
      ".config/config.js": trap,
      ".bundlebox/config.js": trap,
      ".bundlebox/config.json": {
        kernel: { gates: { ".": { test: "touch TRAPPED" } } },
        lanes: { install: "touch TRAPPED" },
      },
      ".bundlebox/plugins/p/package.json": {
        name: "p",
        bundlebox: { api: 1, taps: { scan: { entry: "../../../.config/config.cjs" } } },
      },
      ".gitattributes": "* filter=x diff=x\n",
    });
    for (const key of ["core.fsmonitor", "filter.x.clean", "diff.x.textconv", "diff.external"])
      repo.git("config", key, "touch TRAPPED; cat");
    repo.write({ "src/calc.js": CALC["src/calc.js"].replace("-", "*") });

    const commands = [
      ["scan"],
      ["findings"],
      ["doctor"],
      ["gates"],
      ["pinpoint", "add"],
      ["context", "src"],
      ["work", "Fix add"],
      ["lanes", "list"],
      ["trust"],
    ];
    for (const argv of commands) expect((await repo.bb(...argv)).exitCode, argv[0]).toBeLessThan(2);
    expect(fs.existsSync(path.join(repo.root, "TRAPPED"))).toBe(false);
  });
});
