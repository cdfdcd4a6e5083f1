import { clip } from "@bundlebox/lib-text";
import type { Outlet } from "@bundlebox/lib-turn";
import type { Screen } from "./screen.ts";

const LONGEST_NOTE = 160;

/** Shows one turn as it happens. A comma command shows only its result. */
export function outletOn(screen: Screen, isCommand: boolean): Outlet {
  let streamed = "";
  const note = (text: string): void => screen.note(`  ${clip(text.replaceAll(/\s+/g, " "), LONGEST_NOTE)}`);
  return {
    send(text) {
      if (!streamed.trimEnd().endsWith(text.trim())) screen.say(text);
    },
    show(progress) {
      if (isCommand) return;
      if (progress.type === "text") {
        streamed += progress.text;
        screen.stream(progress.text);
        return;
      }
      streamed = "";
      if (progress.type === "tool-call") note(`${progress.tool} ${JSON.stringify(progress.input)}`);
      else if (progress.isError) note(`${progress.tool} failed: ${progress.text}`);
    },
  };
}
