import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";

const bytesOf = (repo, file: string) => fs.readFileSync(path.join(repo.root, file));
const DEBUGGER = "  debugger;\n";
const source = (middle: string) => `// NOTE\nexport function total() {\n${middle}  return 1; // NOTE\n}`;
const inBytes = (note: number[]) => (text: string) =>
  Buffer.from(text.replaceAll("NOTE", Buffer.from(note).toString("latin1")), "latin1");
const SAVED_AS = {
  "UTF-8": (text: string) => Buffer.from(text.replaceAll("NOTE", "总价 😀")),
  "a BOM and mixed line ends": (text: string) =>
    Buffer.from(`\uFEFF${text.replace("\n", "\r\n").replace(/\n\}/, "\r\n}")}`),
  CRLF: (text: string) => Buffer.from(text.replaceAll("\n", "\r\n")),
  GBK: inBytes([0xbc, 0xc6, 0xcb, 0xe3, 0x81, 0x5c]),
  "Latin-1": inBytes([0xe9, 0x74, 0xe9]),
  "UTF-16LE": (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

it("keeps every other byte and the mode, stores a patch that git applies, and is done after one run", async () => {
  const nameOf = (kind: string) => `-src/总 ${kind}.js`;
  const filesWith = (middle: string) =>
    Object.fromEntries(Object.entries(SAVED_AS).map(([kind, save]) => [nameOf(kind), save(source(middle))]));
  const repo = bbRepo(filesWith(DEBUGGER));
  const executable = path.join(repo.root, nameOf("CRLF"));
  fs.chmodSync(executable, 0o751);
  repo.commit();
  const now = () =>
    Object.fromEntries(Object.keys(SAVED_AS).map((kind) => [nameOf(kind), bytesOf(repo, nameOf(kind))]));

  const { patch } = await repo.json("fix");
  expect(now()).toEqual(filesWith(DEBUGGER));
  repo.git("apply", "--check", patch.file);

  const fixed = await repo.json("fix", "--apply");
  expect(fixed).toMatchObject({ exitCode: 0, patches: [patch.file] });
  expect(now()).toEqual(filesWith(""));
  expect(fs.statSync(executable).mode & 0o777).toBe(0o751);
  expect(repo.git("diff", "--cached")).toBe("");
  expect((await repo.json("fix", "--apply")).changed).toEqual([]);

  repo.git("apply", "--reverse", patch.file);
  expect(now()).toEqual(filesWith(DEBUGGER));
});

it("removes what a heuristic finding guesses only with --force, and never a module that may be loaded", async () => {
  const repo = bbRepo({
    "main.js": 'import { total } from "./cart.js";\nimport(`./plugins/${name}.js`);\n',
    "cart.js": "export const RATE = 2;\nexport const total = () => RATE;\n",
    "plugins/csv.js": "export const SEPARATOR = 1;\nexport const parse = () => SEPARATOR;\n",
  });
  expect((await repo.bb("fix", "--apply")).stderr).toContain("add --force");
  expect(repo.git("status", "--porcelain")).toBe("");
  await repo.bb("fix", "--apply", "--force");
  expect(repo.git("status", "--porcelain")).toBe(" M cart.js");
});

it("fixes only the finding that is named, and keeps mechanical ones from agents", async () => {
  const repo = bbRepo({
    "AGENTS.md": "[a](old/cart.js) [b](old/tax.js)\n",
    "lib/cart.js": "",
    "lib/tax.js": "",
  });
  expect(await repo.json("compile")).toMatchObject({
    units: [],
    held: [{ reason: expect.stringContaining("a fixer") }, {}],
  });
  const [, second] = (await repo.json("scan", "--only", "doc-links")).findings;
  expect((await repo.json("fix", "--id", second.id.slice(0, 6), "--apply")).closed).toEqual([second.id]);
  expect(String(bytesOf(repo, "AGENTS.md"))).toBe("[a](old/cart.js) [b](lib/tax.js)\n");
});

it("leaves a file that changed after the plan, and says so", async () => {
  const repo = bbRepo({ "a.js": source(DEBUGGER) });
  const edited = `\n${source(DEBUGGER)}`;
  const { fixes } = await (
    await repo.host()
  ).call(
    "fix",
    { detector: ["debug-leftovers"] },
    { apply: true, onPlan: () => repo.write({ "a.js": edited }) },
  );
  expect(fixes).toMatchObject([{ kind: "failed", reason: "a.js changed after the plan was made" }]);
  expect(String(bytesOf(repo, "a.js"))).toBe(edited);
});

it("writes no credential into a patch", async () => {
  const url = '  use("postgres://app:madeup-pw-123@db/app");\n';
  const repo = bbRepo({ "near.js": source(`${url}  a();\n${DEBUGGER}`), "next.js": source(url + DEBUGGER) });
  const { fixes, patch } = await repo.json("fix", "--detector", "debug-leftovers");
  expect(fixes).toMatchObject([
    { kind: "edit" },
    { kind: "declined", reason: "its patch would hold a credential" },
  ]);
  expect(fs.readFileSync(patch.file, "utf8")).not.toContain("madeup");
  repo.git("apply", "--check", patch.file);
});

it("keeps a key out of patches, evidence and frames, though they would hold only part of it", async () => {
  const body = `${"MIIEow8Ab".repeat(7)}\n`.repeat(6);
  const key = (middle = "") =>
    ["-----BEGIN RSA PRIVATE", `KEY-----\n${body}${middle}${body}-----END RSA PRIVATE`, "KEY-----"].join(" ");
  const repo = bbRepo({
    "a.py": `KEY = """${key()}"""\nbreakpoint()\nuse(KEY)\n`,
    "b.txt": key(`<<<<<<< HEAD\n${body}=======\nAA${body}>>>>>>> topic\n`),
    "c.py": Buffer.from(`\uFEFFKEY = """${key()}"""\n${"use(KEY)\n".repeat(9)}breakpoint()\n`, "utf16le"),
  });
  const { fixes, patch } = await repo.json("fix", "--detector", "debug-leftovers");
  expect(fixes).toMatchObject([{ kind: "edit" }, { kind: "declined" }]);
  const scanned = await repo.bb("scan", "--format", "frames", "--json");
  expect(scanned.stdout).toContain("merge-markers");
  expect(fs.readFileSync(patch.file, "utf8") + scanned.stdout).not.toContain("MIIEow8Ab");
});

it("ignores a file of secrets once, and writes through no link", async () => {
  const repo = bbRepo({ "api/.env": "A_PASSWORD=madeup-one\nB_PASSWORD=madeup-two\n" });
  const { patches } = await repo.json("fix", "--apply");
  expect((await repo.bb("fix")).stdout).toContain("git rm --cached");
  expect(String(bytesOf(repo, ".gitignore"))).toBe("/api/.env\n");
  repo.git("apply", "--reverse", patches[0]);

  writeFiles(repo.home, { outside: "" });
  fs.symlinkSync(path.join(repo.home, "outside"), path.join(repo.root, ".gitignore"));
  expect(await repo.json("fix", "--apply")).toMatchObject({ exitCode: 1, changed: [] });
  expect(fs.readFileSync(path.join(repo.home, "outside"), "utf8")).toBe("");
});

describe("worktree-hygiene", () => {
  const ONLY = ["--detector", "worktree-hygiene"];
  const titles = async (repo) =>
    (await repo.json("scan", "--only", "worktree-hygiene")).findings.map(({ title }) => title);
  function behind(first = { "a.txt": "1\n" }, second = { "a.txt": "2\n" }) {
    const repo = bbRepo(first);
    const tip = repo.commit(second);
    repo.git("remote", "add", "origin", repo.home);
    repo.git("update-ref", "refs/remotes/origin/main", tip);
    repo.git("reset", "--quiet", "--hard", "HEAD~");
    repo.git("branch", "--set-upstream-to", "origin/main");
    return repo;
  }

  it("fast-forwards a trunk only when it is clean and has nothing of its own", async () => {
    const repo = behind();
    repo.write({ "b.txt": "" });
    expect(await titles(repo)).toEqual([
      "main is 1 commit behind origin/main",
      "1 file uncommitted, which lanes will not see",
    ]);
    expect((await repo.json("fix", ...ONLY, "--apply")).fixes).toMatchObject([
      { reason: "the checkout has uncommitted changes" },
    ]);
    repo.commit();
    expect((await repo.json("fix", ...ONLY, "--apply")).fixes).toMatchObject([
      { reason: "main has commits of its own" },
    ]);

    repo.git("reset", "--quiet", "--hard", "HEAD~");
    await repo.bb("fix", ...ONLY);
    expect(await titles(repo)).toHaveLength(1);
    await repo.bb("fix", ...ONLY, "--apply");
    expect(await titles(repo)).toEqual([]);
    repo.git("switch", "--quiet", "--no-track", "--create", "topic");
    expect(await titles(repo)).toEqual(["topic has no upstream"]);
  });

  it("fast-forwards before it edits, and leaves an edit that the merge overtook for the next run", async () => {
    const repo = behind({ "a.js": source(DEBUGGER) }, { "a.js": `\n${source(DEBUGGER)}` });
    expect(await repo.json("fix", "--apply")).toMatchObject({ exitCode: 0, changed: [] });
    expect(await repo.json("fix", "--apply")).toMatchObject({ exitCode: 0, changed: ["a.js"] });
    expect(String(bytesOf(repo, "a.js"))).toBe(`\n${source("")}`);
  });

  it("keeps the record of a worktree that was renamed, or has staged work", async () => {
    const repo = bbRepo({ "a.txt": "" });
    for (const name of ["renamed", "staged"])
      repo.git("worktree", "add", "--quiet", "--detach", path.join(repo.home, name));
    fs.renameSync(path.join(repo.home, "renamed"), path.join(repo.home, "elsewhere"));
    repo.git("-C", path.join(repo.home, "staged"), "rm", "--quiet", "a.txt");
    writeFiles(repo.home, { staged: null });
    const { fixes } = await repo.json("fix", ...ONLY, "--apply");
    expect(fixes.map(({ reason }) => reason).toSorted()).toEqual([
      "it has staged changes",
      expect.stringContaining("elsewhere"),
    ]);
  });

  it("forgets a worktree that is gone, unless it alone holds a commit", async () => {
    const repo = bbRepo({ "a.txt": "" });
    const [plain, lone] = [path.join(repo.home, "plain"), path.join(repo.home, "lone")];
    for (const folder of [plain, lone]) repo.git("worktree", "add", "--quiet", "--detach", folder);
    repo.git("-C", lone, "commit", "--quiet", "--allow-empty", "--message", "Only here");
    expect(await titles(repo)).toEqual([]);
    writeFiles(repo.home, { plain: null, lone: null });
    expect((await repo.json("fix", ...ONLY, "--apply")).closed).toHaveLength(1);
    expect(await titles(repo)).toEqual([expect.stringContaining(lone)]);
  });
});

it.for(["cc", "bb cc", "aa cc", "aa", "aa bb cc"])(
  "removes any choice from a list whose entries are all unused: %s",
  async (chosen) => {
    const names = ["aa", "bb", "cc"];
    const manifestOf = (kept: string[]) =>
      `${JSON.stringify({ dependencies: Object.fromEntries(kept.map((name) => [name, "^1"])) }, null, 2)}\n`;
    const repo = bbRepo({ "package.json": manifestOf(names), "a.js": "export {};\n" });
    const { findings } = await repo.json("scan", "--only", "dead-deps");
    const ids = findings.flatMap(({ id, data }) => (chosen.includes(data.name) ? ["--id", id] : []));
    await repo.json("fix", ...ids, "--force", "--apply");
    expect(String(bytesOf(repo, "package.json"))).toBe(
      manifestOf(names.filter((name) => !chosen.includes(name))),
    );
  },
);
