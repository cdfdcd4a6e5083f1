// The agent writes while the user may be typing. Output waits for a line that is half typed, so neither garbles the other.
import { clearScreenDown, cursorTo, type Interface, moveCursor } from "node:readline";
import type { Environment } from "@bundlebox/core";
import { stripControls } from "@bundlebox/lib-text";
import colors from "picocolors";

export interface Screen {
  /** False for a terminal that knows no escapes. */
  isCapable: boolean;
  stream(text: string): void;
  /** Text on lines of its own. */
  say(text: string): void;
  note(text: string): void;
  ask(): void;
  beforeTyping(): void;
  afterLine(): void;
}

export function openScreen(editor: Interface, output: NodeJS.WriteStream, env: Environment): Screen {
  const isCapable = env.TERM !== "dumb";
  const { dim } = colors.createColors(isCapable && !env.NO_COLOR);
  let held = "";
  let isMidLine = false;
  let isAsking = false;
  let isClosed = false;

  function flush(): void {
    if (held === "") return;
    if (isAsking && isCapable) {
      moveCursor(output, 0, -editor.getCursorPos().rows);
      cursorTo(output, 0);
      clearScreenDown(output);
      // The editor would climb back over the rows that it last drew.
      Object.assign(editor, { prevRows: 0 });
    } else if (isAsking) output.write("\n");
    isAsking = false;
    output.write(held);
    held = "";
  }
  function write(text: string): void {
    if (text === "") return;
    held += text;
    isMidLine = !text.endsWith("\n");
    if (!isAsking || editor.line === "") flush();
  }
  const writeLines = (text: string): void => write(`${isMidLine ? "\n" : ""}${text}\n`);
  function ask(): void {
    if (isMidLine) write("\n");
    flush();
    if (isClosed) return;
    isAsking = true;
    editor.prompt(true);
  }
  editor.once("close", () => {
    if (isAsking) output.write("\n");
    [isClosed, isAsking] = [true, false];
    flush();
  });

  return {
    isCapable,
    stream: (text) => write(stripControls(text)),
    say: (text) => writeLines(stripControls(text).trimEnd()),
    note: (text) => writeLines(dim(stripControls(text))),
    ask,
    beforeTyping() {
      if (!isAsking) ask();
    },
    afterLine() {
      isAsking = false;
      flush();
    },
  };
}
