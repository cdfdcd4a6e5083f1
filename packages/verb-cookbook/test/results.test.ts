import fs from "node:fs";
import path from "node:path";
import { recordedFindings } from "@bundlebox/lib-findings";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, it } from "vitest";
import { cookbook, fileOf, FOLDER, ok, serve } from "./support.ts";

const read = (repo, file: string) => fs.readFileSync(path.join(repo.root, file), "utf8");

describe("a finding", () => {
  it("holds the rule, the request and the response, and lives until its step is seen to pass", async () => {
    let total = 3;
    const { base, close } = await serve(() => ({ total }));
    const step = { do: "POST /sum", body: { of: [2, 2] }, expect: { json: { total: 4 } } };
    const scenario = {
      title: "Sums add up",
      severity: "high",
      rule: ["A total must be the sum."],
      steps: [step],
    };
    const repo = cookbook({ sum: scenario, other: [ok("GET /")] });
    const statuses = async () => recordedFindings(await repo.host()).map(({ status }) => status);

    const [finding] = (await repo.run(base)).findings;
    expect(finding).toMatchObject({
      detector: "cookbook",
      severity: "high",
      path: fileOf("sum"),
      line: 8,
      title: "Sums add up: total: expected 4, got 3",
    });
    expect(finding.evidence).toMatch(
      /^Rule: A total must be the sum\.\n.*POST \/sum.*\{"of":\[2,2\]\}\nResponse\n {2}200.*\{"total":3\}$/s,
    );

    repo.rewrite({ sum: { ...scenario, steps: [ok("GET /first"), step] } });
    expect((await repo.run(base)).findings).toMatchObject([{ id: finding.id }]);
    await repo.run(base, "--only", "other");
    expect(await statuses()).toEqual(["open"]);
    total = 4;
    await repo.run(base);
    expect(await statuses()).toEqual(["resolved"]);
    total = 5;
    await repo.run(base);
    await close();
    await repo.run(base);
    expect(await statuses()).toEqual(["open"]);
  });

  it("shows no credential anywhere, even one that the server echoes under another name", async () => {
    const { base } = await serve(({ headers, body, url }, response) => {
      response.setHeader("set-cookie", "sid=cookie-jar-value; Path=/");
      return {
        access_token: "issued-by-server",
        echo: [headers.authorization?.slice(7), headers.cookie, headers["x-thing"], body, url],
      };
    });
    const repo = cookbook(
      {
        a: [
          ok("GET /", { save: { given: "access_token" } }),
          {
            do: "POST /in/{{given}}?api_key=in-the-query",
            headers: { "X-Thing": "{{secret.thing}}" },
            body: { user: "ada", password: "correct horse" },
            expect: { json: { access_token: "x", echo: [] } },
          },
        ],
      },
      { headers: { Authorization: "Bearer plainwordsonly" } },
    );
    repo.env.BB_SECRET_THING = "from-the-environment";
    const ran = await repo.run(base);
    const shown =
      JSON.stringify([ran, recordedFindings(await repo.host())]) +
      read(repo, ran.files.board) +
      read(repo, ran.files.junit);
    expect(
      shown.match(/cookie-jar|issued-by|in-the-query|correct horse|plainwords|from-the-env/g),
    ).toBeNull();
    expect(ran.findings[0].evidence).toContain('{"user":"ada","password":"[masked]"}');
  });
});

it("keeps each scenario's latest result on the board and the panel, and says which are out of date", async () => {
  const { base } = await serve(() => ({}));
  const repo = cookbook({ a: [ok("GET /")], b: [{ do: "GET /", expect: { status: 404 } }] });
  const status = async () => (await repo.json("cookbook", "board")).boards[0];
  expect(await status()).toEqual({ persona: "user", board: null, stale: ["a", "b"] });
  await repo.run(base);
  expect(await repo.run(base, "--only", "a")).toMatchObject({ exitCode: 0, passed: 1, failed: 0 });
  repo.rewrite({ a: [ok("GET /changed")] });
  expect(await status()).toMatchObject({
    board: { surfaces: [{ id: "api", passed: 1, failed: 1 }] },
    stale: ["a"],
  });

  const host = await repo.host();
  const blocks = await (await host.load("panels", "boards"))(host);
  expect(blocks.at(-1).rows.map(({ cells }) => [cells[0].text, ...cells.slice(1)])).toEqual([
    ["failed", "api", "b", "status: expected 404, got 200"],
    ["passed", "api", "a", ""],
  ]);
  expect((await repo.run(base, "--only", "c")).error.message).toBe('There is no scenario or surface "c".');
});

