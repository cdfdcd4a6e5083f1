import fs from "node:fs";
import path from "node:path";
import { type Files, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";

const CLIENT = 'import got from "got";\n\nexport function rates(url) {\n  return got(url);\n}\n';
const CONFLICT = `${"<".repeat(7)} HEAD\na\n=======\nb\n${">".repeat(7)} other\n`;
const CHARTER = ".bundlebox/audit/api/charter.yaml";
/** Leaves SEC-1 and MNT-4 to their detectors, and REL-1 and REL-2 to a review. */
const WAIVED = ["SEC-4", "MNT-1", "MNT-2", "MNT-3", "MNT-5", "DOC-1", "SHIP-1", "SHIP-2"];
const waiving = (ids: string[]) => `waived:\n${ids.map((id) => `  ${id}: not under test\n`).join("")}`;
const MET = { verdict: "met", evidence: "Read rates()." };
const NO_DEADLINE = {
  standard: "REL-1",
  path: "api/index.js",
  line: 4,
  severity: "high",
  title: "No deadline",
};
const FAILED = { standards: { "REL-1": { verdict: "failed" }, "REL-2": MET }, findings: [NO_DEADLINE] };

function audited(files: Files = {}) {
  const repo = bbRepo({
    "api/index.js": CLIENT,
    "web/index.js": "go();\n",
    [CHARTER]: waiving(WAIVED),
    ...files,
  });
  const gate = async () => {
    const { exitCode, areas } = await repo.json("auditor", "gate", "api");
    return {
      exitCode,
      ...Object.fromEntries(areas[0].standards.map((each) => [each.id, `${each.status}: ${each.reason}`])),
    };
  };
  const form = async (changes = {}) => {
    const { content } = await repo.json("auditor", "brief", "api");
    return {
      area: "api",
      content,
      reviewer: "a script",
      standards: { "REL-1": MET, "REL-2": MET },
      ...changes,
    };
  };
  const record = (content: Files[string]) => {
    writeFiles(repo.home, { "review.yaml": content });
    return repo.json("auditor", "record", path.join(repo.home, "review.yaml"));
  };
  return Object.assign(repo, { gate, form, record });
}

describe("areas and standards", () => {
  it("reads signals from imports, uses and declarations, and never from prose or tests", async () => {
    const repo = bbRepo({
      "shop/package.json": { name: "shop" },
      "shop/pay.py": "from urllib import request\ndef send_invoice(): pass\ndef refund(): pass\n",
      "shop/run.rs": "use std::{fs, process::Command};\n",
      "words/package.json": { name: "words" },
      "words/a.js":
        '// import express; a password\nconst s = "fetch(url)";\ncache.fetch();\nfunction payment() {}\n',
      "words/a.test.js": 'import pg from "pg";\n',
      "top.js": "fetch(url);\n",
    });
    const { areas } = await repo.json("auditor", "areas");
    expect(areas.map(({ area, level, signals }) => [area, level, ...signals])).toEqual([
      [".:top", "C", "network"],
      ["shop", "A", "network", "money", "boundary"],
      ["words", "C"],
    ]);
    const { signals, standards } = await repo.json("auditor", "standards", "./shop/");
    expect(signals[2].evidence).toEqual([
      { path: "shop/run.rs", line: 1, what: "imports std::process::Command" },
    ]);
    expect(standards.find(({ id }) => id === "REL-4").because).toEqual(["money"]);
    expect(standards.map(({ id }) => id)).not.toContain("A11Y-1");
    expect((await repo.json("auditor", "plan")).areas.map(({ area }) => area)).toEqual(["shop", ".:top"]);
    expect((await repo.json("auditor", "gate", "shpo")).error.fix).toBe('Did you mean "shop"?');
  });

  it("writes a charter once, and reports a standard that the work then calls for", async () => {
    const repo = bbRepo({ "my api/index.js": CLIENT });
    const { path: file } = await repo.json(
      "auditor",
      "charter",
      "my api",
      "--purpose",
      'Rates: "live" # now',
    );
    expect(await repo.json("auditor", "charter", "my api")).toMatchObject({
      path: file,
      isNew: false,
      charter: { purpose: 'Rates: "live" # now', standards: expect.arrayContaining(["SEC-1", "REL-1"]) },
    });
    expect((await repo.json("auditor", "drift")).areas).toMatchObject([
      { area: "my api", hasDrifted: false },
    ]);
    repo.write({ "my api/run.js": 'import "node:child_process";\n' });
    expect((await repo.json("auditor", "drift")).areas[0].unchartered).toEqual([
      { id: "SEC-2", because: ["boundary"] },
    ]);
    repo.write({ "my api": null });
    expect(await repo.json("auditor", "gate")).toMatchObject({
      exitCode: 1,
      areas: [{ status: "unproven" }],
    });
  });
});

describe("the gate", () => {
  it("is met only by a review of the present content, and in a fresh clone too", async () => {
    const repo = audited();
    expect(await repo.gate()).toMatchObject({
      exitCode: 1,
      "SEC-1": "met: secret-scan found nothing",
      "REL-1": "unproven: needs a review",
    });
    const form = await repo.form();
    await repo.record(form);
    expect(await repo.record(form)).toMatchObject({ isNew: false });
    repo.commit({ "web/index.js": "stop();\n", ".bundlebox/var": null, ".gitattributes": "*.js eol=crlf\n" });
    repo.git("rm", "-r", "--quiet", ".");
    repo.git("reset", "--quiet", "--hard");
    expect(await repo.gate()).toMatchObject({ exitCode: 0 });

    repo.write({ "api/index.js": `${CLIENT}rates();\n` });
    expect(await repo.gate()).toMatchObject({
      exitCode: 1,
      "REL-1": expect.stringMatching(/^unproven: the area has changed/),
    });
    expect((await repo.json("auditor", "drift")).areas[0].stale).toMatchObject([
      { changed: ["api/index.js"], added: [] },
    ]);
    expect((await repo.record(form)).error.message).toMatch(
      /review\.yaml:3: content is not that of api as it is now/,
    );
  });

  it("fails on a finding in the area, whatever a review says, and not on one elsewhere", async () => {
    const deep = "function f(a) { if (a) if (a) if (a) if (a) if (a) go(); }\n";
    const repo = audited({ "web/deep.js": deep });
    expect((await repo.gate())["MNT-4"]).toMatch(/^met/);
    repo.write({ "api/deep.js": deep, "api/a.txt": CONFLICT, [CHARTER]: waiving(WAIVED.slice(0, 6)) });
    await repo.record(await repo.form({ standards: { "MNT-4": MET } }));
    expect(await repo.gate()).toMatchObject({
      "MNT-4": "failed: 1 open finding: api/deep.js:1",
      "SHIP-1": "failed: 1 open finding: api/a.txt:1",
    });
  });

  it("is unproven when a detector is off, fails, or cannot read the code", async () => {
    const repo = audited({ ".bundlebox/config.json": { detectors: { disabled: ["secret-scan"] } } });
    await repo.record(await repo.form({ standards: { "SEC-1": MET } }));
    expect((await repo.gate())["SEC-1"]).toBe("unproven: secret-scan is not installed, or is switched off");

    repo.write({ ".bundlebox/config.json": null, "api/App.kt": "fun main() {}\n" });
    expect((await repo.gate())["MNT-4"]).toMatch(/^unproven: .*language of api\/App\.kt/);
    repo.write({ "api/App.kt": null, "api/broken.js": "function (\n" });
    expect((await repo.gate())["MNT-4"]).toMatch(/^unproven: .*parse all of api\/broken\.js/);

    writeFiles(path.join(repo.home, "plugin"), {
      "package.json": {
        name: "p",
        type: "module",
        bundlebox: { api: 1, taps: { scan: { entry: "./tap.js", after: ["@bundlebox/verb-scan"] } } },
      },
      "tap.js":
        'export default (scan) => ({ ...scan, ran: [], errors: [{ detector: "secret-scan", message: "it crashed" }] });',
    });
    const host = await repo.host({ plugins: [path.join(repo.home, "plugin")] });
    const { areas } = await host.call("auditor gate", { area: "api" });
    expect(areas[0].standards[0]).toMatchObject({
      status: "unproven",
      reason: "secret-scan failed: it crashed",
    });
  });

  it("is not met with no charter to gate, or with everything waived", async () => {
    const repo = audited({ [CHARTER]: waiving([...WAIVED, "SEC-1", "MNT-4", "REL-1", "REL-2"]) });
    expect(await repo.json("auditor", "gate")).toMatchObject({ exitCode: 1, status: "unproven" });
    repo.write({ [CHARTER]: "standards: [SEC-1]\nwaived:\n  REL-1: null\n" });
    expect((await repo.json("auditor", "gate")).error.message).toMatch(
      /charter\.yaml:3: waived\.REL-1 is missing/,
    );
    repo.write({ [CHARTER]: null });
    expect(await repo.json("auditor", "gate")).toMatchObject({ exitCode: 1, areas: [] });
  });
});

it("has oversight show the scan's duplicates, recorded once, and puts its own findings on the worklist", async () => {
  const steps = [..."abcdefghijklmnopqrst"].map((name) => `  total = ${name}(total);\n`).join("");
  const copied = `export function sum(total) {\n${steps}}\n`;
  const deep = "function f(a) { if (a) if (a) if (a) if (a) if (a) go(); }\n";
  const repo = bbRepo({ "src/a.js": copied, "src/b.js": copied, "src/index.js": deep });
  const { gaps } = await repo.json("pinpoint", "gaps");
  expect(gaps.map(({ title }) => title)).toContain("f nests 5 levels deep");
  const { findings, unknown } = await repo.json("oversight");
  expect([findings.map(({ detector }) => detector).toSorted(), unknown]).toEqual([
    ["duplicate-blocks", "oversight"],
    [],
  ]);
  expect((await repo.json("findings", "--detector", "duplicate-blocks")).findings).toHaveLength(1);
  expect((await repo.json("oversight", "brief", "src/a.js")).brief).toMatch(/src\/b\.js:\d+: .* repeat/);
});

describe("reviews", () => {
  it("become findings for the worklist and for lanes, until a later review closes them", async () => {
    const repo = audited();
    const before = await repo.json("pinpoint", "gaps");
    expect(before.unproven.map(({ standard }) => standard)).toEqual(["REL-1", "REL-2"]);
    const { findings } = await repo.record(await repo.form(FAILED));
    expect(findings).toMatchObject([
      { detector: "review", evidence: "return got(url);", fileHash: repo.git("hash-object", "api/index.js") },
    ]);
    expect((await repo.gate())["REL-1"]).toBe("failed: 1 open finding: api/index.js:4");

    repo.write({ ".bundlebox/var": null });
    const { gaps, unproven } = await repo.json("pinpoint", "gaps");
    expect([gaps[0].title, unproven]).toEqual(["REL-1: No deadline", []]);
    expect((await repo.json("compile")).units[0].findings).toMatchObject([{ id: findings[0].id }]);

    repo.write({ "api/index.js": CLIENT.replace("got(url)", "got(url, { timeout })") });
    expect((await repo.json("scan", "--only", "stale-evidence")).findings).toMatchObject([
      { data: { id: findings[0].id } },
    ]);
    expect((await repo.json("auditor", "brief", "api")).brief).toContain(
      "if it stands: REL-1 api/index.js:4 No deadline",
    );
    await repo.record(await repo.form());
    expect((await repo.json("findings", "--detector", "review")).findings).toEqual([]);
    expect(await repo.gate()).toMatchObject({ exitCode: 0 });
  });

  it("may be reformatted, and count for nothing once altered", async () => {
    const repo = audited();
    await repo.record(await repo.form());
    const { path: file } = await repo.record(await repo.form(FAILED));
    const text = fs.readFileSync(path.join(repo.root, file), "utf8");
    repo.write({ [file]: `\uFEFF${JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")}` });
    expect((await repo.gate())["REL-1"]).toMatch(/^failed/);
    repo.write({ [file]: text.replace('"failed"', '"met"') });
    expect(await repo.gate()).toMatchObject({
      exitCode: 1,
      "REL-1": `unproven: ${file} was altered; restore it or delete it`,
    });
  });

  it("are refused with the file, line and field of each fault, and nothing is stored", async () => {
    const repo = audited();
    const form = await repo.form();
    const blank = fs.readFileSync(
      path.join(repo.root, (await repo.json("auditor", "pack", "api")).form),
      "utf8",
    );
    const finding = (changes: object) => ({ ...form, ...FAILED, findings: [{ ...NO_DEADLINE, ...changes }] });
    const cases: [Files[string], RegExp][] = [
      [blank, /review\.yaml:3: reviewer is empty/],
      [blank.replace('reviewer: ""', "reviewer: me"), /standards has no verdict/],
      [{ ...form, standards: { "REL-1": { verdict: "met" } } }, /:6: standards\.REL-1\.evidence is empty/],
      [{ ...form, standards: { "REL-1": { ...MET, evidence: null } } }, /REL-1\.evidence is empty/],
      [`\`\`\`yaml\n${blank}\`\`\`\n`, /review\.yaml:4: reviewer is empty/],
      ["", /review\.yaml is empty/],
      [{ ...form, standards: { "REL-9": MET } }, /standards\.REL-9 is not a standard/],
      [{ ...form, standards: FAILED.standards }, /REL-1\.verdict is "failed", and no finding/],
      [{ ...form, findings: [NO_DEADLINE] }, /findings\[0\]\.standard is REL-1, whose verdict must/],
      [{ ...form, findngs: [] }, /findngs is not a field\. Did you mean "findings"\?/],
      [finding({ path: "web/index.js" }), /findings\[0\]\.path "web\/index\.js" is not a file of api/],
      [finding({ line: 6 }), /findings\[0\]\.line is 6, and api\/index\.js has 5 lines/],
      [finding({ severity: "hihg" }), /findings\[0\]\.severity "hihg" is not known\. Did you mean "high"\?/],
      ["area: api\narea: web\n", /review\.yaml:2 is not YAML or JSON/],
      ["#".repeat(1_100_000), /is over 1024 KiB/],
    ];
    for (const [content, message] of cases)
      expect(await repo.record(content)).toMatchObject({
        exitCode: 2,
        error: { message: expect.stringMatching(message) },
      });
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  it("read the same from UTF-16 on standard input, and store no secret", async () => {
    const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
    const repo = audited({ "api/index.js": CLIENT.replace("got(url)", `got("${token}")`) });
    const form = await repo.form({
      ...FAILED,
      findings: [{ ...NO_DEADLINE, path: ".\\api\\index.js", severity: "High", title: `Sends ${token}` }],
    });
    repo.stdin = Buffer.from(`\uFEFF${JSON.stringify(form, null, "\t").replaceAll("\n", "\r\n")}`, "utf16le");
    const { path: file, findings } = await repo.json("auditor", "record", "-");
    expect(findings).toMatchObject([
      { path: "api/index.js", severity: "high", title: "REL-1: Sends [masked]" },
    ]);
    expect(fs.readFileSync(path.join(repo.root, file), "utf8")).not.toContain(token);
  });
});
