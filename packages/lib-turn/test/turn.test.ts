// The model here is a function in a plugin. Real providers' protocols are tested with the built-in agent.
import path from "node:path";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { openConversations, openTape } from "../src/index.ts";
import { wordsOf } from "../src/internal.ts";

const ECHO = {
  name: "say.it",
  summary: "",
  effect: "read",
  input: {
    text: { type: "string", positional: true, required: true, summary: "" },
    times: { type: "integer", default: 1, summary: "" },
  },
  run: ({ text, times }) => text.repeat(times),
};

/** Each of `taps` becomes a real plugin's tap. `answers` are the model's, in order. */
async function talk(answers: unknown[], taps: Record<string, (...values) => unknown> = {}, env = {}) {
  const [views, ran, sent] = [[], [], []];
  const shell = {
    ...ECHO,
    name: "shell",
    effect: "exec",
    input: { command: ECHO.input.text },
    run: ({ command }) => `ran ${ran.push(command)}`,
  };
  const all = {
    turnTools: (tools) => [...tools, ECHO, shell],
    runModel(request) {
      const answer = answers[Math.min(views.push(request.view) - 1, answers.length - 1)];
      return typeof answer === "function" ? answer(request) : answer;
    },
    ...taps,
  };
  Object.assign(globalThis, { testTaps: all });
  onTestFinished(() => void Reflect.deleteProperty(globalThis, "testTaps"));
  const repo = testRepo({ "a.txt": "" }, { distribution: path.resolve(import.meta.dirname, "..") });
  Object.assign(repo.env, env);
  writeFiles(path.join(repo.home, ".bundlebox/plugins/test"), {
    "package.json": {
      type: "module",
      bundlebox: {
        api: 1,
        taps: Object.fromEntries(Object.keys(all).map((hook) => [hook, { entry: `./${hook}.js` }])),
      },
    },
    ...Object.fromEntries(
      Object.keys(all)
        .filter((hook) => all[hook])
        .map((hook) => [`${hook}.js`, `export default (...values) => testTaps.${hook}(...values);`]),
    ),
  });
  const host = await repo.host();
  const conversations = openConversations(host);
  const say = (text: string, more = {}, outlet = {}, to = conversations) =>
    to.receive(
      { channel: "test", chat: "1", text, isOperator: true, ...more },
      { send: (reply) => void sent.push(reply), ...outlet },
    );
  const tape = await openTape(host, "test:1");
  const taped = async () =>
    (await tape.read()).map((entry) => `${entry.kind}${entry.text ? ` ${entry.text}` : ""}`);
  return { repo, say, tape, taped, views, ran, sent };
}

const calls = (tool: string, input: unknown) => ({ text: "", calls: [{ call: "c1", tool, input }] });
const DONE = { text: "Done" };

function gate() {
  let open, reach;
  const [opened, reached] = [
    new Promise((resolve) => (open = resolve)),
    new Promise((resolve) => (reach = resolve)),
  ];
  return { open, reached, answer: (answer) => () => (reach(), opened.then(() => answer)) };
}

it("tapes a turn as it happens, and sends its answer", async () => {
  const { say, taped, sent, views } = await talk([calls("say_it", { text: "a", times: 2 }), DONE]);
  expect(await say("Go")).toEqual({ tape: "test:1", ended: "answered", text: "Done" });
  expect(await taped()).toEqual([
    "message Go",
    "step",
    "tool-call",
    "tool-result aa",
    "step",
    "message Done",
  ]);
  expect([sent, views[1].entries.length]).toEqual([["Done"], 3]);
});

it("lets a plugin replace each part", async () => {
  const saved = [];
  const { say, sent, views } = await talk([DONE], {
    resolveSession: () => "shared",
    loadState: () => ({ mood: "calm" }),
    buildPrompt: (prompt, { state }) => ({ ...prompt, text: `${prompt.text}, ${state.mood}` }),
    beforeModel: (request) => ({ ...request, answer: { text: request.view.entries[0].text } }),
    afterModel: ({ text }) => ({ text: text.toUpperCase() }),
    saveState: ({ turn, result }) => (saved.push(turn.state.mood, result.ended), []),
    renderReply: (text) => `<${text}>`,
    dispatchReply: ({ text }) => (saved.push(text), true),
  });
  expect((await say("Go")).tape).toBe("shared");
  expect([saved, sent, views]).toEqual([["calm", "answered", "<GO, CALM>"], [], []]);
});

