import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { writeFiles } from "@bundlebox/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { bbRepo, BIN } from "../support/bb.ts";
import { BILLING, ROUNDING, TASK } from "../support/billing.ts";
import { isRunning, start } from "../support/processes.ts";
import { jsonl, reply } from "../support/transcripts.ts";

async function connect(repo, cwd = repo.root) {
  const client = new Client({ name: "test", version: "1" }, { capabilities: { roots: {} } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({
    roots: [{ uri: pathToFileURL(repo.root).href }],
  }));
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, "mcp"],
      cwd,
      env: repo.env,
      stderr: "ignore",
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}, options = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
    return `${isError ? "ERROR " : ""}${content[0].text}`;
  };
  return { client, call };
}

it("offers small schemas under the agreed names", async () => {
  const { tools } = await (await connect(bbRepo(BILLING))).client.listTools();
  const signatures = tools.map(
    ({ name, inputSchema: { properties, required = [] } }) =>
      `${name}(${Object.keys(properties).map((key) => key + (required.includes(key) ? "*" : ""))})`,
  );
  expect(signatures).toEqual(
    expect.arrayContaining([
      "bb_pinpoint(problem*,files,max_files)",
      "bb_skeleton(file*)",
      "bb_callers(symbol*)",
      "bb_context(paths*,kind)",
      "bb_snapgen(table)",
      "bb_findings(detector,severity,limit)",
      "bb_scan(only)",
      "bb_explain(id*)",
      "bb_oversight_brief(paths*)",
      "bb_tokens_estimate(paths*)",
      "bb_finish_status(file)",
      "bb_session(id)",
    ]),
  );
  expect(countTokens(JSON.stringify(tools))).toBeLessThanOrEqual(1200);
});

it("answers each tool from the checkout as it is now", async () => {
  const repo = bbRepo(BILLING);
  const { call } = await connect(repo);
  repo.write({ "a.txt": "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n" });
  writeFiles(repo.home, {
    ".claude/projects/p/s1.jsonl": jsonl([reply("m1", "10:00:00", 7070, { cwd: repo.root })]),
  });
  const expected = [
    ["bb_pinpoint", { problem: TASK, max_files: "3", kind: "fix" }, ROUNDING],
    ["bb_skeleton", { file: "src/checkout.js" }, "function checkout(cart)"],
    ["bb_callers", { symbol: "roundInvoiceTotal" }, "src/checkout.js"],
    ["bb_context", { paths: "src" }, "FITS"],
    ["bb_snapgen", {}, "layout"],
    ["bb_snapgen", { table: "symbols" }, "checkout"],
    ["bb_tokens_estimate", { paths: ["src"] }, "src/billing.js"],
    ["bb_oversight_brief", { paths: ["src/billing.js"] }, "src/billing.js"],
    ["bb_session", {}, "7,070"],
    ["bb_scan", { only: ["merge-markers"] }, "a.txt"],
    ["bb_findings", { detector: "merge-markers" }, "a.txt"],
  ] as const;
  for (const [name, input, part] of expected) {
    const text = await call(name, input);
    expect([text.startsWith("ERROR"), text], name).toEqual([false, expect.stringContaining(part)]);
  }
  const [{ id }] = (await repo.json("findings")).findings;
  expect(await call("bb_explain", { id })).toContain("a.txt");
});

it("explains a bad call and goes on, and never takes a problem for a path", async () => {
  const repo = bbRepo(BILLING);
  writeFiles(repo.home, { "private.txt": "Not for the model" });
  const { call } = await connect(repo);
  expect(await call("bb_pinpoint")).toMatch(/^ERROR bb_pinpoint needs "problem"/);
  expect(await call("bb_pinpoint", { problem: "x", file: "a" })).toMatch(/^ERROR .*Did you mean "files"/);
  expect(await call("bb_findings", { severity: "huge" })).toMatch(/^ERROR .*must be one of/);
  await expect(call("bb_skeletn")).rejects.toThrow('Did you mean "bb_skeleton"');
  expect(await call("bb_pinpoint", { problem: `${repo.home}/private.txt` })).not.toContain(
    "Not for the model",
  );
});

it("finds the project by the client's roots when it is started elsewhere", async () => {
  const repo = bbRepo(BILLING);
  expect(await (await connect(repo, repo.home)).call("bb_skeleton", { file: "src/checkout.js" })).toContain(
    "checkout(cart)",
  );
});

describe("with a plugin's own tools", () => {
  function project() {
    const repo = bbRepo(BILLING);
    const bodies = {
      long: 'effect: "read", run: () => ({}), render: () => "line\\n".repeat(99999)',
      spin: 'effect: "read", run() { fs.writeFileSync(process.env.HOME + "/pid", String(process.pid)); for (;;); }',
      acts: 'effect: "exec", run() {}',
    };
    const each = (entryOf) => Object.fromEntries(Object.keys(bodies).map(entryOf));
    writeFiles(`${repo.home}/.bundlebox/plugins/mine`, {
      ...each((name) => [`${name}.mjs`, `import fs from "node:fs"; export default { ${bodies[name]} };`]),
      "package.json": {
        bundlebox: {
          api: 1,
          commands: each((name) => [name, { summary: name, entry: `./${name}.mjs` }]),
          tools: each((name) => [name, { summary: name, command: name }]),
        },
      },
    });
    const spinning = () =>
      vi.waitUntil(
        () => fs.existsSync(`${repo.home}/pid`) && Number(fs.readFileSync(`${repo.home}/pid`, "utf8")),
        60_000,
      );
    return { repo, spinning };
  }

  it("offers only those that read, bounds a reply, and ends a cancelled call", async () => {
    const { repo, spinning } = project();
    const { client, call } = await connect(repo);
    expect(
      (await client.listTools()).tools.map(({ name }) => name).filter((name) => !name.startsWith("bb_")),
    ).toEqual(["long", "spin"]);

    const cancel = new AbortController();
    const cancelled = call("spin", {}, { signal: cancel.signal }).catch(() => "cancelled");
    const pid = await spinning();
    const long = await call("long");
    expect([long.length < 25_000, long.endsWith("Ask for less.]")]).toEqual([true, true]);
    cancel.abort();
    await vi.waitUntil(() => !isRunning(pid), 60_000);
    expect(await cancelled).toBe("cancelled");
  });

  it.for(["closes its input", "sends SIGTERM"])(
    "exits with all that it started when the client %s",
    async (how) => {
      const { repo, spinning } = project();
      const { child, done } = start(process.execPath, [BIN, "mcp"], {
        cwd: repo.root,
        env: repo.env,
        stdio: "pipe",
      });
      child.stdin.write(
        `not JSON\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "spin" } })}\n`,
      );
      const pid = await spinning();
      if (how === "sends SIGTERM") child.kill();
      else child.stdin.end();
      expect([(await done).exitCode, isRunning(pid)]).toEqual([how === "sends SIGTERM" ? 130 : 0, false]);
    },
  );
});
