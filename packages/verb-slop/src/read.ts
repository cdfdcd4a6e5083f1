import { type Host, UserError } from "@bundlebox/core";
import { checkMarkdown, readInput } from "@bundlebox/lib-input";
import { decodeText } from "@bundlebox/lib-text";
import { LINE_END } from "./prose.ts";

// The Markdown parser takes quadratic time over some long runs of marks.
const MAX_BYTES = 256 * 1024;
const LONGEST_LINE = 10_000;

export async function readProse(host: Host, source: string): Promise<{ bytes: Buffer; text: string }> {
  const bytes = await readInput(host, source, MAX_BYTES);
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new UserError(`${source} is not text.`, "Save it as UTF-8.");
  const long = text.split(LINE_END).findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0)
    throw new UserError(
      `${source}:${long + 1}: the line is over 10,000 characters.`,
      "Wrap it, or leave it out.",
    );
  checkMarkdown(source, text);
  return { bytes, text };
}
