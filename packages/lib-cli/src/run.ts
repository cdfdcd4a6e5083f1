import fs from "node:fs";
import path from "node:path";
import { addAbortSignal } from "node:stream";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import {
  type Bundlebox,
  createBundlebox,
  type Environment,
  type Host,
  isUserError,
  messageOf,
  type View,
} from "@bundlebox/core";
import { stripControls } from "@bundlebox/lib-text";
import { type Globals, matchCommand, parseGlobals, parseInput } from "./arguments.ts";
import { complete, COMPLETE_WORD, completionScript } from "./completion.ts";
import { commandHelp, overview, verbHelp } from "./help.ts";
import { type Notices, openNotices, type Output, viewFor, withoutControls } from "./terminal.ts";

export interface CliOptions {
  /** The binary's name. */
  name: string;
  /** The distribution's folder: the dependencies in its package.json are the plugins. */
  root: string | URL;
  /** Further plugin folders. */
  plugins?: readonly string[];
  /** Stands in for the process, to run the command line inside another program. */
  embedded?: {
    argv: string[];
    cwd: string;
    env: Environment;
    stdout: Output;
    stderr: Output;
    stdin?: () => AsyncIterable<Uint8Array>;
    signal?: AbortSignal;
  };
}

type Surroundings = NonNullable<CliOptions["embedded"]>;

interface Session {
  host: Host;
  globals: Globals;
  surroundings: Surroundings;
  notices: Notices;
  view: View;
  print(text: string): void;
}

const INTERRUPTED = 130;

/** For the system's errors that any write can meet. */
const FIXES: Record<string, string> = {
  ENOSPC: "The disk is full. Make room, and run this again.",
  EDQUOT: "Your disk quota is used up. Make room, and run this again.",
  EROFS: "That folder is read-only. Run this in a checkout that can be written.",
  EACCES: "You lack the permission for that path. Check its owner and mode.",
};

/** Runs one command line. It returns the exit code, and sets it on the process unless embedded. */
export async function runCli(options: CliOptions): Promise<number> {
  const surroundings = options.embedded ?? takeOverProcess();
  const { argv, env, stdout, stderr, signal } = surroundings;
  const isCompleting = argv[0] === COMPLETE_WORD;
  const globals = parseGlobals(isCompleting ? [] : argv);
  const errorView = viewFor(options.name, stderr, env);
  const notices = await openNotices(stderr, errorView, globals.quiet);
  const print = (text: string): void => {
    notices.close();
    if (text) stdout.write(`${text}\n`);
  };
  const root = options.root instanceof URL ? fileURLToPath(options.root) : options.root;
  const [first] = globals.words;
  const isAboutItself =
    first === undefined || first === "help" || first === "completion" || globals.help || globals.version;

  let host: Bundlebox | undefined;
  let exitCode = 0;
  try {
    host = await createBundlebox({
      bin: options.name,
      distribution: root,
      plugins: options.plugins,
      cwd: path.resolve(surroundings.cwd, globals.cwd ?? "."),
      env,
      signal,
      stdin: surroundings.stdin,
      debug: globals.debug,
      onNotice: notices.show,
      skipConfig: isAboutItself,
    });
    const session = { host, globals, surroundings, notices, view: viewFor(options.name, stdout, env), print };
    if (isCompleting) print((await complete(host, argv.slice(1))).join("\n"));
    else if (isAboutItself) print(await describeItself(session, root));
    else exitCode = await runCommand(session);
  } catch (error) {
    notices.close();
    const { message, fix } = signal?.aborted ? { message: "Interrupted.", fix: "" } : explained(error);
    notices.print(`${errorView.bad("error:")} ${stripControls(message)}${fix && `\n${stripControls(fix)}`}`);
    if (globals.debug) notices.print(inspect(error));
    if (globals.json) print(JSON.stringify({ error: { message, fix } }));
    const isRed = isUserError(error) && "exitCode" in error && error.exitCode === 1;
    exitCode = signal?.aborted ? INTERRUPTED : isRed ? 1 : 2;
  } finally {
    host?.close();
  }
  if (!options.embedded) process.exitCode = exitCode;
  return exitCode;
}

