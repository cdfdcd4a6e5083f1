import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { decodeText } from "@bundlebox/lib-text";
import { openConversations, openTape, type TurnResult } from "@bundlebox/lib-turn";
import { AGENT_INPUT, isComma } from "@bundlebox/lib-turn/internal";

const MOST_PIPED_BYTES = 256 * 1024;

const input = {
  message: {
    type: "string",
    positional: true,
    summary: "One message, which may be piped in instead. With none, a prompt opens",
  },
  tape: { type: "string", summary: "The tape to start or take over, such as lane:<id>" },
  ...AGENT_INPUT,
} as const;

interface Chat {
  tape: string;
  workspace: string;
  /** Set when the workspace is this lane's worktree. */
  lane?: string;
  message?: string;
  agent?: string;
  model?: string;
}

/** `ended` is `left` after a conversation at the prompt. */
type Outcome = Pick<Chat, "tape" | "lane"> & { ended: TurnResult["ended"] | "left"; text: string };

const command: PlannedCommand<typeof input, Chat, Outcome> = {
  effect: "spend",
  atOnce: true,
  input,

  async plan({ tape: named, ...rest }, host) {
    const tape = named ?? ownTape(host);
    const place = tape.startsWith("lane:") && (await (await import("./lane.ts")).placeOfLane(host, tape));
    return { ...rest, tape, workspace: host.root, ...place };
  },
  renderPlan: () => "",

  async apply({ message, lane, ...options }, host) {
    const { name: tape } = await openTape(host, options.tape);
    const conversations = openConversations(host, options);
    const text = message ?? (host.stdin && (await readPiped(host)));
    if (text === undefined) {
      if (!process.stdin.isTTY)
        throw new UserError("There is no message, and no terminal to ask in.", "Give the message.");
      const terminal = await host.load("channels", "terminal");
      host.notify({ type: "info", text: `On the tape ${tape}, in ${options.workspace}.` });
      await terminal.serve(conversations, host);
      return { tape, lane, ended: "left", text: "" };
    }
    if (text.trim() === "")
      throw new UserError("The message is empty.", "Give it as an argument, or pipe it in.");
    const result = await conversations.receive(
      { channel: "terminal", chat: "main", text, isOperator: true },
      {
        send() {},
        show(progress) {
          if (progress.type !== "text" && !isComma(text))
            host.notify({
              type: "progress",
              key: "agent",
              text: progress.type === "tool-call" ? progress.tool : null,
            });
        },
      },
    );
    return { ...result, tape, lane };
  },

  render: ({ text }) => text.trimEnd(),
  // One turn prints only its answer, so that it can be piped.
  next({ ended, lane, tape }) {
    if (ended !== "left") return undefined;
    if (lane) return `finish ${lane}`;
    return /^[\w:/.@-]+$/.test(tape) ? `tape show ${tape}` : "tape show";
  },
  exitCode: ({ ended }) => (ended === "answered" || ended === "left" ? 0 : 1),
};

/** Worktrees share one ledger, and each has a conversation of its own. */
function ownTape({ root, mainRoot }: Host): string {
  return `terminal:${root === mainRoot ? "main" : path.basename(root).replaceAll("#", "-")}`;
}

async function readPiped(host: Host): Promise<string> {
  const text = decodeText(await readInput(host, "-", MOST_PIPED_BYTES))
    .replaceAll("\r\n", "\n")
    .trim();
  // A table with an unnamed first column starts with a comma too, and must not reach the shell.
  if (isComma(text) && text.includes("\n"))
    throw new UserError(
      "The piped text starts with a comma, but a piped command has only one line.",
      "Put a line of your own before it to send it to the model.",
    );
  return text;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    chat: typeof command;
  }
}
