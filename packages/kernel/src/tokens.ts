// Whether a tokenizer cuts at a character depends mostly on the few before it. So each character is
// charged a fitted weight for its script and for each run of up to four that ends with it. Runs are
// hashed into one small table, which leaves no vocabulary to load. Mirrored by kernel-native/rust/tokens.rs.
import fs from "node:fs";

export const TOKEN_MODEL = {
  /** Little-endian 16-bit weights, written by `benchmarks/fit-token-weights.js`. */
  file: new URL("../token-weights.bin", import.meta.url),
  slots: 1 << 16,
  weightOfOneToken: 1024,
  slotsPerCharacter: 5,
} as const;

const MIX = 0x9e3779b1 | 0;
const ZERO = 0x30;

let weights: Int16Array | undefined;

export function tokenWeights(): Int16Array {
  return (weights ??= new Int16Array(new Uint8Array(fs.readFileSync(TOKEN_MODEL.file)).buffer));
}

/** The slots of the table that each character is charged. */
export function tokenSlotsOf(text: string): Uint16Array {
  const slots = new Uint16Array(text.length * TOKEN_MODEL.slotsPerCharacter);
  let one = 0;
  let two = 0;
  let three = 0;
  for (let index = 0, at = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // Digits are cut by their count, whatever their value.
    const unit = code > ZERO && code <= ZERO + 9 ? ZERO : code;
    slots[at++] = Math.imul(three ^ unit, MIX) >>> 16;
    slots[at++] = (three = Math.imul(two ^ unit, MIX)) >>> 16;
    slots[at++] = (two = Math.imul(one ^ unit, MIX)) >>> 16;
    slots[at++] = (one = Math.imul(unit + 1, MIX)) >>> 16;
    slots[at++] = unit >>> 7;
  }
  return slots;
}

/** Sums the weights of `tokenSlotsOf(text)` without listing them, which is several times faster. */
export function estimateTokens(text: string): number {
  const total = weightOf(text, tokenWeights());
  return Math.max(Math.min(1, text.length), Math.round(total / TOKEN_MODEL.weightOfOneToken));
}

function weightOf(text: string, table: Int16Array): number {
  let total = 0;
  let one = 0;
  let two = 0;
  let three = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const unit = code > ZERO && code <= ZERO + 9 ? ZERO : code;
    total += table[Math.imul(three ^ unit, MIX) >>> 16] as number;
    total += table[(three = Math.imul(two ^ unit, MIX)) >>> 16] as number;
    total += table[(two = Math.imul(one ^ unit, MIX)) >>> 16] as number;
    total += table[(one = Math.imul(unit + 1, MIX)) >>> 16] as number;
    total += table[unit >>> 7] as number;
  }
  return total;
}
