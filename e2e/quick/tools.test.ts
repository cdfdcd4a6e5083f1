// The standard tools, called as a person calls them.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { openConversations } from "@bundlebox/lib-turn";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";

async function chat(files = {}, env = {}) {
  const repo = bbRepo({ "src/a.js": "export function add(a, b) {}\n", ...files });
  Object.assign(repo.env, env);
  const conversations = openConversations(await repo.host());
  const as = (isOperator: boolean) => async (text: string) =>
    (await conversations.receive({ channel: "test", chat: `${isOperator}`, text, isOperator })).text;
  const bytes = (file: string) => fs.readFileSync(path.join(repo.root, file));
  return { repo, say: as(true), guest: as(false), bytes };
}

describe("shell", () => {
  it("gives both streams and the exit code, and no key or token", async () => {
    const env = { OPENAI_API_KEY: "k", TELEGRAM_BOT_TOKEN: "t", OTHER: "o", MINE: "m" };
    const { say, guest } = await chat({}, { ...env, BB_LANES_PASS_ENV: "OPENAI_API_KEY" });
    expect(await say(",echo a; echo b >&2; exit 3")).toBe("a\nb\n[Exit code 3.]");
    expect(await say(",echo [$OPENAI_API_KEY$TELEGRAM_BOT_TOKEN$OTHER]")).toBe("[]");
    expect(await guest(",echo a")).toContain("Only an operator");
  });

  it("keeps a command's quotes beside a key", async () => {
    const { say } = await chat();
    expect(await say(`,shell seconds=5 echo "a;  echo b" 'seconds=x'`)).toBe("a;  echo b seconds=x");
    expect(await say(`,shell echo "seconds=5" seconds=5`)).toBe("seconds=5");
    expect(await say(`,shell command="echo a" seconds=5`)).toBe("a");
  });

  it("ends the whole tree at its time limit, and a flood", async () => {
    const { say } = await chat();
    const [pid, ending] = (await say(",shell seconds=1 'setsid sleep 60 & echo $!; wait'")).split("\n");
    expect(ending).toBe("[Ended after 1 s.]");
    await expect.poll(() => fs.existsSync(`/proc/${pid}/cwd`)).toBe(false);
    expect(await say(`,yes ${"word ".repeat(200)}`)).toMatch(/tape\.read id=.*characters of output\.]$/s);
  });
});

describe("files", () => {
  it("edits one match and keeps the file's BOM and line ends", async () => {
    const latin = Buffer.from("caf\xE9 a", "latin1");
    const { say, bytes } = await chat({ "w.txt": "\uFEFFaaa\r\nb\r\nc\r\n", "l.txt": latin });
    expect(await say(",read w.txt limit=2")).toBe("aaa\nb\n[Goes on from line=3 of 3.]");
    expect(await say(",edit w.txt old=aa new=x")).toContain("more than once");
    expect(await say(",edit w.txt old=z new=x")).toContain("is not in");
    await say(",edit w.txt old='b\nc' new='$&\né'");
    expect(bytes("w.txt").toString()).toBe("\uFEFFaaa\r\n$&\r\né\r\n");
    expect(await say(",edit l.txt old=caf new=x")).toContain("not UTF-8");
    expect(await say(",write l.txt content=[masked]")).toContain("in place of a secret");
    expect(bytes("l.txt")).toEqual(latin);
    await say(",write new/deep.txt content=hi");
    expect(bytes("new/deep.txt").toString()).toBe("hi");
  });

  it("stays inside the workspace, through links too", async () => {
    const { repo, say } = await chat({ ".env": "A=b\n" });
    writeFiles(repo.home, { "own.txt": "private" });
    const links = {
      out: repo.home,
      dangling: path.join(repo.home, "new.txt"),
      state: ".bundlebox/var",
      e: ".env",
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(repo.root, name));
    for (const file of ["../home/own.txt", `${repo.home}/own.txt`, "out/own.txt", "out/a/b", "dangling"])
      for (const line of [`read ${file}`, `write ${file} content=x`, `edit ${file} old=p new=x`])
        expect(await say(`,${line}`)).toContain("outside the workspace");
    for (const file of [".git/config", "state/ledger.db"])
      expect(await say(`,read ${file}`)).toContain("private to");
    expect(await say(",read e")).toContain("holds credentials");
    expect(fs.existsSync(links.dangling)).toBe(false);
  });
});

it("runs our read commands, and for a guest only those that show the workspace", async () => {
  const { say, guest } = await chat();
  expect(await guest(",snapgen skeleton src/a.js")).toContain("function add");
  expect(await say(",tape list")).toContain("test:false");
  for (const line of [",wire --apply", ",findings --json baseline --apply"])
    expect(await say(line)).toContain("only reads");
  expect(await say(",findings --cwd ..")).toContain("Leave out --cwd");
  for (const line of [",tape show test:true", ",session list --all", ",scan --import x.sarif"])
    expect(await guest(line)).toContain("Only an operator");
  expect(await guest(",pinpoint ../home/.gitconfig")).toContain("outside the workspace");
});

it("finds skills in the workspace, the home folder and plugins, and names a broken one", async () => {
  const text = (body: string) => `\uFEFF---\r\ndescription: >\r\n  About\r\n  it\r\n---\r\n${body}\r\n`;
  const { repo, say, guest } = await chat({
    ".agents/skills/a/SKILL.md": text("ours"),
    ".agents/skills/bad/SKILL.md": "x",
  });
  writeFiles(repo.home, {
    ".agents/skills/a/SKILL.md": text("hidden"),
    ".agents/skills/b/SKILL.md": text("mine"),
  });
  const list = await say(",skill");
  expect(list).toMatch(/^a: About it\n.*bad.SKILL\.md is left out: It needs a "description"/s);
  for (const { name } of (await repo.host()).list("skills")) expect(list).toContain(`${name}: `);
  expect([await say(",skill a"), await say(",skill b")].map((each) => each.split("\n")[0])).toEqual([
    "ours",
    "mine",
  ]);
  expect(await guest(",skill b")).toContain("no skill");
});

it("fetches a page as text, up to a limit, for operators", async () => {
  const server = http.createServer(({ url }, response) => {
    response.writeHead(url === "/gone" ? 404 : 200, {
      "content-type": url === "/" ? "text/html" : "text/plain",
    });
    if (url === "/endless") response.write("word ".repeat(500_000));
    else response.end("<script>x()</script><p>Fish &amp; chips</p>");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const { say, guest } = await chat();
  expect(await say(`,web.fetch ${url}/`)).toBe("Fish & chips");
  expect(await say(`,web.fetch ${url}/gone`)).toContain("HTTP 404");
  expect(await say(`,web.fetch ${url}/endless`)).toContain("Only the first 2 MiB");
  expect(await say(",web.fetch src/a.js")).toContain("no web address");
  expect(await guest(`,web.fetch ${url}/`)).toContain("Only an operator");
});
