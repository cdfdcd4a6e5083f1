import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createThrottle } from "../src/run/throttle.ts";
import { cookbook, fileOf, ok, serve } from "./support.ts";

describe("a run", () => {
  it("carries saved values into paths, bodies and expectations, with their types and digits", async () => {
    const { base, seen } = await serve((_request, response) =>
      response.end('{"id":9223372036854775807,"n":2,"slug":"a/b?c&d (1)"}'),
    );
    const ran = await cookbook({
      a: [
        ok("GET /", { save: { id: "id", n: "n", slug: "slug" } }),
        {
          do: "POST /x/{{slug}}?id={{id}}",
          body: { id: "{{id}}", n: "{{n}}" },
          expect: { json: { id: "{{id}}" }, json_matches: { slug: "^{{slug}}$" } },
        },
        ok("POST /form", {
          headers: { "Content-Type": "application/x-www-form-urlencoded" },
          body: { q: "{{slug}}" },
        }),
      ],
    }).run(`${base}/v1/`);
    expect(ran).toMatchObject({ exitCode: 0, passed: 3, failed: 0, blocked: 0 });
    expect(seen.slice(1).map(({ url, body }) => [url, body])).toEqual([
      ["/v1/x/a%2Fb%3Fc%26d%20(1)?id=9223372036854775807", '{"id":9223372036854775807,"n":2}'],
      ["/v1/form", "q=a%2Fb%3Fc%26d+%281%29"],
    ]);
  });

  it("goes on after a failure, but not after a failed precondition or without a saved value", async () => {
    const { base } = await serve(() => ({}));
    const red = { do: "GET /", expect: { status: 201 } };
    const ran = await cookbook({
      a: [red, ok("GET /"), { do: "GET /" }],
      b: [{ ...red, precondition: true }, ok("GET /"), ok("GET /")],
      c: [ok("GET /", { save: { id: "id" } }), ok("GET /{{id}}")],
    }).run(base);
    expect(ran.states.join(" ")).toBe("failed passed empty failed blocked blocked failed blocked");
    expect(ran).toMatchObject({ exitCode: 1, passed: 1, failed: 3, blocked: 3 });
    expect(ran.steps.slice(-2).flatMap(({ reasons }) => reasons)).toEqual([
      "save id: the answer has no id",
      "{{id}} was not saved",
    ]);
  });

  it("signs in once, and keeps each actor's and each scenario's credentials apart", async () => {
    const { base, seen } = await serve(({ url }, response) => {
      if (url === "/login") response.setHeader("set-cookie", ["sid=one; HttpOnly", "narrow=1; Path=/admin"]);
      if (url === "/logout") response.setHeader("set-cookie", "sid=; Max-Age=0");
      return { token: "t1" };
    });
    const persona = {
      headers: { Authorization: "Bearer {{token}}", "X-App": "{{app}}" },
      vars: { app: "web" },
      actors: { guest: {}, other: { headers: { authorization: "Bearer {{own}}" }, vars: { own: "t2" } } },
      setup: [ok("POST /login", { save: { token: "token" } })],
    };
    const steps = [
      ok("GET /me"),
      ok("GET /me", { as: "guest" }),
      ok("GET /me", { as: "other" }),
      ok("POST /logout"),
      ok("GET /me", { headers: { Authorization: null } }),
    ];
    expect(await cookbook({ a: steps, b: [ok("GET /me")] }, persona).run(base)).toMatchObject({
      passed: 6,
      exitCode: 0,
    });
    expect(
      seen.map(
        ({ headers }) => `${headers.authorization ?? "-"} ${headers.cookie ?? "-"} ${headers["x-app"]}`,
      ),
    ).toEqual([
      "- - web",
      "Bearer t1 sid=one web",
      "- - web",
      "Bearer t2 - web",
      "Bearer t1 sid=one web",
      "- - web",
      "Bearer t1 sid=one web",
    ]);
  });

  it("blocks everything when the set-up fails, or what needs a secret that is not set", async () => {
    const { base } = await serve(() => ({}));
    const failing = await cookbook(
      { a: [ok("GET /")] },
      { setup: [{ do: "GET /", expect: { status: 204 } }] },
    ).run(base);
    expect([failing.states, failing.findings[0].path]).toEqual([
      ["failed", "blocked"],
      ".bundlebox/cookbook/user/persona.json",
    ]);
    const lacking = await cookbook({
      a: [ok("GET /", { headers: { "X-Key": "{{secret.key}}" } })],
      b: [ok("GET /")],
    }).run(base);
    expect(lacking).toMatchObject({ exitCode: 1, states: ["blocked", "passed"], findings: [] });
    expect(lacking.steps[0].reasons).toEqual(["{{secret.key}} needs the variable BB_SECRET_KEY"]);
  });

  it("runs scenarios side by side up to the persona's limit", async () => {
    const waiting = [];
    const { base } = await serve((_request, response) => {
      if (waiting.push(response) === 2) for (const each of waiting) each.end();
    });
    expect(await cookbook({ a: [ok("GET /")], b: [ok("GET /")] }, { parallel: 2 }).run(base)).toMatchObject({
      passed: 2,
    });
  });
});

