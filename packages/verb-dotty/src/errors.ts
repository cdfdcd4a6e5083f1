// The errors in a page's console. Turning these domains on replays what was logged before we attached.
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";
import type { CDPSession } from "puppeteer-core";

const MOST = { kinds: 100, length: 500, read: 10_000 };

export interface PageError {
  text: string;
  count: number;
}

export interface PageErrors {
  /** Those since the last call. */
  take(): PageError[];
}

export async function listenForErrors(session: CDPSession): Promise<PageErrors> {
  const counts = new Map<string, number>();
  const note = (message: string, place: string | undefined): void => {
    const full = `${message.slice(0, MOST.read).split("\n")[0]}${place ? ` (${place})` : ""}`;
    const text = counts.has(full) || counts.size < MOST.kinds ? full : "Further errors";
    counts.set(text, (counts.get(text) ?? 0) + 1);
  };
  session.on("Runtime.exceptionThrown", ({ exceptionDetails: { text, exception, url, lineNumber } }) =>
    note(`${text} ${exception?.description ?? exception?.value ?? ""}`, url && `${url}:${lineNumber + 1}`),
  );
  session.on("Runtime.consoleAPICalled", ({ type, args }) => {
    if (type === "error" || type === "assert")
      note(args.map(({ value, description }) => description ?? String(value)).join(" "), undefined);
  });
  session.on("Log.entryAdded", ({ entry: { level, text, url } }) => {
    // The browser asks for an icon by itself.
    if (level === "error" && !url?.endsWith("/favicon.ico")) note(text, url?.slice(0, MOST.read));
  });
  await Promise.all([session.send("Runtime.enable"), session.send("Log.enable")]);
  return {
    take() {
      const errors = [...counts].map(([text, count]) => ({
        text: clip(maskSecrets(text), MOST.length),
        count,
      }));
      counts.clear();
      return errors;
    },
  };
}
