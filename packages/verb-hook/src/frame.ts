import type { Frame } from "@bundlebox/core";

export default {
  columns: {
    time: "time",
    agent: "text",
    session: "text",
    plugin: "text",
    event: "text",
    reply: "text",
    characters: "number",
    replaced: "number",
  },
  rows({ ledger }) {
    ledger.require("readable");
    return ledger.read({ types: ["agent.answered"] }).map(({ data }) => ({ ...data, time: data.at }));
  },
} satisfies Frame;
