import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { startFold } from "../src/log/fold.ts";
import { runbook } from "./support.ts";

const DIGEST = ".bundlebox/runbook/digest.json";

function fold(lines: string[]) {
  const folding = startFold();
  for (const line of lines) folding.add(line);
  return folding.finish();
}
const rowsOf = (lines: string[]) =>
  fold(lines).signatures.map(({ count, level, signature }) => `${count} ${level} ${signature}`);

describe("folding", () => {
  it("takes out times, numbers, addresses and ids", () => {
    expect(
      rowsOf([
        "2026-01-31T09:00:01.120Z INFO job 3fa85f64-beef-4562-b3fc-2c963f66afa6 from 10.0.0.1:443 took 12ms",
        "2026-02-01T23:10:44.007Z INFO job deadbeef-1111-face-b3fc-abcdefabcdef from 192.168.7.20:80 took 1.5s",
        "Mon Jan  5 09:00:01 2026 [warn] slow",
        "Tue Feb 10 19:20:01 2026 [warn] slow",
      ]),
    ).toEqual(["2 warn # [warn] slow", "2 info # INFO job # from # took #"]);
  });

  it("keeps a request's route and status, and drops its client", () => {
    expect(
      rowsOf([
        '::1 - - [31/Jan/2026:09:00:01 +0000] "GET /orders/17?page=2 HTTP/1.1" 200 512 "-" "curl/8"',
        '10.0.0.9 - ann [31/Jan/2026:09:00:02 +0000] "GET /orders/9?q=x HTTP/1.1" 200 500 "-" "Mozilla/5.0"',
        "GET /orders/17 500 3.1 ms - 12",
        "GET /orders/18 took 404 ms, status 200",
      ]),
    ).toEqual(["1 error GET /orders/# 500", "2 info GET /orders/#?… 200", "1 info GET /orders/# 200"]);
  });

  it("joins lines that differ in a name, but not errors that differ in their cause", () => {
    const logins = ["ann", "bo", "cy", "di", "ed"].map((name) => `session opened for ${name}`);
    const errors = ["refused", "reset", "closed", "lost"].map((cause) => `ERROR connection ${cause}`);
    expect(rowsOf([...logins, ...errors])).toEqual([
      ...errors.map((line) => `1 error ${line}`),
      "5 info session opened for *",
    ]);
  });

  it("joins routes that differ in a slug, but not a handful of resources", () => {
    const posts = [..."abcdefghijklmnop"].map((slug) => `GET /blog/${slug}/edit 200`);
    const resources = ["carts", "items", "orders", "users"].map((name) => `GET /api/${name} 200`);
    expect(rowsOf([...posts, ...resources, "GET /blog/a/edit 304", "lost blk_-7", "lost blk_7"])).toEqual([
      "16 info GET /blog/*/edit 200",
      "2 info lost #",
      ...resources.map((line) => `1 info ${line}`),
      "1 info GET /blog/a/edit 304",
    ]);
  });

  it("counts a stack trace as its error, and reads JSON lines by their message", () => {
    const trace = ["TypeError: x is not a function", "    at a (/app/a.js:1:2)", "    at b (/app/b.js:3:4)"];
    const pino = (time) => JSON.stringify({ level: 40, time, hostname: "box", msg: `retry ${time}` });
    expect(
      rowsOf([...trace, ...trace, pino(1), pino(2), "INFO 0 errors, no Error: here", "  ready"]),
    ).toEqual([
      "2 error TypeError: x is not a function",
      "2 warn retry #",
      "1 info INFO # errors, no Error: here",
      "1 info ready",
    ]);
  });

  it("stays bounded when no two lines are alike, and still has the one error and every line's count", () => {
    const word = (seed: number) => seed.toString(26).replaceAll(/\d/g, (digit) => "qrstuvwxyz"[digit]);
    const lines = Array.from({ length: 9000 }, (_, at) => `${word(at)} ${word(at * 7)} ${word(at * 13)}`);
    const { signatures, unfolded } = fold(["ERROR once", ...lines]);
    expect(signatures.length).toBeLessThanOrEqual(4000);
    expect(signatures[0].signature).toBe("ERROR once");
    expect(signatures.reduce((sum, { count }) => sum + count, unfolded)).toBe(9001);
  });
});