async function describeItself({ host, globals, surroundings, view }: Session, root: string): Promise<string> {
  const about = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8")) as Record<
    string,
    string
  >;
  if (globals.version) return about.version ?? "unknown";
  const words = globals.words[0] === "help" ? globals.words.slice(1) : globals.words;
  if (words[0] === "completion") {
    if (globals.help)
      return `${host.bin} completion [bash|zsh|fish]\n\nPrints a script to source from your shell's start-up file.`;
    return completionScript(host.bin, words[1] ?? path.basename(host.env.SHELL ?? "bash"));
  }
  if (words.length === 0) return overview(host, about.description ?? "", view);
  const [verb = ""] = words;
  const family = words.length === 1 ? verbHelp(host, verb, view) : "";
  const isCommand = host
    .list("commands")
    .some(({ name, aliases }) => name === verb || aliases?.includes(verb));
  if (family && !isCommand) return family;
  const width = Math.min(surroundings.stdout.columns || 100, 110);
  const own = await commandHelp(host, matchCommand(host, words).name, width);
  return family ? `${own.replace(/\s*See also: [^]*$/, "")}\n\n${family}` : own;
}

async function runCommand({ host, globals, surroundings, notices, view, print }: Session): Promise<number> {
  for (const { plugin, message, fix } of host.problems) {
    notices.show({ type: "warning", text: `The plugin ${plugin} was not loaded: ${message} ${fix}` });
  }
  const { name, wordCount } = matchCommand(host, globals.words);
  const command = await host.load("commands", name);
  const { input, apply } = parseInput(host, command, surroundings.argv, wordCount);
  const planned = "plan" in command ? command : undefined;

  let hasActed = false;
  const data = await host.call(name, input, {
    apply,
    // --apply is consent to the commands in the plan, so the plan is shown even with --quiet.
    onPlan(plan) {
      hasActed = true;
      const text = planned?.renderPlan(
        withoutControls(plan),
        viewFor(host.bin, surroundings.stderr, host.env),
      );
      if (text) notices.print(`${text}\n`);
    },
  });

  const onlyPlanned = hasActed ? undefined : planned;
  if (globals.json) print(JSON.stringify(data, null, surroundings.stdout.isTTY ? 2 : undefined));
  else {
    const clean = withoutControls(data);
    print(onlyPlanned ? onlyPlanned.renderPlan(clean, view) : command.render(clean, view));
    const next = onlyPlanned ? onlyPlanned.nextAfterPlan?.(clean) : command.next?.(clean);
    // A smaller distribution may lack the command that would come next.
    const isOffered = host.list("commands").some((entry) => `${next} `.startsWith(`${entry.name} `));
    if (isOffered) print(`\n${view.dim("Next:")} ${host.bin} ${next}${await cwdFlag(globals)}`);
  }
  if (host.signal.aborted && !command.endsBySignal) return INTERRUPTED;
  return onlyPlanned ? 0 : (command.exitCode?.(data) ?? 0);
}

async function cwdFlag({ cwd }: Globals): Promise<string> {
  if (cwd === undefined) return "";
  const { commandLine } = await import("@bundlebox/lib-process");
  return ` --cwd ${stripControls(commandLine([cwd]))}`;
}

function explained(error: unknown): { message: string; fix: string } {
  // Parsers pass on the engine's words for input that is too deep for them.
  if (isUserError(error))
    return {
      message: error.message.replace("Maximum call stack size exceeded", "it is nested too deeply"),
      fix: error.fix,
    };
  const fix = FIXES[(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
  return { message: messageOf(error), fix: fix ?? "Run again with --debug for the stack trace." };
}

function takeOverProcess(): Surroundings {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    // The first signal lets lanes save their work, and a second has its usual effect. The listener outstays
    // the first, since a library that found itself the only listener would end the process.
    process.on(signal, function interrupt() {
      interruption.abort();
      setImmediate(() => process.off(signal, interrupt));
    });
  }
  for (const stream of [process.stdout, process.stderr]) {
    // A reader that has left, as `| head` does, is no reason to drop a running lane.
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
    });
  }
  return {
    argv: process.argv.slice(2),
    cwd: process.cwd(),
    env: process.env,
    stdout: process.stdout,
    stderr: process.stderr,
    stdin: isatty(0) ? undefined : () => addAbortSignal(interruption.signal, process.stdin),
    signal: interruption.signal,
  };
}
