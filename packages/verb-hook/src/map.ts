import { estimateTokens } from "@bundlebox/kernel";
import type { Located } from "@bundlebox/lib-locate";
import type { Lines, Note } from "./memory.ts";
import { readSource } from "./source.ts";

export type TaskMap = Note & { type: "map" };

const MOST_TOKENS = 300;
const MOST_SPANS = 10;
const MOST_FILES = 5;
const FILES_IN_THE_RUNNING = 10;
/** Of the best one's score. */
const LEAST_SHARE = 0.03;

/** Names places and quotes nothing, so it stays small when it is wrong. */
export function mapOf(root: string, located: Located): TaskMap | undefined {
  const worthy = <Ranked extends { score: number }>(ranked: Ranked[], most: number): Ranked[] =>
    ranked.slice(0, most).filter(({ score }) => score >= (ranked[0]?.score ?? 0) * LEAST_SHARE);
  const spans = worthy(located.spans, MOST_SPANS);
  const files = worthy(located.files, MOST_FILES).flatMap(({ path }) => {
    const content = /\p{Cc}/u.test(path) ? undefined : readSource(root, path)?.content;
    const own = spans.filter((span) => span.path === path);
    return content ? [{ path, content, places: joined(own) }] : [];
  });
  if (files.length === 0) return undefined;

  const lines = [
    `bundlebox map: the likeliest places for this task, best first, ranked with no model (${Math.round(located.confidence * 100)}% sure of the first file). Read these ranges before you search.`,
  ];
  const fits = (line: string): boolean =>
    estimateTokens([...lines, line].join("\n")) <= MOST_TOKENS && lines.push(line) > 0;
  const listed = files.filter(({ path, places }) => {
    const ranges = places.map(
      ({ lines: range, symbol }) => `${range.join("-")}${symbol ? ` ${symbol}` : ""}`,
    );
    return fits(`- ${path}${ranges.length > 0 ? `: ${ranges.join(", ")}` : ""}`);
  });
  if (listed.length === 0) return undefined;
  if (located.tests.length > 0) fits(`Tests: ${located.tests.slice(0, 2).join(", ")}`);
  if (located.callers.length > 0)
    fits(
      `Callers: ${located.callers
        .slice(0, 2)
        .map(({ path, line }) => `${path}:${line}`)
        .join(", ")}`,
    );
  return {
    type: "map",
    text: lines.map((line) => line.replaceAll(/\p{Cc}/gu, " ")).join("\n"),
    files: listed.map(({ path, content, places }) => ({
      path,
      content,
      regions: places.map((place) => place.lines),
    })),
    cut: located.files
      .slice(0, FILES_IN_THE_RUNNING)
      .flatMap(({ path }) =>
        listed.some((file) => file.path === path && file.places.length > 0) ? [] : path,
      ),
  };
}

/** Joins spans that touch. The best comes first, and gives its name to what joins it. */
function joined(spans: Located["spans"]): { lines: Lines; symbol?: string }[] {
  const places: { lines: Lines; symbol?: string; score: number }[] = [];
  for (const { startLine, endLine, symbol, score } of spans.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = places.at(-1);
    if (!last || startLine > last.lines[1] + 1) places.push({ lines: [startLine, endLine], symbol, score });
    else Object.assign(last, { lines: [last.lines[0], endLine] }, score > last.score && { symbol, score });
  }
  return places.toSorted((a, b) => b.score - a.score);
}
