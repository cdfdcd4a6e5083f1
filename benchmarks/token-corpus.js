// The text of a repository as the index sees it: no binary, minified or huge files.
import { fileURLToPath } from "node:url";
import { createBundlebox } from "@bundlebox/core";
import { openIndex } from "@bundlebox/lib-index";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

const AS_PLAIN_TEXT = { disallowedSpecial: new Set() };

/** @param {string} text */
export const o200k = (text) => countTokens(text, AS_PLAIN_TEXT);

/** @param {string} folder */
export async function readRepository(folder) {
  const distribution = fileURLToPath(new URL("../packages/cli", import.meta.url));
  const index = await openIndex(await createBundlebox({ cwd: folder, distribution }));
  const texts = await index.read(index.files.map(({ path }) => path));
  return index.files
    .map(({ path, tokens }, at) => ({ path, tokens, text: texts[at] ?? "" }))
    .filter(({ text }) => text !== "");
}
