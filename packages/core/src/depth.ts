import type * as Yaml from "yaml";

export const MOST_LEVELS = 200;

/** Follows the name of a file that nests too deeply. */
export const TOO_DEEP: string = `is nested over ${MOST_LEVELS} levels deep`;

/** Whatever walks JSON or YAML data does so by recursion. Data that holds itself is too deep as well. */
export function nestsTooDeeply(data: unknown, levels: number = MOST_LEVELS): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((item) => nestsTooDeeply(item, levels - 1));
}

/** Ask before parsing: the parser goes on at the end of the stack, where V8 can abort the process. */
export function yamlNestsTooDeeply(
  { CST, Lexer, Parser }: Pick<typeof Yaml, "CST" | "Lexer" | "Parser">,
  text: string,
): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.filter(CST.isCollection).length > MOST_LEVELS) return true;
  }
  return false;
}

/** Makes data that is too deep fail as text that does not parse would. */
export function withinDepth<Data>(data: Data): Data {
  if (nestsTooDeeply(data)) throw new RangeError(`it ${TOO_DEEP}`);
  return data;
}
