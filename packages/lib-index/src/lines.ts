import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { splitLines } from "@bundlebox/lib-text";
import type { Index } from "./types.ts";

/** The lines of each file with secrets masked. A file that exists to hold secrets is left out. */
export async function readMaskedLines(index: Index, paths: string[]): Promise<Map<string, string[]>> {
  const allowed = [...new Set(paths)].filter((path) => !isSecretFile(path));
  const texts = await index.read(allowed);
  return new Map(allowed.map((path, at) => [path, splitLines(maskSecrets(texts[at] ?? "", path))]));
}
