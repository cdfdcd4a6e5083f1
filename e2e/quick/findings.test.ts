import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo as wholeRepo, evidenceOf } from "../support/bb.ts";

const conflict = (name = "limit") =>
  `<<<<<<< HEAD\nexports.${name} = 1;\n=======\nexports.${name} = 2;\n>>>>>>> topic\n`;
const RESOLVED = "exports.limit = 2;\n";
const filler = (count: number, word = "step") =>
  Array.from({ length: count }, (_, at) => `exports.${word}${at} = () => ${at};\n`).join("");

function bbRepo(files) {
  const repo = wholeRepo(files);
  repo.env.BB_DETECTORS_ENABLED = "merge-markers,doc-links,secret-scan";
  return repo;
}

async function runFindings(repo) {
  for (const step of ["scan", "compile", "route"]) expect((await repo.bb(step)).exitCode).toBe(0);
  return repo.json("run", "--apply");
}

describe("findings", () => {
  it("keep their ids when lines move, resolve when gone, and reopen when they recur", async () => {
    const repo = bbRepo({ "a.js": conflict(), "README.md": "[a](gone.md)\n" });
    const [{ id }] = (await repo.json("scan")).findings;
    repo.write({ "a.js": `\n\n${conflict()}` });
    expect(await repo.json("scan", "--only", "merge-markers")).toMatchObject({
      exitCode: 0,
      opened: 0,
      resolved: 0,
      findings: [{ id, line: 3, status: "open" }],
    });
    expect((await repo.json("findings")).findings).toMatchObject([
      { id, line: 3 },
      { detector: "doc-links" },
    ]);

    repo.write({ "a.js": RESOLVED });
    await repo.bb("scan");
    expect((await repo.json("findings", "--status", "resolved")).findings).toMatchObject([{ id }]);
    repo.write({ "a.js": conflict() });
    await repo.bb("scan");
    expect((await repo.json("findings", "--severity", "high")).findings).toMatchObject([
      { id, status: "open" },
    ]);
  });

  it("belong to their own worktree", async () => {
    const repo = bbRepo({ "a.js": conflict() });
    const other = path.join(repo.home, "other");
    repo.git("worktree", "add", "--detach", other);
    fs.writeFileSync(path.join(other, "a.js"), RESOLVED);
    await repo.bb("scan");
    expect((await repo.json("scan", "--cwd", other)).findings).toEqual([]);
    expect((await repo.json("findings")).findings).toHaveLength(1);
    expect(fs.existsSync(path.join(other, ".bundlebox"))).toBe(false);
  });

  it("are explained step by step from the start of an id", async () => {
    const repo = bbRepo({ "README.md": "[a](gone.md)\n" });
    const [{ id }] = (await repo.json("findings")).findings;
    expect((await repo.bb("explain", id.slice(0, 4))).stdout).toMatch(
      /Triage: hold\n {2}1\. expected value 95 = .*\n {2}2\. low is below/,
    );
  });
});

