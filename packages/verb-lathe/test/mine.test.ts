import { expect, it } from "vitest";
import { mine } from "../src/mine.ts";

/** A letter is a command, and a space ends a stretch. */
const mined = (letters: string) =>
  mine(
    letters.split(" ").map((stretch) => ({
      session: "s",
      agent: "a",
      commands: [...stretch].map((text) => ({ text, hadArguments: false, time: 0 })),
    })),
  ).sequences.map(({ steps, support }) => `${steps.map(({ text }) => text).join("")}×${support}`);

it.for([
  ["abc abc abc", ["abc×3"]],
  ["abc abc", []],
  ["xabcy zabc abcw", ["abc×3"]],
  ["abcabcabcabcabcabcabc", ["abc×7"]],
  ["abc abc abc ab ab ab", ["abc×3", "ab×3"]],
  ["aaaaaaaaaaaa", []],
  ["a b c a b c a b c", []],
  ["axb ayb azb", []],
])("%s", ([letters, sequences]) => {
  expect(mined(letters)).toEqual(sequences);
});
