import { expect, it } from "vitest";
import { clip, fence, number, splitLines, table } from "../src/index.ts";

it("fences text so that it cannot close the fence", () => {
  expect(fence("a\n````\nb")).toBe("`````\na\n````\nb\n`````");
});

it("counts lines as git does", () => {
  expect(["", "a", "a\r\n", "a\n\nb"].map(splitLines)).toEqual([[], ["a"], ["a"], ["a", "", "b"]]);
});

it("never clips through a character", () => {
  expect(clip("ab😀cd", 4)).toBe("ab…");
});

it("aligns columns whatever their colour, and hangs further lines", () => {
  expect(
    table([
      ["\u001B[1ma\u001B[0m", "x\ny"],
      ["bbb", number(1234567)],
    ]),
  ).toBe("\u001B[1ma\u001B[0m    x\n     y\nbbb  1,234,567");
});
