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
    const edits = place && editsFor(file.text, place, Number(data.unusedAbove), path.endsWith(".toml"));
    return edits ? { path, edits } : { declined: "the entry cannot be cut out without touching a comment" };
  },
} satisfies Fixer;

const cut = ({ start, end }: Span): Edit => ({ start, end, text: "" });

function editsFor(
  text: string,
  { spans, list }: Place,
  unusedAbove: number,
  isToml: boolean,
): Edit[] | undefined {
  const linesOf = ({ start, end }: Span): Span => lineSpan(text, lineAt(text, start), lineAt(text, end));
  if (!list) return spans.map((span) => cut(linesOf(span)));
  const [span] = spans;
  if (!span || spans.length > 1) return undefined;

  // TOML allows a comma after the last item, so an item with lines of its own takes just those along.
  const lines = linesOf(span);
  const around = text.slice(lines.start, span.start) + text.slice(span.end, lines.end);
  if (isToml && /^\s*,?\s*(?:#.*\s*)?$/.test(around)) return [cut(lines)];

  // Each item takes the comma on its side away from the first item that stays, so any of the cuts can be made together.
  const at = list.items.findIndex(({ start }) => start === span.start);
  const [first = span, previous, next] = [list.items[0], list.items[at - 1], list.items[at + 1]];
  const cuts =
    previous && at > unusedAbove
      ? [{ start: previous.end, end: span.end }]
      : next
        ? [{ start: span.start, end: next.start }]
        : [
            { start: list.inside.start, end: first.start },
            { start: span.start, end: list.inside.end },
          ];
  const gaps = cuts.map(
    ({ start, end }) =>
      text.slice(start, Math.min(end, Math.max(start, span.start))) +
      text.slice(Math.max(start, span.end), end),
  );
  return gaps.some((gap) => gap.includes("#"))
    ? undefined
    : cuts.filter(({ start, end }) => start < end).map(cut);
}
