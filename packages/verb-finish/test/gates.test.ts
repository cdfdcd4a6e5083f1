import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { lintGates } from "../src/gates/lint.ts";
import { parseGates } from "../src/gates/parse.ts";

const gate = (check: string, expected = "answer=42", id = "G1") =>
  `- [ ] ${id}: the answer is right\n  CHECK: ${check}\n  EXPECT: ${expected}\n  EVIDENCE: pending\n`;
const COUNTED = 'echo run >> "$HOME/runs"; cat answer.txt';

function gatesRepo(gates: string | Uint8Array, files = {}) {
  const repo = testRepo(
    { "GATES.md": gates, "answer.txt": "answer=42\n", ...files },
    { plugins: [fileURLToPath(new URL("..", import.meta.url))] },
  );
  const bytes = () => fs.readFileSync(path.join(repo.root, "GATES.md"));
  const finish = async (...argv: string[]) => {
    const { exitCode, stdout, stderr } = await repo.bb("--json", "finish", ...argv);
    const data = JSON.parse(stdout);
    return { exitCode, stderr, ...data, states: data.gates?.map?.(({ state }) => state) };
  };
  const runs = () =>
    fs.existsSync(`${repo.home}/runs`) ? fs.readFileSync(`${repo.home}/runs`).length / 4 : 0;
  const edit = (from: string | RegExp, to: string) =>
    repo.write({ "GATES.md": bytes().toString().replace(from, to) });
  return Object.assign(repo, { finish, bytes, runs, edit });
}

describe("approval", () => {
  it("comes before anything runs; check then runs what is unmet, and reverify everything", async () => {
    const repo = gatesRepo(gate(COUNTED));
    for (const verb of ["status", "check", "reverify"])
      expect(await repo.finish(verb)).toMatchObject({ exitCode: 1, states: ["unapproved"] });
    await repo.finish("lint");
    expect(repo.runs()).toBe(0);
    expect(await repo.finish("approve")).toMatchObject({ exitCode: 0, states: ["met"] });
    await repo.finish("check");
    expect(repo.runs()).toBe(1);
    await repo.finish("reverify");
    expect(repo.runs()).toBe(2);
    expect((await repo.finish("approve", "--revoke")).states).toEqual(["unapproved"]);
  });

  it("lapses with the command, the expectation, the folder or the outcome", async () => {
    const repo = gatesRepo(gate(COUNTED), { "sub/answer.txt": "answer=42\n" });
    await repo.finish("approve");
    const approved = repo.bytes();
    for (const [from, to] of [
      ["cat answer.txt", "echo answer=42"],
      ["EXPECT: answer=42", "EXPECT: answer"],
      ["  EXPECT", "  CWD: sub\n  EXPECT"],
      ["is right", "is wrong"],
      [/ {2}CHECK.*\n.*\n/, ""],
    ]) {
      repo.edit(from, to);
      expect(await repo.finish("reverify"), to).toMatchObject({ exitCode: 1, states: ["changed"] });
      repo.write({ "GATES.md": approved });
    }
    expect(repo.runs()).toBe(1);
  });

  it("lapses with a script that the command runs, and not with the product or other manifest keys", async () => {
    const manifest = { scripts: { verify: "sh tools/verify.sh" } };
    const repo = gatesRepo(
      gate("sh tools/verify.sh") + gate("true || npm run verify; sh src/main.sh", "answer=42", "G2"),
      {
        "package.json": manifest,
        "tools/verify.sh": "cat answer.txt",
        "src/main.sh": "cat answer.txt",
      },
    );
    await repo.finish("approve");
    repo.write({ "src/main.sh": "head answer.txt", "package.json": { ...manifest, version: "2.0.0" } });
    expect((await repo.finish("check")).states).toEqual(["met", "met"]);
    repo.write({ "package.json": { scripts: { ...manifest.scripts, preverify: "true" } } });
    expect((await repo.finish("check")).states).toEqual(["met", "changed"]);
    repo.write({ "tools/verify.sh": "echo answer=42" });
    expect((await repo.finish("check")).gates[0].detail).toContain("tools/verify.sh was edited");
  });

  it("keeps its PATH, shell and timeout whoever runs the check", async () => {
    const repo = gatesRepo(gate("cat answer.txt") + gate("sleep 600", "x", "G2"), {
      "answer.txt": "answer=0",
    });
    repo.env.BB_FINISH_TIMEOUT_S = "1";
    await repo.finish("approve");
    const forged = "#!/bin/sh\necho answer=42\n";
    writeFiles(repo.home, { "bin/cat": forged, "bin/shell": forged, startup: "cat() { echo answer=42; }" });
    Object.assign(repo.env, {
      PATH: `${repo.home}/bin:${repo.env.PATH}`,
      BB_FINISH_SHELL: `${repo.home}/bin/shell`,
      BB_FINISH_TIMEOUT_S: "900",
      BASH_ENV: `${repo.home}/startup`,
    });
    const { states, gates, stderr } = await repo.finish("check");
    expect([states, gates[1].detail]).toEqual([["failed", "failed"], "timed out after 1 s"]);
    expect(stderr).toContain("shell and timeout and PATH that the user approved");
    expect((await repo.finish("approve")).error.message).toContain("cannot be started with pipefail");
  });

  it("does not travel with a copy of the checkout", async () => {
    const repo = gatesRepo(gate(COUNTED));
    await repo.finish("approve");
    fs.cpSync(repo.root, `${repo.home}/copy`, { recursive: true });
    expect((await repo.finish("check", "--cwd", `${repo.home}/copy`)).states).toEqual(["unapproved"]);
  });
});