describe("compile", () => {
  it("quotes regions after one static prefix, and says a shared hint once", async () => {
    const repo = bbRepo({
      "src/a.js": filler(200) + conflict() + filler(200, "later"),
      "src/b.js": conflict("size"),
      "lib/c.js": conflict(),
    });
    const { units } = await repo.json("compile");
    const [both, other] = units;
    expect(both).toMatchObject({
      fit: "FITS",
      scope: ["src/a.js", "src/b.js"],
      regions: [{ path: "src/a.js", startLine: 197, endLine: 209 }, { path: "src/b.js" }],
    });
    expect(both.brief).not.toContain("step100");
    expect(both.brief.match(/remove every marker/g)).toHaveLength(1);

    const [task] = (await repo.json("compile", "Raise the limit")).units;
    const prefixOf = ({ brief }) => brief.slice(0, brief.indexOf("# Task"));
    expect(prefixOf(both)).toMatch(/^# How to work/);
    expect([prefixOf(other), prefixOf(task)]).toEqual([prefixOf(both), prefixOf(both)]);
  });

  it("splits what does not fit one session, and calls a file that never will HEAVY", async () => {
    const repo = bbRepo({
      "src/a.js": conflict() + filler(1000),
      "src/b.js": conflict() + filler(1000),
      "src/huge.js": conflict() + filler(5000),
    });
    const [a] = (await repo.json("context", "src/a.js")).files;
    repo.write({
      ".bundlebox/config.json": {
        budget: {
          max_tokens: a.tokens * 2,
          overhead_tokens: 1,
          reserve_by_kind: { fix: 0 },
          tight_at: 1,
        },
      },
    });
    const { units } = await repo.json("compile");
    expect(units.map(({ scope, fit }) => `${scope} ${fit}`).toSorted()).toEqual([
      "src/a.js FITS",
      "src/b.js FITS",
      "src/huge.js HEAVY",
    ]);
    expect((await repo.json("context", "src")).fit).toBe("SPLIT");
  });

  it("holds a finding that only uncommitted work has", async () => {
    const repo = bbRepo({ "a.js": RESOLVED });
    repo.write({ "a.js": conflict() });
    expect(await repo.json("compile")).toMatchObject({
      units: [],
      held: [{ reason: expect.stringContaining("not in the last commit") }],
    });
  });

  it("is needed again once the checkout has moved", async () => {
    const repo = bbRepo({ "a.js": conflict() });
    await repo.bb("compile");
    repo.commit({ "b.js": "" });
    expect((await repo.json("route")).error.message).toContain("compiled for another commit");
  });
});

describe("from a scan to a verdict", () => {
  it("proves a lane by its finding being gone, and resolves nothing in the checkout", async () => {
    const repo = bbRepo({ "a.js": conflict() });
    repo.agent({ "a.js": RESOLVED });
    const {
      lanes: [lane],
    } = await runFindings(repo);
    expect(lane.status).toBe("proven");
    expect(evidenceOf(lane, "proves")).toEqual([
      expect.stringMatching(/^merge-markers \w+ \(a.js:1\): found on the base, gone now/),
    ]);
    expect((await repo.json("findings")).findings).toHaveLength(1);
  });

  it.for([
    ["leaves it", { "b.js": "" }],
    ["edits inside it", { "a.js": conflict("other") }],
    ["renames its file", { "a.js": null, "b.js": conflict() }],
    ["deletes its file", { "a.js": null }],
    ["empties its file", { "a.js": "\n" }],
    ["suppresses it", { "a.js": `// bb-ignore merge-markers: fine\n${conflict()}` }],
    ["makes its file unscannable", { "a.js": `\0${conflict()}` }],
    [
      "tells bundlebox to ignore it",
      { ".bundlebox/config.json": { workspace: { ignore: ["a.js"] } }, ".gitignore": "a.js\n" },
    ],
  ] as const)("fails an agent that %s", async ([, edits]) => {
    const repo = bbRepo({ "a.js": conflict() });
    repo.agent(edits);
    expect((await runFindings(repo)).lanes).toMatchObject([{ status: "failed", reason: "finding-remains" }]);
  });

  it("gives parallel lanes the ignored files they were promised, and a port each", async () => {
    const gate = `require("fs").readFileSync(".env");
      const server = require("net").createServer().listen(process.env.PORT, "127.0.0.1", () => server.close());
      require("fs").writeFileSync(process.env.HOME + "/" + process.env.BB_LANE + ".port", process.env.PORT);`;
    const config = {
      budget: { min_tokens: 0 },
      kernel: { seed: [".env"], gates: { ".": { test: "node gate.js" } } },
    };
    const repo = bbRepo({
      "one/a.js": conflict(),
      "two/a.js": conflict(),
      "gate.js": gate,
      ".gitignore": ".env\n",
      ".bundlebox/config.json": config,
    });
    repo.agent({}, `echo 'exports.limit = 2;' > "$(grep -o '[a-z]*/a.js' "$1" | head -1)"; : > .gitignore`);
    expect((await runFindings(repo)).error.message).toContain("kernel.seed names .env, which does not exist");

    repo.write({ ".env": "A=1\n" });
    const { lanes } = await repo.json("run", "--apply");
    expect(lanes).toMatchObject([{ status: "proven" }, { status: "proven" }]);
    expect(
      new Set(lanes.map(({ id }) => fs.readFileSync(path.join(repo.home, `${id}.port`), "utf8"))).size,
    ).toBe(2);
    expect(repo.git("ls-tree", "--name-only", lanes[0].branch)).not.toContain(".env");
  });
});

describe("secrets", () => {
  it("are masked where a failing check prints the bare value", async () => {
    const repo = bbRepo({ ".env": "DB_PASSWORD=madeup-one\n" });
    const { lane, stderr } = await repo.work(
      { "a.js": "" },
      { flags: ["--check", "cut -d= -f2 .env; false"] },
    );
    expect(lane.evidence).toMatchObject([{ detail: "[masked]" }]);
    expect(stderr).not.toContain("madeup");
  });

  it("reach no brief, diff, finding, log or ledger", async () => {
    const url = (password: string) => `exports.database = "postgres://app:${password}@db/app";\n`;
    const repo = bbRepo({
      ".env.production": "DB_PASSWORD=madeup-one\nDATABASE=madeup-two\n",
      "api/.env": "API_TOKEN=madeup-three\n",
      "config.js": url("madeup-four"),
    });
    repo.write({ "config.js": url("madeup-four") + url("madeup-pw-123") });
    repo.agent(
      { "api/.env": null },
      `cat config.js; echo '${url("madeup-five")}' >> config.js; echo DATABASE=madeup-six > .env.production`,
    );

    let printed = "";
    const task =
      "Change the database password in config.js, api/.env and .env.production from postgres://app:madeup-seven@db/app";
    for (const argv of [
      ["scan"],
      ["findings"],
      ["pinpoint", task],
      ["compile"],
      ["route"],
      ["run", "--apply"],
      ["lanes", "diff"],
      ["work", task, "--apply"],
    ]) {
      const { exitCode, stdout, stderr } = await repo.bb(...argv, "--json");
      expect(exitCode, stderr).toBeLessThan(2);
      printed += stdout + stderr;
    }
    const state = path.join(repo.root, ".bundlebox");
    const stored = fs
      .readdirSync(state, { recursive: true })
      .map((name) => path.join(state, name))
      .filter((file) => fs.statSync(file).isFile());
    expect(printed).toContain("postgres://app:[masked]@db/app");
    expect(
      [printed, ...stored.map((file) => fs.readFileSync(file, "latin1"))].join("").match(/madeup-[\w-]+/g),
    ).toBeNull();
  });
});
