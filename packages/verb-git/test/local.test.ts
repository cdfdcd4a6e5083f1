import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { parse } from "shell-quote";
import { describe, expect, it } from "vitest";

const SECRET = "url=postgres://app:madeup-pw-123@db/app\n";

function gitRepo(files = {}) {
  const repo = testRepo(
    { "src/a.js": "a\n", "src/old.js": "old\n", "notes.md": "notes\n", ...files },
    { plugins: [fileURLToPath(new URL("..", import.meta.url))] },
  );
  const run = async (...argv: string[]) => {
    const { exitCode, stdout } = await repo.bb("--json", "git", ...argv);
    return { exitCode, ...JSON.parse(stdout) };
  };
  const save = (scope: string, ...more: string[]) =>
    run("commit", "--scope", scope, "--message", "Save", "--apply", ...more);
  const committed = () =>
    repo.git("show", "-z", "--name-only", "--no-renames", "--format=").split("\0").filter(Boolean);
  return Object.assign(repo, { run, save, committed });
}

function withRemote(files = {}) {
  const repo = gitRepo(files);
  const folder = path.join(repo.home, "remote.git");
  repo.git("clone", "--quiet", "--bare", ".", folder);
  repo.git("remote", "add", "origin", folder);
  repo.git("fetch", "--quiet");
  repo.git("switch", "--quiet", "--create", "topic");
  const remote = (...args: string[]) => repo.git("--git-dir", folder, ...args);
  return Object.assign(repo, {
    remote,
    refs: () => remote("for-each-ref", "--format=%(refname:short) %(objectname)"),
  });
}

