import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { call, MODELS, scriptedModel } from "../support/builtin.js";
import { CALC, FIX } from "../support/calc.ts";
import { lacks } from "../support/needs.js";
import { isRunning } from "../support/processes.ts";
import { inTerminal } from "../support/terminal.ts";

async function withModel(turns: object[]) {
  const repo = bbRepo(CALC);
  const api = await scriptedModel(MODELS[0], turns);
  onTestFinished(api.close);
  Object.assign(repo.env, api.env);
  return { repo, api };
}

describe("one message", () => {
  it("runs comma commands with no key, and says what a question lacks", async () => {
    const repo = bbRepo(CALC);
    expect((await repo.bb("chat", ",pinpoint add returns the sum")).stdout).toContain("src/calc.js");
    expect((await repo.bb("chat", ",tape.search query=sum")).stdout).toContain("add returns the sum");
    expect(await repo.bb("chat", "Why?")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("turn.model"),
    });
  });

  it("gives a person what it gives the agent, in the same kind of entries", async () => {
    const { repo } = await withModel([call("bb", { command: "arc lookup add" }), { text: "Found." }]);
    await repo.bb("chat", ",arc lookup add");
    expect((await repo.bb("chat", "Find add")).stdout).toBe("Found.\n");
    const entries = (await repo.json("tape", "show", "--all")).entries.filter(({ tool }) => tool);
    const [byPerson, byAgent] = [entries.slice(0, 2), entries.slice(2)].map((pair) =>
      pair.map(({ kind, tool, input, text, isError }) => ({ kind, tool, input, text, isError })),
    );
    expect(byPerson).toEqual(byAgent);
    expect(byPerson[1]).toMatchObject({ kind: "tool-result", text: expect.stringContaining("src/calc.js") });
  });

  it("may be piped in however it was saved, but many lines are never a command", async () => {
    const repo = bbRepo(CALC);
    repo.stdin = Buffer.from("\uFEFF,echo héllo\r\n", "utf16le");
    expect((await repo.bb("chat")).stdout).toBe("héllo\n");
    repo.stdin = ",touch made\n1,2\n";
    expect((await repo.bb("chat")).exitCode).toBe(2);
    expect(fs.existsSync(path.join(repo.root, "made"))).toBe(false);
  });

  it("takes over a lane, in its worktree and on its tape", async () => {
    const repo = bbRepo({ "package.json": {}, ...CALC });
    const { lane } = await repo.work(FIX);
    const say = async (text: string) => (await repo.bb("chat", "--tape", `lane:${lane.id}`, text)).stdout;
    expect(await say(",read src/calc.js")).toContain("add = (a, b) => a + b");
    expect(await say(",tape.search return the sum")).toContain("Make add");
  });

  it("goes to a custom agent with the record, once its command has consent", async () => {
    const repo = bbRepo({ ".bundlebox/config.json": { lanes: { custom_command: "grep -c secret-word" } } });
    await repo.bb("chat", ",echo secret-word");
    const ask = async () => (await repo.bb("chat", "--agent", "custom", "Count")).stdout;
    expect(await ask()).toContain("bb trust --apply");
    await repo.bb("trust", "--apply");
    expect(await ask()).toBe("2\n");
  });
});

describe.skipIf(lacks("util-linux script"))("in a terminal", () => {
  it("streams, ends a turn on Ctrl-C, takes a paste as one message, and remembers its history", async () => {
    const sleeping = call("shell", { command: "echo $$ > pid; echo started > flag; exec sleep 600" });
    const { repo, api } = await withModel([
      { text: "Looking now.", ...sleeping },
      { text: "Second answer." },
    ]);
    const terminal = inTerminal(repo, "chat");
    await terminal.shows("> ");
    terminal.type("Look\r");
    await terminal.shows("Looking now.");
    await expect.poll(() => fs.existsSync(path.join(repo.root, "flag")), { timeout: 60_000 }).toBe(true);
    terminal.type("\u0003");
    await terminal.shows("Interrupted.");
    expect(isRunning(Number(fs.readFileSync(path.join(repo.root, "pid"), "utf8")))).toBe(false);

    terminal.type("\u001B[200~first\r,touch pasted\u001B[201~\r");
    await terminal.shows("Second answer.");
    expect(JSON.stringify(api.requests.at(-1).body)).toContain(String.raw`first\n,touch pasted`);
    await terminal.shows("> ");
    terminal.type(",echo $((6 * 7))\r");
    await terminal.shows("42");
    terminal.type("\u0004");
    expect((await terminal.done).exitCode).toBe(0);

    const again = inTerminal(repo, "chat");
    await again.shows("> ");
    again.type("\u001B[A\r");
    await again.shows("42");
    again.type(",quit\r");
    expect((await again.done).exitCode).toBe(0);
  });
});