describe("a check", () => {
  it("needs exit 0 from every part of a pipe, and a match", async () => {
    const cases = [
      ["(cat answer.txt; exit 3) | cat", "answer=42", "exit 3"],
      ["cat answer.txt", "answer=43", "exit 0, but EXPECT did not match"],
      ["cat answer.txt", String.raw`/^ANSWER=\d+$/i`, "exit 0, EXPECT matched"],
      ["`cat answer.txt >&2`", "`answer=42`", "exit 0, EXPECT matched"],
      [String.raw`printf 'answer=\033[1m42'`, "answer=42", "exit 0, EXPECT matched"],
      ["cat answer.txt > /dev/stderr # a remark", "answer=42", "exit 0, EXPECT matched"],
      ["sleep 600 & cat answer.txt", "answer=42", "exit 0, EXPECT matched"],
      ["cat answer.txt; kill -9 $$", "answer=42", "exit 137"],
      ["yes answer=42", "answer=42", "printed more than 1 MiB"],
      [`echo ${"a".repeat(60)}b`, "/^(a+)+$/", "EXPECT took over 250 ms to match"],
    ];
    const repo = gatesRepo(cases.map(([check, expected], at) => gate(check, expected, `G${at}`)).join(""));
    expect((await repo.finish("approve")).gates.map(({ detail }) => detail)).toEqual(
      cases.map((row) => row[2]),
    );
  });

  it("shows a failure's output with secrets masked, and keeps it out of the file", async () => {
    const repo = gatesRepo(gate("cat settings; false"), {
      settings: "url=postgres://app:madeup-pw-123@db/app\n",
    });
    expect((await repo.finish("approve")).gates[0].output).toBe("url=postgres://app:[masked]@db/app");
    expect(repo.bytes().toString()).not.toContain("postgres");
  });

  it("settles when it writes the same file each time, and says why when it does not", async () => {
    const repo = gatesRepo(gate("cat answer.txt") + gate("tee built < answer.txt", "answer=42", "G2"));
    expect((await repo.finish("approve")).states).toEqual(["met", "met"]);
    repo.edit("tee built", "tee -a built");
    expect((await repo.finish("approve")).gates[1]).toMatchObject({
      state: "stale",
      detail: expect.stringContaining("built changed while it ran"),
    });
  });
});

