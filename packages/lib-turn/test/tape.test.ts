// The contract of a tape, on the ledger and on the example store.
import path from "node:path";
import { testRepo } from "@bundlebox/testkit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openTape } from "../src/index.ts";
import { entriesOf, openStore } from "../src/internal.ts";

const STORES = { ledger: [], files: [path.resolve(import.meta.dirname, "../../../examples/jsonl-tapes")] };

const said = (text: string) => ({ kind: "message", role: "user", text }) as const;
const called = (call: string) =>
  ({ kind: "tool-call", call, tool: "shell", input: {}, by: "agent" }) as const;
const gave = (call: string, text = "out") =>
  ({ kind: "tool-result", call, tool: "shell", text, isError: false }) as const;
const texts = ({ entries }) => entries.map(({ text, kind }) => text ?? kind);

describe.for(Object.keys(STORES))("in the %s", (kind) => {
  async function open() {
    const repo = testRepo({ "a.txt": "" }, { plugins: STORES[kind] });
    repo.env.BOT_TOKEN = "plain-words-here";
    const host = await repo.host();
    return { repo, host, tape: await openTape(host, "chat:一/../1") };
  }

  it("answers an empty append with the tape's own last id", async () => {
    const { host, tape } = await open();
    expect(await tape.append()).toBe(0);
    await tape.append(said("a"));
    await (await openTape(host, "other")).append(said("b"), said("c"));
    expect(await tape.append()).toBe(1);
  });

  it("numbers each tape's entries from 1, and keeps them for the next process", async () => {
    const { repo, host, tape } = await open();
    const other = await openTape(host, "other");
    expect([
      await tape.append(said("a"), said("b")),
      await other.append(said("x")),
      await tape.append(gave("c")),
    ]).toEqual([2, 1, 3]);

    const again = await openTape(await repo.host(), tape.name);
    const ids = async (query) => (await again.read(query)).map(({ id }) => id);
    expect(await ids({ after: 1 })).toEqual([2, 3]);
    expect(await ids({ before: 3, newestFirst: true, limit: 1 })).toEqual([2]);
    expect(await ids({ kinds: ["tool-result"] })).toEqual([3]);
    expect(await again.read({ limit: 1 })).toEqual([
      { id: 1, time: expect.stringMatching(/^\d{4}-.*Z$/), ...said("a") },
    ]);
    expect((await (await openStore(host)).list()).map(({ entries }) => entries).toSorted()).toEqual([1, 3]);
    expect(await (await openTape(host, "none")).view()).toEqual({ entries: [], maskedBefore: 0 });
    expect(host.ledger.read({ types: ["tape.entry"] })).toHaveLength(kind === "ledger" ? 4 : 0);
  });

  it("starts the view at a handoff, with its summary and those that it links to", async () => {
    const { host, tape } = await open();
    await (await openTape(host, "other")).handoff({ name: "plan", summary: "Use SQLite" });
    await tape.handoff({ name: "one", summary: "Found the bug" });
    await tape.append(said("old"));
    await tape.handoff({ name: "two", summary: "Fixed it", links: ["one", "other#plan"] });
    await tape.append(said("new"));

    const view = await tape.view();
    expect([view.anchor.summary, ...view.anchor.linked.map(({ summary }) => summary)]).toEqual([
      "Fixed it",
      "Found the bug",
      "Use SQLite",
    ]);
    expect([texts(view), texts(await tape.view("one"))]).toEqual([["new"], ["old"]]);
    await expect(tape.handoff({ name: "x", links: ["twp"] })).rejects.toMatchObject({
      fix: 'Did you mean "two"?',
    });
  });

  it("masks old results without starting a view, and gives a fork the whole of them", async () => {
    const { tape } = await open();
    const long = "x".repeat(500);
    await tape.handoff({ name: "start", summary: "Begun" });
    const id = await tape.append(said("go"), called("a"), gave("a", long));
    await tape.append(called("b"), gave("b", long));
    for (let n = 0; n < 10; n++) await tape.append({ kind: "anchor", name: "mask", maskBefore: id + 1 });
    expect(texts(await tape.view())).toEqual([
      "go",
      "tool-call",
      `[Masked. tape.read id=${id} shows it.]`,
      "tool-call",
      long,
    ]);

    const fork = await tape.fork("fork");
    await fork.append(said("apart"));
    expect(await fork.view()).toMatchObject({ anchor: { summary: "Begun" } });
    expect(texts(await fork.view())).toEqual(["go", "tool-call", long, "tool-call", long, "apart"]);
    expect(texts(await tape.view())).not.toContain("apart");
    await expect(tape.fork("fork")).rejects.toThrow("exists already");
  });

  it("pairs every call with a result, wherever a kill or a handoff falls", async () => {
    const { host } = await open();
    let made = 0;
    const item = fc.constantFrom(said("hi"), called("a"), called("b"), gave("a"), gave("b"), {
      kind: "anchor",
      name: "h",
    });
    const holds = fc.asyncProperty(fc.array(item, { minLength: 1, maxLength: 12 }), async (items) => {
      const tape = await openTape(host, `t${made++}`);
      await tape.append(...items);
      const waiting: string[] = [];
      const strays = [];
      for (const entry of (await tape.view()).entries) {
        if (entry.kind === "tool-call") waiting.push(entry.call);
        else if (entry.kind === "message") strays.push(...waiting);
        else if (waiting.splice(waiting.indexOf(entry.call), 1)[0] !== entry.call) strays.push(entry.call);
      }
      expect([...waiting, ...strays]).toEqual([]);
    });
    await fc.assert(holds, { seed: 9, numRuns: 60 });
  });

  it("searches across anchors, newest first, through typos, cases, accents and Chinese", async () => {
    const { host, tape } = await open();
    await tape.append(
      said(`${"padding ".repeat(100)}the roundInvoiceTotal migration failed at the Café`),
      said("修复发票总额的舍入错误"),
      said("发现总是票据"),
    );
    await tape.handoff({ name: "later" });
    await tape.append(gave("a", "Migration done"), { ...gave("b", "migration"), tool: "tape.search" });
    await (await openTape(host, "other")).append(said("migration"));

    const ids = async (query: string, options = {}) =>
      (await tape.search(query, options)).map(({ id }) => id);
    expect(await ids("MIGRATION")).toEqual([5, 1]);
    expect(await ids("migration", { limit: 1 })).toEqual([5]);
    expect(await ids("migration", { kinds: ["message"] })).toEqual([1]);
    for (const query of ["migartion faild", "invoice cafe", "roundinvoicetotal", '"failed" (at) -the*'])
      expect(await ids(query), query).toEqual([1]);
    for (const query of ["发票", "舍入 总额", "误"]) expect(await ids(query), query).toEqual([2]);
    for (const query of ["migration elephant", "票发", "", "§1 ¶message", '"'])
      expect(await ids(query), query).toEqual([]);
    expect((await tape.search("faild"))[0].snippet).toMatch(/^….*migration failed/);
  });

  it("keeps no secret, and reads a long tape in pages", async () => {
    const { host, tape } = await open();
    await tape.append(
      ...Array.from({ length: 1500 }, () => said("postgres://app:madeup-pw-123@db/app plain-words-here")),
    );
    const all = [];
    for await (const entry of entriesOf(await openStore(host), tape.name)) all.push(entry);
    expect([all.length, all.at(-1).id, all[0].text]).toEqual([
      1500,
      1500,
      "postgres://app:[masked]@db/app [masked]",
    ]);
  });
});
