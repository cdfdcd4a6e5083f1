import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished } from "vitest";

const FILE = ".bundlebox/recom/records/login.json";

function recom() {
  const plugins = ["..", "../../verb-trust"].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));
  const repo = testRepo({ "src/a.js": "a\n", "notes.md": "n\n", ".gitignore": "*.tmp\n" }, { plugins });
  const json = async (...argv: string[]) => {
    const { exitCode, stdout, stderr } = await repo.bb("--json", "recom", ...argv);
    return { code: exitCode, stderr, ...JSON.parse(stdout) };
  };
  return Object.assign(repo, {
    json,
    record: (...facts: string[]) => json("record", "login", ...facts.flatMap((fact) => ["--depends", fact])),
    verdict: async () => (await json("check", "login")).verdict,
    stored: () => JSON.parse(fs.readFileSync(path.join(repo.root, FILE), "utf8")),
  });
}

async function serve(handle) {
  const server = http.createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}/`, close };
}

describe("facts", () => {
  it.each([
    ["an edit", { "src/a.js": "b\n" }, "stale"],
    ["a new file", { "src/b.js": "" }, "stale"],
    ["a deletion", { "src/a.js": null }, "stale"],
    ["a rename", { "src/a.js": null, "src/c.js": "a\n" }, "stale"],
    ["an ignored file", { "src/x.tmp": "" }, "fresh"],
    ["another path", { "notes.md": "m\n" }, "fresh"],
  ])("git_paths after %s, committed or not", async (_name, change, verdict) => {
    const repo = recom();
    await repo.record("git_paths:.:src,.gitignore");
    repo.write(change);
    expect(await repo.verdict()).toBe(verdict);
    repo.commit();
    expect(await repo.verdict()).toBe(verdict);
  });

  it("names the files that differ, and is still stale without its cache", async () => {
    const repo = recom();
    await repo.record("git_paths:.:src,notes.md,.gitignore");
    repo.write({ "src/a.js": null, "src/b.js": "", "notes.md": "m" });
    expect((await repo.bb("recom", "list")).stdout).toContain("changed in notes.md, src/a.js, src/b.js\n");
    repo.write({ ".bundlebox/var/cache": null });
    expect(await repo.verdict()).toBe("stale");
  });

  it("is not made stale by its own file, and is the same under either kernel", async () => {
    const repo = recom();
    await repo.record("git_paths:.:.");
    repo.env.BB_KERNEL = "portable";
    expect(await repo.verdict()).toBe("fresh");
  });

  it("names what moved, and only that", async () => {
    const repo = recom();
    repo.env.API_TOKEN = "plain-sailing";
    const head = repo.git("rev-parse", "HEAD");
    await repo.record("git_head:.", "file_sha:notes.md", "file_sha:src/a.js", "env:API_TOKEN");
    expect(JSON.stringify(repo.stored())).not.toContain("plain-sailing");
    repo.env.API_TOKEN = "another";
    const now = repo.commit({ "notes.md": null });
    expect(await repo.json("check", "login")).toMatchObject({
      code: 1,
      moved: [
        { fact: "git_head:.", was: head, now },
        { fact: "file_sha:notes.md", now: "missing" },
      ],
    });
  });

  it("tells a changed answer from none, and stale wins over unknown", async () => {
    let body = "1";
    const server = await serve((_request, response) => response.end(body));
    const repo = recom();
    await repo.record(`http:${server.url}`, `http_body:${server.url}`);
    await repo.json("record", "open", "--depends", `http:${server.url}`, "--depends", `port:${server.port}`);
    const verdicts = async () => (await repo.json("list")).records.map(({ verdict }) => verdict);
    expect(await verdicts()).toEqual(["fresh", "fresh"]);
    body = "2";
    expect(await verdicts()).toEqual(["stale", "fresh"]);
    await server.close();
    expect(await verdicts()).toEqual(["unknown", "stale"]);
  });

  it("gives up on a server that hangs or never stops", async () => {
    let behave = (response) => response.end();
    const { url } = await serve((_request, response) => behave(response));
    const repo = recom();
    await repo.record(`http_body:${url}`);
    behave = (response) => response.write(Buffer.alloc(2 ** 20), (error) => error || behave(response));
    expect((await repo.json("check", "login")).unreadable[0].cause).toBe("the body is over 16 MiB");
    behave = () => {};
    const host = await repo.host();
    const [{ rows }] = await (await host.load("panels", "records"))(host);
    expect(rows[0].cells).toMatchObject({
      0: { text: "unknown" },
      4: expect.stringContaining("no answer in"),
    });
  });

  it("looks outside the checkout only with the consent of whoever cloned it", async () => {
    const repo = recom();
    writeFiles(repo.home, { "tool.conf": "x" });
    fs.symlinkSync(repo.home, path.join(repo.root, "link"));
    await repo.record("file_sha:link/tool.conf");
    expect(await repo.verdict()).toBe("fresh");
    await repo.bb("trust", "--revoke", "--apply");
    expect((await repo.json("check", "login")).unreadable[0].cause).toContain("bb trust --apply");
    await repo.bb("trust", "--apply");
    expect(await repo.verdict()).toBe("fresh");
  });

  it("reads a device through adb, here a script that stands in for it", async () => {
    const repo = recom();
    const adb = (version) => `#!/bin/sh
