import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";
import { expect, it } from "vitest";
import { diffRows } from "../src/rows.ts";

it("compares rows as multisets", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => ({ role: "text", name }));
  expect(diffRows([a, b, c], [b, a, a])).toEqual({ added: [a], removed: [c] });
});

it.each([
  [[], "No page was named"],
  [["--url", "javascript:1"], "neither an HTTP address nor a file"],
  [["../up", "--url", "a.html"], "cannot be an id"],
  [["--url", "a.html", "--viewport", "wide"], '--viewport is "wide"'],
  [["--url", "a.html"], "No Chromium or Chrome is on PATH"],
  [["--url", "a.html", "--browser", "/bin/false"], "/bin/false did not start"],
])("says what is wrong with %j", async (flags, message) => {
  const repo = testRepo({ "a.html": "" }, { plugins: [fileURLToPath(new URL("..", import.meta.url))] });
  repo.env.PATH = repo.home;
  expect(await repo.bb("dotty", "shot", ...flags)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
