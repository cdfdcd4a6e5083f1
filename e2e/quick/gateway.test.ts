// Real grammY and a real MCP client against bb gateway. The model is scripted, so this proves the plumbing alone.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { bbRepo, ROOT } from "../support/bb.ts";
import { botApi, TOKEN } from "../support/bot-api.ts";
import { call, MODELS, scriptedModel } from "../support/builtin.js";
import { startBb } from "../support/processes.ts";

const [OPERATOR, MEMBER, STRANGER, GROUP] = [11, 22, 33, -100];
const until = (condition: () => unknown) => vi.waitUntil(condition, 60_000);

async function gateway(
  env: object,
  turns: object[] = [{ text: "Done." }],
  repo = bbRepo({ "a.txt": "Its text\n" }),
) {
  const model = await scriptedModel(MODELS[0], turns);
  onTestFinished(model.close);
  Object.assign(repo.env, model.env, env);
  const { child, output, done } = startBb(repo, "gateway");
  onTestFinished(() => void child.kill("SIGKILL"));
  await until(() => output.stderr.includes("listening") || child.exitCode !== null);
  const stop = () => (child.kill("SIGTERM"), done);
  return { repo, model, output, done, stop, url: /http:\S+/.exec(output.stderr)?.[0] };
}

async function telegram(turns?: object[], env = {}) {
  const api = await botApi();
  const settings = {
    BB_TELEGRAM_OPERATORS: `${OPERATOR}`,
    BB_TELEGRAM_ALLOW_USERS: `${MEMBER}`,
    BB_TELEGRAM_ALLOW_CHATS: `${GROUP}`,
    BB_TELEGRAM_DEBOUNCE_MS: "50",
  };
  const served = await gateway({ ...api.env, ...settings, ...env }, turns);
  const ask = async (from: number, text: string) => {
    const before = api.sent.length;
    api.write(from, from, text);
    return (await until(() => api.sent[before])).text;
  };
  return { api, ask, ...served };
}

