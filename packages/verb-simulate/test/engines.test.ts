import { execFileSync } from "node:child_process";
import fs from "node:fs";
import https from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { lacks } from "../../../e2e/support/needs.js";
import { listen, serve, serveBytes, simulate } from "./support.ts";

const engines = lacks("the native kernel") ? ["portable"] : ["native", "portable"];

describe.each(engines)("the %s engine", (engine) => {
  it("counts what the server counts, on as many connections as asked", async () => {
    const waiting = [];
    // After the floor, it answers only once eight are waiting.
    const server = await serve((_request, response, number) => {
      if (number <= 8) response.end("ok");
      else if (waiting.push(response) === 8) for (const each of waiting.splice(0)) each.end("ok");
    });
    const result = await simulate(engine).run(server.base, 8, "--levels", "8,8", "--timeout", "60");
    expect(result).toMatchObject({ engine, floorRequests: 8 });
    expect(result.levels).toMatchObject([1, 2].map(() => ({ concurrency: 8, requests: 8, errors: 0 })));
    expect([server.total(), server.sockets.length]).toEqual([24, 17]);
  });

  it("sends the method, path, headers and body", async () => {
    const seen = [];
    const { base } = await serve(async (request, response) => {
      seen.push({ method: request.method, url: request.url, ...request.headers, body: await text(request) });
      response.end();
    });
    const flags = ["--method", "put", "--path", "a b?q=é", "--header", "X-Key: 1:2", "--body", '{"名":1}'];
    await simulate(engine).run(`${base.replace("//", "//ann:p%40ss@")}/v1`, 1, "--levels", "1", ...flags);
    expect(seen[1]).toMatchObject({
      method: "PUT",
      url: "/v1/a%20b?q=%C3%A9",
      "x-key": "1:2",
      authorization: `Basic ${btoa("ann:p@ss")}`,
      "content-type": "application/json",
      body: '{"名":1}',
    });
  });

  it("counts errors by kind, and goes on after each", async () => {
    const server = await serve((request, response, number) => {
      if (number <= 20) response.end();
      else if (number <= 23) response.writeHead(500).end();
      else if (number <= 25) request.socket.destroy();
      else if (number === 26) request.socket.end("nonsense\r\n\r\n");
      else if (number === 27)
        response.writeHead(200, { "content-length": 9 }).write("half", () => request.socket.end());
      else if (number !== 28) response.end();
    });
    const { exitCode, levels, findings } = await simulate(engine).run(
      server.base,
      20,
      "--levels",
      "1",
      "--timeout",
      "1.5",
    );
    expect(levels[0].errorsByKind).toEqual({ 500: 3, reset: 3, protocol: 1, timeout: 1 });
    expect(levels[0].maxMs).toBeGreaterThan(1400);
    expect([exitCode, findings[0]]).toMatchObject([1, { kind: "errors", severity: "high" }]);
  });

  it.each([
    [
      "chunks with trailers",
      "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3;x=y\r\nabc\r\n0\r\nA: b\r\n\r\n",
      2,
    ],
    ["early hints", "HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 204 No Content\r\n\r\n", 2],
    ["a long body", `HTTP/1.1 200 OK\r\ncontent-length: 300000\r\n\r\n${"x".repeat(300_000)}`, 2],
    ["HTTP/1.0, ended by closing", "HTTP/1.0 200 OK\r\n\r\nbody", 6],
    ["Connection: close", "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 1\r\n\r\nx", 6],
  ])("reads %s", async (_name, answer, connections) => {
    const server = await serveBytes((socket) => {
      socket.setNoDelay().write(answer.slice(0, 20));
      setImmediate(() => socket[connections === 2 ? "write" : "end"](answer.slice(20)));
    });
    expect((await simulate(engine).run(server.base, 3, "--levels", "1")).levels).toMatchObject([
      { requests: 3, errors: 0 },
    ]);
    expect(server.sockets).toHaveLength(connections);
  });

  it("expects no body after HEAD", async () => {
    const { base } = await serve((_request, response) =>
      response.writeHead(200, { "content-length": 99 }).end(),
    );
    expect((await simulate(engine).run(base, 3, "--levels", "1", "--method", "HEAD")).levels[0].errors).toBe(
      0,
    );
  });

  it("charges a stall to every request that fell due in it, at a fixed rate", async () => {
    const stalling = () =>
      serve((_request, response, number) => setTimeout(() => response.end(), number === 41 ? 600 : 0));
    const repo = simulate(engine);
    const [closed, paced] = [
      (await repo.run((await stalling()).base, 40, "--levels", "1")).levels[0],
      (await repo.run((await stalling()).base, 40, "--levels", "1", "--rate", "200")).levels[0],
    ];
    // All forty were due in the first 200 ms, so none can have waited less than 400.
    expect(paced.p50Ms).toBeGreaterThan(395);
    expect(closed.p50Ms).toBeLessThan(closed.maxMs);
    expect(paced.rps).toBeLessThanOrEqual(200);
  });

  it("owns up to what it could not send", async () => {
    const { base } = await serve((_request, response) => setTimeout(() => response.end(), 100));
    const { levels, findings } = await simulate(engine).run(
      base,
      20,
      "--levels",
      "1",
      "--rate",
      "100",
      "--seconds",
      "0.2",
    );
    expect(levels[0].requests).toBeLessThanOrEqual(3);
    expect(levels[0].requests + levels[0].unsent).toBe(20);
    expect(findings).toContainEqual(expect.objectContaining({ kind: "rate", severity: "high" }));
  });

  const flood = (response) => response.write(Buffer.alloc(2 ** 20), (error) => error || flood(response));
  it.each([
    ["is dead", undefined, "5", "nothing listens there"],
    ["hangs", () => {}, "0.2", "no whole answer comes"],
    [
      "streams for ever",
      (_request, response) => response.write("data: 1\n\n"),
      "0.2",
      "no whole answer comes",
    ],
    ["floods", (_request, response) => flood(response), "60", "its body is over 64 MiB"],
  ])("sends no load to a server that %s", async (_name, handle, timeout, cause) => {
    const server = await serve(handle);
    if (!handle) server.close();
    const { exitCode, error } = await simulate(engine).run(server.base, 1, "--timeout", timeout);
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining(cause)]);
    expect(server.total()).toBeLessThanOrEqual(1);
  });

  it("follows no redirect", async () => {
    const elsewhere = await serve((_request, response) => response.end());
    const { base } = await serve((_request, response) =>
      response.writeHead(302, { location: elsewhere.base }).end(),
    );
    expect((await simulate(engine).run(base, 2, "--levels", "1")).stderr).toContain("redirects");
    expect(elsewhere.sockets).toEqual([]);
  });

  it("stops when interrupted, and records nothing", async () => {
    const interruption = new AbortController();
    const server = await serve((_request, response, number) =>
      number > 1 ? interruption.abort() : response.end(),
    );
    const repo = simulate(engine);
    const host = await repo.host({ signal: interruption.signal });
    const input = { base: server.base, seconds: 200, rate: 0.1, levels: ["2"], timeout: 60 };
    await expect(host.call("simulate run", input)).rejects.toThrow(/abort/);
    await expect
      .poll(() => server.sockets.every((socket) => socket.destroyed), { timeout: 30_000 })
      .toBe(true);
    expect((await repo.json("simulate", "show")).simulations).toEqual([]);
  });
});

it("loads a development server over HTTPS", async () => {
  const repo = simulate();
  const file = path.join(repo.home, "both.pem");
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost".split(" ");
  execFileSync("openssl", ["req", "-x509", ...key, "-keyout", `${file}.key`, "-out", file], {
    stdio: "ignore",
  });
  const options = { key: fs.readFileSync(`${file}.key`), cert: fs.readFileSync(file) };
  const { base } = await listen(https.createServer(options, (_request, response) => response.end()));
  expect(await repo.run(base.replace("http", "https"), 5, "--levels", "2")).toMatchObject({
    engine: "portable",
    levels: [{ requests: 5, errors: 0 }],
  });
});