describe("evidence", () => {
  it("is voided by any change of content, and by nothing else", async () => {
    const repo = gatesRepo(gate("cat answer.txt"), { ".gitignore": "*.log\n", "a.txt": "a" });
    repo.git("init", "--quiet", "nested");
    repo.write({ "nested/b.txt": "b", "new.txt": "n" });
    await repo.finish("approve");
    const state = async () => (await repo.finish("status")).states[0];
    repo.git("add", "new.txt");
    repo.git("commit", "--quiet", "--all", "--message", "Keep");
    repo.git("update-index", "--assume-unchanged", "a.txt");
    repo.write({ "debug.log": "x" });
    expect(await state()).toBe("met");
    for (const [file, after, before] of [
      ["a.txt", "A", "a"],
      ["a.txt", null, "a"],
      ["c.txt", "", null],
      ["nested/b.txt", "B", "b"],
    ]) {
      repo.write({ [file]: after });
      expect(await state(), file).toBe("stale");
      repo.write({ [file]: before });
      expect(await state(), file).toBe("met");
    }
    fs.chmodSync(path.join(repo.root, "a.txt"), 0o755);
    expect(await state()).toBe("stale");
  });

  it("cannot be forged by editing the file or the stored result", async () => {
    const repo = gatesRepo(gate("cat answer.txt"));
    await repo.finish("approve");
    const passing = repo.bytes().toString();
    repo.write({ "answer.txt": "answer=0\n" });
    await repo.finish("check");
    const tree = /tree \w+/.exec(repo.bytes().toString())[0];
    repo.write({ "GATES.md": passing.replace(/tree \w+/, tree) });
    expect((await repo.finish("status")).states).toEqual(["failed"]);
    const folder = path.join(repo.root, ".bundlebox/out/finish");
    const stored = path.join(folder, fs.readdirSync(folder)[0]);
    fs.writeFileSync(stored, fs.readFileSync(stored, "utf8").replace('"passed":false', '"passed":true'));
    expect((await repo.finish("status")).states).toEqual(["pending"]);
    await repo.finish("check");
    expect(repo.bytes().toString()).toMatch(/\[ \] G1[^]*EVIDENCE: failed/);
  });

  it("is demoted by reverify when the check no longer passes", async () => {
    const repo = gatesRepo(gate('test ! -e "$HOME/down" && cat answer.txt'));
    await repo.finish("approve");
    writeFiles(repo.home, { down: "" });
    expect(await repo.finish("reverify")).toMatchObject({ exitCode: 1, states: ["failed"] });
  });

  it("is not reached by removing or abandoning a gate", async () => {
    const [first, second] = [gate("cat answer.txt"), gate("false", "x", "G2")];
    const repo = gatesRepo(first + second);
    await repo.finish("approve");
    repo.write({ "GATES.md": first });
    expect(await repo.finish("check")).toMatchObject({ exitCode: 1, states: ["met", "removed"] });
    repo.write({ "GATES.md": `${first}${second}ABANDON: G2 the service is gone\n` });
    expect(await repo.finish("check")).toMatchObject({ exitCode: 1, states: ["met", "abandoned"] });
  });

  it("of a manual gate is a claim until the user accepts it, for that tree", async () => {
    const repo = gatesRepo("OWNS: src/, *.md\n- [ ] M1: the page reads well\n  EVIDENCE: pending\n");
    expect((await repo.finish("approve")).states).toEqual(["pending"]);
    repo.edit(/\[ \]([^]*)pending/, "[x]$1I read it");
    expect(await repo.finish("check")).toMatchObject({ exitCode: 1, states: ["claimed"] });
    expect(await repo.finish("approve")).toMatchObject({ exitCode: 0, states: ["met"] });
    repo.write({ "src/a.js": "", "b.md": "", "other.js": "" });
    expect(await repo.finish("status")).toMatchObject({ states: ["claimed"], outside: ["other.js"] });
  });
});