describe("commit", () => {
  it("takes what is in scope, and leaves the rest as it was, staged or not", async () => {
    const repo = gitRepo();
    const odd = ["src/-dash.js", "src/[id].js", "src/naïve name.js"];
    repo.write({
      "src/a.js": "b\n",
      "src/old.js": null,
      "notes.md": "staged\n",
      "src2/i.js": "",
      ...Object.fromEntries(odd.map((name) => [name, ""])),
    });
    repo.git("add", "notes.md");
    const before = repo.git("status", "--porcelain");
    expect((await repo.run("commit", "--scope", "src", "--message", "Save")).leftOut).toEqual([
      "notes.md",
      "src2/i.js",
    ]);
    expect(repo.git("status", "--porcelain")).toBe(before);

    expect((await repo.save("src/")).exitCode).toBe(0);
    expect(repo.committed().toSorted()).toEqual([...odd, "src/a.js", "src/old.js"].toSorted());
    expect(repo.git("status", "--porcelain")).toBe("M  notes.md\n?? src2/");
  });

  it("reads a scope from where it is typed, with only * as a glob", async () => {
    const repo = gitRepo();
    repo.write({ "src/[a].js": "", "src/a.js": "b\n", "src/b.md": "", "top.md": "" });
    await repo.save("[a].js,*.md", "--cwd", "src");
    expect(repo.committed()).toEqual(["src/[a].js", "src/b.md"]);
    expect((await repo.save("../elsewhere")).error.message).toBe("../elsewhere is outside the repository.");
    expect((await repo.run("commit", "--message", "Save")).error.message).toBe("A commit needs a scope.");
  });

  it("takes brackets and parentheses beside a * as they stand", async () => {
    const repo = gitRepo();
    const meant = ["app/(shop)/a.js", "app/[id]/b.js", "app/{x}+?/c.js"];
    repo.write(Object.fromEntries([...meant, "app/shop/d.js", "app/i/e.js"].map((name) => [name, ""])));
    await repo.save("app/(shop)/*.js,app/[id]/**,app/{x}+?/*");
    expect(repo.committed()).toEqual(meant);
  });

  it("offers a line that can be run, and that repeats no secret", async () => {
    const repo = gitRepo();
    repo.write({ "src/a.js": "b\n" });
    const plan = (message: string) => repo.run("commit", "--scope", "src", `--message=${message}`);
    expect(JSON.stringify(await plan(SECRET))).not.toContain("madeup");
    const [, ...words] = parse((await plan("-x")).applyWith);
    expect((await repo.run(...words)).exitCode).toBe(0);
    expect(repo.git("log", "-1", "--format=%s")).toBe("-x");
  });

  it("takes a staged rename, a file that became a folder, and a first commit", async () => {
    const repo = gitRepo();
    repo.git("mv", "src/old.js", "src/new.js");
    repo.write({ "src/a.js": null });
    repo.write({ "src/a.js/index.js": "a\n" });
    expect(await repo.save("src")).toMatchObject({ exitCode: 0 });
    expect(repo.git("status", "--porcelain")).toBe("");
    repo.git("switch", "--quiet", "--orphan", "fresh");
    repo.write({ "first.js": "" });
    await repo.save(".");
    expect(repo.committed()).toEqual(["first.js"]);
  });

  it.for([
    [".env.local", "A=1\n", ".env.local is a file for credentials"],
    ["certs/site.p12", Buffer.from([0, 1, 255]), "certs/site.p12 is a file for credentials"],
    [".npmrc", "//registry.invalid/:_authToken=5f2b8c1e-77aa-4d0b-9e31-c4a6d8f01b92\n", ".npmrc"],
    ["src/a.js", `a\n${SECRET}`, "src/a.js:2 holds a secret"],
    ["settings.txt", Buffer.from(`\uFEFFa\r\n${SECRET}`, "utf16le"), "settings.txt:2 holds a secret"],
  ])("refuses a secret in %s, and never quotes it", async ([file, content, reason]) => {
    const repo = gitRepo();
    repo.write({ [file]: content });
    const result = await repo.save(".");
    expect(result).toMatchObject({ exitCode: 1, commit: null, refusals: [expect.stringContaining(reason)] });
    expect(JSON.stringify(result)).not.toMatch(/madeup|5f2b/);
    expect((await repo.run("status")).secrets).toEqual([expect.stringContaining(reason)]);
    expect(repo.git("rev-list", "--count", "HEAD")).toBe("1");
  });

  it("allows a template, a secret that was there before, and the removal of one", async () => {
    const repo = gitRepo({ "old.txt": SECRET, ".env": "A=1\n" });
    repo.write({
      ".env.example": "A=\n",
      ".npmrc": "save-exact=true\n",
      "old.txt": `more\n${SECRET}`,
      ".env": null,
    });
    await repo.save(".");
    expect(repo.committed()).toEqual([".env", ".env.example", ".npmrc", "old.txt"]);
  });

  it("stops tracking a file that the user has untracked and ignored, and keeps it on disk", async () => {
    const repo = gitRepo({ ".env": "A=1\n" });
    repo.git("rm", "--cached", ".env");
    repo.write({ ".gitignore": ".env\n" });
    await repo.save(".");
    expect(repo.git("show", "--name-status", "--format=")).toBe("D\t.env\nA\t.gitignore");
    expect(repo.git("status", "--porcelain", "--ignored", ".env")).toBe("!! .env");
  });

  it("does not conclude a merge with a part of it", async () => {
    const repo = gitRepo();
    repo.git("switch", "--quiet", "--create", "side");
    repo.commit({ "src/a.js": "b\n", "notes.md": "side\n" });
    repo.git("switch", "--quiet", "main");
    repo.git("merge", "--no-ff", "--no-commit", "side");
    expect(await repo.save("src")).toMatchObject({
      commit: null,
      refusals: [expect.stringContaining("merge is under way")],
    });
  });

  it("runs the user's hooks, and loses nothing when one refuses", async () => {
    const repo = gitRepo();
    repo.git("config", "core.hooksPath", `${repo.home}/hooks`);
    writeFiles(repo.home, {
      "hooks/pre-commit":
        '#!/bin/sh\ntest -e "$HOME/allowed" || { echo "lint found a fault"; exit 1; }\ngit add notes.md\n',
      "hooks/commit-msg": '#!/bin/sh\nprintf "\\nChecked: yes\\n" >> "$1"\n',
    });
    repo.write({ "src/a.js": "b\n", "src/new.js": "n\n", "notes.md": "more\n" });
    const before = repo.git("status", "--porcelain");
    expect(await repo.save("src")).toMatchObject({ exitCode: 1, failure: "lint found a fault" });
    expect(repo.git("status", "--porcelain")).toBe(before);
    expect((await repo.save("src", "--no-verify")).exitCode).toBe(2);

    writeFiles(repo.home, { allowed: "" });
    expect(await repo.save("src")).toMatchObject({ exitCode: 0, addedByHooks: ["notes.md"] });
    expect(repo.git("log", "-1", "--format=%B")).toBe("Save\n\nChecked: yes");
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  it("keeps its message as text, in the commit and in the command that it suggests", async () => {
    const repo = gitRepo();
    const message = "#1: don't run $(touch ran)! `a`\n\n--amend";
    repo.write({ "src/a.js": "b\n" });
    const { applyWith } = await repo.run("commit", "--scope", "src", "--message", message);
    const words = repo
      .git("-c", `alias.words=!printf '%s\\0' ${applyWith}`, "words")
      .split("\0")
      .slice(1, -1);
    await repo.run(...words);
    expect(repo.git("log", "-1", "--format=%B")).toBe(message);
    expect(fs.existsSync(path.join(repo.root, "ran"))).toBe(false);
  });
});

describe("push", () => {
  it("sends one branch, only with --apply, and status follows", async () => {
    const repo = withRemote();
    const before = repo.refs();
    const head = repo.commit({ "src/a.js": "b\n" });
    repo.git("tag", "--annotate", "--message", "One", "v1");
    repo.git("config", "push.followTags", "true");
    repo.git("config", "remote.origin.push", "+refs/heads/topic:refs/heads/main");
    expect(await repo.run("status")).toMatchObject({ branch: "topic", upstream: null, unpushed: 1 });
    await repo.run("push");
    expect(repo.refs()).toBe(before);
    await repo.run("push", "--apply");
    expect(repo.refs()).toBe(`${before}\ntopic ${head}`);
    expect(await repo.run("status")).toMatchObject({
      upstream: { name: "origin/topic", ahead: 0 },
      unpushed: 0,
    });
  });

  it("never forces", async () => {
    const repo = withRemote();
    repo.commit({ "src/a.js": "b\n" });
    await repo.run("push", "--apply");
    const before = repo.refs();
    repo.git("commit", "--quiet", "--amend", "--message", "Rewritten");
    repo.git("config", "remote.origin.push", "+refs/heads/*:refs/heads/*");
    expect(await repo.run("push", "--apply")).toMatchObject({
      exitCode: 1,
      failure: expect.stringContaining("never forces"),
    });
    for (const flags of [
      ["--force"],
      ["--force-with-lease"],
      ["--branch", "+topic"],
      ["--branch", "topic:main"],
    ])
      expect((await repo.run("push", "--apply", ...flags)).exitCode).toBe(2);
    repo.git("config", "remote.origin.mirror", "true");
    expect((await repo.run("push", "--apply")).exitCode).toBe(1);
    expect(repo.refs()).toBe(before);
  });

  it("never touches a protected branch, or the remote's default one under any name", async () => {
    const repo = withRemote();
    repo.remote("branch", "trunk", "main");
    repo.remote("symbolic-ref", "HEAD", "refs/heads/trunk");
    const before = repo.refs();
    repo.commit({ "src/a.js": "b\n" });
    for (const branch of ["main", "Master", "release/1.2", "trunk"]) {
      repo.git("branch", "--force", branch);
      expect(await repo.run("push", "--branch", branch, "--apply"), branch).toMatchObject({
        exitCode: 1,
        pushed: false,
      });
    }
    repo.env.BB_GIT_ALLOW_PUSH = "false";
    expect((await repo.run("push", "--apply")).refusals).toEqual(["git.allow_push is off."]);
    expect(repo.refs()).toBe(before);
  });

  it("refuses a secret that a later commit deleted, or that a merge brought in", async () => {
    const repo = withRemote();
    const leak = repo.commit({ "settings.txt": SECRET });
    repo.commit({ "settings.txt": null });
    expect((await repo.run("push", "--apply")).refusals[0]).toMatch(
      new RegExp(`^settings.txt:1 .* in ${leak.slice(0, 8)}`),
    );

    repo.git("switch", "--quiet", "--create", "side", "main");
    repo.commit({ "side.js": "" });
    repo.git("switch", "--quiet", "--create", "merging", "main");
    repo.git("merge", "--no-ff", "--no-commit", "side");
    repo.commit({ "side.js": SECRET });
    expect((await repo.run("push", "--apply")).refusals[0]).toMatch(/^side.js:1 /);
    expect(repo.refs()).toMatch(/^main \w+$/);
  });

  it("runs the user's hook, and says what the remote answered", async () => {
    const repo = withRemote();
    repo.commit({ "src/a.js": "b\n" });
    repo.write({ ".git/hooks/pre-push": "#!/bin/sh\necho 'not today'; exit 1\n" });
    expect((await repo.run("push", "--apply")).failure).toContain("not today");
    repo.write({ ".git/hooks/pre-push": null });
    writeFiles(repo.home, {
      "remote.git/hooks/pre-receive": "#!/bin/sh\necho 'sign your commits'; exit 1\n",
    });
    expect((await repo.run("push", "--apply")).failure).toContain("sign your commits");
    repo.git("remote", "remove", "origin");
    expect((await repo.run("push", "--apply")).error.message).toBe("There is no remote to push to.");
  });
});
