import { findSecrets, isSecretFile } from "./find.ts";

export const MASK = "[masked]";

/** Replaces each credential, keeping every line where it was. */
export function maskSecrets(text: string, path?: string): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of findSecrets(text, path)) {
    masked += text.slice(position, start) + text.slice(start, end).replaceAll(/[^\r\n]+/g, MASK);
    position = end;
  }
  return masked + text.slice(position);
}

/** Masks every string in some JSON data, and also these known values wherever they stand. */
export function maskData<Data>(data: Data, known: string[] = []): Data {
  // A short value would match ordinary words.
  const values = known.filter(({ length }) => length >= 8);
  const mask = (text: string): string =>
    values.reduce((masked, value) => masked.replaceAll(value, MASK), maskSecrets(text));
  return JSON.parse(
    JSON.stringify(data, (_key, value: unknown) => (typeof value === "string" ? mask(value) : value)),
  ) as Data;
}

/** Masks a unified diff: the whole of a secret file, and any credential elsewhere. */
export function maskDiff(diff: string): string {
  const maskFile = (section: string): string => {
    const bodyStart = section.search(/^@@/m);
    if (bodyStart < 0) return section;
    const header = section.slice(0, bodyStart);
    const paths = [...header.matchAll(/^(?:---|\+\+\+) "?[ab]\/(.+?)"?\t?$/gm)].map(([, path]) => path ?? "");
    if (paths.some(isSecretFile))
      return header + section.slice(bodyStart).replaceAll(/^([-+ ]).+$/gm, `$1${MASK}`);
    // The marks come off first, or they would hide a key that spans lines.
    const lines = section.slice(bodyStart).split("\n");
    const masked = maskSecrets(lines.map((line) => line.slice(1)).join("\n")).split("\n");
    return header + lines.map((line, index) => line.slice(0, 1) + masked[index]).join("\n");
  };
  // git repeats a line from above each hunk in its heading, out of the context that would give it away.
  return diff
    .replaceAll(/^(@@ [-+,\d ]+ @@).+$/gm, "$1")
    .split(/^(?=diff --git )/m)
    .map(maskFile)
    .join("");
}
