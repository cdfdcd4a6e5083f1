import type { Check, Finding, Region } from "@bundlebox/core";
import type { Index } from "@bundlebox/lib-index";
import type { History, Located } from "@bundlebox/lib-locate";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { fence, listSome } from "@bundlebox/lib-text";
import type { FileLoad } from "./budget.ts";
import { chooseRegions, contenders, offersOf } from "./choose.ts";
import { STATIC_PREFIX } from "./prompt.ts";
import { codeSection, loadsOf, readQuotable } from "./quote.ts";
import { doubtsOf, type Note, notesOf } from "./task-notes.ts";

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
  history?: History;
  /** Left out when the caller adds the checks itself. */
  checks?: Check[];
  findings?: Finding[];
  /** A section of lessons on the likely files. */
  lessons?(paths: string[]): string;
}

export interface TaskBrief extends Omit<Located, "spans"> {
  regions: Region[];
  loads: FileLoad[];
  brief: string;
  tokens: number;
  /** What the brief could not settle. */
  unsettled: string[];
}

/** The estimate can run under a real tokenizer's count, and the budget is a promise about the real one. */
const ESTIMATE_MARGIN = 0.95;
const TASK_SHARE = 1 / 3;
const NOTES_SHARE = 0.4;

export async function packTask(index: Index, request: TaskRequest): Promise<TaskBrief> {
  const { locate } = await import("@bundlebox/lib-locate");
  return writeBrief(
    index,
    await locate(index, request.text, { named: request.files, history: request.history }),
    request,
  );
}

export async function writeBrief(index: Index, located: Located, request: TaskRequest): Promise<TaskBrief> {
  const { text, budget, isOnlyCopy, checks, findings, lessons } = request;
  const { estimateTokens } = index;
  const statement = `# Task\n${fence(maskSecrets(text), "text")}\n`;
  const statementTokens = estimateTokens(statement);
  const isRepeated = isOnlyCopy || statementTokens <= budget * TASK_SHARE;
  const limit = budget * ESTIMATE_MARGIN + (isOnlyCopy ? statementTokens : 0);
  const room = limit - estimateTokens(STATIC_PREFIX) - (isRepeated ? statementTokens : 0);

  const wanted = contenders(located, budget);
  const paths = located.files.map(({ path }) => path);
  const quotable = await readQuotable(
    index,
    [...wanted.first, ...wanted.rest].map(({ path }) => path),
  );
  const offers = offersOf(wanted, quotable, index);
  const draft = (codeRoom: number): Pick<TaskBrief, "regions" | "unsettled" | "brief" | "tokens"> => {
    const regions = chooseRegions(offers, quotable, paths, codeRoom);
    const unquoted = located.files.filter(
      ({ path, pinned }) => pinned && !regions.some((region) => region.path === path),
    );
    const unsettled = [
      ...doubtsOf(located, checks),
      paths.length > 0 && regions.length === 0 && "No region is quoted.",
      regions.length > 0 &&
        unquoted.length > 0 &&
        `Named, but not quoted: ${listSome(
          unquoted.map(({ path }) => path),
          3,
        )}.`,
      !isRepeated && "The task is long, so the brief does not repeat it.",
    ].filter((note) => note !== false);
    const sections = [
      isRepeated && statement,
      codeSection("Code", regions, quotable),
      ...thatFit(
        notesOf(located, regions, { checks, findings, lessons, unsettled }),
        room * NOTES_SHARE,
        index,
      ),
    ];
    const brief = STATIC_PREFIX + sections.filter(Boolean).join("\n");
    return { regions, unsettled, brief, tokens: estimateTokens(brief) };
  };

  // The notes depend on what is quoted, so the code gives way until both fit.
  let codeRoom = room;
  let packed = draft(codeRoom);
  while (packed.tokens > limit && packed.regions.length > 0) {
    codeRoom -= packed.tokens - limit + 2;
    packed = draft(codeRoom);
  }
  const { spans: _spans, ...ranking } = located;
  const loads = loadsOf(
    index,
    [...new Set(packed.regions.map(({ path }) => path))],
    packed.regions,
    quotable,
  );
  return { ...ranking, ...packed, loads };
}

function thatFit(notes: Note[], room: number, { estimateTokens }: Index): string[] {
  let left = room;
  const kept: Note[] = [];
  for (const note of notes.toSorted((a, b) => a.priority - b.priority)) {
    const tokens = estimateTokens(note.text);
    if (tokens > left) continue;
    left -= tokens;
    kept.push(note);
  }
  return notes.filter((note) => kept.includes(note)).map(({ text }) => text);
}
