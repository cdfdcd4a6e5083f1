import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type Files, testRepo } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";

const PLUGIN = fileURLToPath(new URL("..", import.meta.url));
const times = (amount: number, line: (at: number) => string) =>
  Array.from({ length: amount }, (_, at) => line(at)).join("\n");
const branchy = (name: string, lines: number) =>
  `function ${name}(a) {\n${times(lines - 1, (at) => `  if (a.k${at}) go();`)}\n}\n`;

function open(files: Files) {
  const repo = testRepo(files, { plugins: [PLUGIN] });
  const json = async (...argv: string[]) =>
    JSON.parse((await repo.bb("--json", "oversight", ...argv)).stdout);
  const titles = async () => (await json()).findings.map(({ title }) => title);
  return Object.assign(repo, { json, titles });
}

describe("marks", () => {
  // A line that should be marked is written with «kind» at its end, which the file does not get.
  const SAMPLES = {
    "a.ts": `
      // import { load } from "./load"; «commented-code»
      export function save(user, store, retries) {
        // Get the user name «narration»
        const userName = user.name;
        // The store folds case, so two names may collide
        store.put(userName);
        // store.flush(userName); «commented-code»
        if (retries) {
          // store.put(user)
          store.put(user);
        }
        // For example:
        //   store.put(user);
        // store.put(foo);

        // TODO: handle a full store «deferral»

        // TODO(#12): handle a locked store

        // eslint-disable-next-line no-void «suppression»
        void user;
        // eslint-disable-next-line no-void -- nobody waits for it
        void user;
        try { store.sync(); } catch {} «swallowed-error»
        try { store.sync(); } catch { /* the next save repeats it */ }
        try { return store.cached(); } catch {}
        store.close().catch(() => {}); «swallowed-error»
        const note = "// TODO: text, and catch {}";
        if (user.age > 37) return note; «magic-number»
        if (user.status === 404 || retries > 3 || user.size > 1024) return;
      }
      export function parse(text) {
        const rows = text.split(SEPARATOR).map(trim);
        return rows.filter(Boolean);
      }
      export function parseNew(text) { «twin»
        const rows = text.split(SEPARATOR).map(trim);
        return rows.filter(Boolean).sort();
      }
      export function create(text) {
        const rows = text.split(SEPARATOR).map(trim);
        return rows.filter(Boolean);
      }
      export function createNew(text) {
        const rows = text.split(SEPARATOR).map(trim);
        return rows.filter(Boolean).sort();
      }
      export function parseCopy(text) {
        const rows = parse(text.split(SEPARATOR).map(trim));
        return rows.filter(Boolean);
      }`,
    "a.py": `
      from os import path  # noqa: F401
      def save(user, store):
          """TODO: not a comment"""
          # if user.name: «commented-code»
          #     store.put(user) «commented-code»
          store.put(user.name)  # type: ignore «suppression»
          store.put(user.name)  # type: ignore[arg-type]
          # import user store
          user.close()
          try:
              store.sync()
          except Exception: «swallowed-error»
              pass
          try:
              store.sync()
          except KeyError:
              pass`,
    "a.go": `
      package a
      // Save user
      func SaveUser(store Store) {
        // store.Sync(store) «commented-code»
        // store.Close() «commented-code»
        err := store.Sync()
        if err != nil { «swallowed-error»
        }
        store.Close() //nolint:errcheck «suppression»
        store.Close() //nolint:errcheck // it only read
      }`,
    "a.rs": `
      /// let size = store.len();
      #[allow(dead_code)] «suppression»
      fn save(store: Store) -> bool {
        // let size = store.len(); «commented-code»
        let size = store.len();
        size > 37 «magic-number»
      }
      #[cfg(test)]
      mod tests {
        // TODO: more
        fn check() -> bool { save() > 37 }
      }`,
  };

  it.for(Object.entries(SAMPLES))(
    "are found in %s, and their near misses are not",
    async ([name, sample]) => {
      const lines = sample.split("\n").map((line) => line.slice(6));
      const expected = lines.flatMap((line, at) =>
        line.includes("«") ? { kind: line.slice(line.indexOf("«") + 1, -1), line: at + 1 } : [],
      );
      const text = `${lines.map((line) => line.replace(/ «.*/, "")).join("\n")}\n`;
      const repo = open({ [`lf/${name}`]: text, [`crlf/${name}`]: `\uFEFF${text.replaceAll("\n", "\r\n")}` });
      const { files } = await repo.json("brief", "lf", "crlf");
      expect(files.map(({ marks }) => marks)).toEqual([expected, expected]);
    },
  );

  it("make a finding only where they gather", async () => {
    const narrated = (amount: number, length: number) =>
      `function run() {\n${times(amount, () => "  // Get the user\n  user = find();")}\n${times(length, () => "  go();")}\n}\n`;
    const repo = open({
      "dense.js": narrated(6, 93),
      "few.js": narrated(5, 60),
      "sparse.js": narrated(6, 300),
      "swallows.js": times(3, () => "try { go(); } catch {}"),
      "sums.js": `function f(a) {\n${times(70, (at) => `  a = a * 1${at}7;`)}\n}\n`,
    });
    expect(await repo.titles()).toEqual(["3 swallowed errors", "6 marks in 100 lines: 6 narrating comments"]);
  });
});

