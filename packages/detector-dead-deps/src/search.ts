// A dependency counts as used on any sign of it, in code or out of it. The index names the files that can hold a sign,
// and the search stops at the first, so a project in good order costs about one read for each dependency.
import type { FileInfo, ProjectView } from "@bundlebox/core";
import type { KeyPath } from "@bundlebox/lib-deps";
import { escapeRegExp } from "@bundlebox/lib-detect";

export interface Entry {
  path: string;
  name: string;
  /** Where it stands in a JSON or TOML manifest, or else its line. */
  place: KeyPath | number;
  /** What a lockfile would call it, where that differs. */
  lockedAs?: string;
  isCertain?: boolean;
}

export interface Sign {
  /** Only files that hold this are read. */
  word: string;
  /** What shows a use in this file; undefined where the file does not count. */
  patternFor(file: FileInfo): RegExp | undefined;
}

export interface Suspect extends Entry {
  signs: Sign[];
}

/** These name dependencies without using them. */
const BOOKKEEPING =
  /(?:^|\/)(?:(?:change(?:log|s)|history|news|licen[sc]es?|notices?|third[_-]?party[\w-]*)(?:[\w.-]*\.(?:md|rst|txt))?|\.?renovate(?:rc)?(?:\.json5?)?|dependabot\.ya?ml|(?:package-lock|npm-shrinkwrap)\.json|pnpm-(?:lock|workspace)\.yaml|go\.(?:mod|sum|work\.sum)|[^/]*\.(?:lock|pot?|svg|map|snap)|(?:[^/]*requirements|constraints)[^/]*\.(?:txt|in))$|(?:^|\/)(?:\.changeset|\.yarn|node_modules)\/|(?:^|\/)requirements\/[^/]*\.(?:txt|in)$/i;

export const isProse = (path: string): boolean => /\.(?:md|markdown|rst|txt|adoc)$/i.test(path);

/** The name, and not a longer one that holds it. */
export function wordPattern(name: string, flags = ""): RegExp {
  return new RegExp(String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])`, flags);
}

/** The suspects that show no sign. `texts` stands in for manifests, with their lists of dependencies taken out. */
export async function withoutSigns<Each extends Suspect>(
  project: ProjectView,
  suspects: Each[],
  texts: ReadonlyMap<string, string>,
): Promise<Each[]> {
  const holders = project.filesNaming([
    ...new Set(suspects.flatMap(({ signs }) => signs.map(({ word }) => word))),
  ]);
  const isUsed = async ({ path: manifest, signs }: Suspect): Promise<boolean> => {
    const folder = manifest.slice(0, manifest.lastIndexOf("/") + 1);
    for (const isNear of [true, false]) {
      for (const { word, patternFor } of signs) {
        for (const path of holders.get(word) ?? []) {
          const file = path.startsWith(folder) === isNear && !BOOKKEEPING.test(path) && project.file(path);
          const pattern = file && patternFor(file);
          if (pattern && pattern.test(texts.get(path) ?? (await project.read(path))?.text ?? "")) return true;
        }
      }
    }
    return false;
  };
  const unused: Each[] = [];
  for (const suspect of suspects) if (!(await isUsed(suspect))) unused.push(suspect);
  return unused;
}
