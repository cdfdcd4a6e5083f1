import { openGround, packTask, type TaskBrief } from "@bundlebox/lib-brief";
import { type Passage, plainSearch } from "./plain.ts";
import { type Answer, BUDGETS, type Outcome, score } from "./score.ts";
import type { Placed } from "./subjects.ts";

export interface IssueResult {
  id: string;
  goldFiles: string[];
  /** Time to index the commit and read its history, which depends on what the cache held. */
  indexMilliseconds: number;
  pinpoint: Outcome;
  bm25: Outcome;
}

/** Runs both arms at the issue's base commit. They are told the issue's text and nothing else. */
export async function runArms(
  { issue, subject }: Placed,
  countTokens: (text: string) => number,
): Promise<IssueResult> {
  const { text, id, goldFiles } = issue;
  const [{ index, history, checks }, indexMilliseconds] = await timed(() =>
    openGround(subject, issue.commit),
  );

  const runs: [TaskBrief, number][] = [];
  for (const budget of BUDGETS)
    runs.push(
      await timed(() => packTask(index, { text, files: [], budget, isOnlyCopy: false, history, checks })),
    );
  const [[{ files, functions, confidence }, milliseconds]] = runs as [[TaskBrief, number]];
  const pinpoint = score(issue, index, {
    files: files.map(({ path }) => path),
    functions,
    briefs: runs.map(([{ regions, brief }]) => ({ regions, tokens: countTokens(brief) })),
    milliseconds,
    confidence,
  });

  const [plain, plainMilliseconds] = await timed(() => plainSearch(index, text));
  const costs = plain.passages.slice(0, 60).map((passage) => countTokens(passage.text));
  const bm25 = score(issue, index, {
    files: plain.files,
    functions: plain.passages.filter(({ symbol }) => symbol),
    briefs: BUDGETS.map((budget) => fill(plain.passages, costs, budget)),
    milliseconds: plainMilliseconds,
  });
  return { id, goldFiles, indexMilliseconds: Math.round(indexMilliseconds), pinpoint, bm25 };
}

function fill(passages: Passage[], costs: number[], budget: number): Answer["briefs"][number] {
  const brief: Answer["briefs"][number] = { regions: [], tokens: 0 };
  for (const [at, cost] of costs.entries()) {
    if (brief.tokens + cost > budget) continue;
    brief.regions.push(passages[at] as Passage);
    brief.tokens += cost;
  }
  return brief;
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}
