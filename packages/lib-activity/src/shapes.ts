// A command's shape is its program and subcommand. Whatever could be an argument is left out, so no secret is kept.
import { findSecrets } from "@bundlebox/lib-secrets";
import { stagesOf } from "./stages.ts";

export interface Shape {
  /** Such as `git commit`, `npm run build` or `pytest`. */
  text: string;
  hadArguments: boolean;
}

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** The word after any other program may be a file, a host or a password. */
const WITH_SUBCOMMANDS = words(`
  git gh glab npm pnpm yarn bun deno npx cargo rustup go uv uvx poetry pdm hatch pip pip3 ruff make just gradle
  ./gradlew mvn ./mvnw dotnet bundle rake rails composer mix swift docker podman kubectl helm terraform bb
  npm:run pnpm:run yarn:run bun:run deno:task pnpm:exec uv:run poetry:run bundle:exec go:mod docker:compose
  gh:pr gh:issue gh:run git:stash git:worktree git:submodule python:-m python3:-m`);
const FLAGS_THAT_NAME = words("python:-m python3:-m node:--test node:--check");
/** These steer the shell. */
const NOT_WORK = words(`
  cd pushd popd export unset set source . echo printf true false : [ [[ ]] test exit return sleep wait read
  for while until case esac in fi done function { } local declare trap eval alias`);
const BEFORE_A_PROGRAM = /^(?:\w+=.*|if|then|elif|else|do|!|time|env|command|exec|nohup)$/s;
const PROGRAM = /^(?:\.\/)?(?:[a-z][\w.+-]{0,31}\/){0,3}[a-z][\w.+-]{0,31}$/;
const SUBCOMMAND = /^[a-z][a-z:_-]{0,23}(?:2e)?$/;

export function shapesOf(command: string): Shape[] {
  return stagesOf(command).flatMap(({ words: all, isFilter, isFallback }) => {
    const start = all.findIndex((word) => !BEFORE_A_PROGRAM.test(word));
    const [typed = "", ...rest] = start < 0 || isFilter || isFallback ? [] : all.slice(start);
    const program = typed.startsWith("/") ? typed.slice(typed.lastIndexOf("/") + 1) : typed;
    if (NOT_WORK.has(program) || !PROGRAM.test(program) || findSecrets(program).length > 0) return [];
    const kept = [program];
    for (const word of rest) {
      const isName = WITH_SUBCOMMANDS.has(kept.join(":")) && SUBCOMMAND.test(word);
      if (!isName && !FLAGS_THAT_NAME.has([...kept, word].join(":"))) break;
      kept.push(word);
    }
    // The number of a redirected stream, as in 2>&1, is no argument.
    const others = rest.slice(kept.length - 1).filter((word) => !(word === "2" && command.includes("2>")));
    return { text: kept.join(" "), hadArguments: others.length > 0 };
  });
}
