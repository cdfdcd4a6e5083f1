import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, it } from "vitest";
import { bbRepo, onlyGit, ROOT } from "../support/bb.ts";
import { BILLING, TASK } from "../support/billing.ts";
import { runHook } from "../support/hooks.ts";

const ALL = "claude,codex,gemini,opencode,copilot,cursor,aider,cline,roo,windsurf,generic";
const BLOCK = /<!-- bundlebox:start -->[^]*<!-- bundlebox:end -->/;

const HAND_WRITTEN = {
  "CLAUDE.md": "\uFEFF# Ours\r\n\r\nKeep functions short.",
  "opencode.json": '{\n\t// Dark, please.\n\t"theme": "tokyo", /* for now */\n\t"mcp": { },\n}\n',
  ".codex/config.toml":
    '# Chosen with care.\nmodel = "o3"\n\n[mcp_servers.docs]\ncommand = "docs" # theirs\n',
  ".claude/settings.local.json":
    '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"~/bundlebox/lint"}]}]}}',
  ".mcp.json": { mcpServers: { other: { command: "x", env: { API_KEY: "Zk8q2Lm9xWv4Tr7pQ1" } } } },
  ".gemini/settings.json": "",
  ".aider.conf.yml": "# Mine\nread:\n  - STYLE.md # first\nmodel: x\n",
};

/** Every file and folder, apart from our own state and git's objects. */
function contents(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const own = names.filter((name) => !/^\.bundlebox|^\.git\/(?!info)/.test(name));
  const read = (file: string) =>
    fs.statSync(file).isFile() ? `${fs.lstatSync(file).mode} ${fs.readFileSync(file, "latin1")}` : "/";
  return Object.fromEntries(own.map((name) => [name, read(path.join(folder, name))]));
}

function project(files = {}) {
  const repo = bbRepo({ "a.js": "", ...files });
  const text = (file: string) => fs.readFileSync(path.join(repo.root, file), "utf8");
  const wire = (agents: string, ...flags: string[]) =>
    repo.json("wire", "--agents", agents, "--apply", ...flags);
  const holders = () =>
    Object.entries(contents(repo.root)).flatMap(([name, content]) => (BLOCK.test(content) ? name : []));
  return { repo, text, wire, holders };
}

describe.for([
  ["an empty project", {}, []],
  ["a project with hand-written files", HAND_WRITTEN, []],
  ["the user's own files", HAND_WRITTEN, ["--global"]],
] as const)("in %s", ([, files, flags]) => {
  it("shows a diff, wires once, and unwires to the same bytes", async () => {
    const { repo, wire } = project(files);
    writeFiles(repo.home, files);
    fs.chmodSync(path.join(repo.home, ".gitconfig"), 0o600);
    const state = () => [contents(repo.root), contents(repo.home)];
    const before = state();
    const { stdout } = await repo.bb("wire", "--agents", ALL, ...flags);
    expect(stdout).toMatch(/^\+.*bundlebox-hook\.cjs claude/m);
    expect([stdout.includes("Zk8q2Lm9"), state()]).toEqual([false, before]);

    await wire(ALL, ...flags);
    expect(state()[flags.length === 0 ? 1 : 0]).toEqual(before[flags.length === 0 ? 1 : 0]);
    expect((await wire(ALL, ...flags)).files).toEqual([]);
    expect((await repo.json("wire", "status")).wired.map((each) => each.state)).toEqual(
      ALL.split(",").map(() => "wired"),
    );
    await repo.bb("unwire", "--agents", "claude,aider", "--apply", ...flags);
    await repo.bb("unwire", "--apply", ...flags);
    expect(state()).toEqual(before);
  });
});

it("keeps what the user adds afterwards, and can unwire with no record", async () => {
  const { repo, text, wire } = project(HAND_WRITTEN);
  await wire("claude,codex");
  const settings = JSON.parse(text(".claude/settings.local.json"));
  settings.hooks.SessionEnd[0].hooks.push({ command: "mine" });
  repo.write({
    ".claude/settings.local.json": settings,
    ".codex/config.toml": `${text(".codex/config.toml")}\n# Later.\n[tui]\ntheme = "x"\n`,
    "CLAUDE.md": `${text("CLAUDE.md")}\r\nLater.\r\n`,
  });
  expect((await wire("claude")).files).toEqual([]);
  fs.rmSync(path.join(repo.home, ".bundlebox"), { recursive: true });
  await repo.bb("unwire", "--apply");
  expect(JSON.parse(text(".claude/settings.local.json")).hooks).toEqual({
    ...JSON.parse(HAND_WRITTEN[".claude/settings.local.json"]).hooks,
    SessionEnd: [{ hooks: [{ command: "mine" }] }],
  });
  expect(text(".codex/config.toml")).toBe(
    `${HAND_WRITTEN[".codex/config.toml"]}\n# Later.\n[tui]\ntheme = "x"\n`,
  );
  expect(text("CLAUDE.md")).toBe(`${HAND_WRITTEN["CLAUDE.md"]}\r\n\r\nLater.\r\n`);
});

