import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import Ajv from "ajv";
import { describe, expect, it } from "vitest";
import { bbRepo, evidenceOf } from "../support/bb.ts";

const ONLY = ["--only", "doc-links,merge-markers"];
const LINK = "[a](gone.md)\n";
const CONFLICT = "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic\n";
const placesOf = ({ findings }) => findings.map(({ path: file, line }) => `${file}:${line}`);

/** Installs detectors for the user, from the source of each one's `check`. */
function install(repo, checks: Record<string, string>) {
  const names = Object.keys(checks);
  const detectors = Object.fromEntries(
    names.map((name) => [name, { summary: name, entry: `./${name}.mjs` }]),
  );
  const sources = names.map((name) => [
    `${name}.mjs`,
    `export default { severity: "low", precision: "exact", messages: { m: "Found" }, files: /a\\.md/, async check(file, context) { ${checks[name]} } };`,
  ]);
  writeFiles(path.join(repo.home, ".bundlebox/plugins/mine"), {
    "package.json": { name: "mine", bundlebox: { api: 1, detectors } },
    ...Object.fromEntries(sources),
  });
}
const REPORT = 'context.report({ messageId: "m", line: 1, evidence: "x" });';

describe("a detector that goes wrong", () => {
  it.for([
    ["throws", 'throw new Error("no luck");', "no luck (in a.md)"],
    ["loops after waiting", "await 0; for (;;);", "ran for over 3 s"],
    ["never answers", "await new Promise(() => setInterval(() => {}, 100));", "ran for over 3 s"],
    ["exits", "process.exit(0);", "ended without an answer"],
    ["does not load", "{", "failed to load"],
  ])(
    "is an error row when it %s; its findings stay open, and the others finish",
    async ([, source, message]) => {
      const repo = bbRepo({ "a.md": "# A\n", "b.txt": CONFLICT });
      const scan = (...flags) => repo.json("scan", "--only", "mine,merge-markers", ...flags);
      install(repo, { mine: `console.log("noise"); ${REPORT}` });
      expect((await scan()).findings).toHaveLength(2);

      install(repo, { mine: source });
      repo.env.BB_DETECTORS_TIMEOUT_S = "3";
      expect(await scan("--fail-on", "critical")).toMatchObject({
        exitCode: 1,
        ran: ["merge-markers"],
        findings: [{ detector: "merge-markers" }],
        errors: [{ detector: "mine", message: expect.stringContaining(message) }],
      });
      expect((await repo.json("findings", "--detector", "mine")).findings).toMatchObject([
        { status: "open" },
      ]);
    },
  );
});

it("reports a file that does not parse, and still searches it", async () => {
  const repo = bbRepo({ "a.js": `function (\n${CONFLICT}` });
  const scanned = await repo.json("scan", "--only", "merge-markers,god-file");
  expect(scanned).toMatchObject({ unparsed: ["a.js"], findings: [{ path: "a.js", line: 2 }] });
});

it("checks an unchanged file again only when the check looked beyond it", async () => {
  const repo = bbRepo({ "a.md": "# A\n" });
  const log = path.join(repo.home, "log");
  const note = (word: string) =>
    `(await import("node:fs")).appendFileSync(${JSON.stringify(log)}, "${word} "); ${REPORT}`;
  install(repo, { alone: note("alone"), around: `context.project.exists("b"); ${note("around")}` });
  const scan = async () =>
    expect((await repo.json("scan", "--only", "alone,around")).findings).toHaveLength(2);
  await scan();
  await scan();
  repo.write({ "a.md": "# B\n" });
  await scan();
  expect(fs.readFileSync(log, "utf8")).toBe("alone around around alone around ");
});

it("does not let a scan that skips the parse leave the index without outlines", async () => {
  const repo = bbRepo({ "a.js": "function total() {}\n" });
  await repo.bb("scan", ...ONLY);
  expect((await repo.json("arc", "lookup", "total")).declarations).toHaveLength(1);
});

