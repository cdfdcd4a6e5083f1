import { isUtf8 } from "node:buffer";
import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import writeFileAtomic from "write-file-atomic";
import { readProse } from "./read.ts";
import { findSlop, type Hit, withoutSlop } from "./review.ts";
import { fixCommand, rowOf } from "./show.ts";

const input = {
  file: { type: "string", positional: true, required: true, summary: "A Markdown or text file" },
} as const;

interface Fixes {
  path: string;
  fixes: Hit[];
  /** How many hits are left for a person. */
  left: number;
}

/** In source code, a string or a name could read as prose. */
const PROSE_FILE =
  /(?:^|[/\\])(?:README|NOTES|NEWS|CHANGES|(?!CMakeLists|requirements|constraints|robots)[^/\\]*\.(?:md|markdown|txt|text))$/i;

const command: PlannedCommand<typeof input, Fixes, Fixes> = {
  effect: "write",
  input,
  plan: async ({ file }, host) => (await rewritten(host, file)).fixes,

  renderPlan({ path: file, fixes, left }, view) {
    const rows = fixes.map((hit) => rowOf(file, hit, view));
    return [
      ...(rows.length > 0 ? [table(rows)] : []),
      `${count(fixes.length, "fix", "fixes")} to make; ${left} left for you.`,
    ].join("\n");
  },
  nextAfterPlan: ({ path: file, fixes }) => (fixes.length > 0 ? `${fixCommand(file)} --apply` : undefined),

  async apply({ path: file }, host) {
    const { fixes, text } = await rewritten(host, file);
    if (fixes.fixes.length > 0) writeFileAtomic.sync(path.resolve(host.cwd, file), text);
    return fixes;
  },
  render: ({ path: file, fixes, left }) =>
    `${file}: ${count(fixes.length, "fix", "fixes")} made; ${left} left for you.`,
};

async function rewritten(host: Host, file: string): Promise<{ fixes: Fixes; text: string }> {
  if (file === "-" || !PROSE_FILE.test(file))
    throw new UserError(`${file} is not a Markdown or text file.`, "Only prose in a file is rewritten.");
  const { bytes, text } = await readProse(host, file);
  if (!isUtf8(bytes))
    throw new UserError(
      `${file} is not saved as UTF-8, so it cannot be written back as it is.`,
      "Save it as UTF-8.",
    );
  const fixed = withoutSlop(text);
  const fixes = {
    path: file,
    fixes: findSlop(text).filter(({ fixable }) => fixable),
    left: findSlop(fixed).length,
  };
  return { fixes, text: (bytes.toString().startsWith("\uFEFF") ? "\uFEFF" : "") + fixed };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "slop fix": typeof command;
  }
}
