import { expect, onTestFinished } from "vitest";
import { BIN } from "./bb.ts";
import { start } from "./processes.ts";

/** Runs bb in a real pseudo-terminal, which util-linux's `script` provides. */
export function inTerminal(repo, words: string) {
  const line = `exec '${process.execPath}' '${BIN}' ${words}`;
  const { child, output, done } = start("script", ["--quiet", "--return", "--command", line, "/dev/null"], {
    cwd: repo.root,
    env: { ...repo.env, TERM: "xterm", NO_COLOR: "1" },
    stdio: "pipe",
  });
  onTestFinished(() => void child.kill());
  let seen = 0;
  return {
    done,
    type: (keys: string) => child.stdin.write(keys),
    /** Waits for text that comes after all that was waited for so far. */
    async shows(text: string) {
      await expect.poll(() => output.stdout.slice(seen), { timeout: 60_000 }).toContain(text);
      seen = output.stdout.indexOf(text, seen) + text.length;
    },
  };
}