describe("dismissing", () => {
  it("needs a reason, outlasts a move and a recurrence, and can be undone", async () => {
    const repo = bbRepo({ "a.txt": CONFLICT });
    const [{ id }] = (await repo.json("scan", ...ONLY)).findings;
    expect((await repo.json("findings", "dismiss", id)).error.message).toContain("needs a reason");
    await repo.bb("findings", "dismiss", id.slice(0, 6), "--reason", "It is test data");
    for (const text of ["", `\n${CONFLICT}`]) {
      repo.commit({ "a.txt": text });
      expect(await repo.json("scan", ...ONLY, "--fail-on", "info")).toMatchObject({
        exitCode: 0,
        findings: [],
        opened: 0,
      });
    }
    expect((await repo.json("findings", "--status", "dismissed")).findings).toMatchObject([
      { id, line: 2, dismissal: { by: "user", reason: "It is test data" } },
    ]);
    expect((await repo.json("compile")).units).toEqual([]);

    await repo.bb("findings", "dismiss", id, "--undo");
    expect(await repo.json("scan", ...ONLY, "--fail-on", "high")).toMatchObject({
      exitCode: 1,
      findings: [{ id }],
    });
  });

  it("by a comment covers its line, the next, or the file, and only with a reason", async () => {
    const repo = bbRepo({
      "a.md": `<!-- bb-ignore doc-links: built later -->\n\n${LINK}[b](b1.md) <!-- bb-ignore doc-links: soon -->\n[c](c1.md)\n`,
      "b.md": `${LINK}\n<!-- bb-ignore-file merge-markers,doc-links: a draft -->\n`,
      "c.txt": `# bb-ignore merge-markers: an example\n${CONFLICT}# bb-ignore merge-markers\n${CONFLICT}# bb-ignore doc-links: other\n${CONFLICT}`,
    });
    const scanned = await repo.json("scan", ...ONLY);
    expect(placesOf(scanned)).toEqual(["c.txt:8", "c.txt:14", "a.md:3", "a.md:5"]);
    expect(scanned.dismissed.map(({ dismissal }) => dismissal.reason)).toEqual([
      "an example",
      "soon",
      "a draft",
    ]);
    expect(scanned.stderr).toContain("c.txt:7: this bb-ignore gives no reason");
  });

  it("by a baseline holds in another clone, and hides nothing new", async () => {
    const repo = bbRepo({
      "a.md": LINK,
      "main.js": 'import "./a.js";\n',
      "a.js": "export const spare = 1;\n",
    });
    await repo.bb("findings", "baseline");
    expect(repo.git("status", "--porcelain")).toBe("");
    await repo.bb("findings", "baseline", "--apply");
    expect((await repo.json("findings")).findings).toEqual([]);
    repo.commit({ "a.md": `\n${LINK}[b](new.md)\n` });

    const clone = path.join(repo.home, "clone");
    repo.git("clone", "--quiet", ".", clone);
    const scanned = await repo.json("scan", "--cwd", clone);
    expect(placesOf(scanned)).toEqual(["a.md:3"]);
    expect(scanned.dismissed.map(({ detector }) => detector)).toEqual(["dead-exports", "doc-links"]);
  });

  it("by a baseline ends once the finding is fixed and the baseline is taken again", async () => {
    const repo = bbRepo({ "a.md": LINK, "b.md": LINK });
    const [fixed, standing] = (await repo.json("scan")).findings;
    await repo.bb("findings", "baseline", "--apply");
    repo.write({ "a.md": "" });
    expect(await repo.json("findings", "baseline", "--apply")).toMatchObject({
      findings: [{ id: standing.id }],
      added: 0,
      removed: 1,
    });
    expect(await repo.json("findings", "dismiss", fixed.id, "--undo")).toMatchObject({ exitCode: 0 });
    repo.write({ "a.md": LINK });
    expect(placesOf(await repo.json("scan", ...ONLY))).toEqual(["a.md:1"]);
  });

  it("by a comment holds with a space after each comma, and beside one that gives no reason", async () => {
    const repo = bbRepo({
      "a.md": `<!-- bb-ignore merge-markers, doc-links: a draft -->\n${LINK}`,
      "b.md": `<!-- bb-ignore doc-links -->\n${LINK}\n<!-- bb-ignore-file doc-links: a sample -->\n`,
    });
    const { findings, dismissed } = await repo.json("scan", "--only", "doc-links");
    expect(findings).toEqual([]);
    expect(dismissed.map(({ dismissal }) => dismissal.reason)).toEqual(["a draft", "a sample"]);
  });

  it.for(["<<<<<<< HEAD", "null", '{"version":2,"findings":[]}', '{"version":1,"findings":[3]}'])(
    "refuses the baseline %s",
    async (text) => {
      const repo = bbRepo({ "a.md": LINK, ".bundlebox/baseline.json": text });
      for (const argv of [["scan"], ["findings", "baseline", "--apply"]])
        expect(await repo.json(...argv)).toMatchObject({
          exitCode: 2,
          error: { message: expect.stringContaining("baseline.json") },
        });
      expect(repo.git("status", "--porcelain")).toBe("");
    },
  );
});

it("takes a documented path behind a link on trust, and still spares what git ignores", async () => {
  const repo = bbRepo({
    ".gitignore": "/built/\n",
    "AGENTS.md": "Read `current/cart.js`.\n\n[a](built/app.js)\n",
    "v2/cart.js": "",
  });
  fs.symlinkSync("v2", path.join(repo.root, "current"));
  expect(await repo.json("scan", "--only", "doc-links")).toMatchObject({ findings: [], ran: ["doc-links"] });
});

