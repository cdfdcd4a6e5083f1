import fs from "node:fs";
import path from "node:path";
import { type Host, isUserError, messageOf, UserError } from "@bundlebox/core";

/** The bytes of a file that the user named, or with "-", of standard input. */
export async function readInput({ cwd, stdin }: Host, source: string, maxBytes: number): Promise<Buffer> {
  if (source === "-" && !stdin)
    throw new UserError("Nothing was given to read.", "Name a file, or pipe the text in.");
  const name = source === "-" ? "Standard input" : source;
  const chunks: Uint8Array[] = [];
  let total = 0;
  try {
    for await (const chunk of source === "-" && stdin
      ? stdin()
      : fs.createReadStream(path.resolve(cwd, source))) {
      if ((total += chunk.length) > maxBytes)
        throw new UserError(`${name} is over ${maxBytes / 1024} KiB.`, "Give a part of it.");
      chunks.push(chunk);
    }
  } catch (error) {
    throw isUserError(error)
      ? error
      : new UserError(`${name} cannot be read: ${messageOf(error)}`, "Check its path.");
  }
  return Buffer.concat(chunks);
}
