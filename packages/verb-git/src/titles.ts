import type { Host, Lane, WorkKind } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";

const TYPES: Record<WorkKind, string> = {
  fix: "fix",
  build: "feat",
  write: "docs",
  verify: "test",
  investigate: "chore",
};
const TYPES_BY_DETECTOR: [RegExp, string][] = [
  [/^doc-/, "docs"],
  [/^(?:dead-exports|duplicate-blocks|god-file|big-file|orphan-files)$/, "refactor"],
  [/^(?:dead-deps|lockfile-drift|debug-leftovers|todo-census)$/, "chore"],
];

/** The lane's title, as a conventional commit's subject unless that is turned off. */
export function titleOf({ config }: Host, { title, units: [unit] }: Lane): string {
  if (!config.git.conventional_commits || !unit || /^[a-z]+(?:\(.*\))?!?: /.test(title))
    return maskSecrets(title);
  const type = TYPES_BY_DETECTOR.find(([pattern]) => pattern.test(unit.findings[0]?.detector ?? ""))?.[1];
  return maskSecrets(`${type ?? TYPES[unit.kind]}: ${title}`);
}
