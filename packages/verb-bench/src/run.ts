import { type Command, type Host, UserError } from "@bundlebox/core";
import { openGround, writeBrief } from "@bundlebox/lib-brief";
import { locate } from "@bundlebox/lib-locate";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { loadO200k } from "./o200k.ts";
import { grepLead } from "./own/grep.ts";
import { readUntilFound } from "./own/reader.ts";
import { type BenchReport, type Comparison, renderReport, reportOf, STREAM } from "./own/report.ts";
import { commitOf, readSuite, SUITE_FILE, type Task } from "./own/suite.ts";

const input = {
  budget: {
    type: "integer",
    min: 300,
    summary: "The most tokens that a brief may take (budget.brief_tokens)",
  },
} as const;

const command: Command<typeof input, BenchReport> = {
  effect: "read",
  input,

  async run(flags, host) {
    const budget = flags.budget ?? host.config.budget.brief_tokens;
    const suite = readSuite(host);
    const countTokens = await loadO200k();
    const tasks: Comparison[] = [];
    for (const task of suite) {
      host.signal.throwIfAborted();
      host.notify({
        type: "progress",
        key: "bench",
        text: `${tasks.length + 1} of ${suite.length}: ${task.id}`,
      });
      tasks.push(await compare(task, host, budget, countTokens));
    }
    host.notify({ type: "progress", key: "bench", text: null });
    host.ledger.append(STREAM, "bench.finished", { budget, tasks });
    return reportOf(new Date().toISOString(), budget, tasks);
  },

  render: renderReport,
  next: () => 'pinpoint "<task>" --explain',
};

async function compare(
  task: Task,
  host: Host,
  budget: number,
  countTokens: (text: string) => number,
): Promise<Comparison> {
  const commit = await commitOf(host, task);
  if (Object.keys(task.files).length === 0)
    throw new UserError(`Task ${task.id} has no "files" to find.`, `Name them in ${SUITE_FILE}.`);
  const { index, history, checks } = await openGround(host, commit);
  const absent = Object.keys(task.files).find((path) => !index.paths.includes(path));
  if (absent !== undefined)
    throw new UserError(
      `Task ${task.id} names ${absent}, which its commit does not have.`,
      `Correct it in ${SUITE_FILE}.`,
    );

  const located = await locate(index, task.task, { history });
  const { brief, regions } = await writeBrief(index, located, {
    text: task.task,
    files: [],
    budget,
    isOnlyCopy: false,
    checks,
  });
  const places = [
    ...located.spans.map(({ path, startLine, endLine }) => ({
      path,
      line: Math.floor((startLine + endLine) / 2),
    })),
    ...located.files.map(({ path }) => ({ path, line: 1 })),
  ];
  return {
    id: task.id,
    title: maskSecrets(task.task).split("\n", 1)[0] ?? "",
    grep: await readUntilFound(task, await grepLead(host, commit, index, task.task), index, countTokens),
    packed: await readUntilFound(task, { text: brief, shown: regions, places }, index, countTokens),
  };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bench run": typeof command;
  }
}
