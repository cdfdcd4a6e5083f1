import fs from "node:fs";
import path from "node:path";

/**
 * Whether a text may quote a file that the user's permission rules keep from Claude Code. It goes by the fixed parts of
 * each `Read(...)` rule, so it errs towards yes.
 */
export function mayQuoteDenied(text: string, cwd: string): boolean {
  const { CLAUDE_PROJECT_DIR: project = cwd, CLAUDE_CONFIG_DIR: config, HOME: home = "" } = process.env;
  const files = [
    path.join(project, ".claude", "settings.json"),
    path.join(project, ".claude", "settings.local.json"),
    path.join(config || path.join(home, ".claude"), "settings.json"),
  ];
  const lists = files.flatMap(
    (file) =>
      (fs.existsSync(file) &&
        fs.readFileSync(file, "utf8").match(/"(?:deny|ask)"\s*:\s*\[(?:\s*"(?:\\.|[^"\\])*"\s*,?)*/g)) ||
      [],
  );
  const paths = text.match(/\S*[./]\S*?(?=:\d|\s)/g) ?? [];
  return (lists.join("").match(/(?<="Read\()[^)]+/g) ?? []).some((rule) => {
    const pieces = rule.replace(/^(?:~|\.)?\/+/, "").split(/\*+\/?/);
    return paths.some((file) =>
      pieces.every((piece) => path.join(project, file).replaceAll("\\", "/").includes(piece)),
    );
  });
}
