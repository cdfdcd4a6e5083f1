import { createInterface, type Key } from "node:readline";
import { UserError } from "@bundlebox/core";
import type { Channel } from "@bundlebox/lib-turn";
import { isComma } from "@bundlebox/lib-turn/internal";
import { HISTORY_SIZE, openHistory } from "./history.ts";
import { outletOn } from "./outlet.ts";
import { openScreen } from "./screen.ts";

/** With this on, a terminal marks where pasted text starts and ends. */
const BRACKETED_PASTE = { on: "\u001B[?2004h", off: "\u001B[?2004l" };
const KEYS = "Ctrl-C ends a turn. ,quit or Ctrl-D leaves.";

export default {
  async serve(conversations, host) {
    const { stdin: input, stdout, stderr } = process;
    const output = stdout.isTTY ? stdout : stderr;
    if (!input.isTTY || !output.isTTY)
      throw new UserError("There is no terminal to talk in.", `Give a message: ${host.bin} chat "<message>"`);
    const history = openHistory(host);
    const editor = createInterface({
      input,
      output,
      prompt: "> ",
      history: history.lines,
      historySize: HISTORY_SIZE,
      signal: host.signal,
    });
    const screen = openScreen(editor, output, host.env);
    const turns = new Map<AbortController, Promise<void>>();
    const interrupt = (): void => turns.forEach((_, turn) => turn.abort());
    let pasted: string[] = [];
    let isPasting = false;

    async function take(text: string, turn: AbortController): Promise<void> {
      const { ended } = await conversations.receive(
        { channel: "terminal", chat: "main", text, isOperator: true },
        { ...outletOn(screen, isComma(text)), signal: turn.signal },
      );
      if (ended === "interrupted") screen.note("Interrupted.");
      if (text.trim() === ",help") screen.note(KEYS);
      turns.delete(turn);
      if (turns.size === 0) screen.ask();
    }

    input.prependListener("keypress", onKey);
    function onKey(_text: string | undefined, { name, ctrl }: Key): void {
      if (name === "paste-start" || name === "paste-end") isPasting = name === "paste-start";
      if (!ctrl) screen.beforeTyping();
    }
    editor.on("history", history.save);
    editor.on("line", (line) => {
      screen.afterLine();
      // Each line of a paste would otherwise be a message, or a command.
      if (isPasting) return void pasted.push(line);
      const text = [...pasted, line].join("\n");
      pasted = [];
      if (/^\s*,(?:quit|exit)\s*$/.test(text)) editor.close();
      else if (text.trim() !== "") {
        const turn = new AbortController();
        turns.set(turn, take(text, turn));
      } else if (turns.size === 0) screen.ask();
    });
    editor.on("SIGINT", () => {
      const isIdle = turns.size === 0;
      if (isIdle && editor.line === "" && pasted.length === 0) screen.note(KEYS);
      if (isIdle) {
        pasted = [];
        editor.write(null, { ctrl: true, name: "e" });
        editor.write(null, { ctrl: true, name: "u" });
        screen.ask();
      } else interrupt();
    });

    const closed = new Promise((resolve) => editor.once("close", resolve));
    if (screen.isCapable) output.write(BRACKETED_PASTE.on);
    screen.note(`,help lists the tools. ${KEYS}`);
    screen.ask();
    await closed;
    input.off("keypress", onKey);
    if (screen.isCapable) output.write(BRACKETED_PASTE.off);
    interrupt();
    await Promise.all(turns.values());
  },
} satisfies Channel;
