import fs from "node:fs";
import path from "node:path";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { runProcess, shellArgv } from "@bundlebox/lib-process";
import { number } from "@bundlebox/lib-text";
import type { Action, Run } from "./context.ts";
import { MOST_BODY_BYTES, NoAnswer } from "./exchange.ts";
import { fillText, type Scope } from "./template.ts";
import { parseJson } from "./values.ts";

const SHOWN_LENGTH = 1000;
const TOO_LARGE = `over ${MOST_BODY_BYTES / 1024 ** 2} MiB`;

/** Values reach the shell as variables, so that nothing a server said is ever read as a command. */
export function shellAction(
  template: string,
  { root, env, signal, masker, corpus }: Run,
  scope: Scope,
): Action {
  const values: Record<string, string> = {};
  const command = fillText(template, scope, (value, offset) => {
    const name = `BB_VALUE_${Object.keys(values).length}`;
    values[name] = value;
    const quote = /^(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^'"\\])*(['"])?/s.exec(template.slice(0, offset))?.[1];
    return quote === '"' ? `\${${name}}` : `${quote ?? ""}"\${${name}}"${quote ?? ""}`;
  });
  const { timeout_ms } = corpus.persona;
  return {
    async perform() {
      const output = { stdout: [] as string[], stderr: [] as string[] };
      const started = performance.now();
      const { ended, exitCode, tail } = await runProcess({
        argv: shellArgv(command, env, { merged: false }),
        cwd: root,
        env: { ...env, ...values },
        timeoutSeconds: timeout_ms / 1000,
        maxOutputBytes: MOST_BODY_BYTES,
        signal,
        onLine: (line, stream) => output[stream].push(line),
      });
      signal.throwIfAborted();
      if (ended === "timeout")
        throw new NoAnswer("broken", `the command did not end in ${number(timeout_ms)} ms (timeout_ms)`);
      if (ended === "flood") throw new NoAnswer("broken", `the command printed ${TOO_LARGE}`);
      if (ended === "cannot-start") throw new Error(`the command cannot start: ${tail}`);
      const text = output.stdout.join("\n");
      return {
        text,
        json: parseJson(text),
        stderr: output.stderr.join("\n"),
        rc: exitCode,
        ms: performance.now() - started,
      };
    },
    request: () =>
      masker.show(
        [template, ...Object.values(values).map((value) => `with ${JSON.stringify(value)}`)].join("\n"),
        SHOWN_LENGTH,
      ),
    describe: ({ rc, text, stderr = "" }) =>
      [`exit code ${rc}`, masker.show(text, SHOWN_LENGTH), masker.show(stderr, SHOWN_LENGTH)]
        .filter(Boolean)
        .join("\n"),
  };
}

/** The file is never quoted, since it could be any file. */
export function staticAction(template: string, { root }: Run, scope: Scope): Action {
  const file = path.posix.normalize(fillText(template, scope).replaceAll("\\", "/"));
  if (file.startsWith("../")) throw new Error(`${file} lies outside the repository`);
  return {
    async perform() {
      const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
      if (stats && stats.size > MOST_BODY_BYTES) throw new Error(`${file} is ${TOO_LARGE}`);
      const text = stats?.isFile() ? readCheckoutFile(root, file) : undefined;
      if (text === undefined)
        throw new NoAnswer("broken", `${file} ${stats ? "is not a plain file" : "does not exist"}`);
      return { text, json: parseJson(text), ms: 0 };
    },
    request: () => `read ${file}`,
    describe: ({ text }) => `${number(text.length)} characters`,
  };
}
