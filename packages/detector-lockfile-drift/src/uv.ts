import { posix } from "node:path";
import {
  canonicalName,
  type Inventory,
  type KeyPath,
  listAt,
  type Lockfile,
  type Manifest,
  type Member,
  membersOf,
  parseRequirement,
  type Requirement,
  textAt,
} from "@bundlebox/lib-deps";
import { stringsIn, type Table, tableAt } from "@bundlebox/lib-detect";
import { compareEach, type Declared, type Difference, type Drift, unlockedPackage } from "./compare.ts";

export async function uvDrift(lock: Lockfile, root: Manifest, inventory: Inventory): Promise<Drift[]> {
  const { members, exclude } = tableAt(root.data, "tool", "uv", "workspace");
  const patterns = [...stringsIn(members), ...stringsIn(exclude).map((glob) => `!${glob}`)];
  const packages = [root, ...(await membersOf(root.folder, patterns, inventory.manifests("pyproject.toml")))];
  return packages.flatMap((manifest): Drift | [] => {
    const { data } = manifest;
    if (!data.project || tableAt(data, "tool", "uv").managed === false) return [];
    const member = lock.members.find(
      ({ id }) => id === (posix.relative(lock.folder, manifest.folder) || "."),
    );
    if (!member) return unlockedPackage(manifest);

    const differences = [
      ...requirementDifferences(data, member),
      ...versionDifference(data, member),
      // uv merges the bounds of several members.
      ...(packages.length === 1 ? pythonDifference(data, lock) : []),
    ];
    return { manifest, differences };
  });
}

function requirementDifferences(data: Table, { requirements }: Member): Difference[] {
  if (!requirements) return [];
  // What a build backend computes cannot be known without running it.
  const isComputed = stringsIn(tableAt(data.project).dynamic).some((key) => key.endsWith("dependencies"));
  const self = canonicalName(textAt(data.project, "name") ?? "");
  const isComparable = ({ name, group }: Requirement): boolean =>
    name !== self && !(isComputed && group === "dependencies");
  return compareEach(
    declaredIn(data).filter(isComparable),
    requirements.filter(isComparable),
    (one, other) => one.group === other.group && mayBeSame(one.spec, other.spec),
  );
}

function versionDifference(data: Table, { version: locked }: Member): Difference[] {
  const version = textAt(data.project, "version");
  if (!version || !locked || mayBeSame(version, locked)) return [];
  return [{ text: `the version is ${version} but is locked as ${locked}`, keys: ["project", "version"] }];
}

/** uv rewrites any bound but a plain `>=`. */
function pythonDifference(data: Table, { python: locked }: Lockfile): Difference[] {
  const python = textAt(data.project, "requires-python") ?? "";
  if (!/^>=\s*[\d.]+$/.test(python) || !locked || mayBeSame(python, locked)) return [];
  return [{ text: `Python is ${python} but is locked as ${locked}`, keys: ["project", "requires-python"] }];
}

function mayBeSame(declared: string | undefined, locked: string | undefined): boolean {
  return declared === undefined || locked === undefined || meaningOf(declared) === meaningOf(locked);
}

function declaredIn(data: Table): Declared[] {
  const listed = (group: string, holder: string[], key: string, seen: string[] = []): Declared[] =>
    listAt(tableAt(data, ...holder), key).flatMap((entry, index): Declared | Declared[] => {
      const included = textAt(entry, "include-group");
      if (included !== undefined) {
        const name = Object.keys(tableAt(data, ...holder)).find(
          (each) => canonicalName(each) === canonicalName(included),
        );
        return name === undefined || seen.includes(name) ? [] : listed(group, holder, name, [...seen, name]);
      }
      const requirement = parseRequirement(String(entry));
      if (!requirement) return [];
      const { name, extras, range } = requirement;
      const keys: KeyPath = [...holder, key, index];
      return {
        name,
        group,
        keys,
        spec: range === undefined ? undefined : `${extras.length > 0 ? `[${extras.join(",")}]` : ""}${range}`,
      };
    });
  const extras = ["project", "optional-dependencies"];
  return [
    ...listed("dependencies", ["project"], "dependencies"),
    ...Object.keys(tableAt(data, ...extras)).flatMap((extra) => listed("dependencies", extras, extra)),
    ...Object.keys(tableAt(data, "dependency-groups")).flatMap((group) =>
      listed(`group ${canonicalName(group)}`, ["dependency-groups"], group),
    ),
    ...listed("group dev", ["tool", "uv"], "dev-dependencies"),
  ];
}

/** The same for two spellings of one range. uv respells what follows a release's numbers, so that is left out. */
function meaningOf(spec: string): string {
  const parts = spec.split(/[[\],]/).map((part) => {
    const [, operator = "", release, wildcard = ""] =
      /^\s*([<>=!~]*)\s*v?(\d+(?:\.\d+)*)(\.\*)?/.exec(part) ?? [];
    if (release === undefined) return part.trim();
    const numbers = release.split(".").map(Number).join(".");
    return operator + (wildcard || operator === "~=" ? numbers : numbers.replace(/(?:\.0)+$/, "")) + wildcard;
  });
  return [...new Set(parts.filter(Boolean))].toSorted().join(",");
}
