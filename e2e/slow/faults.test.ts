import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, vi } from "vitest";
import { bbRepo, BIN, ROOT } from "../support/bb.ts";
import { CALC, FIX, NEW_TEST } from "../support/calc.ts";
import { isRunning, start, startBb } from "../support/processes.ts";

const calc = (files = {}) => bbRepo({ "package.json": {}, ...CALC, ...files });
const HANG = 'sleep 300 & echo $! > "$HOME/pid"; wait';

function pidOfHang(repo): Promise<number> {
  const file = path.join(repo.home, "pid");
  return vi.waitUntil(() => fs.existsSync(file) && Number(fs.readFileSync(file, "utf8")), 120_000);
}

describe("an interrupted run", () => {
  it.for(["SIGINT", "SIGTERM"] as const)(
    "on %s ends the agent, commits its work and offers to resume",
    async (signal) => {
      const repo = calc();
      repo.agent(FIX, HANG);
      const { child, done } = startBb(repo, "work", "Fix add", "--apply");
      const pid = await pidOfHang(repo);
      child.kill(signal);
      expect(await done).toMatchObject({
        exitCode: 130,
        stdout: expect.stringMatching(/interrupted[^]*Next: bb run --resume --apply/),
      });
      expect(isRunning(pid)).toBe(false);

      repo.agent(NEW_TEST);
      expect((await repo.json("run", "--resume", "--apply")).lanes).toMatchObject([
        { status: "proven", attempts: 2 },
      ]);
    },
  );

  it("is left alone while it lives, and is reconciled by the next command after a kill", async () => {
    const repo = calc();
    repo.agent(FIX, HANG);
    const { child, done } = startBb(repo, "work", "Fix add", "--apply");
    const pid = await pidOfHang(repo);
    expect((await repo.json("lanes", "list")).lanes).toMatchObject([{ status: "running" }]);
    expect((await repo.json("run", "--apply")).error.message).toContain("is running");
    expect((await repo.json("lanes", "clean", "--unmerged", "--apply")).lanes).toMatchObject([
      { action: "keep" },
    ]);
    child.kill("SIGKILL");
    await done;
    expect(isRunning(pid)).toBe(true);

    const {
      lanes: [lane],
      stderr,
    } = await repo.json("lanes", "list");
    expect([lane.status, isRunning(pid), stderr]).toEqual([
      "interrupted",
      false,
      expect.stringContaining("bb run --resume"),
    ]);
    fs.rmSync(lane.worktree, { recursive: true });
    repo.agent(NEW_TEST);
    expect((await repo.json("run", "--resume", "--apply")).lanes).toMatchObject([{ status: "proven" }]);
  });

  it("when killed while judging, is judged again with no new attempt", async () => {
    const hangOnOldCode = `test -e test/add.test.js && grep -q 'a - b' src/calc.js && test ! -e "$HOME/pid" && { ${HANG}; }; node --test`;
    const repo = calc({ ".bundlebox/config.json": { kernel: { gates: { ".": { test: hangOnOldCode } } } } });
    repo.agent({ ...FIX, ...NEW_TEST });
    const { child, done } = startBb(repo, "work", "Fix add", "--apply");
    await pidOfHang(repo);
    child.kill("SIGKILL");
    await done;
    expect((await repo.json("run", "--resume", "--apply")).lanes).toMatchObject([
      { status: "proven", attempts: 1 },
    ]);
  });

  it("goes on when the reader of its output leaves", async () => {
    const repo = calc();
    repo.agent({ ...FIX, ...NEW_TEST });
    await start("sh", ["-c", `'${process.execPath}' '${BIN}' work 'Fix add' --apply 2>&1 | head -1`], {
      cwd: repo.root,
      env: repo.env,
    }).done;
    expect((await repo.json("lanes", "list")).lanes).toMatchObject([{ status: "proven" }]);
  });
});