it.for([
  [".gemini/settings.json", '{\n  "a": 1\n  "b": 2\n}', /settings\.json:3: not valid JSON/],
  [".mcp.json", '{\n"mcpServers": []}', /\.mcp\.json:2: an object must hold "bundlebox"/],
  [".mcp.json", '{"mcpServers": {"bundlebox": {"command": "theirs"}}}', /is not ours/],
  [".codex/config.toml", "a = 1\nb = \n", /config\.toml:2: not valid TOML/],
  [".codex/config.toml", '\nmcp_servers = { a = { command = "a" } }\n', /config\.toml:2: .*inline/],
  [".aider.conf.yml", "a: 1\nread: [x\n", /\.aider\.conf\.yml:\d: not valid YAML/],
  ["AGENTS.md", "Ours\n<!-- bundlebox:start -->\nOurs too\n", /AGENTS\.md:2: .*do not pair up/],
  ["AGENTS.md", Buffer.from("\uFEFFOurs", "utf16le"), /AGENTS\.md: it is not saved as UTF-8/],
] as const)("changes nothing when %s cannot be edited (%#)", async ([file, content, message]) => {
  const { repo, wire } = project({ [file]: content });
  const before = contents(repo.root);
  expect(await wire(ALL)).toMatchObject({ exitCode: 2, error: { message: expect.stringMatching(message) } });
  expect(contents(repo.root)).toEqual(before);
});

it("puts every file back when a later one cannot be written", async () => {
  const { repo, wire } = project({ ...HAND_WRITTEN, ".github": "A file, where a folder is needed." });
  const before = contents(repo.root);
  expect((await wire("claude,codex,copilot")).error.message).toMatch(/bundlebox\.json could not be written/);
  expect(contents(repo.root)).toEqual(before);
});

it("edits a linked file in place, and follows no link out of the checkout", async () => {
  const { repo, wire, text } = project({ "AGENTS.md": "Ours\n" });
  fs.symlinkSync("AGENTS.md", path.join(repo.root, "CLAUDE.md"));
  await wire("claude,codex");
  expect([
    text("AGENTS.md").match(/bundlebox:start/g).length,
    fs.lstatSync(`${repo.root}/CLAUDE.md`).isSymbolicLink(),
  ]).toEqual([1, true]);
  fs.symlinkSync(path.join(repo.home, "new"), path.join(repo.root, "GEMINI.md"));
  expect((await wire("gemini")).error.message).toContain("outside the checkout");
});