describe("Telegram", () => {
  it("is silent for ten group messages and for a stranger, and answers a mention once", async () => {
    const { api, model, output, stop } = await telegram([
      call("reply", { text: "It is green." }),
      { text: "Unsent." },
    ]);
    for (let n = 0; n < 10; n++)
      api.write(n % 2 ? OPERATOR : MEMBER, GROUP, `Chatter ${n} about factory_bot and @other_bot`);
    api.write(STRANGER, GROUP, "@factory_bot Intruding");
    api.write(STRANGER, STRANGER, ",read a.txt");
    api.write(OPERATOR, -200, "@factory_bot Elsewhere");
    await until(api.isDrained);
    api.write(OPERATOR, GROUP, "@factory_bot is the build green?");
    await until(() => output.stderr.includes("answered"));
    expect((await stop()).stdout).toContain("Took 1 message");

    expect(api.sent).toMatchObject([
      { chat_id: GROUP, text: "It is green.", reply_parameters: { message_id: 14 } },
    ]);
    const heard = JSON.stringify(model.requests[0].body);
    expect(heard).toMatch(/Chatter 0.*Chatter 9.*is the build green/);
    expect(heard).not.toMatch(/Intruding|Elsewhere/);
  });

  it("makes one turn of messages that come together", async () => {
    const { api, model } = await telegram();
    for (const text of ["One", "Two", "Three"]) api.write(OPERATOR, OPERATOR, text);
    await until(() => api.sent[0]);
    expect(model.requests).toHaveLength(1);
    expect(JSON.stringify(model.requests[0].body)).toContain(String.raw`One\nTwo\nThree`);
  });

  it("keeps the shell and the model for operators, and obeys no forwarded or stale command", async () => {
    const { api, ask, model, repo } = await telegram();
    expect(await ask(MEMBER, ",read a.txt")).toBe("Its text");
    expect(await ask(MEMBER, ",touch made")).toContain("Only an operator");
    expect(await ask(MEMBER, "Spend")).toContain("Only an operator");
    expect(model.requests).toEqual([]);
    api.write(OPERATOR, OPERATOR, ",touch made", { date: 1 });
    api.write(OPERATOR, OPERATOR, ",touch made", { forward_origin: { type: "hidden_user" } });
    await until(() => api.sent.length === 5);
    expect(fs.existsSync(path.join(repo.root, "made"))).toBe(false);
  });

  it("admits nobody when the lists are empty", async () => {
    const { api, output, stop } = await telegram(undefined, {
      BB_TELEGRAM_OPERATORS: "",
      BB_TELEGRAM_ALLOW_USERS: "",
    });
    api.write(OPERATOR, OPERATOR, ",help");
    await until(() => output.stderr.includes("ignoring User 11 (11)"));
    expect([(await stop()).stdout.includes("Took 0 messages"), api.sent]).toEqual([true, []]);
  });

  it("splits a long reply between characters, and waits out a 429", async () => {
    const long = `a${"😀".repeat(3000)}\n${"word ".repeat(1000)}end`;
    const { api } = await telegram([{ text: long }]);
    api.state.floods = 1;
    api.write(OPERATOR, OPERATOR, "Say a lot");
    await until(() => api.sent.at(-1)?.text.endsWith("end"));
    expect(api.sent.map(({ text }) => text).join("")).toBe(long);
    expect(api.sent.map(({ text }) => text.isWellFormed())).toEqual([true, true, true]);
  });

  it("lets the token reach neither the model, the tape nor the log", async () => {
    const { api, ask, model, repo, stop } = await telegram([
      call("shell", { command: "env; cat note" }),
      { text: "Done." },
    ]);
    repo.write({ note: `It is ${TOKEN}` });
    expect(await ask(OPERATOR, `Is ${TOKEN} yours?`)).toBe("Done.");
    const [logs, tapes] = [await stop(), await repo.bb("tape", "export")];
    expect(tapes.stdout).toContain("It is [masked]");
    expect(JSON.stringify([logs, tapes, model.requests, api.sent])).not.toContain(TOKEN.split(":")[1]);
  });

  it.for([
    [{ BB_TELEGRAM_TOKEN: "1:wrong" }, "401: Unauthorized"],
    [{ BB_TELEGRAM_OPERATORS: "@someone" }, "not a user's id"],
    [{ BB_TELEGRAM_TOKEN: "" }, "No channel is set up"],
  ])("names what is wrong with %o", async ([env, message]) => {
    expect(await (await telegram(undefined, env)).done).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it("takes no operators from a repository without consent", async () => {
    const repo = bbRepo({ ".bundlebox/config.json": { telegram: { operators: [STRANGER] } } });
    expect((await (await gateway((await botApi()).env, undefined, repo)).done).stderr).toContain(
      "telegram.operators, with no consent",
    );
  });
});

it("serves an MCP client that has the token, and no other", async () => {
  const token = "a-dummy-token-of-some-length";
  const { url } = await gateway({ BB_MCP_TOKEN: token, BB_MCP_PORT: "0" });
  const headers = { authorization: `Bearer ${token}` };
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  onTestFinished(() => client.close());
  const send = async (text: string) =>
    (await client.callTool({ name: "send", arguments: { text } })).content[0].text;
  expect([await send(",read a.txt"), await send("Hello")]).toEqual(["Its text", "Done."]);

  const statusWith = async (given: object) => (await fetch(url, { method: "POST", headers: given })).status;
  expect([await statusWith({}), await statusWith({ ...headers, origin: "https://example.com" })]).toEqual([
    401, 403,
  ]);
});

it("serves the example webhook channel, which hears each signed event once", async () => {
  const replies = [];
  const service = http.createServer(async (request, response) => {
    replies.push(await json(request));
    response.end('{"ok":true}');
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void service.close().closeAllConnections());
  const repo = bbRepo({ "a.txt": "a <!channel>\n" });
  fs.cpSync(path.join(ROOT, "examples/webhook-channel"), path.join(repo.home, ".bundlebox/plugins/webhook"), {
    recursive: true,
    filter: (file) => !file.endsWith("node_modules"),
  });
  const env = {
    BB_WEBHOOK_SECRET: "dummy-secret",
    BB_WEBHOOK_TOKEN: "dummy-token",
    BB_WEBHOOK_OPERATORS: "U1",
    BB_WEBHOOK_REPLY_URL: `http://127.0.0.1:${service.address().port}`,
  };
  const { url, stop } = await gateway(env, undefined, repo);
  const post = async (secret: string) => {
    const event = { type: "app_mention", channel: "C1", user: "U1", text: "<@B1> ,read a.txt" };
    const [body, time] = [JSON.stringify({ event_id: "E1", event }), String(Math.floor(Date.now() / 1000))];
    const signature = `v0=${createHmac("sha256", secret).update(`v0:${time}:${body}`).digest("hex")}`;
    return (
      await fetch(url, {
        method: "POST",
        body,
        headers: { "x-slack-request-timestamp": time, "x-slack-signature": signature },
      })
    ).status;
  };
  expect([await post("wrong"), await post("dummy-secret"), await post("dummy-secret")]).toEqual([
    401, 200, 200,
  ]);
  await until(() => replies[0]);
  expect((await stop()).stdout).toContain("Took 1 message");
  expect(replies).toMatchObject([{ channel: "C1", text: "a &lt;!channel&gt;" }]);
});