it("writes JUnit XML in which text stays text", async () => {
  const { base } = await serve((_request, response) => response.end('</failure>&"\u0000\uFFFF'));
  const repo = cookbook({
    good: [ok("GET /")],
    bad: [{ do: "GET /", expect: { contains_text: '<a href="x">' } }],
    shell: [{ run: "true" }],
  });
  const xml = read(repo, (await repo.run(base)).files.junit);
  expect(XMLValidator.validate(xml)).toBe(true);
  const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(
    xml,
  ).testsuites;
  expect(testsuite).toMatchObject({ name: "api", tests: "3", failures: "1", skipped: "1" });
  expect(testsuite.testcase[0].failure["#text"]).toMatch(/<\/failure>&"$/);
});

describe("consent", () => {
  it("is needed for a shell step, and again when its command changes", async () => {
    const repo = cookbook({
      a: [
        {
          run: "touch ran; echo out; echo err >&2; exit 3",
          expect: { rc: 3, stdout_contains: "out", stderr_contains: "err", absent_text: "err" },
        },
      ],
    });
    const run = () => repo.json("cookbook", "run");
    expect([await run(), fs.existsSync(path.join(repo.root, "ran"))]).toMatchObject([
      { exitCode: 1, blocked: 1 },
      false,
    ]);
    expect((await repo.bb("trust", "--apply")).exitCode).toBe(0);
    expect(await run()).toMatchObject({ exitCode: 0, passed: 1 });
    repo.rewrite({ a: [{ run: "false" }] });
    expect(await run()).toMatchObject({ blocked: 1 });
    await repo.bb("trust", "--apply");
    expect((await run()).scenarios[0].steps[0].reasons).toEqual(["exit code: expected 0, got 1"]);
  });

  it("does not extend to what a server says, which stays text in a command", async () => {
    const said = `a  b'; touch x; "$(touch x)" \`touch x\` *`;
    const { base } = await serve(() => ({ said }));
    const command = `printf '%s|' {{said}} "<{{said}}>" '({{said}})'`;
    const repo = cookbook({
      a: [
        ok("GET /", { save: { said: "said" } }),
        { run: command, expect: { stdout_contains: "{{said}}|<{{said}}>|({{said}})|" } },
      ],
    });
    await repo.bb("trust", "--apply");
    expect([(await repo.run(base)).states, fs.existsSync(path.join(repo.root, "x"))]).toEqual([
      ["passed", "passed"],
      false,
    ]);
  });

  it("is asked for a persona's address off this machine, and not for one on it", async () => {
    const repo = cookbook({ a: [ok("GET /")] }, { base: "https://shop.invalid" });
    expect((await repo.json("trust")).items).toMatchObject([
      { kind: "address", detail: "https://shop.invalid", granted: false },
    ]);
    repo.write({ [`${FOLDER}/persona.json`]: { base: "http://localhost:3000" } });
    expect((await repo.json("trust")).items).toEqual([]);
  });
});

it("judges a file without quoting it, and follows no link", async () => {
  const repo = cookbook({
    a: [
      {
        static: { file: "a.json", contains_text: "private", matches: "^\\{" },
        expect: { json: { private: true } },
      },
    ],
    b: [{ static: { file: "a.json", absent_text: "true" } }],
    c: [{ static: { file: "link", contains_text: "user" } }],
  });
  repo.write({ "a.json": { private: true } });
  fs.symlinkSync(path.join(repo.home, ".gitconfig"), path.join(repo.root, "link"));
  const { scenarios, findings } = await repo.json("cookbook", "run");
  expect(scenarios.flatMap(({ steps }) => steps[0].reasons)).toEqual([
    'the text contains "true"',
    "link is not a plain file",
  ]);
  expect(JSON.stringify(findings)).not.toContain("private");
});
