/** A real token count. The vocabulary is large, so it loads only when a benchmark asks for it. */
export async function loadO200k(): Promise<(text: string) => number> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  // Source that spells a special token is still plain text.
  return (text) => countTokens(text, { disallowedSpecial: new Set() });
}