describe("bloat", () => {
  const braces = (chain = "else if") =>
    `if (a) { go(); } ${chain} (b) { go(); } ${chain} (c) { while (a) { if (a) { if (b) { if (c) { go(); } } } } }`;
  const NESTED = {
    "a.js": `function deep() { ${braces()} }`,
    "a.ts": `const deep = () => { ${braces()} };`,
    "a.tsx": `class A { deep() { ${braces()} } }`,
    "a.c": `void deep() { ${braces()} }`,
    "a.cpp": `void deep() { ${braces()} }`,
    "A.java": `class A { void deep() { ${braces()} } }`,
    "A.cs": `class A { void deep() { ${braces()} } }`,
    "a.php": `<?php function deep() { ${braces("elseif")} }`,
    "a.rs": `fn deep() { ${braces()} }`,
    "a.go": `package a\nfunc deep() { ${braces().replace("while", "for").replaceAll("go()", "run()")} }\n`,
    "a.py": "def deep():\n if a: go()\n elif c:\n  while a:\n   if a:\n    if b:\n     if c: go()\n",
    "a.rb": "def deep\nif a\ngo\nelsif c\nwhile a\nif a\nif b\ngo if c\nend\nend\nend\nend\nend\n",
  };

  it.for(["default", "portable"])(
    "counts levels alike in each language, and no else-if as one (%s)",
    async (kernel) => {
      const repo = open(NESTED);
      if (kernel === "portable") repo.env.BB_KERNEL = kernel;
      repo.write({ "flat.py": times(20, (at) => `def f${at}():\n if a: go()`) });
      const { findings } = await repo.json();
      expect(Object.fromEntries(findings.map((each) => [each.path, each.title]))).toEqual(
        Object.fromEntries(Object.keys(NESTED).map((name) => [name, "deep nests 5 levels deep"])),
      );
    },
  );

  it("counts a function's own code, and only in the project's source", async () => {
    const repo = open({
      "long.js": branchy("long", 60),
      "short.js": branchy("short", 59).replaceAll("\n", "\n\n// Why it is so.\n"),
      "table.js": `function table() {\n${times(90, (at) => `  add(${at});`)}\n}\n`,
      "factory.js": `function factory() {\n${branchy("one", 40)}${branchy("two", 40)}}\n`,
      "small.js": times(12, (at) => `function f${at}() { go(); }`),
      "test/long.js": branchy("tested", 99),
      "vendor/long.js": branchy("copied", 99),
      "made.js": `// @generated\n${branchy("made", 99)}`,
    });
    expect(await repo.titles()).toEqual(["long has 60 lines of code and 59 branches"]);
  });

  it("raises the bar with the tree's median, and with the configured floor", async () => {
    const repo = open({ "a.js": branchy("long", 70), "b.js": times(6, (at) => branchy(`f${at}`, 8)) });
    expect((await repo.json("thresholds")).bars["long-function"]).toMatchObject({ median: 8, bar: 80 });
    expect(await repo.titles()).toEqual([]);
    repo.write({ "b.js": times(6, (at) => branchy(`f${at}`, 3)) });
    expect(await repo.titles()).toHaveLength(1);
    repo.write({ ".bundlebox/config.json": { oversight: { function_lines: 71 } } });
    expect(await repo.titles()).toEqual([]);
  });

  it("keeps an id as the function moves and grows, and obeys a comment with a reason", async () => {
    const repo = open({ "a.js": branchy("long", 70) });
    const [{ id, handling }] = (await repo.json()).findings;
    expect(handling).toBe("report");
    repo.write({ "a.js": `let a;\n${branchy("long", 75)}` });
    expect((await repo.json()).findings).toMatchObject([{ id, line: 2, data: { amount: 75 } }]);
    repo.write({
      "a.js": `// bb-ignore oversight: it follows the spec step by step\n${branchy("long", 75)}`,
    });
    expect(await repo.json()).toMatchObject({ findings: [], dismissed: [{ id }] });
  });
});

it("says unknown for what no detector measured, and briefs only the files asked for", async () => {
  const repo = open({ "a.js": branchy("long", 70), "b.js": branchy("other", 70), "NOTES.md": "Hello\n" });
  expect((await repo.bb("oversight", "report")).stdout).toMatch(/God files: unknown[^]*Duplication: unknown/);
  const { brief } = await repo.json("brief", "a.js", "NOTES.md");
  expect(brief).toContain("a.js: 70 lines of code, 1 function\n  - line 1: long has 70 lines");
  expect(brief).toMatch(/Not measured.*NOTES\.md/);
  expect(brief).not.toContain("other");
  expect(await repo.bb("oversight", "brief", "c.js")).toMatchObject({ exitCode: 2 });
});

it("writes guidelines that say only what the tree gives cause for", async () => {
  const repo = open({ "a.js": branchy("long", 70), "b.js": times(5, () => "try { go(); } catch {}") });
  const text = fs.readFileSync(path.join(repo.root, (await repo.json("guidelines")).path), "utf8");
  expect(text).toContain("before adding to long (a.js)");
  expect(text).toContain("the 5 swallowed errors");
  expect(text).not.toContain("commenting it out");
  expect(repo.git("status", "--porcelain")).toBe("");
});
