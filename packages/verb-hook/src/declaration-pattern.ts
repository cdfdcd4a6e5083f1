// A bare name may be a search for its callers. Only a keyword before the name makes it one for its declaration,
// and only with nothing between: `class.*Form` also finds its subclasses.

const KEYWORD = "(?:def|class|function|fn|func|interface|struct|enum|trait|type|module|const|let|var)";
const MODIFIER = "(?:export|default|async|pub|public|private|protected|static|abstract)";
const GAP = String.raw`(?: \+?|\\s[+*]?)`;
const START = String.raw`(?:\^(?:\\s[*+]| [*+]| {2,8})?|\\b)?`;
const KEYWORDS = String.raw`(?:${KEYWORD}|\((?:\?:)?${KEYWORD}(?:\|${KEYWORD})*\))`;
/** As in Go's `func (s *Server) Close`. */
const RECEIVER = String.raw`(?:\\\(\.[*+]\??\\\)${GAP})`;
const END = String.raw`(?:\\b|\\s\*| |\\[({]|[:=<]|\[[(:<\\ ]{1,4}\]){0,3}`;
const SHAPE = String.raw`^${START}(?:${MODIFIER}${GAP})*${KEYWORDS}${GAP}${RECEIVER}?(\w{3,})${END}$`;

const LONGEST_PATTERN = 300;

/** The names, or starts of names, whose declarations a pattern looks for. Empty if it looks for anything else. */
export function declaredNames(pattern: string): string[] {
  if (pattern.length > LONGEST_PATTERN) return [];
  const shape = new RegExp(SHAPE);
  const alternatives = pattern.match(/(?:\\.|\[[^\]]*\]|\((?:\\.|[^)])*\)|[^|])+/g) ?? [];
  const names = alternatives.flatMap((alternative) => shape.exec(alternative)?.[1] ?? []);
  return names.length === alternatives.length ? [...new Set(names)] : [];
}
