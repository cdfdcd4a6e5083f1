import { fileURLToPath } from "node:url";
import { type Host, UserError } from "@bundlebox/core";
import { matchCommand, parseGlobals, parseInput } from "@bundlebox/lib-cli/internal";
import { ownPlugins } from "@bundlebox/lib-process";
import { isSecretFile } from "@bundlebox/lib-secrets";
import type { ToolContext } from "@bundlebox/lib-turn";
import { defineTool, wordsOf } from "@bundlebox/lib-turn/internal";
import { capture } from "./capture.ts";
import { placeIn } from "./workspace.ts";

const TIMEOUT_SECONDS = 300;
/** Open to everyone, as are the commands that plugins offer over MCP. Others can show tapes and sessions. */
const ALSO_OPEN = { "git status": [], "lanes list": [], gates: [], "arc lookup": ["names"] };

export const bb = defineTool({
  name: "bb",
  summary:
    "Run a read-only bundlebox command: `pinpoint TASK` locates code, `arc lookup NAME`, `snapgen skeleton FILE`, `snapgen callers NAME`, `gates`, `findings`, `help`",
  effect: "read",
  input: { command: { type: "string", positional: true, required: true, summary: "The words after bb" } },
  async run({ command }, context) {
    const { host, workspace, signal } = context;
    const typed = wordsOf(command);
    const argv = typed[0] === host.bin ? typed.slice(1) : typed;
    await permit(argv, context);
    const plugins = ownPlugins(host);
    const root = host.distribution ?? fileURLToPath(new URL("..", import.meta.url));
    return capture({
      argv: [process.execPath, fileURLToPath(new URL("cli.js", import.meta.url)), ...argv],
      cwd: workspace,
      env: { ...host.env, NO_COLOR: "1" },
      input: JSON.stringify({ name: host.bin, root, plugins }),
      timeoutSeconds: TIMEOUT_SECONDS,
      signal,
    });
  },
});

async function permit(argv: string[], { host, workspace, message }: ToolContext): Promise<void> {
  const { cwd, help, words } = parseGlobals(argv);
  if (cwd !== undefined) throw new UserError("Commands run in the workspace.", "Leave out --cwd.");
  if (argv.length === 0 || argv[0] === "help") return;
  const { name, wordCount } = matchCommand(host, words);
  if (help) return;
  const command = await host.load("commands", name);
  if (command.effect !== "read")
    throw new UserError(
      `"${name}" would ${command.effect}, and this tool only reads.`,
      "Run it in a terminal.",
    );
  if (message.isOperator) return;

  const open = openInputs(host).get(name);
  const { input } = parseInput(host, command, argv, wordCount);
  if (!open || Object.keys(input).some((key) => !open.includes(key)))
    throw new UserError(
      `Only an operator may run "${name}"${open ? " with those flags" : ""}.`,
      "Ask one of them.",
    );
  // Which inputs are paths is each command's own business, so every value is held to the rule.
  for (const value of Object.values(input).flat()) {
    if (typeof value === "string" && isSecretFile(placeIn(workspace, value).name))
      throw new UserError(`${value} holds credentials.`, "Such files are never quoted.");
  }
}

function openInputs(host: Host): Map<string, string[]> {
  const open = new Map<string, string[]>(Object.entries(ALSO_OPEN));
  for (const { command, bare, arguments: named = {} } of host.list("tools")) {
    if (bare) open.set(bare, []);
    open.set(
      command,
      Object.values(named).flatMap(({ input }) => input ?? []),
    );
  }
  return open;
}