describe("the user's own work", () => {
  const SKILL = ".claude/skills/antislop/SKILL.md";

  it("stays when it is a server by our name", async () => {
    const { repo, wire } = project({
      ".mcp.json": '{"mcpServers":{"bundlebox":{"command":"bb","args":["mcp"],"env":{"MY":"1"}}}}',
      ".codex/config.toml": '[mcp_servers.bundlebox]\n# Mine.\ncommand = "bb"\nargs = ["mcp"]\n',
      ".cursor/mcp.json": { mcpServers: { bundlebox: { command: "theirs" } } },
    });
    const before = contents(repo.root);
    expect((await repo.json("unwire", "--apply")).files).toEqual([]);
    const { agents, notes } = await wire("claude,codex");
    expect([agents, notes.join().includes("paths of this machine")]).toEqual([["claude", "codex"], false]);
    await repo.bb("unwire", "--apply");
    expect(contents(repo.root)).toEqual(before);
  });

  it("stays when it is an edit to a file that wire made", async () => {
    const { repo, text, wire } = project();
    await wire("claude,opencode");
    const plugin = ".opencode/plugins/bundlebox.js";
    const edited = {
      [SKILL]: `${text(SKILL)}Mine.\n`,
      [plugin]: `// Mine.\n${text(plugin)}`,
      ".mcp.json": text(".mcp.json").replace('"command"', '"env": { "MY": "1" }, "command"'),
    };
    repo.write(edited);
    expect((await wire("claude")).files).toEqual([]);
    expect((await repo.json("unwire", "--apply")).notes).toHaveLength(3);
    expect(Object.keys(edited).map(text)).toEqual(Object.values(edited));
  });

  it("stays in a clone when it came with a commit", async () => {
    const { repo, wire } = project();
    await wire("claude");
    repo.git("add", "--all");
    repo.git("commit", "-m", "Wire");
    const clone = path.join(repo.home, "clone");
    repo.git("clone", repo.root, clone);
    const before = contents(clone);
    const run = (...args: string[]) => repo.json(...args, "--agents", "cursor", "--apply", "--cwd", clone);
    expect((await run("wire")).files.map((file) => file.path).toSorted()).toEqual([
      ".cursor/hooks.json",
      ".cursor/mcp.json",
      ".git/info/exclude",
    ]);
    expect((await run("wire")).files).toEqual([]);
    await run("unwire");
    expect(contents(clone)).toEqual(before);
    await repo.json("unwire", "--apply", "--cwd", clone);
    expect(Object.keys(contents(clone)).filter((name) => /claude/i.test(name))).toEqual([]);
  });
});

it.for([
  ["claude,codex,aider", ["--apply"], [".aider.conf.yml"]],
  ["claude,codex,aider", [], [".aider.conf.yml"]],
  ["generic", ["--apply"], []],
] as const)(
  "after a move, knows that %s is wired, adds to it %j, and unwires",
  async ([agents, flags, repathed]) => {
    const { repo, wire } = project({ ".mcp.json": "{}", ".aider.conf.yml": "read: [STYLE.md]\n" });
    const before = contents(repo.root);
    await wire(agents);
    const moved = path.join(repo.home, "moved");
    fs.renameSync(repo.root, moved);
    fs.mkdirSync(repo.root);
    const run = (...args: string[]) => repo.json(...args, "--cwd", moved);
    const { wired } = await run("wire", "status");
    expect(wired.map(({ agent }) => agent).toSorted()).toEqual(agents.split(",").toSorted());
    expect(wired.filter(({ hook }) => hook)).toHaveLength(agents === "generic" ? 0 : 2);
    const { files } = await run("wire", "--agents", "gemini", ...flags);
    expect(files.filter(({ diff }) => /^-/m.test(diff)).map((file) => file.path)).toEqual(repathed);
    await run("unwire", "--apply");
    expect(contents(moved)).toEqual(before);
  },
);

it.for([
  { "CLAUDE.md": "hi\n", "AGENTS.md": "" },
  { "CLAUDE.md": "", "AGENTS.md": "hi\n" },
  { "AGENTS.override.md": "" },
])("settles at once given %j, even if the record is lost", async (files) => {
  const { repo, wire } = project(files);
  const before = contents(repo.root);
  await wire("claude,codex,opencode");
  expect((await wire("claude")).files).toEqual([]);
  fs.rmSync(path.join(repo.home, ".bundlebox"), { recursive: true });
  expect((await wire("claude")).files).toEqual([]);
  await repo.bb("unwire", "--apply");
  expect(contents(repo.root)).toEqual(before);
});

it("keeps each worktree's files out of git, whatever is done in another", async () => {
  const { repo, wire, text } = project();
  const before = text(".git/info/exclude");
  const other = path.join(repo.home, "other");
  repo.git("worktree", "add", other);
  const exposed = (root: string) => repo.git("-C", root, "ls-files", "-o", "--exclude-standard", ":!*.md");
  await wire("claude");
  await wire("codex", "--cwd", other);
  expect([exposed(repo.root), exposed(other)]).toEqual(["", ""]);
  await repo.bb("unwire", "--apply");
  expect(exposed(other)).toBe("");
  repo.git("worktree", "remove", "--force", other);
  await repo.bb("unwire", "--apply");
  expect(text(".git/info/exclude")).toBe(before);
});

