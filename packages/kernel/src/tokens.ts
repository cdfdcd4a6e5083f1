// Tokenizers cut mostly where the kind of character changes, so a cost for each pair of
// neighbouring kinds predicts their count closely, with no vocabulary to load.
import weights from "./token-weights.json" with { type: "json" };

/** Each kind is the characters that match it and no earlier one. */
const KINDS: readonly RegExp[] = [
  /[aeiou]/,
  /[a-z]/,
  /[A-Z]/,
  /\d/,
  / /,
  /[\n\r]/,
  /\t/,
  /_/,
  /[.,:;]/,
  /["'`]/,
  /[()[\]{}]/,
  /[-=*#~]/,
  /[!-~]/,
  /[\u0080-\u036F\u1E00-\u1EFF]/,
  /[\u0400-\u052F]/,
  /[\u0370-\u1FFF]/,
  /[\u3040-\u30FF]/,
  /[\u3400-\u9FFF]/,
  /[\uAC00-\uD7AF]/,
  /[^]/,
];

export const KIND_COUNT = KINDS.length;
const LINE_END = 5;
const UNSEEN = 255;

/** Thousandths of a token for each pair of kinds, row by row; fitted by `benchmarks/fit-token-weights.js`. */
export const PAIR_COSTS: readonly number[] = weights.flatMap((row) => row.split(" ").map(Number));

// Filled as characters are met: matching all 65,536 up front would slow every start.
const kindByUnit = new Uint8Array(0x10000).fill(UNSEEN);

export function kindOf(codeUnit: number): number {
  if (kindByUnit[codeUnit] === UNSEEN) {
    const character = String.fromCharCode(codeUnit);
    kindByUnit[codeUnit] = KINDS.findIndex((kind) => kind.test(character));
  }
  return kindByUnit[codeUnit] ?? 0;
}

/** Calls back with the index in `PAIR_COSTS` of each pair of neighbours. */
export function forEachPair(text: string, visit: (pair: number) => void): void {
  let previous = LINE_END;
  for (let index = 0; index < text.length; index++) {
    const kind = kindOf(text.charCodeAt(index));
    visit(previous * KIND_COUNT + kind);
    previous = kind;
  }
}

export function estimateTokens(text: string): number {
  let thousandths = 0;
  forEachPair(text, (pair) => (thousandths += PAIR_COSTS[pair] ?? 0));
  return Math.ceil(thousandths / 1000);
}

/** The whole model, for the native kernel. */
export function tokenModel(): { kinds: Uint8Array; kindCount: number; firstKind: number; costs: number[] } {
  const kinds = kindByUnit.map((_, codeUnit) => kindOf(codeUnit));
  return { kinds, kindCount: KIND_COUNT, firstKind: LINE_END, costs: [...PAIR_COSTS] };
}
