import fs from "node:fs";
import path from "node:path";
import { configFolder } from "./places.ts";

const DENY_OR_ASK_LIST = /"(?:deny|ask)"\s*:\s*\[(?:\s*"(?:\\.|[^"\\])*"\s*,?)*/g;
const READ_RULE = /(?<="Read\()[^)]+/g;

/**
 * Whether a text may quote a file that the user's permission rules keep from Claude Code. It goes by the fixed parts of
 * each `Read(...)` rule, so it errs towards yes.
 */
export function mayQuoteDenied(text: string, cwd: string): boolean {
  const project = process.env.CLAUDE_PROJECT_DIR || cwd;
  const paths = text.match(/\S*[./]\S*?(?=:\d|\s)/g) ?? [];
  return deniedReads(project).some((rule) => {
    const fixedParts = rule.replace(/^(?:~|\.)?\/+/, "").split(/\*+\/?/);
    return paths.some((file) =>
      fixedParts.every((part) => path.join(project, file).replaceAll("\\", "/").includes(part)),
    );
  });
}

/** The files are not parsed, so that a fault elsewhere in one hides none of its rules. */
function deniedReads(project: string): string[] {
  const { env } = process;
  const files = [
    path.join(project, ".claude", "settings.json"),
    path.join(project, ".claude", "settings.local.json"),
    path.join(configFolder(env, env.HOME || env.USERPROFILE || ""), "settings.json"),
  ];
  return files
    .filter((file) => fs.existsSync(file))
    .flatMap((file) => fs.readFileSync(file, "utf8").match(DENY_OR_ASK_LIST) ?? [])
    .flatMap((list) => list.match(READ_RULE) ?? []);
}
