import type { Edit, Fixer } from "@bundlebox/core";
import { type KeyPath, locate, type Place, type Span } from "@bundlebox/lib-deps";
import { lineAt, lineSpan } from "@bundlebox/lib-detect";

export default {
  destructive: true,

  async propose({ path, line, evidence, data = {} }, project) {
    if (data.command) return { declined: `its lockfile has to change too; run \`${data.command}\`` };
    const file = await project.read(path);
    if (!file || !evidence.startsWith(file.lines[line - 1]?.trim().slice(0, 20) ?? "\n"))
      return { declined: "the entry has moved" };
    const keys = JSON.parse(String(data.place)) as KeyPath | number;
    if (typeof keys === "number") return { path, edits: [cut(lineSpan(file.text, keys))] };

    const place = await locate(file, keys);
    const edits = place && editsFor(file.text, place, path.endsWith(".toml"));
    return edits ? { path, edits } : { declined: "the entry cannot be cut out without touching a comment" };
  },
} satisfies Fixer;

const cut = ({ start, end }: Span): Edit => ({ start, end, text: "" });

function editsFor(text: string, { spans, list }: Place, isToml: boolean): Edit[] | undefined {
  const linesOf = ({ start, end }: Span): Span => lineSpan(text, lineAt(text, start), lineAt(text, end));
  if (!list) return spans.map((span) => cut(linesOf(span)));
  const [span] = spans;
  if (!span || spans.length > 1) return undefined;

  // TOML allows a comma after the last item, so an item with lines of its own takes just those along.
  const lines = linesOf(span);
  const around = text.slice(lines.start, span.start) + text.slice(span.end, lines.end);
  if (isToml && /^\s*,?\s*(?:#.*\s*)?$/.test(around)) return [cut(lines)];

  // Each item takes the comma after it. The host closes a list whose last items have gone.
  const next = list.items.find(({ start }) => start > span.start);
  const after = text.slice(span.end, next?.start ?? list.inside.end);
  if (after.includes("#")) return undefined;
  return [cut({ start: span.start, end: span.end + (next ? after : after.trimEnd()).length })];
}
