// They reach only the conversation's own tape, so that nobody in one chat reads another.
import { type Tap, UserError } from "@bundlebox/core";
import { count, number } from "@bundlebox/lib-text";
import { defineTool as tool, SPILL_ABOVE } from "@bundlebox/lib-turn/internal";
import { describeReset, resetTape } from "./archive.ts";
import { bodyOf, describeAnchors, describeHits, headingOf } from "./describe.ts";

/** A page must not be spilled in its turn. */
const PAGE = SPILL_ABOVE - 1000;
const ANCHORS_LISTED = 20;

export const HANDOFF_INPUT = {
  name: { type: "string", positional: true, required: true, summary: "The anchor's name" },
  summary: { type: "string", summary: "All that the next view needs to know" },
  links: { type: "list", commas: true, summary: "Anchors whose summaries it should show too" },
} as const;

const TOOLS = [
  tool({
    name: "tape.search",
    summary: "Search this conversation's whole record, newest first",
    effect: "read",
    input: { query: { type: "string", positional: true, required: true, summary: "Words" } },
    run: async ({ query }, { tape }) => describeHits(await tape.search(query), false),
  }),
  tool({
    name: "tape.read",
    summary: "Read an entry of the record, such as masked or long output",
    effect: "read",
    input: {
      id: { type: "integer", min: 1, positional: true, required: true, summary: "Its id" },
      offset: { type: "integer", min: 0, default: 0, summary: "Characters to skip" },
    },
    async run({ id, offset }, { tape }) {
      const [entry] = await tape.read({ after: id - 1, limit: 1 });
      if (!entry) throw new UserError(`There is no entry ${id}.`, "tape.search gives ids.");
      const [body, end] = [bodyOf(entry), offset + PAGE];
      const rest = body.length > end ? `\n[${number(body.length - end)} more from offset=${end}]` : "";
      return `${headingOf(entry)}\n${body.slice(offset, end)}${rest}`;
    },
  }),
  tool({
    name: "tape.handoff",
    summary: "End a phase: later steps see only your summary",
    effect: "write",
    input: HANDOFF_INPUT,
    run: async (anchor, { tape }) =>
      `The view now starts at ${anchor.name} (#${await tape.handoff(anchor)}).`,
  }),
  tool({
    name: "tape.anchors",
    summary: "List earlier handoffs",
    effect: "read",
    input: {},
    run: async (_, { tape }) =>
      describeAnchors(
        (await tape.read({ kinds: ["anchor"], newestFirst: true, limit: ANCHORS_LISTED })).toReversed(),
      ),
  }),
  tool({
    name: "tape.info",
    summary: "Show the size of this tape and of its view",
    effect: "read",
    isForPeople: true,
    input: {},
    async run(_, { tape }) {
      const [[last], { anchor, entries }] = [
        await tape.read({ newestFirst: true, limit: 1 }),
        await tape.view(),
      ];
      const characters = entries.reduce((sum, entry) => sum + bodyOf(entry).length, 0);
      return `${tape.name} has ${count(last?.id ?? 0, "entry", "entries")}. Its view holds ${count(characters, "character")}, from ${anchor ? `the anchor ${anchor.name}` : "its start"}.`;
    },
  }),
  tool({
    name: "tape.reset",
    summary: "Archive this tape and start its view afresh",
    effect: "write",
    isForPeople: true,
    input: {},
    run: async (_, { host, tape }) => describeReset(await resetTape(host, tape)),
  }),
];

export default ((tools) => [...tools, ...TOOLS]) satisfies Tap<"turnTools">;