case "$*" in
  "-s emu:5555 get-state") echo device;;
  *"package com.shop") echo "  versionCode=${version} minSdk=24"; echo "  versionName=1.0";;
  *activities) echo "  topResumedActivity=ActivityRecord{1f u0 com.shop/.Main t9}";;
  *) echo "error: device not found" >&2; exit 1;;
esac`;
    writeFiles(repo.home, { "bin/adb": adb(7) });
    repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
    const { fingerprint } = await repo.record(
      "adb_state:emu:5555",
      "adb_package:emu:5555:com.shop",
      "adb_foreground:",
    );
    expect(Object.values(fingerprint)).toEqual(["device", "1.0 7", "com.shop/.Main"]);
    writeFiles(repo.home, { "bin/adb": adb(8) });
    expect(await repo.verdict()).toBe("stale");
    expect((await repo.record("adb_state:other")).error.message).toContain("device not found");
  });
});

describe("record", () => {
  it.each([
    [[], "this has 0"],
    [["file_sha:gone"], "file_sha:gone cannot be read: missing"],
    [["file_sha:src"], "it is not a file"],
    [["git_paths:.:src,srk"], "missing: srk"],
    [["port:many"], "must be written as port:[HOST:]N"],
    [["constructor:x"], "must be written as one of"],
    [["adb_package:a:b;reboot"], "must be written as adb_package"],
  ])("refuses %j and keeps the earlier record", async (facts, message) => {
    const repo = recom();
    await repo.record("env:HOME");
    expect(await repo.record(...facts)).toMatchObject({
      code: 2,
      error: { message: expect.stringContaining(message) },
    });
    expect(repo.stored().depends).toEqual(["env:HOME"]);
  });

  it("takes a whole record, probes it anew and masks its secrets", async () => {
    const repo = recom();
    const told = {
      id: "login",
      outcome: "blocked",
      steps: ["open"],
      saved_tokens: 900,
      depends: ["env:NOPE"],
    };
    repo.stdin = JSON.stringify({
      ...told,
      summary: "redis://a:Zq81kPw02xLm@db",
      fingerprint: { "env:NOPE": "set" },
    });
    await repo.json("record", "--from", "-");
    expect(repo.stored()).toMatchObject({
      ...told,
      summary: "redis://a:[masked]@db",
      fingerprint: { "env:NOPE": "unset" },
    });
  });

  it("keeps the whole of its steps and evidence when it is written again", async () => {
    const repo = recom();
    const told = { steps: [{ _note: "by hand" }], evidence: [{ error: null }] };
    repo.stdin = JSON.stringify({ id: "login", depends: ["env:HOME"], ...told });
    await repo.json("record", "--from", "-");
    await repo.json("refresh", "login", "--apply");
    expect(repo.stored()).toMatchObject(told);
  });

  it("is refreshed only with --apply", async () => {
    const repo = recom();
    await repo.record("file_sha:notes.md");
    repo.write({ "notes.md": "" });
    await repo.json("refresh", "login");
    expect(await repo.verdict()).toBe("stale");
    await repo.json("refresh", "login", "--apply");
    expect(await repo.verdict()).toBe("fresh");
  });
});

describe("gate", () => {
  const exit = (code) => ["--", "node", "-e", `process.exit(${code})`];

  it("skips while fresh, and otherwise returns the command's code", async () => {
    const repo = recom();
    await repo.record("file_sha:notes.md");
    expect(await repo.json("gate", "login", ...exit(9))).toMatchObject({ code: 0, ran: false });
    expect(await repo.json("gate", "login", "--force", ...exit(9))).toMatchObject({ code: 9, ran: true });
    repo.write({ "notes.md": "" });
    expect(await repo.json("gate", "login", ...exit(0))).toMatchObject({
      code: 0,
      ran: true,
      verdict: "stale",
    });
    expect(await repo.verdict()).toBe("stale");
    expect((await repo.json("gate", "login", "--", "no-such-program", "x")).code).toBe(127);
  });

  it.each([null, "{", { outcome: "works", depends: [] }, { outcome: "works", depends: ["env:HOME"] }])(
    "runs the command when the record is %j",
    async (content) => {
      const repo = recom();
      repo.write({ [FILE]: content });
      expect(await repo.json("gate", "login", "--", "exit 3")).toMatchObject({ code: 3, verdict: "unknown" });
    },
  );

  it("passes words on as they are, flags of ours among them", async () => {
    const repo = recom();
    const words = ["--json", "--help", "007", "- a b", "$(x)", ""];
    await repo.json("gate", "x", "--", "sh", "-c", 'printf "%s\\n" "$@" > words', "sh", ...words);
    expect(fs.readFileSync(path.join(repo.root, "words"), "utf8")).toBe(`${words.join("\n")}\n`);
  });

  it("with --record, renews on success alone, and only if nothing moved meanwhile", async () => {
    const repo = recom();
    await repo.record("file_sha:notes.md");
    repo.write({ "notes.md": "" });
    const gate = (...argv) => repo.json("gate", "login", "--record", ...argv);
    expect((await gate(...exit(1))).renewed).toBe(false);
    expect((await gate("--", "echo more >> notes.md")).stderr).toContain("moved while the command ran");
    expect([(await gate(...exit(0))).renewed, await repo.verdict()]).toEqual([true, "fresh"]);
    await gate("--force", ...exit(1));
    expect(await gate(...exit(0))).toMatchObject({ code: 1, ran: false, outcome: "broken" });
  });
});
