import type { Region } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import type { Index } from "@bundlebox/lib-index";
import { type RankedFile, rankFiles, rankRegions } from "@bundlebox/lib-locate";
import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { fence } from "@bundlebox/lib-text";
import type { FileLoad } from "./budget.ts";
import { STATIC_PREFIX } from "./prompt.ts";
import { loadsOf, mergeRegions, oneLine, type Quotable, quote, readQuotable } from "./quote.ts";

export interface TaskRequest {
  text: string;
  /** Paths to put first. */
  files: string[];
  budget: number;
  /**
   * An agent in a lane has no other copy of the task, so there it is always given whole, on top of the budget.
   * Elsewhere it is repeated only while it leaves most of the budget for code.
   */
  isOnlyCopy: boolean;
  /** Text to end with, inside the budget. */
  closing?: string;
}

export interface TaskBrief {
  files: RankedFile[];
  regions: Region[];
  loads: FileLoad[];
  brief: string;
  tokens: number;
  /** What the brief could not settle. */
  unsettled: string[];
}

const FILES_TO_QUOTE_FROM = 6;
const FILES_TO_NAME = 5;
const OPENING_LINES = 40;

export async function packTask(index: Index, request: TaskRequest): Promise<TaskBrief> {
  const { text, budget, isOnlyCopy, closing = "" } = request;
  const files = rankFiles(index, text, request.files).filter(({ path }) => !isSecretFile(path));
  const best = files.slice(0, Math.max(FILES_TO_QUOTE_FROM, request.files.length));
  const quotable = await readQuotable(
    index,
    best.map(({ path }) => path),
  );

  const statement = `# Task\n${fence(maskSecrets(text), "text")}\n`;
  const statementTokens = estimateTokens(statement);
  const isRepeated = isOnlyCopy || statementTokens <= budget / 3;
  const compose = (regions: Region[]): string => {
    const others = files
      .filter(({ path }) => !regions.some((region) => region.path === path))
      .slice(0, FILES_TO_NAME);
    const sections = [
      isRepeated && statement,
      regions.length > 0 && `# Code\n${regions.map((region) => quote(region, quotable)).join("")}`,
      others.length > 0 &&
        `# Other likely files\n${others.map(({ path }) => `- ${oneLine(path)}\n`).join("")}`,
      closing,
    ];
    return STATIC_PREFIX + sections.filter(Boolean).join("\n");
  };

  const room = budget + (isOnlyCopy ? statementTokens : 0);
  let regions: Region[] = [];
  let wasCut = false;
  for (const region of wantedRegions(index, best, quotable, text)) {
    const widened = mergeRegions([...regions, region]);
    if (estimateTokens(compose(widened)) <= room) regions = widened;
    else wasCut ||= regions.length === 0;
  }

  const brief = compose(regions);
  const unsettled = [
    files.length === 0 && "No file matches the words of the task.",
    files.length > 0 && regions.length === 0 && "No region is quoted.",
    wasCut && "The best region did not fit the budget.",
    !isRepeated && "The task is long, so the brief does not repeat it.",
  ].filter((note) => note !== false);
  const loads = loadsOf(index, [...new Set(regions.map(({ path }) => path))], regions, quotable);
  return { files, regions, loads, brief, tokens: estimateTokens(brief), unsettled };
}

/** Each pinned file gets its best region, or else its opening, before any other file gets one. */
function wantedRegions(index: Index, best: RankedFile[], quotable: Quotable, text: string): Region[] {
  const topScore = Math.max(...best.map(({ score }) => score)) || 1;
  const candidates = best.flatMap(({ path, score, pinned }) => {
    const [file, lines] = [index.file(path), quotable.get(path)];
    return file && lines?.length ? { file, lines, pinned, share: pinned ? 1 : score / topScore } : [];
  });
  const ranked = rankRegions(candidates, text);
  const forPinned = candidates
    .filter(({ pinned }) => pinned)
    .map(
      ({ file: { path }, lines }) =>
        ranked.find((region) => region.path === path) ?? {
          path,
          startLine: 1,
          endLine: Math.min(lines.length, OPENING_LINES),
        },
    );
  return [...forPinned, ...ranked.slice(0, 30)];
}
