import type * as Yaml from "yaml";

export const MOST_LEVELS = 200;

export function nestsTooDeeply(data: unknown, levels = MOST_LEVELS): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((item) => nestsTooDeeply(item, levels - 1));
}

/** Ask before parsing: the parser goes on at the end of the stack, where V8 can abort the process. */
export function yamlNestsTooDeeply(
  { CST, Lexer, Parser }: Omit<typeof Yaml, "default">,
  text: string,
): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.filter(CST.isCollection).length > MOST_LEVELS) return true;
  }
  return false;
}
