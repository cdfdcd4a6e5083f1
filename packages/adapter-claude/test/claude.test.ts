import { describe, expect, it } from "vitest";
import { testRepo, writeFiles } from "../../testkit/src/index.ts";
import { accountOf } from "../src/account.ts";
import { streamReader } from "../src/stream.ts";

const read = (lines: object[], isResumed = false) =>
  lines.map((line) => JSON.stringify(line)).flatMap(streamReader("/lane", isResumed));
const started = {
  input_tokens: 101,
  cache_read_input_tokens: 1000,
  cache_creation_input_tokens: 10,
  output_tokens: 1,
};
const byModel = (inputTokens: number) => ({
  a: { inputTokens, outputTokens: 2, costUSD: 0.25 },
  b: { inputTokens, costUSD: 0.25 },
});

describe("the stream", () => {
  it("gives one call's real output count, whatever order its lines come in", () => {
    const reply = {
      type: "assistant",
      message: {
        id: "m1",
        usage: started,
        content: [{ type: "tool_use", name: "Edit", input: { file_path: "/lane/a.js" } }],
      },
    };
    const updates = read([
      { type: "stream_event", event: { type: "message_start", message: { id: "m1", usage: started } } },
      { type: "stream_event", event: { type: "message_delta", usage: { output_tokens: 70 } } },
      reply,
    ]);
    expect(updates.slice(1)).toEqual([
      { type: "usage", call: "m1", used: { input: 101, cacheRead: 1000, cacheWrite: 10, output: 70 } },
      { type: "activity", text: "Edit a.js" },
    ]);
  });

  it("totals every model, sub-agents included, and after a resume only this run", () => {
    const result = { type: "result", usage: { input_tokens: 1 }, modelUsage: byModel(50) };
    expect(read([result])).toMatchObject([{ used: { input: 100, output: 2 }, costUsd: 0.5 }]);
    expect(read([{ ...result, model_usage_since_last_result: byModel(5) }], true)).toMatchObject([
      { used: { input: 10 } },
    ]);
    expect(read([result], true)[0]).not.toHaveProperty("used");
  });

  it("sees an API error behind the subtype success, and bills nothing for its synthetic reply", () => {
    const synthetic = { type: "assistant", message: { id: "x", model: "<synthetic>", usage: started } };
    expect(
      read([synthetic, { type: "result", subtype: "success", is_error: true, result: "API Error: 400" }]),
    ).toEqual([{ type: "result", isError: true, message: "API Error: 400" }]);
  });

  it.for(["", "Warning: something", "{torn", "null", '{"type":"assistant","message":{"content":"text"}}'])(
    "passes over the line %j",
    (line) => {
      expect(streamReader("/lane", false)(line)).toEqual([]);
    },
  );
});

describe("the account", () => {
  const KEY = { ANTHROPIC_API_KEY: "made-up" };
  const LOGIN = { ".claude/.credentials.json": { claudeAiOauth: {} } };

  it.for([
    [{}, KEY, [], /^API key/, true],
    [LOGIN, KEY, [], /^Claude login.*ANTHROPIC_API_KEY is withheld/, false],
    [{ ".claude.json": { oauthAccount: {} } }, KEY, [], /^Claude login/, false],
    [LOGIN, { ...KEY, CLAUDE_CONFIG_DIR: "" }, [], /^Claude login/, false],
    [{ ".claude.json": { oauthAccount: {} } }, { ...KEY, CLAUDE_CONFIG_DIR: "" }, [], /^Claude login/, false],
    [LOGIN, KEY, ["ANTHROPIC_*"], /^API key/, true],
    [LOGIN, { ...KEY, CLAUDE_CODE_USE_BEDROCK: "1" }, [], /^Amazon Bedrock/, false],
    [{}, {}, [], /^unknown/, false],
  ] as const)("names who pays in case %#", ([files, env, passEnv, billing, getsKey]) => {
    const { home } = testRepo();
    writeFiles(home, files);
    const account = accountOf({ HOME: home, ...env }, [...passEnv]);
    expect(account.billing).toMatch(billing);
    expect(account.inherit.includes("ANTHROPIC_API_KEY")).toBe(getsKey);
  });
});
