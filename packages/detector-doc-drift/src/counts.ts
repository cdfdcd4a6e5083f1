import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { manifestsOf, tableAt } from "@bundlebox/lib-detect";
import type { CountClaim } from "./claims.ts";

/** One way to count what a claim speaks of. */
export interface Tally {
  amount: number;
  how: string;
}

const EXTENSIONS = new Map([
  ["markdown", ["md"]],
  ["python", ["py"]],
  ["typescript", ["ts", "tsx"]],
  ["javascript", ["js", "mjs", "cjs", "jsx"]],
  ["rust", ["rs"]],
  ["yaml", ["yml", "yaml"]],
  ["shell", ["sh"]],
]);
const THE_WHOLE =
  /^(?:currently,? |today,? |in total,? )?(?:(?:this|the|our) (?:repo|repository|project|monorepo|codebase|workspace|suite|test suite)|we)?(?: currently| now)?$/i;
/** What follows the noun narrows it to some of them. */
const NARROWING = /^(?:for|that|which|with|to|of|per|in|under|on|named|called|\w+ing|\w+ed)$/;
const NOT_A_MEMBER = /^(?:[._]|index\.|mod\.rs|readme|license)/i;

/** Every fair reading of a claim. None means that it cannot be checked. */
export async function talliesFor(
  project: ProjectView,
  document: string,
  { subject, words, sentence }: CountClaim,
): Promise<Tally[]> {
  const [root] = (await manifestsOf(project, "package.json")).filter(({ folder }) => folder === ".");
  const folder = [...sentence.matchAll(/`([\w./-]+?)\/?`/g)]
    .map(([, name = ""]) => posix.normalize(name))
    .find((name) => project.exists(name) && !project.paths.includes(name));
  const isNamed = subject.replaceAll(/[`*]/g, "").toLowerCase() === String(root?.data.name).toLowerCase();
  // A page of the manual that says "the project" may mean its reader's.
  const isWhole = THE_WHOLE.test(subject) && (!document.includes("/") || /^this repo/i.test(subject));
  const at = words[1] === "files" ? 1 : words.findIndex((word) => word.endsWith("s"));
  const [noun = "", next = ""] = words.slice(at);
  if (
    at < 0 ||
    at > 1 ||
    !(folder ?? (isNamed || isWhole)) ||
    (NARROWING.test(next) && !(folder && /^(?:in|under)$/.test(next)))
  )
    return [];

  const paths = project.paths.filter((path) => !folder || path.startsWith(`${folder}/`));
  const where = folder ? ` in ${folder}/` : "";
  const kind = at === 1 ? (words[0] ?? "").replace(/^\./, "") : "";
  if (noun === "files") return fileTallies(project, paths, kind, where);
  if (kind && !/^(?:built-in|npm|bin|workspace)$/.test(kind)) return [];

  const listed =
    noun === "scripts" ? "scripts" : (noun === "binaries" || `${kind} ${noun}` === "bin entries") && "bin";
  const entries = listed && !folder ? Object.keys(tableAt(root?.data, listed)).length : 0;
  return [
    ...(entries > 0 ? [{ amount: entries, how: `"${listed}" in package.json` }] : []),
    ...memberTallies(project, paths, noun, folder),
  ];
}

function fileTallies(project: ProjectView, paths: string[], kind: string, where: string): Tally[] {
  const isOfKind = (path: string): boolean => {
    if (kind === "test")
      return (
        project.file(path)?.role === "test" &&
        /test|spec/i.test(posix.basename(path)) &&
        !path.endsWith("conftest.py")
      );
    return kind === ""
      ? where !== ""
      : (EXTENSIONS.get(kind) ?? [kind]).includes(posix.extname(path).slice(1));
  };
  const amount = paths.filter(isOfKind).length;
  return amount > 0 ? [{ amount, how: `${kind} files${where}`.trim() }] : [];
}

/** The members of a folder with that name, or the siblings that are all called `<one of them>-something`. */
function memberTallies(
  project: ProjectView,
  paths: string[],
  noun: string,
  folder: string | undefined,
): Tally[] {
  const groups = new Map<string, Set<string>>();
  for (const path of paths.filter(
    (each) => project.file(each)?.role !== "test" && project.file(each)?.role !== "vendored",
  )) {
    const segments = path.split("/");
    for (const [depth, name] of segments.entries()) {
      const parent = segments.slice(0, depth).join("/");
      const isInside = (segments[depth - 1] === noun || parent === folder) && !NOT_A_MEMBER.test(name);
      const how = name.startsWith(`${noun.slice(0, -1)}-`)
        ? `${posix.join(parent, noun.slice(0, -1))}-*`
        : isInside && `${parent}/`;
      if (how) groups.set(how, (groups.get(how) ?? new Set<string>()).add(name));
    }
  }
  return [...groups].map(([how, members]) => ({ amount: members.size, how }));
}
