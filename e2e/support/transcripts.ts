import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { bbRepo } from "./bb.ts";

export const SONNET = "claude-sonnet-4-5-20250929";
export const at = (clock: string) => (clock.includes("T") ? clock : `2026-03-10T${clock}Z`);
export const jsonl = (lines: (object | string)[]) =>
  lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join("");

/** One line of a reply of Claude Code's. */
export function reply(
  id: string,
  time: string,
  output: number,
  { usage = {}, model = SONNET, content, ...more }: Record<string, unknown> = {},
) {
  const message = {
    id,
    model,
    content,
    usage: { input_tokens: 10, output_tokens: output, ...(usage as object) },
  };
  return { type: "assistant", timestamp: at(time), sessionId: "s1", requestId: `r${id}`, message, ...more };
}

/** A repository, and ways to give its user transcripts. */
export function usageRepo(files = {}) {
  const repo = bbRepo(files);
  const inHome = (file: string, content) => (
    writeFiles(repo.home, { [file]: content }),
    path.join(repo.home, file)
  );
  return Object.assign(repo, {
    inHome,
    /** Lines that name no folder ran in the repository. */
    claude: (name: string, lines: (object | string)[]) =>
      inHome(
        `.claude/projects/p/${name}.jsonl`,
        jsonl(lines.map((line) => (typeof line === "string" ? line : { cwd: repo.root, ...line }))),
      ),
    append: (file: string, text: string) => fs.appendFileSync(file, text),
    used: async (...flags: string[]) => (await repo.json("session", "list", "--all", ...flags)).total.used,
    outputs: async () =>
      Object.fromEntries(
        (await repo.json("session", "list", "--all")).sessions.map(({ id, used }) => [id, used.output]),
      ),
  });
}
