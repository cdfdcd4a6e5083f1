import type { KeyPath, Manifest, Requirement } from "@bundlebox/lib-deps";

export interface Difference {
  text: string;
  /** Where it stands in the manifest. */
  keys?: KeyPath;
  /** The tool still installs the right versions from the lockfile, and only rewrites it. */
  isHarmless?: boolean;
}

export interface Drift {
  manifest: Manifest;
  differences: Difference[];
}

export type Declared = Requirement & {
  keys: KeyPath;
  /** The lockfile need not hold it. */
  mayBeAbsent?: boolean;
};

export type Agrees = (declared: Requirement, locked: Requirement) => boolean;

/** A name may stand in several lists, of which a JavaScript lockfile keeps one, so any pair that agrees will do. */
export function compare(declared: Declared[], locked: Requirement[], agrees: Agrees): Difference[] {
  const names = new Set([...declared, ...locked].map(({ name }) => name));
  return [...names].flatMap((name): Difference | [] => {
    const wanted = declared.filter((each) => each.name === name);
    const found = locked.filter((each) => each.name === name);
    const [first, other] = [wanted[0], found[0]];
    if (!first) return extra(name);
    if (!other) return wanted.every(({ mayBeAbsent }) => mayBeAbsent) ? [] : missing(first);
    return wanted.some((one) => found.some((each) => agrees(one, each))) ? [] : changed(first, other);
  });
}

/** For lockfiles that keep each entry: every one on either side needs its match. */
export function compareEach(declared: Declared[], locked: Requirement[], agrees: Agrees): Difference[] {
  const matches: Agrees = (one, other) => one.name === other.name && agrees(one, other);
  const unmet = declared.filter((one) => !locked.some((other) => matches(one, other)));
  const spare = locked.filter((other) => !declared.some((one) => matches(one, other)));
  return [
    ...unmet.map((one) => {
      const other = [...spare, ...locked].find(({ name }) => name === one.name);
      return other ? changed(one, other) : missing(one);
    }),
    ...spare.filter(({ name }) => !unmet.some((one) => one.name === name)).map(({ name }) => extra(name)),
  ];
}

export function missing({ name, keys }: Declared): Difference {
  return { text: `${name} is not locked`, keys };
}

export function extra(name: string): Difference {
  return { text: `${name} is locked but no longer declared` };
}

export function changed(declared: Declared, locked: Requirement): Difference {
  const { name, spec, group, keys } = declared;
  const hasMoved = group && locked.group && group !== locked.group;
  const text = hasMoved
    ? `${name} is in ${group} but locked in ${locked.group}`
    : `${name} asks for ${spec || "any version"} but is locked as ${locked.spec || locked.version || "any version"}`;
  return { text, keys };
}

export function unlockedPackage(manifest: Manifest): Drift {
  return { manifest, differences: [{ text: "the package is not in the lockfile" }] };
}

export function removedPackage(id: string): Difference {
  return { text: `the package ${id} is locked but no longer exists` };
}
