import path from "node:path";
import type { Command } from "@bundlebox/core";
import { loadO200k } from "./o200k.ts";
import { type IssueResult, runArms } from "./swebench/arms.ts";
import { readDataset } from "./swebench/dataset.ts";
import { openJournal } from "./swebench/journal.ts";
import { renderReport, reportOf, type SwebenchReport } from "./swebench/report.ts";
import { placeIssues } from "./swebench/subjects.ts";

const input = {
  dataset: {
    type: "string",
    required: true,
    summary: "Issues with their fixes, as JSON Lines or a JSON array",
  },
  repos: { type: "string", required: true, summary: "The folder that holds a clone of each repository" },
  limit: { type: "integer", min: 1, summary: "Run only the first issues of the dataset" },
  fresh: { type: "boolean", default: false, summary: "Run issues again that an earlier run finished" },
} as const;

const command: Command<typeof input, SwebenchReport> = {
  effect: "read",
  input,

  async run({ dataset, repos, limit, fresh }, host) {
    const wanted = readDataset(path.resolve(host.cwd, dataset)).slice(0, limit);
    const placed = await placeIssues(host, path.resolve(host.cwd, repos), wanted);
    const journal = openJournal(host);
    const countTokens = await loadO200k();
    const results = new Map<string, IssueResult>();
    let resumed = 0;
    for (const next of placed) {
      host.signal.throwIfAborted();
      const { issue } = next;
      host.notify({
        type: "progress",
        key: "bench",
        text: `${results.size + 1} of ${placed.length}: ${issue.id}`,
      });
      const earlier = fresh ? undefined : journal.find(issue);
      const result = earlier ?? (await runArms(next, countTokens));
      if (earlier) resumed++;
      else journal.keep(issue, result);
      results.set(issue.id, result);
    }
    host.notify({ type: "progress", key: "bench", text: null });

    const issues = wanted.flatMap(({ id }) => results.get(id) ?? []);
    return reportOf(issues, resumed);
  },

  render: renderReport,
  next: () => 'pinpoint "<task>" --explain',
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bench swebench": typeof command;
  }
}
