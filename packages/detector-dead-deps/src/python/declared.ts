import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { canonicalName, type Inventory, listAt, type Manifest, parseRequirement } from "@bundlebox/lib-deps";
import { tableAt } from "@bundlebox/lib-detect";
import type { Entry } from "../search.ts";
import { BROUGHT_ALONG } from "./known.ts";

export interface Distribution extends Entry {
  hasRange: boolean;
}

const COMPILED =
  /^#.*\b(?:auto-?generated|generated (?:by|from|via)|pip-compile|pip freeze|uv export)|^\s*# via\b|--hash=/im;

/** Each manifest's runtime dependencies. Groups hold tools that people run by hand, and extras are for its users. */
export async function declaredLists(project: ProjectView, inventory: Inventory): Promise<Distribution[][]> {
  const isOwn = (path: string): boolean =>
    project.file(path)?.role === "other" && !/(?:^|\/)(?:docs?|\.[^/]+)\//.test(path);
  const lists = inventory
    .manifests("pyproject.toml")
    .filter(({ path }) => isOwn(path))
    .map(inPyproject);
  for (const path of project.paths.filter((each) => each.endsWith("requirements.txt") && isOwn(each)))
    if (posix.basename(path) === "requirements.txt") lists.push(await inRequirements(project, path));
  return lists.filter((list) => list.length > 0);
}

function inPyproject({ path, data }: Manifest): Distribution[] {
  const standard = listAt(data.project, "dependencies").flatMap((entry, index) => {
    const { name, range } = parseRequirement(String(entry)) ?? {};
    return name ? { path, name, place: ["project", "dependencies", index], hasRange: Boolean(range) } : [];
  });
  const keys = ["tool", "poetry", "dependencies"];
  const poetry = Object.entries(tableAt(data, ...keys))
    .filter(([key, value]) => key !== "python" && !tableAt(value).optional)
    .map(([key, value]) => ({
      path,
      name: canonicalName(key),
      place: [...keys, key],
      hasRange: value !== "*",
    }));
  // Beside the standard list, Poetry's only adds detail to it.
  return standard.length > 0 ? standard : poetry;
}

async function inRequirements(project: ProjectView, path: string): Promise<Distribution[]> {
  const file = await project.read(path);
  if (!file || COMPILED.test(file.text) || project.exists(path.replace(/txt$/, "in"))) return [];
  const entries = file.lines.flatMap((line, index) => {
    const isContinued = line.endsWith("\\") || file.lines[index - 1]?.endsWith("\\");
    const requirement = isContinued ? undefined : parseRequirement(line.replace(/(?:^|\s)#.*/, ""));
    return requirement && !/\.(?:whl|zip|gz)\s*$/.test(line) ? { ...requirement, place: index + 1 } : [];
  });
  const pinned = entries.filter(({ range }) => range?.startsWith("=="));
  const broughtAlong = pinned.filter(({ name }) => BROUGHT_ALONG.test(name)).length;
  // `pip freeze` sorts its list, which people then add to.
  const initials = pinned.map(({ name }) => name.charAt(0));
  const isSorted = initials.join() === initials.toSorted().join();
  const isFrozen = pinned.length >= entries.length * 0.9 && broughtAlong >= (isSorted ? 2 : 4);
  return isFrozen
    ? []
    : entries.map(({ name, range, place }) => ({ path, name, place, hasRange: Boolean(range) }));
}
