// A view in words, for a model. The same entry always gives the same text, or the provider's cache would miss.
import type { TapeView } from "../contract/tape.ts";

export function describeAnchor({ anchor }: TapeView): string {
  const summaries = anchor?.summary ? [{ name: anchor.name, summary: anchor.summary }] : [];
  return [...summaries, ...(anchor?.linked ?? [])]
    .map(({ name, summary }) => `[Handoff ${name}]\n${summary}`)
    .join("\n\n");
}

export function describeForModels(entry: TapeView["entries"][number]): string {
  if (entry.kind === "tool-result")
    return `[${entry.tool} ${entry.isError ? "failed" : "gave"}]\n${entry.text}`;
  if (entry.kind === "tool-call") return `[The ${entry.by} ran ${entry.tool} ${JSON.stringify(entry.input)}]`;
  const speaker = entry.from ?? (entry.role === "assistant" ? "the agent" : undefined);
  return `[${entry.time.slice(0, 16)}Z${speaker ? `, from ${speaker}` : ""}]\n${entry.text}`;
}
