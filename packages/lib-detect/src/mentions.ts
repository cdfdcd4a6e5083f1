import type { ProjectView } from "@bundlebox/core";

/** Changelogs, catalogs and lists of findings name what is or was, which keeps nothing alive. */
const HISTORY =
  /(?:^|\/)(?:change(?:log|s)|history|news)(?:\.(?:md|rst|txt))?$|\.(?:pot?|sarif|patch|diff)$|^\.bundlebox\//i;

export function escapeRegExp(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);
}

export function wholeWord(name: string, flags = ""): RegExp {
  return new RegExp(String.raw`(?<![\w$])${escapeRegExp(name)}(?![\w$])`, flags);
}

/** The first of these files whose text matches. */
export async function holderOf(
  project: ProjectView,
  paths: string[],
  pattern: RegExp,
): Promise<string | undefined> {
  for (const path of paths) {
    if (!HISTORY.test(path) && pattern.test((await project.read(path))?.text ?? "")) return path;
  }
  return undefined;
}
