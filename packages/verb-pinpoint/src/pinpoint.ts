import fs from "node:fs";
import path from "node:path";
import type { Command, Host, Region, View } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import {
  openGround,
  packTask,
  readTask,
  resolvePaths,
  TASK_INPUT,
  type TaskRequest,
} from "@bundlebox/lib-brief";
import { count, table } from "@bundlebox/lib-text";

const input = {
  ...TASK_INPUT,
  budget: {
    type: "integer",
    min: 300,
    summary: "The most tokens that the brief may take (budget.brief_tokens)",
  },
  maxFiles: { type: "integer", min: 1, max: 1000, default: 20, summary: "The most files to list" },
  explain: { type: "boolean", default: false, summary: "Show why each file ranked where it did" },
} as const;

export interface Pinpointed {
  /** With `--explain`, `reasons` holds what each signal adds to a file's log-odds. */
  files: { path: string; score: number; pinned: boolean; reasons?: Record<string, number> }[];
  functions: (Region & { score: number })[];
  regions: Region[];
  /** The chance that the first file is one to change. */
  confidence: number;
  brief: string;
  /** An estimate. */
  tokens: number;
  unsettled: string[];
}

const FUNCTIONS_TO_LIST = 10;
const FILES_TO_EXPLAIN = 10;
const REASONS_TO_SHOW = 5;

const command: Command<typeof input, Pinpointed> = {
  effect: "read",
  input,

  async run({ files: named, budget, maxFiles, explain, ...source }, host) {
    const text = await readTask(host, source);
    const [{ index, history, checks }, record] = await Promise.all([openGround(host), whatIsOnRecord(host)]);
    const { files, functions, regions, confidence, brief, tokens, unsettled } = await packTask(index, {
      text,
      files: resolvePaths(host, index, named),
      budget: budget ?? host.config.budget.brief_tokens,
      isOnlyCopy: false,
      history,
      checks,
      ...record,
    });
    return {
      files: files.slice(0, maxFiles).map(({ reasons, ...file }) => ({
        ...file,
        score: rounded(file.score),
        ...(explain && reasons && { reasons: telling(reasons) }),
      })),
      functions: functions
        .slice(0, FUNCTIONS_TO_LIST)
        .map((found) => ({ ...found, score: rounded(found.score) })),
      regions,
      confidence: Number(confidence.toFixed(2)),
      brief,
      tokens,
      unsettled,
    };
  },

  render(result, view) {
    const { brief, tokens, regions, confidence, unsettled } = result;
    const summary = `${count(regions.length, "region")}, about ${count(tokens, "token")}, confidence ${percent(confidence)}`;
    // A very small budget leaves the brief no room to say these itself.
    const unsaid = unsettled.filter((note) => !brief.includes(note));
    return [
      brief,
      ...explanation(result, view),
      view.dim(summary),
      ...unsaid.map((note) => `${view.warn("Unsettled:")} ${note}`),
    ].join("\n");
  },
  next: () => 'work "<task>" --apply',
};

/** Where nothing has been recorded yet, loading SQLite to learn so would only slow the answer. */
async function whatIsOnRecord(host: Host): Promise<Pick<TaskRequest, "findings" | "lessons">> {
  if (!fs.existsSync(path.join(host.mainRoot, ".bundlebox", "var", "ledger.db"))) return {};
  const [{ recordedFindings }, { openMemory }] = await Promise.all([
    import("@bundlebox/lib-findings"),
    import("@bundlebox/lib-learning"),
  ]);
  const recall = openMemory(host, estimateTokens);
  return { findings: recordedFindings(host), lessons: (paths) => recall(paths).section };
}

function telling(reasons: Record<string, number>): Record<string, number> {
  const entries = Object.entries(reasons).map(([name, value]) => [name, Number(value.toFixed(2))] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== 0));
}

function explanation({ files, functions }: Pinpointed, view: View): string[] {
  if (!files.some(({ reasons }) => reasons)) return [];
  const fileRows = files.slice(0, FILES_TO_EXPLAIN).map(({ path: file, score, pinned, reasons = {} }) => {
    const strongest = Object.entries(reasons)
      .toSorted((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
      .slice(0, REASONS_TO_SHOW)
      .map(([name, value]) => `${name} ${value > 0 ? "+" : ""}${value.toFixed(1)}`);
    return [percent(score), `${file}\n${view.dim([...(pinned ? ["pinned"] : []), ...strongest].join(", "))}`];
  });
  const functionRows = functions.map(({ path: file, startLine, symbol = "", score }) => [
    percent(score),
    `${file}:${startLine} ${symbol}`,
  ]);
  return [
    view.bold("Files"),
    table(fileRows),
    "",
    ...(functions.length > 0 ? [view.bold("Functions"), table(functionRows), ""] : []),
  ];
}

function rounded(score: number): number {
  return Number(score.toPrecision(3));
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    pinpoint: typeof command;
  }
}
