// The built-in agent against a scripted API. This proves the plumbing, and nothing about a model's skill.
import fs from "node:fs";
import path from "node:path";
import { openConversations, openTape } from "@bundlebox/lib-turn";
import { describe, expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { call, costOf, MODELS, piecesOf, RESULT_OF_2000_TOKENS, scriptedModel } from "../support/builtin.js";

const DONE = { text: "Done." };
const OVERFLOW = { error: 400, message: "prompt is too long: 210266 tokens > 200000 maximum" };

async function chat(turns: object[], { model = MODELS[0], files = {}, env = {} } = {}) {
  const repo = bbRepo({ "a.txt": "A line of the file.\n".repeat(20), ...files });
  const api = await scriptedModel(model, turns);
  onTestFinished(api.close);
  Object.assign(repo.env, api.env, env);
  const host = await repo.host();
  const conversations = openConversations(host);
  const say = (text: string, outlet = {}) =>
    conversations.receive({ channel: "test", chat: "1", text, isOperator: true }, { send() {}, ...outlet });
  const sent = (at = -1) => JSON.stringify(api.requests.at(at).body);
  return { repo, host, api, say, sent, tape: await openTape(host, "test:1") };
}

describe.for(MODELS)("%s", (model) => {
  it("keeps its prefix between maskings, can read back what is masked, and is billed", async () => {
    const reads = Array.from({ length: 12 }, () => ({
      text: "Reading.",
      ...call("read", { path: "a.txt" }),
    }));
    const { host, api, say, sent, tape } = await chat([...reads, DONE, call("tape_read", { id: 5 }), DONE], {
      model,
      env: { BB_BUILTIN_MASK_ABOVE: "1000" },
    });
    let streamed = "";
    const show = ({ type, text }) => (streamed += type === "text" ? text : "");
    expect(await say("Read it", { show })).toMatchObject({ ended: "answered", text: "Done." });
    expect(streamed).toBe(`${"Reading.".repeat(12)}Done.`);
    await say("Again");

    const pieces = api.requests.map(piecesOf);
    const changed = pieces.flatMap((now, at) =>
      pieces[at - 1]?.some((piece, i) => piece !== now[i]) ? at : [],
    );
    expect(changed).toEqual([8, 11]);
    expect(await tape.read({ kinds: ["anchor"] })).toHaveLength(2);
    expect(sent(11).match(/Masked\. tape\.read id=\d+/g)).toHaveLength(6);
    expect(sent(11)).toContain("tape.read id=5 ");
    expect(pieces.at(-1).at(-1)).toContain("A line of the file.");
    expect((await host.call("session")).used).toEqual(api.billed());
  });

  it("goes on after an error, a cut stream and malformed calls", async () => {
    const { repo, say, sent, tape } = await chat(
      [
        { error: 401 },
        { text: "Half a", ...call("write", { path: "cut.txt", content: "" }), isCut: true },
        {
          tools: [
            { name: "read", raw: '{"path": ', input: { path: 7 } },
            { name: "raed", input: {} },
          ],
        },
        DONE,
      ],
      { model },
    );
    expect(await say("One")).toMatchObject({
      ended: "failed",
      text: expect.stringMatching(/HTTP 401.*Check/),
    });
    expect((await say("Two")).ended).toBe("failed");
    expect(fs.existsSync(path.join(repo.root, "cut.txt"))).toBe(false);
    expect(await say("Three")).toMatchObject({ ended: "answered" });
    expect((await tape.read({ kinds: ["tool-result"] })).map(({ isError }) => isError)).toEqual([true, true]);
    expect(sent()).toMatch(/One.*Two.*Half a.*Three.*(not a JSON object|read's).*There is no tool/);
  });
});

it("costs 30% less with masking over 80 steps, and no more over 40, in a model of the cache's prices", async () => {
  const requestsOf = async (env: object) => {
    const reads = Array.from({ length: 79 }, () => call("read", { path: "a.txt" }));
    const { say, api } = await chat([...reads, DONE], {
      files: { "a.txt": RESULT_OF_2000_TOKENS },
      env: { BB_TURN_MAX_STEPS: "80", ...env },
    });
    expect((await say("Read it")).ended).toBe("answered");
    return api.requests;
  };
  const [masked, whole] = [await requestsOf({}), await requestsOf({ BB_BUILTIN_MASK_ABOVE: "0" })];
  const share = (steps: number) => costOf(masked.slice(0, steps)) / costOf(whole.slice(0, steps));
  expect(share(80)).toBeLessThanOrEqual(0.7);
  expect(share(40)).toBeLessThanOrEqual(1);
});

it("hands off on overflow, once in a turn", async () => {
  const read = call("read", { path: "a.txt" });
  const { say, sent, tape, api } = await chat([read, OVERFLOW, read, OVERFLOW, OVERFLOW, DONE]);
  expect(await say("Count the lines")).toMatchObject({
    ended: "failed",
    text: expect.stringContaining("too long"),
  });
  expect(api.requests[2].body.messages).toHaveLength(1);
  expect(sent(2)).toMatch(/Handoff overflow.*Count the lines.*ran read/);
  expect(await say("Go on")).toMatchObject({ ended: "answered" });
  expect(sent()).toMatch(/Count the lines.*Go on/);
  expect(await tape.read({ kinds: ["anchor"] })).toHaveLength(2);
});

it("sends AGENTS.md, the skills and what a person ran, with cache breakpoints and no key", async () => {
  const files = {
    "AGENTS.md": Buffer.from("\uFEFFUse tabs.\r\nNot dummy-key-1.\r\n", "utf16le"),
    ".agents/skills/tidy/SKILL.md": "---\ndescription: How to tidy\n---\nThe body",
  };
  const { say, api, sent } = await chat([call("shell", { command: "env" }), DONE], { files });
  await say(",echo from-a-person");
  await say("Hello");
  const { system, messages } = api.requests[1].body;
  expect(system[0].text).toMatch(/Use tabs\.\nNot \[masked].*- tidy: How to tidy/s);
  expect(sent()).toMatch(/The person ran shell.*from-a-person.*PATH=/);
  expect(sent()).not.toMatch(/dummy-key|API_KEY|The body|tape_reset/);
  const ends = [system, messages[0].content, messages.at(-1).content].map(
    (blocks) => blocks.at(-1).cache_control,
  );
  expect(ends).toEqual(Array.from({ length: 3 }, () => ({ type: "ephemeral" })));
});

it("sends no file that AGENTS.md links to outside the workspace", async () => {
  const { repo, say, sent } = await chat([DONE]);
  fs.symlinkSync(path.join(repo.home, ".gitconfig"), path.join(repo.root, "AGENTS.md"));
  await say("Hello");
  expect(sent()).not.toContain("defaultBranch");
});

it("gives a call's signature back unchanged", async () => {
  const signature = "CiQBVKhc7uJ1kq9ZxXo3Qw8rT5yLmN2pB4vD6fH0sA==";
  const turns = [{ tools: [{ name: "tape_anchors", input: {}, signature }] }, DONE];
  const { say, sent } = await chat(turns, { model: MODELS[2] });
  await say("Hello");
  expect(sent()).toContain(`"thoughtSignature":"${signature}"`);
});

it("runs a sub-agent on a tape of its own, with no sub-agent, in the same session", async () => {
  const { say, sent, host, api } = await chat([
    call("subagent", { task: ",touch x" }),
    { text: "Found it." },
    DONE,
  ]);
  await say("The parent's request");
  expect(sent(0)).toContain('"subagent"');
  expect(sent(1)).not.toMatch(/"subagent"|parent's request/);
  expect([sent(1).includes(",touch x"), sent(2).includes("Found it.")]).toEqual([true, true]);
  expect((await host.call("session list")).sessions).toMatchObject([
    { agent: "builtin", used: api.billed() },
  ]);
});

it("is stopped by the daily budget", async () => {
  const { say, api } = await chat([call("tape_anchors", {})], {
    env: { BB_LANES_DAILY_BUDGET_USD: "0.0001" },
  });
  expect((await say("Hello")).text).toContain("daily budget");
  expect(api.requests).toHaveLength(1);
});

it.for([
  [{ BB_TURN_MODEL: "" }, "has no model. Set turn.model"],
  [{ BB_TURN_MODEL: "sonnet" }, 'whose model "sonnet"'],
  [{ ANTHROPIC_API_KEY: "" }, "Set ANTHROPIC_API_KEY"],
  [{ BB_TURN_MODEL: "compatible:x", BB_BUILTIN_BASE_URL: "" }, "Set builtin.base_url"],
])("names what is missing with %o", async ([env, message]) => {
  const { say, api } = await chat([DONE], { env });
  expect([(await say("Hello")).text, api.requests]).toEqual([expect.stringContaining(message), []]);
});

it("calls an endpoint in the project's config only with consent", async () => {
  const { repo, api } = await chat([DONE]);
  repo.write({ ".bundlebox/config.json": { builtin: { base_url: api.env.BB_BUILTIN_BASE_URL } } });
  delete repo.env.BB_BUILTIN_BASE_URL;
  const say = async () =>
    (
      await openConversations(await repo.host()).receive({
        channel: "t",
        chat: "1",
        text: "Hi",
        isOperator: true,
      })
    ).text;
  expect([await say(), api.requests]).toEqual([expect.stringContaining("bb trust --apply"), []]);
  await repo.bb("trust", "--apply");
  expect(await say()).toBe("Done.");
});
