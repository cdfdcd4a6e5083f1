import { flagOf, type Host, suggest, UserError } from "@bundlebox/core";
import { flagsOf, GLOBAL_FLAGS, matchCommand, subcommandsOf } from "./arguments.ts";

/** The scripts call the binary back with this word, then the words typed so far. */
export const COMPLETE_WORD = "__complete";

export function completionScript(bin: string, shell: string): string {
  const name = `_${bin.replaceAll(/\W/g, "_")}_complete`;
  const scripts: Record<string, string> = {
    bash: `${name}() {
  local IFS=$'\\n'
  COMPREPLY=($(${bin} ${COMPLETE_WORD} "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F ${name} ${bin}`,
    zsh: `${name}() {
  local -a found=(\${(f)"$(${bin} ${COMPLETE_WORD} "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef ${name} ${bin}`,
    fish: `complete -c ${bin} -a '(${bin} ${COMPLETE_WORD} (commandline -opc)[2..] "$(commandline -ct)" 2>/dev/null)'`,
  };
  const script = Object.hasOwn(scripts, shell) ? scripts[shell] : undefined;
  if (!script)
    throw new UserError(`There is no completion for "${shell}".`, suggest(shell, Object.keys(scripts)));
  return script;
}

/** Candidates for the last word. Only a flag or its value makes it import the command. */
export async function complete(host: Host, words: string[]): Promise<string[]> {
  const typed = words.slice(0, -1);
  const current = words.at(-1) ?? "";
  const candidates = await candidatesAfter(host, typed, current).catch(() => []);
  return [...new Set(candidates)].filter((candidate) => candidate.startsWith(current));
}

async function candidatesAfter(host: Host, typed: string[], current: string): Promise<readonly string[]> {
  const previous = typed.at(-1);
  if (previous === undefined)
    return [...host.list("commands").map(({ name }) => name.split(" ")[0] ?? ""), "completion"];
  if (!current.startsWith("-") && !previous.startsWith("-"))
    return typed.length === 1 ? subcommandsOf(host, previous) : [];

  const flags = { ...flagsOf(await host.load("commands", matchCommand(host, typed).name)), ...GLOBAL_FLAGS };
  if (current.startsWith("-")) return Object.keys(flags).map(flagOf);
  const [, field] = Object.entries(flags).find(([key]) => flagOf(key) === previous) ?? [];
  return field && "choices" in field ? (field.choices as string[]) : [];
}
