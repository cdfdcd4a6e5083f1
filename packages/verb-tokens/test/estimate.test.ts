import { fileURLToPath } from "node:url";
import { estimateTokens } from "@bundlebox/kernel";
import { testRepo } from "@bundlebox/testkit";
import { expect, it } from "vitest";

const [CODE, PROSE] = [
  "export const total = (items) => items.length;\n".repeat(20),
  "计算订单总价，包含税费和退款。\n",
];

function tokensRepo() {
  const files = { ".gitignore": "*.log\n", "src/a.js": CODE, "src/logo.png": "\0", "src2/b.md": PROSE };
  const repo = testRepo(files, { plugins: [fileURLToPath(new URL("..", import.meta.url))] });
  const estimate = async (...argv) =>
    JSON.parse((await repo.bb("tokens", "estimate", ...argv, "--json")).stdout);
  return Object.assign(repo, { estimate });
}

it("adds up the repository, largest first, and lists what it did not count", async () => {
  expect(await tokensRepo().estimate("--top", "1")).toEqual({
    tokens: estimateTokens(CODE) + estimateTokens(PROSE) + estimateTokens("*.log\n"),
    fileCount: 3,
    largest: [{ path: "src/a.js", tokens: estimateTokens(CODE) }],
    skipped: [{ path: "src/logo.png", reason: "binary" }],
  });
});

it("counts a file once, however often it is named", async () => {
  expect(await tokensRepo().estimate("src", "./src/a.js")).toMatchObject({
    tokens: estimateTokens(CODE),
    fileCount: 1,
  });
});

it("counts an ignored file, a UTF-16 one and standard input", async () => {
  const repo = tokensRepo();
  repo.write({ "run.log": Buffer.from(`\uFEFF${PROSE}`, "utf16le") });
  repo.stdin = PROSE;
  expect(await repo.estimate("run.log", "-")).toMatchObject({
    tokens: 2 * estimateTokens(PROSE),
    fileCount: 2,
  });
});

it.for([
  ["src/logo.png", "is binary"],
  ["src/b.js", "src/a.js"],
  ["-", "Nothing is piped in"],
  ["big.log", "over 16 MiB"],
])("refuses %s", async ([path, message]) => {
  const repo = tokensRepo();
  if (path === "big.log") repo.write({ [path]: Buffer.alloc(17 << 20, "a") });
  expect(await repo.bb("tokens", "estimate", path)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