it("lists with --since only what the branch brought, even in a file that it left alone", async () => {
  const repo = bbRepo({ "a.md": `${LINK}[b](b.md)\n`, "b.md": "" });
  repo.git("switch", "--quiet", "--create", "topic");
  repo.commit({ "b.md": null });
  repo.write({ "c.md": LINK });
  expect(placesOf(await repo.json("scan", "--since", "main"))).toEqual(["a.md:2", "c.md:1"]);
  expect((await repo.json("findings", "--detector", "doc-links")).findings).toHaveLength(3);
  expect(await repo.json("scan", "--since", "mian")).toMatchObject({ exitCode: 2 });
});

it("counts as new a secret that replaces another, and a breakpoint above its twin", async () => {
  const token = (piece: string) => `token = "ghp_${piece.repeat(9)}"\n`;
  const stop = (name: string) => `def ${name}():\n    breakpoint()\n    return 1\n`;
  const repo = bbRepo({ "a.py": token("a1B2") + stop("old") });
  repo.write({ "a.py": token("c3D4") + stop("new") + stop("old") });
  expect(
    placesOf(await repo.json("scan", "--since", "HEAD", "--only", "secret-scan,debug-leftovers")),
  ).toEqual(["a.py:1", "a.py:3"]);
});

it("finds a conflict inside a Markdown fence while git is in it", async () => {
  const page = (line: string) => ({ "a.md": `\`\`\`\n${line}\n\`\`\`\n` });
  const repo = bbRepo(page("base"));
  repo.git("branch", "topic");
  repo.commit(page("ours"));
  repo.git("switch", "--quiet", "topic");
  repo.commit(page("theirs"));
  expect(() => repo.git("merge", "main")).toThrow("Command failed");
  expect(placesOf(await repo.json("scan", ...ONLY))).toEqual(["a.md:2"]);
});

it("frames code, with secrets masked", async () => {
  const repo = bbRepo({ "a.md": `# A\npostgres://app:madeup-pw-123@db/app\n${LINK}` });
  expect((await repo.bb("scan", ...ONLY, "--format", "frames")).stdout).toContain(
    "    2 | postgres://app:[masked]@db/app\n  > 3 | [a](gone.md)\n",
  );
});

