const STRING = /f?(["'`])((?:\\.|(?!\1)[^\\])*)\1/g;
/** `${cart.total}`, `{cart=}`, `{cart:?}` or `{}`. Anything more in braces may be code. */
const PLAIN_SLOT = /\$?\{([\w$.]*) ?=?(?::[\w.#?<>]*)?\}/g;
const PLAIN_VALUES = /^[\w$\s.,+&:{}[\]]*$/;
/** `§` stands in for a string, so one after a name is a tagged template. */
const DOES_SOMETHING = /\.\.\.|\+\+|\b(?:await|yield|new|delete|for)\b|[\w\]]\s*§/;

export interface PlainArguments {
  /** The fixed text of each string. */
  words: string[];
  /** The variables that they read. */
  names: string[];
}

/** A call's arguments, provided that they are only strings and values whose reading can do nothing. */
export function plainArguments(call: string): PlainArguments | undefined {
  const start = call.startsWith("__import__") ? call.lastIndexOf("(") : call.indexOf("(");
  const inside = start < 0 ? "" : call.slice(start + 1).replace(/\);?$/, "");
  const [words, slots]: [string[], string[]] = [[], []];
  const values = inside
    .replaceAll(STRING, (_whole, _quote, text: string) => {
      words.push(text.replaceAll(PLAIN_SLOT, ""));
      for (const [, name = ""] of text.matchAll(PLAIN_SLOT)) slots.push(name);
      return "§";
    })
    .replaceAll(/JSON\.stringify\(([^()]*)\)/g, "$1")
    .replaceAll("?.", ".");
  if (
    words.some((text) => text.includes("{")) ||
    DOES_SOMETHING.test(values) ||
    !PLAIN_VALUES.test(values.replaceAll("§", ""))
  )
    return undefined;
  return {
    words,
    names: [values, ...slots].join(" ").match(/(?<![.\w$])[A-Za-z_$][\w$]*(?![\w$]|\s*:)/g) ?? [],
  };
}