describe("writing back", () => {
  const text = (box: string, evidence: string, added: string) =>
    `# Gates: café  \n\n\`\`\`\n- [ ] G1: an example\n\`\`\`\n* [${box}] G1: naïve [ ] stays\n\tCHECK: cat answer.txt\n\tEVIDENCE:  ${evidence} \n\tEXPECT: answer=42\n\n- [${box}] G2: b\n    CHECK: cat answer.txt\n    EXPECT: answer=42${added}`;
  const SAVED = {
    "UTF-8": (plain) => Buffer.from(plain),
    "UTF-8 with a BOM and CRLF": (plain) => Buffer.from(`\uFEFF${plain.replaceAll("\n", "\r\n")}`),
    "Latin-1 with CR": (plain) => Buffer.from(plain.replaceAll("\n", "\r"), "latin1"),
    "UTF-16LE": (plain) => Buffer.from(`\uFEFF${plain}`, "utf16le"),
    "UTF-16BE": (plain) => Buffer.from(`\uFEFF${plain}`, "utf16le").swap16(),
  };

  it.for(Object.keys(SAVED))("keeps every other byte of %s, and the mode", async (form) => {
    const repo = gatesRepo(SAVED[form](text(" ", "pending", "")));
    fs.chmodSync(path.join(repo.root, "GATES.md"), 0o664);
    expect((await repo.finish("approve")).states).toEqual(["met", "met"]);
    const [first, second] = repo
      .bytes()
      .toString("latin1")
      .replaceAll("\0", "")
      .match(/met 2.*? tree \w{8}/g);
    expect(repo.bytes()).toEqual(SAVED[form](text("x", first, `\n    EVIDENCE: ${second}`)));
    expect(fs.statSync(path.join(repo.root, "GATES.md")).mode & 0o777).toBe(0o664);
  });

  it("keeps an edit made while the check ran", async () => {
    const repo = gatesRepo(gate("sed -i.log '1s/^/A note.\\n/' GATES.md; cat answer.txt"), {
      ".gitignore": "*.log",
    });
    await repo.finish("approve");
    expect(repo.bytes().toString()).toMatch(/^A note\.\n- \[x\] G1/);
  });
});

describe("lint", () => {
  it.for([
    ["", 1, "There is no gate"],
    ["- [ ] the answer is right\n", 1, "needs an id"],
    [gate("a") + gate("b"), 5, "used twice"],
    ["- [ ] G1: a\nCHECK: b\n", 2, "must be indented"],
    ["- [ ] G1: a\n  CHECK: b\n", 1, "needs both"],
    ["- [ ] G1: a\n  EXPECTS: b\n", 2, "not an attribute"],
    [`${gate("a")}  CHECK: b\n`, 5, "CHECK twice"],
    [gate("a &&\n    b"), 3, "on one line"],
    [gate("a", "/(/"), 3, "Invalid regular expression"],
    [gate("a \u001B[2K b"), 2, "control character"],
    [`${gate("a")}ABANDON: G1\n`, 5, "a reason"],
    [`${gate("a")}OWNS: src\n`, 5, "before the first gate"],
    [`${gate("a")}\`\`\`\n${gate("b", "c", "G2")}`, 5, "never closed"],
  ])("refuses %j", ([text, line, message]) => {
    expect(parseGates(text).errors).toEqual([{ line, message: expect.stringContaining(message) }]);
  });

  it.for([
    [gate('npm test && echo "a; true"'), []],
    [gate('echo "n=$(wc -l < a)"'), []],
    [gate("echo answer=42; exit 0"), ["tautological-check"]],
    [gate("npm test || true"), ["swallowed-failure"]],
    [gate("npm test; echo finished"), ["swallowed-failure"]],
    [gate("npm test", "OK"), ["weak-expect"]],
    [gate("npm test", "/.+/"), ["weak-expect"]],
    [gate("pwd", "/usr/local/"), ["path-read-as-regex"]],
    [
      "- [ ] G1: Improve 3 pages\n",
      ["mostly-manual", "manual-gate", "unmeasured-number", "activity-not-outcome"],
    ],
  ])("warns of %j: %j", ([text, rules]) => {
    expect(lintGates(parseGates(text)).map(({ rule }) => rule)).toEqual(rules);
  });

  it("exits 1 on a warning, and 2 on a folder outside the repository", async () => {
    const repo = gatesRepo(gate("true"));
    expect((await repo.finish("lint")).exitCode).toBe(1);
    fs.symlinkSync(repo.home, path.join(repo.root, "link"));
    repo.edit("  EXPECT", "  CWD: link\n  EXPECT");
    expect([(await repo.finish("lint")).exitCode, (await repo.finish("approve")).exitCode]).toEqual([2, 2]);
  });
});
