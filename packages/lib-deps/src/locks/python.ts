import { stringsIn, type Table, tableAt } from "@bundlebox/lib-detect";
import { parseToml } from "../formats.ts";
import { canonicalName } from "../python.ts";
import { tablesAt, textAt } from "../values.ts";
import type { Lock, Member, Requirement } from "./lock.ts";

/** A requirement that comes from one of these has no range in the lockfile. */
const SOURCES = ["editable", "virtual", "directory", "path", "git", "url"];

export async function readUvLock(text: string): Promise<Lock> {
  const data = await parseToml(text);
  if (data.version === undefined) throw new Error("it has no version");
  const members: Member[] = [];
  const indirect = new Set<string>();
  for (const entry of [...tablesAt(data, "package"), ...tablesAt(data, "distribution")]) {
    const id = textAt(entry.source, "editable") ?? textAt(entry.source, "virtual");
    if (id === undefined) {
      const extras = Object.keys(tableAt(entry, "optional-dependencies"));
      const lists = extras.flatMap((extra) => tablesAt(entry["optional-dependencies"], extra));
      for (const { name } of [...tablesAt(entry, "dependencies"), ...lists]) indirect.add(String(name));
    } else members.push({ id, version: textAt(entry, "version"), requirements: uvRequirements(entry) });
  }
  return { tool: "uv", members, indirect: [...indirect], python: textAt(data, "requires-python") };
}

function uvRequirements({ metadata, dependencies }: Table): Requirement[] | undefined {
  if (dependencies && !metadata) return undefined;
  const groups = tableAt(metadata, "requires-dev");
  const requirementOf = (entry: Table, group: string): Requirement => {
    const extras = stringsIn(entry.extras).join(",");
    const spec = `${extras && `[${extras}]`}${textAt(entry, "specifier") ?? ""}`;
    return { name: String(entry.name), group, ...(!SOURCES.some((key) => key in entry) && { spec }) };
  };
  return [
    ...tablesAt(metadata, "requires-dist").map((entry) => requirementOf(entry, "dependencies")),
    ...Object.keys(groups).flatMap((group) =>
      tablesAt(groups, group).map((entry) => requirementOf(entry, `group ${group}`)),
    ),
  ];
}

export async function readPoetryLock(text: string): Promise<Lock> {
  const data = await parseToml(text);
  const contentHash = textAt(data.metadata, "content-hash");
  if (contentHash === undefined) throw new Error("it has no content-hash");
  const packages = tablesAt(data, "package");
  const indirect = packages.flatMap((entry) => Object.keys(tableAt(entry, "dependencies")));
  return {
    tool: "poetry",
    members: [{ id: ".", requirements: packages.map(({ name }) => ({ name: canonicalName(String(name)) })) }],
    indirect: [...new Set(indirect.map(canonicalName))],
    contentHash,
    writer: /^#.* Poetry (\d+\.\d+)/.exec(text)?.[1],
  };
}