describe("the ledger", () => {
  it("loses nothing to writers that create it together", async () => {
    const repo = calc();
    const writer = `const { createBundlebox } = await import(${JSON.stringify(path.join(ROOT, "packages/core/dist/index.js"))});
      const { ledger } = await createBundlebox();
      for (let n = 0; n < 50; n++) ledger.append("race", "entry", { n });`;
    const writers = Array.from(
      { length: 16 },
      () =>
        start(process.execPath, ["--input-type=module", "-e", writer], { cwd: repo.root, env: repo.env })
          .done,
    );
    expect((await Promise.all(writers)).map(({ stderr }) => stderr).join("")).toBe("");
    expect((await repo.host()).ledger.read({ stream: "race" })).toHaveLength(800);
  });

  it("still answers read commands on a read-only checkout, and refuses to spend", async () => {
    const repo = calc({ "README.md": "[a](gone.md)\n" });
    repo.agent(FIX);
    await repo.bb("scan");
    const readOnly = (...argv: string[]) => {
      const script =
        'mount --bind "$PWD" "$PWD" && mount -o remount,ro,bind "$PWD" && cd "$PWD" && exec "$@"';
      return start(
        "unshare",
        ["--map-root-user", "--mount", "sh", "-c", script, "sh", process.execPath, BIN, ...argv],
        { cwd: repo.root, env: repo.env },
      ).done;
    };
    for (const verb of ["scan", "findings"]) {
      expect(await readOnly(verb)).toEqual({
        exitCode: 0,
        stdout: expect.stringContaining("gone.md"),
        stderr: expect.stringContaining("not recorded"),
      });
    }
    expect(await readOnly("work", "Fix add", "--apply")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("writable"),
    });
  });
});

describe("an editable Python install", () => {
  const FILES = {
    ".gitignore": ".venv\n__pycache__\n*.egg-info\n",
    "pyproject.toml":
      '[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"\n[project]\nname = "calc"\nversion = "1"\ndescription = ""\ndependencies = ["six"]\n',
    "src/calc/__init__.py": "def add(a, b):\n    return a - b\n",
    "tests/test_zero.py": "from calc import add\n\ndef test_zero():\n    assert add(2, 0) == 2\n",
  };
  const BROKEN = { "src/calc/__init__.py": "this cannot even be imported\n" };

  /** The user has the project installed from their checkout, in an environment that is active. */
  function project() {
    const repo = bbRepo(FILES);
    const forInstalls = Object.entries(process.env).filter(([name]) =>
      /^(PIP_|SSL_CERT_)|_PROXY$/i.test(name),
    );
    Object.assign(repo.env, Object.fromEntries(forInstalls));
    execFileSync("sh", ["-c", "python3 -m venv .venv && .venv/bin/pip install -q -e . pytest"], {
      cwd: repo.root,
      env: repo.env,
      stdio: "pipe",
    });
    Object.assign(repo.env, {
      VIRTUAL_ENV: `${repo.root}/.venv`,
      PATH: `${repo.root}/.venv/bin:${repo.env.PATH}`,
    });
    return repo;
  }

  it("does not hide a lane that cannot be imported, whether the lane has its own environment or borrows the user's", async () => {
    const repo = project();
    expect((await repo.work(BROKEN)).lane).toMatchObject({ status: "failed", reason: "regression" });
    repo.env.BB_LANES_INSTALL = "";
    expect((await repo.work(BROKEN)).lane).toMatchObject({ status: "failed", reason: "regression" });
  });

  it("stops the run before spending when it would win over the lane's code", async () => {
    const repo = project();
    const site = execFileSync("python", ["-c", "import site; print(site.getsitepackages()[0])"], {
      env: repo.env,
      encoding: "utf8",
    }).trim();
    writeFiles(site, {
      "easy-install.pth": `import sys; sys.path.insert(0, ${JSON.stringify(`${repo.root}/src`)})\n`,
    });
    repo.env.BB_LANES_INSTALL = "";
    expect(await repo.work(BROKEN)).toMatchObject({
      exitCode: 2,
      lane: { attempts: 0 },
      error: { message: expect.stringContaining("outside the lane") },
    });
  });
});

describe("completion", () => {
  it.for([
    [
      "bash",
      'eval "$(bb completion bash)"; COMP_WORDS=(bb lanes t); COMP_CWORD=2; _bb_complete; echo "${COMPREPLY[@]}"',
    ],
    [
      "zsh",
      'compdef() {}; compadd() { print -l ${(P)2} }; eval "$(bb completion zsh)"; words=(bb lanes t); CURRENT=3; _bb_complete',
    ],
    ["fish", "bb completion fish | source; complete -C 'bb lanes t'"],
  ])("works in %s", async ([shell, script]) => {
    const repo = calc();
    fs.symlinkSync(BIN, path.join(repo.home, "bb"));
    const { stdout } = await start(shell, ["-c", script], {
      cwd: repo.root,
      env: { ...repo.env, PATH: `${repo.home}:${repo.env.PATH}` },
    }).done;
    expect(stdout).toMatch(/^take\n/);
  });
});
