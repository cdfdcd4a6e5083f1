const LEAST_WORDS = 4;
/** Scripts that are written without spaces. About two of their characters make a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}/gu;
const CODE_NAME = /\w[_/.]\w|[a-z][A-Z]/;

/**
 * Goes by form alone, since a list of verbs would fit one language. Whether the words concern this
 * repository is left to the ranker's confidence.
 */
export function isTaskLike(prompt: string): boolean {
  const text = prompt.trim().slice(0, 2000);
  // A slash command, or a notice that the agent has sent to itself.
  if (/^(?:\/[\w:-]+(?:\s|$)|<[\w-]+>)/.test(text)) return false;
  const words = text.replaceAll(UNSPACED, " x ").match(/\S+/g)?.length ?? 0;
  return words >= LEAST_WORDS || (words >= 2 && CODE_NAME.test(text));
}
