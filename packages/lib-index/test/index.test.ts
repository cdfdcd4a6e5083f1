import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { countTerms } from "@bundlebox/kernel";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { indexedRepo } from "./support.ts";

const namesIn = (index, file) =>
  index
    .file(file)
    .outline()
    .declarations.map(({ name }) => name);
const everythingIn = (index) =>
  index.files.map((file) => ({
    ...file,
    terms: [...file.terms],
    names: [...file.names],
    pathTerms: [...file.pathTerms],
    outline: file.outline(),
  }));
const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`m${at}.py`, `def f${at}(): "é"\n`]));

/** Makes every file old enough for its stamp to be trusted. */
function later() {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  onTestFinished(() => clock.mockRestore());
}

describe("the file list", () => {
  it("is git's, from the root or from a subfolder", async () => {
    const repo = indexedRepo({
      ".gitignore": "build/\n",
      "app/main.js": "",
      "app/.gitignore": "/local.js\n",
    });
    repo.write({
      ".git/info/exclude": "scratch.txt\n*.dat\n!keep.dat\n",
      "app/deep/scratch.txt": "private",
      "app/deep/local.js": "",
      "app/local.js": "",
      "keep.dat": "kept",
      "drop.dat": "private",
      "build/forced.js": "",
      "build/out.js": "",
      "new file\n名.txt": "",
    });
    repo.git("add", "--force", "build/forced.js");
    const listed = repo
      .git("ls-files", "-z", "-co", "--exclude-standard")
      .split("\0")
      .filter(Boolean)
      .toSorted();
    expect(listed).toContain("keep.dat");
    expect(listed).not.toContain("app/deep/scratch.txt");
    for (const cwd of [repo.root, path.join(repo.root, "app")])
      expect((await repo.open({ cwd })).files.map((file) => file.path)).toEqual(listed);
  });

  it("follows files as they come and go, and leaves git's status clean", async () => {
    const repo = indexedRepo({ "a.js": "let a;\n", "b.js": "let b;\n" });
    later();
    await repo.open();
    expect(repo.git("status", "--porcelain")).toBe("");
    repo.write({ "a.js": null, "ShippingRates.js": "let c;\n" });
    const index = await repo.open();
    expect(index.paths).toEqual(["ShippingRates.js", "b.js"]);
    expect(namesIn(index, "b.js")).toEqual(["b"]);
    for (const file of index.files) expect([...file.pathTerms]).toEqual([...countTerms(file.path)]);
  });

  it("leaves out what the config ignores", async () => {
    const config = { workspace: { ignore: ["gen", "*.snap"] } };
    const repo = indexedRepo({
      ".bundlebox/config.json": config,
      "a/gen/x.js": "",
      "a/b.snap": "",
      "a/generic.js": "",
    });
    expect((await repo.open()).files.map((file) => file.path)).toEqual([
      ".bundlebox/config.json",
      "a/generic.js",
    ]);
  });
});

describe("the cache", () => {
  it("reads only what differs after an edit, a rename or a branch switch", async () => {
    const repo = indexedRepo({ "a.py": "def a(): pass\n", "b.py": "def b(): pass\n" });
    expect((await repo.open()).analysed).toBe(2);
    expect((await repo.open()).analysed).toBe(0);

    repo.git("switch", "--quiet", "--create", "other");
    repo.commit({ "a.py": "def edited(): pass\n", "b.py": null, "moved.py": "def b(): pass\n" });
    const other = await repo.open();
    expect([other.analysed, namesIn(other, "a.py"), namesIn(other, "moved.py")]).toEqual([
      1,
      ["edited"],
      ["b"],
    ]);

    repo.git("switch", "--quiet", "main");
    const back = await repo.open();
    expect([back.analysed, namesIn(back, "a.py")]).toEqual([0, ["a"]]);
  });

  it("serves a new worktree and a commit", async () => {
    const repo = indexedRepo({ "a.py": "def a(): pass\n" });
    await repo.open();
    const cwd = path.join(repo.home, "worktree");
    repo.git("worktree", "add", "--quiet", cwd);
    repo.write({ "a.py": "def uncommitted(): pass\n" });
    for (const index of [
      await repo.open({ cwd }),
      await repo.open({ commit: repo.git("rev-parse", "HEAD") }),
    ])
      expect([index.analysed, namesIn(index, "a.py"), await index.read(["a.py"])]).toEqual([
        0,
        ["a"],
        ["def a(): pass\n"],
      ]);
  });

  it("sees edits of the same size within the same second", async () => {
    const repo = indexedRepo({ "a.py": "" });
    for (const name of ["one", "two", "six"]) {
      repo.write({ "a.py": `def ${name}(): pass\n` });
      fs.utimesSync(path.join(repo.root, "a.py"), 1e9, 1e9);
      expect(namesIn(await repo.open(), "a.py")).toEqual([name]);
    }
  });

  it("sees an edit to an old file that keeps its size and modification time", async () => {
    const repo = indexedRepo({ "a.py": "def one(): pass\n" });
    const file = path.join(repo.root, "a.py");
    fs.utimesSync(file, 1e9, 1e9);
    later();
    await repo.open();
    repo.write({ "a.py": "def two(): pass\n" });
    fs.utimesSync(file, 1e9, 1e9);
    expect(namesIn(await repo.open(), "a.py")).toEqual(["two"]);
  });

  it("parses the same bytes again under another extension", async () => {
    const text = "def total\nend\n";
    const index = await indexedRepo({ "a.rb": text, "b.rb": text, "c.txt": text }).open();
    expect([index.analysed, namesIn(index, "b.rb"), namesIn(index, "c.txt")]).toEqual([2, ["total"], []]);
  });

  it("gives back what was stored, from the large file and the small one", async () => {
    const repo = indexedRepo({ ...manyFiles(1100), "image.png": "\0" });
    await repo.open();
    repo.write({ "m7.py": "class Edited: pass\n" });
    await repo.open();
    const cached = await repo.open();
    repo.write({ ".bundlebox": null });
    const fresh = await repo.open();
    expect([cached.analysed, fresh.analysed]).toEqual([0, 1101]);
    expect([everythingIn(cached), cached.skipped]).toEqual([everythingIn(fresh), fresh.skipped]);
  });

  it.for([
    ["emptied", () => Buffer.alloc(0)],
    ["cut short", (bytes) => bytes.subarray(0, bytes.length >> 1)],
    ["changed in one byte", (bytes) => bytes.map((byte, at) => (at === bytes.length - 12 ? byte ^ 1 : byte))],
  ])("is rebuilt when %s", async ([, damage]) => {
    const repo = indexedRepo({ "a.py": "import b\ndef a(): pass\n", "b.py": "" });
    later();
    const before = await repo.open();
    (await before.imports()).importersOf("b.py");
    const folder = path.join(repo.root, ".bundlebox/var/cache");
    for (const name of fs.readdirSync(folder))
      fs.writeFileSync(path.join(folder, name), damage(fs.readFileSync(path.join(folder, name))));

    const after = await repo.open();
    expect([after.analysed, everythingIn(after)]).toEqual([2, everythingIn(before)]);
    expect((await after.imports()).importersOf("b.py")).toEqual(["a.py"]);
    expect((await repo.open()).analysed).toBe(0);
  });

  it("is done without when it cannot be written", async () => {
    const repo = indexedRepo({ "a.py": "def a(): pass\n" });
    repo.write({ ".bundlebox/var/cache": "a file in its place" });
    expect(namesIn(await repo.open(), "a.py")).toEqual(["a"]);
  });
});