describe("following", () => {
  function followed() {
    const repo = runbook([{ id: "app", cmd: "sleep 600", log: "logs/app.log" }], { "logs/app.log": "" });
    const at = (suffix = "") => path.join(repo.root, `logs/app.log${suffix}`);
    const news = async (...flags) =>
      (await repo.json("logs", ...flags)).signatures.map(({ example }) => example);
    return { repo, at, news, log: (text) => fs.appendFileSync(at(), text) };
  }

  it("gives each line once, unless asked to peek or for all", async () => {
    const { log, news } = followed();
    log("one\n");
    expect([await news("--peek"), await news(), await news()]).toEqual([["one"], ["one"], []]);
    log("two\n");
    expect([await news(), await news("--all")]).toEqual([["two"], ["one", "two"]]);
  });

  it("narrows by level, count or text, and a search uses up no line", async () => {
    const { repo, log, news } = followed();
    log("fine\nWARN odd\nERROR bad\n");
    expect(await news("--peek", "--level", "warn")).toEqual(["ERROR bad", "WARN odd"]);
    expect(await news("--grep", "ODD")).toEqual(["WARN odd"]);
    expect((await repo.json("logs", "--top", "1")).omitted).toEqual({ signatures: 2, lines: 2 });
  });

  it("finds accented text however it was typed", async () => {
    const { log, news } = followed();
    log("café\n");
    expect(await news("--grep", "CAFÉ".normalize("NFD"))).toEqual(["café"]);
  });

  const compress = (from, to) => (fs.writeFileSync(to, gzipSync(fs.readFileSync(from))), fs.rmSync(from));
  it.each(
    Object.entries({
      renamed: (at) => fs.renameSync(at(), at(".1")),
      "renamed with a date": (at) => fs.renameSync(at(), at().replace("app.log", "app-2026-01-31.log")),
      "copied and emptied": (at) => (fs.copyFileSync(at(), at(".1")), fs.truncateSync(at())),
      compressed: (at) => compress(at(), at(".1.gz")),
    }),
  )("loses and repeats nothing when the log is %s", async (_how, rotate) => {
    const { at, log, news } = followed();
    log("read\n");
    await news();
    log("before\n");
    rotate(at);
    log("after, and longer than the offset\n");
    expect([await news(), await news()]).toEqual([["before", "after, and longer than the offset"], []]);
  });

  it("follows two rotations, and a log that has not been made again yet", async () => {
    const { at, log, news } = followed();
    log("read\n");
    await news();
    log("first\n");
    fs.renameSync(at(), at(".2"));
    log("second\n");
    fs.renameSync(at(), at(".1"));
    expect(await news()).toEqual(["first", "second"]);
    log("third\n");
    expect(await news()).toEqual(["third"]);
  });

  it("says when rotation left no copy", async () => {
    const { repo, at, log, news } = followed();
    log("read\n");
    await news();
    fs.writeFileSync(at(), "a new beginning\n");
    expect((await repo.json("logs")).logs).toEqual([{ service: "app", lines: 1, hasGap: true }]);
  });

  it("waits for the end of a line that a running service is writing", async () => {
    const { repo, log, news } = followed();
    await repo.json("up", "--apply");
    log(Buffer.from("whole\n半").subarray(0, -1));
    expect(await news()).toEqual(["whole"]);
    log(Buffer.from("半行\n").subarray(2));
    expect(await news()).toEqual(["半行"]);
  });

  it.each(["../home/.gitconfig", ".env", "missing.log"])("reads %s as unknown, not as empty", async (log) => {
    const repo = runbook([{ id: "app", cmd: "true", log }], { ".env": "A=b\n" });
    expect(await repo.json("logs")).toMatchObject({
      logs: [{ lines: null, unreadable: expect.stringContaining(path.basename(log)) }],
      signatures: [],
    });
  });
});

