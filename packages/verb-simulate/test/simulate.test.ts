import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { breachesOf, budgetOver, levelResult } from "../src/judge.ts";
import { targetOf } from "../src/target.ts";
import { serve, simulate } from "./support.ts";

const PROFILE = ".bundlebox/simulate/orders.json";

// `targetOf` opens no connection, so these addresses are only ever text.
describe("the target", () => {
  const get = (path = "/") => ({ method: "GET", path, headers: {} });

  it.each([
    "http://shop.invalid",
    "http://localhost.shop.invalid",
    "http://127.0.0.1@shop.invalid",
    "http://192.0.2.1",
  ])("%s needs the flag", (base) => {
    expect(() => targetOf(base, get(), false)).toThrow("is not a loopback address");
    expect(targetOf(base, get(), true).url.host).toBe(new URL(base).host);
  });

  it.each(["//shop.invalid/a", "@shop.invalid", ".shop.invalid", "\\\\shop.invalid"])(
    "cannot be moved by the path %s",
    (path) => {
      expect(targetOf("http://localhost", get(path), false).url.host).toBe("localhost");
    },
  );
});

it("refuses an address that is not loopback before it connects", async () => {
  const server = await serve((_request, response) => response.end());
  // This spelling is not taken for loopback, yet it could reach nothing but the test's own server.
  const { exitCode, error } = await simulate().run(server.base.replace("127.0.0.1", "[::ffff:127.0.0.1]"), 1);
  expect([exitCode, error.fix, server.sockets]).toEqual([2, expect.stringContaining("--allow-remote"), []]);
});

it.each([
  [["--levels", "0"], '--levels holds "0"'],
  [["--levels", "5000"], '--levels holds "5000"'],
  [["--seconds", "300"], "600 seconds in all"],
  [["--header", "A: b\r\nC: d"], "does not allow"],
  [["--header", "nameless"], "no name"],
  [["--method", "GET /x"], "not a method"],
  [["order"], 'no profile "order"'],
  [["orders"], `${PROFILE}:3: request.pth is not a field`],
])("refuses %j before it connects", async (flags, message) => {
  const server = await serve((_request, response) => response.end());
  const repo = simulate(undefined, { [PROFILE]: { request: { pth: "/" } } });
  const { exitCode, error } = await repo.run(server.base, 1, ...flags);
  expect([exitCode, error.message, server.sockets]).toEqual([2, expect.stringContaining(message), []]);
});

it("takes a bare % in a password as it is", () => {
  const { headers } = targetOf("http://ann:100%@localhost", { method: "GET", path: "/", headers: {} }, false);
  expect(headers.authorization).toBe(`Basic ${btoa("ann:100%")}`);
});

it("sends a profile's body whole, with its nulls and its keys that look like comments", async () => {
  const bodies = new Set();
  const { base } = await serve(async (request, response) =>
    response.end(void bodies.add(await text(request))),
  );
  const body = { coupon: null, _doc: { $schema: "a", items: [{ _note: null }] } };
  const profile = { _note: "a comment", request: { method: "POST", path: "/", headers: null, body } };
  await simulate(undefined, { [PROFILE]: profile }).run(base, 1, "orders", "--levels", "1");
  expect([...bodies]).toEqual([JSON.stringify(body)]);
});

it("gives its figures outside a repository too", async () => {
  const { base } = await serve((_request, response) => response.end());
  const repo = simulate();
  expect((await repo.run(base, 2, "--levels", "1", "--cwd", repo.home)).levels).toMatchObject([
    { requests: 2 },
  ]);
});

it("sets the budget by the floor, and grades each breach", () => {
  expect([budgetOver(1), budgetOver(100)]).toEqual([26, 400]);
  const grades = (level) =>
    breachesOf(
      { concurrency: 8, requests: 1000, errors: 0, errorsByKind: {}, unsent: 0, p95Ms: 1, ...level },
      26,
    )
      .map(({ kind, severity }) => `${severity} ${kind}`)
      .join();
  expect([26, 27, 78, 79].map((p95Ms) => grades({ p95Ms }))).toEqual([
    "",
    "medium latency",
    "medium latency",
    "high latency",
  ]);
  expect([10, 11, 100, 101].map((errors) => grades({ errors }))).toEqual([
    "",
    "medium errors",
    "medium errors",
    "high errors",
  ]);
});

it("takes the rate over the time that most requests needed, not over one straggler's", () => {
  const rateOf = (requests, micros) =>
    levelResult(
      { concurrency: 2, seconds: 3 },
      { seconds: 6, outcomes: { 200: requests }, unsent: 0, micros },
    ).rps;
  expect([rateOf(3001, [1000]), rateOf(6, [3_000_000])]).toEqual([1000, 1]);
});

it("opens a finding for a profile, and resolves it only by the same load", async () => {
  let status = 503;
  const { base } = await serve((_request, response) => response.writeHead(status).end());
  const repo = simulate();
  await repo.json("simulate", "init", "orders", "--path", "/orders");
  expect(await repo.json("simulate", "show")).toMatchObject({ profiles: ["orders"], simulations: [] });
  expect((await repo.run(base, 1, "orders")).levels.map(({ concurrency }) => concurrency)).toEqual([
    1, 8, 32,
  ]);

  const request = { path: "/orders", headers: { authorization: "Bearer plain-sailing" } };
  repo.write({ [PROFILE]: { request, levels: [{ concurrency: 2, seconds: 0.2 }] } });
  const run = (...flags) => repo.json("simulate", "run", "orders", "--base", base, ...flags);
  const open = async () => (await repo.json("findings")).findings.filter(({ rule }) => rule === "errors");
  expect((await run()).exitCode).toBe(1);
  expect(await open()).toMatchObject([{ detector: "simulate", severity: "high", path: PROFILE }]);

  const host = await repo.host();
  const [{ rows }] = await (await host.load("panels", "load"))(host);
  expect(rows.map(({ cells }) => cells.slice(0, 2))).toMatchObject([
    [{ text: "high" }, `GET ${base}/orders`],
  ]);
  expect(JSON.stringify(host.ledger.read({}))).not.toContain("plain-sailing");

  status = 200;
  await run("--levels", "1", "--seconds", "0.1");
  expect(await open()).toHaveLength(1);
  await run();
  expect(await open()).toEqual([]);
});
