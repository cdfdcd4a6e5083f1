// The index cuts Chinese and Japanese into pairs of characters, and most code is named in English.
import glossary from "./glossary.json" with { type: "json" };

const CJK = /[\u3040-\u30FF\u3400-\u9FFF]/;
const GRAMMAR = /^[\u3040-\u309F]+$/;

/** Puts spaces between words, so that no pair of characters straddles two, and drops Japanese particles. */
export function spaceWords(text: string): string {
  if (!CJK.test(text)) return text;
  const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
  return text.replaceAll(/[\u3040-\u30FF\u3400-\u9FFF]{1,200}/g, (run) => {
    const words = Array.from(segmenter.segment(run), ({ segment }) =>
      GRAMMAR.test(segment) ? " " : segment,
    );
    // The dictionary lacks many technical words and leaves them as single characters, which stay joined.
    return ` ${words.map((word) => (word.length > 1 ? ` ${word} ` : word)).join("")} `;
  });
}

/** The English for each programming word in the text. */
export function englishFor(text: string): string {
  if (!CJK.test(text)) return "";
  const english = new Map(
    Object.entries(glossary).flatMap(([meaning, words]) =>
      words.split(" ").map((word) => [word, meaning] as const),
    ),
  );
  const longestFirst = [...english.keys()].toSorted((a, b) => b.length - a.length);
  return (text.match(new RegExp(longestFirst.join("|"), "g")) ?? [])
    .map((word) => english.get(word))
    .join(" ");
}