describe("the instructions", () => {
  it.for([
    ["claude", {}, ["CLAUDE.md"]],
    ["claude", { "AGENTS.md": "Ours" }, ["AGENTS.md"]],
    ["claude,codex", {}, ["AGENTS.md"]],
    ["claude,codex", { "CLAUDE.md": "@AGENTS.md", "AGENTS.md": "Ours" }, ["AGENTS.md"]],
    ["claude,codex,gemini", { "CLAUDE.md": "Ours" }, ["AGENTS.md", "CLAUDE.md", "GEMINI.md"]],
    ["gemini,codex,copilot", {}, ["AGENTS.md"]],
    ["opencode,codex", { "CLAUDE.md": "Ours" }, ["CLAUDE.md"]],
  ] as const)(
    "reach %s once, and hide no file of the user's, given %j",
    async ([agents, files, expected]) => {
      const { wire, holders } = project(files);
      await wire(agents);
      expect(holders().toSorted()).toEqual(expected);
    },
  );

  it("take at most 150 tokens, and like the skill have no slop", async () => {
    const { repo, wire, text } = project();
    await wire("claude");
    expect(countTokens(text("CLAUDE.md"))).toBeLessThanOrEqual(150);
    expect((await repo.json("slop", "CLAUDE.md", ".claude/skills/antislop/SKILL.md")).hits).toEqual([]);
  });
});

it("finds the agents in use, and with none writes only instructions", async () => {
  const { repo } = project();
  repo.env.PATH = onlyGit(repo);
  expect(await repo.json("wire")).toMatchObject({ agents: ["generic"], files: [{ path: "AGENTS.md" }] });
  writeFiles(repo.home, { "bin/codex": "#!/bin/sh\n", ".cursor/x": "" });
  expect((await repo.json("wire")).agents).toEqual(["codex", "cursor"]);
});

it("keeps this machine's paths out of git, or says where it cannot", async () => {
  const { repo, wire } = project({ ".mcp.json": {} });
  expect((await wire("claude,copilot")).notes).toEqual([expect.stringContaining(".mcp.json is tracked")]);
  repo.git("add", "--all");
  expect(repo.git("grep", "--cached", "-l", process.execPath)).toBe(".mcp.json");
});

it("fires one hook where an agent is wired both for the project and for all", async () => {
  const { repo, wire } = project(BILLING);
  await wire("claude");
  await wire("claude", "--global");
  const fires = (scope: string) =>
    runHook(repo, ["claude", "--scope", scope], {
      session_id: scope,
      hook_event_name: "UserPromptSubmit",
      prompt: TASK,
    }).stdout !== "";
  expect(["global", "project", "plugin"].map(fires)).toEqual([true, false, false]);
});

describe("doctor", () => {
  const check = async (repo) =>
    (await repo.json("doctor")).checks.find(({ name }) => name.startsWith("wire"));

  it("names the trust step until the agent has run a hook, then any file that has drifted", async () => {
    const { repo, wire } = project();
    await wire("codex");
    expect(await check(repo)).toMatchObject({ state: "warning", fix: expect.stringContaining("/hooks") });
    runHook(repo, ["codex"], { session_id: "s", hook_event_name: "SessionStart" });
    expect(await check(repo)).toMatchObject({ state: "ok" });
    repo.write({ ".codex/hooks.json": {} });
    expect(await check(repo)).toMatchObject({ state: "warning", detail: "out of date: .codex/hooks.json" });
  });

  it("runs the hook from a path with spaces and a dollar, and finds it broken once that is gone", async () => {
    const { repo, text } = project();
    const folder = path.join(repo.home, "Dev Tools", "$bb");
    const dependencies = { "@bundlebox/verb-wire": "*", "@bundlebox/adapter-copilot": "*" };
    writeFiles(folder, { "package.json": { bin: { bb: "bb.js" }, dependencies } });
    fs.symlinkSync(path.join(ROOT, "packages/cli/node_modules"), path.join(folder, "node_modules"));
    const host = await repo.host({ distribution: folder });
    await host.call("wire", { agents: ["copilot"] }, { apply: true });
    expect((await host.hooks.collect("doctor", {}))[0].detail).toContain("its hook runs");

    fs.rmSync(folder, { recursive: true });
    expect(await check(repo)).toMatchObject({
      state: "problem",
      detail: expect.stringContaining("does not run"),
    });
    const { bash } = JSON.parse(text(".github/hooks/bundlebox.json")).hooks.preToolUse[0];
    expect(
      spawnSync("bash", ["-c", bash.replace("bundlebox-hook", "uninstalled")], { input: "{}" }).status,
    ).toBe(0);
  });
});
