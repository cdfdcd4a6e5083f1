import type { Command, Region } from "@bundlebox/core";
import { checksSection, packTask, readTask, resolvePaths, TASK_INPUT } from "@bundlebox/lib-brief";
import { openTree } from "@bundlebox/lib-git";
import { openIndex } from "@bundlebox/lib-index";
import { inferProject } from "@bundlebox/lib-project";
import { count } from "@bundlebox/lib-text";

const input = {
  ...TASK_INPUT,
  budget: {
    type: "integer",
    min: 300,
    summary: "The most tokens that the brief may take (budget.brief_tokens)",
  },
  maxFiles: { type: "integer", min: 1, default: 20, summary: "The most files to rank" },
} as const;

export interface Pinpointed {
  files: { path: string; score: number }[];
  regions: Region[];
  brief: string;
  /** An estimate. */
  tokens: number;
  unsettled: string[];
}

const command: Command<typeof input, Pinpointed> = {
  effect: "read",
  input,

  async run({ files: named, budget, maxFiles, ...source }, host) {
    const text = await readTask(host, source);
    const index = await openIndex(host);
    const { checks } = await inferProject(await openTree(host), host);
    const request = {
      text,
      files: resolvePaths(host, index, named),
      budget: budget ?? host.config.budget.brief_tokens,
    };
    const { files, regions, brief, tokens, unsettled } = await packTask(index, {
      ...request,
      isOnlyCopy: false,
      closing: checksSection(checks),
    });
    if (!checks.some(({ role }) => role === "test")) unsettled.push("No test command was found.");
    return {
      files: files.slice(0, maxFiles).map(({ path, score }) => ({ path, score })),
      regions,
      brief,
      tokens,
      unsettled,
    };
  },

  render({ brief, tokens, regions, unsettled }, view) {
    const summary = view.dim(`${count(regions.length, "region")}, about ${count(tokens, "token")}`);
    return [brief, summary, ...unsettled.map((note) => `${view.warn("Unsettled:")} ${note}`)].join("\n");
  },
  next: () => 'work "<task>" --apply',
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    pinpoint: typeof command;
  }
}
