import { estimateTokens } from "@bundlebox/kernel";
import type { Index, IndexHost } from "@bundlebox/lib-index";
import { lastHistory, locate, type Located } from "@bundlebox/lib-locate";
import type { Lines, Note } from "./memory.ts";
import { stampOf } from "./source.ts";

export type TaskMap = Note & { type: "map" };

const MOST_TOKENS = 300;
const MOST_SPANS = 10;
const MOST_FILES = 5;
const FILES_WITH_RANGES = 3;
const FILES_IN_THE_RUNNING = 10;
/** Of the best one's score. */
const LEAST_SHARE = 0.03;

export { readHistory } from "@bundlebox/lib-locate";

/** The function gives nothing when the ranker is unsure. */
export async function openMapper(
  host: IndexHost,
): Promise<(index: Index, task: string) => Promise<TaskMap | undefined>> {
  const history = await lastHistory(host);
  return async (index, task) => {
    const located = await locate(index, task, { history, filesToOpen: FILES_WITH_RANGES });
    return located.confidence >= host.config.wire.min_confidence ? mapOf(host.root, located) : undefined;
  };
}

/** Names places and quotes nothing, so it stays small when it is wrong. */
function mapOf(root: string, located: Located): TaskMap | undefined {
  const worthy = <Ranked extends { score: number }>(ranked: Ranked[], most: number): Ranked[] =>
    ranked.slice(0, most).filter(({ score }) => score >= (ranked[0]?.score ?? 0) * LEAST_SHARE);
  const spans = worthy(located.spans, MOST_SPANS);
  const files = worthy(located.files, MOST_FILES)
    .filter(({ path }) => !/\p{Cc}/u.test(path))
    .map(({ path }) => ({ path, places: joined(spans.filter((span) => span.path === path)) }));
  if (files.length === 0) return undefined;

  const lines = [
    `bundlebox map: the likeliest places for this task, best first, ranked with no model (${Math.round(located.confidence * 100)}% sure of the first file). Read these ranges before you search.`,
  ];
  let room = MOST_TOKENS - estimateTokens(lines.join());
  const addIfRoom = (line: string): boolean => {
    const tokens = estimateTokens(line) + 1;
    if (tokens > room) return false;
    room -= tokens;
    lines.push(line);
    return true;
  };
  const listed = files.filter(({ path, places }) => {
    const ranges = places.map(
      ({ lines: range, symbol }) => `${range.join("-")}${symbol ? ` ${symbol}` : ""}`,
    );
    return addIfRoom(`- ${path}${ranges.length > 0 ? `: ${ranges.join(", ")}` : ""}`);
  });
  if (listed.length === 0) return undefined;
  const callers = located.callers.slice(0, 2).map(({ path, line }) => `${path}:${line}`);
  if (located.tests.length > 0) addIfRoom(`Tests: ${located.tests.slice(0, 2).join(", ")}`);
  if (callers.length > 0) addIfRoom(`Callers: ${callers.join(", ")}`);
  return {
    type: "map",
    text: lines.map((line) => line.replaceAll(/\p{Cc}/gu, " ")).join("\n"),
    files: listed.flatMap(({ path, places }) => {
      const stamp = places.length > 0 && stampOf(root, path);
      return stamp ? [{ path, stamp, regions: places.map((place) => place.lines) }] : [];
    }),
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
