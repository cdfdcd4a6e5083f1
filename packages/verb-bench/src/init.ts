import fs from "node:fs";
import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { headCommit } from "@bundlebox/lib-git";
import { count } from "@bundlebox/lib-text";
import writeFileAtomic from "write-file-atomic";
import { pastFixes } from "./own/past-fixes.ts";
import { SUITE_FILE, suiteText, type Task } from "./own/suite.ts";

const input = {
  fromGit: {
    type: "boolean",
    default: false,
    summary: "Make a task of each recent commit that fixed a few lines of source",
  },
  limit: { type: "integer", min: 1, default: 30, summary: "The most tasks to make" },
  force: { type: "boolean", default: false, summary: "Replace an existing suite, keeping a copy of it" },
} as const;

interface Suite {
  file: string;
  tasks: Task[];
  backup?: string;
}

const command: PlannedCommand<typeof input, Suite, Suite> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ fromGit, limit, force }, host) {
    await headCommit(host);
    if (!force && fs.existsSync(path.join(host.root, SUITE_FILE)))
      throw new UserError(`${SUITE_FILE} already exists.`, "Pass --force to replace it.");
    const tasks = fromGit ? await pastFixes(host, limit) : [];
    if (fromGit && tasks.length === 0) {
      throw new UserError(
        "No recent commit says that it fixes something and changes only a few lines of source.",
        `If this is a shallow clone, fetch its history. Or write tasks by hand after "${host.bin} bench init".`,
      );
    }
    return { file: SUITE_FILE, tasks };
  },
  renderPlan: () => "",

  apply(suite, host) {
    const file = path.join(host.root, SUITE_FILE);
    const backup = path.join(host.stateFolder(), `bench.${Date.now()}.json`);
    const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (exists) fs.renameSync(file, backup);
    writeFileAtomic.sync(file, suiteText(suite.tasks));
    return exists ? { ...suite, backup } : suite;
  },

  render({ file, tasks, backup }) {
    const advice =
      tasks.length === 0
        ? '\nAdd tasks such as { "task": "words", "files": { "src/a.js": [[10, 20]] } }, or use --from-git.'
        : "";
    return `Wrote ${count(tasks.length, "task")} to ${file}.${backup ? ` The old one is ${backup}.` : ""}${advice}`;
  },
  next: () => "bench run",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bench init": typeof command;
  }
}
