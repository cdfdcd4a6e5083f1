import fs from "node:fs";
import path from "node:path";
import { type Command, type Host, messageOf, type SkippedFile, UserError } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { resolvePaths } from "@bundlebox/lib-brief";
import { type Index, openIndex } from "@bundlebox/lib-index";
import { count, decodeText, indent, number, table } from "@bundlebox/lib-text";

const MOST_BYTES = 16 * 1024 * 1024;

const input = {
  paths: {
    type: "list",
    positional: true,
    summary: "Files, folders, or - for standard input; the whole repository if none is given",
  },
  top: { type: "integer", min: 0, default: 10, summary: "How many of the largest files to list" },
} as const;

interface Estimate {
  /** An estimate of the o200k count. */
  tokens: number;
  fileCount: number;
  largest: { path: string; tokens: number }[];
  /** Not in the total. */
  skipped: SkippedFile[];
}

const command: Command<typeof input, Estimate> = {
  effect: "read",
  input,

  async run({ paths = [], top }, host) {
    const tokensByPath = new Map<string, number>();
    const skipped = new Set<SkippedFile>();
    let index: Index | undefined;
    for (const given of new Set(paths.length > 0 ? paths : [host.root])) {
      const absolute = path.resolve(host.cwd, given);
      const relative = path.relative(host.root, absolute).replaceAll("\\", "/");
      // A file that is named is counted whether git lists it or not.
      if (given === "-") tokensByPath.set("-", await tokensIn("Standard input", pipedInto(host)));
      else if (fs.existsSync(absolute) && fs.statSync(absolute).isFile())
        tokensByPath.set(relative, await tokensIn(given, fs.createReadStream(absolute)));
      else {
        index ??= await openIndex(host);
        const isInside = (file: { path: string }): boolean =>
          !relative || file.path.startsWith(`${relative}/`);
        const left = index.skipped.filter(isInside);
        const files = index.files.filter(isInside);
        // This explains a path that names nothing.
        if (relative && files.length + left.length === 0) resolvePaths(host, index, [given]);
        for (const file of files) tokensByPath.set(file.path, file.tokens);
        for (const file of left) skipped.add(file);
      }
    }
    const files = [...tokensByPath].map(([name, tokens]) => ({ path: name, tokens }));
    return {
      tokens: files.reduce((sum, { tokens }) => sum + tokens, 0),
      fileCount: files.length,
      largest: files.toSorted((a, b) => b.tokens - a.tokens).slice(0, top),
      skipped: [...skipped].filter((file) => !tokensByPath.has(file.path)),
    };
  },

  render({ tokens, fileCount, largest, skipped }, view) {
    const reasons = [...new Set(skipped.map(({ reason }) => reason))].map(
      (reason) => `${number(skipped.filter((file) => file.reason === reason).length)} ${reason}`,
    );
    const rows = largest.map((file) => [number(file.tokens), file.path]);
    return [
      `About ${view.bold(count(tokens, "token"))} in ${count(fileCount, "file")} (estimated, o200k)`,
      fileCount > 1 && rows.length > 0 && `Largest\n${indent(table(rows))}`,
      reasons.length > 0 && view.dim(`Not counted: ${reasons.join(", ")}`),
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: () => "context <paths>",
};

function pipedInto({ stdin, bin }: Host): AsyncIterable<Uint8Array> {
  if (!stdin) throw new UserError("Nothing is piped in.", `For example: git diff | ${bin} tokens estimate -`);
  return stdin();
}

async function tokensIn(name: string, stream: AsyncIterable<Uint8Array>): Promise<number> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_BYTES) break;
    }
  } catch (cause) {
    throw new UserError(`${name} cannot be read: ${messageOf(cause)}`, "Check its permissions.", { cause });
  }
  if (size > MOST_BYTES) throw new UserError(`${name} is over 16 MiB.`, "Estimate it in parts.");
  const text = decodeText(Buffer.concat(chunks));
  if (text.includes("\0")) throw new UserError(`${name} is binary.`, "Only text has tokens; leave it out.");
  return estimateTokens(text);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tokens estimate": typeof command;
  }
}
