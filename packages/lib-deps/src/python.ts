export interface PythonRequirement {
  name: string;
  extras: string[];
  /** Such as `>=1,<2`. Undefined for a direct URL. */
  range: string | undefined;
  marker: string | undefined;
}

const REQUIREMENT =
  /^\s*([a-z\d][\w.-]*)\s*(?:\[([^\]]*)\])?\s*(@\s*\S+|\(?\s*[<>=!~][^;]*)?\s*(?:;(.*))?$/is;

/** The spelling under which Python's tools compare names. */
export function canonicalName(name: string): string {
  return name.toLowerCase().replaceAll(/[-_.]+/g, "-");
}

/** Splits a dependency specifier such as `name[extra]>=1; marker`. Undefined for anything else, such as a path. */
export function parseRequirement(text: string): PythonRequirement | undefined {
  const [, name, extras = "", range = "", marker] = REQUIREMENT.exec(text) ?? [];
  if (name === undefined) return undefined;
  return {
    name: canonicalName(name),
    extras: (extras.match(/[\w.-]+/g) ?? []).map(canonicalName),
    range: range.startsWith("@") ? undefined : range.replaceAll(/[\s()]/g, ""),
    marker,
  };
}
