// Fits the token estimate to o200k and writes packages/kernel/token-weights.bin. The same checkouts give the same file.
// Usage: node benchmarks/fit-token-weights.js REPOSITORY...
import fs from "node:fs";
import { termId, TOKEN_MODEL, tokenSlotsOf } from "@bundlebox/kernel";
import { O200K_TOKEN_SPLIT_REGEX } from "gpt-tokenizer/encodingParams/constants";
import { o200k, readRepository } from "./token-corpus.js";

// The caps keep one large repository or file from setting the weights.
const CHARACTERS_PER_REPOSITORY = 2_500_000;
const CHARACTERS_PER_FILE = 15_000;
const HAN_REPEATS = 10;
const SHORTEST_SAMPLE = 10;
const LEARNING_RATES = [0.02, 0.02, 0.01, 0.004, 0.001, 0.0003];
const { slots: SLOTS, slotsPerCharacter, weightOfOneToken } = TOKEN_MODEL;

/** @typedef {{ slots: Uint16Array, tokens: number }} Sample */

/**
 * Cuts a text where o200k always does, so that each stretch has an exact count of its own.
 * @param {string} text
 * @returns {Generator<Sample>}
 */
function* samplesOf(text) {
  const slots = tokenSlotsOf(text);
  let [start, end, tokens] = [0, 0, 0];
  for (const [piece] of text.matchAll(O200K_TOKEN_SPLIT_REGEX)) {
    end += piece.length;
    tokens += countOf(piece);
    if (end - start < SHORTEST_SAMPLE && end < text.length) continue;
    yield { slots: slots.subarray(start * slotsPerCharacter, end * slotsPerCharacter), tokens };
    [start, tokens] = [end, 0];
  }
}

/** @type {Map<string, number>} */
const counts = new Map();
/** @param {string} piece */
function countOf(piece) {
  if (!counts.has(piece)) counts.set(piece, o200k(piece));
  return counts.get(piece) ?? 0;
}

/**
 * A fixed order that looks random.
 * @template Item
 * @param {Item[]} items
 */
function shuffled(items) {
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = termId(`${at} of ${result.length}`) % (at + 1);
    [result[at], result[other]] = [result[other], result[at]];
  }
  return result;
}

/**
 * Least squares by gradient descent. No step goes past the one that would fit its sample exactly.
 * @param {Sample[]} samples
 */
function fit(samples) {
  const weights = new Float64Array(SLOTS);
  const seen = new Float64Array(SLOTS);
  for (const { slots } of samples) for (const slot of slots) seen[slot]++;
  // A slot that nearly every sample holds takes smaller steps, or its weight would never settle.
  const pace = seen.map((times) => Math.min(1, (1000 / (times + 1)) ** 0.4));
  const held = new Float64Array(SLOTS);
  const exactRates = samples.map(({ slots }) => {
    for (const slot of slots) held[slot]++;
    const effect = slots.reduce((sum, slot) => sum + held[slot] * pace[slot], 0);
    for (const slot of slots) held[slot] = 0;
    return 1 / effect;
  });
  for (const rate of LEARNING_RATES) {
    for (const [at, { slots, tokens }] of samples.entries()) {
      let error = tokens;
      for (const slot of slots) error -= weights[slot];
      const step = error * Math.min(rate, exactRates[at]);
      for (const slot of slots) weights[slot] += step * pace[slot];
    }
  }
  return weights;
}

const repositories = process.argv.slice(2);
if (repositories.length === 0) throw new Error("usage: fit-token-weights.js REPOSITORY...");
/** @type {Sample[]} */
const samples = [];
for (const repository of repositories) {
  let characters = 0;
  for (const [at, file] of shuffled(await readRepository(repository)).entries()) {
    const text = file.text.slice(0, CHARACTERS_PER_FILE);
    // Few repositories are saved with Windows line ends, but many checkouts are.
    for (const sample of samplesOf(at % 12 ? text : text.replaceAll(/\r?\n/g, "\r\n"))) samples.push(sample);
    if ((characters += text.length) > CHARACTERS_PER_REPOSITORY) break;
  }
  console.error(`${repository}: ${characters} characters`);
}
// Han characters differ in cost from one to the next, and no corpus holds them all. Text that
// strings them together at random teaches what each costs where it joins no neighbour.
const han = Array.from({ length: 0xa000 - 0x4e00 }, (_, at) => String.fromCharCode(0x4e00 + at));
const common = han.filter((character) => o200k(character) === 1);
const unjoined = shuffled([...han, ...han, ...Array(HAN_REPEATS).fill(common).flat()]).join("");
for (const sample of samplesOf(unjoined.replaceAll(/.{9}/g, "$&\n"))) samples.push(sample);

const table = Buffer.alloc(SLOTS * 2);
for (const [slot, weight] of fit(shuffled(samples)).entries())
  table.writeInt16LE(Math.round(weight * weightOfOneToken), slot * 2);
fs.writeFileSync(TOKEN_MODEL.file, table);
