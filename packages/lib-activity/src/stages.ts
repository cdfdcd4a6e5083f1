import { parse } from "shell-quote";

const LONGEST_COMMAND = 10_000;

/** One simple command of a shell line. A filter reads another's output. */
export interface Stage {
  words: string[];
  isFilter: boolean;
  /** It follows `||`, and so may never have run. */
  isFallback: boolean;
}

export function stagesOf(command: string): Stage[] {
  // What follows "<<" is a document, and no command.
  const script = command.slice(0, LONGEST_COMMAND).replace(/<<.*/s, "").replaceAll("\\\n", " ");
  const stages: Stage[] = [{ words: [], isFilter: false, isFallback: false }];
  let isTarget = false;
  // Of parentheses that are part of a word, as in $(…), <(…) and =(…), and of those around commands.
  let [inWord, inSubshell] = [0, 0];
  for (const token of tokensOf(script)) {
    const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : undefined;
    const operator = typeof token === "object" && "op" in token && word === undefined ? token.op : "";
    const { words } = stages.at(-1) as Stage;
    if (operator === "<(" || (operator === "(" && (inWord > 0 || words.length > 0))) {
      if (inWord++ === 0 && !words.at(-1)?.includes("=")) words.push("$(…)");
    } else if (inWord > 0) inWord -= Number(operator === ")");
    else {
      if (word !== undefined && !isTarget) words.push(word);
      isTarget = operator.startsWith(">");
      if (operator === "(") inSubshell++;
      // With none open, it closes a pattern of `case`.
      if (operator === ")" && inSubshell-- === 0) [inSubshell, words.length] = [0, 0];
      if (operator && !/^[<>]/.test(operator))
        stages.push({ words: [], isFilter: operator === "|", isFallback: operator === "||" });
    }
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