describe("a comma command", () => {
  it("gives what the agent's call gives, in the same entries, with no model", async () => {
    const { say, tape, views } = await talk([calls("say_it", { text: "it's #1", times: 2 }), DONE]);
    expect((await say(",say.it it's #1 times=2")).text).toBe("it's #1it's #1");
    expect(views).toEqual([]);
    await say("Go");
    const entries = await tape.read({ kinds: ["tool-call", "tool-result"] });
    const [person, agent] = [entries.slice(0, 2), entries.slice(2)].map((pair) =>
      pair.map(({ id: _id, time: _time, call: _call, by: _by, ...rest }) => rest),
    );
    expect([person, entries[0].by]).toEqual([agent, "person"]);
  });

  it("goes to the shell when it names nothing of ours, for operators only", async () => {
    const { say, ran, views } = await talk([DONE]);
    await say(", ls -l | grep 'a b'");
    expect((await say(",rm x", { isOperator: false })).text).toMatch(/Only an operator/);
    expect((await say("Spend", { isOperator: false })).text).toMatch(/Only an operator/);
    expect((await say(",say.ti x")).text).toMatch(/Did you mean "say.it"/);
    expect([ran, views]).toEqual([["ls -l | grep 'a b'"], []]);
  });

  it.for([
    [`a="b c" 'd e' $HOME *.ts a|b`, ["a=b c", "d e", "$HOME", "*.ts", "a|b"]],
    [`don't say "unclosed`, ["don't", "say", '"unclosed']],
    ['"${a} ${} \\$b \\\\$c"', ["${a} ${} $b \\$c"]],
  ] as const)("splits %s with nothing expanded", ([line, words]) => expect(wordsOf(line)).toEqual(words));
});

describe("a tool", () => {
  it.for([
    ['{"text": "cut', /not a JSON object/],
    [{ txet: "a" }, /Did you mean "text"/],
    [{}, /needs "text"/],
    [{ text: "a", times: "many" }, /must be a whole number/],
  ] as const)("tells the model what is wrong with %j", async ([input, complaint]) => {
    const { say, views } = await talk([calls("say_it", input), DONE]);
    expect((await say("Go")).ended).toBe("answered");
    expect(views[1].entries[2]).toMatchObject({ isError: true, text: expect.stringMatching(complaint) });
  });

  it.for([
    ["crashes", () => JSON.parse("{")],
    ["cannot load", undefined],
    ["answers for it", (request) => ({ ...request, result: { text: "No", isError: true } })],
  ] as const)("does not run when its guard %s", async ([, beforeTool]) => {
    const { say, ran, views } = await talk([calls("shell", { command: "x" }), DONE], { beforeTool });
    await say("Go");
    expect([ran, views[1].entries[2].isError]).toEqual([[], true]);
  });

  it("has a large result spilled, with its ends in the view", async () => {
    const { say, tape } = await talk([DONE]);
    const { text } = await say(",say.it abcd times=10000");
    const [spill] = await tape.read({ kinds: ["spill"] });
    expect([spill.text.length, text.length < 5000, text.includes(`tape.read id=${spill.id}`)]).toEqual([
      40_000,
      true,
      true,
    ]);
  });
});

describe("a turn that ends early", () => {
  it("keeps what was streamed before a provider's error, and goes on", async () => {
    const cut = ({ turn }) => {
      turn.outlet.show({ type: "text", text: "Half" });
      throw new Error("the stream was cut");
    };
    const { say, taped } = await talk([cut, DONE]);
    expect(await say("Go")).toMatchObject({
      ended: "failed",
      text: expect.stringContaining("the stream was cut"),
    });
    expect((await say("Again")).ended).toBe("answered");
    expect((await taped()).slice(0, 3)).toEqual([
      "message Go",
      "message Half",
      expect.stringMatching(/^error/),
    ]);
  });

  it("stops at the cap on steps", async () => {
    const { say, views } = await talk([calls("say_it", { text: "a" })], {}, { BB_TURN_MAX_STEPS: "3" });
    expect([(await say("Go")).ended, views.length]).toEqual(["capped", 3]);
  });

  it("runs no more tools once interrupted", async () => {
    const stop = new AbortController();
    const { say, ran, sent } = await talk([() => (stop.abort(), calls("shell", { command: "x" }))]);
    expect([(await say("Go", {}, { signal: stop.signal })).ended, ran, sent]).toEqual([
      "interrupted",
      [],
      [],
    ]);
  });
});

describe("a message that meets a running turn", () => {
  it("steers it, while a command and a stranger wait", async () => {
    const slow = gate();
    const { say, taped } = await talk([slow.answer({ text: "First" }), DONE]);
    const first = say("Go");
    await slow.reached;
    const later = [say("Stranger", { isOperator: false }), say(",say.it x"), say("Also this")];
    await say(" ");
    slow.open();
    expect((await Promise.all([first, ...later])).map(({ ended }) => ended)).toEqual([
      "answered",
      "failed",
      "answered",
      "steered",
    ]);
    expect((await taped()).filter((line) => line.startsWith("message"))).toEqual(
      ["Go", "First", "Also this", "Done", "Stranger"].map((text) => `message ${text}`),
    );
  });

  it("waits for a turn of another host", async () => {
    const slow = gate();
    const { repo, say, taped } = await talk([slow.answer({ text: "First" }), DONE]);
    const first = say("Go");
    await slow.reached;
    const second = say("Next", {}, {}, openConversations(await repo.host()));
    setTimeout(slow.open, 200);
    await Promise.all([first, second]);
    expect(await taped()).toEqual([
      "message Go",
      "step",
      "message First",
      "message Next",
      "step",
      "message Done",
    ]);
  });
});

it("says nothing in a group unless the agent calls reply", async () => {
  const { say, sent } = await talk([{ text: "Thinking" }, calls("reply", { text: "Hello" }), DONE]);
  await say("Chatter", { isGroup: true });
  expect(sent).toEqual([]);
  await say("@bot hi", { isGroup: true });
  expect(sent).toEqual(["Hello"]);
});
