import { suggest } from "@bundlebox/core";

const HEADER_LINES = 80;
const TAG_LINE = /^\s*(?:#+|\/\/|\/?\*+|--|::|rem)\s*@([a-z]+)\b:?\s*(.*?)\s*(?:\*\/)?$/i;
const NOTES = ["on", "gear", "cost", "turns"];
const KNOWN = ["tag", "title", "needs", "produces", "safe", ...NOTES];

export interface Header {
  tag: string;
  title: string;
  /** Programs, paths and `$VARIABLES`. */
  needs: string[];
  produces: string[];
  /** It may run unattended, with consent. */
  safe: boolean;
  /** `@on`, `@gear`, `@cost` and `@turns`, which are only shown. */
  notes: Record<string, string>;
  problems: string[];
}

/** Undefined for a file with no `@tag`. */
export function parseHeader(text: string): Header | undefined {
  const lines = text.split(/\r\n?|\n/, HEADER_LINES).flatMap((line) => {
    const [, name, value = ""] = TAG_LINE.exec(line.slice(0, 1000)) ?? [];
    return name ? { name: name.toLowerCase(), value } : [];
  });
  const all = (name: string): string[] => lines.flatMap((line) => (line.name === name ? line.value : []));
  const words = (name: string): string[] =>
    all(name)
      .flatMap((value) => value.match(/"[^"]+"|[^\s,]+/g) ?? [])
      .map((word) => word.replace(/^"(.+)"$/, "$1"));
  const [tag] = all("tag");
  if (tag === undefined) return undefined;

  const [safe = "false"] = all("safe");
  const notes = NOTES.map((name) => [name, all(name)[0]]).filter(([, value]) => value !== undefined);
  // Other tools have tags too, so only a near miss of ours is a fault.
  const slips = lines.filter(
    ({ name }) => !KNOWN.includes(name) && /^Did you mean "(?:needs|produces)/.test(suggest(name, KNOWN)),
  );
  return {
    tag: tag.toLowerCase(),
    title: all("title")[0] ?? "",
    needs: words("needs"),
    produces: words("produces"),
    safe: /^(?:true|yes)$/i.test(safe),
    notes: Object.fromEntries(notes),
    problems: [
      !/^[\p{L}\p{N}][\p{L}\p{N}_.:-]{0,63}$/u.test(tag) &&
        "@tag must be one word of up to 64 letters, digits and _.:-",
      !/^(?:true|yes|false|no)$/i.test(safe) && "@safe must be true or false",
      ...slips.map(({ name }) => `@${name} is not known. ${suggest(name, KNOWN)}`),
    ].filter((problem) => problem !== false),
  };
}