describe("known failures", () => {
  it("names a real crash, and is red once", async () => {
    const repo = runbook([{ id: "app", cmd: `node -e 'require("left-out")'` }]);
    await repo.json("up", "--apply");
    await expect
      .poll(async () => (await repo.json("status")).services[0].state, { timeout: 60_000 })
      .toBe("dead");
    expect(await repo.json("logs")).toMatchObject({
      exitCode: 1,
      failures: [{ service: "app", id: "missing-module", example: "Error: Cannot find module 'left-out'" }],
    });
    expect((await repo.json("logs")).exitCode).toBe(0);
  });

  it("takes the project's own, which may soften a built-in one", async () => {
    const failures = [
      { id: "quota", match: "quota of \\d+ spent", why: "The plan is too small." },
      { id: "port-in-use", match: "EADDRINUSE", severity: "low" },
    ];
    const repo = runbook([], {
      [DIGEST]: { failures },
      "a.log": "Quota of 5 spent\nquota of 9 spent\nEADDRINUSE",
    });
    expect(await repo.json("logs", "--file", "a.log")).toMatchObject({
      exitCode: 0,
      failures: [
        { id: "quota", count: 2, severity: "medium" },
        { id: "port-in-use", severity: "low" },
      ],
    });
  });

  it.each([
    ["(", "must be a regular expression"],
    ["^(a+)+$", "takes too long"],
  ])("refuses the pattern %s and keeps the lines unread", async (match, message) => {
    const files = { [DIGEST]: { failures: [{ id: "x", match }] }, "a.log": `${"a".repeat(60)}!\n` };
    const repo = runbook([{ id: "app", cmd: "true", log: "a.log" }], files);
    expect((await repo.json("logs")).error.message).toContain(message);
    repo.write({ [DIGEST]: null });
    expect((await repo.json("logs")).logs[0].lines).toBe(1);
  });
});

describe("files", () => {
  const clean = "ERROR café 1\nERROR café 2\nready\n";
  it.each([
    ["a.log", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["a.log", clean.replaceAll("\n", "\r").trimEnd()],
    ["a.log", clean.replaceAll("ERROR", "\u001B[31mERROR\u001B[0m")],
    ["a.log", clean.normalize("NFD")],
    ["a.log.gz", gzipSync(clean)],
  ])("reads %s, form %#, as the clean one", async (name, content) => {
    const { signatures } = await runbook([], { [name]: content }).json("logs", "--file", name);
    expect(signatures.map(({ count, signature }) => [count, signature])).toEqual([
      [2, "ERROR café #"],
      [1, "ready"],
    ]);
  });

  it.each([
    ["a.log", Buffer.from(`\uFEFF${clean}`, "utf16le"), "is UTF-16"],
    ["a.log.gz", gzipSync(clean).subarray(0, 20), "cannot be read"],
  ])("says why it cannot read %s", async (name, content, message) => {
    expect((await runbook([], { [name]: content }).json("logs", "--file", name)).error.message).toContain(
      message,
    );
  });

  it("clips an endless line, and shows no part of a secret", async () => {
    const log = `${"x ".repeat(500_000)}\n${"using postgres://app:Zq81k-Wombat@db/app and plain-sailing\n".repeat(2)}`;
    const repo = runbook([{ id: "app", cmd: "true", log: "a.log", env: { API_KEY: "plain-sailing" } }], {
      "a.log": log,
    });
    const result = await repo.json("logs");
    expect(result.logs[0].lines).toBe(3);
    expect(result.signatures[0].signature).toBe("using postgres://app:[masked]@db/app and [masked]");
    expect(result.signatures[1].example).toHaveLength(300);
    expect(JSON.stringify(result)).not.toMatch(/Wombat|sailing/);
  });
});
