import { type Command, messageOf } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import type { Columns } from "./source.ts";

interface Listed {
  name: string;
  summary: string;
  /** Null when its plugin cannot be loaded. */
  columns: Columns | null;
}

const command: Command<{}, { sources: Listed[] }> = {
  effect: "read",

  async run(_input, host) {
    const sources: Listed[] = [];
    for (const { name, summary } of host.list("frames").toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const frame = await host
        .load("frames", name)
        .catch((error: unknown) => void host.notify({ type: "warning", text: messageOf(error) }));
      sources.push({ name, summary, columns: frame?.columns ?? null });
    }
    return { sources };
  },

  render: ({ sources }, view) =>
    table(
      sources.map(({ name, summary, columns }) => [
        view.bold(name),
        `${summary}\n${view.dim(columns ? Object.keys(columns).join(", ") : "unknown")}`,
      ]),
    ) || "No plugin provides a source.",
  next: ({ sources: [first] }) => first && `frames show ${first.name} --describe`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "frames sources": typeof command;
  }
}
