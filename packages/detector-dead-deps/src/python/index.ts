import { posix } from "node:path";
import type { FileInfo, ProjectView } from "@bundlebox/core";
import { canonicalName, type Inventory, type Manifest } from "@bundlebox/lib-deps";
import { escapeRegExp, isIn, tableAt } from "@bundlebox/lib-detect";
import { type Entry, isProse, type Sign, type Suspect } from "../search.ts";
import { declaredLists } from "./declared.ts";
import { BROUGHT_ALONG, COMPANIONS, MODULES, STANDARD_LIBRARY, USED_BY_PRESENCE } from "./known.ts";

const DESCRIPTIVE =
  /^(?:.*dependencies|dependency-groups|name|description|keywords|classifiers|urls|sources|requires)$/;
const DATA = /\.(?:json|csv|tsv|xml|html?|css|[cm]?[jt]sx?|vue)$/;

/** A pyproject.toml without the parts that only list or describe. */
export function settingsOf({ data }: Manifest): string {
  return JSON.stringify(data, (key, value: unknown) => (DESCRIPTIVE.test(key) ? undefined : value));
}

export async function pythonSuspects(project: ProjectView, inventory: Inventory): Promise<Suspect[]> {
  const indirect = new Set(
    inventory.lockfiles.flatMap((lock) =>
      lock.tool === "uv" || lock.tool === "poetry" ? (lock.indirect ?? []) : [],
    ),
  );
  const siblings = new Set(
    inventory
      .manifests("pyproject.toml")
      .map(({ data }) => canonicalName(String(tableAt(data.project).name))),
  );
  return (await declaredLists(project, inventory)).flatMap((list) => {
    const folder = posix.dirname(list[0]?.path ?? "");
    // With no code beside it, a list is for code elsewhere, or is there to bring its dependencies along.
    if (
      !project.files.some(({ path, role }) => role === "source" && path.endsWith(".py") && isIn(folder, path))
    )
      return [];
    return list.flatMap(({ hasRange, ...entry }) => {
      const { name } = entry;
      const isImplied =
        USED_BY_PRESENCE.test(name) ||
        siblings.has(name) ||
        (hasRange && (indirect.has(name) || BROUGHT_ALONG.test(name))) ||
        COMPANIONS.some(
          ([host, companion]) => companion.test(name) && list.some((other) => host.test(other.name)),
        );
      // Nothing keeps Python code from using what another folder's list installs.
      const counts = ({ path }: FileInfo): boolean => !isProse(path) && !DATA.test(path);
      return isImplied ? [] : { ...entry, signs: modulesOf(name).map((module) => signOf(module, counts)) };
    });
  });
}

/** The names under which a distribution is likely to be imported. */
function modulesOf(name: string): string[] {
  const bare = name
    .replace(/^(?:python3?|py|django|flask)-|^py(?=...)/, "")
    .replace(/-?(?:python|py)$|-(?:sdk|client|api|core|lib|ng|headless)$/, "");
  const spellings = [name, bare, bare.replace(/-?\d+$/, "")].filter(
    (each) => each === name || !STANDARD_LIBRARY.has(each),
  );
  return [
    ...new Set([
      ...spellings,
      ...spellings.map((each) => each.replaceAll("-", "")),
      ...(MODULES.get(name) ?? []),
    ]),
  ].filter(Boolean);
}

function signOf(module: string, counts: (file: FileInfo) => boolean): Sign {
  // A dash may stand for "_", for a namespace's ".", or for "from a import b".
  const spelled = module
    .split(/[-.]/)
    .map(escapeRegExp)
    .join(String.raw`(?:[-_.]|\s+import\s+(?:\([^)]*?|[^\n]*?))`);
  const inCode = new RegExp(
    String.raw`(?:\b(?:from|c?import)[ \t]+(?:[\w. ]+,[ \t]*)*)${spelled}\b|["'+]${spelled}(?:["':]|\.\w| -)|-m ${spelled}\b`,
    "i",
  );
  const elsewhere = new RegExp(String.raw`^(?![ \t]*#).*(?<![\w-])${spelled}(?![\w-])`, "im");
  return {
    word: module.replaceAll(/[-.]/g, " "),
    patternFor: (file) => (counts(file) ? (file.language ? inCode : elsewhere) : undefined),
  };
}

/** Says whether a distribution may be what provides an import that no other one accounts for. */
export async function mayProvideImport(
  project: ProjectView,
  inventory: Inventory,
): Promise<(entry: Entry) => boolean> {
  const squash = (name: string): string => name.toLowerCase().replaceAll(/[^a-z\d]/g, "");
  const declared = (await declaredLists(project, inventory)).flat();
  const explained = new Set(declared.flatMap(({ name }) => modulesOf(name).map(squash)));
  const imported = new Set<string>();
  for (const { path, language } of project.files) {
    if (language !== "python") continue;
    for (const { source } of project.outline(path)?.imports ?? []) imported.add(source.split(".")[0] ?? "");
  }
  const local = new Set(
    project.paths.flatMap((path) => (path.endsWith(".py") ? path.slice(0, -3).split("/") : [])),
  );
  const strangers = [...imported]
    .filter((module) => !STANDARD_LIBRARY.has(module) && !local.has(module))
    .map(squash)
    .filter((module) => module.length >= 3 && !explained.has(module));
  return ({ name }) => {
    const words = name
      .split("-")
      .filter((word) => word.length >= 4 && !/^(?:python|django|flask)$/.test(word));
    const isRespelled = [...imported].some((module) => squash(module) === squash(name) && !local.has(module));
    return (
      isRespelled ||
      strangers.some((module) => squash(name).includes(module) || words.some((word) => module.includes(word)))
    );
  };
}
