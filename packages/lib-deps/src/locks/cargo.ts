import { stringsIn } from "@bundlebox/lib-detect";
import { parseToml } from "../formats.ts";
import { tablesAt, textAt } from "../values.ts";
import type { Lock, Requirement } from "./lock.ts";

export async function readCargoLock(text: string): Promise<Lock> {
  const packages = tablesAt(await parseToml(text), "package");
  const versions = new Map(packages.map((entry) => [entry.name, textAt(entry, "version")]));
  // A dependency is "name", with its version and source added only where the name is not enough.
  const requirementsOf = (dependencies: unknown): Requirement[] =>
    stringsIn(dependencies).map((dependency) => {
      const [name = "", version = versions.get(name)] = dependency.split(" ");
      return { name, version };
    });
  const indirect = packages.flatMap(({ source, dependencies }) =>
    source ? requirementsOf(dependencies) : [],
  );
  return {
    tool: "cargo",
    members: packages
      .filter(({ source }) => !source)
      .map((entry) => ({
        id: String(entry.name),
        version: textAt(entry, "version"),
        requirements: requirementsOf(entry.dependencies),
      })),
    indirect: [...new Set(indirect.map(({ name }) => name))],
  };
}