describe("the throttle", () => {
  it("spaces turns, and a pause holds those that were already waiting", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const throttle = createThrottle(60, new AbortController().signal);
    const [start, turns] = [performance.now(), []];
    for (let asked = 0; asked < 4; asked++)
      void throttle.turn().then(() => turns.push(performance.now() - start));
    await vi.advanceTimersByTimeAsync(1500);
    throttle.pause(5000);
    await vi.runAllTimersAsync();
    expect(turns).toEqual([0, 1000, 6500, 7500]);
  });

  it("holds every scenario back for as long as Retry-After says", async () => {
    let opensAt;
    const { base, seen } = await serve(({ at }, response) => {
      opensAt ??= at + 990;
      return at < opensAt ? response.writeHead(429, { "retry-after": "1" }).end() : {};
    });
    const ran = await cookbook({ a: [ok("GET /a")], b: [ok("GET /b")] }, { max_429: 1 }).run(base);
    expect([ran.states, seen.map(({ url }) => url)]).toEqual([
      ["passed", "passed"],
      ["/a", "/a", "/b"],
    ]);
  });

  it.for([
    ["0", 3, "still answers 429 after 2 retries"],
    ["3600", 1, "asks for 3600 s"],
  ])(
    "stops asking a server that keeps answering 429 with Retry-After %s",
    async ([wait, requests, cause]) => {
      const { base, seen } = await serve((_request, response) =>
        response.writeHead(429, { "retry-after": wait }).end(),
      );
      const limited = { do: "GET /", expect: { status: 429 } };
      const ran = await cookbook({ a: [limited], b: [ok("GET /")], c: [ok("GET /")] }, { max_429: 2 }).run(
        base,
      );
      expect([ran.states, seen.length, ran.findings]).toEqual([
        ["passed", "error", "blocked"],
        1 + requests,
        [],
      ]);
      expect(ran.steps[1].reasons[0]).toContain(cause);
    },
  );
});

describe("a server that misbehaves", () => {
  it("is dead: one error that names the step, the rest blocked, and no finding", async () => {
    const { base, close } = await serve(() => ({}));
    await close();
    const repo = cookbook({ a: [ok("GET /x"), ok("GET /y")], b: [ok("GET /z")] });
    expect(await repo.run(base)).toMatchObject({
      exitCode: 1,
      passed: 0,
      failed: 1,
      blocked: 2,
      findings: [],
    });
    const { stdout } = await repo.bb("cookbook", "board");
    expect(stdout).toContain(
      `${fileOf("a")}:3\n  step 1, GET /x\n  ${base} cannot be reached: the connection was refused.`,
    );
  });

  it("never answers: it is given up on after three requests", async () => {
    const { base } = await serve(() => undefined);
    const ran = await cookbook(
      Object.fromEntries(["a", "b", "c", "d"].map((name) => [name, [ok("GET /")]])),
      { timeout_ms: 50 },
    ).run(base);
    expect([ran.states.at(-1), ran.errors > 0, ran.findings]).toEqual(["blocked", true, []]);
    expect(ran.steps[0].reasons[0]).toContain("in 50 ms (timeout_ms)");
  });

  it("sends a body that never ends", async () => {
    const { base } = await serve((_request, response) => void response.write("["));
    const ran = await cookbook({ a: [ok("GET /")] }, { timeout_ms: 1500 }).run(base);
    expect(ran.steps).toMatchObject([
      { state: "error", reasons: ["the body did not end in 1,500 ms (timeout_ms)"] },
    ]);
  });

  it("floods, breaks off, loops or sends what is not JSON: each is a finding with its cause", async () => {
    const flood = (response) => {
      while (response.write(Buffer.alloc(65_536)));
      response.once("drain", () => flood(response));
    };
    const routes = {
      "/flood": flood,
      "/bomb": (response) =>
        response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(9 * 1024 * 1024))),
      "/crash": (response) => void response.destroy(),
      "/loop": (response) => response.writeHead(302, { location: "/loop" }).end(),
      "/page": (response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>\u001B[31m"),
      "/deep": (response) => response.end("[".repeat(50_000) + "]".repeat(50_000)),
    };
    const { base } = await serve(({ url }, response) => routes[url](response));
    const scenarios = Object.keys(routes).map((url, at) => [
      `s${at}`,
      [{ do: `GET ${url}`, expect: { json_absent: ["error"] } }],
    ]);
    const ran = await cookbook(Object.fromEntries(scenarios)).run(base);
    expect(ran.steps.map(({ reasons }) => reasons[0])).toEqual([
      "the body is over 8 MiB",
      "the body is over 8 MiB",
      "the answer broke off: socket hang up",
      "it redirects more than 10 times",
      "expected JSON, got text/html that is not JSON",
      "the answer is nested too deeply",
    ]);
    expect(ran.findings).toHaveLength(5);
    expect(ran.steps[4].response).toBe("200\ncontent-type: text/html\n\n<h1>");
  });

  it("redirects: it is followed on its own host only, so no credential leaves", async () => {
    const other = await serve(() => ({}));
    const { base, seen } = await serve(({ url }, response) => {
      const [status, location] =
        { "/away": [307, `${other.base}/`], "/see": [303, "/end"], "/same": [307, "/end"] }[url] ?? [];
      return status ? response.writeHead(status, { location }).end() : {};
    });
    const ran = await cookbook(
      {
        a: [ok("POST /see", { body: "b" }), ok("POST /same", { body: "b" }), ok("GET /away")],
        b: [
          { do: "GET /away", expect: { status: 307 }, save: { there: "_headers.location" } },
          ok("GET {{there}}"),
        ],
      },
      { headers: { "X-Api-Key": "k" } },
    ).run(base);
    expect([ran.states.join(" "), other.seen]).toEqual(["passed passed error passed error", []]);
    expect(ran.steps[2].reasons[0]).toContain(`another host, ${other.base}`);
    expect(seen.filter(({ url }) => url === "/end").map(({ method, body }) => method + body)).toEqual([
      "GET",
      "POSTb",
    ]);
  });
});
