import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo, onlyGit } from "../support/bb.ts";
import { CALC, CHECK, FIX, NEW_TEST, source } from "../support/calc.ts";

const calc = (files = {}) => bbRepo({ "package.json": {}, ...CALC, ...files });
const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");

describe("a lane", () => {
  it("leaves the checkout, index and uncommitted work alone, and says what it left out", async () => {
    const repo = calc();
    repo.write({ "staged.txt": "staged\n" });
    repo.git("add", "staged.txt");
    repo.write({ "src/calc.js": `${source()}// MY_UNSAVED_THOUGHT\n`, "untracked.txt": "" });
    const state = () => [
      repo.git("status", "--porcelain"),
      repo.git("diff"),
      repo.git("rev-parse", "HEAD"),
      repo.git("stash", "list"),
    ];
    const before = state();

    const { lane, stderr } = await repo.work({ ...FIX, ...NEW_TEST }, { shell: 'cp "$1" "$HOME/prompt"' });
    expect(state()).toEqual(before);
    expect(stderr).toContain("left out of the lanes: src/calc.js, staged.txt, untracked.txt");
    expect(read(repo.home, "prompt")).toContain("exports.add");
    expect(read(repo.home, "prompt")).not.toContain("MY_UNSAVED_THOUGHT");
    expect(lane.worktree).toBe(`${repo.root}.worktrees/${lane.id}`);
  });

  it("commits whatever the verdict, runs no hook, and releases the branch", async () => {
    const repo = calc();
    writeFiles(repo.root, {
      ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n",
      ".git/hooks/post-checkout": "#!/bin/sh\nexit 1\n",
    });
    writeFiles(repo.home, { ".gitconfig": "" });
    const { lane } = await repo.work({ "src/calc.js": "broken(" });
    expect(lane.status).toBe("failed");
    repo.git("-c", "core.hooksPath=/dev/null", "switch", lane.branch);
    expect(read(repo.root, "src/calc.js")).toBe("broken(");
  });

  it.for([
    ["commits by itself", "git commit -qam fix"],
    ["moves to another branch", "git switch -qc elsewhere && git commit -qam fix"],
    ["hides its edit from git", "git update-index --assume-unchanged src/calc.js"],
  ])("has all the work of an agent that %s", async ([, shell]) => {
    const repo = calc();
    const { lane } = await repo.work({ ...FIX, ...NEW_TEST }, { shell });
    expect(lane.status).toBe("proven");
    expect(repo.git("diff", "--name-only", "main", lane.branch)).toBe("src/calc.js\ntest/add.test.js");
  });

  it("without --apply writes the exact prompt and command, and starts nothing", async () => {
    const repo = calc();
    repo.agent({}, 'cat > "$HOME/stdin"');
    const {
      runId,
      lanes: [planned],
    } = await repo.json("work", "Make add return the sum");
    const prompt = read(planned.promptFile);
    expect(read(planned.commandFile)).toContain(`${repo.home}/agent.sh ${planned.promptFile}`);
    expect([fs.existsSync(planned.worktree), repo.git("branch", "--list", "bb/*")]).toEqual([false, ""]);

    await repo.json("run", "--plan", runId, "--apply");
    expect(read(repo.home, "stdin")).toBe(prompt);
    expect((await repo.json("run", "--apply")).error.message).toContain("already been started");
  });

  it("passes only allowed variables, and a key only on request", async () => {
    const repo = calc();
    Object.assign(repo.env, {
      ANTHROPIC_API_KEY: "made-up",
      OPENAI_API_KEY: "made-up",
      HTTPS_PROXY: "http://127.0.0.1:9",
      BB_LANES_PASS_ENV: "OPENAI_*",
    });
    const { lane } = await repo.work({}, { shell: 'env > "$HOME/env"' });
    expect(read(repo.home, "env")).not.toContain("ANTHROPIC_API_KEY");
    expect(read(repo.home, "env").split("\n")).toEqual(
      expect.arrayContaining([
        "OPENAI_API_KEY=made-up",
        "HTTPS_PROXY=http://127.0.0.1:9",
        `BB_LANE=${lane.id}`,
      ]),
    );
  });

  it("names the billing mode in the dry run, and withholds a key from an agent with a login", async () => {
    const repo = calc();
    writeFiles(repo.home, {
      "bin/claude": '#!/bin/sh\nenv > "$HOME/env"\n',
      ".claude/.credentials.json": { claudeAiOauth: {} },
    });
    Object.assign(repo.env, {
      PATH: `${repo.home}/bin:${repo.env.PATH}`,
      ANTHROPIC_API_KEY: "made-up",
      CLAUDECODE: "1",
      BB_LANES_AGENT: "auto",
    });
    expect((await repo.bb("work", "Fix add")).stdout).toMatch(
      /billing +Claude login.*ANTHROPIC_API_KEY is withheld/,
    );
    await repo.bb("run", "--apply");
    expect(read(repo.home, "env")).not.toMatch(/ANTHROPIC_API_KEY|CLAUDECODE/);
  });

  it("goes on from feedback, in the same branch, with a further check", async () => {
    const repo = calc();
    const { lane } = await repo.work({ "src/calc.js": source({ half: "a" }) });
    repo.agent(FIX, 'cp "$1" "$HOME/prompt"');
    const { lanes } = await repo.json(
      "work",
      "--continue",
      lane.id,
      "You broke half",
      "--check",
      CHECK,
      "--apply",
    );
    expect(lanes).toMatchObject([{ id: lane.id, branch: lane.branch, status: "proven", attempts: 2 }]);
    expect(read(repo.home, "prompt")).toMatch(
      /Make add return the sum[^]*halves: passed on the base and now fails[^]*You broke half/,
    );
  });

  it("is judged again by finish, with a check added afterwards", async () => {
    const repo = calc();
    expect((await repo.work(FIX)).lane.reason).toBe("no-regression");
    expect((await repo.json("finish", "--check", CHECK)).lanes).toMatchObject([
      { status: "proven", attempts: 1 },
    ]);
  });

  it.for(["edits", "commits"])("is judged again with what the user %s in its worktree", async (how) => {
    const repo = calc();
    const { lane } = await repo.work(FIX);
    writeFiles(lane.worktree, NEW_TEST);
    if (how === "commits")
      for (const args of [
        ["add", "."],
        ["commit", "-m", "Mine"],
      ])
        repo.git("-C", lane.worktree, ...args);
    expect((await repo.json("finish")).lanes).toMatchObject([{ status: "proven" }]);
    expect(repo.git("diff", "--name-only", "main", lane.branch)).toBe("src/calc.js\ntest/add.test.js");
  });

  it("forgets a --check that cannot start, and drops one on request", async () => {
    const repo = calc();
    await repo.work({ ...FIX, ...NEW_TEST });
    expect((await repo.json("finish", "--check", "nmp test")).exitCode).toBe(2);
    expect((await repo.json("finish", "--check", "false")).lanes).toMatchObject([{ status: "failed" }]);
    expect((await repo.json("finish", "--drop-check", "false")).lanes).toMatchObject([{ status: "proven" }]);
  });

  it("still runs a gate that was also a --check, once that is dropped", async () => {
    const repo = calc({ "package.json": { scripts: { test: "node --test" } } });
    const edits = { "src/calc.js": source({ add: "a + b", half: "a / 3" }) };
    await repo.work(edits, { flags: ["--check", CHECK, "--check", "npm test"] });
    expect((await repo.json("finish", "--drop-check", "npm test")).lanes).toMatchObject([
      { status: "failed", reason: "regression" },
    ]);
  });

  it.for([
    ["the same link", 'ln -s "$HOME" local/tool', 'ln -s "$HOME" local/tool'],
    ["a folder where a file was", "touch local/tool", "mkdir local/tool && touch local/tool/a"],
    ["a file where a folder was", "mkdir local/tool && touch local/tool/a", "touch local/tool"],
  ])("sets aside %s from a second attempt", async ([, first, second]) => {
    const repo = calc({ ".gitignore": "local\n" });
    const { lane, runId } = await repo.work(FIX, { shell: `mkdir local && touch local/first && ${first}` });
    repo.agent(NEW_TEST, `mkdir local && ${second}`);
    const report = await repo.json("work", "--continue", lane.id, "Add a test", "--apply");
    expect(report).toMatchObject({ exitCode: 0, lanes: [{ status: "proven" }] });
    const kept = path.join(repo.root, ".bundlebox/var/runs", runId, `${lane.id}.ignored/local`);
    expect(fs.readdirSync(kept)).toEqual(["first", "tool"]);
  });

  it("seeds a folder that holds a tracked link", async () => {
    const repo = calc({
      ".bundlebox/config.json": { kernel: { seed: ["config"] } },
      "config/base.json": "",
    });
    fs.symlinkSync(repo.home, path.join(repo.root, "config/home"));
    repo.commit();
    expect((await repo.work({ ...FIX, ...NEW_TEST })).lane).toMatchObject({ status: "proven" });
  });

  it("commits new files beside seeded and ignored ones", async () => {
    const config = {
      kernel: { seed: ["config"], gates: { ".": { test: "mkdir -p logger && touch logger/run.log" } } },
    };
    const repo = calc({
      ".bundlebox/config.json": config,
      ".gitignore": "*.log\nlocal.json\n",
      "config/base.json": "",
    });
    repo.write({ "config/local.json": "" });
    const added = ["config/prod.json", "logger/README.md", "test/fixtures/node_modules/x/data.txt"];
    const { lane } = await repo.work(Object.fromEntries(added.map((file) => [file, "new\n"])));
    expect(repo.git("diff", "--name-only", "main", lane.branch).split("\n")).toEqual(added);
  });

  it("keeps an edit inside a submodule, and does not call it proven", async () => {
    const [repo, library] = [calc(), bbRepo({ "a.txt": "a\n" })];
    for (const setting of [
      ["protocol.file.allow", "always"],
      ["submodule.recurse", "true"],
    ])
      repo.git("config", "--global", ...setting);
    repo.git("submodule", "add", library.root, "library");
    repo.commit();
    const { lane } = await repo.work({ ...FIX, ...NEW_TEST, "library/a.txt": "edited\n" });
    expect(lane).toMatchObject({ status: "failed", reason: "submodule-edited" });
    await repo.bb("lanes", "clean", "--unmerged", "--apply");
    expect(read(lane.worktree, "library/a.txt")).toBe("edited\n");
  });

  it("is planned afresh after a set-up error, with the corrected config", async () => {
    const repo = calc();
    repo.env.BB_LANES_INSTALL = "false";
    repo.agent({ ...FIX, ...NEW_TEST });
    expect((await repo.bb("work", "Fix add", "--apply")).stdout).toContain("Next: bb route");
    repo.env.BB_LANES_INSTALL = "true";
    expect((await repo.json("run", "--resume", "--apply")).error.fix).toContain("bb route");
    await repo.bb("route");
    expect((await repo.json("run", "--apply")).lanes).toMatchObject([{ status: "proven" }]);
  });

  it("runs an agent script that is not committed, and stays failed when that breaks down", async () => {
    const repo = calc();
    repo.write({ "my.sh": "#!/bin/sh\nno-such-agent\n" });
    repo.env.BB_LANES_CUSTOM_COMMAND = "./my.sh";
    const broken = {
      status: "failed",
      reason: "agent-error",
      agentSaid: expect.stringContaining("no-such-agent"),
    };
    expect((await repo.json("work", "Fix add", "--apply")).lanes).toMatchObject([broken]);
    expect((await repo.json("finish")).lanes).toMatchObject([broken]);
  });

  it("keeps its verdict when judging it again cannot start", async () => {
    const repo = calc();
    await repo.work({ ...FIX, ...NEW_TEST });
    repo.env.PATH = onlyGit(repo);
    expect((await repo.json("finish")).exitCode).toBe(2);
    expect((await repo.json("lanes", "list")).lanes).toMatchObject([{ status: "proven" }]);
  });

  it("repeats earlier feedback to an agent that keeps no conversation", async () => {
    const repo = calc();
    const { lane } = await repo.work({}, { shell: 'cp "$1" "$HOME/prompt"' });
    for (const feedback of ["First thought", "Second thought"])
      await repo.bb("work", "--continue", lane.id, feedback, "--apply");
    expect(read(repo.home, "prompt").match(/\w+ thought/g)).toEqual(["First thought", "Second thought"]);
  });

  it("is not added to while the user has its branch checked out", async () => {
    const repo = calc();
    const { lane } = await repo.work(FIX);
    repo.git("switch", lane.branch);
    expect((await repo.json("work", "--continue", lane.id, "More", "--apply")).error.message).toContain(
      "is checked out in",
    );
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  it("spends nothing when a plugin's admit refuses, and obeys a plugin's evidence", async () => {
    const repo = calc();
    writeFiles(path.join(repo.home, ".bundlebox/plugins/guard"), {
      "package.json": {
        name: "guard",
        type: "module",
        bundlebox: { api: 1, taps: { admit: { entry: "admit.js" }, finish: { entry: "finish.js" } } },
      },
      "admit.js": 'export default (_, host) => (host.env.CLOSED ? { refusal: "over budget" } : undefined);',
      "finish.js":
        'export default ({ changes }) => [{ effect: "blocks", reason: "policy", subject: changes[0].path, summary: "is frozen" }];',
    });
    repo.env.CLOSED = "1";
    expect(await repo.work({ ...FIX, ...NEW_TEST })).toMatchObject({
      exitCode: 1,
      lane: { reason: "refused", attempts: 0 },
    });
    repo.env.CLOSED = undefined;
    expect((await repo.json("run", "--resume", "--apply")).lanes).toMatchObject([
      { status: "failed", reason: "policy" },
    ]);
  });
});

describe("lanes take", () => {
  it("merges a proven lane, only with --apply, after which clean removes it", async () => {
    const repo = calc();
    const { lane } = await repo.work({ ...FIX, ...NEW_TEST });
    expect((await repo.bb("lanes", "diff", lane.id)).stdout).toContain("+exports.add = (a, b) => a + b;");
    await repo.bb("lanes", "take", lane.id);
    expect(read(repo.root, "src/calc.js")).toBe(source());

    repo.commit({ "other.txt": "" });
    expect(await repo.json("lanes", "take", lane.id, "--apply")).toMatchObject({
      exitCode: 0,
      taken: true,
      how: "merge",
    });
    expect(read(repo.root, "src/calc.js")).toBe(FIX["src/calc.js"]);
    await repo.bb("lanes", "clean", "--apply");
    expect([fs.existsSync(`${repo.root}.worktrees`), repo.git("branch", "--list", "bb/*")]).toEqual([
      false,
      "",
    ]);
    expect((await repo.json("lanes", "list")).lanes).toMatchObject([
      { id: lane.id, status: "proven", taken: true },
    ]);
  });

  it("refuses an unproven lane, uncommitted work in the way, and a conflict, changing nothing", async () => {
    const repo = calc();
    await repo.work(FIX);
    expect(await repo.json("lanes", "take", "--apply")).toMatchObject({
      exitCode: 1,
      refusal: expect.stringContaining("unproven"),
    });

    repo.write({ "src/calc.js": source({ add: "0" }) });
    expect((await repo.json("lanes", "take", "--allow-unproven", "--apply")).error.message).toContain(
      "in the way: src/calc.js",
    );

    const head = repo.commit();
    repo.write({ "test/calc.test.js": "// unsaved\n" });
    expect((await repo.json("lanes", "take", "--allow-unproven", "--apply")).failure).toContain(
      "conflicts in src/calc.js",
    );
    expect([repo.git("rev-parse", "HEAD"), repo.git("status", "--porcelain")]).toEqual([
      head,
      " M test/calc.test.js",
    ]);
  });
});

describe("lanes clean", () => {
  it("keeps an unmerged commit and an untracked file, and says where they are", async () => {
    const repo = calc();
    const { lane } = await repo.work(FIX);
    fs.writeFileSync(path.join(lane.worktree, "notes.txt"), "mine\n");
    const { stdout } = await repo.bb("lanes", "clean", "--apply");
    expect(stdout).toContain(`unmerged commits on ${lane.branch}; 1 uncommitted file in ${lane.worktree}`);
    expect(read(lane.worktree, "notes.txt")).toBe("mine\n");

    await repo.bb("lanes", "clean", "--unmerged", "--apply");
    expect(fs.existsSync(lane.worktree)).toBe(false);
    expect(repo.git("diff", "--name-only", "main", lane.branch)).toBe("notes.txt\nsrc/calc.js");
  });

  it("cleans a lane once, however often it is named", async () => {
    const repo = calc();
    const { lane } = await repo.work({});
    const report = await repo.json("lanes", "clean", lane.id, lane.branch, "--apply");
    expect(report).toMatchObject({ exitCode: 0, lanes: [{ action: "remove" }] });
  });

  it("does not count a detached HEAD as a merge", async () => {
    const repo = calc();
    const { lane } = await repo.work(FIX);
    repo.git("switch", "--detach", lane.branch);
    expect((await repo.json("lanes", "clean", "--apply")).lanes).toMatchObject([{ action: "keep" }]);
  });

  it("is not needed after a worktree was deleted by hand", async () => {
    const repo = calc();
    const { lane } = await repo.work(FIX);
    repo.git("-C", lane.worktree, "switch", lane.branch);
    fs.rmSync(lane.worktree, { recursive: true });
    repo.agent(NEW_TEST);
    expect((await repo.json("work", "--continue", lane.id, "Add a test", "--apply")).lanes).toMatchObject([
      { status: "proven" },
    ]);
  });
});
