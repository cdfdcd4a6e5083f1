import { parse } from "shell-quote";

const LONGEST_COMMAND = 10_000;

/** One simple command of a shell line. A filter reads another's output. */
export interface Stage {
  words: string[];
  isFilter: boolean;
}

export function stagesOf(command: string): Stage[] {
  // What follows "<<" is a document, and no command.
  const script = command.slice(0, LONGEST_COMMAND).replace(/<<.*/s, "").replaceAll("\\\n", " ");
  const stages: Stage[] = [{ words: [], isFilter: false }];
  let isTarget = false;
  for (const token of tokensOf(script)) {
    const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : undefined;
    const operator = typeof token === "object" && "op" in token && word === undefined ? token.op : "";
    if (word !== undefined && !isTarget) stages.at(-1)?.words.push(word);
    isTarget = operator.startsWith(">");
    if (operator && !/^[<>]/.test(operator)) stages.push({ words: [], isFilter: operator === "|" });
  }
  return stages;
}

function tokensOf(script: string): ReturnType<typeof parse> {
  try {
    return parse(script.replaceAll(/^\s*#.*/gm, "").replaceAll("\n", " ; "), (name) => `$${name}`);
  } catch {
    // A shell would not have run it either.
    return [];
  }
}
