import fs from "node:fs";
import path from "node:path";
import { type Host, type PlannedCommand, suggest, UserError } from "@bundlebox/core";
import { recordEpisode } from "@bundlebox/lib-learning";
import { commandLine, runProcess } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { findScripts, type Script } from "./find.ts";

const input = {
  words: {
    type: "list",
    positional: true,
    required: true,
    summary: 'The script\'s tag, then after "--" its arguments',
  },
  timeout: { type: "integer", min: 1, default: 1800, summary: "The most seconds that it may take" },
} as const;

interface Launch {
  tag: string;
  args: string[];
  argv: string[];
  produces: string[];
  timeout: number;
}

interface Ran {
  tag: string;
  exitCode: number | null;
  /** The end of its output, masked. */
  output: string;
  failure: string | null;
}

const command: PlannedCommand<typeof input, Launch, Ran> = {
  effect: "write",
  input,

  async plan({ words: [name = "", ...args], timeout }, host) {
    const scripts = await findScripts(host);
    const script = scripts.find(({ tag }) => tag === name.toLowerCase());
    if (!script)
      throw new UserError(
        `No script has the tag "${name}".`,
        suggest(
          name,
          scripts.map(({ tag }) => tag),
        ),
      );
    refuseIfUnready(host, script);
    const { tag, interpreter, produces } = script;
    return { tag, args, argv: [...interpreter, `./${script.path}`, ...args], produces, timeout };
  },
  renderPlan: ({ argv }) => `To run: ${maskSecrets(commandLine(argv))}`,
  nextAfterPlan: ({ tag, args }) =>
    maskSecrets(commandLine(["scripts", "run", tag, "--apply", ...(args.length > 0 ? ["--", ...args] : [])])),

  async apply({ tag, argv, produces, timeout }, host) {
    const started = performance.now();
    const { ended, exitCode, tail } = await runProcess({
      argv,
      cwd: host.root,
      env: { ...host.env, ...(host.unattended && { BB_UNATTENDED: "1" }) },
      timeoutSeconds: timeout,
      signal: host.signal,
    });
    const absent = produces.find((file) => !fs.existsSync(path.resolve(host.root, file)));
    const [failure = null] = [
      ended !== "exited" && (ended === "timeout" ? `it took over ${timeout} s` : ended),
      exitCode !== 0 && `it exited with ${exitCode ?? "a signal"}`,
      absent !== undefined && `it did not produce ${absent}`,
    ].filter((reason) => reason !== false);
    const seconds = Math.round(performance.now() - started) / 1000;
    recordEpisode(host, {
      kind: "script",
      verb: tag,
      status: failure ? "failed" : "ran",
      why: failure ?? undefined,
      seconds,
    });
    return { tag, exitCode, output: maskSecrets(tail).trimEnd(), failure };
  },
  render: ({ tag, output, failure }, view) =>
    [output, failure ? `${view.bad("failed")}  ${tag}: ${failure}` : `${view.good("ran")}  ${tag}`]
      .filter(Boolean)
      .join("\n\n"),
  exitCode: ({ failure }) => (failure ? 1 : 0),
};

function refuseIfUnready({ unattended, consent, bin }: Host, script: Script): void {
  const { path: file, problems, missing, safe, digest } = script;
  if (problems.length > 0)
    throw new UserError(`${file}: ${problems.join("; ")}.`, "Correct it, and run this again.");
  if (missing.length > 0)
    throw new UserError(
      `${file} needs ${missing.join(", ")}, and was not started.`,
      "Provide what it needs.",
    );
  if (unattended && !safe)
    throw new UserError(
      `${file} is not marked to run unattended.`,
      'Run it yourself, or give it "@safe true".',
    );
  if (unattended && !consent.has(digest))
    throw new UserError(
      `${file} has no consent to run unattended.`,
      `Read it, then run "${bin} trust --apply".`,
    );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "scripts run": typeof command;
  }
}
