import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, CHECK, FIX } from "../support/calc.ts";
import { writeSession } from "../support/claude-session.ts";
import { panelPlugin, recordFinding, startConsole } from "../support/console.ts";

const ROUTES = ["", "health", "api/state", "api/bench", "api/stream"];
const PATIENT = { timeout: 60_000 };

/** `fetch` would not send another Host header. */
async function ask(url: string, options = {}) {
  const [response] = await once(http.request(url, options).end(), "response");
  onTestFinished(() => void response.destroy());
  return response;
}
const panelsAt = async (url: string) =>
  Object.fromEntries(
    (await (await fetch(`${url}api/state`)).json()).panels.map((panel) => [panel.name, panel]),
  );
const figuresOf = ({ blocks }) =>
  Object.fromEntries(blocks[0].figures.map(({ label, value }) => [label, value]));
const plainRepo = () => bbRepo({ "a.js": "" });

it("shows what the commands report", async () => {
  const repo = bbRepo({
    "package.json": {},
    ...CALC,
    "a.txt": "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n",
  });
  const { url } = await startConsole(repo);
  expect(await (await fetch(`${url}health`)).json()).toEqual({ ok: true });
  const empty = await panelsAt(url);
  expect(Object.values(empty).filter(({ error }) => error)).toEqual([]);
  expect(empty.findings.blocks).toMatchObject([{ type: "note", command: "scan" }]);

  writeSession(repo, "one", [{}, {}]);
  await repo.bb("scan", "--only", "merge-markers");
  await repo.work(FIX, { flags: ["--check", CHECK] });
  const { costUsd } = await repo.json("session", "one");
  const panels = await panelsAt(url);
  expect([panels.findings, panels.lanes, panels.spending].map(figuresOf)).toMatchObject([
    { Open: 1 },
    { Proven: 1 },
    { "All time": costUsd },
  ]);
  expect(panels.sessions.blocks[0].rows[0].cells.slice(-5)).toEqual([20, 40_000, 2000, 200, costUsd]);
  const [, costs] = panels.spending.blocks;
  expect(costs.series[0].values.filter(Boolean)).toEqual([costUsd]);
});

it("records a transcript once, however many panels need it", async () => {
  const repo = plainRepo();
  for (const id of ["one", "two", "three"]) writeSession(repo, id);
  await repo.bb("console", "build");
  expect((await repo.json("ledger", "verify", "--user")).entries).toBe(3);
});

it("gives the latest benchmark, or says how to run one", async () => {
  const repo = plainRepo();
  const { url, host } = await startConsole(repo);
  const none = await fetch(`${url}api/bench`);
  expect([none.status, (await none.json()).error]).toEqual([404, expect.stringContaining("bench run")]);
  host.ledger.append("bench", "bench.finished", { budget: 123, tasks: [] });
  expect(await (await fetch(`${url}api/bench`)).json()).toMatchObject({ budget: 123 });
});

it("refuses a foreign Host and every write, on every route", async () => {
  const { url, port } = await startConsole(plainRepo());
  expect(url).toBe(`http://127.0.0.1:${port}/`);
  for (const route of ROUTES) {
    for (const host of [
      "example.test",
      `example.test:${port}`,
      "localhost.example.test",
      "127.0.0.1.example.test",
    ])
      expect((await ask(url + route, { headers: { host } })).statusCode, `${host}/${route}`).toBe(403);
    for (const method of ["POST", "PUT", "PATCH", "DELETE", "OPTIONS"])
      expect((await ask(url + route, { method })).statusCode, `${method} /${route}`).toBe(405);
  }
  const own = await ask(`${url}api/state`, {
    headers: { host: "localhost:9000", origin: "http://example.test" },
  });
  expect([own.statusCode, own.headers["access-control-allow-origin"]]).toEqual([200, undefined]);
  expect((await ask(`${url}.bundlebox/var/ledger.db`)).statusCode).toBe(404);
});

it("pushes a change to every stream, and computes it once", async () => {
  const repo = plainRepo();
  const counter = `(() => { let runs = 0, seen; return ({ ledger }) => {
    const found = ledger.read({ types: ["finding.seen"] }).length;
    runs = found === seen ? runs + 1 : 1; seen = found;
    return [{ type: "note", text: found + " found in run " + runs }]; }; })()`;
  const { url, host } = await startConsole(repo, { plugins: [panelPlugin(repo, { counter })] });
  const heard = ["", "", ""];
  for (const at of heard.keys()) (await ask(`${url}api/stream`)).on("data", (chunk) => (heard[at] += chunk));
  await expect.poll(() => heard.every((each) => each.includes("0 found")), PATIENT).toBe(true);
  recordFinding(host, "one", "A new finding");
  await expect
    .poll(() => heard.every((each) => each.includes("A new finding") && each.includes("1 found")), PATIENT)
    .toBe(true);
  expect(heard.map((each) => /1 found in run (\d+)/.exec(each)[1])).toEqual(["1", "1", "1"]);
  const change = heard[0].split("\n\n").find((event) => event.includes("A new finding"));
  expect(change).toMatch(/^event: change/);
  expect(change).not.toContain('"name":"lanes"');
});

it("keeps a panel's fault in its own place, lets none write, and masks secrets", async () => {
  const repo = plainRepo();
  const token = `ghp_${"aB3dE5gH7jK9".repeat(3)}`;
  const plugin = panelPlugin(repo, {
    throws: '() => { throw new Error("Out of order."); }',
    shapeless: "() => ({})",
    writes: '(host) => host.call("init", {}, { apply: true }).then(() => [])',
    leaks: `() => [{ type: "code", text: "${token}" }]`,
  });
  const { url } = await startConsole(repo, { plugins: [plugin] });
  const panels = await panelsAt(url);
  expect(Object.keys(panels).filter((name) => panels[name].error)).toEqual(["throws", "shapeless", "writes"]);
  expect(repo.git("status", "--porcelain")).toBe("");
  expect(await text(await ask(`${url}api/state`))).not.toContain(token);
});

it("names a port that is taken", async () => {
  const repo = plainRepo();
  const { port } = await startConsole(repo);
  expect(await repo.bb("console", "--port", String(port))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--port 0"),
  });
});

it("builds over its own file, and no other", async () => {
  const repo = bbRepo({ "index.html": "<p>Mine</p>" });
  expect((await repo.bb("console", "build", "--file", "index.html")).exitCode).toBe(2);
  await repo.bb("console", "build");
  expect(await repo.json("console", "build")).toMatchObject({ exitCode: 0, failed: [] });
  expect(fs.existsSync(path.join(repo.root, ".bundlebox/out/console.html"))).toBe(true);
  expect(repo.git("status", "--porcelain")).toBe("");
});

it("lets no panel's text end the saved page's data", async () => {
  const repo = plainRepo();
  recordFinding(await repo.host(), "one", "</script><!--");
  const html = fs.readFileSync((await repo.json("console", "build")).file, "utf8");
  expect(JSON.stringify(JSON.parse(/id="saved-state">(.*?)<\/script>/s.exec(html)[1]))).toContain(
    "</script><!--",
  );
});
