import { type Host, UserError } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { decodeText } from "@bundlebox/lib-text";

const MAX_BYTES = 1024 * 1024;

export async function readProse(host: Host, source: string): Promise<{ bytes: Buffer; text: string }> {
  const bytes = await readInput(host, source, MAX_BYTES);
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new UserError(`${source} is not text.`, "Save it as UTF-8.");
  return { bytes, text };
}