describe("files that cannot be indexed", () => {
  it("are listed with the reason, in a checkout and in a commit", async () => {
    const repo = indexedRepo({ "ok.js": "let ok;\n" });
    fs.symlinkSync(path.join(repo.home, ".gitconfig"), path.join(repo.root, "link.js"));
    const commit = repo.commit({
      "bundle.js": Array.from({ length: 60_000 }, (_, at) => `function f${at}(a){return a+${at}}`).join(";"),
      "image.png": Buffer.from("89504e470d0a1a0a0000000d", "hex"),
      "small.min.js": "f(1);".repeat(2000),
    });
    for (const index of [await repo.open(), await repo.open(), await repo.open({ commit })]) {
      expect(index.skipped).toEqual([
        { path: "bundle.js", reason: "huge (over 1 MiB)" },
        { path: "image.png", reason: "binary" },
        { path: "link.js", reason: "symbolic link" },
        { path: "small.min.js", reason: "minified" },
      ]);
      expect(await index.read(["link.js", "ok.js"])).toEqual([undefined, "let ok;\n"]);
    }
  });

  it.skipIf(process.platform === "win32")(
    "include a pipe in a file's place, which is never opened",
    async () => {
      const repo = indexedRepo({ "a.js": "let a;\n" });
      repo.write({ "a.js": null });
      execFileSync("mkfifo", [path.join(repo.root, "a.js")]);
      expect((await repo.open()).skipped).toEqual([{ path: "a.js", reason: "unreadable" }]);
    },
  );

  it.skipIf(process.platform !== "linux")("include one whose name is not UTF-8", async () => {
    const repo = indexedRepo({ "a.js": "" });
    fs.writeFileSync(Buffer.from(`${repo.root}/caf\xE9.js`, "latin1"), "");
    expect((await repo.open()).skipped).toEqual([{ path: "caf\uFFFD.js", reason: "its name is not UTF-8" }]);
  });

  it("include a repository inside this one", async () => {
    const repo = indexedRepo({ "a.js": "" });
    repo.write({ "inner/b.js": "" });
    repo.git("init", "--quiet", "inner");
    expect((await repo.open()).skipped).toEqual([{ path: "inner", reason: "submodule" }]);
  });
});

it.for([
  ["GBK", "bcc6cbe3b6a9b5a5d7dcbcdba3acb0fcbaaccbb0b7d1bacdcdcbbfeea1a3"],
  ["Shift-JIS", "928d95b682cc8d878c7682f08c768e5a82b782e9955c"],
  ["Latin-1", "50726978206465206c2761727469636c6520e020706179e9"],
])("finds the names in a file saved as %s", async ([, hex]) => {
  const comment = Buffer.concat([Buffer.from("// "), Buffer.from(hex, "hex"), Buffer.from("\n")]);
  const repo = indexedRepo({
    "order.js": Buffer.concat([...Array(8).fill(comment), Buffer.from("function total() {}\n")]),
  });
  expect((await repo.open()).file("order.js").outline().declarations).toMatchObject([
    { name: "total", startLine: 9 },
  ]);
});

it("reads a file saved as UTF-16 as the same text", async () => {
  const text = "// 计算订单总价\nfunction total() {}\n";
  const index = await indexedRepo({ "a.js": text, "b.js": Buffer.from(`\uFEFF${text}`, "utf16le") }).open();
  expect([namesIn(index, "b.js"), await index.read(["b.js"])]).toEqual([["total"], [text]]);
  expect([...index.file("b.js").terms]).toEqual([...index.file("a.js").terms]);
});
