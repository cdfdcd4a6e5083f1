import type { Command } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import {
  type FileLoad,
  project,
  type Projection,
  readTask,
  resolvePaths,
  splitToFit,
  WORK_KINDS,
} from "@bundlebox/lib-brief";
import { openIndex } from "@bundlebox/lib-index";
import { count, indent, listSome, number, table } from "@bundlebox/lib-text";

const LARGEST_SHOWN = 10;

const input = {
  paths: {
    type: "list",
    positional: true,
    required: true,
    summary: "The files or folders that the work would read",
  },
  kind: {
    type: "string",
    choices: WORK_KINDS,
    default: "fix",
    summary: "The kind of work, which sets the output reserve",
  },
  brief: { type: "string", summary: "A file that holds the prompt, to count it too" },
} as const;

interface Estimate extends Projection {
  maxTokens: number;
  churn: number;
  /** The model's tokens for each estimated one. */
  scale: number;
  /** Largest first. */
  files: FileLoad[];
  /** For SPLIT, the paths of each session. */
  parts: string[][];
}

const command: Command<typeof input, Estimate> = {
  effect: "read",
  input,

  async run({ paths, kind, brief }, host) {
    const index = await openIndex(host);
    const files = resolvePaths(host, index, paths)
      .map((path) => ({ path, tokens: index.file(path)?.tokens ?? 0 }))
      .toSorted((a, b) => b.tokens - a.tokens);
    const briefTokens = brief === undefined ? 0 : estimateTokens(await readTask(host, { file: brief }));
    const projection = project(host.config, kind, briefTokens, files);
    const parts = projection.fit === "SPLIT" ? splitToFit(host.config, kind, briefTokens, files) : [];
    const { max_tokens: maxTokens, churn_factor: churn, estimate_scale: scale } = host.config.budget;
    return {
      ...projection,
      maxTokens,
      churn,
      scale,
      files,
      parts: parts.map((part) => part.map(({ path }) => path)),
    };
  },

  render({ fit, projected, maxTokens, overhead, brief, payload, churn, scale, reserve, files, parts }, view) {
    const text = `${number(brief)} brief + ${number(payload)} in ${count(files.length, "file")} × ${churn} churn`;
    const sum = `${number(overhead)} overhead + ${scale === 1 ? text : `(${text}) × ${scale} scale`} + ${number(reserve)} for output`;
    const sessions = parts.slice(0, LARGEST_SHOWN).map((part, at) => `${at + 1}. ${listSome(part, 3)}`);
    return [
      `${(fit === "FITS" ? view.good : view.warn)(fit)}  about ${number(projected)} of ${count(maxTokens, "token")} (estimated)\n${view.dim(sum)}`,
      `Largest\n${indent(table(files.slice(0, LARGEST_SHOWN).map(({ path, tokens }) => [number(tokens), path])))}`,
      parts.length > 0 && `Split into ${count(parts.length, "session")}\n${indent(sessions.join("\n"))}`,
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: () => 'pinpoint "<task>"',
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    context: typeof command;
  }
}
