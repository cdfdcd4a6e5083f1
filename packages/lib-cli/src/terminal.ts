import type { Environment, Notice, View } from "@bundlebox/core";
import { clip, stripControls } from "@bundlebox/lib-text";
import colors from "picocolors";

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

export function viewFor(bin: string, output: Output, env: Environment): View {
  const { bold, dim, green, yellow, red } = colors.createColors(
    Boolean(output.isTTY) && !env.NO_COLOR && env.TERM !== "dumb",
  );
  return { bin, bold, dim, good: green, warn: yellow, bad: red };
}

/** Cleans every string in a result, keys too, before a renderer adds its own colours. */
export function withoutControls<Data>(data: Data): Data {
  if (data === undefined) return data;
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) => {
    if (typeof value === "string") return stripControls(value);
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [stripControls(key), item]));
  }) as Data;
}

export interface Notices {
  show(notice: Notice): void;
  /** Prints above the live lines. */
  print(text: string): void;
  close(): void;
}

/** On a terminal, progress is one live line for each key. Elsewhere, each change is a line of its own. */
export async function openNotices(stderr: Output, view: View, quiet: boolean): Promise<Notices> {
  const live =
    stderr.isTTY && !quiet
      ? (await import("log-update")).createLogUpdate(stderr as NodeJS.WriteStream, { showCursor: true })
      : undefined;
  const active = new Map<string, { text: string; since: number }>();
  let ticker: NodeJS.Timeout | undefined;

  const draw = (): void => {
    const lines = [...active].map(([key, { text, since }]) => {
      const seconds = Math.floor((Date.now() - since) / 1000);
      const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      return `${view.bold(key)} ${view.dim(clock)} ${clip(text, (stderr.columns || 80) - key.length - 10)}`;
    });
    if (lines.length > 0) live?.(lines.join("\n"));
    else live?.clear();
  };
  const print = (text: string): void => {
    live?.clear();
    stderr.write(`${text}\n`);
    if (live) draw();
  };

  const progress = (key: string, raw: string | null): void => {
    const earlier = active.get(key);
    const text = raw === null ? null : stripControls(raw).replaceAll(/\s+/g, " ");
    if (text === null) active.delete(key);
    else active.set(key, { text, since: earlier?.since ?? Date.now() });
    if (live) {
      ticker ??= setInterval(draw, 1000).unref();
      draw();
    } else if (text !== null && text !== earlier?.text) print(`${key}: ${text}`);
  };

  return {
    print,
    show(notice) {
      if (notice.type === "warning") print(`${view.warn("warning:")} ${stripControls(notice.text)}`);
      else if (quiet) return;
      else if (notice.type === "info") print(stripControls(notice.text));
      else progress(notice.key, notice.text);
    },
    close() {
      clearInterval(ticker);
      active.clear();
      live?.clear();
    },
  };
}