describe("SARIF", () => {
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const log = (results, run = {}) => ({
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "My Lint" } }, results, ...run }],
  });
  const result = (uri: string, startLine: number, more = {}) => ({
    ruleId: "no-var",
    message: { text: "Use let" },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }],
    ...more,
  });
  async function importing(repo, sarif) {
    repo.stdin = typeof sarif === "string" ? sarif : JSON.stringify(sarif);
    return repo.json("scan", "--import", "-");
  }

  it("is written as the schema demands, and reads back", async () => {
    const repo = bbRepo({
      "my docs/页 #1.md": LINK,
      "b.txt": `# bb-ignore merge-markers: data\n${CONFLICT}`,
    });
    repo.write({ "new.txt": "" });
    const { stdout } = await repo.bb("scan", "--format", "sarif");
    const ajv = new Ajv({ schemaId: "auto", validateSchema: false, format: "full" });
    expect(ajv.validate(schema, JSON.parse(stdout)), ajv.errorsText()).toBe(true);
    expect(ajv.validate(schema, JSON.parse(stdout.replace('"note"', '"low"')))).toBe(false);
    expect(stdout).toContain('"justification": "data"');
    expect((await importing(repo, stdout)).findings).toMatchObject([
      { path: "my docs/页 #1.md", line: 1, severity: "low" },
    ]);
  });

  it("is imported however the tool spells a place, a level or a message", async () => {
    const repo = bbRepo({ "src/a b.js": "var a;\nvar b;\nvar c;\nvar d;\nvar e;\n" });
    const rules = [
      { id: "by-id", defaultConfiguration: { level: "error" }, messageStrings: { m: { text: "Not {0}" } } },
    ];
    const at = (artifactLocation, startLine) => [
      { physicalLocation: { artifactLocation, region: { startLine } } },
    ];
    const results = [
      result("src/a%20b.js", 1),
      result("file:///C:/runner/work/shop/src/a%20b.js", 2, { level: "note" }),
      { ruleIndex: 0, message: { id: "m", arguments: ["var"] }, locations: at({ index: 0 }, 3) },
      result("", 4, { locations: at({ uri: "a b.js", uriBaseId: "SRC" }, 4) }),
      result("src/a b.js", 5, { suppressions: [{ kind: "inSource" }] }),
      result("../outside.js", 1),
      result("", 1, { locations: undefined }),
    ];
    const run = {
      tool: { driver: { name: "My Lint", rules } },
      artifacts: [{ location: { uri: `file://${repo.root}/src/a%20b.js` } }],
      originalUriBaseIds: { SRC: { uri: "src/" } },
    };
    const imported = await importing(repo, log(results, run));
    expect(
      imported.findings.map(({ detector, line, severity, title, evidence }) =>
        [detector, line, severity, title, evidence].join(),
      ),
    ).toEqual([
      "sarif:my-lint,3,high,Not var (by-id),var c;",
      "sarif:my-lint,1,medium,Use let (no-var),var a;",
      "sarif:my-lint,4,medium,Use let (no-var),var d;",
      "sarif:my-lint,2,low,Use let (no-var),var b;",
    ]);
    expect(imported.skipped).toHaveLength(2);
  });

  it("replaces the tool's last import, unless the file or the run is broken", async () => {
    const repo = bbRepo({ "a.js": "var a;\n" });
    await importing(repo, log([result("a.js", 1)]));
    for (const broken of ["{", "[]", log(3), log([null]), { version: "2.1.0", runs: [{}] }])
      expect((await importing(repo, broken)).error.message).toContain("cannot be imported");
    expect(await importing(repo, log([], { invocations: [{ executionSuccessful: false }] }))).toMatchObject({
      resolved: 0,
      errors: [{}],
    });
    expect(await importing(repo, log([]))).toMatchObject({ resolved: 1 });
  });

  it("becomes a lane that the user's check proves", async () => {
    const repo = bbRepo({ "a b.js": "var a;\n", "other.js": "var untouched;\n" });
    await importing(repo, log([result("a b.js", 1)]));
    repo.agent({ "a b.js": "let a;\n" });
    expect((await repo.json("compile", "--check", "! grep var {files}")).units).toMatchObject([
      { brief: expect.stringContaining("Use let (no-var): a b.js:1") },
    ]);
    await repo.bb("route");
    const [lane] = (await repo.json("run", "--apply")).lanes;
    expect(lane.status).toBe("proven");
    expect(evidenceOf(lane, "note").join()).toContain("cannot be rescanned");
  });

  it("goes stale when its file changes, and fix follows each line", async () => {
    const repo = bbRepo({ "a.js": "var a;\nvar b;\n" });
    const [moved, gone] = (await importing(repo, log([result("a.js", 1), result("a.js", 2)]))).findings;
    expect((await repo.json("scan", "--only", "stale-evidence")).findings).toEqual([]);
    repo.commit({ "a.js": "\n\nvar a;\nlet b;\n" });
    expect((await repo.json("compile")).units).toEqual([]);

    expect((await repo.json("fix", "--detector", "stale-evidence", "--apply")).closed).toHaveLength(2);
    expect(
      (await repo.json("findings", "--detector", "sarif:my-lint", "--status", "all")).findings,
    ).toMatchObject([
      { id: gone.id, status: "resolved" },
      { id: moved.id, status: "open", line: 3 },
    ]);
  });
});

it("keeps no result under the hash that a file had before it was edited during the scan", async () => {
  // Files are read some hundreds at a time, so the last is read after the first was checked.
  const between = Object.fromEntries(Array.from({ length: 600 }, (_, at) => [`m/${at}/a.md`, "# M\n"]));
  const repo = bbRepo({ "a.md": "# A\n", ...between, "z/a.md": "# Z\n" });
  install(repo, {
    mine: `const fs = await import("node:fs");
      if (file.path === "a.md" && file.text === "# A\\n") fs.writeFileSync(${JSON.stringify(path.join(repo.root, "z/a.md"))}, "bad\\n");
      if (file.text === "bad\\n") ${REPORT}`,
  });
  expect(placesOf(await repo.json("scan", "--only", "mine"))).toEqual(["z/a.md:1"]);
  repo.write({ "z/a.md": "# Z\n" });
  expect(placesOf(await repo.json("scan", "--only", "mine"))).toEqual([]);
});

it.for([
  ["a.md linguist-vendored\na.md -linguist-generated", "vendored"],
  ["a.md linguist-generated linguist-vendored=false", "generated"],
  ["*.md linguist-generated=true linguist-vendored\na.md !linguist-vendored", "generated"],
  ["*.md linguist-generated\n  a.md -linguist-generated", "other"],
])("reads each linguist attribute by itself: %j", async ([attributes, role]) => {
  const repo = bbRepo({ "a.md": "# A\n", ".gitattributes": `${attributes}\n` });
  install(repo, { mine: 'context.report({ messageId: "m", line: 1, evidence: file.role });' });
  expect((await repo.json("scan", "--only", "mine")).findings).toMatchObject([{ evidence: role }]);
});
