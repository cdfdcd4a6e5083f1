import { messageOf } from "@bundlebox/core";
import { nestsTooDeeply, TOO_DEEP, yamlNestsTooDeeply } from "@bundlebox/core/internal";
import { CST, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument, Parser } from "yaml";

export { stringify as formatYaml } from "yaml";

// The library's own 100 is too few for a large OpenAPI file.
const MOST_ALIASES = 10_000;

type KeyPath = readonly PropertyKey[];

export interface YamlFile {
  value: unknown;
  /** The line of the key or item at this path, or of its nearest parent that exists. */
  lineOf(path: KeyPath): number;
}

export interface YamlOptions {
  /** Where a number is kept as it was typed, since 1.10 is not 1.1. With "all", every value but null stays text. */
  asText?: "all" | KeyPath[];
}

/** An `error` follows the name of the file, and may quote it. */
export function parseYamlFile(
  text: string,
  { asText = [] }: YamlOptions = {},
): YamlFile | { error: string; line: number } {
  const source = text.replaceAll(/\r\n?/g, "\n");
  if (yamlNestsTooDeeply({ CST, Lexer, Parser }, source)) return { error: TOO_DEEP, line: 1 };
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(source, {
    ...(asText === "all" && { schema: "failsafe", customTags: ["null"] }),
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const [fault] = document.errors;
  if (fault) return { error: `is not YAML or JSON: ${fault.message}`, line: lineAt(fault.pos[0]) };

  for (const path of asText === "all" ? [] : asText) {
    const node = document.getIn(path, true);
    if (isScalar(node) && typeof node.value === "number") node.value = node.source;
  }
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (cause) {
    const advice = 'Put quotes around text that starts with "*"';
    const error = `is not YAML or JSON: ${messageOf(cause)}. ${advice}`;
    return { error: cause instanceof RangeError ? TOO_DEEP : error, line: 1 };
  }
  // Aliases can add depth that the text does not show.
  if (nestsTooDeeply(value)) return { error: TOO_DEEP, line: 1 };
  return { value, lineOf: (path) => lineAt(offsetOf(document.contents, path)) };
}

function offsetOf(top: unknown, path: KeyPath): number {
  let [node, offset] = [top, 0];
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    offset = ((pair?.key ?? node) as Node | undefined)?.range?.[0] ?? offset;
  }
  return offset;
}
