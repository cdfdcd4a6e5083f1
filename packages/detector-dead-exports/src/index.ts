import { posix } from "node:path";
import type { Detector, ProjectView } from "@bundlebox/core";
import {
  entryPoints,
  holderOf,
  isOwnCode,
  type Loading,
  loadedOtherwise,
  loadingOf,
  namedByPath,
  wholeWord,
} from "@bundlebox/lib-detect";
import { type Candidate, candidatesIn } from "./candidates.ts";
import { isExposedWhole } from "./exposure.ts";

interface Fact extends Loading {
  candidates?: Candidate[];
  /** A Python module that lists its API in `__all__`, or a Go program. */
  isClosed?: boolean;
}

export default {
  severity: "low",
  precision: "heuristic",
  needsEveryFile: true,
  messages: { unused: "Possibly unused: {{name}}", local: "Exported, but used only in this file: {{name}}" },
  fixHint: "Check that nothing reaches it by a computed name, then delete it.",
  fixedByDeleting: true,

  collect(file) {
    const candidates = isOwnCode(file) ? candidatesIn(file) : [];
    if (candidates.length === 0) return loadingOf(file);
    return { ...loadingOf(file), candidates, isClosed: /^__all__\b|^package main\b/m.test(file.text) };
  },

  async checkProject({ project, report }, facts) {
    const entries = await entryPoints(project);
    const isLoaded = loadedOtherwise(facts);
    const isEntry = (path: string): boolean => entries.has(path) || isLoaded(path);
    const isOffered = (path: string, name: string): boolean => {
      if (facts.get(path)?.isClosed) return false;
      if (path.endsWith(".go")) return /^\p{Lu}/u.test(name) && !/(?:^|\/)internal\//.test(path);
      return entries.isPublicModule(path) && !name.startsWith("_");
    };
    const candidates = [...facts].flatMap(([path, fact]) =>
      (fact.candidates ?? []).flatMap((each) => (isOffered(path, each.name) ? [] : { ...each, path })),
    );

    const holders = project.filesNaming(candidates.map(({ name }) => name));
    const unused: typeof candidates = [];
    for (const candidate of candidates) {
      const { path, name } = candidate;
      if (await isUsedElsewhere(project, path, name, holders.get(name) ?? [])) continue;
      const isPrivate = path.endsWith(".go") || (path.endsWith(".py") && name.startsWith("_"));
      if (isPrivate || !(await isExposedWhole(project, path, isEntry))) unused.push(candidate);
    }

    const named = await namedByPath(
      project,
      [...new Set(unused.map(({ path }) => path))].filter((path) => !/\.(?:go|py)$/.test(path)),
      { inConfigOnly: true },
    );
    for (const { path, name, line, text, isUsedHere } of unused.filter((each) => !named.has(each.path))) {
      const about = { data: { name }, path, line, key: name, evidence: text };
      report(
        isUsedHere
          ? { ...about, messageId: "local", severity: "info", fixHint: "Remove the export keyword." }
          : { ...about, messageId: "unused" },
      );
    }
  },
} satisfies Detector<Fact>;

/** Any mention counts, even in a document or a string. Imports come first, since they need no file read. */
async function isUsedElsewhere(
  project: ProjectView,
  path: string,
  name: string,
  holders: string[],
): Promise<boolean> {
  const isPackagePrivate = path.endsWith(".go") && !/^\p{Lu}/u.test(name);
  const others = holders.filter(
    (other) => other !== path && (!isPackagePrivate || posix.dirname(other) === posix.dirname(path)),
  );
  const imports = (other: string): boolean =>
    project.outline(other)?.imports.some(({ members }) => members.some((member) => member.name === name)) ??
    false;
  return others.some(imports) || (await holderOf(project, others, wholeWord(name))) !== undefined;
}
